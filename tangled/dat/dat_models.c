/* Generated from spec/dat/50-models.nw; edit that file, not this one. */
#include "dat_meshes.h"

#include <math.h>

/* retail: CGfxObj::Serialize @0x00534970 entry */
static void read_mesh(Cursor *record, Mesh *mesh)
{
    acp_shape_def *def = &mesh->shape.def;
    const uint32_t flags = take_word(record);
    take_bytes(record, (size_t)4 * take_short_count(record, 4, "surfaces")); /* @0x00534970 L356747 L356751 */
    dat_read_vertices(record, def);
    if (flags & 1) /* @0x00534970 L356756 */
        dat_read_physics(record, take_short_count(record, 12, "polygons"), def);
    take_vector(record); /* the point by which it is sorted for drawing */
    if (flags & 2) { /* @0x00534970 L356825 */
        dat_read_polygons(record, take_short_count(record, 12, "polygons"), def->vertex_count);
        def->drawing_bounds = dat_read_tree(record, TREE_DRAWING, NULL).nodes[0].bounds;
    }
    if (flags & 8) /* @0x00534970 L356893 */
        mesh->detail = take_word(record);
}

/* Null if the file has no such mesh. */
/* host: reads each record once */
static Mesh *find_mesh(Reading *reading, uint32_t id)
{
    for (Mesh *mesh = reading->meshes; mesh; mesh = mesh->next)
        if (mesh->shape.record == id)
            return mesh;
    Cursor record;
    if (id >> 24 != 0x01 || !dat_find(reading->dat, &reading->dat->portal, id, &record))
        return NULL;
    Mesh *mesh = dat_allocate(reading->dat, 1, sizeof *mesh);
    *mesh = (Mesh){.shape.record = id, .next = reading->meshes};
    read_mesh(&record, mesh);
    return reading->meshes = mesh;
}

/* host: numbers the shapes */
acp_shape dat_use_mesh(Reading *reading, Mesh *mesh)
{
    if (mesh->number == 0) {
        *APPEND(reading->dat, reading->block->shapes, reading->block->shape_count) = mesh->shape;
        mesh->number = reading->block->shape_count;
    }
    return mesh->number;
}

/* retail: CPhysicsPart::Always2D @0x0050d8a0 */
static void choose_mesh(Reading *reading, ModelPart *part)
{
    part->mesh = find_mesh(reading, part->id);
    Cursor levels;
    if (part->mesh && part->mesh->detail >> 24 == 0x11 && /* @0x0050d8a0 L314648 */
        dat_find(reading->dat, &reading->dat->portal, part->mesh->detail, &levels) &&
        take_count(&levels, 5 * 4, "levels of detail") > 0) {
        part->mesh = find_mesh(reading, take_word(&levels));
        part->def.faces_camera = take_word(&levels) != 1;
    }
}

/* host: passes over fields that the physics does not use */
static void skip_hook(Cursor *record)
{
    static const uint8_t words[] = {0, 1, 1, 7, 0, 0, 1, 4, 3, 4, 3, 4, 2, 10, 1, 1, 1, 0, 1, 2, 3, 4,
        3, 2, 3, 1, 10};
    const uint32_t type = take_word(record);
    take_word(record); /* in which direction of play it fires */
    if (type >= sizeof words)
        dat_damaged(record, "a pose has a hook of the unknown type %u", type);
    take_bytes(record, (size_t)4 * words[type]);
    if (type == 5) {
        take_byte(record);
        take_bytes(record, take_half(record) & 0x8000 ? 2 : 0);
    }
    take_padding(record);
}

/* retail: CSetup::UnPack @0x00520c50 */
/* retail: AnimFrame::UnPack @0x0051f8e0 */
/* retail: CPartArray::SetPlacementFrame @0x005193d0 */
static void read_resting_pose(Cursor *record, Model *model)
{
    bool resting = false;
    for (uint32_t left = take_count(record, 8, "poses"); left > 0; left--) { /* @0x00520c50 L335854 L335883 */
        const uint32_t number = take_word(record);
        resting |= number == 101;
        if (number == 101 || (number == 0 && !resting)) /* @0x005193d0 L326832 L326850 */
            for (uint32_t i = 0; i < model->part_count; i++) /* @0x0051f8e0 L333916 L333925 */
                model->parts[i].def.frame = take_frame(record);
        else
            take_bytes(record, (size_t)28 * model->part_count);
        for (uint32_t hooks = take_count(record, 8, "hooks"); hooks > 0; hooks--) /* @0x0051f8e0 L333930 L333938 */
            skip_hook(record);
    }
}

/* retail: CSetup::UnPack @0x00520c50 */
static void read_parts(Cursor *record, Model *model)
{
    const uint32_t flags = take_word(record), count = take_count(record, 4, "parts");
    model->parts = dat_allocate(record->dat, count, sizeof *model->parts);
    model->part_count = count;
    for (uint32_t i = 0; i < count; i++) /* @0x00520c50 L335634 L335655 L335665 */
        model->parts[i] = (ModelPart){take_word(record), NULL, {.frame.rotation.w = 1, .scale = 1}};
    if (flags & 1) /* @0x00520c50 L335667 L335673 L335681 */
        take_bytes(record, (size_t)4 * count); /* each one's parent */
    if (flags & 2) /* @0x00520c50 L335684 */
        for (uint32_t i = 0; i < count; i++) /* @0x00520c50 L335688 L335708 */
            model->parts[i].def.scale = take_vector(record).z;
}

