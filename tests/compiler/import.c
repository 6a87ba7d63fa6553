/* Generated from spec/compiler/binary/82-import-tests.nw; edit that file, not this one. */
#include "compiler_scratch.h"

/* Imports some text, with an option if one is given. */
static Process import_text(const char *text, const char *option)
{
    scratch_write("symbols.txt", text);
    return PLUMBLINE("import", "symbols.txt", option);
}

START_TEST(every_sample_gives_its_seven_functions)
{
    scratch_start(NULL);
    Strings expected = split_lines(scratch_read(source_path("tests/fixtures/symbols/expected.tsv")));
    ck_assert_uint_eq(expected.count, 1 + 12 * 7);
    Strings rows = {0};
    for (size_t i = 0; i + 1 < expected.count; i++) {
        Strings want = split(expected.at[i + 1], '\t');
        if (i % 7 == 0) {
            Process run =
                PLUMBLINE("import", source_path(format("tests/fixtures/symbols/%s", want.at[0])));
            assert_run(run, 0, "address\tsize\tname\t");
            ck_assert_str_eq(buffer_text(&run.err), "");
            rows = split_lines(run.out.data);
        }
        ck_assert_msg(rows.at && rows.count == 8, "%s gave %zu lines", want.at[0], rows.count);
        Strings got = split(rows.at[1 + i % 7], '\t');
        ck_assert_str_eq(got.at[0], want.at[1]);
        ck_assert_str_eq(got.at[2], want.at[3]);
        ck_assert_msg(*want.at[2]
                ? equal(got.at[1], want.at[2]) && !*got.at[4]
                : strstr(got.at[4], "inferred") != NULL,
            "%s: %s", want.at[0], rows.at[1 + i % 7]);
    }
}
END_TEST

START_TEST(an_inferred_size_skips_labels_and_stops_at_the_end_of_the_section)
{
    scratch_start(NULL);
    assert_run(PLUMBLINE("import", source_path("tests/fixtures/symbols/ida.map")), 0,
        "0x00401030\t144\t");
    assert_run(PLUMBLINE("import", source_path("tests/fixtures/symbols/ghidra-symbols.csv")), 0,
        "0x00401030\t144\t");
    assert_run(PLUMBLINE("import", source_path("tests/fixtures/symbols/lld-link.map")), 0,
        "0x00401270\t25\t");
}
END_TEST

START_TEST(ghidra_escapes_overlays_and_column_order)
{
    scratch_start(NULL);
    Process run = import_text("\"Location\",\"Type\",\"Name\"\n"
                              "\"ovl::80001000\",\"Thunk Function\",\"a\\\"b\\\"\\,c/d\"\n"
                              "\"00001000\",\"Function\",\"ends\\\"\n",
        NULL);
    assert_run(run, 0, "0x80001000\t\ta\"b\",c/d\tovl\tsize unknown");
    assert_run(run, 0, "\tends\\\t");
    assert_run(import_text("Name;Location;Function Size\n\"a\"\"b\";1000;48\nc;1020;4\n", NULL), 0,
        "48\ta\"b\t\truns into c");
}
END_TEST

START_TEST(ida_rows_need_no_header_and_may_be_wide)
{
    scratch_start(NULL);
    Process run = import_text("main\t.text\t0000000140001000\t00000010\t\t\tR\n"
                              "puts\textern\t0000000140009000\t00000008\n",
        NULL);
    assert_run(run, 0, "0x0000000140001000\t16\tmain\t");
    assert_lacks(run.out.data, "puts");
}
END_TEST

START_TEST(reccmp_lines_amend_earlier_ones_and_names_are_optional)
{
    scratch_start(NULL);
    Process run =
        import_text("My symbols\n\naddress\tname\tsize\n1000\told\t8\n\t\t\n0X1000\tnew\t\n", NULL);
    ck_assert_str_eq(run.out.data, "address\tsize\tname\tmodule\tnote\n0x00001000\t8\tnew\t\t\n");
    assert_run(import_text("address,type,size\n1000,Ｆunction.,4\n", NULL), 0, "0x00001000\t4\t");
    assert_run(import_text("addr,size,instrs\n0x1000,12,3\n", NULL), 0,
        "0x00001000\t12\tsub_00001000");
    assert_run(import_text("```\naddress,size\n1000,12.0\n```\n", NULL), 0, "0x00001000\t12\t");
}
END_TEST

START_TEST(folded_functions_each_get_a_row)
{
    scratch_start(NULL);
    Process run = import_text(
        "a.o:\n         U puts\n00001000 T one\n00001000 T twin\n00001008 t .L1\n00001010 T "
        "_etext\n",
        NULL);
    assert_run(run, 0, "0x00001000\t16\tone\t");
    assert_run(run, 0, "0x00001000\t16\ttwin\t");
    ck_assert_uint_eq(split_lines(run.out.data).count, 3);
}
END_TEST

