/* Generated from spec/physics/82-body-calls.nw; edit that file, not this one. */
/* host file: argument checks, memory and handles for bodies */
#include "calls.h"
#include "shapes.h"

static bool is_size(float value)
{
    return value >= 1e-6f && is_sane(value);
}

static acp_status check_pieces(World *world, const acp_body_def *def)
{
    for (uint32_t i = 0; i < def->sphere_count; i++)
        if (!is_sane_vec(def->spheres[i].center) || !is_size(def->spheres[i].radius))
            return refuse(world, ACP_ERROR_ARGUMENT, "sphere %u needs a finite centre and a positive radius", i);
    for (uint32_t i = 0; i < def->cylinder_count; i++) {
        const Cylinder *c = &def->cylinders[i];
        if (!is_sane_vec(c->base) || !is_size(c->radius) || !is_sane(c->height) || c->height < 0)
            return refuse(world, ACP_ERROR_ARGUMENT, "cylinder %u needs a finite base, a positive radius and a height", i);
    }
    for (uint32_t i = 0; i < def->part_count; i++) {
        if (!table_find(&world->shapes, def->parts[i].shape))
            return refuse(world, ACP_ERROR_HANDLE, "the shape of part %u is stale, or is not a shape", i);
        if (check_frame(world, &def->parts[i].frame, "frame of a part") != ACP_OK)
            return ACP_ERROR_ARGUMENT;
        if (def->parts[i].scale != 0 && !is_size(def->parts[i].scale * def->scale))
            return refuse(world, ACP_ERROR_ARGUMENT, "the scale of part %u must be positive", i);
    }
    return ACP_OK;
}

static acp_status check_body_def(World *world, const acp_body_def *def)
{
    if (def->sphere_count > ACP_MAX_PIECES || def->cylinder_count > ACP_MAX_PIECES || def->part_count > ACP_MAX_PIECES)
        return refuse(world, ACP_ERROR_LIMIT, "a body may have at most %d spheres, cylinders or parts", ACP_MAX_PIECES);
    if ((def->sphere_count && !def->spheres) || (def->cylinder_count && !def->cylinders) || (def->part_count && !def->parts))
        return refuse(world, ACP_ERROR_ARGUMENT, "the body counts pieces whose array is null");
    if (!is_size(def->scale))
        return refuse(world, ACP_ERROR_ARGUMENT, "the scale must be positive; start from acp_body_defaults");
    if (!is_sane(def->step_up) || !is_sane(def->step_down) || def->step_up < 0 || def->step_down < 0)
        return refuse(world, ACP_ERROR_ARGUMENT, "the step heights must be finite and not negative");
    if (!(def->friction >= 0 && def->friction <= 1) || !is_sane(def->elasticity))
        return refuse(world, ACP_ERROR_ARGUMENT, "friction must be from 0 to 1, and elasticity finite");
    if (!is_sane_sphere(def->sorting_sphere))
        return refuse(world, ACP_ERROR_ARGUMENT, "the sorting sphere is not finite, or has a negative radius");
    return check_pieces(world, def);
}

static bool reserve_hits(World *world)
{
    if (world->body_count < world->hit_room)
        return true;
    const uint32_t room = world->hit_room + world->hit_room / 2 + 16;
    Body **hits = world_allocate(world, room, sizeof(Body *));
    uint32_t *ids = hits ? world_allocate(world, room, sizeof *ids) : NULL;
    if (!ids) {
        world_release(world, hits);
        return false;
    }
    world_release(world, world->hits);
    world_release(world, world->hit_ids);
    world->hits = hits;
    world->hit_ids = ids;
    world->hit_room = room;
    return true;
}

