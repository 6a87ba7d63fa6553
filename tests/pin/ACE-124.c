/* Generated from register/ACE-124.nw; edit that file, not this one. */
#include "support/motion_rig.h"

START_TEST(a_default_animation_plays_at_thirty)
{
    set_rig();
    const acp_body body = spawn(person(0), 60, 60, 20);
    must(acp_motion_set_default_animation(stage.world, body, WALKING));
    pass_frames(1);
    ck_assert(view_of(body).frame == 30.0 / 16);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-124", a_default_animation_plays_at_thirty, 1);
}
