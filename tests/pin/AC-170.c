/* Generated from register/AC-170.nw; edit that file, not this one. */
#include "acphys_dat.h"

#include <check.h>

START_TEST(a_part_is_where_its_default_animation_holds_it)
{
    acp_dat *dat;
    acp_dat_block *block;
    acp_dat_open("tests/fixtures/dat/quirks/portal.dat", "tests/fixtures/dat/quirks/cell.dat", NULL, &dat);
    ck_assert_int_eq(acp_dat_read(dat, 0x10120000, &block), ACP_OK);
    ck_assert_uint_eq(block->objects[0].def.flags, ACP_STATIC | ACP_DAT_ANIMATED);
    ck_assert_float_eq(block->objects[0].def.parts[0].frame.origin.z, 5);
    acp_dat_free(block);
    acp_dat_close(dat);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("AC-170", a_part_is_where_its_default_animation_holds_it, 1);
}
