// The wind and its gusts: one field, which the boats feel and the picture shows.

#include "scenes/sail/sail.h"

#include "sim/random.h"

#define STRONGEST_GUST 0.6 // the share of the wind that a gust can add, or a lull take

void breeze_seed(breeze *breeze)
{
    rng random = {7};
    for (int i = 0; i < GUST_WAVES; i++) {
        double length = random_between(&random, 18.0, 45.0);
        breeze->waves[i].number =
            cpvmult(cpvforangle(i * CP_PI / GUST_WAVES), 2.0 * CP_PI / length);
        breeze->waves[i].phase = random_between(&random, 0.0, 2.0 * CP_PI);
    }
}

double breeze_gust(const breeze *breeze, cpVect in_air)
{
    double sum = 0.0;
    for (int i = 0; i < GUST_WAVES; i++)
        sum += sin(cpvdot(breeze->waves[i].number, in_air) + breeze->waves[i].phase);
    return breeze->gusts * sum / sqrt(4.0 + sum * sum);
}

cpVect breeze_at(const breeze *breeze, cpVect at)
{
    double gust = breeze_gust(breeze, cpv(at.x, at.y + breeze->blown));
    return cpv(0.0, -breeze->speed * (1.0 + STRONGEST_GUST * gust));
}
