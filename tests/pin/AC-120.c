/* Generated from register/AC-120.nw; edit that file, not this one. */
#include "support/motion_cast.h"

START_TEST(a_full_queue_forgets_its_oldest)
{
    set_cast();
    const acp_body body = spawn(person(0), 60, 60, 20);
    charge(body);
    for (int i = 0; i < 300; i++)
        must(acp_motion_stop_completely(stage.world, body));
    ck_assert_uint_eq(view_of(body).pending_motions, 256);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("AC-120", a_full_queue_forgets_its_oldest, 1);
}
