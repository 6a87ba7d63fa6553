/* Generated from spec/compiler/tangle/82-bad-input-tests.nw; edit that file, not this one. */
#include "compiler_sample.h"
#include "tangle/noweb.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static const struct {
    const char *mark, *newline, *encoding;
} savings[] = {
    {"", "\r\n", "UTF-8"},
    {"", "\r", "UTF-8"},
    {"", " \t\n", "UTF-8"},
    {"\xef\xbb\xbf", "\r\n", "UTF-8"},
    {"\xef\xbb\xbf", "\r\n", "UTF-16LE"},
    {"\xef\xbb\xbf", "\n", "UTF-16BE"},
    {"", "\n", "UTF-16LE"},
    {"", "\n", "UTF-16BE"},
    {"\xef\xbb\xbf", "\n", "UTF-32LE"},
    {"", "\r\n", "WINDOWS-1252"}};

/* Saves a file again in one of those ways, and without its last newline. */
static void save_again(const char *path, int way)
{
    const char *text = replace_all(trim(scratch_read(path)), "\n", savings[way].newline);
    Process iconv = {.arguments = STRINGS("iconv", "-f", "UTF-8", "-t", savings[way].encoding)};
    iconv.input = format("%s%s", savings[way].mark, text);
    ck_assert(process_run(&iconv) && write_file(path, iconv.out.data, iconv.out.size));
}

START_TEST(every_way_of_saving_gives_the_same_output) /* loop: COUNT_OF(savings) */
{
    sample_start();
    sample_row("T-1", "active", "cap the total", "total = 9; /* 9° */\n", "total = 8;\n");
    save_again(CHAPTER, _i);
    save_again("register/T-1.nw", _i);
    save_again(SETTINGS_FILE, _i);
    assert_run(PLUMBLINE("tangle"), 0, "");
    ck_assert_str_eq(scratch_read(GENERATED), replace_all(sample_output, "9; /* 9° */", "8;"));
    assert_contains(scratch_read("build/pure/" GENERATED), "#line 17 \"" CHAPTER "\"\n    if (");
    assert_contains(scratch_read("build/pure/" GENERATED), "/* 9° */\n");
}
END_TEST

START_TEST(a_stray_byte_is_mended_and_a_binary_file_refused)
{
    scratch_start(NULL);
    scratch_write("spec/a.nw", "«tangled/a.txt»=\n10° or 10\xb0\n");
    assert_run(PLUMBLINE("tangle"), 0, "spec/a.nw:2:1: warning: byte 0xb0 is not UTF-8");
    ck_assert_str_eq(scratch_read("tangled/a.txt"), "10° or 10°\n");
    scratch_write("spec/a.nw", "«tangled/a.txt»=\n\n\"\x83\x51\x83\x67\"\n"); /* Shift-JIS */
    assert_run(PLUMBLINE("tangle"), 0, "spec/a.nw:3:1: warning: byte 0x83 is not UTF-8");
    ck_assert_str_eq(decode_text("#\0 \0\xe5\x65\x2c\x67", 8, "a.md"), "# 日本\n");
    ck_assert(write_file("spec/a.nw", "\xff\xfeo\0\n\0\0\xd8x\0", 10));
    assert_run(PLUMBLINE("tangle"), 2, "spec/a.nw:2:1: error: this looks like UTF-16LE, but is");
    ck_assert(write_file("spec/a.nw", "one\ntwo\0", 8));
    assert_run(PLUMBLINE("tangle"), 2, "spec/a.nw:2:1: error: byte 0x00 is not text");
}
END_TEST

