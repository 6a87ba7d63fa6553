/* Generated from spec/physics/83-step-calls.nw; edit that file, not this one. */
/* host file: argument checks, and copying results out */
#include "calls.h"

acp_status give_result(World *world, uint32_t outcome, const Position *end, acp_result *result)
{
    if (!result)
        return ACP_OK;
    const Record *record = &world->transition.record;
    *result = (acp_result){.outcome = outcome, .position = public_position(end), .hits = world->hit_ids};
    if (outcome != ACP_DONE && outcome != ACP_NO_ROOM_REPORTED)
        return ACP_OK;
    result->has_normal = record->has_collision_normal;
    if (record->has_collision_normal)
        result->normal = record->collision_normal;
    for (; result->hit_count < record->hit_count; result->hit_count++)
        world->hit_ids[result->hit_count] = record->hits[result->hit_count]->id;
    return ACP_OK;
}

static acp_status give_body_result(World *world, const Body *body, uint32_t outcome, acp_result *result)
{
    return give_result(world, body->cell ? outcome : ACP_NO_CELL, &body->position, result);
}

acp_status refuse_long_move(World *world)
{
    return refuse(world, ACP_ERROR_LIMIT, "the move is longer than %d radii of the first sphere", ACP_MAX_SUBSTEPS);
}

/* AC-158 */
static void take_time_from(World *world, double clock)
{
    world->slice_time = clock;
}

acp_status acp_body_place(acp_world *world, acp_body body, const acp_placement *placement,
    acp_result *result)
{
    Body *b;
    acp_status status = open_free_body(world, body, &b);
    if (status != ACP_OK)
        return status;
    if (!placement)
        return refuse(world, ACP_ERROR_ARGUMENT, "the placement is missing");
    const acp_position *at = &placement->position;
    status = at->cell ? check_position(world, at) : check_frame(world, &(acp_frame){at->origin, at->rotation}, "position");
    if (status != ACP_OK)
        return status;
    if (!is_sane(placement->scatter_x) || !is_sane(placement->scatter_y))
        return refuse(world, ACP_ERROR_ARGUMENT, "the scatter's size is not finite, or is too large");
    if (placement->tries > ACP_MAX_TRIES)
        return refuse(world, ACP_ERROR_LIMIT, "a scatter may have at most %d tries", ACP_MAX_TRIES);
    take_time_from(world, fmax(b->clock, world->clock.now));
    const uint32_t outcome = place_body(world, b, placement);
    return give_result(world, outcome, &b->position, result);
}

acp_status acp_body_move(acp_world *world, acp_body body, const acp_vec3 *offset, acp_result *result)
{
    Body *b;
    acp_status status = open_free_body(world, body, &b);
    if (status == ACP_OK)
        status = check_vector(world, offset, "offset");
    if (status != ACP_OK)
        return status;
    Position target = b->position;
    target.frame.origin = vec_add(target.frame.origin, *offset);
    take_time_from(world, b->clock);
    if (!try_move(world, b, &target))
        return world->transition.path.too_long ? refuse_long_move(world) : give_body_result(world, b, ACP_NO_ROOM, result);
    commit(world, b);
    return give_body_result(world, b, ACP_DONE, result);
}

acp_status acp_body_tick(acp_world *world, acp_body body, float seconds, const acp_frame *motion,
    acp_result *result)
{
    static const acp_frame still = {.rotation.w = 1};
    Body *b;
    acp_status status = open_free_body(world, body, &b);
    if (status == ACP_OK && motion)
        status = check_frame(world, motion, "root motion");
    if (status != ACP_OK)
        return status;
    if (!(seconds >= 1e-6f && seconds <= 3600))
        return refuse(world, ACP_ERROR_ARGUMENT, "a tick must last from a microsecond to an hour");
    b->clock += seconds;
    take_time_from(world, b->clock);
    const uint32_t outcome = tick_body(world, b, seconds, motion ? motion : &still);
    return give_body_result(world, b, outcome, result);
}

acp_status acp_camera_sweep(acp_world *world, acp_body body, const acp_position *from,
    const acp_sphere *sphere, const acp_vec3 *offset, acp_result *result)
{
    Body *b;
    acp_status status = open_body(world, body, &b);
    if (status == ACP_OK && from)
        status = check_position(world, from);
    if (status == ACP_OK)
        status = check_vector(world, offset, "offset");
    if (status != ACP_OK)
        return status;
    if (sphere ? !is_sane_sphere(*sphere) || sphere->radius < 1e-6f : b->sphere_count == 0)
        return refuse(world, ACP_ERROR_ARGUMENT, "the camera needs a finite sphere with a positive radius");
    const Sphere eye = sphere ? *sphere : (Sphere){vec_times(b->spheres[0].center, b->scale), b->spheres[0].radius * b->scale};
    const Position start = from ? position_from(from) : b->position;
    Position goal = start;
    goal.frame.origin = vec_add(goal.frame.origin, *offset);
    const bool swept = sweep_camera(world, b, &start, &goal, eye);
    const Path *path = &world->transition.path;
    if (path->too_long)
        return refuse_long_move(world);
    return give_result(world, swept ? ACP_DONE : ACP_NO_CELL, &path->current, result);
}

acp_status acp_world_advance(acp_world *world, double seconds)
{
    const acp_status status = may_change(world);
    if (status != ACP_OK)
        return status;
    if (!(seconds >= 0 && seconds <= ACP_MAX_MAGNITUDE))
        return refuse(world, ACP_ERROR_ARGUMENT, "the time to advance by is negative, not finite or too large");
    world->clock.now += seconds;
    advance_world(world);
    return ACP_OK;
}

acp_status acp_world_set_focus(acp_world *world, acp_body body)
{
    Body *b;
    const acp_status status = body ? open_body(world, body, &b) : may_change(world);
    if (status == ACP_OK)
        world->focus = body;
    return status;
}

acp_status acp_world_get_clock(acp_world *world, acp_clock *clock)
{
    if (!world)
        return ACP_ERROR_ARGUMENT;
    if (!clock)
        return refuse(world, ACP_ERROR_ARGUMENT, "the place for the clock is null");
    *clock = world->clock;
    return ACP_OK;
}

acp_status acp_world_set_clock(acp_world *world, const acp_clock *clock)
{
    const acp_status status = may_change(world);
    if (status != ACP_OK)
        return status;
    if (!clock || !isfinite(clock->now) || !isfinite(clock->updated))
        return refuse(world, ACP_ERROR_ARGUMENT, "the clock is missing or not finite");
    world->clock = *clock;
    world->slice_time = clock->now;
    return ACP_OK;
}
