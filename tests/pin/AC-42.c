/* Generated from register/AC-42.nw; edit that file, not this one. */
#include "physics_town.h"

START_TEST(a_put_ball_is_in_the_cells_that_its_scaled_sphere_reaches)
{
    World *world = town_field();
    const Sphere sphere = {{0, 0, 0.5f}, 0.5f};
    const acp_body_def def = {.spheres = &sphere, .sphere_count = 1, .scale = 2};
    ck_assert_str_eq(town_cells(world, town_put(world, &def, town_at(TOWN | 1, 23.1f, 12))), "1 9");
    acp_world_destroy(world);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("AC-42", a_put_ball_is_in_the_cells_that_its_scaled_sphere_reaches, 1);
}