static const char *const mistakes[][3] = {
    {"«tangled/b.c»=\nx = (v«2) | (v»30);\n", "b.nw:2:7: error", "write '@<<' for '<<'"},
    {"```c\nx « 2\n```\n", "b.nw:2:3: error", "must be written '@<<'"},
    {"«tangled/b.c»=\n«setup»\n«setup»=\n«set up»=\n", "b.nw:4:1: error", "did you mean 'setup'"},
    {"- item\n\n  «tangled/b.c»=\n", "b.nw:3:3: error", "must start in column 1"},
    {"«tangled/b.c»=\n  «add them»=\n", "b.nw:2:3: error", "must start in column 1"},
    {"«add them»+=\n", "b.nw:1:1: error", "noweb has no '+='"},
    {"«tangled/b.c»=\n«add them»+=\n", "b.nw:2:1: error", "noweb has no '+='"},
    {"«tangled/b.c»=\n«add\xc2\xa0them»\n", "b.nw:2:1: error", "did you mean 'add them'"},
    {"\nsee [[this\n", "b.nw:2:5: error", "never closed"},
    {"```\n«tangled/b.c»=\n@\n```\n", "b.nw:1:1: error", "[open-fence]"},
    {"«add them»=\nx;\n", "b.nw:1:1: error", "list it under 'extends'"},
    {"«a»=\n«b»\n«b»=\n«a»\n", "b.nw:4:1: error", "'a' -> 'b' -> 'a'"},
    {"«tangled/../../b.c»=\n", "b.nw:1:1: error", "[root-path]"},
    {"«/tmp/b.c»=\n", "b.nw:1:1: error", "[root-path]"},
    {"«b.c»=\n", "b.nw:1:1: error", "[root-path]"},
    {"---\ntitle: A\n", "b.nw:1:1: error", "never ends"},
    {"---\ntitle: A: b\n---\n", "b.nw:2:9: error", "put quotes round"},
    {"---\na:\n\tb: c\n---\n", "b.nw:3:1: error", "indented with a tab"},
    {"---\ntitle: A\ntitle: B\n---\n", "b.nw:3:1: error", "given twice"},
    {"---\na: &x [1]\nb: *x\n---\n", "b.nw:3:4: error", "aliases are not read"}};

START_TEST(a_mistake_gets_its_place_and_its_cure) /* loop: COUNT_OF(mistakes) */
{
    sample_start();
    scratch_write("spec/b.nw", mistakes[_i][0]);
    Process run = PLUMBLINE("tangle");
    assert_run(run, 1, mistakes[_i][1]);
    assert_run(run, 1, mistakes[_i][2]);
    ck_assert(!file_exists("tangled"));
}
END_TEST

START_TEST(a_document_may_extend_anothers_chunk_if_it_says_so)
{
    sample_start();
    scratch_write("spec/05-first.nw", "---\nextends: add them\n---\n«add them»=\na++;\n");
    assert_run(PLUMBLINE("tangle"), 0, "");
    assert_contains(scratch_read(GENERATED), "    a++;\n    int total");
}
END_TEST

START_TEST(one_run_lists_every_fault_also_as_json)
{
    sample_start();
    scratch_edit(CHAPTER, "«cap the total»\n", "«cap the totl»\n");
    scratch_write("spec/b.nw", "a « b\n");
    json_t *found =
        json_object_get(scratch_json(PLUMBLINE("tangle", "--format=json")), "diagnostics");
    Strings seen = {0};
    for (size_t i = 0; i < json_array_size(found); i++) {
        const char *file = NULL, *rule = NULL;
        int line = 0;
        json_unpack(json_array_get(found, i), "{ss si ss}", "file", &file, "line", &line, "rule",
            &rule);
        PUSH(seen, format("%s:%d %s", file, line, rule));
    }
    ck_assert_str_eq(join(seen, ", "),
        "spec/b.nw:1 prose-brackets, " CHAPTER ":14 undefined-chunk, " CHAPTER ":16 unused-chunk");
}
END_TEST

START_TEST(a_newer_format_is_refused_and_a_strange_key_is_not)
{
    sample_start();
    scratch_write(SETTINGS_FILE, "fromat: 1\n");
    assert_run(PLUMBLINE("tangle"), 0, ":1:1: warning: 'fromat' means nothing");
    scratch_edit(CHAPTER, "title: Sums", "format: 2");
    assert_run(PLUMBLINE("tangle"), 2, CHAPTER ":2:9: error: this is format 2");
    scratch_write(SETTINGS_FILE, "format: 2\n");
    assert_run(PLUMBLINE("tangle"), 2, SETTINGS_FILE ":1:9: error: this is format 2");
}
END_TEST

START_TEST(a_link_cannot_lead_a_root_out_of_the_project)
{
    sample_start();
    ck_assert(make_folders("../outside") && make_folders("tangled"));
    ck_assert_int_eq(symlink("../../outside", "tangled/core"), 0);
    assert_run(PLUMBLINE("tangle"), 1, "through a symbolic link");
    ck_assert(!file_exists("../outside/sum.c"));
}
END_TEST

static Process tangle_under_caps(void)
{
    const char *memory = ADDRESS_SANITIZER ? "--as=unlimited" : "--as=700000000";
    return RUN("prlimit", "--cpu=10", memory, plumbline_path(), "tangle");
}

