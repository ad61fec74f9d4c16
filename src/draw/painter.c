#include "draw/painter.h"

const scenery *painter_begin(painter *p, cpBB area)
{
    return painter_begin_in(p, area, 1.0);
}

const scenery *painter_begin_in(painter *p, cpBB area, double unit)
{
    cpVect half = cpv(p->width / 2.0, p->height / 2.0);
    cpVect centre = p->framing.following ? cpvmult(p->framing.focus, 1.0 / unit) : cpBBCenter(area);
    double s = fmin(p->width / (area.r - area.l), p->height / (area.t - area.b));
    s *= fmax(p->framing.zoom, 1.0);
    p->scale = s;
    p->camera = cpTransformNew(s, 0.0, 0.0, -s, half.x - s * centre.x, half.y + s * centre.y);
    p->view = cpBBNewForExtents(centre, half.x / s, half.y / s);
    p->count = 0;
    p->faded = 0.0;
    draw_in_world(p);
    return scenery_for(p->dark);
}

bool draw_subject(painter *p, uint32_t subjects)
{
    // A body fades less than an arrow, since the arrow that is lit means little without it.
    bool outshone = p->framing.lit && subjects && !(subjects & p->framing.lit);
    p->faded = !outshone ? 0.0 : subjects < ENTRY(0) ? 0.6 : 0.82;
    if (subjects & p->framing.hidden) p->faded = 1.0;
    return p->faded < 1.0;
}

bool draw_optional(painter *p, uint32_t subjects)
{
    if (p->framing.picked) return draw_subject(p, subjects);
    p->faded = 1.0;
    return false;
}

double vector_scale(const painter *p)
{
    return 1.0 / sqrt(fmax(p->framing.zoom, 1.0));
}

double force_scale(const painter *p)
{
    return vector_scale(p) * (p->framing.picked && p->framing.following ? 2.2 : 1.0);
}

double vector_room(const painter *p, double longest)
{
    if (!p->framing.following) return longest;
    return fmin(longest, 0.47 * fmin(p->width, p->height) / p->scale);
}

void painter_measure_in(painter *p, double unit)
{
    p->scale *= unit;
    p->camera = cpTransformMult(p->camera, cpTransformScale(unit, unit));
    p->view = cpBBNew(p->view.l / unit, p->view.b / unit, p->view.r / unit, p->view.t / unit);
    draw_in_world(p);
}

void painter_fade_since(painter *p, int first, double opacity)
{
    for (int i = first; i < p->count; i++)
        p->vertices[i].rgba[3] = (uint8_t)(p->vertices[i].rgba[3] * opacity);
}

void painter_free(painter *p)
{
    free(p->vertices);
    p->vertices = NULL;
    p->count = p->capacity = 0;
}

cpVect painter_to_world(const painter *p, cpVect fraction)
{
    return cpv(cpflerp(p->view.l, p->view.r, fraction.x),
               cpflerp(p->view.t, p->view.b, fraction.y));
}

double px(const painter *p, double css_pixels)
{
    return css_pixels * p->pixel_ratio / p->scale;
}

void draw_in(painter *p, cpVect origin, double angle)
{
    p->frame = cpTransformMult(p->camera, cpTransformRigid(origin, angle));
}

void draw_in_world(painter *p)
{
    p->frame = p->camera;
}

// ---- Triangles, in pixels ----

static vertex vertex_at(cpVect at, color c)
{
    return (vertex){(float)at.x,
                    (float)at.y,
                    {(uint8_t)(c >> 24), (uint8_t)(c >> 16), (uint8_t)(c >> 8), (uint8_t)c}};
}

// Enough for any picture but a large fleet's, so that memory does not grow in the middle of play.
#define FIRST_CAPACITY (1 << 17)

