/* Generated from register/ACE-123.nw; edit that file, not this one. */
#include "support/motion_cast.h"

START_TEST(a_cost_just_short_of_101_is_100)
{
    const acp_body body = hero();
    acp_skills skills = skills_of(200, 0);
    skills.pk = 1;
    train(body, skills);
    ck_assert_int_eq(leap(body, 0.01f).stamina, 100);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-123", a_cost_just_short_of_101_is_100, 1);
}
