/* Generated from spec/tools/46-writing-worlds.nw; edit that file, not this one. */
#include "allocate.h"
#include "export.h"

#define FLOATS(...) \
    json_of_floats((const float[]){__VA_ARGS__}, sizeof((const float[]){__VA_ARGS__}) / sizeof(float))

/* A list of `count` values, each made by `value` from its index, `i`. */
#define SET_LIST(object, key, count, value) \
    do { \
        json_t *list_ = must_have(json_array()); \
        for (uint32_t i = 0; i < (count); i++) \
            json_array_append_new(list_, value); \
        json_object_set_new(object, key, list_); \
    } while (0)

static json_t *of_sphere(acp_sphere s)
{
    return FLOATS(s.center.x, s.center.y, s.center.z, s.radius);
}

static json_t *of_position(const char *cell_key, acp_position p)
{
    return must_have(json_pack("{so so so}", cell_key, json_of_cell_id(p.cell), "origin", json_of_vector(p.origin),
        "rotation", json_of_rotation(p.rotation)));
}

static json_t *of_node(const acp_shape_def *def, int32_t index)
{
    const acp_node node = index < 0 ? (acp_node){.positive = -1, .negative = -1} : def->nodes[index];
    if (node.positive >= 0 || node.negative >= 0)
        return must_have(json_pack("{so so so so}", "sphere", of_sphere(node.bounds), "plane", json_of_plane(node.plane),
            "pos", of_node(def, node.positive), "neg", of_node(def, node.negative)));
    json_t *leaf = must_have(json_pack("{so sb}", "sphere", of_sphere(node.bounds), "solid", node.solid != 0));
    SET_LIST(leaf, "polygons", node.count, json_integer(def->leaf_polygons[node.first + i]));
    return leaf;
}

static json_t *name_of_shape(const acp_dat_block *block, acp_shape number)
{
    const acp_dat_shape *shape = &block->shapes[number - 1];
    return must_have(shape->record >> 24 == 0x0D ? json_sprintf("0x%08X/%u", shape->record, shape->index)
                                                 : json_of_cell_id(shape->record));
}

static json_t *of_polygon(const acp_shape_def *def, acp_polygon polygon)
{
    json_t *corners = must_have(json_array());
    for (uint32_t i = 0; i < polygon.count; i++)
        json_array_append_new(corners, json_integer(def->corners[polygon.first + i]));
    return corners;
}

static json_t *of_shape(const acp_shape_def *def)
{
    json_t *shape = must_have(json_object());
    SET_LIST(shape, "vertices", def->vertex_count, json_of_vector(def->vertices[i]));
    SET_LIST(shape, "polygons", def->polygon_count, of_polygon(def, def->polygons[i]));
    if (def->node_count > 0)
        json_object_set_new(shape, "bsp", of_node(def, 0));
    else
        json_object_set_new(shape, "drawing_sphere", of_sphere(def->drawing_bounds));
    return shape;
}

static json_t *of_portal(const acp_portal *portal, int32_t other)
{
    json_t *to = portal->to == ACP_OUTSIDE ? json_string("outside") : json_of_cell_id(portal->to);
    json_t *json = must_have(json_pack("{so si si}", "to", to, "side", (int)portal->side, "other_portal", other));
    SET_LIST(json, "vertices", portal->vertex_count, json_of_vector(portal->vertices[i]));
    return json;
}

static json_t *of_cell(const acp_dat_block *block, const acp_dat_cell *cell)
{
    const acp_cell_def *def = &cell->def;
    json_t *json = of_position("id", def->position);
    json_object_set_new(json, "shape", name_of_shape(block, def->shape));
    SET_LIST(json, "bounds", def->bound_count, json_of_plane(def->bounds[i]));
    SET_LIST(json, "portals", def->portal_count, of_portal(&def->portals[i], cell->other_portals[i]));
    SET_LIST(json, "visible", def->visible_count, json_of_cell_id(def->visible[i]));
    json_object_set_new(json, "seen_outside", json_boolean(def->seen_outside));
    return json;
}

static json_t *of_entrance(acp_entrance entrance, acp_dat_doorway doorway)
{
    json_t *json = must_have(json_pack("{so si si}", "to", json_of_cell_id(entrance.to), "side",
        (int)doorway.side, "other_portal", entrance.other_portal));
    SET_LIST(json, "visible", doorway.visible_count, json_of_cell_id(doorway.visible[i]));
    return json;
}