/* retail: CSetup::UnPack @0x00520c50 */
static void read_solids(Cursor *record, acp_body_def *def)
{
    def->cylinder_count = take_count(record, 20, "cylinders");
    acp_cylinder *cylinders = dat_allocate(record->dat, def->cylinder_count, sizeof *cylinders);
    for (uint32_t i = 0; i < def->cylinder_count; i++) { /* @0x00520c50 L335888 L335917 L335926 */
        cylinders[i] = take_cylinder(record);
        cylinders[i].radius = cylinders[i].radius == 0 ? 1e-6f : cylinders[i].radius; /* AC-51 */
    }
    def->sphere_count = take_count(record, 16, "spheres");
    acp_sphere *spheres = dat_allocate(record->dat, def->sphere_count, sizeof *spheres);
    for (uint32_t i = 0; i < def->sphere_count; i++) { /* @0x00520c50 L335932 L335960 */
        spheres[i] = take_sphere(record);
        spheres[i].radius = spheres[i].radius == 0 ? 1e-6f : spheres[i].radius; /* AC-51 */
    }
    def->cylinders = cylinders;
    def->spheres = spheres;
}

/* The parts' meshes are not looked up yet. */
/* retail: CSetup::UnPack @0x00520c50 entry */
Model dat_read_setup(Cursor *record)
{
    Model model = {.id = record->id};
    acp_body_defaults(&model.def);
    read_parts(record, &model);
    skip_list(record, 36, "places to hold things"); /* @0x00520c50 L335714 L335745 L335782 */
    skip_list(record, 36, "places to connect things"); /* @0x00520c50 L335788 L335818 */
    read_resting_pose(record, &model);
    read_solids(record, &model.def);
    take_bytes(record, 2 * 4); /* its height and radius, for aiming and for reach */
    model.def.step_up = take_float(record);
    model.def.step_down = take_float(record);
    model.def.sorting_sphere = take_sphere(record);
    take_sphere(record); /* for selecting it */
    skip_list(record, 48, "lights"); /* @0x00520c50 L336013 L336048 L336073 */
    take_bytes(record, 5 * 4); /* its default animation, scripts and sounds */
    return model;
}

/* retail: CSetup::makeSimpleSetup @0x00520090 */
static Model model_of_mesh(Reading *reading, uint32_t id)
{
    Model model = {.id = id, .parts = dat_allocate(reading->dat, 1, sizeof(ModelPart)), .part_count = 1};
    model.parts[0] = (ModelPart){id, NULL, {.frame.rotation.w = 1, .scale = 1}};
    acp_body_defaults(&model.def);
    const Mesh *mesh = find_mesh(reading, id);
    if (mesh) { /* @0x00520090 L334502 */
        const acp_shape_def *def = &mesh->shape.def;
        model.def.sorting_sphere = def->node_count ? def->nodes[0].bounds : def->drawing_bounds; /* @0x00520090 L334505 */
    }
    return model;
}

/* host: finds the records of a model, and notes whether all are there */
static Model read_model(Reading *reading, uint32_t id)
{
    Model model = {.id = id};
    Cursor record;
    if (id >> 24 == 0x01)
        model = model_of_mesh(reading, id);
    else if (id >> 24 == 0x02 && dat_find(reading->dat, &reading->dat->portal, id, &record))
        model = dat_read_setup(&record);
    model.whole = model.part_count > 0;
    for (uint32_t i = 0; i < model.part_count; i++) {
        choose_mesh(reading, &model.parts[i]);
        const Mesh *mesh = model.parts[i].mesh;
        model.whole &= mesh != NULL;
        model.has_tree |= mesh && mesh->shape.def.node_count > 0;
    }
    if (!model.whole && id >> 24 != 0)
        *APPEND(reading->dat, reading->block->missing, reading->block->missing_count) = id;
    return model;
}

/* Null if no object can be made of it. */
/* host: reads each model once */
const Model *dat_model(Reading *reading, uint32_t id)
{
    Model *model = reading->models;
    while (model && model->id != id)
        model = model->next;
    if (!model) {
        model = dat_allocate(reading->dat, 1, sizeof *model);
        *model = read_model(reading, id);
        model->next = reading->models;
        reading->models = model;
    }
    return model->whole ? model : NULL;
}

/* host: leaves out what no collision can depend on */
void dat_add_object(Reading *reading, const Model *model, acp_position position, float scale,
    uint32_t record)
{
    acp_body_def def = model->def;
    if (!model->has_tree && def.cylinder_count + def.sphere_count == 0)
        return;
    def.id = model->id;
    def.flags = ACP_STATIC;
    def.scale = scale;
    def.part_count = model->has_tree || def.cylinder_count == 0 ? model->part_count : 0;
    acp_part *parts = dat_allocate(reading->dat, def.part_count, sizeof *parts);
    for (uint32_t i = 0; i < def.part_count; i++) {
        const acp_vec3 offset = model->parts[i].def.frame.origin;
        parts[i] = model->parts[i].def;
        parts[i].shape = dat_use_mesh(reading, model->parts[i].mesh);
        parts[i].frame.origin = (acp_vec3){offset.x / scale, offset.y / scale, offset.z / scale};
    }
    def.parts = parts;
    *APPEND(reading->dat, reading->block->objects, reading->block->object_count) =
        (acp_dat_object){def, position, model->id, record};
}
