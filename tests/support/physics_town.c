/* Generated from spec/physics/88-test-town.nw; edit that file, not this one. */
#include "physics_town.h"

#include <stdio.h>

World *town_world(const acp_host *host)
{
    World *world = NULL;
    ck_assert_int_eq(acp_world_create(host, &world), ACP_OK);
    return world;
}

void town_add_field(World *world, uint32_t id)
{
    ck_assert_int_eq(acp_landblock_add(world, &(acp_landblock_def){.id = id}), ACP_OK);
}

World *town_field(void)
{
    World *world = town_world(NULL);
    town_add_field(world, TOWN);
    return world;
}

void assert_refused(World *world, acp_status status, acp_status expected, const char *reason)
{
    ck_assert_int_eq(status, expected);
    ck_assert_msg(strstr(acp_world_error(world), reason), "refused with: %s", acp_world_error(world));
}

void town_add_rooms(World *world)
{
    const Plane bounds[] = {{{1, 0, 0}, 2}, {{-1, 0, 0}, 2}, {{0, 1, 0}, 2}, {{0, -1, 0}, 2},
        {{0, 0, 1}, 0}, {{0, 0, -1}, 4}};
    const Vec3 low_x[] = {{-2, 0, 0}, {-2, 1, 0}, {-2, 0, 1}},
               high_x[] = {{2, 0, 0}, {2, 1, 0}, {2, 0, 1}};
    const acp_portal hall[] = {{low_x, 3, 0, ACP_OUTSIDE}, {high_x, 3, 1, TOWN_PARLOUR}};
    const acp_portal parlour[] = {{low_x, 3, 0, TOWN | 0x102}, {high_x, 3, 1, TOWN_HALL}};
    const uint32_t from_hall[] = {TOWN | 0x103, TOWN_PARLOUR},
                   from_parlour[] = {TOWN | 0x102, TOWN_HALL};
    const acp_cell_def rooms[] =
        {{0, bounds, hall, from_hall, 6, 2, 2, 1, town_at(TOWN_HALL, 10, 10)},
            {0, bounds, parlour, from_parlour, 6, 2, 2, 0, {TOWN_PARLOUR, {14, 10, 0}, {.z = 1}}}};
    for (int i = 0; i < 2; i++)
        ck_assert_int_eq(acp_cell_add(world, &rooms[i]), ACP_OK);
}

void town_add_building(World *world, const acp_entrance *entrances, uint32_t count)
{
    const acp_building_def def = {town_box(world, (Vec3){1, 1, 1}), entrances, count,
        {TOWN | 1, {12, 10, -10}, {.w = 1}}};
    ck_assert_int_eq(acp_building_add(world, &def), ACP_OK);
}

World *town_with_house(void)
{
    World *world = town_field();
    town_add_rooms(world);
    town_add_building(world, &(acp_entrance){TOWN_HALL, 0}, 1);
    return world;
}

acp_shape town_box(World *world, Vec3 half)
{
    static const uint32_t corners[] =
        {4, 6, 7, 5, 0, 1, 3, 2, 2, 3, 7, 6, 0, 4, 5, 1, 1, 5, 7, 3, 0, 2, 6, 4};
    static const acp_polygon faces[] = {{0, 4}, {4, 4}, {8, 4}, {12, 4}, {16, 4}, {20, 4}};
    static const uint32_t all_faces[] = {0, 1, 2, 3, 4, 5};
    const Plane planes[] = {{{1, 0, 0}, -half.x}, {{-1, 0, 0}, -half.x}, {{0, 1, 0}, -half.y},
        {{0, -1, 0}, -half.y}, {{0, 0, 1}, -half.z}, {{0, 0, -1}, -half.z}};
    const Sphere bounds = {{0, 0, 0}, (float)sqrt(dot(half, half))};
    Vec3 vertices[8];
    for (int i = 0; i < 8; i++)
        vertices[i] = box_corner(&(Box){vec_negate(half), half}, i);
    acp_node nodes[13] = {[12] = {bounds, .positive = -1, -1, 1, 0, 6}};
    for (int i = 0; i < 12; i += 2) {
        nodes[i] = (acp_node){bounds, planes[i / 2], i + 1, i + 2, 0, 0, 0};
        nodes[i + 1] = (acp_node){bounds, .positive = -1, .negative = -1};
    }
    const acp_shape_def def = {vertices, corners, faces, all_faces, nodes, 8, 24, 6, 6, 13, bounds};
    acp_shape shape = 0;
    ck_assert_int_eq(acp_shape_create(world, &def, &shape), ACP_OK);
    return shape;
}

acp_position town_at(uint32_t cell, float x, float y)
{
    return (acp_position){cell, {x, y, 0}, {.w = 1}};
}

acp_body town_put(World *world, const acp_body_def *def, acp_position at)
{
    acp_body body = 0;
    ck_assert_int_eq(acp_body_create(world, def, &body), ACP_OK);
    ck_assert_int_eq(acp_body_put(world, body, &at), ACP_OK);
    return body;
}

acp_body town_ball(World *world, uint32_t traits, acp_position at)
{
    const Sphere sphere = {{0, 0, 0.5f}, 0.5f};
    const acp_body_def def = {.spheres = &sphere, .sphere_count = 1, .traits = traits, .scale = 1};
    return town_put(world, &def, at);
}

acp_body town_object(World *world, const acp_part *parts, uint32_t count, acp_position at)
{
    const acp_body_def def = {.parts = parts, .part_count = count, .flags = ACP_STATIC, .scale = 1};
    return town_put(world, &def, at);
}

Body *town_body(World *world, acp_body body)
{
    return table_find(&world->bodies, body);
}

acp_result town_push(World *world, acp_body body, Vec3 offset)
{
    acp_result result;
    ck_assert_int_eq(acp_body_move(world, body, &offset, &result), ACP_OK);
    return result;
}

const char *town_list(const CellList *list)
{
    static char text[8 * ACP_MAX_CELLS];
    size_t length = 0;
    text[0] = '\0';
    for (uint32_t i = 0; i < list->count; i++) {
        const CellEntry entry = list->entries[i];
        length += (size_t)snprintf(text + length, sizeof text - length, "%s%s%X%s", i ? " " : "",
            (entry.id & 0xFFFF0000) == TOWN ? "" : "+", entry.id & 0xFFFF, entry.cell ? "" : "?");
    }
    return text;
}

const char *town_cells(World *world, acp_body body)
{
    static CellList list;
    list.count = 0;
    for (const Shadow *shadow = town_body(world, body)->shadows; shadow; shadow = shadow->sibling)
        add_cell(&list, shadow->cell_id, shadow->cell->kind ? shadow->cell : NULL);
    return town_list(&list);
}

const char *town_search(World *world, uint32_t start, Sphere sphere)
{
    world->registration.count = 0;
    find_cells(&(Search){world, &world->registration, start, 1, &sphere, NULL, false}, NULL);
    return town_list(&world->registration);
}
