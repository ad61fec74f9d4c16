// The signs that a sailor steers by: buoys, the wind's dial, and signposts to what is out of sight.
// The page puts words on the last two, so web/scenes/sail/sail.css knows their sizes.

#include "scenes/sail/sail.h"

#include "draw/shapes.h"
#include "scenes/common/boat.h"

#define PLATE 0x0c2535ffU
#define PLATE_RADIUS 17.0 // CSS pixels, of a signpost
#define FINGER 56.0       // CSS pixels by which a tap may miss

void draw_buoy(painter *p, cpVect at, double radius, color paint)
{
    draw_glow(p, cpvadd(at, cpv(0.3 * radius, -0.4 * radius)), radius, fade(INK, 0.4), radius);
    draw_disc(p, at, radius, paint);
    draw_ring(p, at, 0.55 * radius, 0.22 * radius, WHITE);
}

// It shows directions only, so that a gale aboard cannot shrink the true wind's arrow.
void draw_wind_dial(painter *p, const lw_boat *boat)
{
    draw_in(p, cpv(p->view.r - px(p, 36.0), p->view.t - px(p, 42.0)), 0.0);
    draw_box(p, cpBBNewForExtents(cpvzero, px(p, 28.0), px(p, 34.0)), px(p, 12.0), PLATE);
    for (int felt = p->vectors; felt >= 0; felt--) {
        draw_subject(p, felt ? ENTRY(SAIL_SHOW_APPARENT_WIND) : 0);
        cpVect arrow = cpvmult(cpvnormalize(felt ? boat->apparent_wind : boat->wind), px(p, 40.0));
        draw_arrow(p, cpvsub(cpv(0.0, px(p, -8.0)), cpvmult(arrow, 0.5)), arrow,
                   felt ? CYAN : WHITE);
    }
}

typedef struct signpost {
    cpVect at, way;
} signpost;

// It stands on the way to a place, clear of the dial and of the page's words.
static signpost place_signpost(const painter *p, cpVect from, cpVect to)
{
    cpBB view = p->view;
    double margin = fmin(px(p, 72.0), 0.3 * (view.t - view.b));
    cpBB in = {view.l + px(p, 38.0), view.b + margin, view.r - px(p, 38.0), view.t - margin};
    cpVect way = cpvnormalize(cpvsub(to, from));
    double across = fabs(((way.x > 0.0 ? in.r : in.l) - from.x) / way.x);
    double along = fabs(((way.y > 0.0 ? in.t : in.b) - from.y) / way.y);
    cpVect at = cpBBClampVect(in, cpvadd(from, cpvmult(way, fmin(across, along))));
    if (at.y > view.t - px(p, 108.0)) at.x = fmin(at.x, view.r - px(p, 98.0));
    return (signpost){at, way};
}

// A plate with an arrowhead. It leaves the painter in its frame.
static void draw_signpost(painter *p, signpost post, color paint)
{
    draw_in(p, post.at, cpvtoangle(post.way));
    double r = px(p, PLATE_RADIUS);
    draw_fill(p, (cpVect[]){{2.1 * r, 0.0}, {0.5 * r, r}, {0.5 * r, -r}}, 3, paint);
    draw_disc(p, cpvzero, r, PLATE);
}

target draw_signposts(painter *p, const sailing *self, const pose poses[SAIL_BODIES])
{
    cpBB view = p->view;
    cpVect boat = poses[SAIL_GREEN].at;
    target next = {0};
    if (self->regatta.rounded < REGATTA_MARKS)
        next = (target){regatta_mark(self, self->regatta.rounded), px(p, FINGER)};
    double room = INFINITY; // between the two signposts, in plates' radii
    int other = self->regatta.entered ? SAIL_RIVAL : SAIL_GRAY;
    signpost to_other = place_signpost(p, boat, poses[other].at);
    // Outside a race, the way to the mark is no part of a figure that shows chosen things.
    bool wanted = self->regatta.entered || !p->framing.picked;
    if (wanted && self->regatta.rounded < REGATTA_MARKS && !cpBBContainsVect(view, next.at)) {
        signpost to_mark = place_signpost(p, boat, next.at);
        draw_signpost(p, to_mark, ORANGE);
        draw_buoy(p, cpvzero, px(p, 6.5), ORANGE);
        room = cpvdist(to_mark.at, to_other.at) / px(p, PLATE_RADIUS);
        next.at = to_mark.at;
        next.fraction =
            cpv((next.at.x - view.l) / (view.r - view.l), (view.t - next.at.y) / (view.t - view.b));
    }
    // The other boat's fades out before it would cover the mark's.
    if (draw_subject(p, BODY(other)) && !cpBBContainsVect(view, poses[other].at)) {
        int first = p->count;
        draw_signpost(p, to_other, sail_paint(other));
        cpVect hull[13];
        boat_outline(hull, 6, px(p, 22.0), px(p, 9.0));
        draw_fill(p, hull, 13, sail_paint(other));
        painter_fade_since(p, first, cpfclamp01(2.0 * (room - 2.2)));
    }
    return next;
}