// Makes room for some more vertices. If memory runs out, the picture goes without them.
static vertex *add_vertices(painter *p, int count)
{
    if (p->faded == 1.0) return NULL;
    if (p->count + count > p->capacity) {
        int capacity = p->capacity > 0 ? p->capacity + p->capacity / 2 : FIRST_CAPACITY;
        vertex *grown = realloc(p->vertices, (size_t)capacity * sizeof(vertex));
        if (!grown) return NULL;
        p->vertices = grown;
        p->capacity = capacity;
    }
    p->count += count;
    return p->vertices + p->count - count;
}

static void add_triangle(painter *p, vertex a, vertex b, vertex c)
{
    vertex *out = add_vertices(p, 3);
    if (!out) return;
    out[0] = a, out[1] = b, out[2] = c;
    if (p->faded > 0.0) painter_fade_since(p, p->count - 3, 1.0 - p->faded);
}

static void add_quad(painter *p, vertex a, vertex b, vertex c, vertex d)
{
    add_triangle(p, a, b, c);
    add_triangle(p, a, c, d);
}

void draw_quad(painter *p, const cpVect corners[4], const color colors[4])
{
    vertex v[4];
    for (int i = 0; i < 4; i++)
        v[i] = vertex_at(cpTransformPoint(p->frame, corners[i]), colors[i]);
    add_quad(p, v[0], v[1], v[2], v[3]);
}

void draw_backdrop(painter *p, cpBB area, color top, color bottom)
{
    cpVect corners[] = {{area.l, area.t}, {area.r, area.t}, {area.r, area.b}, {area.l, area.b}};
    draw_quad(p, corners, (color[]){top, top, bottom, bottom});
}

void draw_band(painter *p, const cpVect *a, const cpVect *b, int count, color on_a, color on_b)
{
    for (int i = 0, j = count - 1; i < count; j = i++)
        draw_quad(p, (cpVect[]){a[j], a[i], b[i], b[j]}, (color[]){on_a, on_a, on_b, on_b});
}

// ---- Paths with smooth edges ----

// A path in pixels. A step along a point's mitre moves both of its edges one pixel sideways.
typedef struct path {
    cpVect at[MAX_PATH_POINTS];
    cpVect mitre[MAX_PATH_POINTS];
    int count;
} path;

static cpVect mitre(cpVect into, cpVect away)
{
    double bend = fmax(1.0 + cpvdot(into, away), 0.4); // caps the spike at a sharp corner
    return cpvmult(cpvperp(cpvadd(into, away)), 1.0 / bend);
}

static void trace(path *out, const painter *p, const cpVect *points, int count, bool closed)
{
    out->count = count = count < MAX_PATH_POINTS ? count : MAX_PATH_POINTS;
    for (int i = 0; i < count; i++)
        out->at[i] = cpTransformPoint(p->frame, points[i]);

    cpVect into = cpvnormalize(closed ? cpvsub(out->at[0], out->at[count - 1])
                                      : cpvsub(out->at[1], out->at[0]));
    for (int i = 0; i < count; i++) {
        bool has_next = closed || i + 1 < count;
        cpVect away = has_next ? cpvnormalize(cpvsub(out->at[(i + 1) % count], out->at[i])) : into;
        out->mitre[i] = mitre(into, away);
        into = away;
    }
}

static vertex beside(const path *line, int i, double distance, color c)
{
    return vertex_at(cpvadd(line->at[i], cpvmult(line->mitre[i], distance)), c);
}

void draw_blurred(painter *p, const cpVect *points, int count, color c, double blur)
{
    if (count < 3) return;
    path line;
    trace(&line, p, points, count, true);

    cpVect sum = cpvzero;
    double area = 0.0;
    for (int i = 0, j = line.count - 1; i < line.count; j = i++) {
        sum = cpvadd(sum, line.at[i]);
        area += cpvcross(line.at[j], line.at[i]);
    }
    vertex middle = vertex_at(cpvmult(sum, 1.0 / line.count), c);
    double inward = copysign(fmax(blur * p->scale, 1.0) / 2.0, area);
    color clear = c & 0xffffff00U;

    vertex inner = beside(&line, line.count - 1, inward, c);
    vertex outer = beside(&line, line.count - 1, -inward, clear);
    for (int i = 0; i < line.count; i++) {
        vertex next_inner = beside(&line, i, inward, c);
        vertex next_outer = beside(&line, i, -inward, clear);
        add_triangle(p, middle, inner, next_inner);
        add_quad(p, inner, outer, next_outer, next_inner);
        inner = next_inner;
        outer = next_outer;
    }
}

