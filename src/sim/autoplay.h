// When a stage plays its scene's main action by itself. Only the stage calls these.

#ifndef SIM_AUTOPLAY_H
#define SIM_AUTOPLAY_H

#include "sim/stage.h"

// Call it before each step. It holds autoplay back while the reader steers.
void autoplay_watch(stage *stage, const input *input);
bool autoplay_is_due(const stage *stage);

#endif
