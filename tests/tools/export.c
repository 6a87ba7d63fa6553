/* Generated from spec/tools/44-exporting.nw; edit that file, not this one. */
#include "tools_shell.h"

#define FILES "--portal tests/fixtures/dat/synthetic_portal.dat --cell tests/fixtures/dat/synthetic_cell.dat "
#define EXPORT "acphys export " FILES

static const json_t *list_in(const json_t *scene, const char *key)
{
    return json_object_get(json_object_get(scene, "world"), key);
}

START_TEST(landblocks_are_exported_once_however_they_are_named)
{
    json_t *scene = json_from(EXPORT "0x4050 4150 0x4050ffff 0X41500000");
    ck_assert_uint_eq(json_array_size(list_in(scene, "landblocks")), 2);
    ck_assert_uint_eq(json_array_size(list_in(scene, "cells")), 2);
    ck_assert_uint_eq(json_array_size(list_in(scene, "buildings")), 1);
    ck_assert_uint_eq(json_array_size(list_in(scene, "objects")), 2);
    const json_t *heights = json_object_get(json_array_get(list_in(scene, "landblocks"), 1), "heights");
    ck_assert_double_eq(json_number_value(json_array_get(heights, 80)), 10 + (384 - 144) / 4.0);
    json_decref(scene);
    assert_shell(EXPORT "0x4050 | acphys run - 2>&1 >/dev/null | wc -c", 0, "0\n");
}
END_TEST

START_TEST(a_position_is_understood_as_people_paste_it)
{
    static const char *const pasted[] = {
        EXPORT "'Your location is: 0x40500013 [50.000000 60.000000 10.005000] 0.707107 0.000000 0.000000 -0.707107'",
        EXPORT "--loc '[21:04] 0x40500013 [50 60 10.005] 0.707107 0 0 -0.707107\r\n'",
        EXPORT "'@teleloc 40500013 50 60 10.005 0.707107 0 0 -0.707107'",
        EXPORT "'/teleloc 0x40500013 [50 60 10.005] 0.707107 0 0 -0.707107'",
        EXPORT "-- @teleloc 40500013 50 60 10.005 0.707107 0 0 -0.707107",
        EXPORT "-- 0x40500013 '[50' 60 '10.005]' 0.707107 0 0 -0.707107"};
    for (size_t i = 0; i < sizeof pasted / sizeof *pasted; i++) {
        assert_shell(pasted[i], 0,
            "\"start\":{\"cell\":\"0x40500013\",\"origin\":[50,60,10.005],\"rotation\":[0.707107,0,0,-0.707107]}");
        json_t *scene = json_from(pasted[i]);
        ck_assert_uint_eq(json_array_size(list_in(scene, "landblocks")), 4);
        json_decref(scene);
    }
}
END_TEST

START_TEST(map_coordinates_name_the_middle_of_a_land_cell)
{
    static const char *const pasted[] = {EXPORT "'37.7S, 49.8W'", EXPORT "37.7s 49.8w", EXPORT "--loc 37.7S,49.8W"};
    for (size_t i = 0; i < sizeof pasted / sizeof *pasted; i++)
        assert_shell(pasted[i], 0, "\"start\":{\"cell\":\"0x4150000B\",\"origin\":[36,60,31]");
    assert_shell(EXPORT "'15.7S, 65.3W'", 2, "record 0x2D6BFFFF: there is no such record");
    assert_shell(EXPORT "'15.7S, 165.3W'", 2, "nor a position");
}
END_TEST

START_TEST(the_exported_run_plays_in_the_exported_world)
{
    assert_shell(EXPORT "'0x40500013 [54 60 10] 0.707107 0 0 -0.707107' | acphys run - | tail -n 1", 0,
        "\"ok\":true,\"cell\":\"0x40500100\"");
    assert_shell(EXPORT "--mover 0x02000002 '0x4050000C [36 81 10]' | acphys run - | tail -n 1", 0,
        ",-0.351123");
    assert_shell(EXPORT "'0x40500100 [58 60 10]' | acphys trace --step 1 -", 0, "CEnvCell::find_env_collisions");
}
END_TEST

START_TEST(a_failed_export_says_why_and_prints_no_scene)
{
    static const char *const cases[][2] = {
        {"acphys export 0x4050", "needs both --portal"},
        {EXPORT, "needs a landblock or a position"},
        {EXPORT "0x4050 0x405", "`0x405` is neither a landblock"},
        {EXPORT "'0x40500013 [50 60] 1 0 0 0'", "nor a position"},
        {EXPORT "'0x40500013 [50 nan 10]'", "nor a position"},
        {EXPORT "'0x40500013 [50 60 10]' '0x40500013 [51 60 10]'", "takes one position"},
        {EXPORT "0x4050 0xA9B4", "synthetic_cell.dat: record 0xA9B4FFFF: there is no such record"},
        {EXPORT "'0x40500102 [50 60 10]'", "no cell 0x40500102"},
        {EXPORT "--mover 0x02000003 4050", "has no spheres"},
        {EXPORT "--mover wedge 4050", "is not the id of a setup"},
        {EXPORT "--portal tests/fixtures/dat/synthetic_cell.dat 4050", "are the two swapped?"},
        {EXPORT "--cell \"$HERE/none.dat\" 4050", "none.dat: cannot open it"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_shell(cases[i][0], 2, cases[i][1]);
        ck_assert_str_eq(shell(cases[i][0]).out, "");
    }
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("export", landblocks_are_exported_once_however_they_are_named, 1);
    add_test("export", a_position_is_understood_as_people_paste_it, 1);
    add_test("export", map_coordinates_name_the_middle_of_a_land_cell, 1);
    add_test("export", the_exported_run_plays_in_the_exported_world, 1);
    add_test("export", a_failed_export_says_why_and_prints_no_scene, 1);
}
