/* Generated from register/AC-52.nw; edit that file, not this one. */
#include "acphys_dat.h"

#include <check.h>

START_TEST(both_rooms_come_with_their_landblock)
{
    acp_dat *dat;
    acp_dat_block *block;
    acp_dat_open("tests/fixtures/dat/synthetic_portal.dat", "tests/fixtures/dat/synthetic_cell.dat", NULL, &dat);
    ck_assert_int_eq(acp_dat_read(dat, 0x40500000, &block), ACP_OK);
    ck_assert_uint_eq(block->cell_count, 2);
    ck_assert_uint_eq(block->cells[1].def.position.cell, 0x40500101);
    acp_dat_free(block);
    acp_dat_close(dat);
}
END_TEST

START_TEST(a_room_beyond_the_count_is_loaded)
{
    acp_dat *dat;
    acp_dat_block *block;
    acp_dat_open("tests/fixtures/dat/quirks/portal.dat", "tests/fixtures/dat/quirks/cell.dat", NULL, &dat);
    ck_assert_int_eq(acp_dat_read(dat, 0x10110000, &block), ACP_OK);
    const acp_dat_oddity *odd;
    ck_assert_uint_eq(block->cell_count, 3);
    ck_assert_uint_eq(acp_dat_oddities(block, &odd), 1);
    ck_assert(odd->kind == ACP_DAT_UNCOUNTED && odd->record == 0x10110102);
    acp_dat_free(block);
    acp_dat_close(dat);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("AC-52", both_rooms_come_with_their_landblock, 1);
    add_test("AC-52", a_room_beyond_the_count_is_loaded, 1);
}