static void copy_pieces(const World *world, Body *body, const acp_body_def *def)
{
    body->parts = (Part *)(body + 1);
    body->spheres = (Sphere *)(body->parts + def->part_count);
    body->cylinders = (Cylinder *)(body->spheres + def->sphere_count);
    for (; body->sphere_count < def->sphere_count; body->sphere_count++)
        body->spheres[body->sphere_count] = def->spheres[body->sphere_count];
    for (; body->cylinder_count < def->cylinder_count; body->cylinder_count++)
        body->cylinders[body->cylinder_count] = def->cylinders[body->cylinder_count];
    for (; body->part_count < def->part_count; body->part_count++) {
        const acp_part *from = &def->parts[body->part_count];
        Shape *shape = table_find(&world->shapes, from->shape);
        shape->users++;
        const float scale = from->scale == 0 ? def->scale : from->scale * def->scale;
        body->parts[body->part_count] = (Part){shape, body->position, scale, from->frame, from->faces_camera != 0};
    }
}

void acp_body_defaults(acp_body_def *def)
{
    if (def)
        *def = (acp_body_def){.scale = 1, .friction = 0.95f, .elasticity = 0.05f};
}

acp_status acp_body_create(acp_world *world, const acp_body_def *def, acp_body *body)
{
    acp_status status = may_change(world);
    if (status != ACP_OK)
        return status;
    if (!def || !body)
        return refuse(world, ACP_ERROR_ARGUMENT, "the definition, or the place for the handle, is null");
    status = check_body_def(world, def);
    if (status != ACP_OK)
        return status;
    const size_t size = sizeof(Body) + def->part_count * sizeof(Part) +
        def->sphere_count * sizeof(Sphere) + def->cylinder_count * sizeof(Cylinder);
    const bool has_room = table_reserve(world, &world->bodies) && reserve_hits(world) && reserve_roster(world) &&
        reserve_shadows(world, world->body_count + 1);
    Body *made = has_room ? world_allocate(world, 1, size) : NULL;
    if (!made)
        return refuse(world, ACP_ERROR_MEMORY, "no memory for another body");
    *made = (Body){.id = def->id, .flags = def->flags, .traits = def->traits, .scale = def->scale};
    if (def->traits & (ACP_FIXTURE * 2 - 1))
        made->traits |= ACP_WEENIE;
    made->step_up = def->step_up;
    made->step_down = def->step_down;
    made->friction = def->friction;
    made->focus_distance = FLT_MAX;
    made->sorting_sphere = def->sorting_sphere;
    made->position.frame = frame_from((Vec3){0, 0, 0}, (Quat){1, 0, 0, 0});
    copy_pieces(world, made, def);
    finish_body(made, def->elasticity);
    world->body_count++;
    *body = made->handle = table_add(&world->bodies, made);
    return ACP_OK;
}

static void withdraw(World *world, Body *body)
{
    if (body->parent) {
        Body **link = &body->parent->first_child;
        while (*link != body)
            link = &(*link)->next_sibling;
        *link = body->next_sibling;
        body->parent = body->next_sibling = NULL;
    }
    leave_world(world, body);
}

acp_status acp_body_withdraw(acp_world *world, acp_body body)
{
    Body *b;
    const acp_status status = open_body(world, body, &b);
    if (status == ACP_OK)
        withdraw(world, b);
    return status;
}

acp_status acp_body_destroy(acp_world *world, acp_body body)
{
    Body *b;
    const acp_status status = open_body(world, body, &b);
    if (status != ACP_OK)
        return status;
    while (b->first_child)
        withdraw(world, b->first_child);
    withdraw(world, b);
    if (b->driver)
        b->driver->release(b);
    world_release(world, b->driven);
    for (uint32_t i = 0; i < b->part_count; i++)
        b->parts[i].shape->users--;
    table_remove(&world->bodies, body);
    world->body_count--;
    world_release(world, b);
    return ACP_OK;
}

acp_status acp_body_put(acp_world *world, acp_body body, const acp_position *position)
{
    Body *b;
    acp_status status = open_free_body(world, body, &b);
    if (status == ACP_OK)
        status = check_position(world, position);
    if (status != ACP_OK)
        return status;
    if (!reserve_shadows(world, world->body_count))
        return refuse(world, ACP_ERROR_MEMORY, "no memory to enter the body in its cells");
    const Position at = position_from(position);
    put_body(world, b, &at);
    return ACP_OK;
}

