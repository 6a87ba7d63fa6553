/* Generated from register/AC-8.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(the_older_body_gets_the_space)
{
    set_stage(0, 0);
    acp_body_def def = person(0);
    def.traits = ACP_CREATURE | ACP_ANIMATED;
    const acp_body older = spawn(def, 60, 60, 20), newer = spawn(def, 60, 61.1f, 20);
    must(acp_body_set_heading(stage.world, newer, 180));
    must(acp_world_advance(stage.world, 0.1));
    ck_assert_float_eq_tol(origin_of(older).y, 60.1f, 1e-4f);
    ck_assert_float_gt(origin_of(newer).y, 61.05f);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("AC-8", the_older_body_gets_the_space, 1);
}
