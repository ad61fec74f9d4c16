// Courses: their shape, what they refuse, and finding a place on one.

#include "check.h"

#include "leeway/leeway.h"

#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static lw_result lay(lw_course *course, const lw_vec3 *points, int count, double width)
{
    lw_course_def def = lw_default_course_def();
    def.points = points;
    def.count = (size_t)count;
    def.width = width;
    return lw_course_init(course, &def);
}

static void points_on_an_arc_give_that_arc(void)
{
    lw_vec3 points[13];
    for (int i = 0; i < 13; i++)
        points[i] = (lw_vec3){20.0 * cos(i * 0.3), 20.0 * sin(i * 0.3), -0.6 * i};
    lw_course course;
    CHECK(lay(&course, points, 13, 10.0) == LW_OK);
    CHECK_RATIO(course.length, 20.0 * 3.6, 0.002);
    for (int i = 4; i < 33; i++) {
        lw_place place = lw_course_locate(&course, cpvmult(cpvforangle(0.1 * i), 17.0), NULL);
        CHECK_NEAR(place.lateral, 3.0, 0.02);
        CHECK_NEAR(place.centre.at.z, -0.2 * i, 0.01);
        CHECK_NEAR(cpvcross(cpvforangle(0.1 * i), place.centre.direction), 1.0, 1e-4);
        CHECK_NEAR(acos(place.normal.z), atan(0.1), 0.002);
    }
    lw_course_free(&course);
}

static void repeats_are_harmless_and_heights_make_falls(void)
{
    const lw_vec3 plain[] = {{0, 0, 5}, {30, 5, 5}, {60, 0, 5}};
    const lw_vec3 marked[] = {{0, 0, 5},  {0, 0, 5},  {30, 5, 5}, {30, 5, 5},
                              {30, 5, 1}, {60, 0, 1}, {60, 0, 1}};
    lw_course a;
    lw_course b;
    CHECK(lay(&a, plain, COUNT(plain), 10.0) == LW_OK);
    CHECK(lay(&b, marked, COUNT(marked), 10.0) == LW_OK);
    CHECK_NEAR(b.length, a.length, 1e-9);
    for (int i = -20; i < 140; i++) {
        lw_station s = lw_course_at(&b, 0.5 * i);
        CHECK_NEAR(s.at.y, lw_course_at(&a, 0.5 * i).at.y, 1e-9);
        CHECK_NEAR(s.at.z, s.at.x < 30.0 ? 5.0 : 1.0, 1e-12);
        CHECK(s.slope == 0.0);
    }
    lw_course_free(&a);
    lw_course_free(&b);
}

static void a_bad_course_names_its_point(void)
{
    lw_vec3 points[] = {{0, 0, 0}, {0, 0, 0}, {30, 0, 0}, {60, 0, 0}, {62, 14, 0}, {62, 40, 0}};
    lw_course course;
    CHECK(lay(&course, points, COUNT(points), 2.0) == LW_OK);
    lw_course_free(&course);
    CHECK(lay(&course, points, COUNT(points), 16.0) == LW_ERROR_BEND && course.bad_point == 3);
    CHECK(lay(&course, (lw_vec3[]){{0, 0, 0}, {50, 0, 0}, {10, 0, 0}}, 3, 1.0) == LW_ERROR_BEND);
    CHECK(course.bad_point == 1);
    CHECK(lay(&course, points, 2, 10.0) == LW_ERROR_LENGTH);
    CHECK(lay(&course, points, COUNT(points), 0.0) == LW_ERROR_VALUE);
    points[4].z = NAN;
    CHECK(lay(&course, points, COUNT(points), 2.0) == LW_ERROR_POINT && course.bad_point == 4);
    CHECK(course.stations == NULL);
}

// Without a clock: all but the nearby stations are made unreadable, so a search would crash.
static void a_place_is_found_from_the_stations_nearby(void)
{
    enum { POINTS = 10000 };
    lw_vec3 *points = calloc(POINTS, sizeof *points);
    for (int i = 0; i < POINTS; i++)
        points[i] = (lw_vec3){10.0 * i, 8.0 * sin(0.3 * i), 0.0};
    lw_course course;
    CHECK(lay(&course, points, POINTS, 10.0) == LW_OK);
    lw_place place = lw_course_locate(&course, cpv(points[7000].x, points[7000].y), NULL);

    size_t page = (size_t)sysconf(_SC_PAGESIZE);
    size_t bytes = (course.count * sizeof(lw_station) / page + 1) * page;
    size_t near = (place.station * sizeof(lw_station) / page - 1) * page;
    char *copy = aligned_alloc(page, bytes);
    memcpy(copy, course.stations, course.count * sizeof(lw_station));
    CHECK(mprotect(copy, bytes, PROT_NONE) == 0 && mprotect(copy + near, 3 * page, PROT_READ) == 0);
    lw_course guarded = course;
    guarded.stations = (lw_station *)copy;
    for (int i = 7001; i <= 7004; i++) {
        place = lw_course_locate(&guarded, cpv(points[i].x, points[i].y), &place);
        CHECK_NEAR(place.centre.at.x, points[i].x, 1e-6);
    }
    mprotect(copy, bytes, PROT_READ | PROT_WRITE);
    free(copy);
    lw_course_free(&course);
    free(points);
}

int main(void)
{
    RUN(points_on_an_arc_give_that_arc);
    RUN(repeats_are_harmless_and_heights_make_falls);
    RUN(a_bad_course_names_its_point);
    RUN(a_place_is_found_from_the_stations_nearby);
    return check_end();
}
