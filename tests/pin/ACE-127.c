/* Generated from register/ACE-127.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(the_survivor_hears_of_the_end)
{
    set_stage(0, 0);
    const acp_body body = spawn(person(0), 60, 60, 20);
    const acp_body ghost = ball(1, ACP_ETHEREAL, spot(60, 60, 21), 1);
    walk(body, 1, 0.1f, 0);
    must(acp_body_destroy(stage.world, ghost));
    walk(body, 2, 0.1f, 0);
    ck_assert_int_eq(stage.events[ACP_EVENT_END], 1);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-127", the_survivor_hears_of_the_end, 1);
}
