/* Generated from spec/physics/86-rooms-api.nw; edit that file, not this one. */
#include "physics_town.h"

#include <stdlib.h>

static void assert_room_refused(World *world, acp_cell_def def, const char *why)
{
    assert_refused(world, acp_cell_add(world, &def), ACP_ERROR_ARGUMENT, why);
    ck_assert_ptr_null(find_cell(world, def.position.cell));
}

START_TEST(a_bad_room_is_refused_with_its_reason)
{
    World *world = town_world(NULL);
    const acp_position at = town_at(TOWN_HALL, 0, 0);
    const Plane endless = {{0, 0, 1}, INFINITY};
    ck_assert_int_eq(acp_cell_add(NULL, NULL), ACP_ERROR_ARGUMENT);
    assert_refused(world, acp_cell_add(world, NULL), ACP_ERROR_ARGUMENT, "null");
    const uint32_t no_rooms[] = {TOWN | 1, TOWN | 0xFFFE, TOWN | 0xFFFF};
    for (int i = 0; i < 3; i++)
        assert_room_refused(world, (acp_cell_def){.position = town_at(no_rooms[i], 0, 0)},
            "not the id");
    assert_room_refused(world, (acp_cell_def){.position.cell = TOWN_HALL}, "rotation");
    assert_room_refused(world, (acp_cell_def){.position = at, .bound_count = 1}, "null array");
    assert_room_refused(world, (acp_cell_def){.position = at, .portal_count = 1}, "null array");
    assert_room_refused(world, (acp_cell_def){.position = at, .visible_count = 1}, "null array");
    assert_room_refused(world, (acp_cell_def){.position = at, .bounds = &endless, .bound_count = 1},
        "bound 0");
    assert_refused(world, acp_cell_add(world, &(acp_cell_def){.shape = 7, .position = at}),
        ACP_ERROR_HANDLE, "shape");
    ck_assert_int_eq(acp_cell_add(world, &(acp_cell_def){.position = at}), ACP_OK);
    assert_refused(world, acp_cell_add(world, &(acp_cell_def){.position = at}), ACP_ERROR_STATE,
        "already");
    acp_world_destroy(world);
}
END_TEST

START_TEST(a_bad_portal_is_refused_with_its_reason)
{
    World *world = town_world(NULL);
    const Vec3 line[] = {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {NAN, 0, 0}};
    const acp_portal portals[] = {{line, 3, 2, ACP_OUTSIDE}, {line, 3, 0, TOWN | 1},
        {NULL, 3, 0, ACP_OUTSIDE}, {line, 2, 0, ACP_OUTSIDE}, {line, 4, 0, ACP_OUTSIDE},
        {line, 3, 0, ACP_OUTSIDE}};
    const char *reasons[] = {"side", "leads neither", "fewer", "fewer", "not finite", "no area"};
    acp_cell_def def = {.portal_count = 1, .position = town_at(TOWN_HALL, 0, 0)};
    for (int i = 0; i < 6; i++) {
        def.portals = &portals[i];
        assert_room_refused(world, def, reasons[i]);
    }
    acp_world_destroy(world);
}
END_TEST

START_TEST(a_bad_building_is_refused_with_its_reason)
{
    World *world = town_with_house();
    const acp_entrance nowhere = {TOWN | 2, 0};
    acp_building_def def = {7, NULL, 1, {.cell = TOWN_HALL}};
    ck_assert_int_eq(acp_building_add(NULL, &def), ACP_ERROR_ARGUMENT);
    assert_refused(world, acp_building_add(world, NULL), ACP_ERROR_ARGUMENT, "null");
    assert_refused(world, acp_building_add(world, &def), ACP_ERROR_ARGUMENT, "null");
    def.entrances = &nowhere;
    assert_refused(world, acp_building_add(world, &def), ACP_ERROR_STATE, "loaded land cell");
    def.position.cell = TOWN | 1;
    assert_refused(world, acp_building_add(world, &def), ACP_ERROR_STATE, "already");
    def.position.cell = TOWN | 2;
    assert_refused(world, acp_building_add(world, &def), ACP_ERROR_ARGUMENT, "rotation");
    def.position.rotation.w = 1;
    assert_refused(world, acp_building_add(world, &def), ACP_ERROR_HANDLE, "shape");
    def.shape = town_box(world, (Vec3){1, 1, 1});
    assert_refused(world, acp_building_add(world, &def), ACP_ERROR_ARGUMENT, "entrance 0");
    acp_world_destroy(world);
}
END_TEST

