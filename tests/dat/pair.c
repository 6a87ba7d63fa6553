/* Generated from spec/dat/95-test-files.nw; edit that file, not this one. */
#include "dat_files.h"

#include <jansson.h>
#include <math.h>

static void assert_numbers(const json_t *written, const void *read, size_t count)
{
    ck_assert_uint_eq(json_array_size(written), count);
    for (size_t i = 0; i < count; i++)
        ck_assert_float_eq(((const float *)read)[i], (float)json_number_value(json_array_get(written, i)));
}

static void assert_polygon(const json_t *shape, json_int_t id, const acp_shape_def *def, uint32_t index)
{
    char key[24];
    snprintf(key, sizeof key, "%lld", id);
    const json_t *corners = json_object_get(json_object_get(json_object_get(shape, "physics_polygons"), key), "v");
    ck_assert_uint_eq(def->polygons[index].count, json_array_size(corners));
    for (uint32_t i = 0; i < def->polygons[index].count; i++) {
        snprintf(key, sizeof key, "%lld", json_integer_value(json_array_get(corners, i)));
        assert_numbers(json_object_get(json_object_get(shape, "vertices"), key),
            &def->vertices[def->corners[def->polygons[index].first + i]], 3);
    }
}

static void assert_tree(const json_t *shape, const json_t *written, const acp_shape_def *def, int32_t index)
{
    const acp_node *node = &def->nodes[index];
    const json_t *polygons = json_object_get(written, "polys");
    assert_numbers(json_object_get(written, "sphere"), &node->bounds, 4);
    if (json_object_get(written, "plane")) {
        assert_numbers(json_object_get(written, "plane"), &node->plane, 4);
        assert_tree(shape, json_object_get(written, "pos"), def, node->positive);
        assert_tree(shape, json_object_get(written, "neg"), def, node->negative);
        return;
    }
    ck_assert_uint_eq(node->solid, json_integer_value(json_object_get(written, "solid")));
    ck_assert_uint_eq(node->count, json_array_size(polygons));
    for (uint32_t i = 0; i < node->count; i++)
        assert_polygon(shape, json_integer_value(json_array_get(polygons, i)), def, def->leaf_polygons[node->first + i]);
}

START_TEST(every_tree_and_polygon_is_as_it_was_written)
{
    json_t *contents = json_load_file("tests/fixtures/dat/contents.json", 0, NULL);
    const json_t *records = json_object_get(json_object_get(contents, "synthetic_portal.dat"), "records");
    for (int variant = 0; variant < 2; variant++) {
        const acp_dat_block *block = block_of(open_pair(variant, NULL), HOME);
        ck_assert_uint_eq(block->shape_count, 4); /* the wedge, the hut and two rooms */
        for (const acp_dat_shape *shape = block->shapes; shape < block->shapes + 4; shape++) {
            char key[16];
            snprintf(key, sizeof key, "0x%08X", shape->record);
            const json_t *written = json_object_get(records, key);
            if (shape->record == 0x0D000001)
                written = json_object_get(json_object_get(written, "cell_structs"), shape->index ? "1" : "0");
            assert_tree(written, json_object_get(written, "physics_bsp"), &shape->def, 0);
        }
    }
    json_decref(contents);
}
END_TEST

START_TEST(heights_come_from_the_regions_table)
{
    for (int n = 0; n < 8; n++) {
        const uint32_t east = n & 1, north = n >> 1 & 1;
        const acp_dat_block *block = block_of(open_pair(n / 4, NULL), HOME + east * 0x01000000 + north * 0x10000);
        for (int x = 0; x < 9; x++)
            for (int y = 0; y < 9; y++)
                ck_assert_float_eq(block->land.heights[x * 9 + y],
                    10 + fmax(0, 192 * east + 24 * x - 144.0) / 4 + fmax(0, 192 * north + 24 * y - 240.0) / 12);
    }
}
END_TEST

START_TEST(things_stand_where_they_were_put)
{
    for (int variant = 0; variant < 2; variant++) {
        const acp_dat_block *block = block_of(open_pair(variant, NULL), HOME);
        ck_assert(block->object_count == 2 && block->building_count == 1 && block->missing_count == 0);
        const acp_dat_object *wedge = &block->objects[0], *post = &block->objects[1];
        assert_position(wedge->position, HOME | 12, 36, 84, 10);
        ck_assert_float_eq(wedge->position.rotation.z, 0.70710677f);
        assert_position(post->position, HOME | 0x101, 63, 61.25, 10);
        ck_assert(post->def.cylinders[0].radius == 0.25f && post->def.cylinders[0].height == 1.75f);
        const acp_building_def *hut = &block->buildings[0].def;
        assert_position(hut->position, HOME | 19, 58, 60, 10);
        ck_assert(hut->entrance_count == 1 && hut->entrances[0].to == (HOME | 0x100));
        const acp_cell_def *front = &block->cells[0].def;
        ck_assert(front->bound_count == 6 && front->seen_outside && front->visible[0] == (HOME | 0x101));
        ck_assert(front->portals[1].to == (HOME | 0x101) && front->portals[1].vertices[0].x == 2);
    }
}
END_TEST

