/* Generated from spec/dat/60-rooms.nw; edit that file, not this one. */
#include "dat_meshes.h"

#include <string.h>

typedef struct {
    Mesh walls;
    Polygons drawn;
    uint32_t *openings; /* indices of drawn polygons */
    acp_plane *bounds;
    uint32_t opening_count, bound_count;
} RoomShape;

struct Environment {
    uint32_t id, count;
    RoomShape *shapes;
    Environment *next;
};

/* AC-46 */
static void read_bounds(Cursor *record, RoomShape *shape)
{
    const Tree tree = dat_read_tree(record, TREE_BOUNDS, NULL);
    for (int32_t i = 0; i != -1; i = tree.nodes[i].positive) { /* AC-46 */
        const acp_plane plane = tree.nodes[i].plane;
        if (plane.n.x != 0 || plane.n.y != 0 || plane.n.z != 0 || plane.d != 0) /* AC-46 */
            *APPEND(record->dat, shape->bounds, shape->bound_count) = plane;
    }
}

/* retail: CCellStruct::UnPack @0x00533d00 entry */
static void read_room_shape(Cursor *record, RoomShape *shape)
{
    acp_shape_def *def = &shape->walls.shape.def;
    take_word(record); /* its number */
    const uint32_t drawn = take_word(record), solid = take_word(record);
    shape->opening_count = take_count(record, 2, "portals");
    dat_read_vertices(record, def);
    shape->drawn = dat_read_polygons(record, drawn, def->vertex_count);
    shape->openings = dat_allocate(record->dat, shape->opening_count, sizeof(uint32_t));
    for (uint32_t i = 0; i < shape->opening_count; i++) /* @0x00533d00 L355910 L355918 */
        shape->openings[i] = dat_polygon_index(record, &shape->drawn, take_half(record));
    take_padding(record); /* @0x00533d00 L355921 L355924 L355932 */
    read_bounds(record, shape);
    dat_read_physics(record, solid, def);
    if (take_word(record)) /* @0x00533d00 L355995 */
        dat_read_tree(record, TREE_DRAWING, NULL);
    take_padding(record); /* @0x00533d00 L356007 L356010 L356018 */
}

/* retail: CEnvironment::UnPack @0x00530cf0 */
static void read_environment(Cursor *record, Environment *environment)
{
    environment->count = take_count(record, 48, "room shapes");
    environment->shapes = dat_allocate(record->dat, environment->count, sizeof(RoomShape));
    for (uint32_t i = 0; i < environment->count; i++) { /* @0x00530cf0 L353035 L353044 */
        environment->shapes[i].walls.shape = (acp_dat_shape){.record = record->id, .index = i};
        read_room_shape(record, &environment->shapes[i]);
    }
}

/* `room` is the record that asks for it. */
/* host: reads each environment once */
static const Environment *find_environment(Reading *reading, const Cursor *room, uint32_t id)
{
    for (const Environment *known = reading->environments; known; known = known->next)
        if (known->id == id)
            return known;
    Cursor record;
    if (!dat_find(reading->dat, &reading->dat->portal, id, &record))
        dat_damaged(room, "its environment, 0x%08X, is not in the portal file", id);
    Environment *environment = dat_allocate(reading->dat, 1, sizeof *environment);
    *environment = (Environment){.id = id, .next = reading->environments};
    read_environment(&record, environment);
    return reading->environments = environment;
}

/* retail: CEnvironment::get_cellstruct @0x00530bf0 */
static RoomShape *take_room_shape(Reading *reading, Cursor *room)
{
    const Environment *environment = find_environment(reading, room, 0x0D000000 | take_half(room));
    const uint32_t index = take_half(room);
    if (index >= environment->count) /* AC-50 */
        dat_damaged(room, "it names shape %u of 0x%08X, which has %u", index, environment->id,
            environment->count);
    return &environment->shapes[index];
}

/* host: copies a polygon's corners */
static acp_portal copy_opening(const Cursor *record, const RoomShape *shape, acp_polygon run)
{
    acp_vec3 *vertices = dat_allocate(record->dat, run.count, sizeof *vertices);
    for (uint32_t i = 0; i < run.count; i++)
        vertices[i] = shape->walls.shape.def.vertices[shape->drawn.corners[run.first + i]];
    return (acp_portal){.vertices = vertices, .vertex_count = run.count};
}

