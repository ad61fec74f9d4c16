// The painter, by the ink that its triangles lay down.

#include "check.h"

#include "draw/shapes.h"

// The area of the picture in pixels, weighted by opacity.
static double ink(const painter *p)
{
    double sum = 0.0;
    for (const vertex *v = p->vertices; v < p->vertices + p->count; v += 3) {
        cpVect a = cpv(v[1].x - v[0].x, v[1].y - v[0].y);
        cpVect b = cpv(v[2].x - v[0].x, v[2].y - v[0].y);
        sum += fabs(cpvcross(a, b)) / 2.0 * (v[0].rgba[3] + v[1].rgba[3] + v[2].rgba[3]) / 765.0;
    }
    return sum;
}

static const cpBB area = {-10.0, -10.0, 10.0, 10.0}; // 20 pixels to a metre

static void smooth_edges_keep_the_area(void)
{
    painter p = {.width = 800, .height = 400, .pixel_ratio = 2.0};
    for (int winding = -1; winding <= 1; winding += 2) {
        painter_begin(&p, area);
        draw_fill(&p, (cpVect[]){{0, 0}, {4, 0}, {4, 2 * winding}, {0, 2 * winding}}, 4, WHITE);
        CHECK_RATIO(ink(&p), 80.0 * 40.0, 0.001);
    }
    painter_begin(&p, area);
    stamp box = stamp_of(&p, (cpVect[]){{0, 0}, {4, 0}, {4, 2}, {0, 2}}, 4);
    draw_stamp(&p, &box, cpv(1.0, 1.0), cpvforangle(0.5), WHITE);
    CHECK_RATIO(ink(&p), 80.0 * 40.0, 0.001);
    cpVect corner = cpvadd(cpv(1.0, 1.0), cpvrotate(cpvforangle(0.5), cpv(0.0, 2.0)));
    CHECK(cpvnear(cpv(p.vertices[0].x, p.vertices[0].y), cpTransformPoint(p.camera, corner), 1.0));

    painter_begin(&p, area);
    draw_disc(&p, cpvzero, 5.0, WHITE);
    CHECK_RATIO(ink(&p), CP_PI * 100.0 * 100.0, 0.005);

    const double widths[] = {0.25, 1.0, 3.0}; // CSS pixels
    for (int i = 0; i < COUNT(widths); i++) {
        painter_begin(&p, area);
        draw_line(&p, cpv(0.0, 0.0), cpv(3.0, 4.0), px(&p, widths[i]), WHITE);
        CHECK_RATIO(ink(&p), 100.0 * 2.0 * widths[i], 0.01);
    }
    painter_free(&p);
}

static void the_camera_fits_and_flips(void)
{
    painter p = {.width = 800, .height = 400, .pixel_ratio = 1.0};
    painter_begin(&p, area);
    CHECK(cpvnear(cpTransformPoint(p.camera, cpv(10.0, 10.0)), cpv(600.0, 0.0), 1e-9));
    CHECK(cpvnear(painter_to_world(&p, cpv(0.75, 0.0)), cpv(10.0, 10.0), 1e-9));
    CHECK(cpvnear(painter_to_world(&p, cpv(0.0, 1.0)), cpv(-20.0, -10.0), 1e-9));
}

int main(void)
{
    RUN(smooth_edges_keep_the_area);
    RUN(the_camera_fits_and_flips);
    return check_end();
}
