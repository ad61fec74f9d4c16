// The scene interface, and the stage that runs one scene: its space, bodies, constants and time.
//
// A stage is headless. The demo, the tests and the benchmarks all drive it through these calls.

#ifndef SIM_STAGE_H
#define SIM_STAGE_H

#include "sim/clock.h"
#include "sim/input.h"
#include "sim/sheet.h"

#define GRAVITY 9.81
#define SCENERY 1U // the collision category of shapes on the ground body
#define MAX_PLOT_POINTS 181

#define MAX_CELLS 1024
#define MAX_REPORT 3000

// The values of a scene's parameters. A list's value is an index into `cells`. That cell says how
// many numbers the list has, and they follow it. Cell 0 holds 0, so a value of 0 is an empty list.
typedef struct settings {
    double params[MAX_PARAMS];
    double cells[MAX_CELLS];
} settings;

// The numbers of a list, row after row, and how many there are.
static inline const double *settings_list(const settings *settings, int param, int *count)
{
    const double *head = &settings->cells[(int)settings->params[param]];
    *count = (int)*head;
    return head + 1;
}

// Where a body's centre of gravity is, and how the body is turned.
typedef struct pose {
    cpVect at;
    double angle;
    double z, pitch, roll; // 0 for a body with no height
} pose;

typedef struct stage stage;
typedef struct outlook outlook;
struct painter;

// What a scene does. Its own state is `size` zeroed bytes at stage->self.
typedef struct scene {
    size_t size;
    void (*build)(stage *stage); // adds the bodies, in the order of the sheet, and sets the bounds
    void (*tune)(stage *stage);  // takes up the parameters: after build, and after each change
    void (*step)(stage *stage, const input *input); // steps the space by stage_step_time
    void (*act)(stage *stage, int action);
    void (*read)(const stage *stage, double *readouts); // in the order of the sheet
    void (*draw)(const stage *stage, struct painter *painter);

    // These may be NULL.
    void (*close)(stage *stage);           // frees what the scene itself allocated
    void (*moved)(stage *stage, int body); // a script has placed this body
    bool (*settled)(const stage *stage); // has the main action played out? Without it, no autoplay
    // Has the main action shown all that it will? A scene with this draws the stage's outlook.
    bool (*played_out)(const stage *stage);
    double run_time; // s of the main action that a timeline covers, for any other. 0 stands for 10
    bool (*on_trip)(const stage *stage);    // is it still carrying out a tap?
    bool (*holds_work)(const stage *stage); // would the main action undo what the reader has made?
    bool (*restless)(const stage *stage);   // would it move by itself, even from rest?
    bool (*outgrown)(const stage *stage);   // do changed parameters call for a fresh build?
    int (*plot)(const stage *stage, int line, cpVect points[MAX_PLOT_POINTS]); // returns how many
    void (*derive)(const stage *stage, double *numbers); // in the order of the sheet
    cpVect (*project)(const stage *stage, pose at); // where that shows, if the camera is tilted
    // Overwrites each parameter that the reader has since worked by hand, as W does a sail's boom.
    void (*worked)(const stage *stage, double params[MAX_PARAMS]);
    // For a scene's own part of the page, in web/scenes/. `vet` returns 0 if settings that are each
    // in range also go together. `report` writes numbers on a topic, and returns how many.
    int (*vet)(const settings *settings);
    int (*report)(const stage *stage, int topic, double numbers[MAX_REPORT]);
    // Takes numbers from that part of the page. They are for drawing: no recording holds them.
    void (*receive)(stage *stage, const double *numbers, int count);
    // One that this scene alone gives its space. Named here, its code is in the scene's own slice
    // of the wasm.
    const cpSpatialIndexClass *broad_phase;
} scene;

// One of the scene's bodies, with what the stage keeps in order to draw it.
typedef struct actor {
    cpBody *body;
    double *raised[3]; // its z, pitch and roll, if it has them
    pose before;       // one step ago
    bool placed;       // by stage_put, since the last step ended or the scene opened
} actor;

// What a script can read of a body. It can set the fields before BODY_MASS.
enum body_field {
    BODY_X,
    BODY_Y,
    BODY_ANGLE,
    BODY_VX,
    BODY_VY,
    BODY_SPIN,
    BODY_Z, // this and the next two are NaN for a body with no height
    BODY_PITCH,
    BODY_ROLL,
    BODY_MASS,
    BODY_MOMENT,
    BODY_FIELDS
};

