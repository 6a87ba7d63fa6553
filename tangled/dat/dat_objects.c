/* Generated from spec/dat/52-objects.nw; edit that file, not this one. */
#include "dat_loader.h"

#include <math.h>

void dat_note(Reading *reading, uint32_t kind, uint32_t record)
{
    *APPEND(reading->dat, reading->oddities, reading->oddity_count) = (acp_dat_oddity){kind, record};
}

/* AC-171 */
static void mend(float *number, float mended, bool *is_odd)
{
    if (*number < mended) { /* AC-171 */
        *number = mended;
        *is_odd = true;
    }
}

/* True if anything had to be mended. */
/* AC-171 */
bool dat_mend_model(Model *model)
{
    bool is_odd = false;
    for (uint32_t i = 0; i < model->def.cylinder_count; i++) { /* AC-171 */
        mend(&model->cylinders[i].radius, fabsf(model->cylinders[i].radius), &is_odd);
        mend(&model->cylinders[i].height, 0, &is_odd);
    }
    for (uint32_t i = 0; i < model->def.sphere_count; i++) /* AC-171 */
        mend(&model->spheres[i].radius, fabsf(model->spheres[i].radius), &is_odd);
    for (uint32_t i = 0; i < model->part_count; i++) /* AC-171 */
        mend(&model->parts[i].def.scale, fmaxf(fabsf(model->parts[i].def.scale), 1e-4f), &is_odd);
    mend(&model->def.sorting_sphere.radius, fabsf(model->def.sorting_sphere.radius), &is_odd);
    mend(&model->def.step_up, 0, &is_odd);
    mend(&model->def.step_down, 0, &is_odd);
    mend(&model->radius, 0, &is_odd);
    mend(&model->height, 0, &is_odd);
    return is_odd;
}

/* AC-171 */
static void make_usable(Reading *reading, Model *model)
{
    if (!model->whole) /* AC-171 */
        return;
    const bool is_mended = dat_mend_model(model);
    acp_world *world = dat_scratch_world(reading->dat);
    acp_shape nothing = 0;
    acp_body body = 0;
    acp_status status = acp_shape_create(world, &(acp_shape_def){0}, &nothing);
    acp_body_def def = model->def;
    def.part_count = dat_parts_that_count(model, ACP_STATIC);
    acp_part *parts = dat_allocate(reading->dat, def.part_count, sizeof *parts);
    for (uint32_t i = 0; i < def.part_count; i++) { /* AC-171 */
        parts[i] = dat_standing_part(model, i);
        parts[i].shape = nothing;
    }
    def.parts = parts;
    if (status == ACP_OK) /* AC-171 */
        status = acp_body_create(world, &def, &body);
    if (status == ACP_ERROR_MEMORY) /* AC-171 */
        dat_fail(reading->dat, status, "there is no memory to read the data files");
    model->whole = status == ACP_OK;
    if (is_mended || !model->whole) /* AC-171 */
        dat_note(reading, model->whole ? ACP_DAT_MENDED : ACP_DAT_UNUSABLE, model->id); /* AC-171 */
}

/* AC-170 */
static void find_first_frame(Reading *reading, Model *model)
{
    Cursor record;
    if (!model->whole || model->animation == 0) /* AC-170 */
        return;
    if (model->animation >> 24 != 0x03 || /* AC-170 */
        !dat_find(reading->dat, &reading->dat->portal, model->animation, &record)) {
        dat_note(reading, ACP_DAT_NO_ANIMATION, model->id);
        model->animation = 0;
        return;
    }
    const acp_animation_def animation = dat_read_animation(&record);
    model->first_frame = animation.parts;
    model->posed_count = animation.frame_count > 0 ? animation.part_count : 0; /* AC-170 */
}

/* AC-170 */
acp_part dat_standing_part(const Model *model, uint32_t index)
{
    acp_part part = model->parts[index].def;
    if (index < model->posed_count) /* AC-170 */
        part.frame = model->first_frame[index];
    return part;
}

/* AC-172 */
static Model read_model(Reading *reading, uint32_t id)
{
    Model model = {.id = id};
    Cursor record;
    if (id >> 24 == 0x01) /* AC-172 */
        model = dat_model_of_mesh(reading, id);
    else if (id >> 24 == 0x02 && dat_find(reading->dat, &reading->dat->portal, id, &record)) /* AC-172 */
        model = dat_read_setup(&record);
    model.whole = model.part_count > 0;
    for (uint32_t i = 0; i < model.part_count; i++) { /* AC-172 */
        dat_choose_mesh(reading, &model.parts[i]);
        const Mesh *mesh = model.parts[i].mesh;
        model.whole &= mesh != NULL;
        model.has_tree |= mesh && mesh->shape.def.node_count > 0;
    }
    if (!model.whole && id >> 24 != 0) /* AC-172 */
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
        find_first_frame(reading, model);
        make_usable(reading, model);
        model->next = reading->models;
        reading->models = model;
    }
    return model->whole ? model : NULL;
}

/* AC-172 */
uint32_t dat_parts_that_count(const Model *model, uint32_t flags)
{
    return model->has_tree || (flags & ACP_STATIC && model->def.cylinder_count == 0) ? model->part_count : 0; /* AC-172 */
}

/* AC-172 */
void dat_add_object(Reading *reading, const Model *model, acp_position position, float scale,
    uint32_t record)
{
    acp_body_def def = model->def;
    if (!model->has_tree && def.cylinder_count + def.sphere_count == 0) /* AC-172 */
        return;
    def.id = model->id;
    def.flags = ACP_STATIC | (model->animation ? ACP_DAT_ANIMATED : 0); /* AC-170 */
    def.scale = scale;
    def.part_count = dat_parts_that_count(model, def.flags);
    acp_part *parts = dat_allocate(reading->dat, def.part_count, sizeof *parts);
    for (uint32_t i = 0; i < def.part_count; i++) { /* AC-172 */
        parts[i] = dat_standing_part(model, i);
        parts[i].shape = dat_use_mesh(reading, model->parts[i].mesh);
        const acp_vec3 offset = parts[i].frame.origin;
        if (i >= model->posed_count) /* AC-173 */
            parts[i].frame.origin = (acp_vec3){offset.x / scale, offset.y / scale, offset.z / scale};
    }
    def.parts = parts;
    *APPEND(reading->dat, reading->block->objects, reading->block->object_count) =
        (acp_dat_object){def, position, model->id, record};
}
