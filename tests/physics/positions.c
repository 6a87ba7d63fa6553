/* Generated from spec/physics/14-positions.nw; edit that file, not this one. */
#include "positions.h"

#include <check.h>

START_TEST(a_point_past_the_border_belongs_to_the_next_block)
{
    uint32_t cell = 0xA9B40001;
    Vec3 point = {200, -1, 7};
    ck_assert(move_outdoors(&cell, &point));
    ck_assert_uint_eq(cell, 0xAAB30008);
    ck_assert(point.x == 8 && point.y == 191 && point.z == 7);
}
END_TEST

START_TEST(a_hair_below_zero_stays_in_the_block)
{
    uint32_t cell = 0xA9B40100;
    Vec3 point = {-0.0001f, -0.0001f, 0};
    ck_assert(move_outdoors(&cell, &point));
    ck_assert_uint_eq(cell, 0xA9B40001);
}
END_TEST

START_TEST(off_the_map_and_from_a_bad_id_there_is_no_cell)
{
    uint32_t edge = 0xFEFE0040, bad = 0xA9B40041;
    Vec3 point = {193, 1, 0};
    ck_assert(!move_outdoors(&edge, &point) && edge == 0);
    ck_assert(!move_outdoors(&bad, &point) && bad == 0);
    ck_assert_uint_eq(cell_at((Square){-1, 5}), 0);
}
END_TEST

START_TEST(the_offset_to_nowhere_is_made_from_the_id)
{
    ck_assert(vec_near(block_offset(0x01020001, 0x02010001), (Vec3){192, -192, 0}));
    ck_assert(block_offset(0x00010001, 0).x == 0x00010001 * 24.0f);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("positions", a_point_past_the_border_belongs_to_the_next_block, 1);
    add_test("positions", a_hair_below_zero_stays_in_the_block, 1);
    add_test("positions", off_the_map_and_from_a_bad_id_there_is_no_cell, 1);
    add_test("positions", the_offset_to_nowhere_is_made_from_the_id, 1);
}
