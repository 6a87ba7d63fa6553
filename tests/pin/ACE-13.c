/* Generated from register/ACE-13.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(testing_the_footing_halves_the_stored_radius)
{
    set_stage(0, 0);
    crate(ACP_STATIC, spot(50, 50, 20), (acp_vec3){10, 10, 5});
    Transition *t = transition_of(spawn(person(0), 59.95f, 55, 25.1f));
    path_nudge(&t->path, (Vec3){0.4f, 0, 0.1f});
    path_save(&t->path);
    t->path.allowance = WALKABLE_Z;
    step_down(t, 0.75f, WALKABLE_Z);
    ck_assert_float_eq_tol(t->path.support.sphere.radius, 0.24f, 1e-6f);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-13", testing_the_footing_halves_the_stored_radius, 1);
}
