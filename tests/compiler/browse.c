/* Generated from spec/compiler/register/86-browsing-tests.nw; edit that file, not this one. */
#include "compiler_toll.h"

static const char *ids_in(Process run)
{
    assert_run(run, 0, "");
    return join(tree_texts(json_object_get(scratch_json(run), "rows"), "id"), " ");
}

#define assert_listed(ids, ...) \
    ck_assert_str_eq(ids_in(PLUMBLINE("list", "--format=json", __VA_ARGS__)), ids)

START_TEST(rows_are_listed_by_status_port_and_function)
{
    toll_start();
    assert_run(PLUMBLINE("list"), 0, "T-2  active    Portactive   The toll is off\n");
    assert_listed("T-3 T-4", "--status", "foreign");
    assert_listed("T-1 T-2", "--port", "portactive", "--status", "active,foreign");
    assert_listed("T-3", "--function", "cap");
    assert_listed("T-1 T-2", "--function", "0x00401000", "--status", "active");
    assert_listed("", "--function", "other");
    assert_run(PLUMBLINE("list", "--status", "retierd"), 2, "there is no status 'retierd'");
}
END_TEST

START_TEST(a_row_is_shown_with_its_change_as_a_diff)
{
    toll_start();
    Process run = PLUMBLINE("show", "T-2", "--no-effect");
    assert_run(run, 0, "Carters notice.");
    assert_run(run, 0, TOLL ":32: charge a heavy cart (- retail, + T-2)\n- due -= 5;\n+ due -= 2;\n");
    ck_assert(!file_exists("build/cache/mutants"));
    json_t *row = scratch_json(PLUMBLINE("show", "T-2", "--format", "json"));
    ck_assert_uint_eq(tree_number(json_object_get(row, "effect"), "steps"), 3);
    ck_assert_str_eq(tree_text(json_array_get(json_object_get(row, "changes"), 0), "instead"),
        "due -= 2;\n");
    assert_run(PLUMBLINE("show", "T-9"), 2, "there is no row 'T-9'");
}
END_TEST

START_TEST(a_new_row_quotes_its_chunk_and_checks)
{
    toll_start();
    const char *title = "Free: \"x\" \x3c\x3c y [\x5b # it's";
    assert_run(PLUMBLINE("new", "T-5", "--chunk", "charge a heavy cart", "--title", title, "--port",
                   "A"),
        0, "register/T-5.nw");
    assert_contains(scratch_read("register/T-5.nw"),
        "heavy cart>>=\nint due = weight;\ndue -= 5;\n@\n");
    assert_contains(scratch_read("register/T-5.nw"), "retail: [\"Gate::toll @0x00401000\"]");
    ck_assert_str_eq(tree_text(scratch_json(PLUMBLINE("show", "T-5", "--no-effect",
                                   "--format=json")),
                         "title"),
        title);
    assert_run(PLUMBLINE("new", "T-6", "--at", format("%s:32", TOLL)), 0, "");
    assert_contains(scratch_read("register/T-6.nw"), "heavy cart>>=\ndue -= 5;\n@\n");
    assert_run(PLUMBLINE("new", "T-7"), 0, "");
    assert_run(PLUMBLINE("new", "--note", "why-five", "--title", "Why five?"), 0,
        "spec/notes/why-five.nw");
    assert_contains(scratch_read("spec/notes/why-five.nw"), "**Stop** if");
    assert_run(PLUMBLINE("check"), 0, "");
    assert_run(PLUMBLINE("sabotage", "T-5"), 1, "this pin is not written yet");
}
END_TEST

START_TEST(new_never_overwrites_or_breaks_a_project)
{
    toll_start();
    const char *before = scratch_read("register/T-1.nw");
    assert_run(PLUMBLINE("new", "T-1", "--chunk", "give the cap"), 2, "exists already");
    ck_assert_str_eq(scratch_read("register/T-1.nw"), before);
    assert_run(PLUMBLINE("new", "../T-5"), 2, "letters, digits");
    assert_run(PLUMBLINE("new", "T-5", "--chunk", "give the cup"), 2, "did you mean 'give the cap'");
    assert_run(PLUMBLINE("new", "T-5", "--at", format("%s:2", TOLL)), 2, "within one chunk");
    scratch_edit(TOLL, "int due = weight;", "int due = weight;\ndue++;\ndue++;");
    assert_run(PLUMBLINE("new", "T-5", "--at", format("%s:32", TOLL)), 1, "more than once");
    ck_assert(!file_exists("register/T-5.nw"));
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("browse", rows_are_listed_by_status_port_and_function, 1);
    add_test("browse", a_row_is_shown_with_its_change_as_a_diff, 1);
    add_test("browse", a_new_row_quotes_its_chunk_and_checks, 1);
    add_test("browse", new_never_overwrites_or_breaks_a_project, 1);
}
