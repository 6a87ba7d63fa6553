/* Generated from spec/compiler/21-tangle-tests.nw; edit that file, not this one. */
#include "compiler_sample.h"

#include <sys/stat.h>
#include <unistd.h>

START_TEST(a_root_is_written_from_any_subfolder)
{
    sample_start();
    assert_run(PLUMBLINE("-C", "spec", "tangle"), 0, "1 written");
    ck_assert_str_eq(scratch_read(GENERATED), sample_output);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("compiler_tangle", a_root_is_written_from_any_subfolder, 1);
}
