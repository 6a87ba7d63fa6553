/* Generated from spec/compiler/base/82-foundation-tests.nw; edit that file, not this one. */
#include "compiler_sample.h"

#include <unistd.h>

static void copy_from_source(const char *paths)
{
    Strings list = split_words(paths);
    EACH (path, list) {
        ck_assert(make_folders(path_folder(*path)));
        assert_run(RUN("cp", "-R", source_path(*path), *path), 0, "");
    }
}

static void copy_makefile(void)
{
    copy_from_source("Makefile spec/make build/boot/tangler");
}

START_TEST(make_rebuilds_what_changed_and_nothing_else)
{
    sample_start();
    copy_makefile();
    assert_run(RUN("make", "test"), 2, "0 passed, 0 failed");
    scratch_write("spec/20-test.nw",
        "«tangled/core/sum.h»=\nint sum(int, int);\n#define TWO 2\n@\n«tests/physics_sum.c»=\n"
        "#include \"sum.h\"\n#include <check.h>\n"
        "START_TEST(adds)\n{\n    ck_assert(sum(1, 1) == TWO);\n}\nEND_TEST\n@\n");
    assert_run(RUN("make", "test"), 0, "2 passed, 0 failed");
    scratch_edit("spec/20-test.nw", "«tangled/core/sum.h»=", "Prose.\n\n«tangled/core/sum.h»=");
    Process again = RUN("make", "test");
    assert_run(again, 0, "ok    physics_sum (pure): 1");
    assert_lacks(again.out.data, " build/");
    scratch_edit("spec/20-test.nw", "TWO 2", "TWO 3");
    assert_run(RUN("make", "test-physics"), 2, "spec/20-test.nw:12:F:adds");
    scratch_edit("spec/20-test.nw", "Prose.\n\n", "");
    assert_run(RUN("make", "test-physics"), 2, "spec/20-test.nw:10:F:adds");
    scratch_edit("spec/20-test.nw", "TWO 3", "TWO 2");
    assert_run(RUN("make", "test-physics_sum", "CFLAGS=-O0"), 0, "pure/tangled/core/sum.o");
    unlink(CHAPTER);
    assert_run(RUN("make", "test-physics_sum", "CFLAGS=-O0"), 2, "undefined reference");
}
END_TEST

START_TEST(a_typo_in_the_tangler_locks_nobody_out)
{
    scratch_start(NULL);
    copy_makefile();
    Strings documents = list_files(source_path("spec/compiler"), ".nw");
    EACH (name, documents)
        if (starts_with(*name, "base/") || starts_with(*name, "tangle/"))
            copy_from_source(path_join("spec/compiler", *name));
    copy_from_source("spec/compiler/05-main.nw");
    assert_run(PLUMBLINE("tangle"), 0, "");
    scratch_commit("Start");
    scratch_edit("spec/compiler/base/10-arena.nw", "return slab + slab_left;", "return slab + slab_lft;");
    assert_run(RUN("make", "tangle"), 0, "keeping the last good one");
    assert_contains(scratch_read("tangled/plumbline/base/arena.c"), "slab + slab_lft");
    unlink("build/boot/tangler");
    scratch_edit("spec/compiler/base/10-arena.nw", "return slab + slab_lft;", "return slab + slab_left;");
    assert_run(RUN("make", "tangle"), 0, "1 written");
    ck_assert_str_eq(RUN("git", "status", "--porcelain").out.data, "");
}
END_TEST

START_TEST(plumbline_is_built_even_if_tangling_fails)
{
    scratch_start(NULL);
    copy_makefile();
    scratch_write("spec/a.nw", "«tangled/plumbline/main.c»=\nint main(void)\n{\n    return 7;\n}\n@\n");
    assert_run(PLUMBLINE("tangle"), 0, "");
    assert_run(RUN("rm", "-rf", "build/pure", "build/shipped", "build/register.mk"), 0, "");
    scratch_edit("spec/a.nw", "return 7;", "«nowhere»");
    assert_run(RUN("make", "plumbline"), 2, "from the C that was last tangled");
    assert_run(RUN("build/bin/plumbline"), 7, "");
    scratch_edit("spec/a.nw", "«nowhere»", "return 8;");
    assert_run(RUN("make", "plumbline"), 0, "");
    assert_run(RUN("build/bin/plumbline"), 8, "");
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("make", make_rebuilds_what_changed_and_nothing_else, 1);
    add_test("make", a_typo_in_the_tangler_locks_nobody_out, 1);
    add_test("make", plumbline_is_built_even_if_tangling_fails, 1);
}
