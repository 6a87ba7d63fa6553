/* Generated from spec/physics/16-bodies.nw; edit that file, not this one. */
#include "boxes.h"
#include "shadow_pool.h"

/* retail: CPhysicsObj::set_elasticity @0x0050fd40 */
void set_elasticity(Body *body, float elasticity)
{
    if (elasticity < 0) /* @0x0050fd40 L317065 */
        body->elasticity = 0;
    else
        body->elasticity = elasticity <= 0.1f ? elasticity : 0.1f; /* @0x0050fd40 L317067 */
}

/* retail: CPartArray::CacheHasPhysicsBSP @0x00518110 */
static bool has_any_tree(const Body *body)
{
    for (uint32_t i = 0; i < body->part_count; i++) /* @0x00518110 L325435 L325442 */
        if (body->parts[i].shape->has_tree) /* @0x00518110 L325438 */
            return true;
    return false;
}

/* retail: CPhysicsObj::CacheHasPhysicsBSP @0x0050f570 */
void note_trees(Body *body)
{
    body->flags &= ~(uint32_t)ACP_HAS_PHYSICS_BSP;
    if (has_any_tree(body)) /* @0x0050f570 L316522 */
        body->flags |= ACP_HAS_PHYSICS_BSP;
}

/* retail: CPhysicsObj::GetRadius @0x0050e9c0 */
/* retail: CPartArray::GetRadius @0x005180a0 */
double body_radius(const Body *body)
{
    return (double)body->radius * body->scale;
}

/* retail: CPhysicsObj::GetHeight @0x0050e9e0 */
/* retail: CPartArray::GetHeight @0x005180b0 */
double body_height(const Body *body)
{
    return (double)body->height * body->scale;
}

static void enclose(Body *body, Vec3 base, float radius, float height)
{
    const double off_axis = sqrt((double)base.x * base.x + (double)base.y * base.y);
    body->radius = fmaxf(body->radius, (float)(off_axis + radius));
    body->height = fmaxf(body->height, base.z + height);
}

/* AC-150 */
void measure_body(Body *body)
{
    body->radius = body->height = 0;
    for (const Sphere *s = body->spheres; s < body->spheres + body->sphere_count; s++) /* AC-150 */
        enclose(body, s->center, s->radius, s->radius);
    for (uint32_t i = 0; i < body->cylinder_count; i++) /* AC-150 */
        enclose(body, body->cylinders[i].base, body->cylinders[i].radius, body->cylinders[i].height);
    for (const Part *part = body->parts; part < body->parts + body->part_count; part++) { /* AC-150 */
        const Frame pose = frame_from(part->pose.origin, part->pose.rotation);
        for (int i = 0; i < 8 && part->shape->has_tree; i++) { /* AC-150 */
            const Vec3 corner = vec_times(box_corner(&part->shape->box, i), part->own_scale);
            enclose(body, frame_point_out(&pose, corner), 0, 0);
        }
    }
}

/* retail: CPartArray::SetFrame @0x00519310 */
/* retail: CPartArray::UpdateParts @0x005190f0 entry */
static void carry_parts(Body *body)
{
    Pose pose = {NULL, body->part_count};
    if (body->driver && body->part_count) /* @0x005190f0 L326613 */
        pose = body->driver->pose(body);
    for (uint32_t i = 0; i < pose.count; i++) { /* @0x005190f0 L326619 L326622 L326626 */
        Part *part = &body->parts[i];
        const acp_frame *own = pose.frames ? &pose.frames[i] : &part->pose; /* @0x005190f0 L326613 */
        compose_part(&part->position.frame, &body->position.frame, own, body->scale);
    }
}

/* retail: CPhysicsObj::UpdateChild @0x00512d50 */
static void carry_child(const Body *parent, Body *child)
{
    const Frame *holder = &parent->position.frame;
    if (child->parent_part < parent->part_count) /* @0x00512d50 L320047 */
        holder = &parent->parts[child->parent_part].position.frame;
    compose(&child->position.frame, holder, &child->grip);
    carry_parts(child);
}

/* retail: CPhysicsObj::set_frame @0x00514090 */
/* retail: CPhysicsObj::set_initial_frame @0x00514120 */
/* retail: CPhysicsObj::UpdateChildrenInternal @0x00513da0 */
void set_frame(Body *body, const Frame *frame)
{
    body->position.frame = *frame;
    forget_extent(body);
    carry_parts(body);
    for (Body *child = body->first_child; child; child = child->next_sibling) /* @0x00513da0 L321132 L321135 L321143 */
        carry_child(body, child);
}

/* retail: CPhysicsObj::set_heading @0x00514160 */
void set_heading(Body *body, float degrees)
{
    Frame frame = body->position.frame;
    face_heading(&frame, degrees);
    set_frame(body, &frame);
}

/* retail: CPhysicsObj::set_cell_id @0x0050f4f0 */
/* retail: CPartArray::SetCellID @0x00517dd0 */
static void label_with_cell(Body *body, uint32_t id)
{
    body->position.cell = id;
    for (uint32_t i = 0; i < body->part_count; i++) /* @0x00517dd0 L325152 L325161 */
        body->parts[i].position.cell = id;
}

/* Moves a body and its children into a cell, or into none. */
/* retail: CPhysicsObj::change_cell @0x00513390 */
/* retail: CPhysicsObj::enter_cell @0x00510ed0 */
/* retail: CPhysicsObj::leave_cell @0x00510f50 */
void set_cell(Body *body, Cell *cell)
{
    move_resident(body, cell);
    if (cell) /* @0x00513390 L320431 */
        label_with_cell(body, cell->id);
    for (Body *child = body->first_child; child; child = child->next_sibling) /* @0x00510ed0 L318217 L318220 L318224, @0x00510f50 L318258 L318261 L318265 */
        set_cell(child, cell);
}
