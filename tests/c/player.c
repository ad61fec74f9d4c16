#include "player.h"

#include "rig.h"

#define ROCK_BERTH 1.4  // m from a rock's edge to the keel
#define ROWED_SPEED 1.7 // m/s through the water, while steering
#define STEEPEST 1.0    // rad across the stream
#define PATIENCE 30     // ticks

const style first_sight = {
    .reach = 11.2, .lead = 1.15, .slack = 0.55, .zeal = 1.95, .carry = 1.75, .early = 3.8};

stage open_river(int course, double width)
{
    stage s = rig_open(SCENE_river);
    rig_set(&s, "river_width", width);
    rig_set(&s, "course", course);
    return s;
}

bool in_slack_water(const river *self)
{
    const lw_voyage *voyage = &self->voyage;
    return cpvdot(self->boat.hull.current, voyage->place.centre.direction) < voyage->def.flow / 4.0;
}

// ---- The eyes: nothing else reads the scene ----

static seen spot(const river *self, double here, double distance, double side, double size)
{
    double bank = lw_course_at(&self->course, distance).width / 2.0;
    return (seen){distance - here, side * bank, size, bank};
}

static sight look(const river *self, const player *player)
{
    const cpBody *boat = self->ride.body;
    const lw_place *place = &self->voyage.place;
    double here = place->centre.distance;
    cpVect down = place->centre.direction;
    cpVect further = lw_course_at(&self->course, here + 5.0).direction;
    sight view = {.distance = here,
                  .lateral = place->lateral,
                  .heading = cpvtoangle(cpvunrotate(cpBodyGetRotation(boat), down)),
                  .spin = cpBodyGetAngularVelocity(boat),
                  .velocity = cpvunrotate(cpBodyGetVelocity(boat), down),
                  .current = cpvunrotate(lw_voyage_flow(&self->voyage, place), down),
                  .bend = cpvtoangle(cpvunrotate(further, down)) / 5.0};
    double past = here + player->style.early;
    seen *next = view.rocks;
    FOR_EACH (rock, r, self->plan.rocks, radius)
        if (r->distance > past - 2.0 && r->distance < here + PLAYER_VIEW)
            *next++ = spot(self, here, r->distance, r->side, r->radius);
    FOR_EACH (gate, g, self->plan.gates, width) {
        if (g->distance < past || player->ignored >> (g - self->plan.gates) & 1U) continue;
        if (g->distance < here + PLAYER_VIEW)
            view.gate = spot(self, here, g->distance, g->side, g->width / 2.0);
        break;
    }
    return view;
}

// ---- The head ----

// The nearer side of a rock, if there is room on it.
static double beside(const seen *rock, double lateral)
{
    double side = lateral > rock->lateral ? 1.0 : -1.0;
    if (rock->bank - side * rock->lateral - rock->size < 2.2) side = -copysign(1.0, rock->lateral);
    return rock->lateral + side * (rock->size + ROCK_BERTH);
}

// Where to make for: the next gate or else towards mid-stream, but first round a rock that is in
// the way.
static cpVect read_water(const style *style, const sight *view)
{
    cpVect aim = cpv(PLAYER_VIEW, 0.5 * view->lateral);
    if (view->gate.size > 0.0) aim = cpv(view->gate.ahead, view->gate.lateral);
    FOR_EACH (seen, rock, view->rocks, size) {
        if (rock->ahead > aim.x + 1.0) continue;
        double share = cpfclamp01(rock->ahead / fmin(aim.x + 0.1, 2.0 * style->reach));
        double passing = cpflerp(view->lateral, aim.y, share);
        double berth = rock->size + ROCK_BERTH;
        bool crosses = (view->lateral - rock->lateral) * (aim.y - rock->lateral) < 0.0;
        if (fabs(passing - rock->lateral) < berth || (crosses && rock->ahead < 8.0))
            aim = cpv(rock->ahead, beside(rock, rock->ahead < 8.0 ? view->lateral : passing));
    }
    return cpv(cpfclamp(aim.x, 0.6 * style->reach, style->reach), aim.y);
}

static char steer(const style *style, const sight *view)
{
    cpVect aim = read_water(style, view);
    double speed = fmax(view->velocity.x, 1.5);
    double gap = aim.y - view->lateral - view->velocity.y * style->carry;
    double across = (style->zeal * gap * speed / aim.x - view->current.y) / ROWED_SPEED;
    double wanted = asin(cpfclamp(across, -sin(STEEPEST), sin(STEEPEST)));
    double off = wanted - view->heading - (view->spin - view->bend * speed) * style->lead;
    if (fabs(off) < style->slack) return 'B';
    if (off > 0.0) return 'L';
    return 'R';
}

static char choose(player *player, const sight *view)
{
    if (player->ticks == PLAYER_LAG || view->distance > player->furthest + 1.0) {
        player->furthest = view->distance;
        player->stalled = 0;
    }
    // When it is getting nowhere, it tries each pad for a while, as anyone would.
    static const char tries[] = "LRB-";
    int spell = player->stalled++ / PATIENCE;
    if (spell < 2) return steer(&player->style, view);
    return tries[(spell - 2) % 4];
}

// ---- The thumbs ----

void press(stage *stage, char pads, double seconds)
{
    cpVect left = cpv(river_sheet.pads[0].x, river_sheet.pads[0].y);
    cpVect right = cpv(river_sheet.pads[2].x, river_sheet.pads[2].y);
    input input = {0};
    if (pads == 'L' || pads == 'B') input.axes = left;
    if (pads == 'R' || pads == 'B') input.axes = cpvadd(input.axes, right);
    stage_run(stage, seconds, &input);
}

void player_tick(player *player, stage *stage)
{
    enum { KEPT = PLAYER_LAG + 1 };
    player->sights[player->ticks % KEPT] = look(stage->self, player);
    char pads = '-';
    if (player->ticks >= PLAYER_LAG)
        pads = choose(player, &player->sights[(player->ticks - PLAYER_LAG) % KEPT]);
    player->ticks++;
    press(stage, pads, PLAYER_TICK);
}

double player_race(player *player, stage *stage, double limit)
{
    const river *self = stage->self;
    while (!self->race.finished && player->ticks * PLAYER_TICK < limit)
        player_tick(player, stage);
    return self->race.finished ? race_time(&self->race, stage) : INFINITY;
}
