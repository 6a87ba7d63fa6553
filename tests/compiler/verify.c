/* Generated from spec/compiler/index/70-evidence-tests.nw; edit that file, not this one. */
#include "compiler_note.h"

#include "binary/executable.h"

/* Has the settings name door.exe, as it now is, as the project's binary. */
static void adopt_binary(void)
{
    const char *settings = scratch_read(SETTINGS_FILE), *old = strstr(settings, "binary:");
    scratch_write(SETTINGS_FILE,
        format("%.*sbinary: {name: door.exe, build: 1.0, md5: %.32s}\n",
            (int)(old ? (size_t)(old - settings) : strlen(settings)), settings,
            RUN("md5sum", "door.exe").out.data));
}

static void build_binary(const char *source, const char *text)
{
    scratch_write(source, text);
    assert_run(RUN("clang", "--target=i686-pc-windows-msvc", "-mno-sse", "-O1", "-c", source, "-o",
                   "door.obj"),
        0, "");
    assert_run(RUN("lld-link", "/entry:open", "/subsystem:console", "/nodefaultlib", "/safeseh:no",
                   "/map:door.map", "/out:door.exe", "door.obj"),
        0, "");
    adopt_binary();
}

static void binary_start(void)
{
    note_start();
    build_binary("door.s",
        ".intel_syntax noprefix\n.text\n.globl _open\n_open:\n"
        ".org 0x0a, 0x90\ntest ecx, ecx\nje 1f\n"
        ".org 0x21, 0x90\nfcomp dword ptr [widest]\nfnstsw ax\ntest ah, 0x41\njp 1f\nmov eax, 1\n"
        "1: jmp dword ptr [4*ecx + table]\n.org 0x74, 0x90\n2: ret\n.org 0x78, 0x90\ntable: .long 2b\n"
        ".org 0x400, 0xcc\n.data\nwidest: .float 90\n");
}

START_TEST(the_right_binary_confirms_everything_and_lists_jumps)
{
    binary_start();
    Process run = PLUMBLINE("verify", "door.exe", "open");
    assert_run(run, 0,
        "byte pins:             1 of 1 confirmed\npinned constants:      1 of 1 confirmed\n"
        "instruction citations: 3 of 3 confirmed");
    assert_run(run, 0, "0x0040100c  74 25                 je 0x401033\n0x0040102c");
    assert_run(run, 0, "taken when ST0 is greater than its operand, or either is NaN");
    assert_run(run, 0, "\n2 conditional jumps");
    json_t *result =
        scratch_json(PLUMBLINE("verify", "--format=json", "door.exe", "--function", "40102c"));
    ck_assert_uint_eq(tree_count(json_array_get(json_object_get(result, "functions"), 0), "jumps"),
        2);
    assert_run(PLUMBLINE("verify", "door.exe", "Door::opne"), 2, "did you mean 'Door::open'?");
}
END_TEST

START_TEST(what_the_binary_contradicts_is_reported_in_the_documents)
{
    binary_start();
    scratch_edit(NOTE, "7a 05", "7a 06");
    scratch_edit(NOTE, "float: 90\n",
        "float: 91\n```\n```bytes nowhere\nat: @0x00500000\ndouble: 1\n");
    scratch_edit(DOOR, "@0x00401000 L12", "@0x00401022 L12");
    Process run = PLUMBLINE("verify", "door.exe");
    assert_run(run, 1, "but the binary has df e0 f6 c4 41 7a 05");
    assert_run(run, 1, "has 00 00 b6 42 at 0x00402000, but the binary has 00 00 b4 42");
    assert_run(run, 1, "the binary has nothing there");
    assert_run(run, 1, place_of(DOOR, "@0x00401022"));
    assert_run(run, 1, "0x00401022 is inside the instruction at 0x00401021 (fcomp");
    assert_run(run, 1, "instruction citations: 3 of 4");
}
END_TEST

START_TEST(a_wrong_or_damaged_file_is_refused)
{
    binary_start();
    Buffer file = {0};
    ck_assert(read_bytes("door.exe", TEXT_FILE_LIMIT, &file));
    for (size_t size = 0; size < file.size; size++)
        ck_assert(executable_parse(copy_text(file.data, size), size, NEW(Executable)) != NULL);
    ck_assert(write_file("door.exe", file.data, file.size - 1));
    assert_run(PLUMBLINE("verify", "door.exe"), 2, "door.exe: error: this is not build 1.0");
    adopt_binary();
    assert_run(PLUMBLINE("verify", "door.exe"), 2, "it is damaged: it ends before its section");
    assert_run(PLUMBLINE("verify", "door.s"), 2, "does not start with 'MZ'");
    assert_run(PLUMBLINE("verify", "absent.exe"), 2, "cannot read this file");
    scratch_edit(SETTINGS_FILE, "md5:", "size:");
    assert_run(PLUMBLINE("verify", "door.exe"), 2, "the settings do not identify the binary");
}
END_TEST

START_TEST(a_compiled_comparison_is_found_through_an_imported_map)
{
    scratch_start("symbols: symbols.tsv\n");
    scratch_write("spec/10-empty.nw", "Nothing yet.\n");
    build_binary("door.c",
        "int _fltused;\nvolatile int creaks;\nvoid open(float a, float b) { if (a < b) "
        "creaks = 1; }\n");
    scratch_write("symbols.tsv", PLUMBLINE("import", "door.map").out.data);
    Process run = PLUMBLINE("verify", "door.exe", "_open");
    assert_run(run, 0, "\n1 conditional jump\n");
    assert_run(run, 0, " or equal to its operand, or either is NaN");
}
END_TEST

START_TEST(the_debuggers_script_counts_the_cores_functions_in_either_build)
{
    door_start();
    scratch_write(SETTINGS_FILE, format("%sbinary: {build: 1.0}\n", scratch_read(SETTINGS_FILE)));
    scratch_edit(SYMBOLS, "\tscope\n", "\tscope\taddress_2.0\n");
    scratch_edit(SYMBOLS, "25\tcore\n", "25\tcore\t0x00409000\n");
    scratch_edit(SYMBOLS, "Door::draw", "draw\";.shell x%n");
    Process run = PLUMBLINE("cdb");
    assert_run(run, 0,
        "Door::cost\\n\", dwo(@$t0+0x4); ed @$t0+0x4 0\nbp 0x00401100 \"ed @$t0+0x4 "
        "dwo(@$t0+0x4)+1; gc\"\n");
    assert_lacks(run.out.data, "creak");
    run = PLUMBLINE("cdb", "--build", "2.0");
    assert_run(run, 0, "bp 0x00409000 ");
    assert_run(run, 0, "Door::cost has no address in build 2.0");
    assert_lacks(run.out.data, "bp 0x00401");
    assert_run(PLUMBLINE("cdb", "0x00401300"), 0, "\"%10u  draw__.shell x_n\\n\"");
    assert_run(PLUMBLINE("cdb", "--build=3.0"), 2, "it has 1.0, 2.0");
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("verify", the_right_binary_confirms_everything_and_lists_jumps, 1);
    add_test("verify", what_the_binary_contradicts_is_reported_in_the_documents, 1);
    add_test("verify", a_wrong_or_damaged_file_is_refused, 1);
    add_test("verify", a_compiled_comparison_is_found_through_an_imported_map, 1);
    add_test("verify", the_debuggers_script_counts_the_cores_functions_in_either_build, 1);
}
