/* Generated from register/AC-172.nw; edit that file, not this one. */
#include "acphys_dat.h"

#include <check.h>

START_TEST(a_post_keeps_its_cylinder_and_no_part)
{
    acp_dat *dat;
    acp_dat_block *block;
    acp_dat_open("tests/fixtures/dat/synthetic_portal.dat", "tests/fixtures/dat/synthetic_cell.dat", NULL, &dat);
    ck_assert_int_eq(acp_dat_read(dat, 0x40500000, &block), ACP_OK);
    const acp_body_def *post = &block->objects[1].def;
    ck_assert(post->id == 0x02000003 && post->cylinder_count == 1 && post->part_count == 0);
    acp_dat_free(block);
    acp_dat_close(dat);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("AC-172", a_post_keeps_its_cylinder_and_no_part, 1);
}
