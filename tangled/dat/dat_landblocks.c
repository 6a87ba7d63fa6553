/* Generated from spec/dat/70-landblocks.nw; edit that file, not this one. */
#include "dat_loader.h"

/* retail: CLandBlockStruct::UnPack @0x00531fd0 */
static void read_terrain(Reading *reading, Cursor *record)
{
    acp_landblock_def *land = &reading->block->land;
    land->id = record->id & 0xFFFF0000;
    for (int i = 0; i < 81; i++) { /* @0x00531fd0 L354168 */
        reading->terrain[i] = (uint16_t)take_half(record);
        land->terrain[i] = reading->terrain[i] >> 2 & 31;
    }
    for (int i = 0; i < 81; i++) /* @0x00531fd0 L354201 */
        land->heights[i] = reading->dat->region.heights[take_byte(record)];
}

/* host: fills the scratch world */
static void lay_bare_land(const Reading *reading, const Cursor *record)
{
    acp_dat *dat = reading->dat;
    const acp_status status = acp_landblock_add(dat_scratch_world(dat), &reading->block->land);
    if (status == ACP_ERROR_MEMORY)
        dat_fail(dat, status, "there is no memory to read the data files");
    if (status != ACP_OK)
        dat_damaged(record, "%s", acp_world_error(dat->probe));
}

bool dat_ground(const Reading *reading, acp_vec3 point, acp_ground *ground)
{
    return acp_land_under(reading->dat->probe, reading->block->land.id | 1, &point, ground) == ACP_OK;
}

/* retail: CLandBlockInfo::UnPack @0x0052eca0 */
/* retail: CLandBlock::init_static_objs @0x00530a40 */
static void read_objects(Reading *reading, Cursor *record)
{
    for (uint32_t left = take_count(record, 32, "objects"); left > 0; left--) { /* @0x0052eca0 L351094 L351128 L351141, @0x00530a40 L352836 L352867 */
        const Model *model = dat_model(reading, take_word(record));
        const acp_frame frame = take_frame(record);
        acp_ground ground;
        if (model && dat_ground(reading, frame.origin, &ground)) /* @0x00530a40 L352842 L352852 L352853 */
            dat_add_object(reading, model, (acp_position){ground.cell, frame.origin, frame.rotation}, 1,
                record->id);
    }
}

/* retail: CLandBlockInfo::GetRestrictionIID @0x0052ef70 */
/* retail: CLandBlock::init_static_objs @0x00530a40 */
static void read_restrictions(Reading *reading, Cursor *record)
{
    const uint32_t count = take_half(record);
    take_half(record); /* the size of its hash table */
    for (uint32_t left = checked_count(record, count, 8, "restricted cells"); left > 0; left--) { /* @0x00530a40 L352869 L352884 */
        const uint32_t cell = take_word(record), owner = take_word(record);
        if (owner && cell - (reading->block->land.id | 1) < 64) /* @0x0052ef70 L351257, @0x00530a40 L352879 */
            *APPEND(reading->dat, reading->block->restrictions, reading->block->restriction_count) =
                (acp_dat_restriction){cell, owner};
    }
}

/* retail: CBldPortal::UnPack @0x0053bc40 */
static acp_entrance read_entrance(Cursor *record, acp_dat_doorway *doorway)
{
    const uint32_t block = record->id & 0xFFFF0000;
    doorway->side = !(take_half(record) & 2);
    const uint32_t to = block | take_half(record);
    const int32_t other_portal = (int16_t)take_half(record);
    const uint32_t count = take_half(record);
    doorway->visible_count = checked_count(record, count, 2, "cells seen through a door");
    uint32_t *visible = dat_allocate(record->dat, count, sizeof *visible);
    for (uint32_t i = 0; i < count; i++) /* @0x0053bc40 L362531 L362539 */
        visible[i] = block | take_half(record);
    doorway->visible = visible;
    take_padding(record); /* @0x0053bc40 L362541 */
    return (acp_entrance){to, other_portal};
}

static acp_position place_of_shell(uint32_t cell, acp_frame building, acp_frame pose)
{
    const acp_quat a = building.rotation, b = pose.rotation;
    const acp_quat rotation = {a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z,
        a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y, a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
        a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w};
    return (acp_position){cell, dat_point_out(building, pose.origin), rotation};
}

