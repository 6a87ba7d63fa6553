/* Generated from register/ACE-22.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(the_rings_are_counted_with_3_1416)
{
    set_stage(0, 0);
    ball(1, ACP_STATIC, spot(60, 60, 50), 9);
    acp_body_def giant = person(0);
    giant.spheres = &(acp_sphere){{0, 0, 0}, 2.094397f};
    giant.sphere_count = 1;
    place(create(giant), spot(60, 60, 50), ACP_PLACE_SLIDE);
    ck_assert_uint_eq(stage.world->transition.path.spots_tried, 1 + 8 + 14);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-22", the_rings_are_counted_with_3_1416, 1);
}
