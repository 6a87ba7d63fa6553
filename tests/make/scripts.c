/* Generated from spec/tools/95-the-build.nw; edit that file, not this one. */
#include "tools_shell.h"

/* Begins a script in an empty folder, with $TOP for the checkout. */
#define IN_SCRATCH "TOP=$PWD; cd \"$HERE\"; "

START_TEST(a_goal_needs_only_its_own_packages)
{
    ck_assert_str_eq(shell("sh spec/make/deps.sh list core dat").out, "gcc\nlibc6-dev\n");
    const char *all = shell("sh spec/make/deps.sh list all").out;
    ck_assert(strstr(all, "pandoc") && strstr(all, "libclang-dev"));
    ck_assert(!strstr(all, "chromium") && !strstr(all, "mono") && !strstr(all, "clang-tidy"));
    assert_shell("sh spec/make/deps.sh list all test-browser", 0, "chromium");
    assert_shell("test $(sh spec/make/deps.sh list | wc -l) = $(grep -c '^[a-z]' spec/make/packages.txt)", 0, "");
}
END_TEST

START_TEST(moved_lines_are_held_back_until_code_changes)
{
    assert_shell(IN_SCRATCH "mkdir -p build/pure build/shipped; a=build/pure/a.c b=build/pure/b.c;"
                            "settle() { sleep 0.02; sh \"$TOP/spec/make/lines.sh\" settle; sleep 0.02; };"
                            "changed() { echo \"[$(find build/pure -type f -newer object | sort | xargs)]\"; };"
                            "printf '#line 5 \"a.nw\"\\nint a;\\n' >$a; echo 'int b;' >$b; settle; touch object;"
                            "sleep 0.02; sed -i s/5/6/ $a; settle; changed;"
                            "echo 'int c;' >$b; settle; changed",
        0, "[]\n[build/pure/a.c build/pure/b.c]\n");
}
END_TEST

START_TEST(an_include_against_the_order_and_a_full_folder_are_refused)
{
    const Ran ran = shell(IN_SCRATCH "mkdir -p tangled/plumbline/base tangled/plumbline/site tangled/core spec/compiler tests/big;"
                                     "echo '#include \"site/page.h\"' >tangled/plumbline/base/a.c;"
                                     "echo '#include \"base/text.h\"' >tangled/plumbline/site/b.c;"
                                     "echo '#include \"acphys_motion.h\"' >tangled/core/c.c;"
                                     "for i in $(seq 41); do : >tests/big/$i.c; done; sh \"$TOP/spec/make/layers.sh\"");
    ck_assert_int_eq(ran.status, 1);
    ck_assert(strstr(ran.err, "base/a.c:1: error: the layer base may not include site/page.h"));
    ck_assert(strstr(ran.err, "core/c.c:1: error") && strstr(ran.err, "tests/big: error"));
    ck_assert(!strstr(ran.err, "b.c"));
}
END_TEST

START_TEST(an_amalgamation_has_only_public_names)
{
    const Ran ran = shell("printf '#pragma once\\nstruct S { int i; };\\nint twice(int n);\\n' >\"$HERE/h.h\";"
                          "printf '#include \"h.h\"\\nconst int two[] = {2};\\nint twice(int n)\\n{ return n * two[0]; }\\n' >\"$HERE/a.c\";"
                          "printf '#include \"h.h\"\\nint acp_four(void)\\n{ return twice(2); }\\n' >\"$HERE/b.c\";"
                          "awk -f spec/make/amalgamate.awk \"$HERE\"/?.c >\"$HERE/all.c\"; cd \"$HERE\";"
                          "cc -c all.c && nm -g --defined-only --format=just-symbols all.o; cc -ffast-math -c all.c");
    ck_assert_str_eq(ran.out, "acp_four\n");
    ck_assert(ran.status != 0 && strstr(ran.err, "cannot be compiled with -ffast-math"));
}
END_TEST

START_TEST(scenes_and_branches_may_have_any_name)
{
    assert_shell(IN_SCRATCH "mkdir -p spec build/bin build/shipped tests/scenes/notes; cp -R \"$TOP/spec/make\" spec;"
                            ": >build/register.mk; : >build/shipped/.tangled;"
                            ": >'tests/scenes/notes/sled copy.json'; : >tests/scenes/notes/run-12:30.json;"
                            "printf '#!/bin/sh\\necho \"$*\"' >build/bin/plumbline; chmod +x build/bin/plumbline;"
                            "make -s -f spec/make/rules.mk -j1 -o build/bin/plumbline effects review BASE=\"bob's-\\$fix\"",
        0, "effects --quiet\nreview -- bob's-$fix\n");
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("scripts", a_goal_needs_only_its_own_packages, 1);
    add_test("scripts", moved_lines_are_held_back_until_code_changes, 1);
    add_test("scripts", an_include_against_the_order_and_a_full_folder_are_refused, 1);
    add_test("scripts", an_amalgamation_has_only_public_names, 1);
    add_test("scripts", scenes_and_branches_may_have_any_name, 1);
}
