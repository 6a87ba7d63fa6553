/* Generated from register/AC-46.nw; edit that file, not this one. */
#include "acphys_dat.h"

#include <check.h>

START_TEST(a_last_inner_node_keeps_its_plane)
{
    acp_dat *dat;
    acp_dat_block *block;
    acp_dat_open("tests/fixtures/dat/quirks/portal.dat", "tests/fixtures/dat/quirks/cell.dat", NULL, &dat);
    ck_assert_int_eq(acp_dat_read(dat, 0x10100000, &block), ACP_OK);
    ck_assert_uint_eq(block->cells[0].def.bound_count, 6);
    ck_assert(block->cells[0].def.bounds[5].n.y == -1 && block->cells[0].def.bounds[5].d == 5);
    acp_dat_free(block);
    acp_dat_close(dat);
}
END_TEST

START_TEST(a_last_leaf_adds_no_plane)
{
    acp_dat *dat;
    acp_dat_block *block;
    acp_dat_open("tests/fixtures/dat/synthetic_portal.dat", "tests/fixtures/dat/synthetic_cell.dat", NULL, &dat);
    ck_assert_int_eq(acp_dat_read(dat, 0x40500000, &block), ACP_OK);
    ck_assert_uint_eq(block->cells[0].def.bound_count, 6);
    acp_dat_free(block);
    acp_dat_close(dat);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("AC-46", a_last_inner_node_keeps_its_plane, 1);
    add_test("AC-46", a_last_leaf_adds_no_plane, 1);
}
