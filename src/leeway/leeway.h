// Leeway: the forces of water, for bodies in your own Chipmunk2D space.
//
// Units are SI. Angles are counter-clockwise, and a body's bow is along its +x. The library has no
// globals, allocates nothing during a step and leaves your user data alone. Start every definition
// from its lw_default_* function: later releases may add fields. Names that end in _ are private.

#ifndef LEEWAY_H
#define LEEWAY_H

#include <chipmunk/chipmunk.h>

#ifdef __cplusplus
extern "C" {
#endif

// What a call that can fail returns. A call that fails moves no body.
typedef enum lw_result {
    LW_OK = 0,
    LW_ERROR_NULL,    // a pointer is NULL
    LW_ERROR_BODY,    // the body is missing or not dynamic, or has no mass or moment
    LW_ERROR_DRAG,    // a drag or damping is negative, not a number or above LW_MAX_CONSTANT
    LW_ERROR_OFFSET,  // the offset is not a number or is beyond LW_MAX_CONSTANT
    LW_ERROR_CURRENT, // the current is not finite
    LW_ERROR_STEP,    // the time step is negative or not finite
    LW_ERROR_SHAPE,   // the body has no solid shape in a space, or one that has no area
    LW_ERROR_WATER,   // the water's density, level, spacing or surface is out of range
    LW_ERROR_VALUE,   // another field or argument is outside the range that its comment gives
    LW_ERROR_POINT,   // a course's point is not finite, or is beyond LW_MAX_COORDINATE
    LW_ERROR_LENGTH,  // a course has no two points that lie apart, seen from above
    LW_ERROR_BEND,    // a course bends too tightly for its width
    LW_ERROR_MEMORY,
} lw_result;

// The result as a sentence, in static storage.
const char *lw_result_text(lw_result result);

// The largest size of any constant. Below it, no product of constants can overflow.
#define LW_MAX_CONSTANT 1e18

// ---- Hulls: drag seen from above ----------------------------------------------------------------

// Resistance along one axis: F = -(linear + quadratic |s|) s, at speed s through the water.
typedef struct lw_drag {
    cpFloat linear;    // N s/m, 0 or more
    cpFloat quadratic; // N s^2/m^2, 0 or more
} lw_drag;

typedef struct lw_hull_def {
    lw_drag lateral;      // across the hull, at the keel: this is what makes it a boat
    lw_drag forward;      // along the hull
    cpFloat offset;       // m that the keel lies aft of the centre of gravity; negative is forward
    cpFloat damping;      // 1/s, 0 or more: slows motion through the water in every direction
    cpFloat spin_damping; // 1/s, 0 or more
    cpFloat grip;         // N, 0 or more: the most that the lateral force can be, as for a tyre
} lw_hull_def;

// A hull that the water does not touch: every field is zero, but its grip is infinite.
lw_hull_def lw_default_hull_def(void);

// The drag on one body. You own the memory, and there is nothing to free.
typedef struct lw_hull {
    // Yours to set at any time:
    cpVect current;  // m/s, in the world: the water's velocity here
    cpFloat wetness; // 0 to 1: scales every drag. It starts at 1
    cpFloat rudder;  // rad that the keel is turned to the left: steers, like a wheel

    // To read only:
    cpBody *body;
    lw_hull_def def;
    cpVect lateral_force; // N, in the world: the mean over the last step, at lw_hull_keel_point
    cpVect forward_force; // N, in the world: the mean over the last step, at the centre of gravity

    // Private: the exponentials of the last half step, and what they were worked out for.
    struct {
        cpFloat time, m_inv, give;
        cpFloat lateral, forward, damping, spin_damping;
    } decay_;
} lw_hull;

// Gives a body a hull, in still water. After a failure the hull has no body, and steps refuse it.
lw_result lw_hull_init(lw_hull *hull, cpBody *body, const lw_hull_def *def);

// Changes the constants between steps. After a failure the old ones stay.
lw_result lw_hull_set_def(lw_hull *hull, const lw_hull_def *def);

// Call this in place of cpSpaceStep: it steps the space by dt seconds, with drag on each hull of
// the array. It is stable for any constants and any dt. A body may have several hulls.
lw_result lw_step_hulls(cpSpace *space, lw_hull *hulls, size_t count, cpFloat dt);

// The two halves of lw_step_hulls, for a game that keeps its own cpSpaceStep. Call one just before
// it and the other just after it, each with the whole dt.
lw_result lw_hull_before_step(lw_hull *hull, cpFloat dt);
lw_result lw_hull_after_step(lw_hull *hull, cpFloat dt);

// Where the lateral force acts, in the world.
cpVect lw_hull_keel_point(const lw_hull *hull);

// Lv: the sideways part of the centre of gravity's velocity through the water, in the world.
cpVect lw_hull_lateral_velocity(const lw_hull *hull);

// ---- Floaters: buoyancy and drag seen from the side ---------------------------------------------

// The height of the surface above the water's level, in m.
typedef cpFloat (*lw_surface_fn)(cpFloat x, cpFloat time, void *context);

// Water fills everything below its surface, with y up. Bodies count as 1 m thick.
typedef struct lw_water {
    cpFloat density;       // kg/m^3, 0 or more
    cpFloat level;         // m
    lw_surface_fn surface; // NULL for flat water
    void *context;         // for the surface
    cpFloat spacing;       // m, above 0: the surface is straight between the multiples of this
    cpFloat time;          // s, for the surface. lw_step_floaters advances it
} lw_water;

// Flat fresh water at y = 0.
lw_water lw_default_water(void);

// The height of the surface that bodies float on.
cpFloat lw_water_height(const lw_water *water, cpFloat x);

typedef struct lw_wet {
    cpFloat area;     // m^2 under the surface
    cpFloat fraction; // of the body's whole area
    cpVect centroid;  // of that area, in the world; the centre of gravity when dry
    cpFloat draft;    // m that the body's lowest point lies under the surface, 0 or more
} lw_wet;

// The wet part of a body's shapes, were its centre of gravity at this point and angle. Circles,
// segments with a radius and polygons, rounded or not, are all exact. Sensors do not count, and
// where shapes overlap the overlap counts twice.
lw_result lw_measure_wet(const cpBody *body, cpVect world_point, cpFloat angle,
                         const lw_water *water, lw_wet *wet);

typedef enum lw_method {
    LW_METHOD_EXACT,  // lift from the true wet area, at its centroid; drag by wet edge
    LW_METHOD_BOUNDS, // the tutorials' way: all scaled by the wet share of the bounding box, and
                      // all at the centre of gravity, so that nothing rights itself
} lw_method;

typedef struct lw_floater_def {
    lw_method method;
    cpFloat linear_drag;      // 1/s, 0 or more: F = -linear_drag (displaced mass) v
    cpFloat drag_coefficient; // Cd, 0 or more: F = density Cd A v^2 / 2, on the wet frontal area
    cpFloat angular_drag;     // 1/s, 0 or more: the rate at which spin dies when wholly wet
} lw_floater_def;

// The exact method, with drag that lets a box settle.
lw_floater_def lw_default_floater_def(void);

// Private: a resistance to motion in the plane. See src/leeway/floater.c.
typedef struct lw_damper_ {
    cpFloat sum, second_moment;
    cpVect first_moment;
} lw_damper_;

// The lift and drag on one body, which must be in a space: the space's gravity gives the lift.
typedef struct lw_floater {
    cpVect current; // m/s, in the world: the water's velocity here. Yours to set at any time

    // To read only. The forces are those of the last step.
    cpBody *body;
    lw_floater_def def;
    lw_wet wet;
    cpVect lift; // N, at wet.centroid
    cpVect drag; // N

    // Private: what the first half of a step leaves for the second.
    lw_damper_ damper_;
    cpVect impulse_;
    cpFloat angular_impulse_;
} lw_floater;

// As for a hull. The shapes are read at every step, so they may change.
lw_result lw_floater_init(lw_floater *floater, cpBody *body, const lw_floater_def *def);
lw_result lw_floater_set_def(lw_floater *floater, const lw_floater_def *def);

// Call this in place of cpSpaceStep. Drag is stable for any constants. Lift is a spring, and needs
// a resting draft above g dt^2 / 4: 0.7 mm at 60 Hz.
lw_result lw_step_floaters(cpSpace *space, lw_water *water, lw_floater *floaters, size_t count,
                           cpFloat dt);

// The two halves, for a game that keeps its own cpSpaceStep and advances water->time after it.
lw_result lw_floater_before_step(lw_floater *floater, const lw_water *water, cpFloat dt);
lw_result lw_floater_after_step(lw_floater *floater);

// ---- Oars: blades driven by torque, seen from above ---------------------------------------------

// An oar's angle is 0 straight out from the hull, and grows as the blade goes aft.
typedef struct lw_oars_def {
    cpVect pin;           // m from the centre of gravity, in the body's axes: the port oar's pivot
    cpFloat length;       // m from the pin to the blade's centre, above 0
    cpFloat blade_area;   // m^2, above 0
    cpFloat catch_angle;  // rad, from -pi/2: where a stroke ahead starts
    cpFloat finish_angle; // rad, from catch_angle to pi/2: where it ends
    cpFloat torque;       // N m on each oar at full effort, 0 or more
    cpFloat rate;         // strokes a minute, above 0; fewer if a stroke takes too long
    cpFloat density;      // of the water, kg/m^3, above 0
} lw_oars_def;

// Those of a 4 m rowboat.
lw_oars_def lw_default_oars_def(void);

typedef struct lw_oar {
    cpFloat effort; // yours to set: 1 rows ahead, -1 backs water, 0 keeps the blade out

    // To read only. Vectors are in the world, and those of the last step.
    cpFloat angle;     // rad
    int stroke;        // 1 or -1, like the effort, while the blade is in the water; otherwise 0
    cpVect blade;      // m
    cpVect velocity;   // m/s of the blade through the water
    cpVect lift, drag; // N on the blade, across and against that velocity
} lw_oar;

// A pair of oars that keep time: one that gets its effort up to 0.25 s late still joins the other's
// stroke. They push a body; give it a hull too, for its drag.
typedef struct lw_oars {
    cpVect current; // m/s, in the world. Yours to set at any time
    lw_oar port, starboard;

    // To read only:
    cpBody *body;
    lw_oars_def def;
    cpFloat since_catch; // s
} lw_oars;

lw_result lw_oars_init(lw_oars *oars, cpBody *body, const lw_oars_def *def);
lw_result lw_oars_set_def(lw_oars *oars, const lw_oars_def *def);
// Moves the oars and adds their forces to the body. Call it before the space is stepped.
lw_result lw_oars_before_step(lw_oars *oars, cpFloat dt);

// ---- Rides: height, pitch and roll beside a body that Chipmunk moves in the plane ---------------

// x and y are the plane's, and z is up. In a body's own frame x is ahead and y is to its left.
typedef struct lw_vec3 {
    cpFloat x, y, z;
} lw_vec3;

typedef struct lw_ride_def {
    cpFloat pitch_moment, roll_moment; // kg m^2, above 0
    cpFloat gravity;                   // m/s^2, 0 or more
} lw_ride_def;

// That of a 4 m rowboat, on Earth.
lw_ride_def lw_default_ride_def(void);

typedef struct lw_ride_axis {
    cpFloat value, rate; // yours to set between steps

    // Private: what has been applied since the last step.
    cpFloat force_, stiffness_, damping_;
} lw_ride_axis;

typedef struct lw_ride {
    lw_ride_axis height; // m, of the centre of gravity
    lw_ride_axis pitch;  // rad, nose up
    lw_ride_axis roll;   // rad, leaning to its own right

    // To read only:
    cpBody *body;
    lw_ride_def def;
} lw_ride;

lw_result lw_ride_init(lw_ride *ride, cpBody *body, const lw_ride_def *def);
// Adds a force, or a torque, to one axis. If it is a spring's or a damper's, also say how much it
// falls for a unit of value and of rate, 0 or more: the step is then stable however stiff that is.
void lw_ride_apply(lw_ride_axis *axis, cpFloat force, cpFloat stiffness, cpFloat damping);
// Steps the three axes under gravity and what was applied.
lw_result lw_ride_step(lw_ride *ride, cpFloat dt);
// A direction in the body's own frame, turned into the world's.
lw_vec3 lw_ride_direction(const lw_ride *ride, lw_vec3 local_direction);

// ---- Courses: a river's bed ---------------------------------------------------------------------

#define LW_MAX_COORDINATE 1e6

// The course is a spline through the points, downstream. Repeated points are harmless, and points
// that differ only in height are a waterfall.
typedef struct lw_course_def {
    const lw_vec3 *points; // read only by lw_course_init
    size_t count;
    cpFloat width;   // m, above 0
    cpFloat run_out; // m of level water beyond each end, above 0
} lw_course_def;

// 10 m wide, with no points.
lw_course_def lw_default_course_def(void);

// A point of the centre line. There is one about every metre, and two at a waterfall.
typedef struct lw_station {
    lw_vec3 at;
    cpVect direction; // downstream, of unit length
    cpFloat slope;    // m of rise for a metre downstream
    cpFloat distance; // m from the first point, seen from above
} lw_station;

// To read only.
typedef struct lw_course {
    lw_station *stations;
    size_t count;
    cpFloat length, width, run_out; // m
    size_t bad_point; // after LW_ERROR_POINT or LW_ERROR_BEND, the index of the point at fault
} lw_course;

// This allocates, unless it fails. Freeing a zeroed or freed course does nothing.
lw_result lw_course_init(lw_course *course, const lw_course_def *def);
void lw_course_free(lw_course *course);

typedef struct lw_place {
    lw_station centre; // the centre line abreast of the point
    cpFloat lateral;   // m to the left of it, looking downstream
    lw_vec3 normal;    // of the surface
    size_t station;    // the one upstream of it
} lw_place;

// Where a point is on a course. Given its last place, this follows the curve from there, at a cost
// that does not depend on the course's size. Given NULL, it searches the whole for the nearest.
lw_place lw_course_locate(const lw_course *course, cpVect world_point, const lw_place *last);
// The centre line at a distance along it.
lw_station lw_course_at(const lw_course *course, cpFloat distance);

// ---- Voyages: a boat on a course ----------------------------------------------------------------

// Stiffnesses are for each kg, or each kg m^2, so they suit any boat. Each is 0 to 1000.
typedef struct lw_voyage_def {
    cpFloat flow;         // m/s in mid-stream, 0 or more
    cpFloat shear;        // 0 to 1: the share of the flow that is lost at the banks
    cpFloat weathervane;  // 1/s^2: turns the bow downstream
    cpFloat buoyancy;     // 1/s^2: the boat rests gravity / buoyancy under the surface
    cpFloat bob_damping;  // 0 to 2: of the bobbing, as a share of critical damping
    cpFloat levelling;    // 1/s^2: lays the hull onto the surface
    cpFloat bank;         // 1/s^2: pushes back for each metre that the hull overlaps a bank
    cpFloat bank_give;    // m of overlap at which a hard limit holds the hull, 0 or more
    cpFloat length, beam; // m, above 0: to the banks, the hull is a capsule of this size
} lw_voyage_def;

// A lively stream, for a 4 m boat.
lw_voyage_def lw_default_voyage_def(void);

// To read only. The course, the hull and the ride stay yours, and must outlive it.
typedef struct lw_voyage {
    const lw_course *course;
    lw_hull *hull;
    lw_ride *ride;
    lw_voyage_def def;

    lw_place place;
    cpFloat depth; // m under the local surface; negative in the air
    // What the last step applied, in the world. The flow acts through hull->current.
    cpFloat turning;         // N m
    lw_vec3 lift;            // N
    lw_vec3 levelling;       // N m
    cpVect bank_force;       // N
    cpVect bank_point;       // m: where most of it acts
    cpFloat upstream_limit_; // private: the last waterfall
} lw_voyage;

// The hull and the ride must be on one body. Call it again after you move that body yourself.
lw_result lw_voyage_init(lw_voyage *voyage, const lw_course *course, lw_hull *hull, lw_ride *ride,
                         const lw_voyage_def *def);
lw_result lw_voyage_set_def(lw_voyage *voyage, const lw_voyage_def *def);

// Call these round lw_step_hulls. The first sets the hull's current and wetness and applies the
// river's forces. The second steps the ride, finds the boat's new place and holds it in the banks.
lw_result lw_voyage_before_step(lw_voyage *voyage, cpFloat dt);
lw_result lw_voyage_after_step(lw_voyage *voyage, cpFloat dt);

// The water's velocity at a place.
cpVect lw_voyage_flow(const lw_voyage *voyage, const lw_place *place);

// ---- Chassis: faked weight for a car that Chipmunk moves in the plane ---------------------------

typedef enum lw_footprint {
    LW_FOOTPRINT_ELLIPSE, // as long as the wheelbase and as wide as the track
    LW_FOOTPRINT_CIRCLE,  // as long, and too wide: a narrow car leans far too much
} lw_footprint;

// The centre of gravity lies midway between the wheels. All but `lift` must be above 0.
typedef struct lw_chassis_def {
    cpFloat lift; // 0 or more: 1 gives a real car's lengthwise load transfer
    lw_footprint footprint;
    cpFloat wheelbase, track, height;        // m; the height is the centre of gravity's
    cpFloat pitch_stiffness, roll_stiffness; // N m/rad
    cpFloat heave_stiffness;                 // N/m
    cpFloat damping;                         // as a share of critical damping
    cpFloat max_acceleration;                // m/s^2: keeps a collision from flipping it
    cpFloat smoothing;                       // s over which the acceleration is averaged
} lw_chassis_def;

// A saloon of 1100 kg.
lw_chassis_def lw_default_chassis_def(void);

typedef enum lw_wheel {
    LW_FRONT_LEFT,
    LW_FRONT_RIGHT,
    LW_REAR_LEFT,
    LW_REAR_RIGHT,
} lw_wheel;

// To read only. The ride stays yours, and must outlive it.
typedef struct lw_chassis {
    lw_ride *ride;
    lw_chassis_def def;
    cpVect acceleration; // m/s^2 in the car's frame, clamped and smoothed
    cpVect local_point;  // m: where the ring is lifted. The opposite point is pushed down
    cpFloat force;       // N, at each of the two
    cpFloat loads[4];    // N, by lw_wheel
    cpVect velocity_;    // private: that of the last step
} lw_chassis;

// This also sets the ride level, at its resting height.
lw_result lw_chassis_init(lw_chassis *chassis, lw_ride *ride, const lw_chassis_def *def);
lw_result lw_chassis_set_def(lw_chassis *chassis, const lw_chassis_def *def);
// Call it after the space is stepped. It steps the ride, and leaves the body alone.
lw_result lw_chassis_after_step(lw_chassis *chassis, cpFloat dt);

#ifdef __cplusplus
}
#endif

#endif
