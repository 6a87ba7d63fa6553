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

static bool reserve_lists(World *world, uint32_t bodies)
{
    if (bodies <= world->list_room)
        return true;
    const uint32_t room = bodies + bodies / 2 + 16;
    uint64_t *roll = world_allocate(world, room, sizeof *roll + 2 * sizeof(Body *) + sizeof(uint32_t));
    if (!roll)
        return false;
    Body **due = (Body **)(roll + room);
    for (uint32_t i = 0; i < world->due_count; i++)
        due[i] = world->due[i];
    world_release(world, world->roll);
    world->roll = roll;
    world->due = due;
    world->hits = due + room;
    world->hit_ids = (uint32_t *)(world->hits + room);
    world->list_room = room;
    return true;
}

bool reserve_bodies(World *world, uint32_t more)
{
    const uint32_t bodies = world->bodies.count + more;
    return table_reserve(world, &world->bodies, more) && reserve_lists(world, bodies) &&
        reserve_shadows(world, bodies) && reserve_roster(world);
}

static size_t size_of_pieces(const acp_body_def *def)
{
    return def->part_count * sizeof(Part) + def->sphere_count * sizeof(Sphere) +
        def->cylinder_count * sizeof(Cylinder);
}

static void take_shape(const World *world, Body *body, const acp_body_def *def, void *memory)
{
    body->parts = memory;
    body->spheres = (Sphere *)(body->parts + def->part_count);
    body->cylinders = (Cylinder *)(body->spheres + def->sphere_count);
    for (body->sphere_count = 0; body->sphere_count < def->sphere_count; body->sphere_count++)
        body->spheres[body->sphere_count] = def->spheres[body->sphere_count];
    for (body->cylinder_count = 0; body->cylinder_count < def->cylinder_count; body->cylinder_count++)
        body->cylinders[body->cylinder_count] = def->cylinders[body->cylinder_count];
    for (body->part_count = 0; body->part_count < def->part_count; body->part_count++) {
        const acp_part *from = &def->parts[body->part_count];
        Shape *shape = table_find(&world->shapes, from->shape);
        shape->users++;
        body->parts[body->part_count] = (Part){shape, body->position, 1, from->frame,
            from->faces_camera != 0, from->scale == 0 ? 1 : from->scale};
    }
    body->step_up = def->step_up;
    body->step_down = def->step_down;
    body->sorting_sphere = def->sorting_sphere;
    set_scale(body, body->scale);
    note_trees(body);
    measure_body(body);
}

static void drop_pieces(World *world, const Body *body)
{
    for (uint32_t i = 0; i < body->part_count; i++)
        drop_shape(world, body->parts[i].shape);
    world_release(world, body->pieces);
}

void free_body(World *world, Body *body)
{
    drop_pieces(world, body);
    world_release(world, body->driven);
    world_release(world, body);
}

static uint32_t with_weenie(uint32_t traits)
{
    return traits & (ACP_FIXTURE * 2 - 1) ? traits | ACP_WEENIE : traits;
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
    Body *made =
        reserve_bodies(world, 1) ? world_allocate(world, 1, sizeof *made + size_of_pieces(def)) : NULL;
    if (!made)
        return refuse(world, ACP_ERROR_MEMORY, "no memory for another body");
    *made = (Body){.id = def->id, .flags = def->flags, .scale = def->scale, .friction = def->friction};
    made->traits = with_weenie(def->traits);
    made->focus_distance = FLT_MAX;
    made->position.frame = frame_from((Vec3){0, 0, 0}, (Quat){1, 0, 0, 0});
    take_shape(world, made, def, made + 1);
    set_elasticity(made, def->elasticity);
    update_gravity(made);
    *body = made->handle = table_add(&world->bodies, made);
    return ACP_OK;
}

acp_status acp_body_withdraw(acp_world *world, acp_body body)
{
    Body *b;
    const acp_status status = open_body(world, body, &b);
    if (status == ACP_OK)
        withdraw_body(world, b);
    return status;
}