void draw_fill(painter *p, const cpVect *points, int count, color c)
{
    draw_blurred(p, points, count, c, 0.0);
}

// With a stride of 0, the first width and colour serve every point.
static void stroke(painter *p, const cpVect *points, int count, bool closed, const double *widths,
                   const color *colors, size_t stride)
{
    if (count < 2) return;
    path line;
    trace(&line, p, points, count, closed);

    vertex last[4];
    for (int n = 0; n < line.count + closed; n++) {
        int i = n % line.count;
        // A line under a pixel wide is drawn a pixel wide, and fainter.
        double width = widths[(size_t)i * stride] * p->scale;
        color c = colors[(size_t)i * stride];
        if (width < 1.0) c = fade(c, width);
        double core = fmax(width - 1.0, 0.0) / 2.0;
        color clear = c & 0xffffff00U;
        vertex row[] = {beside(&line, i, -core - 1.0, clear), beside(&line, i, -core, c),
                        beside(&line, i, core, c), beside(&line, i, core + 1.0, clear)};
        for (int k = 0; n > 0 && k < 3; k++)
            add_quad(p, last[k], last[k + 1], row[k + 1], row[k]);
        for (int k = 0; k < 4; k++)
            last[k] = row[k];
    }
}

void draw_outline(painter *p, const cpVect *points, int count, double width, color c)
{
    stroke(p, points, count, true, &width, &c, 0);
}

void draw_path(painter *p, const cpVect *points, int count, double width, color c)
{
    stroke(p, points, count, false, &width, &c, 0);
}

void draw_ribbon(painter *p, const cpVect *points, int count, const double *widths,
                 const color *colors)
{
    stroke(p, points, count, false, widths, colors, 1);
}

// ---- Stamps ----

stamp stamp_of(const painter *p, const cpVect *points, int count)
{
    stamp shape = {.count = count};
    for (int i = 0; i < count; i++) {
        cpVect into = cpvnormalize(cpvsub(points[i], points[(i + count - 1) % count]));
        cpVect away = cpvnormalize(cpvsub(points[(i + 1) % count], points[i]));
        cpVect half_pixel = cpvmult(mitre(into, away), 0.5);
        shape.inner[i] = cpvadd(cpvmult(points[i], p->scale), half_pixel);
        shape.outer[i] = cpvsub(cpvmult(points[i], p->scale), half_pixel);
    }
    return shape;
}

void draw_stamp(painter *p, const stamp *shape, cpVect at, cpVect heading, color c)
{
    int n = shape->count;
    vertex *out = add_vertices(p, 3 * (n - 2) + 6 * n);
    if (!out) return;
    if (p->faded > 0.0) c = fade(c, 1.0 - p->faded);
    cpVect centre = cpTransformPoint(p->camera, at);
    cpTransform frame =
        cpTransformNew(heading.x, -heading.y, -heading.y, -heading.x, centre.x, centre.y);
    vertex first = vertex_at(cpTransformPoint(frame, shape->inner[n - 1]), c);
    vertex inner = first;
    vertex outer = vertex_at(cpTransformPoint(frame, shape->outer[n - 1]), c & 0xffffff00U);
    for (int i = 0; i < n; i++) {
        vertex next_inner = vertex_at(cpTransformPoint(frame, shape->inner[i]), c);
        vertex next_outer = vertex_at(cpTransformPoint(frame, shape->outer[i]), c & 0xffffff00U);
        *out++ = inner, *out++ = outer, *out++ = next_outer;
        *out++ = inner, *out++ = next_outer, *out++ = next_inner;
        if (i > 0 && i < n - 1) *out++ = first, *out++ = inner, *out++ = next_inner;
        inner = next_inner;
        outer = next_outer;
    }
}
