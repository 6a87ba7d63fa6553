/* Generated from register/ACE-2.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(a_grounded_sled_keeps_its_gravity)
{
    set_stage(0, 0);
    const acp_body sled = spawn(person(ACP_SLEDDING), 60, 60, 20);
    walk(sled, 1, 0, 0);
    ck_assert_float_eq_tol(state_of(sled).velocity.z, -9.8f / 30, 1e-6f);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-2", a_grounded_sled_keeps_its_gravity, 1);
}
