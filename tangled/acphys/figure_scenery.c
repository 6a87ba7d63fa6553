/* Generated from spec/tools/70-figures.nw; edit that file, not this one. */
#include "figure.h"

#include "allocate.h"

static acp_vec3 turned(acp_quat q, acp_vec3 v)
{
    const acp_vec3 t =
        {2 * (q.y * v.z - q.z * v.y), 2 * (q.z * v.x - q.x * v.z), 2 * (q.x * v.y - q.y * v.x)};
    return (acp_vec3){v.x + q.w * t.x + q.y * t.z - q.z * t.y,
        v.y + q.w * t.y + q.z * t.x - q.x * t.z, v.z + q.w * t.z + q.x * t.y - q.y * t.x};
}

Point point_in_figure(const acp_position *frame, acp_vec3 local, double scale, uint32_t home)
{
    const uint32_t cell = frame->cell ? frame->cell : home;
    const double east = (int)(cell >> 24) - (int)(home >> 24);
    const double north = (int)(cell >> 16 & 0xFF) - (int)(home >> 16 & 0xFF);
    const acp_vec3 offset = turned(frame->rotation, local);
    return (Point){192 * east + frame->origin.x + scale * offset.x,
        192 * north + frame->origin.y + scale * offset.y, frame->origin.z + scale * offset.z};
}

static Face *new_face(Scenery *scenery, unsigned owner)
{
    scenery->faces = room_for_one_more(scenery->faces, scenery->face_count, sizeof(Face));
    scenery->faces[scenery->face_count] = (Face){.owner = owner};
    return &scenery->faces[scenery->face_count++];
}

static void add_land_cell(Scenery *scenery, const acp_landblock_def *block, uint32_t x, uint32_t y,
    uint32_t home)
{
    static const uint32_t ring[4][2] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    const acp_position frame = {.cell = block->id | 1, .rotation = {1, 0, 0, 0}};
    const uint32_t east = (block->id >> 24) * 8 + x, north = (block->id >> 16 & 0xFF) * 8 + y;
    const uint32_t hash = north * (214614067 * east + 1813693831) - 1109124029 * east - 1369149221;
    for (uint32_t first = hash >> 31 ? 0 : 1; first < 4; first += 2) {
        Face *face = new_face(scenery, 0);
        for (uint32_t i = first; i < first + 3; i++) {
            const uint32_t u = x + ring[i % 4][0], v = y + ring[i % 4][1];
            const acp_vec3 vertex = {24.0f * (float)u, 24.0f * (float)v, block->heights[u * 9 + v]};
            face->corners[face->count++] = point_in_figure(&frame, vertex, 1, home);
        }
    }
}

static void add_shape(Scenery *scenery, const acp_shape_def *shape, const acp_position *place,
    acp_frame part, double scale, uint32_t home)
{
    const unsigned owner = (unsigned)scenery->face_count + 1;
    for (uint32_t p = 0; p < shape->polygon_count; p++) {
        Face *face = new_face(scenery, owner);
        for (uint32_t i = 0; i < shape->polygons[p].count && i < FACE_CORNERS; i++) {
            const acp_vec3 v = turned(part.rotation,
                shape->vertices[shape->corners[shape->polygons[p].first + i]]);
            const acp_vec3 local = {v.x + part.origin.x, v.y + part.origin.y, v.z + part.origin.z};
            face->corners[face->count++] = point_in_figure(place, local, scale, home);
        }
    }
}

static void add_round(Scenery *scenery, const SceneObject *object, acp_vec3 center, double radius,
    double height, uint32_t home)
{
    const double scale = object->def.scale;
    scenery->rounds = room_for_one_more(scenery->rounds, scenery->round_count, sizeof(Round));
    scenery->rounds[scenery->round_count++] = (Round){point_in_figure(&object->position, center,
                                                          scale, home),
        radius * scale, height * scale};
}

void scenery_add(Scenery *scenery, const SceneWorld *world, const SceneObject *object,
    uint32_t home)
{
    const acp_body_def *def = &object->def;
    for (uint32_t i = 0; i < def->part_count; i++)
        add_shape(scenery, &world->shapes[def->parts[i].shape].def, &object->position,
            def->parts[i].frame, def->scale, home);
    for (uint32_t i = 0; def->part_count == 0 && i < def->cylinder_count; i++)
        add_round(scenery, object, def->cylinders[i].base, def->cylinders[i].radius,
            def->cylinders[i].height, home);
    for (uint32_t i = 0; def->part_count + def->cylinder_count == 0 && i < def->sphere_count; i++)
        add_round(scenery, object, def->spheres[i].center, def->spheres[i].radius, 0, home);
}

Scenery scenery_of(const SceneWorld *world, uint32_t home)
{
    const acp_frame whole = {.rotation = {1, 0, 0, 0}};
    Scenery scenery = {0};
    for (uint32_t i = 0; i < 64 * world->landblock_count; i++)
        add_land_cell(&scenery, &world->landblocks[i / 64], i % 64 / 8, i % 8, home);
    for (uint32_t i = 0; i < world->cell_count; i++)
        add_shape(&scenery, &world->shapes[world->cells[i].shape].def, &world->cells[i].position,
            whole, 1, home);
    for (uint32_t i = 0; i < world->building_count; i++)
        add_shape(&scenery, &world->shapes[world->buildings[i].shape].def,
            &world->buildings[i].position, whole, 1, home);
    for (uint32_t i = 0; i < world->object_count; i++)
        scenery_add(&scenery, world, &world->objects[i], home);
    return scenery;
}
