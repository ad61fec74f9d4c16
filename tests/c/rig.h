// Drives a scene by the names of its sheet, as a script on the page does.

#ifndef TESTS_RIG_H
#define TESTS_RIG_H

#include "check.h"
#include "leeway/leeway.h"
#include "scenes/scenes.h"

// Opens the scene at its defaults.
stage rig_open(int scene);
// Gives a list the numbers of a text such as "1,2;3,4".
void rig_write_list(settings *into, int param, const char *text);
void rig_set(stage *stage, const char *name, double value);
void rig_set_points(stage *stage, const char *text);
double rig_get(const stage *stage, const char *name);
double rig_read(const stage *stage, const char *name);
double rig_body(const stage *stage, int body, int field);
// The box round a body's shapes, as Chipmunk finds it.
cpBB rig_box(const stage *stage, int body);
void rig_place(stage *stage, int body, pose at, cpVect velocity, double spin);
// Runs with the keys held at these axes.
void rig_run(stage *stage, double seconds, double x, double y);
// Taps this point of the picture, and runs on.
void rig_tap(stage *stage, cpVect at, double seconds);

// A space with one body and no shapes, for tests of the library alone.
typedef struct lone_body {
    cpSpace *space;
    cpBody *body;
} lone_body;

lone_body lone_open(double mass, double moment);
void lone_close(lone_body *lone); // frees the body's shapes too

// The force that the body will have in the next cpSpaceStep, with the library's push.
lw_motion coming_force(const cpBody *body, double dt);
bool is_pushed(const cpBody *body);

#endif
