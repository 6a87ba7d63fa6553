/* Generated from spec/physics/83-states.nw; edit that file, not this one. */
#include "calls.h"
#include "shadow_pool.h"
#include "wide_bodies.h"

#include <string.h>

/* host: copies a body's cells out */
static void read_ranks(const Body *body, acp_state *state)
{
    for (const Shadow *shadow = body->shadows; shadow; shadow = shadow->sibling) {
        if (state->cell_count == ACP_STATE_CELLS) {
            pack_cells(body, state);
            return;
        }
        state->cells[state->cell_count] = shadow->cell_id;
        for (const Shadow *ahead = shadow->previous; ahead && !is_in_limbo(shadow); ahead = ahead->previous)
            state->ranks[state->cell_count]++;
        state->cell_count++;
    }
}

/* host: copies a body out */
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
    if (!isnan(b->contact_plane.d))
        state->contact_plane = b->contact_plane;
    state->contact_cell = b->contact_cell;
    state->sliding_normal = b->sliding_normal;
    state->flags = b->flags;
    state->transient = b->transient;
    state->touches_environment = b->touches_environment;
    state->touch_count = b->touch_count;
    memcpy(state->touches, b->touches, b->touch_count * sizeof *b->touches);
    if (b->cell) {
        read_ranks(b, state);
    } else {
        state->presence = b->lost ? ACP_LOST : ACP_ABSENT;
        state->reserved = b->lost && b->found_no_room ? STATE_FOUND_NO_ROOM : 0;
    }
    return ACP_OK;
}

static bool is_attainable(float coordinate)
{
    return fabsf(coordinate) <= 1000.0f * ACP_MAX_MAGNITUDE;
}

/* host: an argument check */
static acp_status check_state(World *world, const acp_state *s)
{
    const Vec3 at = s->position.origin;
    if (!is_attainable(at.x) || !is_attainable(at.y) || !is_attainable(at.z) ||
        !is_sane_frame((Vec3){0, 0, 0}, s->position.rotation))
        return refuse(world, ACP_ERROR_ARGUMENT, "the state needs a finite origin and a rotation of about unit length");
    if (!is_sane_vec(s->velocity) || !is_sane_vec(s->spin) || !isfinite(s->clock))
        return refuse(world, ACP_ERROR_ARGUMENT, "the state's velocity, spin or clock is not finite, or is too large");
    const bool is_plane = is_sane_vec(s->contact_plane.n) && is_attainable(s->contact_plane.d);
    if ((!is_plane && s->transient & (ACP_CONTACT | ACP_ON_WALKABLE)) || !is_sane_vec(s->sliding_normal))
        return refuse(world, ACP_ERROR_ARGUMENT, "the state's contact plane or sliding normal is not finite");
    if (s->presence > ACP_ABSENT || s->touch_count > ACP_MAX_TOUCHES || s->cell_count > ACP_STATE_CELLS)
        return refuse(world, ACP_ERROR_ARGUMENT, "the state's presence, or one of its counts, is out of range");
    return ACP_OK;
}

/* False if the state lists no cells. */
/* AC-157 */
static bool restore_cells(World *world, Body *body, const acp_state *state)
{
    CellList *cells = &world->registration;
    cells->count = 0;
    for (uint32_t i = 0; i < state->cell_count; i++) /* AC-157 */
        add_cell(cells, state->cells[i], find_cell(world, state->cells[i]));
    if (cells->count == 0 && !unpack_cells(world, state, cells)) /* AC-157 */
        return false;
    remove_shadows(world, body);
    cast_shadows(world, body, cells);
    return true;
}

/* AC-157 */
static void restore_child(World *world, Body *body, const acp_state *state)
{
    if (!body->parent) /* AC-157 */
        return;
    const Position at = position_from(&state->position);
    if (body->driver || body->parent->driver) /* AC-157 */
        set_frame(body, &at.frame);
    if (body->cell) /* AC-157 */
        restore_cells(world, body, state);
    else
        body->position.cell = at.cell;
}

/* AC-157 */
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
    if (body->parent) /* AC-157 */
        return;
    const Position at = position_from(&state->position);
    Cell *cell = state->presence == ACP_PRESENT ? find_cell(world, at.cell) : NULL; /* AC-157 */
    remove_shadows(world, body);
    set_cell(body, cell);
    body->position.cell = at.cell;
    set_frame(body, &at.frame);
    body->lost = !cell && state->presence != ACP_ABSENT;
    body->found_no_room = state->reserved & STATE_FOUND_NO_ROOM;
    if (body->due_place && !world->loading) /* AC-157 */
        cancel_due(world, body);
    if (body->lost) /* AC-157 */
        wait_for_cell(world, body);
    else if (cell && !restore_cells(world, body, state)) /* AC-157 */
        find_cells_afresh(world, body);
}

/* AC-157 */
static void restore_ranks(const Body *body, const acp_state *state)
{
    Shadow *shadow = body->shadows;
    for (uint32_t i = 0; shadow && i < state->cell_count; i++, shadow = shadow->sibling) { /* AC-157 */
        Shadow *holder = shadow->cell->first;
        for (uint32_t rank = 0; rank < state->ranks[i] && holder->next; rank++) /* AC-157 */
            holder = holder->next;
        swap_shadows(shadow, holder);
    }
}

/* AC-157 */
static void restore_bodies(World *world, const acp_body *bodies, const acp_state *states, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) /* AC-157 */
        restore_body(world, table_find(&world->bodies, bodies[i]), &states[i]);
    for (uint32_t i = 0; i < count; i++) /* AC-157 */
        restore_child(world, table_find(&world->bodies, bodies[i]), &states[i]);
    for (uint32_t i = 0; i < count; i++) /* AC-157 */
        restore_ranks(table_find(&world->bodies, bodies[i]), &states[i]);
    for (uint32_t i = 0; i < count; i++) /* AC-157 */
        if (states[i].reserved & STATE_PACKED) /* AC-157 */
            restore_wide_ranks(table_find(&world->bodies, bodies[i]), &states[i]);
}

/* host: argument checks */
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
    if (status == ACP_OK)
        restore_bodies(world, bodies, states, count);
    return status;
}

acp_status acp_body_set_state(acp_world *world, acp_body body, const acp_state *state)
{
    return acp_world_set_states(world, &body, state, 1);
}
