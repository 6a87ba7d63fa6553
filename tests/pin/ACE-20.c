/* Generated from register/ACE-20.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(sliding_clear_of_scenery_is_not_a_collision)
{
    set_stage(0, 0);
    ball(1, ACP_STATIC, spot(60, 60, 40.5f), 0.3f);
    spawn(person(0), 60, 60, 40);
    ck_assert_int_eq(stage.events[ACP_EVENT_ENVIRONMENT], 0);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-20", sliding_clear_of_scenery_is_not_a_collision, 1);
}
