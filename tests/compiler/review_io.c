/* Generated from spec/compiler/review/70-testing-the-review.nw; edit that file, not this one. */
#include "compiler_review.h"

#include <stdlib.h>

START_TEST(a_review_starts_at_the_merge_base_and_touches_nothing)
{
    review_start();
    assert_run(RUN("git", "branch", "fork"), 0, "");
    scratch_edit(DOOR, "WIDEST 90", "WIDEST 80");
    scratch_commit("Narrow the door on the main branch");
    assert_run(RUN("git", "tag", "trunk"), 0, "");
    assert_run(RUN("git", "checkout", "-q", "fork"), 0, "");
    scratch_edit(DOOR, "push > 0", "push > 1");
    scratch_write(".gitattributes", "*.nw export-ignore\n");
    scratch_write("Makefile", "$(shell touch ran)\n");
    scratch_commit("Push less");
    remove_tree("build");
    scratch_edit(DOOR, "return 5;", "return 6;");
    const char *before = RUN("find", ".", "-printf", "%p %T@ %s\n").out.data;
    assert_run(PLUMBLINE("-C", "spec", "review", "trunk", "fork"), 0,
        ": 1 change to review, none blocking");
    assert_run(PLUMBLINE("review", "trunk"), 0, "the working tree: 3 changes");
    ck_assert(equal(before, RUN("find", ".", "-printf", "%p %T@ %s\n").out.data));
}
END_TEST

START_TEST(each_missing_base_gets_a_useful_answer)
{
    door_start();
    assert_run(PLUMBLINE("review", "main"), 2, "needs a git repository");
    assert_run(RUN("mv", ".plumbline.yaml", ".later"), 0, "");
    scratch_commit("Before the specification");
    assert_run(RUN("mv", ".later", ".plumbline.yaml"), 0, "");
    scratch_commit("Add it");
    assert_run(RUN("git", "tag", "release"), 0, "");
    assert_run(PLUMBLINE("review", "HEAD~"), 0, "from before the specification existed");
    assert_run(PLUMBLINE("review", "HEAD", "HEAD~"), 2, "has no .plumbline.yaml");
    assert_run(PLUMBLINE("review", "releas"), 2, "no commit 'releas'; did you mean 'release'?");
    assert_run(PLUMBLINE("review", "--", "--output=x"), 2, "no commit '--output=x'");
    assert_run(PLUMBLINE("review"), 2, "name the revision");
    assert_run(RUN("git", "clone", "-q", "--no-local", "--depth=1", ".", "shallow"), 0, "");
    assert_run(PLUMBLINE("-C", "shallow", "review", "HEAD~"), 2, "git fetch --unshallow");
}
END_TEST

START_TEST(a_project_may_lie_in_a_subfolder)
{
    review_start();
    assert_run(RUN("mkdir", "game"), 0, "");
    assert_run(RUN("git", "mv", ".plumbline.yaml", "spec", "register", "recorded", "game"), 0, "");
    scratch_commit("Move down");
    scratch_edit("game/" DOOR, "push > 0", "push > 1");
    scratch_edit("game/" RECORD, "6", "7");
    const Process run = PLUMBLINE("-C", "game", "review", "HEAD", "--format", "github");
    assert_run(run, 0, "::warning file=game/" DOOR ",line=");
    assert_run(run, 0, "::warning file=game/" RECORD ",line=3,title=results-edited::");
}
END_TEST

START_TEST(authors_text_stays_text)
{
    review_start();
    door_row("T-3", "foreign", "return false;", "return 0; /* ```\n::error::100% \x1b[2J */");
    scratch_edit("register/T-3.nw", "A door that differs", "'<img src=x> @team [a](b) #1 `c` *d*'");
    const Process markdown =
        PLUMBLINE("review", "HEAD", "--format", "markdown", "--site", "https://example.org/spec/");
    assert_run(markdown, 0,
        "&lt;img src\\=x&gt; \\@&#8288;team \\[a\\]\\(b\\) \\#&#8288;1 \\`c\\` \\*d\\*");
    assert_run(markdown, 0, "\n``````diff\n- return false;\n+ return 0; /* ```\n");
    assert_run(markdown, 0, "([page](https://example.org/spec/register/T-3.html))");
    const Process annotations = PLUMBLINE("review", "HEAD", "--format", "github");
    assert_run(annotations, 0, "%0A+ ::error::100%25 ");
    ck_assert_uint_eq(split_lines(annotations.out.data).count, 1);
    assert_lacks(PLUMBLINE("review", "HEAD").out.data, "\x1b");
}
END_TEST

START_TEST(markdown_fits_in_a_comment)
{
    review_start();
    Buffer many = {0};
    for (int i = 0; i < 600; i++)
        buffer_printf(&many, "door->angle += %d; /* @0x00401000 L20 */\n", i);
    scratch_edit(DOOR, "return true;", format("%sreturn push ? 0 : 1; /* T-1 */", many.data));
    remove_tree(ROW);
    const Process run = PLUMBLINE("review", "HEAD", "--format", "markdown");
    ck_assert_uint_lt(run.out.size, 65536);
    ck_assert_uint_gt(run.out.size, 50000);
    assert_run(run, 1, "### Left out for want of room\n\n- Citations added: ");
    assert_run(run, 1, "| row | 1 | **2** |");
}
END_TEST