START_TEST(every_landblock_of_the_directory_is_found_and_no_other)
{
    for (int variant = 0; variant < 2; variant++) {
        acp_dat *dat = open_pair(variant, NULL);
        for (uint32_t n = 0; n < 2 * 0x52; n++) {
            const uint32_t y = n / 2;
            acp_dat_block *block;
            ck_assert_int_eq(acp_dat_read(dat, (n % 2 ? 0x90000000 : 0x10000000) + y * 0x10000, &block),
                y >= 1 && y <= 0x50 ? ACP_OK : ACP_ERROR_STATE);
            acp_dat_free(block);
        }
    }
}
END_TEST

static const acp_quat EAST = {0.70710677f, 0, 0, -0.70710677f}, WEST = {0.70710677f, 0, 0, 0.70710677f};

static acp_body walker_at(acp_dat *dat, acp_world *world, acp_position start)
{
    acp_dat_mover mover;
    ck_assert_int_eq(acp_dat_read_mover(dat, 0x02000002, &mover), ACP_OK);
    ck_assert(mover.sphere_count == 2 && mover.step_up == 0.625f && mover.step_down == 1.25f);
    const acp_body_def def = {mover.spheres, .sphere_count = 2, .flags = ACP_GRAVITY | ACP_EDGE_SLIDE,
        .traits = ACP_ANIMATED, .scale = 1, mover.step_up, mover.step_down, 0.95f, 0.05f};
    acp_body body;
    acp_result result;
    ck_assert_int_eq(acp_body_create(world, &def, &body), ACP_OK);
    acp_body_place(world, body, &(acp_placement){.position = start, .flags = ACP_PLACE_SLIDE}, &result);
    ck_assert_uint_eq(result.outcome, ACP_DONE);
    return body;
}

static acp_state walk(acp_world *world, acp_body body, int ticks)
{
    acp_result result;
    acp_state state;
    while (ticks-- > 0)
        acp_body_tick(world, body, 1 / 30.f, &(acp_frame){{0, 0.2f, 0}, {.w = 1}}, &result);
    acp_body_get_state(world, body, &state);
    return state;
}

START_TEST(a_walk_over_the_border_keeps_contact_on_every_tick)
{
    for (int variant = 0; variant < 2; variant++) {
        acp_dat *dat = open_pair(variant, NULL);
        acp_world *world = world_of(dat, (const uint32_t[]){HOME, 0x41500000, 0});
        const acp_body body = walker_at(dat, world, (acp_position){HOME | 0x3B, {186, 60, 20.6f}, EAST});
        acp_state state = walk(world, body, 5);
        for (int tick = 0; tick < 60; tick++) {
            state = walk(world, body, 1);
            const float x = state.position.origin.x + (state.position.cell >> 24 == 0x41 ? 192.f : 0);
            ck_assert(state.transient & ACP_CONTACT && state.transient & ACP_ON_WALKABLE);
            ck_assert_float_eq_tol(state.position.origin.z, 10 + (x - 144) / 4, 0.03f);
        }
        ck_assert_uint_eq(state.position.cell, 0x41500003);
    }
}
END_TEST

START_TEST(an_object_across_a_portal_blocks_from_both_rooms)
{
    for (int n = 0; n < 8; n++) {
        const bool in_back = n & 1, from_back = n & 2;
        acp_dat *dat = open_pair(n / 4, NULL);
        acp_world *world = world_of(dat, (const uint32_t[]){HOME, 0});
        const acp_body_def def = {.cylinders = &(acp_cylinder){{0, 0, 0}, 1, 2.5f}, .cylinder_count = 1, .flags = ACP_STATIC, .scale = 1};
        const float axis = in_back ? 60.1f : 59.9f;
        acp_body pillar;
        acp_body_create(world, &def, &pillar);
        acp_body_put(world, pillar, &(acp_position){HOME | (0x100 + in_back), {axis, 59.5f, 10}, {.w = 1}});
        const acp_position start = {HOME | (0x100 + from_back), {from_back ? 63 : 57, 59.5f, 10.05f}, from_back ? WEST : EAST};
        const acp_state end = walk(world, walker_at(dat, world, start), 20);
        ck_assert_uint_eq(end.position.cell, start.cell);
        ck_assert_float_eq_tol(fabsf(end.position.origin.x - axis), 1.6f, 0.101f);
    }
}
END_TEST

