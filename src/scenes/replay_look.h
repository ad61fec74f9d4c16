// What a playback adds to any scene's picture.

#ifndef SCENES_REPLAY_LOOK_H
#define SCENES_REPLAY_LOOK_H

#include "draw/painter.h"
#include "sim/replay.h"

// Over the scene: the recorded fingers, and the bodies' paths under the constants before.
void replay_draw(const replay *replay, const stage *stage, painter *p);

#endif
