/* Generated from spec/compiler/base/82-foundation-tests.nw; edit that file, not this one. */
#include "base/cache.h"
#include "base/csv.h"
#include "base/git.h"
#include "compiler_scratch.h"

#include <signal.h>
#include <unistd.h>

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

START_TEST(a_loop_evaluates_its_list_once_and_can_be_left)
{
    int calls = 0;
    Strings seen = {0};
    EACH (word, calls++, split_words("a b a stop c")) {
        if (equal(*word, "stop"))
            break;
        strings_add_once(&seen, *word);
    }
    ck_assert_int_eq(calls, 1);
    ck_assert_str_eq(join(seen, " "), "a b");
}
END_TEST

START_TEST(a_pattern_gives_every_group_or_nothing)
{
    ck_assert_str_eq(join(regex_groups("\xff b=1", "(a)?(\\w)=(\\d)(;)?"), "|"), "b=1||b|1|");
    ck_assert_uint_eq(regex_groups("b=1\n", "=\\d$").count, 0);
    ck_assert_str_eq(regex_replace("é=1", "^(.)=", "\\1\\1"), "éé1");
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

static const char *const damages[] =
    {"truncate -s 3 \"$0\"", ": >\"$0\"", "printf 'who?e' >\"$0\"", "rm \"$0\".seal", "rm \"$0\""};

START_TEST(a_damaged_entry_of_the_cache_is_missing) /* loop: COUNT_OF(damages) */
{
    const char *path = cache_path(cache_open(scratch_start(NULL), "test"), (Digest){{1}}, ".txt");
    Buffer found = {0};
    cache_write(path, "wh\0le", 5);
    ck_assert(cache_holds(path));
    assert_run(RUN("sh", "-c", damages[_i], path), 0, "");
    ck_assert(!cache_holds(path) && !cache_read(path, &found));
    cache_write(path, "wh\0le", 5);
    ck_assert(cache_read(path, &found) && found.size == 5 && !memcmp(found.data, "wh\0le", 5));
}
END_TEST

START_TEST(the_cache_forgets_only_what_is_unused)
{
    const char *top = scratch_start(NULL), *folder = cache_open(top, "test");
    const char *used = path_join(folder, "used"), *idle = path_join(folder, "idle");
    cache_write(idle, "a", 1);
    scratch_write(used, "b");
    cache_seal(used);
    assert_run(RUN("sh", "-c", "touch -d '8 days ago' build/cache/test/*"), 0, "");
    ck_assert(cache_holds(used));
    cache_open(top, "test");
    ck_assert(cache_holds(used) && list_folder(folder).count == 2);
}
END_TEST

START_TEST(a_record_is_cut_into_cells)
{
    const char *text = " a ;\"b;\"\"c\"\"\nd\" ;;\"door\" opens;\"\"\n\"open;e\nlast;\"f\"";
    ck_assert_str_eq(join(csv_record(&text, ';'), "|"), "a|b;\"c\"\nd||\"door\" opens|");
    ck_assert_str_eq(join(csv_record(&text, ';'), "|"), "\"open|e");
    ck_assert_str_eq(join(csv_record(&text, ';'), "|"), "last|f");
    ck_assert_str_eq(text, "");
}
END_TEST

START_TEST(git_takes_a_path_literally)
{
    const char *top = scratch_start(NULL);
    scratch_write("*.txt", "");
    scratch_write("a.txt", "");
    scratch_commit("Start");
    ck_assert_str_eq(git_output(top, STRINGS("ls-files", "--", "*.txt")), "*.txt");
    ck_assert_ptr_null(git_output(top, STRINGS("rev-parse", "--verify", "nowhere")));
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
    add_test("foundations", a_loop_evaluates_its_list_once_and_can_be_left, 1);
    add_test("foundations", a_pattern_gives_every_group_or_nothing, 1);
    add_test("foundations", yaml_scalars_stay_text_and_know_their_place, 1);
    add_test("foundations", a_damaged_entry_of_the_cache_is_missing, (int)(COUNT_OF(damages)));
    add_test("foundations", the_cache_forgets_only_what_is_unused, 1);
    add_test("foundations", a_record_is_cut_into_cells, 1);
    add_test("foundations", git_takes_a_path_literally, 1);
}
