/* Generated from register/AC-173.nw; edit that file, not this one. */
#include "acphys_dat.h"

#include <check.h>

START_TEST(a_plain_mesh_stands_exactly_where_it_was_put)
{
    acp_dat *dat;
    acp_dat_block *block;
    acp_dat_open("tests/fixtures/dat/synthetic_portal.dat", "tests/fixtures/dat/synthetic_cell.dat", NULL, &dat);
    ck_assert_int_eq(acp_dat_read(dat, 0x40500000, &block), ACP_OK);
    const acp_position hut = block->buildings[0].def.position;
    ck_assert(hut.origin.x == 58 && hut.origin.y == 60 && hut.origin.z == 10 && hut.rotation.w == 1);
    acp_dat_free(block);
    acp_dat_close(dat);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("AC-173", a_plain_mesh_stands_exactly_where_it_was_put, 1);
}
