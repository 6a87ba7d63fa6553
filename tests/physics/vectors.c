/* Generated from spec/physics/10-vectors.nw; edit that file, not this one. */
#include "vectors.h"

#include <check.h>

START_TEST(a_vector_shorter_than_epsilon_has_no_direction)
{
    Vec3 small = {0.00019f, 0, 0}, enough = {0, 0.00021f, 0};
    ck_assert(!try_normalize(&small));
    ck_assert(small.x == 0.00019f);
    ck_assert(try_normalize(&enough));
    ck_assert(enough.y == 1);
}
END_TEST

START_TEST(equality_is_a_cube_and_not_a_ball)
{
    const Vec3 zero = {0, 0, 0};
    ck_assert(vec_near(zero, (Vec3){EPSILON, EPSILON, -EPSILON}));
    ck_assert(!vec_near(zero, (Vec3){0, 0, 0.00021f}));
    ck_assert(!vec_is_tiny((Vec3){EPSILON, 0, 0}));
}
END_TEST

START_TEST(snapping_keeps_the_ground_covered)
{
    const Vec3 down = snap_to_plane((Plane){{0.6f, 0, 0.8f}, -7}, (Vec3){1, 2, 5});
    ck_assert(down.x == 1 && down.y == 2);
    ck_assert_float_eq_tol(down.z, -0.75f, 1e-6f);
    ck_assert(snap_to_plane((Plane){{1, 0, 0}, 0}, (Vec3){1, 2, 5}).z == 5);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("vectors", a_vector_shorter_than_epsilon_has_no_direction, 1);
    add_test("vectors", equality_is_a_cube_and_not_a_ball, 1);
    add_test("vectors", snapping_keeps_the_ground_covered, 1);
}
