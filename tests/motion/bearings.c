/* Generated from spec/motion/50-bearings.nw; edit that file, not this one. */
#include "bearings.h"

#include <check.h>

static Column column(float x, float z, float radius, float height)
{
    return (Column){{0xA9B40001, {x, 0, z}}, radius, height};
}

START_TEST(the_gap_has_four_cases)
{
    ck_assert_double_eq_tol(gap_between(column(0, 0, 1, 2), column(5, 0, 1, 2)), 3, 1e-6);
    ck_assert_double_eq_tol(gap_between(column(0, 0, 1, 2), column(0.5f, 0, 1, 2)), -2.5, 1e-6);
    ck_assert_double_eq_tol(gap_between(column(0, 0, 4, 1), column(0, 3, 1, 2)), 2, 1e-6);
    ck_assert_double_eq_tol(gap_between(column(0, 6, 1, 9), column(0, 0, 1, 3)), 5, 1e-6);
}
END_TEST

START_TEST(the_reach_counts_height_too)
{
    ck_assert_double_eq_tol(gap_between(column(0, 0, 1, 9), column(4, 3, 1, 9)), 3, 1e-6);
}
END_TEST

START_TEST(a_bearing_crosses_landblocks_and_is_north_for_straight_up)
{
    const Spot here = {0xA9B40039, {190, 10, 0}};
    ck_assert_double_eq_tol(heading_to(here, (Spot){0xAAB40001, {2, 10, 0}}), 90, 1e-9);
    ck_assert(heading_to(here, (Spot){here.cell, {190, 10, 5}}) == 0);
}
END_TEST

START_TEST(turns_wrap_at_north)
{
    ck_assert(turn_between(350, 10, true) == 20 && turn_between(350, 10, false) == 340);
    ck_assert(turn_between(10.0001f, 10, true) == 0 && turn_between(10, 10, false) == 0);
    ck_assert(has_turned_past(1, 359, true) && !has_turned_past(1, 359, false));
    ck_assert(has_turned_past(90, 90, false) && !has_turned_past(90, 90, true));
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("bearings", the_gap_has_four_cases, 1);
    add_test("bearings", the_reach_counts_height_too, 1);
    add_test("bearings", a_bearing_crosses_landblocks_and_is_north_for_straight_up, 1);
    add_test("bearings", turns_wrap_at_north, 1);
}
