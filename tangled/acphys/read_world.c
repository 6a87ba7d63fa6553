/* Generated from spec/tools/18-reading-worlds.nw; edit that file, not this one. */
#include <stdlib.h>
#include <string.h>

#include "allocate.h"
#include "reader.h"
#include "vocabulary.h"

void *read_list(Scene *scene, const Place *list, ItemReader *read_item, size_t size,
    uint32_t *count)
{
    *count = optional_list(&scene->source, list);
    char *items = *count ? scene_allocate(scene, *count, size) : NULL;
    for (uint32_t i = 0; i < *count; i++)
        read_item(scene, ITEM(list, i), items + i * size);
    return items;
}

acp_vec3 read_vector(Source *source, const Place *place)
{
    float v[3];
    get_floats(source, place, v, 3);
    return (acp_vec3){v[0], v[1], v[2]};
}

acp_plane read_plane(Source *source, const Place *place)
{
    float v[4];
    get_floats(source, place, v, 4);
    return (acp_plane){{v[0], v[1], v[2]}, v[3]};
}

static acp_quat read_rotation(Source *source, const Place *place)
{
    float v[4] = {1, 0, 0, 0};
    if (place->json)
        get_floats(source, place, v, 4);
    return (acp_quat){v[0], v[1], v[2], v[3]};
}

acp_position read_position(Source *source, const Place *object, const char *cell_key)
{
    acp_position position = {.cell = get_cell_id(source, AT(object, cell_key))};
    position.origin = read_vector(source, AT(object, "origin"));
    position.rotation = read_rotation(source, AT(object, "rotation"));
    return position;
}

static void read_vertex(Scene *scene, const Place *place, void *item)
{
    *(acp_vec3 *)item = read_vector(&scene->source, place);
}

static void read_sphere(Scene *scene, const Place *place, void *item)
{
    float v[4];
    get_floats(&scene->source, place, v, 4);
    *(acp_sphere *)item = (acp_sphere){{v[0], v[1], v[2]}, v[3]};
}

enum {
    BLOCK_VERTICES = 81
};

static void read_landblock(Scene *scene, const Place *place, void *item)
{
    Source *source = &scene->source;
    acp_landblock_def *block = item;
    require_object(source, place, "id heights terrain");
    block->id = get_cell_id(source, AT(place, "id"));
    const Place *heights = AT(place, "heights"), *terrain = AT(place, "terrain");
    if (json_is_number(heights->json)) {
        const float level = get_float(source, heights);
        for (size_t i = 0; i < BLOCK_VERTICES; i++)
            block->heights[i] = level;
    } else {
        get_floats(source, heights, block->heights, BLOCK_VERTICES);
    }
    const uint32_t count = optional_list(source, terrain);
    if (json_is_array(terrain->json) && count != BLOCK_VERTICES)
        source_error(source, terrain, "scene-value", "expected 81 numbers, found %u", count);
    for (size_t i = 0; i < count && i < BLOCK_VERTICES; i++)
        block->terrain[i] = (uint8_t)get_integer(source, ITEM(terrain, i), 0, UINT8_MAX);
}

typedef struct {
    uint32_t *items;
    uint32_t count;
} Indices;

/* A shape's arrays while they grow. */
typedef struct {
    Source *source;
    Indices corners, leaf_polygons;
    acp_node *nodes;
    uint32_t node_count;
} GrowingShape;

/* Append a list of indices, each less than `bound`, and say where they went. */
static acp_polygon append_indices(Source *source, const Place *list, uint32_t bound, Indices *to)
{
    const acp_polygon run = {to->count, require_list(source, list)};
    for (uint32_t i = 0; i < run.count; i++) {
        to->items = room_for_one_more(to->items, to->count, sizeof *to->items);
        to->items[to->count++] = (uint32_t)get_integer(source, ITEM(list, i), 0, (int64_t)bound - 1);
    }
    return run;
}

