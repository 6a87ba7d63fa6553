/* Generated from spec/dat/97-tests-of-records.nw; edit that file, not this one. */
#include "dat_files.h"

#include <math.h>

static void write_region(void)
{
    Record *region = new_record(DAT_REGION);
    put(region, "w1 w3 'Test z32");
    for (int i = 0; i < 256; i++)
        put(region, "%d", i);
    put(region, "z20 'Era w1 z8 'Dawn w1 'Monday w1 z4 'Winter w0x13");
    put(region, "z16 w1 1 'Sunny w1 z36 w1 z44 w1 z24 w1 w5 w1 z20");
    put(region, "w1 w0 w2 w0x12000001 w0x12000002 w2 'Rock w0 w0 'Grass w0 w2 w0xFFFFFFFF w0");
}

/* Flat at 10 m, or rising eastward by `rise` a cell. `grassy` and `road` list vertices, and end with 0. */
static void write_land(int rise, const int *grassy, const int *road)
{
    uint16_t terrain[81] = {0};
    for (; *grassy; grassy++)
        terrain[*grassy] = 0x0804;
    for (; *road; road++)
        terrain[*road] |= 1;
    Record *land = new_record(HOME | 0xFFFF);
    put(land, "w0");
    for (int i = 0; i < 81; i++)
        put(land, "h%d", terrain[i]);
    for (int i = 0; i < 82; i++)
        put(land, "b%d", 10 + i / 9 * rise);
}

START_TEST(plants_stand_where_retails_dice_put_them)
{
    static const double expected[][5] = {{11, 45.9901, 64.2140, 1.41279, 0.7797},
        {39, 100.8917, 152.8512, 0.59031, 16.4851}, {52, 163.0969, 91.7486, 1.43163, 92.8147}};
    write_region();
    write_land(0, (const int[]){21, 28, 42, 50, 67, 0}, (const int[]){0});
    put(new_record(0x12000002), "w2 w0x02000003 2 3 0 1 0 0 0 0.5 4 6 0.5 2 360 0 1 w0 w0 w0 "
                                "w0x02000003 2 3 0 1 0 0 0 1 4 6 1 1 0 0 1 w0 w0 w1");
    const acp_dat_block *block = block_of(open_written(), HOME);
    ck_assert_uint_eq(block->object_count, 3);
    for (int i = 0; i < 3; i++) {
        const acp_position at = block->objects[i].position;
        assert_position(at, HOME | (uint32_t)expected[i][0], expected[i][1], expected[i][2], 10);
        ck_assert_double_eq_tol(block->objects[i].def.scale, expected[i][3], 1e-5);
        ck_assert_double_eq_tol(-2 * atan(at.rotation.z / (double)at.rotation.w) * 180 / M_PI, expected[i][4], 1e-3);
    }
}
END_TEST

START_TEST(a_scaled_plants_parts_grow_where_they_stand)
{
    write_region();
    write_land(0, (const int[]){42, 0}, (const int[]){0});
    put(new_record(0x02000001), "w0 w1 w0x01000001 z8 w1 w101 3 0 0 1 0 0 0 w0 z80");
    put(new_record(0x12000002), "w1 w0x02000001 4 6 0 1 0 0 0 1 0 0 2 2 0 0 1 w0 w0 w0");
    const acp_body_def *plant = &block_of(open_written(), HOME)->objects[0].def;
    ck_assert_float_eq(plant->scale, 2);
    ck_assert_float_eq(plant->parts[0].frame.origin.x * plant->scale, 3);
}
END_TEST

static const acp_dat_block *plant_at(uint32_t model, double x, double y, double least_z, int uphill)
{
    write_region();
    put(new_record(0x12000002), "w1 w%u %f %f 0 1 0 0 0 1 0 0 1 1 0 %f 1 w%d w0 w0", model, x - 96, y - 144, least_z, uphill);
    return block_of(open_written(), HOME);
}

START_TEST(a_plant_keeps_to_its_slopes_and_may_face_uphill)
{
    write_land(18, (const int[]){42, 0}, (const int[]){0}); /* the normal's z is 0.8 */
    ck_assert_uint_eq(plant_at(0x02000003, 100, 150, 0.81, 0)->object_count, 0);
    const acp_position at = plant_at(0x02000003, 100, 150, 0.79, 1)->objects[0].position;
    assert_position(at, HOME | 39, 100, 150, 85);
    ck_assert_float_eq_tol(at.rotation.z / at.rotation.w, -1, 1e-5f); /* east */
}
END_TEST

START_TEST(a_plant_keeps_inside_its_landblock_and_out_of_a_buildings_cell)
{
    write_land(0, (const int[]){42, 0}, (const int[]){0});
    ck_assert_uint_eq(plant_at(0x02000003, 100, 191.7, 0, 0)->object_count, 1);
    ck_assert_uint_eq(plant_at(0x02000003, 100, 191.8, 0, 0)->object_count, 0);
    ck_assert_uint_eq(plant_at(0x02000001, 2.4, 150, 0, 0)->object_count, 1);
    ck_assert_uint_eq(plant_at(0x02000001, 2.3, 150, 0, 0)->object_count, 0);
    ck_assert_uint_eq(plant_at(0x02000003, -1, 150, 0, 0)->object_count, 0);
    record_of(HOME | 0xFFFF)->bytes[4] = 1; /* with the wedge, the hut and its post */
    ck_assert_uint_eq(plant_at(0x02000003, 70, 70, 0, 0)->object_count, 2);
    ck_assert_uint_eq(plant_at(0x02000003, 73, 70, 0, 0)->object_count, 3);
}
END_TEST

START_TEST(a_plant_keeps_off_the_road)
{
    enum {
        SW = 42,
        NW = 43,
        SE = 51,
        NE = 52
    };
    static const struct {
        int road[5];
        double on_x, on_y, off_x, off_y;
    } cases[] = {{{SW, NW}, 4, 12, 6, 12}, {{SE, NE}, 20, 12, 18, 12}, {{SW, SE}, 12, 4, 12, 6},
        {{NW, NE}, 12, 20, 12, 18}, {{SW, NW, SE}, 12, 4, 6, 6}, {{NW, SE, NE}, 20, 12, 18, 18},
        {{SW, NE}, 12, 16, 12, 18}, {{NW, SE}, 12, 16, 12, 18}, {{SW}, 2, 2, 3, 3}, {{NW}, 2, 22, 3, 21},
        {{SE}, 22, 2, 21, 3}, {{NE}, 22, 22, 21, 21}, {{SW, NW, SE, NE}, 12, 12, -6, 12}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        write_land(0, (const int[]){42, 0}, cases[i].road);
        ck_assert_msg(plant_at(0x02000003, 96 + cases[i].on_x, 144 + cases[i].on_y, 0, 0)->object_count == 0, "on %zu", i);
        ck_assert_msg(plant_at(0x02000003, 96 + cases[i].off_x, 144 + cases[i].off_y, 0, 0)->object_count == 1, "off %zu", i);
    }
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("scenery", plants_stand_where_retails_dice_put_them, 1);
    add_test("scenery", a_scaled_plants_parts_grow_where_they_stand, 1);
    add_test("scenery", a_plant_keeps_to_its_slopes_and_may_face_uphill, 1);
    add_test("scenery", a_plant_keeps_inside_its_landblock_and_out_of_a_buildings_cell, 1);
    add_test("scenery", a_plant_keeps_off_the_road, 1);
}
