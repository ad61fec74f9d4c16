// Placing a survey: the body's box, and the posts of the surface that stand in it.

#include "private/wet.h"

#define MAX_STRIPS 100000
#define MAX_POST 1e15 // beyond it, posts cannot be counted

static bool place_posts(survey *s)
{
    double spacing = s->line->spacing;
    double x = s->at.x - s->line->origin;
    s->first_post = floor((x + greater(s->low.x, s->left)) / spacing);
    double strips = floor((x + lesser(s->high.x, s->right)) / spacing) - s->first_post + 1.0;
    if (!(spacing > 0.0 && strips <= MAX_STRIPS && fabs(s->first_post) < MAX_POST)) return false;
    s->strips = (int)strips;
    s->first_x = s->first_post * spacing - x;
    s->trough = INFINITY, s->crest = -INFINITY;
    for (int post = 0; post <= s->strips; post++) {
        double height = ask_height(s, post);
        if (!isfinite(height)) return false;
        if (post < POSTS_AT_HAND) s->heights[post] = height;
        s->trough = lesser(s->trough, height);
        s->crest = greater(s->crest, height);
    }
    double exposed = clamp(1.0 - (s->trough - s->high.y) / (s->high.x - s->low.x), 0.0, 1.0);
    s->exposure = exposed * exposed;
    return true;
}

bool lw_place_survey_(survey *s)
{
    vec low = {INFINITY, INFINITY};
    vec high = {-INFINITY, -INFINITY};
    double lowest_x = 0.0;
    core spare;
    for (const core *c = &s->outline->first; c; c = next_core(s->outline, c, &spare)) {
        for (int i = 0; i < c->count; i++) {
            vec p = vec_rotate(corner_of(s->outline, c, i), s->heading);
            if (p.y - c->radius < low.y) lowest_x = p.x;
            low = (vec){lesser(low.x, p.x - c->radius), lesser(low.y, p.y - c->radius)};
            high = (vec){greater(high.x, p.x + c->radius), greater(high.y, p.y + c->radius)};
        }
    }
    s->low = low, s->high = high, s->lowest = (vec){lowest_x, low.y};
    s->left = s->line->left - s->at.x;
    s->right = s->line->right - s->at.x;
    s->bottom = s->line->bottom - s->at.y;
    s->at_bottom = false;
    s->strips = 0;
    s->exposure = 0.0;
    if (low.x >= s->right || high.x <= s->left || high.y <= s->bottom) {
        s->trough = s->crest = low.y; // it is beside the water, or under it
        return true;
    }
    if (s->line->height) return place_posts(s);
    s->trough = s->crest = s->line->level - s->at.y;
    return isfinite(s->crest);
}