static Process validate(const char *sarif)
{
    scratch_write("build/review.sarif", sarif);
    return RUN("/usr/bin/python3", "-m", "jsonschema", "-i", "build/review.sarif",
        source_path("tests/fixtures/sarif/sarif-schema-2.1.0.json"));
}

START_TEST(sarif_is_valid)
{
    review_start();
    scratch_edit(DOOR, "push > 0) { /* @0x0040102c L15 */", "push > 0) {");
    assert_run(RUN("mv", DOOR, "spec/10-the door.nw"), 0, "");
    remove_tree(RECORD);
    const Process run = PLUMBLINE("review", "HEAD", "--format", "sarif");
    assert_run(run, 1, "\"uri\": \"spec/10-the%20door.nw\"");
    assert_run(run, 1, "\"ruleId\": \"branch-uncited\"");
    assert_run(validate(run.out.data), 0, "");
    assert_run(validate(replace_all(run.out.data, "\"error\"", "\"fatal\"")), 1, "fatal");
}
END_TEST

START_TEST(citations_link_to_their_lines_and_only_the_terminal_quotes_them)
{
    review_start();
    scratch_edit(SYMBOLS, "scope\n", "scope\tmodule\tmodule_line\n");
    scratch_edit(SYMBOLS, "25\tcore\n", "25\tcore\tgame/door\t3\n");
    scratch_edit(".plumbline.yaml", "scopes:",
        "site: {decompile: 'https://example.org/{module}.c#L{module_line}'}\n"
        "decompile_file: v1/src/{module}.c\nscopes:");
    scratch_commit("Say where the decompile is");
    scratch_write("build/clone/v1/src/game/door.c",
        "\n\n\n\n    if ( secret\n      && more )\n  rest;\n");
    scratch_edit(DOOR, "if (door->locked)", "if (!door->locked)");
    unsetenv("GITHUB_ACTIONS");
    const Strings formats = STRINGS("text", "markdown", "github", "sarif", "json");
    EACH (form, formats) {
        const Process run = PLUMBLINE("review", "HEAD", "--decompile=build/clone", "--format", *form);
        assert_run(run, 0, "https://example.org/game/door.c#L5");
        ck_assert_int_eq(strstr(run.out.data, "secret") != NULL, form == formats.at);
    }
    setenv("PLUMBLINE_DECOMPILE", "build/clone/v1", 1);
    assert_run(PLUMBLINE("review", "HEAD"), 0,
        "L12 */\n      L12  if ( secret\n      L13    && more )\n      https:");
    assert_run(RUN("sh", "-c", "\"$0\" review HEAD > report.txt", plumbline_path()), 0,
        "are not printed");
    assert_lacks(scratch_read("report.txt"), "secret");
    setenv("GITHUB_ACTIONS", "true", 1);
    assert_lacks(PLUMBLINE("review", "HEAD").out.data, "secret");
}
END_TEST

START_TEST(scenes_run_on_both_revisions_when_asked)
{
    review_start();
    assert_run(PLUMBLINE("review", "HEAD", "--scenes"), 2, "needs a command under 'review.scenes'");
    scratch_edit(".plumbline.yaml", "review:", "review:\n  scenes: [sh, run.sh]");
    scratch_write("run.sh",
        "touch ran; cc -I\"$1/tangled/core\" main.c \"$1\"/tangled/core/*.c -o \"$1/a\" && "
        "\"$1/a\"");
    scratch_write("main.c",
        "#include \"door.h\"\n#include <stdio.h>\nint main(void)\n{\n"
        "    for (int i = 0; i < 2; i++)\n"
        "        printf(\"%s{\\\"scene\\\": \\\"cost\\\", \\\"step\\\": %d, \\\"agrees\\\": "
        "%s}\",\n"
        "            i ? \",\" : \"{\\\"results\\\": [\", i, door_cost(i) > 4 ? \"true\" : "
        "\"false\");\n"
        "    puts(\"]}\");\n}\n");
    scratch_edit(DOOR, "return 5;", "return 4;");
    expect_kinds("statement-changed guard-touched", 0);
    ck_assert(!file_exists("ran"));
    const Process run = PLUMBLINE("review", "HEAD", "--scenes");
    assert_run(run, 0, "building the working tree, and running the scenes on it\n");
    assert_run(run, 0, "ran 2 steps of the scenes, and 1 changed");
    assert_run(run, 0, "0 came to agree with the record, 1 ceased to.\n    + run/step 0/1\n");
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("review_io", a_review_starts_at_the_merge_base_and_touches_nothing, 1);
    add_test("review_io", each_missing_base_gets_a_useful_answer, 1);
    add_test("review_io", a_project_may_lie_in_a_subfolder, 1);
    add_test("review_io", authors_text_stays_text, 1);
    add_test("review_io", markdown_fits_in_a_comment, 1);
    add_test("review_io", sarif_is_valid, 1);
    add_test("review_io", citations_link_to_their_lines_and_only_the_terminal_quotes_them, 1);
    add_test("review_io", scenes_run_on_both_revisions_when_asked, 1);
}
