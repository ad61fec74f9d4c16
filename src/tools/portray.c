// A build tool: runs a scene to the moment that its sheet names, and writes what the scene draws
// then to a file, as rows of RGBA bytes. It does a graphics card's work itself.
//
// Usage: portray INDEX WIDTH HEIGHT PIXEL_RATIO FILE

#include "draw/painter.h"
#include "scenes/scenes.h"

#include <stdio.h>

// Corners snap to a grid of so many to a pixel, so that two triangles agree on their common edge.
#define GRID 256

typedef struct spot {
    int64_t x, y;
} spot;

static spot snap(const vertex *v)
{
    const double far = 1e6; // pixels, which keeps the products in `side` within 64 bits
    return (spot){llround(cpfclamp(v->x, -far, far) * GRID),
                  llround(cpfclamp(v->y, -far, far) * GRID)};
}

// Twice the signed area of the triangle.
static int64_t side(spot a, spot b, spot c)
{
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

// A pixel's centre that lies on an edge belongs to just one of the two triangles that share it.
static bool is_inside(int64_t weight, spot from, spot to)
{
    return weight > 0 || (weight == 0 && (from.y == to.y ? to.x > from.x : to.y < from.y));
}

static void blend(uint8_t *pixel, const vertex *corners[3], const double shares[3])
{
    double paint[4] = {0};
    for (int c = 0; c < 4; c++)
        for (int i = 0; i < 3; i++)
            paint[c] += shares[i] * corners[i]->rgba[c];
    for (int c = 0; c < 3; c++)
        pixel[c] = (uint8_t)(cpflerp(pixel[c], paint[c], paint[3] / 255.0) + 0.5);
    pixel[3] = 255;
}

static void fill_triangle(uint8_t *pixels, const painter *p, const vertex *v)
{
    bool backwards = side(snap(v), snap(v + 1), snap(v + 2)) < 0;
    const vertex *corners[] = {v, v + (backwards ? 2 : 1), v + (backwards ? 1 : 2)};
    spot at[] = {snap(corners[0]), snap(corners[1]), snap(corners[2])};
    double area = (double)side(at[0], at[1], at[2]);
    if (area == 0.0) return;

    cpBB box = {p->width, p->height, 0.0, 0.0};
    for (int i = 0; i < 3; i++)
        box = cpBBExpand(box, cpv(v[i].x, v[i].y));
    for (int y = (int)fmax(box.b, 0.0); y < p->height && y <= box.t; y++) {
        for (int x = (int)fmax(box.l, 0.0); x < p->width && x <= box.r; x++) {
            spot centre = {(int64_t)x * GRID + GRID / 2, (int64_t)y * GRID + GRID / 2};
            double shares[3];
            bool inside = true;
            for (int i = 0; i < 3 && inside; i++) {
                int64_t weight = side(at[(i + 1) % 3], at[(i + 2) % 3], centre);
                inside = is_inside(weight, at[(i + 1) % 3], at[(i + 2) % 3]);
                shares[i] = (double)weight / area;
            }
            if (inside) blend(pixels + 4 * (size_t)(y * p->width + x), corners, shares);
        }
    }
}

static void run_to_still(stage *stage, int index)
{
    const sheet *sheet = sheet_table[index];
    settings defaults = {0};
    for (int i = 0; i < MAX_PARAMS; i++)
        defaults.params[i] = sheet->params[i].initial;
    stage_open(stage, scene_table[index], &defaults);
    stage_act(stage, 0);
    stage_run(stage, sheet->still, &(input){0});
}

int main(int count, char **words)
{
    if (count != 6) return EXIT_FAILURE;
    int index = (int)strtol(words[1], NULL, 10);
    painter picture = {.width = (int)strtol(words[2], NULL, 10),
                       .height = (int)strtol(words[3], NULL, 10),
                       .pixel_ratio = strtod(words[4], NULL)};
    if (index < 0 || index >= SCENE_COUNT || picture.width < 1 || picture.height < 1)
        return EXIT_FAILURE;
    picture.vectors = !sheet_table[index]->uncluttered;

    stage stage = {0};
    run_to_still(&stage, index);
    stage.scene->draw(&stage, &picture);
    int size = picture.width * picture.height;
    uint8_t *pixels = calloc((size_t)size, 4);
    if (!pixels) return 1;
    for (int i = 0; i < picture.count; i += 3)
        fill_triangle(pixels, &picture, picture.vertices + i);
    FILE *file = fopen(words[5], "wb");
    bool written = file && fwrite(pixels, 4, (size_t)size, file) == (size_t)size;
    if (file && fclose(file) != 0) written = false;

    free(pixels);
    painter_free(&picture);
    stage_close(&stage);
    return written ? EXIT_SUCCESS : EXIT_FAILURE;
}
