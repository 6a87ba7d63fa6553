/* Generated from spec/compiler/base/82-foundation-tests.nw; edit that file, not this one. */
#include "compiler_scratch.h"

#include <signal.h>

START_TEST(a_program_may_flood_every_stream)
{
    Process tee = {.arguments = STRINGS("tee", "/dev/stderr"), .input = format("%1000000s", "")};
    ck_assert(process_run(&tee));
    ck_assert(tee.out.size == 1000000 && tee.err.size == 1000000);
}
END_TEST

START_TEST(programs_run_together_and_each_keeps_its_outcome)
{
    Process all[] = {
        {.arguments = STRINGS("sh", "-c", "sleep 100; :"), .time_limit = 0.05},
        {.arguments = STRINGS("echo", "$HOME; 'x'")},
        {.arguments = STRINGS("no such program")},
        {.arguments = STRINGS("sh", "-c", "echo $A$HOME $PWD; exit 7"), .folder = "/"}};
    all[3].environment = STRINGS("A=1", "HOME");
    ck_assert(!process_run_all(all, COUNT_OF(all), NULL));
    ck_assert(all[0].timed_out && all[0].signal == SIGKILL);
    ck_assert_str_eq(all[1].out.data, "$HOME; 'x'\n");
    assert_contains(process_outcome(&all[2]), "not installed");
    ck_assert(all[3].status == 7 && equal(all[3].out.data, "1 /\n"));
}
END_TEST

START_TEST(a_map_keeps_its_keys_in_order_as_it_grows)
{
    Map map = {0};
    for (int i = 0; i < 2000; i++)
        map_put(&map, format("%d", i % 1000), format("%d", i));
    ck_assert_uint_eq(map.entries.count, 1000);
    ck_assert_str_eq(map.entries.at[999].key, "999");
    ck_assert_str_eq(map_get(&map, "7"), "1007");
    ck_assert_ptr_null(map_get(&map, "1000"));
}
END_TEST

START_TEST(a_digest_knows_where_its_parts_end)
{
    Digest a = {0}, b = {0};
    digest_add(&a, "ab", 2);
    digest_add(&a, "c", 1);
    digest_add(&b, "a", 1);
    digest_add(&b, "bc", 2);
    ck_assert_str_ne(digest_hex(a), digest_hex(b));
}
END_TEST

START_TEST(yaml_scalars_stay_text_and_know_their_place)
{
    const Yaml *yaml =
        yaml_parse("at: 0x0050d010\nm:\n\xc2\xa0 ok:\xc2\xa0no\n  list: [1.50, b]\n", "f", 10);
    ck_assert_str_eq(yaml_text(yaml, "at", NULL), "0x0050d010");
    ck_assert_str_eq(yaml_text(yaml, "m.ok", NULL), "no");
    ck_assert_str_eq(join(yaml_list(yaml, "m.list"), " "), "1.50 b");
    Place place = yaml_place(yaml, yaml_get(yaml, "m.list"));
    ck_assert(place.line == 13 && place.column == 9);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("foundations", a_program_may_flood_every_stream, 1);
    add_test("foundations", programs_run_together_and_each_keeps_its_outcome, 1);
    add_test("foundations", a_map_keeps_its_keys_in_order_as_it_grows, 1);
    add_test("foundations", a_digest_knows_where_its_parts_end, 1);
    add_test("foundations", yaml_scalars_stay_text_and_know_their_place, 1);
}
