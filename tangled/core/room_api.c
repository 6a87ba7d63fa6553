/* Generated from spec/physics/86-rooms-api.nw; edit that file, not this one. */
/* host file: checks and copies the definitions of rooms and buildings */
#include "atlas.h"

#include <string.h>

static bool is_room_id(uint32_t id)
{
    return is_cell_id(id) && is_indoors(id) && (id & 0xFFFF) != 0xFFFF;
}

/* What is wrong with a portal, or null. */
static const char *portal_fault(const acp_portal *portal)
{
    if (portal->side > 1)
        return "its side is neither 0 nor 1";
    if (portal->to != ACP_OUTSIDE && !is_room_id(portal->to))
        return "it leads neither to an indoor cell nor outside";
    if (!portal->vertices || portal->vertex_count < 3)
        return "it has fewer than three vertices";
    for (uint32_t i = 0; i < portal->vertex_count; i++)
        if (!is_sane_vec(portal->vertices[i]))
            return "a vertex is not finite, or is too large";
    const Plane plane = polygon_plane(portal->vertices, portal->vertex_count);
    return is_sane_vec(plane.n) ? NULL : "its vertices enclose no area";
}

static acp_status check_room_arrays(World *world, const acp_cell_def *def)
{
    const uint32_t id = def->position.cell;
    if ((def->bound_count && !def->bounds) || (def->portal_count && !def->portals) ||
        (def->visible_count && !def->visible))
        return refuse(world, ACP_ERROR_ARGUMENT, "cell 0x%08X has a count but a null array", id);
    for (uint32_t i = 0; i < def->bound_count; i++)
        if (!is_sane_plane(def->bounds[i]))
            return refuse(world, ACP_ERROR_ARGUMENT, "bound %u of cell 0x%08X is not finite", i, id);
    for (uint32_t i = 0; i < def->portal_count; i++) {
        const char *fault = portal_fault(&def->portals[i]);
        if (fault)
            return refuse(world, ACP_ERROR_ARGUMENT, "portal %u of cell 0x%08X: %s", i, id, fault);
    }
    return ACP_OK;
}

static acp_status check_room(World *world, const acp_cell_def *def)
{
    if (!def)
        return refuse(world, ACP_ERROR_ARGUMENT, "the cell's definition is null");
    const uint32_t id = def->position.cell;
    if (!is_room_id(id))
        return refuse(world, ACP_ERROR_ARGUMENT, "0x%08X is not the id of an indoor cell", id);
    if (find_cell(world, id))
        return refuse(world, ACP_ERROR_STATE, "cell 0x%08X is loaded already", id);
    if (!is_sane_frame(def->position.origin, def->position.rotation))
        return refuse(world, ACP_ERROR_ARGUMENT, "cell 0x%08X has a bad origin or rotation", id);
    if (def->shape && !table_find(&world->shapes, def->shape))
        return refuse(world, ACP_ERROR_HANDLE, "the shape of cell 0x%08X does not exist", id);
    return check_room_arrays(world, def);
}

static Room *allocate_room(const World *world, const acp_cell_def *def)
{
    const uint64_t words = (sizeof(Room) + (uint64_t)def->bound_count * sizeof(Plane) +
                               (uint64_t)def->portal_count * sizeof(Portal)) /
            4 +
        def->visible_count;
    Room *room = world_allocate(world, (size_t)words, 4);
    if (!room)
        return NULL;
    room->bounds = (Plane *)(room + 1);
    room->portals = (Portal *)(room->bounds + def->bound_count);
    room->visible = (uint32_t *)(room->portals + def->portal_count);
    return room;
}

static void fill_room(World *world, Room *room, const acp_cell_def *def)
{
    room->cell = (Cell){.id = def->position.cell, .kind = room_kind()};
    room->position = position_from(&def->position);
    room->seen_outside = def->seen_outside != 0;
    room->walls = table_find(&world->shapes, def->shape);
    if (room->walls)
        room->walls->users++;
    for (; room->bound_count < def->bound_count; room->bound_count++)
        room->bounds[room->bound_count] = def->bounds[room->bound_count];
    build_fences(room);
    for (; room->visible_count < def->visible_count; room->visible_count++)
        room->visible[room->visible_count] = def->visible[room->visible_count];
    for (; room->portal_count < def->portal_count; room->portal_count++) {
        const acp_portal *portal = &def->portals[room->portal_count];
        const Plane plane = polygon_plane(portal->vertices, portal->vertex_count);
        room->portals[room->portal_count] = (Portal){plane, (Side)portal->side, portal->to};
    }
}

/* AC-45 */
static void call_doorsteps(World *world, uint32_t room)
{
    for (uint32_t number = 1; number <= 64; number++) { /* AC-45 */
        const LandCell *land = (const LandCell *)find_cell(world, (room & 0xFFFF0000) | number);
        const uint32_t count = land && land->building ? land->building->entrance_count : 0; /* AC-45 */
        for (uint32_t i = 0; i < count; i++) /* AC-45 */
            if (land->building->entrances[i].to == room) /* AC-45 */
                call_bodies_in(world, &land->cell);
    }
}

