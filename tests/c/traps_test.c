// No place on a built-in course holds a boat that has only the Left and Right pads.

#include "player.h"
#include "rig.h"

#define CLEAR 9.0     // m downstream of where it was put
#define PATIENCE 40.0 // s

static double slowest;
static int starts;

// Puts the boat there at rest, and plays until it is well clear.
static void escape(stage *s, const char *what, double distance, double lateral, double heading)
{
    river *self = s->self;
    check_case("course %d, %g m wide, %s: %.1f m down, %.1f m left, heading %.0f",
               stage_choice(s, RIVER_COURSE), rig_get(s, "river_width"), what, distance, lateral,
               heading / DEGREE);
    stage_act(s, 0);
    lw_station centre = lw_course_at(&self->course, distance);
    lw_vec3 at = river_point(&centre, lateral);
    double angle = cpvtoangle(centre.direction) + heading;
    stage_place(s, 0, (double[BODY_FIELDS]){at.x, at.y, angle, 0, 0, 0, at.z - 0.2, 0, 0});

    player player = {first_sight};
    double goal = fmin(distance + CLEAR, self->course.length);
    while (self->voyage.place.centre.distance < goal && player.ticks * PLAYER_TICK < PATIENCE)
        player_tick(&player, s);
    CHECK_ABOVE(self->voyage.place.centre.distance, goal);
    slowest = worse(slowest, player.ticks * PLAYER_TICK);
    starts++;
}

static double half_width(const river *self, double distance)
{
    return lw_course_at(&self->course, distance).width / 2.0;
}

// The grid is skewed, so that each row has other headings than the last.
static void from_a_grid(stage *s)
{
    const river *self = s->self;
    for (int row = 0; 3.0 + 12.0 * row < self->course.length; row++) {
        double distance = 3.0 + 12.0 * row;
        for (int side = -1; side <= 1; side++)
            escape(s, "grid", distance, side * (half_width(self, distance) - 1.5),
                   (row * 3 + side) * 135.0 * DEGREE);
    }
}

static void from_each_rock(stage *s)
{
    const river *self = s->self;
    FOR_EACH (rock, r, self->plan.rocks, radius) {
        double bank = half_width(self, r->distance);
        double lateral = r->side * bank;
        escape(s, "bow on a rock", r->distance - r->radius - 2.0, lateral, 0.0);
        for (int side = -1; side <= 1; side += 2) {
            double across = side * 90.0 * DEGREE;
            double gap = (lateral + side * (r->radius + bank)) / 2.0;
            escape(s, "across a rock", r->distance - r->radius - 0.7, lateral, across);
            escape(s, "across a gap", r->distance - r->radius - 0.7, gap, across);
            escape(s, "across a gap", r->distance - r->radius - 0.7, gap, -across);
            if (!self->plan.rocks_eddy) continue;
            double behind = lw_eddy_behind(r->distance, r->side, r->radius).distance;
            escape(s, "behind a rock", behind, lateral, side > 0 ? CP_PI : across);
        }
    }
}

static void from_each_eddy_and_narrows(stage *s)
{
    const river *self = s->self;
    FOR_EACH (lw_eddy, e, self->plan.eddies, length)
        for (int i = 0; i < 4; i++)
            escape(s, "eddy", e->distance, e->side * (half_width(self, e->distance) - 1.6),
                   i * 90.0 * DEGREE);
    const lw_station *stations = self->course.stations;
    for (const lw_station *at = stations + 1; at + 1 < stations + self->course.count; at++)
        if (at->width < at[-1].width && at->width <= at[1].width && at->width < self->course.width)
            for (int side = -1; side <= 1; side += 2)
                escape(s, "narrows", at->distance - 1.0, 0.0, side * 90.0 * DEGREE);
}

static void nothing_is_a_trap(void)
{
    const double widths[] = {USUAL_WIDTH, 6.0, 16.0};
    for (int course = 0; course < RIVER_CUSTOM; course++) {
        for (int i = 0; i < COUNT(widths); i++) {
            stage s = open_river(course, widths[i]);
            if (i == 0) from_a_grid(&s);
            from_each_rock(&s);
            from_each_eddy_and_narrows(&s);
            check_case("course %d, %g m wide, from the start", course, widths[i]);
            stage_act(&s, 0);
            CHECK_BELOW(player_race(&(player){first_sight}, &s, 120.0), 150.0);
            stage_close(&s);
        }
    }
    figure("from %d starts, the slowest is %g m clear in %.1f s", starts, CLEAR, slowest);
    CHECK_PUBLISHED(slowest, 23.7, 0.1);
    CHECK(starts == 696);
}

int main(void)
{
    RUN(nothing_is_a_trap);
    return check_end();
}
