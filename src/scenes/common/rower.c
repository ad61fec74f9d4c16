#include "scenes/common/rower.h"

#include "sim/clock.h"

#define SHORT_PRESS 0.35  // s
#define UNEVEN_THUMBS 0.2 // s between two thumbs that meant to move together
#define EVENING 3.0       // s for which a late start is made up for
#define FULL_EASE 10.0    // N m s of swerve at which the early oar all but rests

static void owe_stroke(rower_arm *arm, const lw_oars *oars, double effort, double time)
{
    arm->kept = effort;
    arm->whole = true;
    arm->until = time + 2.0 + 120.0 / oars->def.rate; // a feeble stroke might never end
}

static void let_go(rower_arm *arm, const rower_arm *other, const lw_oars *oars, double time)
{
    // The second of two thumbs does as the first did.
    bool second = other->kept != 0.0 && time < other->released + UNEVEN_THUMBS;
    bool brief = time < fmax(arm->pressed, other->pressed) + SHORT_PRESS;
    arm->released = time;
    arm->kept = arm->asked;
    arm->until = time + UNEVEN_THUMBS;
    if (second ? other->whole : brief) owe_stroke(arm, oars, arm->asked, time);
}

// The oar that began first eases off until the other has turned the boat as much the other way.
static void even_out(rower *rower, lw_oars *oars, double time)
{
    const rower_arm *arms = rower->arms;
    double first = fmin(arms[0].pressed, arms[1].pressed);
    double last = fmax(arms[0].pressed, arms[1].pressed);
    for (int i = 0; i < 2; i++) {
        const lw_oar *oar = i ? &oars->starboard : &oars->port;
        cpVect arm = cpvsub(oar->blade, cpBodyGetPosition(oars->body));
        rower->swerve += cpvcross(arm, cpvadd(oar->lift, oar->drag)) * STEP_TIME;
    }
    bool late = last > first && last < first + UNEVEN_THUMBS;
    if (time == last && !late) rower->swerve = 0.0;
    if (!late || time > last + EVENING || oars->port.effort != oars->starboard.effort) return;
    lw_oar *early = rower->swerve * oars->port.effort > 0.0 ? &oars->starboard : &oars->port;
    early->effort *= fmax(1.0 - fabs(rower->swerve) / FULL_EASE, 0.02);
}

void rower_work(rower *rower, lw_oars *oars, cpVect axes, double time)
{
    bool released = fabs(axes.y) < fabs(rower->ahead); // a pad, W or S: A and D act at once
    rower->ahead = axes.y;
    // To turn left, the right oar pulls harder. With no W, the left one backs, and the boat pivots.
    double asked[] = {cpfclamp(axes.y + axes.x, -1.0, 1.0), cpfclamp(axes.y - axes.x, -1.0, 1.0)};
    for (int i = 0; i < 2; i++)
        if (released && asked[i] == 0.0 && rower->arms[i].asked != 0.0)
            let_go(&rower->arms[i], &rower->arms[1 - i], oars, time);

    for (int i = 0; i < 2; i++) {
        rower_arm *arm = &rower->arms[i];
        lw_oar *oar = i ? &oars->starboard : &oars->port;
        if (arm->stroke == 0 && oar->stroke != 0) arm->caught = true;
        if (asked[i] != 0.0 && asked[i] * arm->asked <= 0.0) *arm = (rower_arm){.pressed = time};
        arm->stroke = oar->stroke;
        arm->asked = asked[i];

        bool done = arm->whole ? arm->caught && oar->stroke == 0 : cpveql(axes, cpvzero);
        if (done || time >= arm->until) arm->kept = 0.0;
        oar->effort = asked[i] != 0.0 ? asked[i] : arm->kept;
    }
    even_out(rower, oars, time);
}

void rower_stroke_towards(rower *rower, const lw_oars *oars, cpVect point, double time)
{
    double bearing = cpvtoangle(cpBodyWorldToLocal(oars->body, point));
    for (int i = 0; i < 2; i++) {
        bool inside = (i ? -bearing : bearing) > 0.45; // the oar on the inside of a turn rests
        double effort = fabs(bearing) > 2.6 ? -1.0 : !inside;
        rower->arms[i].caught = false;
        owe_stroke(&rower->arms[i], oars, effort, time);
    }
}

bool rower_owes_stroke(const rower *rower)
{
    return rower->arms[0].kept != 0.0 || rower->arms[1].kept != 0.0;
}

void rower_rest(rower *rower)
{
    rower->arms[0].kept = rower->arms[1].kept = 0.0;
}
