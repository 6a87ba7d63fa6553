/* Generated from register/ACE-40.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(there_is_no_room_inside_static_ethereal_scenery)
{
    set_stage(0, 0);
    ball(1, ACP_STATIC | ACP_ETHEREAL, spot(60, 60, 21), 1);
    ck_assert_uint_ne(place(create(person(0)), spot(60, 60, 20), 0).outcome, ACP_DONE);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-40", there_is_no_room_inside_static_ethereal_scenery, 1);
}