/* A node that is yet to be read, and whose child it is. */
typedef struct {
    const Place *place;
    int32_t parent;
} WaitingNode;

static acp_node read_node(Scene *scene, const Place *place, uint32_t polygons, GrowingShape *shape)
{
    Source *source = shape->source;
    acp_node node = {.positive = -1, .negative = -1};
    const bool is_inner = has_key(place, "plane");
    if (!require_object(source, place, is_inner ? "sphere plane pos neg" : "sphere solid polygons"))
        return node;
    read_sphere(scene, AT(place, "sphere"), &node.bounds);
    if (is_inner) {
        node.plane = read_plane(source, AT(place, "plane"));
    } else {
        const acp_polygon run =
            append_indices(source, AT(place, "polygons"), polygons, &shape->leaf_polygons);
        node.solid = get_switch(source, AT(place, "solid"));
        node.first = run.first;
        node.count = run.count;
    }
    return node;
}

/* Append a tree: each node, then its positive side, then its negative side. */
static void read_tree(Scene *scene, const Place *root, uint32_t polygons, GrowingShape *shape)
{
    WaitingNode *waiting = room_for_one_more(NULL, 0, sizeof *waiting);
    waiting[0] = (WaitingNode){root, -1};
    for (size_t count = 1, most = 1; count > 0;) {
        const WaitingNode next = waiting[--count];
        const int32_t index = (int32_t)shape->node_count;
        shape->nodes = room_for_one_more(shape->nodes, shape->node_count++, sizeof *shape->nodes);
        shape->nodes[index] = read_node(scene, next.place, polygons, shape);
        if (next.parent >= 0 && index == next.parent + 1)
            shape->nodes[next.parent].positive = index;
        else if (next.parent >= 0)
            shape->nodes[next.parent].negative = index;
        Place *children = has_key(next.place, "plane") ? scene_allocate(scene, 2, sizeof *children) : NULL;
        for (int i = 0; children && i < 2; i++) {
            children[i] = place_of_key(next.place, i ? "pos" : "neg");
            if (count == most)
                waiting = room_for_one_more(waiting, most++, sizeof *waiting);
            waiting[count++] = (WaitingNode){&children[i], index};
        }
    }
    free(waiting);
}

/* Move a grown array into the scene's keeping. */
static void *keep(Scene *scene, void *items, size_t count, size_t size)
{
    void *kept = items ? memcpy(scene_allocate(scene, count, size), items, count * size) : NULL;
    free(items);
    return kept;
}

static acp_shape_def read_shape(Scene *scene, const Place *place)
{
    Source *source = &scene->source;
    GrowingShape shape = {.source = source};
    acp_shape_def def = {0};
    require_object(source, place, "vertices polygons bsp drawing_sphere");
    def.vertices =
        read_list(scene, AT(place, "vertices"), read_vertex, sizeof(acp_vec3), &def.vertex_count);
    const Place *list = AT(place, "polygons");
    def.polygon_count = require_list(source, list);
    acp_polygon *polygons = scene_allocate(scene, def.polygon_count, sizeof *polygons);
    for (uint32_t i = 0; i < def.polygon_count; i++)
        polygons[i] = append_indices(source, ITEM(list, i), def.vertex_count, &shape.corners);
    def.polygons = polygons;
    if (has_key(place, "drawing_sphere") && !has_key(place, "bsp"))
        read_sphere(scene, AT(place, "drawing_sphere"), &def.drawing_bounds);
    else if (has_key(place, "bsp"))
        read_tree(scene, AT(place, "bsp"), def.polygon_count, &shape);
    def.corner_count = shape.corners.count;
    def.corners = keep(scene, shape.corners.items, def.corner_count, sizeof(uint32_t));
    def.leaf_polygon_count = shape.leaf_polygons.count;
    def.leaf_polygons = keep(scene, shape.leaf_polygons.items, def.leaf_polygon_count, sizeof(uint32_t));
    def.node_count = shape.node_count;
    def.nodes = keep(scene, shape.nodes, def.node_count, sizeof(acp_node));
    return def;
}

