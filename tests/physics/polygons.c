/* Generated from spec/physics/40-polygons.nw; edit that file, not this one. */
#include "support/physics_obstacles.h"

static const Vec3 square[] = {{0, 0, 0}, {2, 0, 0}, {2, 2, 0}, {0, 2, 0}};
static const Polygon tile = {.plane = {{0, 0, 1}, 0}, .corners = square, .count = 4};
static const Vec3 up = {0, 0, 1};

START_TEST(the_plane_of_a_bent_polygon_splits_the_difference)
{
    const Vec3 bent[] = {{0, 0, 3}, {2, 0, 3.2f}, {2, 2, 3}, {0, 2, 3.2f}};
    const Plane plane = polygon_plane(bent, 4);
    assert_vec(plane.n, up);
    ck_assert_float_eq_tol(plane.d, -3.1f, 1e-6f);
}
END_TEST

START_TEST(a_polygon_with_no_area_is_never_touched)
{
    const Vec3 line[] = {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}};
    const Polygon sliver = {.plane = polygon_plane(line, 3), .corners = line, .count = 3};
    ck_assert(!polygon_touches(&sliver, &(Sphere){{1, 0, 0}, 1}));
}
END_TEST

START_TEST(a_sphere_at_rest_does_not_touch_its_floor)
{
    ck_assert(!polygon_touches(&tile, &(Sphere){{1, 1, 0.4999f}, 0.5f}));
    ck_assert(polygon_touches(&tile, &(Sphere){{1, 1, 0.4997f}, 0.5f}));
    ck_assert(polygon_touches(&tile, &(Sphere){{1, 1, -0.4997f}, 0.5f}));
}
END_TEST

START_TEST(edges_and_corners_are_touched_by_the_circle_in_the_plane)
{
    /* At a height of 0.3 the circle's radius is 0.4. */
    ck_assert(polygon_touches(&tile, &(Sphere){{2.39f, 1, 0.3f}, 0.5f}));
    ck_assert(!polygon_touches(&tile, &(Sphere){{2.41f, 1, 0.3f}, 0.5f}));
    ck_assert(polygon_touches(&tile, &(Sphere){{2.28f, 2.28f, 0.3f}, 0.5f}));
    ck_assert(!polygon_touches(&tile, &(Sphere){{2.29f, 2.29f, 0.3f}, 0.5f}));
}
END_TEST

START_TEST(support_reaches_half_a_radius_past_the_outline)
{
    ck_assert(polygon_supports_within_half(&tile, &(Sphere){{2.23f, 1, 5}, 0.48f}, up));
    ck_assert(!polygon_supports_within_half(&tile, &(Sphere){{2.25f, 1, 5}, 0.48f}, up));
    ck_assert(polygon_supports(&tile, &(Sphere){{2.16f, 2.16f, 5}, 0.24f}, up));
    ck_assert(!polygon_supports(&tile, &(Sphere){{2.18f, 2.18f, 5}, 0.24f}, up));
    ck_assert(!polygon_supports(&tile, &(Sphere){{1, 1, 0}, 0.24f}, V(1, 0, 0)));
}
END_TEST

START_TEST(past_a_corner_the_crossed_edge_is_the_earlier_one)
{
    Vec3 normal;
    ck_assert(polygon_crossed_edge(&tile, &(Sphere){{2.01f, 3, 1}, 0.5f}, up, &normal));
    assert_vec(normal, V(-1, 0, 0));
    ck_assert(!polygon_crossed_edge(&tile, &(Sphere){{1, 1, 1}, 0.5f}, up, &normal));
    ck_assert(!polygon_crossed_edge(&tile, &(Sphere){{3, 1, 1}, 0.5f}, V(1, 0, 0), &normal));
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("polygons", the_plane_of_a_bent_polygon_splits_the_difference, 1);
    add_test("polygons", a_polygon_with_no_area_is_never_touched, 1);
    add_test("polygons", a_sphere_at_rest_does_not_touch_its_floor, 1);
    add_test("polygons", edges_and_corners_are_touched_by_the_circle_in_the_plane, 1);
    add_test("polygons", support_reaches_half_a_radius_past_the_outline, 1);
    add_test("polygons", past_a_corner_the_crossed_edge_is_the_earlier_one, 1);
}