/* Writes a chain of chunks, each of which has `uses` lines or words that use the next. */
static void write_chain(int length, int uses, const char *between, const char *last)
{
    Buffer text = {0};
    buffer_add(&text, "«tangled/a.txt»=\n«0»\n");
    for (int i = 0; i < length; i++) {
        buffer_printf(&text, "«%d»=\n", i);
        for (int j = 0; j < uses; j++)
            buffer_printf(&text, "%s«%d»", j ? between : "", i + 1);
        buffer_add(&text, "\n");
    }
    scratch_write("spec/a.nw", format("%s«%d»=\n%s", text.data, length, last));
}

START_TEST(a_chunk_that_doubles_sixty_times_is_refused) /* loop: 4 */
{
    scratch_start(NULL);
    write_chain(60, 2, _i % 2 ? "\n" : "", _i / 2 ? "x\n" : "");
    assert_run(tangle_under_caps(), 1, "a.nw:1:1: error: 'tangled/a.txt' would expand past");
}
END_TEST

START_TEST(nesting_is_allowed_up_to_its_limit)
{
    scratch_start(NULL);
    write_chain(63, 1, "", "x\n");
    assert_run(tangle_under_caps(), 0, "1 written");
    write_chain(64, 1, "", "x\n");
    assert_run(tangle_under_caps(), 1, "nested more than 64 deep");
    write_chain(50000, 1, "", "x\n");
    assert_run(tangle_under_caps(), 1, "nested more than 64 deep");
}
END_TEST

START_TEST(a_huge_or_endless_file_is_refused)
{
    sample_start();
    scratch_write("spec/b.nw", format("%*s", 5 * 1024 * 1024, ""));
    assert_run(tangle_under_caps(), 2, "spec/b.nw: error: this document is larger");
    ck_assert_int_eq(truncate("spec/b.nw", (off_t)1024 * 1024 * 1024), 0);
    assert_run(tangle_under_caps(), 2, "spec/b.nw: error: this file is larger");
    ck_assert(unlink("spec/b.nw") == 0 && symlink("/dev/zero", "spec/b.nw") == 0);
    assert_run(tangle_under_caps(), 2, "spec/b.nw: error: this is not an ordinary file");
}
END_TEST

START_TEST(a_flood_of_faults_is_cut_short) /* loop: 2 */
{
    scratch_start(NULL);
    const char *uses = replace_all(format("%100000s", ""), " ", _i ? "«x»\n" : "«x»");
    scratch_write("spec/a.nw", format("«tangled/a.c»=\n%s", uses));
    Process run = tangle_under_caps();
    assert_run(run, 1, "chunk 'x' is not defined");
    ck_assert_uint_le(split_lines(run.err.data).count, 3 * 200 + 1);
}
END_TEST

START_TEST(deep_yaml_and_long_names_are_refused)
{
    sample_start();
    scratch_write("spec/b.nw", format("«tangled/%0300d»=\n", 0));
    assert_run(tangle_under_caps(), 1, "at most 254 bytes");
    scratch_write(SETTINGS_FILE, format("a: %s\n", replace_all(format("%100000s", ""), " ", "[")));
    assert_run(tangle_under_caps(), 2, "nested more than 32 deep");
}
END_TEST

START_TEST(a_full_disk_changes_nothing)
{
    sample_start();
    write_chain(1, 2, "\n", "x\n");
    assert_run(PLUMBLINE("tangle"), 0, "");
    scratch_edit(CHAPTER, "total > 9", "total > 8");
    write_chain(14, 2, "\n", "x\n");
    scratch_commit("Grow");
    assert_run(PLUMBLINE("tangle", "--out", "build/pure"), 0, "");
    assert_run(PLUMBLINE("tangle", "--out", "build/shipped"), 0, "");
    Process run = RUN("prlimit", "--fsize=16384", plumbline_path(), "tangle");
    assert_run(run, 2, "tangled/a.txt: error: cannot write this file");
    ck_assert_str_eq(RUN("git", "status", "--porcelain").out.data, "");
    assert_run(PLUMBLINE("tangle"), 0, "2 written");
}
END_TEST

static const char *const breakdowns[][2] = {
    {"echo out of order >&2; exit 3", "exited with status 3: out of order"},
    {"echo @begin docs 0", "gave incomplete output"},
    {"kill -KILL $$", "was killed"},
    {"kill -TERM $PPID; exec sleep 60", NULL}};