/* host: searches a list */
bool dat_has_building(const acp_dat_block *block, uint32_t cell)
{
    for (uint32_t i = 0; i < block->building_count; i++)
        if (block->buildings[i].def.position.cell == cell)
            return true;
    return false;
}

/* retail: CLandBlockInfo::UnPack @0x0052eca0 */
/* retail: CLandBlock::init_buildings @0x0052fd80 entry */
/* retail: CBuildingObj::makeBuilding @0x006b53a0 */
/* retail: CBuildingObj::add_to_cell @0x006b5550 */
/* retail: CSortCell::add_building @0x00534030 */
static void read_building(Reading *reading, Cursor *record)
{
    const Model *model = dat_model(reading, take_word(record));
    const acp_frame frame = take_frame(record);
    take_word(record); /* how many leaves its drawing tree has */
    const uint32_t count = take_count(record, 8, "a building's portals");
    acp_entrance *entrances = dat_allocate(reading->dat, count, sizeof *entrances);
    acp_dat_doorway *doorways = dat_allocate(reading->dat, count, sizeof *doorways);
    for (uint32_t i = 0; i < count; i++) /* @0x0052eca0 L351193 L351209, @0x006b53a0 L719195 L719202 */
        entrances[i] = read_entrance(record, &doorways[i]);
    acp_ground ground;
    if (!model || !dat_ground(reading, frame.origin, &ground)) /* @0x006b53a0 L719176, @0x0052fd80 L352160 L352170 L352171 */
        return;
    if (dat_has_building(reading->block, ground.cell)) /* @0x00534030 L356076 */
        return;
    const acp_building_def def = {dat_use_mesh(reading, model->parts[0].mesh), entrances, count,
        place_of_shell(ground.cell, frame, dat_standing_part(model, 0).frame)};
    *APPEND(reading->dat, reading->block->buildings, reading->block->building_count) =
        (acp_dat_building){def, doorways};
}

/* Returns the number of the block's rooms. */
/* retail: CLandBlockInfo::UnPack @0x0052eca0 entry */
/* retail: CLandBlock::init_buildings @0x0052fd80 */
static uint32_t read_info(Reading *reading, uint32_t id)
{
    Cursor record;
    if (!dat_find(reading->dat, &reading->dat->cell, id, &record)) /* AC-50 */
        dat_damaged(&record, "the landblock says that it has this record, but there is none");
    const uint32_t rooms = take_word(&record);
    if (rooms > 0xFFFE - 0x100) /* AC-50 */
        dat_damaged(&record, "its count of rooms, %u, is more than a landblock has ids for", rooms);
    read_objects(reading, &record);
    const uint32_t buildings = take_half(&record), flags = take_half(&record);
    checked_count(&record, buildings, 40, "buildings");
    for (uint32_t i = 0; i < buildings; i++) /* @0x0052eca0 L351149 L351153 L351213, @0x0052fd80 L352137 L352150 L352186 */
        read_building(reading, &record);
    if (flags & 1) /* @0x0052eca0 L351216 */
        read_restrictions(reading, &record);
    return rooms;
}

/* retail: CLandBlock::UnPack @0x0052f310 */
/* retail: CLandBlock::InitLoad @0x0052fca0 */
/* retail: CLandBlock::init_static_objs @0x00530a40 entry */
void dat_read_landblock(Reading *reading, uint32_t id)
{
    Cursor record = dat_require(reading->dat, &reading->dat->cell, id | 0xFFFF);
    const bool has_info = take_word(&record) != 0;
    read_terrain(reading, &record);
    lay_bare_land(reading, &record);
    const uint32_t counted = has_info ? read_info(reading, id | 0xFFFE) : 0; /* @0x0052fca0 L352072, @0x00530a40 L352833 */
    dat_plant_scenery(reading); /* @0x00530a40 L352887 */
    for (uint32_t i = 0; has_info && 0x100 + i < 0xFFFE; i++) { /* AC-52 */
        if (!dat_read_room(reading, id | (0x100 + i), i < counted)) /* AC-52 */
            break;
        if (i >= counted) /* AC-52 */
            dat_note(reading, ACP_DAT_UNCOUNTED, id | (0x100 + i));
    }
}