START_TEST(overlays_and_modules_keep_their_addresses_apart)
{
    scratch_start(NULL);
    Process run = import_text("a = 0x80100000; // rom:0x1000\nb = 0x80100000; // rom:0x9000\n"
                              "c = 0x80100010; // rom:0x9010\nD_80100040 = 0x80100040; // "
                              "rom:0x1040\n",
        NULL);
    assert_run(run, 0, "0x80100000\t64\ta\toverlay-");
    assert_run(run, 0, "0x80100000\t16\tb\toverlay-");
    const char *module = "f = .text:0x0; // type:function\nx = .data:0x4; // type:object\ng = "
                         ".text:0x20; // Type:Function Size:0x4\n";
    assert_run(import_text(module, NULL), 0, "0x00000000\t32\tf\t.text\t");
    assert_run(import_text(module, "--base=0x80500000"), 0, "0x80500020\t4\tg\t");
}
END_TEST

static const char *const untyped[] = {
    "lift = 0x80010000;\ndrop = 0x80010040;\ncount = 0x800A0000;\ntable = 0x800A0010;\n",
    "name,address\nlift,80010000\ndrop,80010040\ncount,800A0000\ntable,800A0010\n"};

START_TEST(untyped_symbols_earn_a_warning_until_the_code_is_given) /* loop: COUNT_OF(untyped) */
{
    scratch_start(NULL);
    assert_run(import_text(untyped[_i], NULL), 0,
        "4 untyped symbols were taken for functions, such as drop with 589760 bytes");
    Process run = import_text(untyped[_i], "--code=0x80010000-80010100");
    assert_run(run, 0, "0x80010040\t192\tdrop\t");
    ck_assert(split_lines(run.out.data).count == 3 && !run.err.size);
    assert_run(import_text(untyped[_i], "--code=0x80010000"), 2, "is no range");
}
END_TEST

START_TEST(an_ida_map_without_a_clue_to_its_base_asks_for_one)
{
    scratch_start(NULL);
    const char *map = " 00000001:0000000000000000 000000040H .text CODE\n Address Publics by Value\n"
                      " 00000001:0000000000000010 f(int, int)\n";
    assert_run(import_text(map, NULL), 2, "--base 1=0x401000");
    assert_run(import_text(map, "--base=0001=0x10001000"), 0, "0x10001010\t48\tf(int, int)\t");
    assert_run(import_text(map, "--base=10001000"), 0, "0x10001010\t48\t");
}
END_TEST

START_TEST(a_damaged_export_is_refused_at_its_line_and_prints_no_table)
{
    scratch_start(NULL);
    Process run = import_text("name,address\nf,4.01E+06\nGrid<int,2>::at,1000\ng,2000\n", NULL);
    assert_run(run, 2,
        "symbols.txt:2:1: error: the address '4.01E+06' is not a hex number; if a spreadsheet");
    assert_run(run, 2, "symbols.txt:3:1: error: this row has 3 cells and the header 2");
    ck_assert_uint_eq(run.out.size, 0);
    assert_run(import_text("00001000 T f\n00001010\n", NULL), 2, "symbols.txt:2:1");
    assert_run(import_text("f = 0x1000;\ng = 0x10\n", NULL), 2, "symbols.txt:2:1");
    assert_run(import_text("Dear diary\n", NULL), 2, "not a known kind of symbol export");
    assert_run(import_text("", NULL), 2, "this file is empty");
    assert_run(import_text("00001000 D only_data\n", NULL), 2, "lists no function");
    assert_run(PLUMBLINE("import", "missing.map"), 2, "missing.map: error: cannot read");
}
END_TEST

START_TEST(whatever_is_imported_can_be_read_back)
{
    scratch_start(NULL);
    assert_run(import_text("0000000000001000 T low\nffffffffffffff20 T high\n", NULL), 0,
        "\t\tlow\t\tsize unknown");
    assert_run(import_text("address,size\n1000,0xffffffffffffffff\n", NULL), 2, "4 GiB");
    assert_run(import_text("00001000 T \"q\"\n", NULL), 0, "\t\"\"\"q\"\"\"\t");
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("import", every_sample_gives_its_seven_functions, 1);
    add_test("import", an_inferred_size_skips_labels_and_stops_at_the_end_of_the_section, 1);
    add_test("import", ghidra_escapes_overlays_and_column_order, 1);
    add_test("import", ida_rows_need_no_header_and_may_be_wide, 1);
    add_test("import", reccmp_lines_amend_earlier_ones_and_names_are_optional, 1);
    add_test("import", folded_functions_each_get_a_row, 1);
    add_test("import", overlays_and_modules_keep_their_addresses_apart, 1);
    add_test("import", untyped_symbols_earn_a_warning_until_the_code_is_given, (int)(COUNT_OF(untyped)));
    add_test("import", an_ida_map_without_a_clue_to_its_base_asks_for_one, 1);
    add_test("import", a_damaged_export_is_refused_at_its_line_and_prints_no_table, 1);
    add_test("import", whatever_is_imported_can_be_read_back, 1);
}
