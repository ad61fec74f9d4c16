// What the run adds to a scene's picture: the paths ahead, and a recording's fingers.

#ifndef SCENES_REPLAY_LOOK_H
#define SCENES_REPLAY_LOOK_H

#include "draw/painter.h"
#include "sim/replay.h"

#define MAX_GHOSTS 6

// Whether the stage shows the paths of a run that has yet to begin. Its old trails would then
// only be in the way.
static inline bool awaits_run(const stage *stage)
{
    return stage->outlook && stage->outlook->waiting;
}

// Draws what is still to come of a body's path, if the stage has an outlook. `scale` takes metres
// to the picture's unit. Gives a few poses along it, at least `apart` of that unit from each other,
// at which to draw the body's outline, and returns how many.
int draw_path_ahead(painter *p, const stage *stage, int body, color c, double scale, double apart,
                    pose ghosts[MAX_GHOSTS]);

// Draws the recorded fingers over the scene, and the paths for a scene that does not draw its own.
void replay_draw(const replay *replay, const stage *stage, painter *p);

#endif
