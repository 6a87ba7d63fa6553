/* Generated from spec/tools/80-conformance.nw; edit that file, not this one. */
#pragma once

#include <check.h>
#include <glob.h>

/* The scenes with retail's results and, if asked for, the benchmark's. For globfree. */
static inline glob_t scene_files(int with_benchmarks)
{
    glob_t files;
    ck_assert_int_eq(glob("tests/scenes/notes/*.json", 0, NULL, &files), 0);
    ck_assert_int_eq(glob("tests/scenes/random/*.json", GLOB_APPEND, NULL, &files), 0);
    ck_assert_int_eq(glob("tests/scenes/rare/*.json", GLOB_APPEND, NULL, &files), 0);
    ck_assert_int_eq(glob("tests/scenes/exact/*.json", GLOB_APPEND, NULL, &files), 0);
    if (with_benchmarks)
        ck_assert_int_eq(glob("tests/scenes/bench/*.json", GLOB_APPEND, NULL, &files), 0);
    return files;
}

/* The motion scenes with retail's results: the stories and, if asked for, the random ones. */
static inline glob_t motion_scene_files(int with_random)
{
    glob_t files;
    ck_assert_int_eq(glob("tests/scenes/motion/stories/*.json", 0, NULL, &files), 0);
    if (with_random)
        ck_assert_int_eq(glob("tests/scenes/motion/random/*.json", GLOB_APPEND, NULL, &files), 0);
    return files;
}
