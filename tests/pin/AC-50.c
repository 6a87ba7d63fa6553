/* Generated from register/AC-50.nw; edit that file, not this one. */
#include "dat_loader.h"

#include <check.h>
#include <string.h>

START_TEST(a_tree_with_an_unknown_tag_is_refused)
{
    static char bytes[200000];
    FILE *portal = fopen("tests/fixtures/dat/synthetic_portal.dat", "rb");
    const size_t size = fread(bytes, 1, sizeof bytes, portal);
    fclose(portal);
    for (char *at = bytes; (at = memmem(at, size - (size_t)(at - bytes), "NnPB", 4));)
        at[3] = 'X';
    acp_dat *dat = dat_create(NULL, "portal", "tests/fixtures/dat/synthetic_cell.dat");
    acp_dat_block *block;
    ck_assert_int_eq(dat_open_streams(dat, fmemopen(bytes, size, "rb"), NULL), ACP_OK);
    ck_assert_int_eq(acp_dat_read(dat, 0x40500000, &block), ACP_ERROR_ARGUMENT);
    ck_assert_ptr_nonnull(strstr(acp_dat_error(dat), "portal: record 0x01000001: a node of a tree has the unknown tag"));
    acp_dat_close(dat);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("AC-50", a_tree_with_an_unknown_tag_is_refused, 1);
}