acp_status acp_body_destroy(acp_world *world, acp_body body)
{
    Body *b;
    const acp_status status = open_body(world, body, &b);
    if (status != ACP_OK)
        return status;
    while (b->first_child)
        withdraw_body(world, b->first_child);
    withdraw_body(world, b);
    if (b->driver)
        b->driver->release(b);
    table_remove(&world->bodies, body);
    free_body(world, b);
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
    if (!reserve_shadows(world, world->bodies.count))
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
    attach_body(world, c, p, part, frame);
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

acp_status acp_body_set_friction(acp_world *world, acp_body body, float friction)
{
    Body *b;
    acp_status status = open_body(world, body, &b);
    if (status == ACP_OK)
        status = check_body_def(world, &(acp_body_def){.scale = 1, .friction = friction});
    if (status == ACP_OK)
        b->friction = friction;
    return status;
}

acp_status acp_body_set_elasticity(acp_world *world, acp_body body, float elasticity)
{
    Body *b;
    acp_status status = open_body(world, body, &b);
    if (status == ACP_OK)
        status = check_body_def(world, &(acp_body_def){.scale = 1, .elasticity = elasticity});
    if (status == ACP_OK)
        set_elasticity(b, elasticity);
    return status;
}

acp_status acp_body_set_traits(acp_world *world, acp_body body, uint32_t traits)
{
    Body *b;
    const acp_status status = open_body(world, body, &b);
    if (status == ACP_OK)
        b->traits = with_weenie(traits);
    return status;
}

acp_status acp_body_set_missile_target(acp_world *world, acp_body missile, acp_body target)
{
    Body *b, *aim;
    acp_status status = open_body(world, missile, &b);
    if (status == ACP_OK && target)
        status = find_body(world, target, &aim);
    if (status == ACP_OK)
        b->missile_target = target;
    return status;
}

acp_status acp_body_set_size(acp_world *world, acp_body body, float radius, float height)
{
    Body *b;
    const acp_status status = open_body(world, body, &b);
    if (status != ACP_OK)
        return status;
    if (!is_sane(radius) || !is_sane(height) || radius < 0 || height < 0)
        return refuse(world, ACP_ERROR_ARGUMENT, "the radius and height must be finite and not negative");
    b->radius = radius;
    b->height = height;
    return ACP_OK;
}

/* AC-154 */
static void change_flags(World *world, Body *body, uint32_t flags)
{
    const uint32_t changed = body->flags ^ flags;
    set_flags(world, body, flags ^ (changed & ACP_HAS_PHYSICS_BSP));
    if (changed & (ACP_GRAVITY | ACP_SLEDDING)) /* AC-154 */
        update_gravity(body);
}

acp_status acp_body_set_flags(acp_world *world, acp_body body, uint32_t flags)
{
    Body *b;
    const acp_status status = open_body(world, body, &b);
    if (status == ACP_OK)
        change_flags(world, b, flags);
    return status;
}

acp_status acp_body_set_scale(acp_world *world, acp_body body, float scale)
{
    Body *b;
    const acp_status status = open_body(world, body, &b);
    if (status != ACP_OK)
        return status;
    bool fits = is_size(scale);
    for (uint32_t i = 0; i < b->part_count; i++)
        fits &= is_size(b->parts[i].own_scale * scale);
    if (!fits)
        return refuse(world, ACP_ERROR_ARGUMENT, "the scale must be positive, and not too large");
    set_scale(b, scale);
    set_frame(b, &b->position.frame);
    return ACP_OK;
}

/* AC-154 */
static void change_shape(World *world, Body *body, const acp_body_def *def, void *memory)
{
    drop_pieces(world, body);
    body->pieces = memory;
    take_shape(world, body, def, memory);
    set_frame(body, &body->position.frame);
    if (body->cell) /* AC-154 */
        find_cells_afresh(world, body);
}

acp_status acp_body_set_shape(acp_world *world, acp_body body, const acp_body_def *def)
{
    Body *b;
    acp_status status = open_body(world, body, &b);
    if (status != ACP_OK)
        return status;
    if (!def)
        return refuse(world, ACP_ERROR_ARGUMENT, "the definition is null");
    acp_body_def whole = *def;
    whole.scale = b->scale;
    whole.friction = whole.elasticity = 0;
    status = check_body_def(world, &whole);
    if (status != ACP_OK)
        return status;
    void *memory =
        reserve_shadows(world, world->bodies.count) ? world_allocate(world, size_of_pieces(def), 1) : NULL;
    if (!memory)
        return refuse(world, ACP_ERROR_MEMORY, "no memory for the body's new shape");
    change_shape(world, b, def, memory);
    return ACP_OK;
}