// Until the reader steers, a stage shows itself off by repeating the scene's main action. After
// that it plays the action once for each cue, such as a changed constant, and never while they are
// steering.
typedef enum autoplay {
    AUTOPLAY_OFF,     // nothing happens by itself
    AUTOPLAY_IDLE,    // waits for a cue
    AUTOPLAY_WAITING, // acts when the reader has let go and all has come to rest
    AUTOPLAY_CUED,    // acts at the next step
    AUTOPLAY_RUNNING, // acts again when the scene has settled
} autoplay;

struct stage {
    const scene *scene;
    void *self;
    union {
        settings settings;
        double params[MAX_PARAMS]; // the same as settings.params
    };
    bool unchanged[MAX_PARAMS]; // for `tune`: the parameters that are as they were before it

    cpSpace *space;
    cpBody *ground; // static: scenery hangs its shapes and joints here
    actor *actors;
    int actor_count, actor_capacity;
    cpBB bounds;
    uint32_t absent; // the bodies that are left out, as the painter's BODY numbers them

    int64_t steps; // the time, in STEP_TIMEs
    int haste;     // a scene may set this above 1, to be shown so many times faster than life
    int stride;    // the STEP_TIMEs in the present step: the haste in a frame, and 1 for a script
    step_clock clock;
    double blend; // where drawing falls between the last two steps: 0 is the older, 1 the newer
    autoplay autoplay;
    int actions;                 // how many have been pressed
    int64_t acted;               // the time of the last main one, or -1
    bool retuned;                // a constant has changed since
    const outlook *outlook;      // NULL, or the paths ahead, for drawing
    cpVect tap;                  // where the last tap was,
    double tap_time;             // and when it came, or minus infinity
    bool steered;                // the reader has steered since autoplay was turned on
    bool held;                   // a key, pad or pointer was down in the last step
    int calm_steps;              // for how long all has been at rest, while autoplay waits
    double step_cost, draw_cost; // s of real time, if whoever runs the stage measures them
};

// ---- For whoever runs a scene. A stage starts zeroed ----

void stage_open(stage *stage, const scene *scene, const settings *settings);
void stage_close(stage *stage);
void stage_reset(stage *stage);
void stage_tune(stage *stage, const settings *settings);
// Bodies that are left out go on moving, but touch nothing. They stay out when a scene is opened.
void stage_leave_out(stage *stage, uint32_t bodies);
void stage_act(stage *stage, int action);
void stage_autoplay(stage *stage, bool on);
// Asks for the main action, to show a change. False if the change will not show by itself.
bool stage_cue(stage *stage, const input *input);

// In both of these, only the first step sees a tap.
// Runs this much time, to the nearest step, with no autoplay. Returns how many steps.
int stage_run(stage *stage, double seconds, const input *input);
// Runs the steps that fall due in this much real time, and returns how many.
int stage_advance(stage *stage, double seconds, const input *input);
// One step of so many STEP_TIMEs, with no autoplay.
void stage_step(stage *stage, const input *input, int stride);
double stage_time(const stage *stage);

void stage_get_body(const stage *stage, int body, double fields[BODY_FIELDS]);
void stage_place(stage *stage, int body, const double fields[BODY_FIELDS]); // NaN keeps a field

// ---- For scenes ----

static inline int stage_choice(const stage *stage, int param)
{
    return (int)stage->params[param];
}

// Whether a body is there, and has not been left out.
static inline bool stage_has(const stage *stage, int body)
{
    return !(stage->absent >> (body < 15 ? body : 15) & 1U);
}

// The length of the present step in s. It is STEP_TIME unless the scene has raised `haste`.
static inline double stage_step_time(const stage *stage)
{
    return stage->stride * STEP_TIME;
}

// Returns zeroed memory. A failure ends the program, as Chipmunk would not survive one either.
void *stage_allocate(int count, size_t size);
cpBody *stage_add_body(stage *stage, double mass, double moment);
// Removes this body and all after it. Their joints must be gone already.
void stage_remove_bodies(stage *stage, int first);
void stage_remove_shapes(stage *stage, cpBody *body);
void stage_remove_scenery(stage *stage);
// Gives a body height, pitch and roll, which the scene keeps at these addresses.
void stage_raise(stage *stage, int body, double *z, double *pitch, double *roll);
cpShape *stage_add_shape(stage *stage, cpShape *shape, double friction, double elasticity);
// Moves a body in the plane at once, so that it is not drawn on its way there.
void stage_put(stage *stage, int body, pose to, cpVect velocity, double spin);

pose pose_of(const cpBody *body);
pose stage_pose(const stage *stage, int body); // with its height
// Where to draw a body and what time to draw it at, between the last two steps.
pose stage_drawn_pose(const stage *stage, int body);
double stage_drawn_time(const stage *stage);

#endif