static json_t *of_building(const acp_dat_block *block, const acp_dat_building *building)
{
    const acp_building_def *def = &building->def;
    json_t *json = of_position("cell", def->position);
    json_object_set_new(json, "shape", name_of_shape(block, def->shape));
    SET_LIST(json, "portals", def->entrance_count, of_entrance(def->entrances[i], building->doorways[i]));
    return json;
}

static json_t *of_cylinder(acp_cylinder c)
{
    return FLOATS(c.base.x, c.base.y, c.base.z, c.radius, c.height);
}

static json_t *of_part(const acp_dat_block *block, const acp_part *part)
{
    json_t *json = must_have(json_pack("{so so so}", "origin", json_of_vector(part->frame.origin),
        "rotation", json_of_rotation(part->frame.rotation), "shape", name_of_shape(block, part->shape)));
    if (part->scale != 1)
        json_object_set_new(json, "scale", json_of_float(part->scale));
    if (part->faces_camera)
        json_object_set_new(json, "faces_camera", json_true());
    return json;
}

static json_t *of_object(const acp_dat_block *block, const acp_dat_object *object, size_t id)
{
    const acp_body_def *def = &object->def;
    json_t *json = must_have(json_pack("{sI}", "id", (json_int_t)id));
    json_object_update_new(json, of_position("cell", object->position));
    if (def->scale != 1)
        json_object_set_new(json, "scale", json_of_float(def->scale));
    if (def->sphere_count > 0)
        SET_LIST(json, "spheres", def->sphere_count, of_sphere(def->spheres[i]));
    if (def->cylinder_count > 0)
        SET_LIST(json, "cylinders", def->cylinder_count, of_cylinder(def->cylinders[i]));
    if (def->part_count > 0)
        SET_LIST(json, "parts", def->part_count, of_part(block, &def->parts[i]));
    return json;
}

json_t *export_world(void)
{
    return must_have(json_pack("{s[] s{} s[] s[] s[]}", "landblocks", "shapes", "cells", "buildings", "objects"));
}

void export_block(json_t *world, const acp_dat_block *block)
{
    json_t *land = must_have(json_pack("{so so}", "id", json_of_cell_id(block->land.id), "heights",
        json_of_floats(block->land.heights, 81)));
    SET_LIST(land, "terrain", 81, json_integer(block->land.terrain[i]));
    json_array_append_new(json_object_get(world, "landblocks"), land);
    for (uint32_t i = 0; i < block->shape_count; i++) {
        json_t *name = name_of_shape(block, i + 1);
        json_object_set_new(json_object_get(world, "shapes"), json_string_value(name), of_shape(&block->shapes[i].def));
        json_decref(name);
    }
    for (uint32_t i = 0; i < block->cell_count; i++)
        json_array_append_new(json_object_get(world, "cells"), of_cell(block, &block->cells[i]));
    for (uint32_t i = 0; i < block->building_count; i++)
        json_array_append_new(json_object_get(world, "buildings"), of_building(block, &block->buildings[i]));
    json_t *objects = json_object_get(world, "objects");
    for (uint32_t i = 0; i < block->object_count; i++)
        json_array_append_new(objects, of_object(block, &block->objects[i], json_array_size(objects) + 1));
}

static json_t *of_step(uint32_t index)
{
    if (index == 0)
        return json_pack("{sb}", "place", true);
    return json_pack("{so so}", "tick", json_of_float(1 / 30.f), "walk", FLOATS(0, 4 / 30.f, 0));
}

json_t *export_run(acp_position start, const acp_dat_mover *mover)
{
    json_t *body = must_have(json_object());
    SET_LIST(body, "spheres", mover->sphere_count, of_sphere(mover->spheres[i]));
    json_object_update_new(body,
        json_pack("{so so so sb sb}", "step_up", json_of_float(mover->step_up), "step_down",
            json_of_float(mover->step_down), "state",
            json_of_flags(ACP_GRAVITY | ACP_EDGE_SLIDE, state_flags), "player", true, "creature", true));
    json_t *run = must_have(json_pack("{ss so so}", "name", "straight ahead", "mover", body, "start",
        of_position("cell", start)));
    SET_LIST(run, "steps", 31, of_step(i));
    return run;
}