START_TEST(only_what_is_there_can_be_removed_or_restricted)
{
    World *world = town_with_house();
    const uint32_t ids[] = {TOWN | 2, TOWN | 0x102, TOWN_EAST | 1};
    for (int i = 0; i < 3; i++) {
        assert_refused(world, acp_cell_remove(world, ids[i]), ACP_ERROR_STATE, "not a loaded indoor");
        assert_refused(world, acp_building_remove(world, ids[i]), ACP_ERROR_STATE, "no building");
    }
    assert_refused(world, acp_cell_restrict(world, TOWN | 0x102, 0), ACP_ERROR_STATE, "not loaded");
    assert_refused(world, acp_cell_restrict(world, TOWN_HALL, 7), ACP_ERROR_HANDLE, "owner");
    ck_assert_int_eq(acp_cell_remove(NULL, TOWN_HALL), ACP_ERROR_ARGUMENT);
    ck_assert_int_eq(acp_building_remove(NULL, TOWN | 1), ACP_ERROR_ARGUMENT);
    ck_assert_int_eq(acp_cell_restrict(NULL, TOWN_HALL, 0), ACP_ERROR_ARGUMENT);
    acp_world_destroy(world);
}
END_TEST

START_TEST(a_shape_is_held_by_the_rooms_and_buildings_that_use_it)
{
    World *world = town_field();
    const acp_shape box = town_box(world, (Vec3){1, 1, 1});
    acp_cell_add(world, &(acp_cell_def){.shape = box, .position = town_at(TOWN | 0x400, 0, 0)});
    acp_building_add(world, &(acp_building_def){box, NULL, 0, town_at(TOWN | 1, 5, 5)});
    acp_cell_remove(world, TOWN | 0x400);
    ck_assert_int_eq(acp_shape_destroy(world, box), ACP_ERROR_STATE);
    acp_building_remove(world, TOWN | 1);
    ck_assert_int_eq(acp_shape_destroy(world, box), ACP_OK);
    acp_world_destroy(world);
}
END_TEST

START_TEST(a_house_built_around_an_object_takes_it_in_whatever_the_order)
{
    const acp_entrance entrances[] = {{TOWN | 0x102, 0}, {TOWN_HALL, 0}};
    for (int rooms_first = 0; rooms_first < 2; rooms_first++) {
        World *world = town_field();
        const acp_part plank = {town_box(world, (Vec3){0.1f, 1, 1}), {{0, 0, 1}, {.w = 1}}, 0, 1};
        const acp_body door = town_object(world, &plank, 1, town_at(TOWN | 1, 8, 10));
        if (rooms_first)
            town_add_rooms(world);
        town_add_building(world, entrances, 2);
        if (!rooms_first)
            town_add_rooms(world);
        ck_assert_str_eq(town_cells(world, door), "1 100");
        acp_world_destroy(world);
    }
}
END_TEST

typedef struct {
    int countdown, live;
} Ration;

static void *rationed(void *user, size_t size)
{
    Ration *ration = user;
    if (ration->countdown-- == 0)
        return NULL;
    ration->live++;
    return malloc(size);
}

static void returned(void *user, void *memory)
{
    ((Ration *)user)->live--;
    free(memory);
}

static acp_status add_something(World *world, int what, acp_shape shape)
{
    if (what == 0)
        return acp_landblock_add(world, &(acp_landblock_def){.id = TOWN_EAST});
    if (what == 1)
        return acp_cell_add(world, &(acp_cell_def){.position = town_at(TOWN_EAST | 0x100, 0, 0)});
    return acp_building_add(world, &(acp_building_def){shape, NULL, 0, town_at(TOWN | 1, 5, 5)});
}

START_TEST(every_allocation_may_fail) /* loop: 3 */
{
    acp_status status = ACP_ERROR_MEMORY;
    for (int allowed = 0; status != ACP_OK; allowed++) {
        Ration ration = {-1, 0};
        World *world = town_world(&(acp_host){&ration, rationed, returned, NULL, NULL, NULL});
        town_add_field(world, TOWN);
        const acp_shape shape = town_box(world, (Vec3){1, 1, 1});
        world->atlas.spare_count = 0; /* so that the pool has to grow too */
        ration.countdown = allowed;
        status = add_something(world, _i, shape);
        ck_assert(allowed >= 2 || status == ACP_ERROR_MEMORY);
        if (status != ACP_OK)
            ck_assert(status == ACP_ERROR_MEMORY && add_something(world, _i, shape) == ACP_OK);
        acp_world_destroy(world);
        ck_assert_int_eq(ration.live, 0);
    }
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("rooms_api", a_bad_room_is_refused_with_its_reason, 1);
    add_test("rooms_api", a_bad_portal_is_refused_with_its_reason, 1);
    add_test("rooms_api", a_bad_building_is_refused_with_its_reason, 1);
    add_test("rooms_api", only_what_is_there_can_be_removed_or_restricted, 1);
    add_test("rooms_api", a_shape_is_held_by_the_rooms_and_buildings_that_use_it, 1);
    add_test("rooms_api", a_house_built_around_an_object_takes_it_in_whatever_the_order, 1);
    add_test("rooms_api", every_allocation_may_fail, (int)(3));
}