START_TEST(a_failing_noweb_changes_nothing) /* loop: 2 * COUNT_OF(breakdowns) */
{
    sample_start();
    assert_run(PLUMBLINE("tangle"), 0, "");
    scratch_edit(CHAPTER, "total > 9", "total > 8");
    const char *broken = _i % 2 ? "../nt" : "../markup", *sound = _i % 2 ? "markup" : "nt";
    ck_assert_int_eq(symlink(noweb_program(sound), path_join("..", sound)), 0);
    scratch_write(broken, format("#!/bin/sh\n%s\n", breakdowns[_i / 2][0]));
    chmod(broken, 0755);
    Process run = RUN("env", "NOWEB_LIB=..", plumbline_path(), "tangle");
    if (breakdowns[_i / 2][1])
        assert_run(run, 2, breakdowns[_i / 2][1]);
    else
        ck_assert_int_eq(run.signal, SIGTERM);
    ck_assert_str_eq(scratch_read(GENERATED), sample_output);
}
END_TEST

START_TEST(a_missing_noweb_is_named_and_a_missing_git_is_no_matter)
{
    sample_start();
    assert_run(RUN("env", "PATH=/nowhere", plumbline_path(), "tangle"), 2, "apt install noweb");
    setenv("NOWEB_LIB", path_folder(noweb_program("nt")), 1);
    assert_run(RUN("env", "PATH=/nowhere", plumbline_path(), "tangle"), 0, "1 written");
    scratch_edit(GENERATED, "total > 9", "total > 8");
    assert_run(RUN("env", "PATH=/nowhere", plumbline_path(), "tangle"), 1, "[hand-edit]");
}
END_TEST

START_TEST(a_result_that_cannot_be_written_is_a_failure)
{
    assert_run(RUN("sh", "-c", "\"$0\" --help >/dev/full", plumbline_path()), 2, "cannot write");
}
END_TEST

START_TEST(misuse_is_explained)
{
    sample_start();
    assert_run(PLUMBLINE("tangel"), 2, "did you mean 'tangle'?");
    assert_run(PLUMBLINE("tangle", "--forse"), 2, "did you mean '--force'?");
    assert_run(PLUMBLINE("tangle", "--out"), 2, "--out needs a value");
    assert_run(PLUMBLINE("tangle", "--force=no"), 2, "--force takes no value");
    assert_run(PLUMBLINE("tangle", "--format", "xml"), 2, "one of: text, json");
    assert_run(PLUMBLINE("tangle", "--", "--force"), 2, "unexpected argument '--force'");
    assert_run(PLUMBLINE("-C", "..", "tangle"), 2, "[no-project]");
    assert_run(PLUMBLINE("help", "tangle"), 0, "usage: plumbline tangle");
    assert_run(PLUMBLINE("--version"), 0, PLUMBLINE_VERSION);
}
END_TEST

START_TEST(a_document_cannot_drive_the_terminal)
{
    sample_start();
    scratch_write("spec/b.nw", "«\033[2J»=\n");
    Process run = PLUMBLINE("tangle");
    assert_run(run, 1, "chunk '?[2J' is never used");
    assert_lacks(run.err.data, "\033");
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("bad_input", every_way_of_saving_gives_the_same_output, (int)(COUNT_OF(savings)));
    add_test("bad_input", a_stray_byte_is_mended_and_a_binary_file_refused, 1);
    add_test("bad_input", a_mistake_gets_its_place_and_its_cure, (int)(COUNT_OF(mistakes)));
    add_test("bad_input", a_document_may_extend_anothers_chunk_if_it_says_so, 1);
    add_test("bad_input", one_run_lists_every_fault_also_as_json, 1);
    add_test("bad_input", a_newer_format_is_refused_and_a_strange_key_is_not, 1);
    add_test("bad_input", a_link_cannot_lead_a_root_out_of_the_project, 1);
    add_test("bad_input", a_chunk_that_doubles_sixty_times_is_refused, (int)(4));
    add_test("bad_input", nesting_is_allowed_up_to_its_limit, 1);
    add_test("bad_input", a_huge_or_endless_file_is_refused, 1);
    add_test("bad_input", a_flood_of_faults_is_cut_short, (int)(2));
    add_test("bad_input", deep_yaml_and_long_names_are_refused, 1);
    add_test("bad_input", a_full_disk_changes_nothing, 1);
    add_test("bad_input", a_failing_noweb_changes_nothing, (int)(2 * COUNT_OF(breakdowns)));
    add_test("bad_input", a_missing_noweb_is_named_and_a_missing_git_is_no_matter, 1);
    add_test("bad_input", a_result_that_cannot_be_written_is_a_failure, 1);
    add_test("bad_input", misuse_is_explained, 1);
    add_test("bad_input", a_document_cannot_drive_the_terminal, 1);
}
