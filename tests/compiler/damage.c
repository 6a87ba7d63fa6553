/* Generated from spec/compiler/base/82-foundation-tests.nw; edit that file, not this one. */
#include "compiler_exercise.h"
#include "compiler_scratch.h"

#define SEEDS "tests/fixtures/fuzz/compiler_documents/"

START_TEST(the_fuzzers_seeds_and_findings_are_survived)
{
    size_t count = list_files(SEEDS, "").count, builds = 0;
    for (size_t i = 0; i < count; i++) {
        Buffer seed = {0};
        ck_assert(read_bytes(path_join(SEEDS, list_files(SEEDS, "").at[i]), 65536, &seed));
        builds += exercise(seed.data, seed.size);
    }
    ck_assert_uint_ge(builds, 4);
}
END_TEST

START_TEST(small_injuries_are_survived)
{
    static const char harmful[] = "<>@[]\n=+ :-`\\\xff";
    unsigned state = 1;
    size_t builds = 0;
    for (int i = 0; i < 150; i++) {
        Buffer seed = {0};
        ck_assert(read_bytes(SEEDS "rows", 65536, &seed));
        seed.data[(size_t)rand_r(&state) % seed.size] =
            harmful[(size_t)rand_r(&state) % sizeof harmful];
        builds += exercise(seed.data, seed.size);
    }
    ck_assert(builds > 0 && builds < 150 * 4);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("damage", the_fuzzers_seeds_and_findings_are_survived, 1);
    add_test("damage", small_injuries_are_survived, 1);
}
