// The harbour: a boat that is designed from how it should handle, with a motor and a rudder.
//
// The bodies are in metres and seconds. The port, the camera and all that is kept for drawing are
// in hull lengths, so that they need no change when the boat does. The time that the boat takes to
// run its own length at top speed is called a beat.

#ifndef SCENES_HARBOUR_H
#define SCENES_HARBOUR_H

#include "leeway/leeway.h"
#include "scenes/common/camera.h"
#include "scenes/common/rings.h"
#include "scenes/common/trip.h"
#include "scenes/common/vessel.h"

enum { HARBOUR_BOAT, HARBOUR_BARGE, HARBOUR_BODIES };
enum {
    HARBOUR_LENGTH,
    HARBOUR_MASS,
    HARBOUR_TOP_SPEED,
    HARBOUR_TURNING,
    HARBOUR_DRIFT,
    HARBOUR_COAST,
    HARBOUR_CURRENT,
    HARBOUR_TOW,
};
enum { HARBOUR_TRIAL, HARBOUR_APPROACH };
enum { HARBOUR_SPEED, HARBOUR_SLIP, HARBOUR_K, HARBOUR_OFFSET };

// The port. Its mouth is at the origin, between the quay's face and the breakwater's head.
#define SHORE_X (-7.0)
#define OPEN_WATER 200.0 // from the mouth to the bounds
#define QUAY ((cpBB){SHORE_X - 1.0, 1.4, 0.4, 2.9})
#define BERTH_X (-2.8)
#define BREAKWATER_POINTS 4
#define BREAKWATER_RADIUS 0.28
extern const cpVect breakwater[BREAKWATER_POINTS];
#define BUOYS 2

#define TOW_HOOK (-0.15) // near the middle, as on a tug, so that the stern is free to swing
#define TOW_LINE 1.5

// The entries of the legend.
enum {
    HARBOUR_SHOW_HEADING,
    HARBOUR_SHOW_VELOCITY,
    HARBOUR_SHOW_LATERAL_VELOCITY,
    HARBOUR_SHOW_KEEL_FORCE,
    HARBOUR_SHOW_RUDDER_FORCE,
    HARBOUR_SHOW_BERTH,
    HARBOUR_SHOW_FLOW,
    HARBOUR_SHOW_THRUST
};

typedef enum trial_leg {
    TRIAL_NONE,
    TRIAL_LEAVING,
    TRIAL_CIRCLING,
    TRIAL_RUNNING_UP,
    TRIAL_COASTING,
    TRIAL_DONE,
} trial_leg;

// A sea trial measures the boat's handling through the water, so its places drift with the water.
typedef struct sea_trial {
    trial_leg leg;
    double began;             // beats: when this leg began
    bool spoilt;              // the boat was changed on the way, so nothing more is measured
    cpVect was_at, was_going; // one step ago: lengths, m/s
    double run;               // lengths since the last reading,
    double turned;            // the rad turned in them,
    double reading;           // and that reading: a diameter or a speed
    int eighths;              // how many eighths of a turn it has made
    trail track;
    cpBB extent;
    double carried; // lengths that the track has been moved on, to leave out a long run-up

    double diameter, drift, top_speed, coast; // lengths, rad, m/s, lengths; 0 until measured
    cpVect centre, coast_from, coast_to;
} sea_trial;

typedef struct berthing {
    bool attempt;           // the reader has asked to try it, and is not yet in the berth
    double still;           // beats for which the boat has lain there
    cpConstraint *lines[2]; // NULL unless it is made fast
    cpVect axes;            // what was held in the last step
    double bump;            // m/s: the hardest contact since it came in,
    double hardness;        // and its share of the top speed that the boat had then
    double off, askew;      // m from the berth's middle and rad from the quay, when made fast
} berthing;

