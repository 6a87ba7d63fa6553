/* Generated from register/AC-16.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(an_exhausted_insert_gives_its_last_answer)
{
    set_stage(0, 0);
    Transition *t = transition_of(spawn(person(0), 60, 60, 20));
    path_nudge(&t->path, (Vec3){0, 0, -0.1f});
    ck_assert_int_eq(insert(t, 1), RESULT_ADJUSTED);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("AC-16", an_exhausted_insert_gives_its_last_answer, 1);
}
