/* Generated from register/AC-171.nw; edit that file, not this one. */
#include "acphys_dat.h"

#include <check.h>

START_TEST(a_landblock_with_an_odd_setup_loads_and_says_so) /* loop: 3 */
{
    acp_dat *dat;
    acp_dat_block *block;
    acp_dat_open("tests/fixtures/dat/quirks/portal.dat", "tests/fixtures/dat/quirks/cell.dat", NULL, &dat);
    ck_assert_int_eq(acp_dat_read(dat, 0x10140000 + 0x10000 * (uint32_t)_i, &block), ACP_OK);
    const acp_dat_oddity *odd;
    ck_assert_uint_eq(acp_dat_oddities(block, &odd), 1);
    ck_assert(odd->kind == ACP_DAT_MENDED && odd->record == 0x02000003 + (uint32_t)_i);
    ck_assert_uint_eq(block->object_count, 1);
    acp_world *world;
    acp_dat_loaded *loaded;
    acp_world_create(NULL, &world);
    ck_assert_msg(acp_dat_add(dat, block, world, &loaded) == ACP_OK, "%s", acp_dat_error(dat));
    acp_dat_unload(world, loaded);
    acp_world_destroy(world);
    acp_dat_free(block);
    acp_dat_close(dat);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("AC-171", a_landblock_with_an_odd_setup_loads_and_says_so, (int)(3));
}
