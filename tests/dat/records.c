/* Generated from spec/dat/97-tests-of-records.nw; edit that file, not this one. */
#include "dat_files.h"

#include <math.h>

static void write_lid(int depth)
{
    Record *mesh = new_record(0x01000001);
    put(mesh, "w1 b0 w1 w12");
    for (int i = 0; i < 12; i++)
        put(mesh, "h%d h0 %f %f 1 z12", i, 2 * cos(i * M_PI / 6), 2 * sin(i * M_PI / 6));
    put(mesh, "b0xC0 b0 h1 h0 b12 b4 w0 z4 h0 h1 h2 h3 h4 h5 h6 h7 h8 h9 h10 h11");
    for (int i = 1; i < depth; i++)
        put(mesh, "w0x42506E4E 0 0 1 %f w0x4C454146 z28", -1 - (depth - 1 - i) * 0.01);
    put(mesh, "w0x4C454146 w0 w1 0 0 1 3 w1 h0");
    for (int i = 1; i < depth; i++)
        put(mesh, "0 0 1 3");
    put(mesh, "z12");
}

START_TEST(a_lid_of_12_corners_under_193_nodes_bears_a_ball)
{
    write_lid(193);
    acp_world *world = world_of(open_written(), (const uint32_t[]){HOME, 0});
    const acp_body_def def = {&(acp_sphere){{0, 0, 0.25f}, 0.25f}, .sphere_count = 1, .flags = ACP_GRAVITY, .scale = 1};
    acp_body ball;
    acp_result result;
    acp_body_create(world, &def, &ball);
    acp_body_place(world, ball, &(acp_placement){.position = {HOME | 12, {37, 85, 12}, {.w = 1}}}, &result);
    acp_body_move(world, ball, &(acp_vec3){0, 0, -1.9f}, &result);
    ck_assert_float_eq_tol(result.position.origin.z, 11, 0.01f);
    write_lid(ACP_MAX_TREE_DEPTH + 1);
    assert_load_fails(open_written(), "portal.dat: record 0x01000001: a tree is more than 1024 nodes deep");
}
END_TEST

static size_t bytes_read;

static ssize_t read_counting(void *file, char *into, size_t size)
{
    bytes_read += size;
    return (ssize_t)fread(into, 1, size, file);
}

static int seek_counting(void *file, off64_t *offset, int whence)
{
    const int status = fseek(file, *offset, whence);
    *offset = ftell(file);
    return status;
}

START_TEST(a_landblock_of_a_huge_file_costs_little)
{
    const cookie_io_functions_t counting = {.read = read_counting, .seek = seek_counting};
    static Meter meter;
    const acp_host host = metered(&meter);
    acp_dat *dat = open_files_of(fopencookie(write_file(DAT_PORTAL_FILE, 100000000), "r", counting),
        fopencookie(write_file(DAT_CELL_FILE, 100000000), "r", counting), &host);
    ck_assert_uint_eq(block_of(dat, HOME)->cell_count, 2);
    ck_assert_uint_gt(dat->portal.size, 800000000);
    ck_assert_uint_lt(bytes_read, dat->portal.size / 1000);
    ck_assert_uint_lt(meter.bytes, 500000);
}
END_TEST