static int compare_shapes(const void *a, const void *b)
{
    return strcmp(((const SceneShape *)a)->name, ((const SceneShape *)b)->name);
}

static void read_shapes(Scene *scene, const Place *place)
{
    SceneWorld *world = &scene->world;
    json_t *shapes = place->json;
    world->shapes = scene_allocate(scene, json_object_size(shapes), sizeof *world->shapes);
    if (!shapes || !require_object(&scene->source, place, NULL))
        return;
    for (void *at = json_object_iter(shapes); at; at = json_object_iter_next(shapes, at)) {
        const char *name = json_object_iter_key(at);
        const Place *shape = AT(place, name);
        const bool is_bare = !has_key(shape, "bsp") && !has_key(shape, "drawing_sphere");
        world->shapes[world->shape_count++] = (SceneShape){name, read_shape(scene, shape), is_bare};
    }
    qsort(world->shapes, world->shape_count, sizeof *world->shapes, compare_shapes);
}

/* The index of the shape that a place names. */
static acp_shape read_shape_name(Scene *scene, const Place *place)
{
    const SceneWorld *world = &scene->world;
    const SceneShape wanted = {.name = get_text(&scene->source, place)};
    const SceneShape *shape =
        bsearch(&wanted, world->shapes, world->shape_count, sizeof wanted, compare_shapes);
    if (!shape && json_is_string(place->json))
        source_error(&scene->source, place, "scene-value", "no shape is named \"%.60s\"",
            wanted.name);
    return shape ? (acp_shape)(shape - world->shapes) : 0;
}

static void read_portal(Scene *scene, const Place *place, void *item)
{
    Source *source = &scene->source;
    acp_portal *portal = item;
    require_object(source, place, "vertices side to other_portal");
    portal->vertices = read_list(scene, AT(place, "vertices"), read_vertex, sizeof(acp_vec3),
        &portal->vertex_count);
    portal->side = (uint32_t)get_integer(source, AT(place, "side"), 0, 1);
    const Place *to = AT(place, "to");
    const bool leads_out =
        json_is_string(to->json) && strcmp(json_string_value(to->json), "outside") == 0;
    portal->to = leads_out ? ACP_OUTSIDE : get_cell_id(source, to);
}

static void read_bound(Scene *scene, const Place *place, void *item)
{
    *(acp_plane *)item = read_plane(&scene->source, place);
}

static void read_visible(Scene *scene, const Place *place, void *item)
{
    *(uint32_t *)item = get_cell_id(&scene->source, place);
}

static void read_cell(Scene *scene, const Place *place, void *item)
{
    Source *source = &scene->source;
    acp_cell_def *cell = item;
    require_object(source, place, "id origin rotation shape bounds portals visible seen_outside");
    cell->position = read_position(source, place, "id");
    cell->shape = read_shape_name(scene, AT(place, "shape"));
    cell->bounds =
        read_list(scene, AT(place, "bounds"), read_bound, sizeof(acp_plane), &cell->bound_count);
    cell->portals = read_list(scene, AT(place, "portals"), read_portal, sizeof(acp_portal),
        &cell->portal_count);
    cell->visible = read_list(scene, AT(place, "visible"), read_visible, sizeof(uint32_t),
        &cell->visible_count);
    cell->seen_outside = get_switch(source, AT(place, "seen_outside"));
}

static void read_entrance(Scene *scene, const Place *place, void *item)
{
    Source *source = &scene->source;
    acp_entrance *entrance = item;
    require_object(source, place, "to other_portal side visible");
    entrance->to = get_cell_id(source, AT(place, "to"));
    entrance->other_portal =
        (int32_t)get_integer(source, AT(place, "other_portal"), INT32_MIN, INT32_MAX);
}

