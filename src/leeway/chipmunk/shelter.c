// Keeps the water off cargo that lies in a dry hull.
//
// Floaters know nothing of each other, so the hull leaves word on the sensors that make up its dry
// volume. It uses their surface velocity, which means nothing for a sensor. The word holds the
// space's count of steps, so it goes stale by itself once the hull is swamped or no longer stepped.

#include "private/water.h"

#include <chipmunk/chipmunk_structs.h>

#define DRY_MARK (-7654321.0)
#define STAMPS 0x100000U // few enough for a float to count

void lw_mark_dry_volume_(cpBody *body, cpCollisionType kind)
{
    if (!kind || !body->space) return;
    for (cpShape *shape = body->shapeList; shape; shape = shape->next)
        if (shape->sensor && shape->type == kind)
            shape->surfaceV = cpv(DRY_MARK, (cpFloat)(body->space->stamp % STAMPS));
}

typedef struct search {
    const cpBody *cargo;
    cpVect point;
    bool found;
} search;

static cpCollisionID try_shape(void *context, void *candidate, cpCollisionID id, void *unused)
{
    (void)unused;
    search *asked = context;
    const cpShape *shape = candidate;
    if (!shape->sensor || shape->surfaceV.x != DRY_MARK || shape->body == asked->cargo) return id;
    unsigned age = (shape->space->stamp - (unsigned)shape->surfaceV.y) % STAMPS;
    asked->found |= age <= 1 && cpShapePointQuery(shape, asked->point, NULL) < 0.0;
    return id;
}

bool lw_is_sheltered_(vec point, void *body)
{
    search asked = {body, to_cp(point), false};
    cpSpace *space = asked.cargo->space;
    cpBB at = cpBBNewForCircle(asked.point, 0.0);
    cpSpatialIndexQuery(space->dynamicShapes, &asked, at, try_shape, NULL);
    cpSpatialIndexQuery(space->staticShapes, &asked, at, try_shape, NULL); // sleepers are kept here
    return asked.found;
}
