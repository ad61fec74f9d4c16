// The last few seconds of one number, for a live plot.

#ifndef SCENES_HISTORY_H
#define SCENES_HISTORY_H

#include "sim/stage.h"

// A zeroed history is empty.
typedef struct history {
    float samples[MAX_PLOT_POINTS];
    int64_t steps;
} history;

// To be called at every step.
void history_record(history *history, double value);
// Gives the samples against the time since the first, and returns how many.
int history_plot(const history *history, cpVect points[MAX_PLOT_POINTS]);

#endif
