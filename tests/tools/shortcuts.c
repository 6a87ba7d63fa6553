/* Generated from spec/physics/91-twins.nw; edit that file, not this one. */
#include <check.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The hashes are under the folder that acphys's bin/ is in. */
static FILE *hashes_of(const char *twin)
{
    char path[4096];
    const char *acphys = getenv("ACPHYS");
    const int length = acphys ? (int)(strlen(acphys) - strlen("/bin/acphys")) : 5;
    snprintf(path, sizeof path, "%.*s/twins/%s.hashes", length, acphys ? acphys : "build", twin);
    return fopen(path, "r");
}

START_TEST(the_shipped_core_and_its_twin_give_the_same_bits)
{
    FILE *shipped = hashes_of("shipped"), *plain = hashes_of("plain");
    ck_assert(shipped && plain);
    char ours[400], theirs[400];
    int lines = 0;
    for (; fgets(theirs, sizeof theirs, plain); lines++)
        ck_assert_msg(fgets(ours, sizeof ours, shipped) && strcmp(ours, theirs) == 0, "the twins part at %s", theirs);
    ck_assert_int_gt(lines, 100);
    fclose(shipped);
    fclose(plain);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("shortcuts", the_shipped_core_and_its_twin_give_the_same_bits, 1);
}