START_TEST(a_landblock_can_be_unloaded_and_loaded_again)
{
    acp_dat *dat = open_pair(0, NULL);
    acp_world *world = world_of(dat, (const uint32_t[]){0});
    acp_dat_loaded *loaded, *again;
    for (int round = 0; round < 2; round++) {
        ck_assert_int_eq(acp_dat_load(dat, HOME, world, &loaded), ACP_OK);
        ck_assert_int_eq(acp_dat_load(dat, HOME, world, &again), ACP_ERROR_STATE);
        const acp_body body = walker_at(dat, world, (acp_position){HOME | 19, {53, 60, 10.05f}, EAST});
        ck_assert_uint_eq(walk(world, body, 90).position.cell, HOME | 0x101);
        acp_dat_unload(world, loaded);
        ck_assert_uint_eq(walk(world, body, 0).presence, ACP_LOST);
        acp_body_destroy(world, body);
    }
}
END_TEST

START_TEST(a_reloaded_landblock_has_its_objects_back_before_its_people)
{
    acp_dat *dat = open_pair(0, NULL);
    acp_world *world = world_of(dat, (const uint32_t[]){0});
    acp_dat_loaded *loaded;
    ck_assert_int_eq(acp_dat_load(dat, HOME, world, &loaded), ACP_OK);
    const acp_body body = walker_at(dat, world, (acp_position){HOME | 12, {36, 85, 11.3f}, EAST});
    const acp_state before = walk(world, body, 0);
    ck_assert_float_gt(before.position.origin.z, 11);
    acp_dat_unload(world, loaded);
    ck_assert_int_eq(acp_dat_load(dat, HOME, world, &loaded), ACP_OK);
    const acp_state after = walk(world, body, 0);
    ck_assert(after.presence == ACP_PRESENT && after.transient & ACP_CONTACT);
    ck_assert_float_eq_tol(after.position.origin.z, before.position.origin.z, 0.01f);
    acp_dat_unload(world, loaded);
}
END_TEST

START_TEST(a_landblock_is_unloaded_from_the_world_that_it_moved_to)
{
    static Meter meter;
    const acp_host host = metered(&meter);
    acp_dat *dat = open_pair(0, NULL);
    acp_world *worlds[2];
    acp_world_create(&host, &worlds[0]);
    acp_world_create(&host, &worlds[1]);
    long live = 0;
    for (int round = 0; round < 3; round++) {
        acp_dat_loaded *loaded;
        ck_assert_int_eq(acp_dat_load(dat, HOME, worlds[0], &loaded), ACP_OK);
        ck_assert_int_eq(acp_dat_transfer(worlds[0], worlds[1], loaded, NULL, NULL), ACP_OK);
        const acp_body body = walker_at(dat, worlds[1], (acp_position){HOME | 12, {36, 85, 11.3f}, EAST});
        ck_assert_float_gt(walk(worlds[1], body, 0).position.origin.z, 11);
        acp_body_destroy(worlds[1], body);
        acp_dat_unload(worlds[1], loaded);
        ck_assert(round < 2 || meter.live == live);
        live = meter.live;
    }
    acp_world_destroy(worlds[0]);
    acp_world_destroy(worlds[1]);
}
END_TEST

START_TEST(a_refused_allocation_is_an_error_and_leaks_nothing)
{
    acp_status status = ACP_ERROR_MEMORY;
    long refused = 0;
    while (status != ACP_OK) {
        Meter meter = {.refuse_at = ++refused};
        const acp_host host = metered(&meter);
        acp_dat *dat = NULL;
        acp_world *world = NULL;
        acp_dat_loaded *loaded = NULL;
        status = acp_world_create(&host, &world);
        status = status ? status : acp_dat_open(PORTAL_FILE, CELL_FILE, &host, &dat);
        status = status ? status : acp_dat_load(dat, HOME, world, &loaded);
        ck_assert_int_eq(status, meter.calls >= refused ? ACP_ERROR_MEMORY : ACP_OK);
        acp_ground ground;
        ck_assert((acp_land_under(world, HOME | 1, &(acp_vec3){1, 1, 0}, &ground) == ACP_OK) == (status == ACP_OK));
        acp_dat_unload(world, loaded);
        acp_dat_close(dat);
        acp_world_destroy(world);
        ck_assert_int_eq(meter.live, 0);
    }
    ck_assert_int_gt(refused, 100);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("pair", every_tree_and_polygon_is_as_it_was_written, 1);
    add_test("pair", heights_come_from_the_regions_table, 1);
    add_test("pair", things_stand_where_they_were_put, 1);
    add_test("pair", every_landblock_of_the_directory_is_found_and_no_other, 1);
    add_test("pair", a_walk_over_the_border_keeps_contact_on_every_tick, 1);
    add_test("pair", an_object_across_a_portal_blocks_from_both_rooms, 1);
    add_test("pair", a_landblock_can_be_unloaded_and_loaded_again, 1);
    add_test("pair", a_reloaded_landblock_has_its_objects_back_before_its_people, 1);
    add_test("pair", a_landblock_is_unloaded_from_the_world_that_it_moved_to, 1);
    add_test("pair", a_refused_allocation_is_an_error_and_leaks_nothing, 1);
}
