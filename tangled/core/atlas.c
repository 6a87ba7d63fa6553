/* Generated from spec/physics/85-land-api.nw; edit that file, not this one. */
/* host file: the storage of cells, and the calls that change it between steps */
#include "atlas.h"
#include "shadow_pool.h"

#include <string.h>

Block **block_place(World *world, uint32_t id)
{
    return &world->atlas.columns[id >> 24][id >> 16 & 0xFF];
}

static bool grow_block(World *world, Block **place, uint32_t number)
{
    const uint32_t size = number < FIRST_ROOM ? 65 : number + (number - FIRST_ROOM) / 2 + 8;
    Block *block = world_allocate(world, 1, sizeof *block + size * sizeof(Cell *));
    if (!block)
        return false;
    if (*place)
        memcpy(block, *place, sizeof *block + (*place)->size * sizeof(Cell *));
    block->size = size;
    world_release(world, *place);
    *place = block;
    return true;
}

bool reserve_column(World *world, uint32_t id)
{
    Atlas *atlas = &world->atlas;
    if (atlas->columns[id >> 24] == atlas->empty_column) {
        Block **column = world_allocate(world, 256, sizeof(Block *));
        if (!column)
            return false;
        atlas->columns[id >> 24] = column;
    }
    return true;
}

bool atlas_reserve(World *world, uint32_t id)
{
    if (!reserve_column(world, id))
        return false;
    Block **place = block_place(world, id);
    const bool fits = *place && (id & 0xFFFF) < (*place)->size;
    return (fits || grow_block(world, place, id & 0xFFFF)) &&
        reserve_shadows(world, world->bodies.count);
}

void atlas_enter(World *world, Cell *cell)
{
    Block *block = *block_place(world, cell->id);
    block->cells[cell->id & 0xFFFF] = cell;
    block->loaded++;
    call_waiting_bodies(world, cell->id);
}

void call_waiting_bodies(World *world, uint32_t id)
{
    for (const Shadow *shadow = limbo_of(&world->atlas, id)->first; shadow; shadow = shadow->next)
        if (shadow->cell_id == id)
            make_due(world, shadow->body);
}

void call_bodies_in(World *world, const Cell *cell)
{
    for (const Shadow *shadow = cell->first; shadow; shadow = shadow->next)
        make_due(world, shadow->body);
}

acp_status acp_world_begin_loading(acp_world *world)
{
    const acp_status status = may_change(world);
    if (status == ACP_OK)
        world->loading++;
    return status;
}

acp_status acp_world_end_loading(acp_world *world)
{
    const acp_status status = may_change(world);
    if (status != ACP_OK)
        return status;
    if (world->loading == 0)
        return refuse(world, ACP_ERROR_STATE, "no loading has been begun");
    world->loading--;
    settle_bodies(world);
    return ACP_OK;
}

acp_status acp_world_on_presence(acp_world *world, acp_presence_callback callback, void *user)
{
    const acp_status status = may_change(world);
    if (status != ACP_OK)
        return status;
    world->on_presence = callback;
    world->presence_user = user;
    return ACP_OK;
}

void atlas_remove(World *world, uint32_t first, uint32_t count)
{
    Block **place = block_place(world, first);
    Cell *gone[64];
    for (uint32_t i = 0; i < count; i++) {
        Cell **cell = &(*place)->cells[(first & 0xFFFF) + i];
        gone[i] = *cell;
        *cell = NULL;
        while (gone[i]->first)
            send_to_limbo(&world->atlas, gone[i]->first);
    }
    (*place)->loaded -= count;
    if ((*place)->loaded == 0) {
        world_release(world, *place);
        *place = NULL;
    }
    lose_residents(world, gone, count);
}

static acp_status check_landblock(World *world, const acp_landblock_def *def)
{
    if (!def)
        return refuse(world, ACP_ERROR_ARGUMENT, "the landblock's definition is null");
    if ((def->id & 0xFFFF) != 0 || !is_on_map(block_corner(def->id)))
        return refuse(world, ACP_ERROR_ARGUMENT, "0x%08X is not a landblock: expected 0xXXYY0000, "
                                                 "with XX and YY below FF",
            def->id);
    for (int i = 0; i < 81; i++) {
        if (!is_sane(def->heights[i]))
            return refuse(world, ACP_ERROR_ARGUMENT, "height %d is not finite, or is too large", i);
        if (def->terrain[i] > 31)
            return refuse(world, ACP_ERROR_ARGUMENT, "terrain type %d is above 31", i);
    }
    if (find_cell(world, def->id | 1))
        return refuse(world, ACP_ERROR_STATE, "landblock 0x%08X is loaded already", def->id);
    return ACP_OK;
}

acp_status acp_landblock_add(acp_world *world, const acp_landblock_def *def)
{
    acp_status status = may_change(world);
    if (status == ACP_OK)
        status = check_landblock(world, def);
    if (status != ACP_OK)
        return status;
    LandCell *cells =
        atlas_reserve(world, def->id | 64) ? world_allocate(world, 64, sizeof *cells) : NULL;
    if (!cells)
        return refuse(world, ACP_ERROR_MEMORY, "no memory for landblock 0x%08X", def->id);
    shape_land(cells, def);
    for (int i = 0; i < 64; i++)
        atlas_enter(world, &cells[i].cell);
    call_waiting_bodies(world, def->id | WHOLE_BLOCK);
    settle_bodies(world);
    return ACP_OK;
}

static void free_land(World *world, LandCell *cells)
{
    for (int i = 0; i < 64; i++)
        free_building(world, &cells[i]);
    world_release(world, cells);
}

acp_status acp_landblock_remove(acp_world *world, uint32_t id)
{
    const acp_status status = may_change(world);
    if (status != ACP_OK)
        return status;
    LandCell *cells = (id & 0xFFFF) == 0 ? (LandCell *)find_cell(world, id | 1) : NULL;
    if (!cells)
        return refuse(world, ACP_ERROR_STATE, "0x%08X is not a loaded landblock", id);
    atlas_remove(world, id | 1, 64);
    free_land(world, cells);
    return ACP_OK;
}

acp_status acp_land_under(acp_world *world, uint32_t cell, const acp_vec3 *point,
    acp_ground *ground)
{
    if (!world)
        return ACP_ERROR_ARGUMENT;
    if (!point || !ground || !is_sane_vec(*point))
        return refuse(world, ACP_ERROR_ARGUMENT, "a finite point and a place for the answer are needed");
    Vec3 local = *point;
    move_outdoors(&cell, &local);
    const LandCell *land = (const LandCell *)find_cell(world, cell);
    if (!land)
        return refuse(world, ACP_ERROR_STATE, "no land is loaded under the point");
    *ground = (acp_ground){cell, triangle_under(land, local)->plane};
    return ACP_OK;
}

void atlas_init(World *world)
{
    for (int x = 0; x < 256; x++)
        world->atlas.columns[x] = world->atlas.empty_column;
}

static void free_block(World *world, Block *block)
{
    if (block->cells[1])
        free_land(world, (LandCell *)block->cells[1]);
    for (uint32_t number = FIRST_ROOM; number < block->size; number++)
        if (block->cells[number])
            free_room(world, (Room *)block->cells[number]);
    world_release(world, block);
}

void atlas_free(World *world)
{
    for (int x = 0; x < 256; x++) {
        Block **column = world->atlas.columns[x];
        if (column == world->atlas.empty_column)
            continue;
        for (int y = 0; y < 256; y++)
            if (column[y])
                free_block(world, column[y]);
        world_release(world, column);
    }
    free_shadow_pool(world);
}
