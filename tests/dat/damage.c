/* Generated from spec/dat/98-tests-of-damage.nw; edit that file, not this one. */
#include "dat_files.h"

#include <unistd.h>

START_TEST(a_damaged_container_is_named)
{
    static const struct {
        long offset;
        uint32_t word;
        const char *message;
    } cases[] = {{0x140, 0, "0x13000000: this is not one of the game's data files"},
        {0x144, 4, "block size is absurd"}, {0x14C, 3, "neither a portal file nor a cell file"},
        {0x160, 0x7FFFFF00, "the directory has a block at offset 2147483392, which cannot be read"},
        {1024 + 4 + 248, 62, "claims 62 entries"},
        {1284, 1, "portal.dat: record 0x01000001: it is compressed"},
        {1284 + 12, 0x7FFFFFFF, "0x01000001: its size, 2147483647 bytes, is more than the file's"},
        {2816, 2816, "portal.dat: record 0x01000001: its block chain goes on after"},
        {2816 + 256, 2816, "it loops"}, {2816, 0, "0x01000001: its block chain ends after 252"},
        {2816, 0x80000C00, "runs into a free block"}, {2820, 5, "leads to another record"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        FILE *portal = write_file(DAT_PORTAL_FILE, 0);
        ck_assert_int_eq(pwrite(fileno(portal), &cases[i].word, 4, cases[i].offset), 4);
        assert_load_fails(open_files_of(portal, write_file(DAT_CELL_FILE, 0), NULL), cases[i].message);
    }
}
END_TEST

START_TEST(truncated_swapped_and_looping_files_are_named)
{
    FILE *cell = write_file(DAT_CELL_FILE, 0);
    ck_assert_int_eq(ftruncate(fileno(cell), 3000), 0);
    assert_load_fails(open_files_of(write_file(DAT_PORTAL_FILE, 0), cell, NULL),
        "cell.dat: record 0x4050FFFF: the file is truncated: it has 3000 of its");
    assert_load_fails(open_files_of(write_file(DAT_PORTAL_FILE, 0), tmpfile(), NULL), "cell.dat: header: the file is truncated");
    assert_load_fails(open_files_of(write_file(DAT_CELL_FILE, 0), write_file(DAT_PORTAL_FILE, 0), NULL),
        "portal.dat: record 0x13000000: this is a cell file, where the portal file was expected");
    assert_load_fails(open_files_of(write_file(DAT_PORTAL_FILE, 0), write_file(DAT_PORTAL_FILE, 0), NULL),
        "cell.dat: header: this is a portal file");
    cell = write_file(DAT_CELL_FILE, 0);
    ck_assert_int_eq(pwrite(fileno(cell), (uint32_t[63]){1024}, 252, 1028), 252);
    assert_load_fails(open_files_of(write_file(DAT_PORTAL_FILE, 0), cell, NULL), "0x4050FFFF: the directory loops");
}
END_TEST

START_TEST(a_damaged_record_is_named)
{
    static const struct {
        uint32_t id;
        const char *contents, *message;
    } cases[] = {
        {HOME | 0xFFFE, "w2 w1000000 z64", "cell.dat: record 0x4050FFFE: its count of objects, 1000000, runs past"},
        {HOME | 0xFFFE, "w3 w0 w0", "record 0x40500102: the landblock counts this room"},
        {HOME | 0xFFFE, "w70000 w0 w0", "more than a landblock has ids for"},
        {HOME | 0xFFFE, "w0 w1 w0x01000001 inf 0 0 1 0 0 0 w0", "the origin of a frame is not finite"},
        {HOME | 0xFFFE, "w0 w1 w0x01000001 5 5 5 0 0 0 0 w0", "cell.dat: record 0x4050FFFE: "},
        {HOME | 0xFFFF, "w0 z100", "record 0x4050FFFF: it ends after 108 bytes"},
        {HOME | 0x100, "z12 h2 h0", "its environment, 0x0D000002, is not in the portal file"},
        {HOME | 0x100, "z12 h1 h2", "it names shape 2 of 0x0D000001, which has 2"},
        {HOME | 0x100, "z8 b0 b1 h0 h1 h0 z12 1 0 0 0 h0 h3 z4", "polygon 3, which is no opening"},
        {0x01000001, "w0 b0 w2", "portal.dat: record 0x01000001: its vertices are of type 2"},
        {0x01000001, "w1 b0 w1 w0 b1 h0 b3 b4 z8 h0 h1 h2", "polygon 0 names vertex 0 of 0"},
        {0x01000001, "w1 b0 w1 w0 b0 w0x4C454146 z24 w1 h9", "it names polygon 9 of 0"},
        {0x01000001, "w1 b0 w1 w1 z4 nan 0 0 z12 b0 w0x4C454146 z28 z12", "portal.dat: record 0x01000001: vertex 0"},
        {0x02000001, "z16 w1 w0 w1 w99 w0", "record 0x02000001: a pose has a hook of the unknown type 99"},
        {DAT_REGION, "w1 w4", "the region has version 4"},
        {DAT_REGION, "w1 w3 'X z32 0 801", "entry 1 of the height table"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        static Record whole;
        whole = *record_of(cases[i].id);
        put(new_record(cases[i].id), "%s", cases[i].contents);
        assert_load_fails(open_written(), cases[i].message);
        *record_of(cases[i].id) = whole;
    }
    record_of(HOME | 0xFFFE)->size = 0;
    assert_load_fails(open_written(), "0x4050FFFE: the landblock says that it has this record");
}
END_TEST

START_TEST(bad_arguments_are_refused)
{
    acp_dat *dat = open_pair(0, NULL), *closed;
    acp_dat_block *block;
    acp_dat_loaded *loaded;
    acp_dat_mover mover;
    ck_assert_int_eq(acp_dat_read(dat, 0x4050, &block), ACP_ERROR_ARGUMENT);
    ck_assert_ptr_nonnull(strstr(acp_dat_error(dat), "expected 0xXXYY0000"));
    ck_assert_int_eq(acp_dat_read(dat, HOME, NULL), ACP_ERROR_ARGUMENT);
    ck_assert_int_eq(acp_dat_read(NULL, HOME, &block), ACP_ERROR_ARGUMENT);
    ck_assert_int_eq(acp_dat_read_mover(dat, 0x01000001, &mover), ACP_ERROR_ARGUMENT);
    ck_assert_int_eq(acp_dat_load(dat, HOME, NULL, &loaded), ACP_ERROR_ARGUMENT);
    ck_assert_int_eq(acp_dat_open(NULL, CELL_FILE, NULL, &closed), ACP_ERROR_ARGUMENT);
    ck_assert_int_eq(acp_dat_open("tests", CELL_FILE, NULL, &closed), ACP_ERROR_ARGUMENT);
    ck_assert_str_eq(acp_dat_error(closed), "tests: cannot read it: Is a directory");
    ck_assert_int_eq(acp_dat_read(closed, HOME, &block), ACP_ERROR_STATE);
    acp_dat_close(closed);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("damage", a_damaged_container_is_named, 1);
    add_test("damage", truncated_swapped_and_looping_files_are_named, 1);
    add_test("damage", a_damaged_record_is_named, 1);
    add_test("damage", bad_arguments_are_refused, 1);
}
