// Seeded randomness (SplitMix64, by Steele, Lea and Flood): the same on every machine.

#ifndef SIM_RANDOM_H
#define SIM_RANDOM_H

#include <stdint.h>

// Any value is a good seed.
typedef struct rng {
    uint64_t state;
} rng;

// Uniform, from low up to but not including high.
double random_between(rng *random, double low, double high);

#endif