acp_status acp_cell_add(acp_world *world, const acp_cell_def *def)
{
    acp_status status = may_change(world);
    if (status == ACP_OK)
        status = check_room(world, def);
    if (status != ACP_OK)
        return status;
    Room *room = atlas_reserve(world, def->position.cell) ? allocate_room(world, def) : NULL;
    if (!room)
        return refuse(world, ACP_ERROR_MEMORY, "no memory for cell 0x%08X", def->position.cell);
    fill_room(world, room, def);
    atlas_enter(world, &room->cell);
    call_waiting_bodies(world, room->cell.id | WHOLE_BLOCK);
    call_doorsteps(world, room->cell.id);
    settle_bodies(world);
    return ACP_OK;
}

void free_room(World *world, Room *room)
{
    if (room->walls)
        drop_shape(world, room->walls);
    world_release(world, room);
}

acp_status acp_cell_remove(acp_world *world, uint32_t id)
{
    const acp_status status = may_change(world);
    if (status != ACP_OK)
        return status;
    Room *room = is_indoors(id) ? (Room *)find_cell(world, id) : NULL;
    if (!room)
        return refuse(world, ACP_ERROR_STATE, "0x%08X is not a loaded indoor cell", id);
    atlas_remove(world, id, 1);
    free_room(world, room);
    return ACP_OK;
}

acp_status acp_cell_restrict(acp_world *world, uint32_t id, acp_body owner)
{
    const acp_status status = may_change(world);
    if (status != ACP_OK)
        return status;
    Cell *cell = find_cell(world, id);
    if (!cell)
        return refuse(world, ACP_ERROR_STATE, "cell 0x%08X is not loaded", id);
    if (owner && !table_find(&world->bodies, owner))
        return refuse(world, ACP_ERROR_HANDLE, "the owner of cell 0x%08X does not exist", id);
    cell->owner = owner;
    return ACP_OK;
}

static acp_status check_building(World *world, const acp_building_def *def)
{
    if (!def || (def->entrance_count && !def->entrances))
        return refuse(world, ACP_ERROR_ARGUMENT,
            "the building's definition, or its entrances, are null");
    const uint32_t id = def->position.cell;
    const LandCell *land = is_indoors(id) ? NULL : (const LandCell *)find_cell(world, id);
    if (!land)
        return refuse(world, ACP_ERROR_STATE, "a building needs a loaded land cell, not 0x%08X", id);
    if (land->building)
        return refuse(world, ACP_ERROR_STATE, "cell 0x%08X has a building already", id);
    if (!is_sane_frame(def->position.origin, def->position.rotation))
        return refuse(world, ACP_ERROR_ARGUMENT,
            "the building in 0x%08X has a bad origin or rotation", id);
    if (!table_find(&world->shapes, def->shape))
        return refuse(world, ACP_ERROR_HANDLE, "the shape of the building in 0x%08X does not exist",
            id);
    for (uint32_t i = 0; i < def->entrance_count; i++)
        if (!is_room_id(def->entrances[i].to))
            return refuse(world, ACP_ERROR_ARGUMENT,
                "entrance %u of the building in 0x%08X leads to no indoor cell", i, id);
    return ACP_OK;
}

/* retail: CPartArray::UpdateParts @0x005190f0 */
static void carry_shell(Part *shell, const Frame *building)
{
    compose_part(&shell->position.frame, building, &shell->pose, 1);
}

static void fill_building(World *world, Building *building, const acp_building_def *def)
{
    const Position position = position_from(&def->position);
    Part *shell = &building->shell;
    *shell = (Part){table_find(&world->shapes, def->shape), position, 1, {.rotation.w = 1}, false, 1};
    carry_shell(shell, &position.frame);
    shell->shape->users++;
    for (; building->entrance_count < def->entrance_count; building->entrance_count++)
        building->entrances[building->entrance_count] = def->entrances[building->entrance_count];
}

acp_status acp_building_add(acp_world *world, const acp_building_def *def)
{
    acp_status status = may_change(world);
    if (status == ACP_OK)
        status = check_building(world, def);
    if (status != ACP_OK)
        return status;
    const size_t size = sizeof(Building) + def->entrance_count * sizeof(acp_entrance);
    Building *building =
        reserve_shadows(world, world->bodies.count) ? world_allocate(world, 1, size) : NULL;
    if (!building)
        return refuse(world, ACP_ERROR_MEMORY, "no memory for the building in 0x%08X",
            def->position.cell);
    fill_building(world, building, def);
    LandCell *land = (LandCell *)find_cell(world, def->position.cell);
    land->building = building;
    call_waiting_bodies(world, land->cell.id | WHOLE_BLOCK);
    call_bodies_in(world, &land->cell);
    settle_bodies(world);
    return ACP_OK;
}

void free_building(World *world, LandCell *land)
{
    if (land->building)
        drop_shape(world, land->building->shell.shape);
    world_release(world, land->building);
    land->building = NULL;
}

acp_status acp_building_remove(acp_world *world, uint32_t cell)
{
    const acp_status status = may_change(world);
    if (status != ACP_OK)
        return status;
    LandCell *land = is_indoors(cell) ? NULL : (LandCell *)find_cell(world, cell);
    if (!land || !land->building)
        return refuse(world, ACP_ERROR_STATE, "cell 0x%08X has no building", cell);
    free_building(world, land);
    return ACP_OK;
}