acp_status acp_body_attach(acp_world *world, acp_body child, acp_body parent, uint32_t part,
    const acp_frame *frame)
{
    Body *c, *p;
    acp_status status = open_body(world, child, &c);
    if (status == ACP_OK)
        status = open_free_body(world, parent, &p);
    if (status == ACP_OK)
        status = check_frame(world, frame, "child's frame");
    if (status != ACP_OK)
        return status;
    if (c == p || c->first_child)
        return refuse(world, ACP_ERROR_STATE, "a child can carry neither itself nor other children");
    withdraw(world, c);
    Body **link = &p->first_child;
    while (*link)
        link = &(*link)->next_sibling;
    *link = c;
    c->parent = p;
    c->parent_part = part;
    c->grip = *frame;
    set_cell(p, p->cell);
    set_frame(p, &p->position.frame);
    if (p->cell)
        put_body(world, p, &p->position);
    return ACP_OK;
}

acp_status acp_body_pose(acp_world *world, acp_body body, const acp_frame *frames, uint32_t count)
{
    Body *b;
    const acp_status status = open_body(world, body, &b);
    if (status != ACP_OK)
        return status;
    if (count != b->part_count || !frames)
        return refuse(world, ACP_ERROR_ARGUMENT, "a pose needs a frame for each of the %u parts", b->part_count);
    for (uint32_t i = 0; i < count; i++)
        if (check_frame(world, &frames[i], "frame of a part") != ACP_OK)
            return ACP_ERROR_ARGUMENT;
    for (uint32_t i = 0; i < count; i++)
        b->parts[i].pose = frames[i];
    set_frame(b, &b->position.frame);
    return ACP_OK;
}

static acp_status open_with_vector(World *world, acp_body handle, Body **body, const acp_vec3 *v,
    const char *name)
{
    const acp_status status = open_body(world, handle, body);
    return status == ACP_OK ? check_vector(world, v, name) : status;
}

acp_status acp_body_set_velocity(acp_world *world, acp_body body, const acp_vec3 *velocity)
{
    Body *b;
    const acp_status status = open_with_vector(world, body, &b, velocity, "velocity");
    if (status == ACP_OK)
        set_velocity(world, b, *velocity);
    return status;
}

acp_status acp_body_set_local_velocity(acp_world *world, acp_body body, const acp_vec3 *velocity)
{
    Body *b;
    const acp_status status = open_with_vector(world, body, &b, velocity, "velocity");
    if (status == ACP_OK)
        set_local_velocity(world, b, *velocity);
    return status;
}

acp_status acp_body_set_spin(acp_world *world, acp_body body, const acp_vec3 *spin)
{
    Body *b;
    const acp_status status = open_with_vector(world, body, &b, spin, "spin");
    if (status == ACP_OK)
        b->spin = *spin;
    return status;
}

acp_status acp_body_set_heading(acp_world *world, acp_body body, float degrees)
{
    Body *b;
    const acp_status status = open_free_body(world, body, &b);
    if (status != ACP_OK)
        return status;
    if (!is_sane(degrees))
        return refuse(world, ACP_ERROR_ARGUMENT, "the heading is not finite, or is too large");
    set_heading(b, degrees);
    return ACP_OK;
}

acp_status acp_body_set_ethereal(acp_world *world, acp_body body, uint32_t ethereal)
{
    Body *b;
    const acp_status status = open_body(world, body, &b);
    if (status == ACP_OK)
        set_ethereal(world, b, ethereal != 0);
    return status;
}

acp_status acp_body_set_active(acp_world *world, acp_body body, uint32_t active)
{
    Body *b;
    const acp_status status = open_body(world, body, &b);
    if (status == ACP_OK)
        set_active(world, b, active != 0);
    return status;
}