START_TEST(a_setup_rests_in_pose_101_and_uses_its_nearest_meshes)
{
    Record *setup = new_record(0x02000001), *box = record_of(0x01000003);
    put(setup, "w3 w2 w0x01000001 w0x01000003 w0 w0 1 1 1 2 3 4 w1 z36 w1 z36 w3");
    put(setup, "w101 1 2 3 1 0 0 0 4 5 6 1 0 0 0 w3 w1 w0 w7 w5 w0 b1 h0x8000 h1 z3 w13 w0 z40");
    put(setup, "w0 9 9 9 1 0 0 0 9 9 9 1 0 0 0 w0 w7 z56 w0");
    put(setup, "w0 w1 0 0 1 0 z16 0 0 0 9 z16 w1 z48 z20");
    box->bytes[4] |= 8;
    put(box, "w0x11000001");
    put(new_record(0x11000001), "w2 w0x01000002 w2 z12 w0x01000003 w1 z12");
    const acp_dat_block *block = block_of(open_written(), HOME);
    const acp_body_def *def = &block->objects[0].def;
    ck_assert(def->part_count == 2 && def->parts[0].frame.origin.z == 3 && !def->parts[0].faces_camera);
    ck_assert(def->parts[1].frame.origin.x == 4 && def->parts[1].scale == 4 && def->parts[1].faces_camera);
    ck_assert_uint_eq(block->shapes[def->parts[1].shape - 1].record, 0x01000002);
    ck_assert(def->spheres[0].radius > 0 && def->sorting_sphere.radius == 9);
}
END_TEST

START_TEST(what_cannot_be_collided_with_is_left_out)
{
    Record *info = new_record(HOME | 0xFFFE);
    record_of(HOME | 0x100)->size = 0;
    put(info, "w0 w5 w0x01000003 5 5 10 1 0 0 0 w0x02000099 5 5 10 1 0 0 0 w7 5 5 10 1 0 0 0");
    put(info, "w0x01000001 193 5 10 1 0 0 0 w0x01000001 30 5 10 1 0 0 0 h3 h1");
    put(info, "w0x01000002 58 60 10 1 0 0 0 z8 w0x01000002 66 66 10 1 0 0 0 z8 w0x01000099 5 5 10 1 0 0 0 z8");
    put(info, "h3 h8 w%u w77 w%u w0 w%u w78", HOME | 3, HOME | 4, HOME | 0x100);
    const acp_dat_block *block = block_of(open_written(), HOME);
    ck_assert(block->object_count == 1 && block->building_count == 1 && block->cell_count == 0);
    assert_position(block->objects[0].position, HOME | 9, 30, 5, 10);
    assert_position(block->buildings[0].def.position, HOME | 19, 58, 60, 10);
    ck_assert(block->missing_count == 2 && block->missing[0] == 0x02000099);
    ck_assert(block->restriction_count == 1 && block->restrictions[0].cell == (HOME | 3));
    ck_assert_uint_eq(block->restrictions[0].owner, 77);
}
END_TEST

START_TEST(a_room_names_its_house)
{
    Record *room = record_of(HOME | 0x100);
    room->bytes[4] |= 8;
    put(room, "w1234");
    const acp_dat_block *block = block_of(open_written(), HOME);
    ck_assert(block->restriction_count == 1 && block->restrictions[0].cell == (HOME | 0x100));
    ck_assert_uint_eq(block->restrictions[0].owner, 1234);
}
END_TEST

START_TEST(a_model_that_cannot_be_mended_is_left_out_and_listed)
{
    put(new_record(0x02000003), "w0 w1 w0x01000003 z12 w1 0 0 0 nan 1 z76");
    const acp_dat_block *block = block_of(open_written(), HOME);
    const acp_dat_oddity *odd;
    ck_assert(block->object_count == 1 && block->objects[0].model == 0x02000001);
    ck_assert_uint_eq(acp_dat_oddities(block, &odd), 1);
    ck_assert(odd->kind == ACP_DAT_UNUSABLE && odd->record == 0x02000003);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("records", a_lid_of_12_corners_under_193_nodes_bears_a_ball, 1);
    add_test("records", a_landblock_of_a_huge_file_costs_little, 1);
    add_test("records", a_setup_rests_in_pose_101_and_uses_its_nearest_meshes, 1);
    add_test("records", what_cannot_be_collided_with_is_left_out, 1);
    add_test("records", a_room_names_its_house, 1);
    add_test("records", a_model_that_cannot_be_mended_is_left_out_and_listed, 1);
}
