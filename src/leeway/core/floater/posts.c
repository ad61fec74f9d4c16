// Placing a survey: the body's box, and the posts of the surface that stand in it.

#include "private/wet.h"

#define MAX_STRIPS 100000
#define MAX_POST 1e15 // beyond it, posts cannot be counted

static bool place_posts(survey *s)
{
    double spacing = s->line->spacing;
    double x = s->at.x - s->line->origin;
    s->first_post = floor((x + greater(s->low.x, s->left)) / spacing);
    double last = floor((x + lesser(s->high.x, s->right)) / spacing);
    if (s->line->strips > 0) { // rounding must not reach past an end
        s->first_post = clamp(s->first_post, 0.0, s->line->strips - 1);
        last = clamp(last, 0.0, s->line->strips - 1);
    }
    double strips = last - s->first_post + 1.0;
    if (!(spacing > 0.0 && strips <= MAX_STRIPS && fabs(s->first_post) < MAX_POST)) return false;
    s->strips = (int)strips;
    s->first_x = s->first_post * spacing - x;
    s->per_spacing = 1.0 / spacing;
    int at_hand = s->strips < POSTS_AT_HAND ? s->strips + 1 : POSTS_AT_HAND;
    s->line->heights(s->line, s->first_post, at_hand, s->time, s->heights);
    double trough = INFINITY;
    double crest = -INFINITY;
    double sum = 0.0;
    for (int post = 0; post <= s->strips; post++) {
        double height = post < at_hand ? s->heights[post] -= s->at.y : post_height(s, post);
        trough = lesser(trough, height);
        crest = greater(crest, height);
        sum += height;
    }
    if (!isfinite(sum)) return false;
    s->trough = trough, s->crest = crest;
    double exposed = clamp(1.0 - (s->trough - s->high.y) / (s->high.x - s->low.x), 0.0, 1.0);
    s->exposure = exposed * exposed;
    return true;
}

void lw_box_survey_(survey *s)
{
    vec low = {INFINITY, INFINITY};
    vec high = {-INFINITY, -INFINITY};
    double lowest_x = 0.0;
    piece spare;
    for (const piece *c = &s->outline->first; c; c = next_piece(s->outline, c, &spare)) {
        for (int i = 0; i < c->count; i++) {
            vec p = vec_rotate(corner_of(s->outline, c, i), s->heading);
            if (p.y - c->radius < low.y) lowest_x = p.x;
            low = xy(lesser(low.x, p.x - c->radius), lesser(low.y, p.y - c->radius));
            high = xy(greater(high.x, p.x + c->radius), greater(high.y, p.y + c->radius));
        }
    }
    s->low = low, s->high = high, s->lowest = xy(lowest_x, low.y);
}

bool lw_place_survey_(survey *s)
{
    s->left = s->line->left - s->at.x;
    s->right = s->line->right - s->at.x;
    s->bottom = s->line->bottom - s->at.y;
    s->strips = 0;
    s->exposure = 0.0;
    if (!is_within_water(s)) {
        s->trough = s->crest = s->low.y;
        return true;
    }
    if (s->line->heights) return place_posts(s);
    s->trough = s->crest = s->line->level - s->at.y;
    return isfinite(s->crest);
}