static void read_building(Scene *scene, const Place *place, void *item)
{
    acp_building_def *building = item;
    require_object(&scene->source, place, "cell origin rotation shape portals");
    building->position = read_position(&scene->source, place, "cell");
    building->shape = read_shape_name(scene, AT(place, "shape"));
    building->entrances = read_list(scene, AT(place, "portals"), read_entrance, sizeof(acp_entrance),
        &building->entrance_count);
}

static void read_cylinder(Scene *scene, const Place *place, void *item)
{
    float v[5];
    get_floats(&scene->source, place, v, 5);
    *(acp_cylinder *)item = (acp_cylinder){{v[0], v[1], v[2]}, v[3], v[4]};
}

static void read_part(Scene *scene, const Place *place, void *item)
{
    Source *source = &scene->source;
    acp_part *part = item;
    require_object(source, place, "shape origin rotation scale faces_camera");
    part->shape = read_shape_name(scene, AT(place, "shape"));
    if (has_key(place, "origin"))
        part->frame.origin = read_vector(source, AT(place, "origin"));
    part->frame.rotation = read_rotation(source, AT(place, "rotation"));
    if (has_key(place, "scale"))
        part->scale = get_float(source, AT(place, "scale"));
    part->faces_camera = get_switch(source, AT(place, "faces_camera"));
}

void read_solids(Scene *scene, const Place *object, acp_body_def *body)
{
    body->cylinders = read_list(scene, AT(object, "cylinders"), read_cylinder, sizeof(acp_cylinder),
        &body->cylinder_count);
    body->parts =
        read_list(scene, AT(object, "parts"), read_part, sizeof(acp_part), &body->part_count);
    body->flags |= body->part_count ? ACP_HAS_PHYSICS_BSP : 0U;
}

acp_body_def read_body(Scene *scene, const Place *object, uint32_t default_flags)
{
    Source *source = &scene->source;
    acp_body_def body;
    acp_body_defaults(&body);
    body.spheres = read_list(scene, AT(object, "spheres"), read_sphere, sizeof(acp_sphere),
        &body.sphere_count);
    if (has_key(object, "scale"))
        body.scale = get_float(source, AT(object, "scale"));
    const Place *state = AT(object, "state");
    body.flags = state->json ? get_flags(source, state, state_flags) : default_flags;
    body.traits |= get_switch(source, AT(object, "creature")) ? ACP_CREATURE : 0U;
    body.traits |= get_switch(source, AT(object, "player")) ? ACP_PLAYER : 0U;
    return body;
}

static void read_object(Scene *scene, const Place *place, void *item)
{
    Source *source = &scene->source;
    SceneObject *object = item;
    acp_body_def *body = &object->def;
    require_object(source, place,
        "id cell origin rotation scale state creature player spheres cylinders parts");
    object->position = read_position(source, place, "cell");
    *body = read_body(scene, place, ACP_STATIC);
    body->id = (uint32_t)get_integer(source, AT(place, "id"), 0, UINT32_MAX);
    read_solids(scene, place, body);
    body->traits |= body->flags & ACP_STATIC ? 0U : ACP_WEENIE;
}

void read_world(Scene *scene, const Place *place)
{
    SceneWorld *world = &scene->world;
    require_object(&scene->source, place, "landblocks shapes cells buildings objects");
    read_shapes(scene, AT(place, "shapes"));
    world->landblocks = read_list(scene, AT(place, "landblocks"), read_landblock,
        sizeof *world->landblocks, &world->landblock_count);
    world->cells = read_list(scene, AT(place, "cells"), read_cell,
        sizeof *world->cells, &world->cell_count);
    world->buildings = read_list(scene, AT(place, "buildings"), read_building,
        sizeof *world->buildings, &world->building_count);
    world->objects = read_list(scene, AT(place, "objects"), read_object,
        sizeof *world->objects, &world->object_count);
}
