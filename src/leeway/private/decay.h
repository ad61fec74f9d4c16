// One exact step of three speeds that push and slow each other in proportion.

#ifndef LEEWAY_DECAY_H
#define LEEWAY_DECAY_H

#include "plane.h"

// By rows.
typedef struct matrix {
    motion x, y, angular;
} matrix;

static inline motion matrix_apply(const matrix *m, motion a)
{
    return (motion){motion_dot(m->x, a), motion_dot(m->y, a), motion_dot(m->angular, a)};
}

// Solves n' = push - rates n over one unit of time. `size` is at least the fastest of the rates.
outcome lw_decay_(const matrix *rates, double size, motion start, motion push);

#endif
