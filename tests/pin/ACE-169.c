/* Generated from register/ACE-169.nw; edit that file, not this one. */
#include "support/motion_cast.h"

START_TEST(the_run_key_wakes_a_sleeping_thing)
{
    set_cast();
    acp_body_def def = person(0);
    def.traits = ACP_WEENIE;
    const acp_body body = spawn(def, 60, 60, 20);
    must(acp_body_set_active(stage.world, body, 0));
    must(acp_motion_hold_run(stage.world, body, 1));
    ck_assert(state_of(body).transient & ACP_ACTIVE);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-169", the_run_key_wakes_a_sleeping_thing, 1);
}
