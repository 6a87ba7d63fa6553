/* Generated from register/ACE-108.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(a_walk_through_a_ghost_is_one_collision)
{
    set_stage(0, 0);
    const acp_body body = spawn(person(0), 60, 60, 20);
    ball(1, ACP_ETHEREAL, spot(60, 60, 21), 1);
    walk(body, 3, 0.1f, 0);
    ck_assert_int_eq(stage.events[ACP_EVENT_OBJECT], 1);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-108", a_walk_through_a_ghost_is_one_collision, 1);
}
