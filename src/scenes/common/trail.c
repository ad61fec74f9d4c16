#include "scenes/common/trail.h"

#include "draw/shapes.h"

#define FOAM_LIFE 2.6 // s

int trail_length(const trail *trail)
{
    return trail->laid < TRAIL_MARKS ? trail->laid : TRAIL_MARKS;
}

const trail_mark *trail_at(const trail *trail, int age)
{
    return &trail->marks[(trail->laid - 1 - age) % TRAIL_MARKS];
}

void trail_follow(trail *trail, trail_mark mark, double spacing)
{
    if (trail->laid > 0 && cpvnear(trail_at(trail, 0)->pose.at, mark.pose.at, spacing)) return;
    trail->marks[trail->laid++ % TRAIL_MARKS] = mark;
}

void draw_trail(painter *p, const trail *trail, cpVect head, color c)
{
    cpVect points[TRAIL_MARKS];
    double widths[TRAIL_MARKS];
    color colors[TRAIL_MARKS];
    int count = trail_length(trail);
    for (int age = 0; age < count; age++) {
        // The newest mark can be a step ahead of where the body is drawn.
        points[age] = age == 0 ? head : trail_at(trail, age)->pose.at;
        widths[age] = px(p, 2.2);
        colors[age] = fade(c, 3.0 * (1.0 - (double)age / TRAIL_MARKS));
    }
    draw_ribbon(p, points, count, widths, colors);
}

void draw_wake(painter *p, const trail *trail, double time, double length, double beam)
{
    cpVect middle[TRAIL_MARKS];
    cpVect sides[2][TRAIL_MARKS];
    double widths[TRAIL_MARKS];
    color foam[TRAIL_MARKS];
    int count = 0;
    for (; count + 1 < trail_length(trail); count++) {
        const trail_mark *mark = trail_at(trail, count);
        double age = fmax(time - mark->time, 0.0);
        if (age > FOAM_LIFE) break;

        // A hull that slides sideways shoves a wider swathe of water aside.
        cpVect course = cpvnormalize(cpvsub(mark->pose.at, trail_at(trail, count + 1)->pose.at));
        cpVect slip = cpvunrotate(course, cpvforangle(mark->pose.angle));
        double half = hypot(beam * slip.x, length * slip.y) / 2.0 + 0.3 * age;
        double number = trail->laid - count;
        for (int side = 0; side < 2; side++) {
            double reach = (side ? half : -half) + 0.05 * age * sin(0.8 * number + 2.0 * side);
            sides[side][count] = cpvadd(mark->pose.at, cpvmult(cpvperp(course), reach));
        }
        double left = 1.0 - age / FOAM_LIFE;
        double ends = fmin(fmin(count, trail_length(trail) - 2 - count) / 8.0, 1.0);
        middle[count] = mark->pose.at;
        widths[count] = 0.05 + 0.05 * age;
        foam[count] = fade(WHITE, 0.5 * left * left * ends * fmin(mark->speed / 2.0, 1.0));
    }
    for (int side = 0; side < 2; side++) {
        const cpVect *edge = sides[side];
        for (int i = 1; i < count; i++)
            draw_quad(p, (cpVect[]){middle[i - 1], middle[i], edge[i], edge[i - 1]},
                      (color[]){fade(foam[i - 1], 0.1), fade(foam[i], 0.1), fade(foam[i], 0.4),
                                fade(foam[i - 1], 0.4)});
        draw_ribbon(p, edge, count, widths, foam);
    }
}
