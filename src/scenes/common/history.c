#include "scenes/common/history.h"

#define STEPS_APART 4

void history_record(history *history, double value)
{
    if (history->steps % STEPS_APART == 0)
        history->samples[history->steps / STEPS_APART % MAX_PLOT_POINTS] = (float)value;
    history->steps++;
}

int history_plot(const history *history, cpVect points[MAX_PLOT_POINTS])
{
    int64_t taken = (history->steps + STEPS_APART - 1) / STEPS_APART;
    int count = taken < MAX_PLOT_POINTS ? (int)taken : MAX_PLOT_POINTS;
    for (int i = 0; i < count; i++) {
        int64_t n = taken - count + i;
        points[i] = cpv((double)n * STEPS_APART / STEP_RATE, history->samples[n % MAX_PLOT_POINTS]);
    }
    return count;
}
