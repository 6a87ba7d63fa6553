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
    toll_row("T-2", "foreign", "charge a heavy cart", "due -= 5;", "due -= 5;\ndue++;", "");
    assert_run(PLUMBLINE("show", "T-2", "--no-effect"), 0, "T-2)\n  due -= 5;\n+ due++;\n");
    assert_run(PLUMBLINE("show", "T-9"), 2, "there is no row 'T-9'");
}
END_TEST

START_TEST(a_function_is_found_by_name_address_or_line)
{
    toll_start();
    scratch_write("spec/symbols.tsv", "address\tsize\tname\tfirst_line\tlast_line\taddress_2.0\n"
                                      "0x00401000\t64\tGate::toll\t100\t110\t0x00401810\n"
                                      "0x00401800\t64\tGate::shut\t120\t130\t0x00402000\n");
    scratch_edit(TOLL, "10) /* @0x00401000", "10) /* @0x00401000 L102");
    scratch_edit(TOLL, "due; /* @0x00401000", "due; /* @0x00401000 L108");
    toll_row("T-4", "foreign", "charge a light cart", "if (weight < 10) /* @0x00401000 L102 */",
        "if (weight < 9) /* @0x00401000 L102 */", "");
    const Strings words = STRINGS("Gate::toll", "toll", "0x00401020", "401810", "L102", "102");
    EACH (word, words) {
        const Process run = PLUMBLINE("show", *word);
        assert_run(run, 0, "Gate::toll @0x00401000 (0x00401810 in 2.0), L100-L110\n");
        assert_run(run, 0, ": if (weight < 10)\n    @0x00401000 L102: line");
        assert_run(run, 0, "; quoted by T-4\n");
        assert_lacks(run.out.data, "Gate::shut");
        ck_assert_int_eq(strstr(run.out.data, "L108") == NULL, ends_with(*word, "102"));
        assert_listed("T-1 T-2", "--function", *word, "--status", "active");
    }
    const json_t *both = scratch_json(PLUMBLINE("show", "0x00401820", "--format=json"));
    ck_assert_uint_eq(tree_count(both, "functions"), 2);
    assert_run(PLUMBLINE("show", "L105"), 0, "No branch of ours cites L105.");
    assert_run(PLUMBLINE("show", "Gate::tol"), 2, "did you mean 'Gate::toll'");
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
    assert_run(PLUMBLINE("new", "--note", "why-five", "--title", title), 0,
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

START_TEST(the_check_notices_a_template)
{
    toll_start();
    assert_lacks(buffer_text((Buffer[]){PLUMBLINE("check").err}), "template-text");
    assert_run(PLUMBLINE("new", "T-5", "--chunk", "give the cap"), 0, "");
    assert_run(PLUMBLINE("new", "--note", "why"), 0, "");
    const Process run = PLUMBLINE("check");
    assert_run(run, 0,
        "T-5.nw:3:1: warning: the template's text is still on lines 3, 8, 11, 21, 26, 28 [");
    assert_run(run, 0, "still the same as its quotation");
    assert_run(run, 0,
        "why.nw:2:1: warning: the template's text is still on lines "
        "2, 7, 10, 16, 20, 22, 23, 24, 28, 32, 37 [");
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("browse", rows_are_listed_by_status_port_and_function, 1);
    add_test("browse", a_row_is_shown_with_its_change_as_a_diff, 1);
    add_test("browse", a_function_is_found_by_name_address_or_line, 1);
    add_test("browse", a_new_row_quotes_its_chunk_and_checks, 1);
    add_test("browse", new_never_overwrites_or_breaks_a_project, 1);
    add_test("browse", the_check_notices_a_template, 1);
}