/* retail: CCellStruct::get_portal @0x005338b0 */
static acp_portal opening_of(const Cursor *record, const RoomShape *shape, uint32_t polygon_id)
{
    for (uint32_t i = 0; i < shape->opening_count; i++) /* @0x005338b0 L355474 L355482 */
        if (shape->drawn.ids[shape->openings[i]] == polygon_id) /* @0x005338b0 L355478 */
            return copy_opening(record, shape, shape->drawn.runs[shape->openings[i]]);
    dat_damaged(record, "a portal names polygon %u, which is no opening of its shape", polygon_id);
}

/* retail: CCellPortal::UnPack @0x0053bab0 */
/* retail: CEnvCell::UnPack @0x0052d470 */
static void read_portals(Cursor *record, const RoomShape *shape, acp_dat_cell *cell)
{
    const uint32_t count = checked_count(record, cell->def.portal_count, 8, "portals");
    acp_portal *portals = dat_allocate(record->dat, count, sizeof *portals);
    int32_t *others = dat_allocate(record->dat, count, sizeof *others);
    for (uint32_t i = 0; i < count; i++) { /* @0x0052d470 L349238 L349267 L349279 */
        const uint32_t flags = take_half(record);
        portals[i] = opening_of(record, shape, take_half(record));
        portals[i].side = !(flags & 2);
        const uint32_t to = take_half(record);
        portals[i].to = (flags & 4) || to == 0xFFFF ? ACP_OUTSIDE : (record->id & 0xFFFF0000) | to; /* @0x0053bab0 L362395 */
        others[i] = (int16_t)take_half(record);
    }
    cell->def.portals = portals;
    cell->other_portals = others;
}

/* retail: CEnvCell::UnPack @0x0052d470 */
/* retail: CEnvCell::init_static_objects @0x0052c350 */
static void read_furniture(Reading *reading, Cursor *record)
{
    for (uint32_t left = take_count(record, 32, "objects"); left > 0; left--) { /* @0x0052d470 L349305 L349356 L349369, @0x0052c350 L347990 L347994 L348010 */
        const Model *model = dat_model(reading, take_word(record));
        const acp_frame frame = take_frame(record);
        const acp_position position = {record->id, frame.origin, frame.rotation};
        if (model) /* @0x0052c350 L348000 L348005 */
            dat_add_object(reading, model, position, 1, record->id);
    }
}

/* False if there is no such room, which is damage if its landblock counts it. */
/* retail: CEnvCell::UnPack @0x0052d470 entry */
bool dat_read_room(Reading *reading, uint32_t id, bool is_counted)
{
    Cursor record;
    if (!dat_find(reading->dat, &reading->dat->cell, id, &record)) { /* AC-52 */
        if (is_counted) /* AC-50 */
            dat_damaged(&record, "the landblock counts this room, but there is no such record");
        return false;
    }
    const uint32_t flags = take_word(&record);
    take_word(&record); /* its id, once more */
    const size_t surfaces = take_byte(&record);
    acp_dat_cell cell = {.def = {.seen_outside = flags & 1, .portal_count = take_byte(&record)}};
    cell.def.visible_count = take_half(&record);
    take_bytes(&record, 2 * surfaces); /* @0x0052d470 L349213 L349223 */
    RoomShape *shape = take_room_shape(reading, &record); /* @0x0052d470 L349233 */
    cell.def.shape = dat_use_mesh(reading, &shape->walls);
    cell.def.bounds = shape->bounds;
    cell.def.bound_count = shape->bound_count;
    const acp_frame frame = take_frame(&record);
    cell.def.position = (acp_position){id, frame.origin, frame.rotation};
    read_portals(&record, shape, &cell);
    checked_count(&record, cell.def.visible_count, 2, "visible cells");
    uint32_t *visible = dat_allocate(reading->dat, cell.def.visible_count, sizeof *visible);
    for (uint32_t i = 0; i < cell.def.visible_count; i++) /* @0x0052d470 L349283 L349289 L349297 */
        visible[i] = (id & 0xFFFF0000) | take_half(&record);
    cell.def.visible = visible;
    *APPEND(reading->dat, reading->block->cells, reading->block->cell_count) = cell;
    if (flags & 2) /* @0x0052d470 L349300 */
        read_furniture(reading, &record);
    const uint32_t owner = flags & 8 ? take_word(&record) : 0; /* @0x0052d470 L349373 */
    if (owner) /* @0x0052d470 L349373 */
        *APPEND(reading->dat, reading->block->restrictions, reading->block->restriction_count) =
            (acp_dat_restriction){id, owner};
    return true;
}
