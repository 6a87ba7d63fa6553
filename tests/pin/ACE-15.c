/* Generated from register/ACE-15.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(a_refusal_clears_the_graze)
{
    set_stage(0, 0);
    Transition *t = transition_of(spawn(person(0), 60, 60, 20));
    ball(1, ACP_STATIC | ACP_ETHEREAL, spot(60, 60, 21), 1);
    path_note_graze(&t->path, true, (Vec3){1, 0, 0});
    insert(t, 3);
    ck_assert(!t->path.grazed);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-15", a_refusal_clears_the_graze, 1);
}
