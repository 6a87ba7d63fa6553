/* Generated from register/AC-51.nw; edit that file, not this one. */
#include "acphys_dat.h"

#include <check.h>

START_TEST(polygons_go_by_id_and_the_cell_ffff_is_outside)
{
    acp_dat *dat;
    acp_dat_block *block;
    acp_dat_open("tests/fixtures/dat/synthetic_portal.dat", "tests/fixtures/dat/synthetic_cell.dat", NULL, &dat);
    ck_assert_int_eq(acp_dat_read(dat, 0x40500000, &block), ACP_OK);
    const acp_cell_def *room = &block->cells[0].def;
    ck_assert_uint_eq(block->shapes[room->shape - 1].def.leaf_polygons[0], 3);
    ck_assert_uint_eq(room->portals[0].to, ACP_OUTSIDE);
    acp_dat_free(block);
    acp_dat_close(dat);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("AC-51", polygons_go_by_id_and_the_cell_ffff_is_outside, 1);
}
