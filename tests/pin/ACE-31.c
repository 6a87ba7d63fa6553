/* Generated from register/ACE-31.nw; edit that file, not this one. */
#include "support/physics_obstacles.h"

START_TEST(a_corner_supports_a_foot_just_beyond_it)
{
    const Polygon *platform = sheet(floor_at(0))->root->polygons[0];
    ck_assert(polygon_supports(platform, &(Sphere){{2.1f, 2.1f, 0.5f}, 0.24f}, V(0, 0, 1)));
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-31", a_corner_supports_a_foot_just_beyond_it, 1);
}