typedef struct pilot {
    lw_helmsman helmsman;
    trip trip;
    bool steered;    // by the reader, since the boat was last put somewhere
    double throttle; // what the reader holds it at
    bool held;       // a pointer is held,
    cpVect target;   // here
    bool to_berth, lined_up;
    double began, backs_until; // beats
} pilot;

typedef struct harbour {
    double length, top_speed; // m, m/s
    lw_design design;
    vessel_kind kinds[HARBOUR_BODIES];
    lw_boat hulls[HARBOUR_BODIES];
    cpConstraint *tow_line; // or NULL
    bool aground;           // the boat touched the port in the last step

    double beats, clock; // the time in beats, and in s as the reader sees it pass
    cpVect panned;       // how far a figure's camera has moved from harbour_view,
    double zoom;         // and how much nearer it is
    cpVect flowed;       // how far the water has come
    trail wakes[HARBOUR_BODIES];
    rings rings;
    cpVect buoys[BUOYS]; // how far each has been pushed from its mooring
    camera camera;
    double covered; // the share of the picture, from its top, that the page has laid a notice over
    double clear;   // the height of the rest, in widths of the picture. Both are 0 with no notice

    pilot pilot;
    sea_trial trial;
    berthing berthing;
} harbour;

// Where a body is, in lengths.
static inline pose harbour_pose(const harbour *self, int body)
{
    pose at = pose_of(self->hulls[body].body);
    at.at = cpvmult(at.at, 1.0 / self->length);
    return at;
}

// A body's velocity through the water, in m/s.
static inline cpVect harbour_way(const harbour *self, int body)
{
    return cpvsub(cpBodyGetVelocity(self->hulls[body].body), self->hulls[body].current);
}

// The angle from the boat's bow to its way, in rad.
static inline double harbour_slip(const harbour *self)
{
    cpVect own = cpvunrotate(harbour_way(self, HARBOUR_BOAT),
                             cpBodyGetRotation(self->hulls[HARBOUR_BOAT].body));
    return cpvlength(own) > 0.01 * self->top_speed ? cpvtoangle(own) : 0.0;
}

// view.c. Both areas are in lengths.
cpBB harbour_wanted_view(const harbour *self); // what the camera moves towards
cpBB harbour_view(const stage *stage);         // what the picture must hold now

// look.c
void harbour_draw(const stage *stage, painter *p);

// port.c
void port_build(stage *stage);
bool port_holds(cpVect at); // is it inside the breakwater?
// Could a boat go straight from one to the other?
bool port_is_clear(cpVect from, cpVect to);
cpVect port_berth(const harbour *self);
cpVect port_buoy(const harbour *self, int buoy);
void port_move_buoys(harbour *self, double beats);

// port_look.c
void draw_port_water(painter *p, const scenery *colors);
void draw_port(painter *p, const harbour *self, const scenery *colors);

// lines.c. A line is a joint that can go slack. Its ends are in lengths, in each body's frame.
cpConstraint *line_make_fast(stage *stage, cpBody *to, cpVect on_boat, cpVect on_other,
                             double span);
void line_cast_off(stage *stage, cpConstraint **line);
// Ties or unties the barge, as the `tow` parameter says, and brings it within reach if need be.
void tow_rig(stage *stage);

// pilot.c: sets the throttle and the helm from keys, pads, pointers and taps.
void pilot_steer(stage *stage, const input *input);

// trial.c
void trial_begin(harbour *self);
void trial_steer(harbour *self);
void trial_measure(harbour *self);
cpVect trial_origin(const harbour *self); // where the trial's own origin lies in the port
double trial_beats(const harbour *self);  // about how long a trial takes
static inline bool trial_is_running(const sea_trial *trial)
{
    return trial->leg != TRIAL_NONE && trial->leg != TRIAL_DONE;
}

// berth.c
void berth_listen(stage *stage); // starts listening for the boat's contacts
void berth_cast_off(stage *stage);
void berth_judge(stage *stage, const input *input, double beats);

#endif
