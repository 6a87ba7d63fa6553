/* Generated from register/ACE-54.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(an_arrow_in_the_ground_no_longer_aligns)
{
    set_stage(0, 0);
    const acp_body arrow = spawn(person(ACP_MISSILE | ACP_ALIGN_PATH), 60, 60, 20.2f);
    push(arrow, 0, 0, -0.4f);
    ck_assert_uint_eq(state_of(arrow).flags & ACP_ALIGN_PATH, 0);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-54", an_arrow_in_the_ground_no_longer_aligns, 1);
}
