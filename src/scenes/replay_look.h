// What a playback adds to any scene's picture.

#ifndef SCENES_REPLAY_LOOK_H
#define SCENES_REPLAY_LOOK_H

#include "draw/painter.h"
#include "sim/replay.h"

// Draws the recorded fingers over the scene, and the paths taken under the earlier constants.
void replay_draw(const replay *replay, const stage *stage, painter *p);

#endif
