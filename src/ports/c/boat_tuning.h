#ifndef LEE_BOAT_TUNING_H
#define LEE_BOAT_TUNING_H

// It resists a slide s at a speed u by (linear + quadratic |s| + per_speed |u|) s.
typedef struct {
    double linear, quadratic, per_speed, offset;
} lee_keel;

// An area of 0 means none. The aspect is span over chord, and the drag is its coefficient edge on.
typedef struct {
    double area, aspect, stall, drag, offset;
} lee_foil;

// In SI units, whatever the units of your world. Offsets are aft of the centre of mass.
typedef struct {
    double length, mass, moment;
    struct {
        double linear, quadratic;
    } forward;
    double damping, spin_damping;
    struct {
        double forward, lateral, moment;
    } added;
    lee_keel keels[2];
    struct {
        double thrust, free_speed, astern, diameter;
    } motor;
    lee_foil rudder;
    struct {
        double max_angle, rate, wash;
    } steering;
    lee_foil board, sail;
    double sail_rate, water_density, air_density;
} lee_boat_constants;

#endif

#ifndef LEE_TUNED_BOAT_H
#define LEE_TUNED_BOAT_H

// clang-format off
static const lee_boat_constants LEE_TUNED_BOAT = {
    4.0, 100.0, 120.0, // {{length}} {{mass}} {{moment}} length, mass, moment
    {5.0, 10.0}, // {{forward_linear}} {{forward_quadratic}} drag along the hull
    0.0, 0.0, // {{damping}} {{spin_damping}} damping, spin damping
    {0.0, 0.0, 0.0}, // {{added_forward}} {{added_lateral}} {{added_moment}} the water that it drags along
    {{400.0, 0.0, 0.0, 1.0}, // {{keel1_linear}} {{keel1_quadratic}} {{keel1_per_speed}} {{keel1_offset}} keels
     {400.0, 0.0, 0.0, -1.0}}, // {{keel2_linear}} {{keel2_quadratic}} {{keel2_per_speed}} {{keel2_offset}}
    {300.0, 10.0, 0.6, 0.2}, // {{motor_thrust}} {{motor_free_speed}} {{motor_astern}} {{motor_diameter}} motor
    {0.05, 1.5, 0.6, 0.01, 1.8}, // {{rudder_area}} {{rudder_aspect}} {{rudder_stall}} {{rudder_drag}} {{rudder_offset}} rudder
    {0.6, 2.0, 0.2}, // {{rudder_max_angle}} {{rudder_rate}} {{rudder_wash}} steering
    {0.0, 4.0, 0.26, 0.01, 0.0}, // {{board_area}} {{board_aspect}} {{board_stall}} {{board_drag}} {{board_offset}} centreboard
    {0.0, 4.0, 0.35, 0.1, 0.0}, // {{sail_area}} {{sail_aspect}} {{sail_stall}} {{sail_drag}} {{sail_offset}} sail
    4.0, // {{sail_rate}} how fast the boom swings
    1025.0, 1.225, // the densities of water and air
};
static const double LEE_TUNED_BOAT_SHEET = -1.0; // {{sheet}} rad; below 0 the sail trims itself
static const double LEE_TUNED_BOAT_WIND = 0.0; // {{wind}} m/s along -y
static const double LEE_TUNED_BOAT_CURRENT = 0.0; // {{current}} m/s along +x
// clang-format on

#endif
