/* Generated from spec/physics/89-whims.nw; edit that file, not this one. */
#include "support/physics_whims.h"

START_TEST(a_random_host_is_kept_every_promise) /* loop: 16 */
{
    start_whims(_i);
    play_rounds(12);
    end_whims();
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("whims", a_random_host_is_kept_every_promise, (int)(16));
}
