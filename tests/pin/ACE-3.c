/* Generated from register/ACE-3.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(a_falling_sled_stays_level)
{
    set_stage(0, 0);
    const acp_body sled = spawn(person(ACP_SLEDDING), 60, 60, 40);
    launch(sled, 0, 5, -5);
    walk(sled, 1, 0, 0);
    ck_assert_float_eq_tol(state_of(sled).position.rotation.w, 1, 1e-6f);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-3", a_falling_sled_stays_level, 1);
}
