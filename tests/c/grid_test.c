// The fleet's grid answers as Chipmunk's own tree does, for the same shapes in two spaces.

#include "rig.h"

#include "scenes/fleet/fleet.h"
#include "sim/random.h"

#include <chipmunk/chipmunk_structs.h>

enum { TREE, GRID, SHAPES = 300, SIDE = 30 };

static cpSpace *spaces[2];
static cpShape *shapes[2][SHAPES];
static rng dice = {1};

// Some are outside the grid's area.
static cpVect anywhere(void)
{
    double x = random_between(&dice, -1.3 * SIDE, 1.3 * SIDE);
    return cpv(x, random_between(&dice, -1.3 * SIDE, 1.3 * SIDE));
}

static void put_anywhere(int i)
{
    cpVect at = anywhere();
    double angle = random_between(&dice, -CP_PI, CP_PI);
    for (int s = TREE; s <= GRID; s++) {
        cpBodySetPosition(shapes[s][i]->body, at);
        cpBodySetAngle(shapes[s][i]->body, angle);
    }
}

// Mostly hulls, with discs and boxes that are larger than a cell. Every seventh is static.
static void add(int i)
{
    for (int s = TREE; s <= GRID; s++) {
        cpBody *body = cpSpaceAddBody(spaces[s], i % 7 ? cpBodyNew(1.0, 1.0) : cpBodyNewStatic());
        shapes[s][i] = i % 20 == 3 ? cpCircleShapeNew(body, 5.0, cpvzero)
                       : i % 20 == 4
                           ? cpBoxShapeNew(body, 11.0, 1.0, 0.0)
                           : cpPolyShapeNewRaw(body, FLEET_CORNERS, fleet_hull, FLEET_SKIN);
        cpShapeSetCollisionType(shapes[s][i], (cpCollisionType)i);
    }
    put_anywhere(i);
    for (int s = TREE; s <= GRID; s++)
        cpSpaceAddShape(spaces[s], shapes[s][i]);
}

static void take_out(int i)
{
    for (int s = TREE; s <= GRID; s++) {
        cpBody *body = shapes[s][i]->body;
        cpSpaceRemoveShape(spaces[s], shapes[s][i]);
        cpSpaceRemoveBody(spaces[s], body);
        cpShapeFree(shapes[s][i]);
        cpBodyFree(body);
        shapes[s][i] = NULL;
    }
}

// How often each shape was found, by each kind of question.
enum { EACH, BOX, POINT, SEGMENT, FIRST, CONTACT, KINDS };
static int found[2][KINDS][SHAPES];

static void note(cpShape *shape, void *counts)
{
    if (shape) ((int *)counts)[shape->type]++;
}

static void note_point(cpShape *shape, cpVect at, cpFloat distance, cpVect normal, void *counts)
{
    (void)at, (void)distance, (void)normal;
    note(shape, counts);
}

static void note_hit(cpShape *shape, cpVect at, cpVect normal, cpFloat share, void *counts)
{
    note_point(shape, at, share, normal, counts);
}

// Refuses the contact, so that nothing moves and the two spaces stay alike.
static cpBool note_contact(cpArbiter *contact, cpSpace *space, void *counts)
{
    (void)space;
    CP_ARBITER_GET_SHAPES(contact, a, b);
    note(a, counts);
    note(b, counts);
    return cpFalse;
}

static void ask_both(void)
{
    for (int round = 0; round < 200; round++) {
        cpVect a = anywhere();
        cpVect b = anywhere();
        for (int s = TREE; s <= GRID; s++) {
            const cpShapeFilter all = CP_SHAPE_FILTER_ALL;
            cpSpaceEachShape(spaces[s], note, found[s][EACH]);
            cpSpaceBBQuery(spaces[s], cpBBNewForCircle(a, 4.0), all, note, found[s][BOX]);
            cpSpacePointQuery(spaces[s], a, 2.0, all, note_point, found[s][POINT]);
            cpSpaceSegmentQuery(spaces[s], a, b, 0.0, all, note_hit, found[s][SEGMENT]);
            if (cpSpacePointQueryNearest(spaces[s], a, 0.0, all, NULL)) continue; // a tie
            note(cpSpaceSegmentQueryFirst(spaces[s], a, b, 0.0, all, NULL), found[s][FIRST]);
        }
    }
}

// Before a step and after it.
static void compare(const char *after)
{
    ask_both();
    for (int s = TREE; s <= GRID; s++)
        cpSpaceStep(spaces[s], STEP_TIME);
    ask_both();
    for (int kind = 0; kind < KINDS; kind++) {
        check_case("after %s, question %d", after, kind);
        int total = 0;
        for (int i = 0; i < SHAPES; i++) {
            CHECK(found[GRID][kind][i] == found[TREE][kind][i]);
            total += found[TREE][kind][i];
            found[GRID][kind][i] = found[TREE][kind][i] = 0;
        }
        CHECK_ABOVE(total, 10);
    }
}

static void the_grid_answers_as_the_tree_does(void)
{
    for (int s = TREE; s <= GRID; s++) {
        spaces[s] = cpSpaceNew();
        cpCollisionHandler *handler = cpSpaceAddDefaultCollisionHandler(spaces[s]);
        handler->preSolveFunc = note_contact;
        handler->userData = found[s][CONTACT];
    }
    fleet_use_grid(spaces[GRID], cpBBNewForExtents(cpvzero, SIDE, SIDE));
    cpSpaceStep(spaces[GRID], STEP_TIME); // while it is empty

    for (int i = 0; i < SHAPES / 3; i++)
        add(i);
    compare("the first shapes");
    for (int i = SHAPES / 3; i < SHAPES; i++)
        add(i);
    compare("more shapes");
    for (int i = 0; i < SHAPES; i += 2) {
        put_anywhere(i);
        for (int s = TREE; s <= GRID; s++)
            cpSpaceReindexShape(spaces[s], shapes[s][i]);
    }
    compare("reindexing");
    for (int i = 0; i < SHAPES; i += 3)
        take_out(i);
    compare("removal");

    for (int i = 0; i < SHAPES; i++) {
        cpShape *shape = shapes[GRID][i];
        if (!shape) continue;
        CHECK(cpSpatialIndexContains(spaces[GRID]->dynamicShapes, shape, 0) == (i % 7 != 0));
        take_out(i);
    }
    CHECK(cpSpatialIndexCount(spaces[GRID]->dynamicShapes) == 0);
    for (int s = TREE; s <= GRID; s++)
        cpSpaceFree(spaces[s]);
}

int main(void)
{
    RUN(the_grid_answers_as_the_tree_does);
    return check_end();
}
