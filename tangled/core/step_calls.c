/* Generated from spec/physics/83-step-calls.nw; edit that file, not this one. */
/* host file: argument checks, and copying results and states in and out */
#include "calls.h"

#include <string.h>

static acp_status give_result(World *world, uint32_t outcome, const Position *end, acp_result *result)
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

static acp_status refuse_long_move(World *world)
{
    return refuse(world, ACP_ERROR_LIMIT, "the move is longer than %d radii of the first sphere", ACP_MAX_SUBSTEPS);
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
    status = check_position(world, &placement->position);
    if (status != ACP_OK)
        return status;
    if (!is_sane(placement->scatter_x) || !is_sane(placement->scatter_y))
        return refuse(world, ACP_ERROR_ARGUMENT, "the scatter's size is not finite, or is too large");
    if (placement->tries > ACP_MAX_TRIES)
        return refuse(world, ACP_ERROR_LIMIT, "a scatter may have at most %d tries", ACP_MAX_TRIES);
    world->slice_time = fmax(b->clock, world->clock.now);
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
    world->slice_time = b->clock;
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
    world->slice_time = b->clock;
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
    return ACP_OK;
}

acp_status acp_body_get_state(acp_world *world, acp_body body, acp_state *state)
{
    Body *b;
    const acp_status status = world ? find_body(world, body, &b) : ACP_ERROR_ARGUMENT;
    if (status != ACP_OK)
        return status;
    if (!state)
        return refuse(world, ACP_ERROR_ARGUMENT, "the place for the state is null");
    *state = (acp_state){.position = public_position(&b->position), .clock = b->clock};
    state->velocity = b->velocity;
    state->spin = b->spin;
    state->achieved_velocity = b->achieved_velocity;
    state->contact_plane = b->contact_plane;
    state->contact_cell = b->contact_cell;
    state->sliding_normal = b->sliding_normal;
    state->flags = b->flags;
    state->transient = b->transient;
    state->touches_environment = b->touches_environment;
    state->touch_count = b->touch_count;
    memcpy(state->touches, b->touches, b->touch_count * sizeof *b->touches);
    if (b->cell)
        read_shadows(b, state);
    else
        state->presence = b->lost ? ACP_LOST : ACP_ABSENT;
    return ACP_OK;
}

static acp_status check_state(World *world, const acp_state *s)
{
    if (!is_sane_frame(s->position.origin, s->position.rotation))
        return refuse(world, ACP_ERROR_ARGUMENT, "the state needs a finite origin and a rotation of about unit length");
    if (!is_sane_vec(s->velocity) || !is_sane_vec(s->spin) || !isfinite(s->clock))
        return refuse(world, ACP_ERROR_ARGUMENT, "the state's velocity, spin or clock is not finite, or is too large");
    if (!is_sane_plane(s->contact_plane) || !is_sane_vec(s->sliding_normal))
        return refuse(world, ACP_ERROR_ARGUMENT, "the state's contact plane or sliding normal is not finite");
    if (s->presence > ACP_ABSENT || s->touch_count > ACP_MAX_TOUCHES || s->cell_count > ACP_STATE_CELLS)
        return refuse(world, ACP_ERROR_ARGUMENT, "the state's presence, or one of its counts, is out of range");
    return ACP_OK;
}

static void restore_place(World *world, Body *body, const acp_state *state)
{
    const Position at = position_from(&state->position);
    Cell *cell = state->presence == ACP_PRESENT ? find_cell(world, at.cell) : NULL;
    remove_shadows(world, body);
    set_cell(body, cell);
    body->position.cell = at.cell;
    set_frame(body, &at.frame);
    body->lost = !cell && state->presence != ACP_ABSENT;
    if (body->lost)
        wait_for_cell(world, body);
    else if (cell && state->cell_count > 0)
        restore_shadows(world, body, state);
    else if (cell)
        put_body(world, body, &at);
}

static void restore_body(World *world, Body *body, const acp_state *state)
{
    body->velocity = state->velocity;
    body->achieved_velocity = state->achieved_velocity;
    body->contact_plane = state->contact_plane;
    body->contact_cell = state->contact_cell;
    body->sliding_normal = state->sliding_normal;
    body->flags = state->flags;
    body->transient = state->transient;
    body->clock = state->clock;
    body->touches_environment = state->touches_environment != 0;
    body->touch_count = state->touch_count;
    memcpy(body->touches, state->touches, sizeof body->touches);
    update_gravity(body);
    body->spin = state->spin;
    if (!body->parent)
        restore_place(world, body, state);
}

acp_status acp_world_set_states(acp_world *world, const acp_body *bodies, const acp_state *states,
    uint32_t count)
{
    acp_status status = may_change(world);
    if (status == ACP_OK && (!bodies || !states))
        return refuse(world, ACP_ERROR_ARGUMENT, "the bodies or their states are missing");
    for (uint32_t i = 0; i < count && status == ACP_OK; i++) {
        Body *b;
        status = find_body(world, bodies[i], &b);
        if (status == ACP_OK)
            status = check_state(world, &states[i]);
    }
    if (status != ACP_OK)
        return status;
    for (uint32_t i = 0; i < count; i++)
        restore_body(world, table_find(&world->bodies, bodies[i]), &states[i]);
    for (uint32_t i = 0; i < count; i++)
        restore_ranks(world, table_find(&world->bodies, bodies[i]), &states[i]);
    return ACP_OK;
}

acp_status acp_body_set_state(acp_world *world, acp_body body, const acp_state *state)
{
    return acp_world_set_states(world, &body, state, 1);
}
