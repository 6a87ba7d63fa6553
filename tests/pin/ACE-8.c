/* Generated from register/ACE-8.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(hitting_a_body_is_not_hitting_the_environment)
{
    set_stage(0, 0);
    ball(1, 0, spot(61.6f, 60, 40.5f), 1);
    const acp_body bolt = spawn(person(ACP_INELASTIC | ACP_MISSILE), 60, 60, 40);
    launch(bolt, 10, 0, 0);
    must(walk(bolt, 1, 0, 0).has_normal ? ACP_OK : ACP_ERROR_STATE);
    ck_assert_int_eq(stage.events[ACP_EVENT_ENVIRONMENT], 0);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-8", hitting_a_body_is_not_hitting_the_environment, 1);
}
