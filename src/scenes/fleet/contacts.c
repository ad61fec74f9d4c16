// Keeps up the contact between two hulls that Chipmunk has already brought together.
//
// Chipmunk searches any two shapes for their closest points. The grid's test has found them by
// then: one hull's edge, and the other's corner. All that is left is to cut the edge that meets it
// to length, which is done in the first hull's frame.

#include "scenes/fleet/hulls.h"

#include <chipmunk/chipmunk_private.h>

#define DEEPEST 0.1 // m of overlap, up to which the grid's edge is surely the right one

static int before(int corner)
{
    return corner ? corner - 1 : FLEET_CORNERS - 1;
}

static int after(int corner)
{
    return corner < FLEET_CORNERS - 1 ? corner + 1 : 0;
}

static int lowest_corner(cpVect up)
{
    cpVect down = cpv(-up.x, fabs(up.y));
    double bow = down.x * fleet_hull[0].x;
    double shoulder = cpvdot(down, fleet_hull[1]);
    int left = (shoulder > bow) + (cpvdot(down, fleet_hull[2]) > shoulder);
    return up.y < 0.0 || left == 0 ? left : FLEET_CORNERS - left;
}

bool fleet_meet(struct cpCollisionInfo *meeting, int edge)
{
    const cpShape *a = meeting->a;
    const cpShape *b = meeting->b;
    cpTransform pose = a->body->transform;
    cpTransform other = cpTransformMult(cpTransformRigidInverse(pose), b->body->transform);
    const struct cpSplittingPlane *edges = own_edges(a);
    cpVect out = edges[edge].n;
    cpVect up = cpvunrotate(out, cpv(other.a, other.b));
    int corner = lowest_corner(up);
    bool starts = cpvdot(up, edges[after(corner)].n) < cpvdot(up, edges[corner].n);
    int facing = starts ? after(corner) : corner;

    // Each end of the facing edge, as how far it is along the first edge and out from it. The two
    // edges run opposite ways.
    int ends[2] = {facing, before(facing)};
    int own_ends[2] = {before(edge), edge};
    cpVect start = fleet_hull[own_ends[0]];
    double length = cpvcross(out, cpvsub(fleet_hull[edge], start));
    cpVect at[2];
    for (int i = 0; i < 2; i++) {
        cpVect end = cpvsub(cpTransformPoint(other, fleet_hull[ends[i]]), start);
        at[i] = cpv(cpvcross(out, end), cpvdot(out, end));
    }
    cpVect nearest = at[starts];
    if (!(nearest.x > 0.0 && nearest.x < length && nearest.y > -DEEPEST && at[1].x > at[0].x))
        return false;

    double slope = (at[1].y - at[0].y) / (at[1].x - at[0].x);
    meeting->n = cpTransformVect(pose, out);
    for (int i = 0; i < 2; i++) {
        double along = cpfclamp(at[i].x, 0.0, length);
        double clear = at[i].y + slope * (along - at[i].x) - 2.0 * FLEET_SKIN;
        cpVect on_a = cpTransformPoint(pose, cpvadd(start, cpvrotate(cpv(FLEET_SKIN, along), out)));
        struct cpContact *contact = &meeting->arr[meeting->count];
        contact->r1 = on_a;
        contact->r2 = cpvadd(on_a, cpvmult(meeting->n, clear));
        // Named as Chipmunk names it, so that it keeps its impulse whoever finds it next.
        cpHashValue of_a = CP_HASH_PAIR(a->hashid, own_ends[i]);
        cpHashValue of_b = CP_HASH_PAIR(b->hashid, ends[i]);
        contact->hash = CP_HASH_PAIR(of_a, of_b);
        meeting->count += clear <= 0.0;
    }
    return true;
}

bool fleet_keep_contact(cpSpace *space, const cpShape *a, const cpShape *b, int edge)
{
    if (space->usesWildcards || cpHashSetCount(space->collisionHandlers) > 0) return false;
    const cpShape *pair[] = {a, b};
    cpArbiter *known = (cpArbiter *)cpHashSetFind(space->cachedArbiters, CP_HASH_PAIR(a, b), pair);
    struct cpCollisionInfo meeting = {a, b, .arr = cpContactBufferGetArray(space)};
    if (!known || !fleet_meet(&meeting, edge)) return false;
    if (meeting.count == 0) return true;
    cpSpacePushContacts(space, meeting.count);
    cpArbiterUpdate(known, &meeting, space);
    known->stamp = space->stamp;
    cpArrayPush(space->arbiters, known);
    return true;
}
