/* Generated from spec/dat/50-models.nw; edit that file, not this one. */
#include "dat_meshes.h"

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
void dat_choose_mesh(Reading *reading, ModelPart *part)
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

/* host: copies frames */
static void take_pose(Model *model, const acp_frame *pose)
{
    for (uint32_t i = 0; i < model->part_count; i++)
        model->parts[i].def.frame = pose[i];
}

/* retail: CSetup::UnPack @0x00520c50 */
/* retail: CPartArray::SetPlacementFrame @0x005193d0 */
static void read_resting_pose(Cursor *record, Model *model)
{
    acp_frame *pose = dat_allocate(record->dat, model->part_count, sizeof *pose);
    bool resting = false;
    for (uint32_t left = take_count(record, 8, "poses"); left > 0; left--) { /* @0x00520c50 L335854 L335883 */
        const uint32_t number = take_word(record);
        resting |= number == 101;
        dat_read_pose(record, model->part_count, pose, 0, &(Hooks){0});
        if (number == 101 || (number == 0 && !resting)) /* @0x005193d0 L326832 L326850 */
            take_pose(model, pose);
    }
}

/* retail: CSetup::UnPack @0x00520c50 */
static void read_parts(Cursor *record, Model *model)
{
    const uint32_t flags = take_word(record), count = take_count(record, 4, "parts");
    model->parts = dat_allocate(record->dat, count, sizeof *model->parts);
    model->part_count = count;
    model->traits = flags & 4 ? ACP_FREE_HEADING : 0; /* @0x00520c50 L335629 */
    for (uint32_t i = 0; i < count; i++) /* @0x00520c50 L335634 L335655 L335665 */
        model->parts[i] = (ModelPart){take_word(record), NULL, {.frame.rotation.w = 1, .scale = 1}};
    if (flags & 1) /* @0x00520c50 L335667 L335673 L335681 */
        take_bytes(record, (size_t)4 * count); /* each one's parent */
    if (flags & 2) /* @0x00520c50 L335684 */
        for (uint32_t i = 0; i < count; i++) /* @0x00520c50 L335688 L335708 */
            model->parts[i].def.scale = take_vector(record).z;
}

/* retail: CSetup::UnPack @0x00520c50 */
static void read_solids(Cursor *record, Model *model)
{
    acp_body_def *def = &model->def;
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
    def->cylinders = model->cylinders = cylinders;
    def->spheres = model->spheres = spheres;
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
    read_solids(record, &model);
    model.height = take_float(record);
    model.radius = take_float(record);
    model.def.step_up = take_float(record);
    model.def.step_down = take_float(record);
    model.def.sorting_sphere = take_sphere(record);
    take_sphere(record); /* for selecting it */
    skip_list(record, 48, "lights"); /* @0x00520c50 L336013 L336048 L336073 */
    model.animation = take_word(record);
    take_word(record); /* its default script */
    model.table = take_word(record);
    take_bytes(record, 2 * 4); /* its tables of sounds and of scripts */
    return model;
}

/* retail: CSetup::makeSimpleSetup @0x00520090 */
Model dat_model_of_mesh(Reading *reading, uint32_t id)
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
