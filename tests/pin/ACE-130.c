/* Generated from register/ACE-130.nw; edit that file, not this one. */
#include "support/motion_cast.h"

START_TEST(a_new_table_reports_two_defaults)
{
    set_cast();
    acp_body_def def = person(0);
    def.traits = ACP_CREATURE;
    must(acp_motion_set_table(stage.world, create(def), CAST_TABLE));
    ck_assert_int_eq(cast.done[0], 4);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-130", a_new_table_reports_two_defaults, 1);
}
