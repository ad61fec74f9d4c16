// The sail scene: two boats in one wind, with one helm. Only the green one has a centreboard. In a
// race there is also a rival, which is the green boat again with the library's helmsman aboard.

#ifndef SCENES_SAIL_H
#define SCENES_SAIL_H

#include "leeway/leeway.h"
#include "scenes/common/camera.h"
#include "scenes/common/trail.h"
#include "scenes/common/trip.h"

enum { SAIL_GREEN, SAIL_GRAY, SAIL_RIVAL, SAIL_BODIES, SAIL_TWINS = SAIL_RIVAL };
enum {
    SAIL_KEEL_AREA,
    SAIL_WIND,
    SAIL_GUSTS,
    SAIL_SAIL_AREA,
    SAIL_HULL_DRAG,
    SAIL_TRIM,
    SAIL_BOOM,
    SAIL_SURFACE,
    SAIL_HULL_SPEED,
};
enum { SAIL_BEAT, SAIL_RACE };
enum { SAIL_SPEED, SAIL_LEEWAY, SAIL_VMG, SAIL_GRAY_VMG };
enum { SAIL_PLOT_NO_GO, SAIL_PLOT_GRAY, SAIL_PLOT_GREEN, SAIL_PLOT_NOW };

#define SAIL_MASS 180.0   // kg, with the sailor
#define SAIL_MOMENT 160.0 // kg m^2

#define IN_SIGHT 22.0 // m within which the picture holds the gray boat too

#define GUST_WAVES 5

// The entries of the legend.
enum {
    SAIL_SHOW_GREEN,
    SAIL_SHOW_GRAY,
    SAIL_SHOW_WIND,
    SAIL_SHOW_APPARENT_WIND,
    SAIL_SHOW_SAIL_FORCE,
    SAIL_SHOW_KEEL_FORCE,
    SAIL_SHOW_LEEWAY,
    SAIL_SHOW_FLOW,
    SAIL_SHOW_VELOCITY,
    SAIL_SHOW_DRIVE,
    SAIL_SHOW_SIDE_FORCE
};

// The wind blows towards -y. Its gusts are a pattern that is fixed in the moving air.
typedef struct breeze {
    double speed, gusts; // m/s, and 0 to 1
    double blown;        // m that the air has come
    struct {
        cpVect number; // rad/m
        double phase;
    } waves[GUST_WAVES];
} breeze;

#define REGATTA_MARKS 3
#define MARK_RING 4.5 // m, on water: a mark is rounded by sailing into its ring
#define LANE 6.0      // m, on water, that a helmsman tacks to either side of the straight way

typedef struct regatta {
    int rounded;         // how many marks
    bool entered;        // the reader has asked for a race
    double began, ended; // s: the start, after any countdown, and the last mark's rounding
    int tacks;
    double side; // 1 or -1: the way along x that the bow last pointed
} regatta;

// Who has the helm.
typedef enum crew_task {
    CREW_IDLE,    // the keys
    CREW_SHOWING, // the helmsman, who sails the course
    CREW_SENT,    // the helmsman, to a tap or a held pointer
    CREW_WAITING, // the helmsman, who has got there and stays near
} crew_task;

typedef struct crew {
    crew_task task;
    lw_helmsman helmsman;
    trip trip;
    bool held;                   // a pointer is held
    cpVect aim;                  // where the helmsman is going
    double mainsheet;            // rad, under manual trim
    double stuck;                // s for which the boat has lain head to wind
    double too_tight, too_loose; // s for which the mainsheet has stalled the sail, or let it flap
} crew;

typedef struct rival {
    lw_helmsman helmsman;
    regatta regatta;
} rival;

// Where the last picture had the next mark, or the signpost that points to it.
typedef struct target {
    cpVect at;
    double reach;    // m within which a tap means it
    cpVect fraction; // of the picture from its top left, for the signpost; 0 without one
} target;

typedef struct sailing {
    bool ice;
    double size; // the scale of the course and the view: 1 on water
    lw_boat boats[SAIL_BODIES];
    lw_polar polars[SAIL_TWINS];
    double polar_mainsheet; // the mainsheet angle that the polars were found for
    breeze breeze;
    regatta regatta;
    crew crew;
    rival rival; // only while the reader has entered a race
    target target;

    // For drawing only.
    double heels[SAIL_BODIES]; // rad, to the left
    trail tracks[SAIL_BODIES];
    camera camera;
    double fetched; // s: when the gray boat was last brought back
} sailing;

static inline cpVect sail_place(const sailing *self, int body)
{
    return cpBodyGetPosition(self->boats[body].body);
}

static inline color sail_paint(int body)
{
    return body == SAIL_GREEN ? GREEN : body == SAIL_GRAY ? GRAY : RED;
}

// The angle from a boat's bow to its track, in rad counter-clockwise.
static inline double sail_leeway(const lw_boat *boat)
{
    cpVect own = cpvunrotate(cpBodyGetVelocity(boat->body), cpBodyGetRotation(boat->body));
    return cpvlength(own) > 0.05 ? cpvtoangle(own) : 0.0;
}

// The distance between the two boats, in m.
static inline double sail_gap(const sailing *self)
{
    return cpvdist(sail_place(self, SAIL_GREEN), sail_place(self, SAIL_GRAY));
}

// placing.c
void sail_forget_past(sailing *self, int body); // for a boat that has been put somewhere
void sail_bring_alongside(stage *stage);
void sail_fetch_gray(stage *stage); // brings it alongside, if it is far out of sight

// dinghy.c
lw_boat_def dinghy_def(const double *params, int body);

// polars.c
void polars_update(sailing *self);
// The rad to either side of the wind within which the green boat had better tack, or cannot go.
double polars_no_go(const sailing *self);
int polars_plot(const stage *stage, int line, cpVect points[MAX_PLOT_POINTS]);

// breeze.c
void breeze_seed(breeze *breeze);
double breeze_gust(const breeze *breeze, cpVect in_air); // -1 in a lull to 1 in a gust
cpVect breeze_at(const breeze *breeze, cpVect at);

// regatta.c
cpVect regatta_mark(const sailing *self, int index);
void regatta_judge(const sailing *self, regatta *regatta, int body, double time);
double regatta_to_go(const sailing *self, const regatta *regatta, int body); // m, by the marks

// rival.c
void rival_launch(stage *stage); // after the green boat has been put at the start
void rival_tune(stage *stage);
void rival_steer(sailing *self);

// crew.c: sets both boats' helm and mainsheet from keys, pads, pointers and taps.
void crew_steer(stage *stage, const input *input);

// look.c, signs_look.c, boat_look.c and surface_look.c
void sail_draw(const stage *stage, painter *p);
void draw_buoy(painter *p, cpVect at, double radius, color paint);
void draw_wind_dial(painter *p, const lw_boat *boat);
target draw_signposts(painter *p, const sailing *self, const pose poses[SAIL_BODIES]);
void draw_sailing_boat(painter *p, const sailing *self, int body, pose at, double time);
void draw_surface(painter *p, const sailing *self, const scenery *colors, double time, double late);

#endif
