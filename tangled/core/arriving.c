/* Generated from spec/physics/76-arriving.nw; edit that file, not this one. */
#include "shadow_pool.h"

/* retail: CPhysicsObj::prepare_to_leave_visibility @0x00511f40 */
/* retail: CPhysicsObj::store_position @0x005141a0 entry */
/* retail: CPhysicsObj::leave_visibility @0x00514220 */
void lose_body_at(World *world, Body *body, const Position *position)
{
    Position kept = *position;
    const bool was_present = body->cell != NULL;
    remove_shadows(world, body);
    set_cell(body, NULL);
    if (!is_indoors(kept.cell)) /* @0x005141a0 L321401 */
        move_outdoors(&kept.cell, &kept.frame.origin);
    body->position.cell = kept.cell;
    set_frame(body, &kept.frame);
    body->lost = true;
    body->found_no_room = false;
    wait_for_cell(world, body);
    set_active(world, body, false);
    if (was_present) /* AC-151 */
        tell_of_presence(world, body, ACP_NEWS_LOST);
}

/* retail: CPhysicsObj::CheckPositionInternal @0x00511e90 */
static bool find_room_at(Transition *t, Cell *cell, const Position *position, bool may_slide)
{
    path_begin(&t->path, cell, NULL, position);
    t->path.may_slide = may_slide; /* @0x00511e90 L319176 */
    if (!find_position(t)) /* @0x00511e90 L319178 */
        return false;
    const Vec3 found = t->path.current.frame.origin, asked = position->frame.origin;
    const bool is_close = (double)found.x - asked.x < 0.05f && (double)found.y - asked.y < 0.05f &&
        t->path.current.cell == cell->id; /* @0x00511e90 L319182 */
    return may_slide || is_close; /* @0x00511e90 L319180 */
}

/* retail: CPhysicsObj::SetPositionInternal @0x00515bd0 */
/* retail: CPhysicsObj::prepare_to_enter_world @0x00511fa0 entry */
/* retail: CPhysicsObj::ForceIntoCell @0x00515660 */
static uint32_t place_at(Transition *t, Position position, uint32_t flags)
{
    World *world = t->world;
    Body *body = t->mover.body;
    if (!body->cell) { /* @0x00515bd0 L323047 */
        body->clock = fmax(body->clock, world->clock.now);
        stop_waiting(world, body);
        set_active(world, body, true);
    }
    Cell *cell = locate(world, &position, t->path.own_spheres[0].center);
    if (!cell) { /* @0x00515bd0 L323053 */
        lose_body_at(world, body, &position);
        return ACP_NO_CELL;
    }
    if (body->traits & ACP_FIXTURE) { /* @0x00515bd0 L323056 */
        set_frame(body, &position.frame);
        if (body->cell != cell) { /* @0x00515660 L322704 */
            set_cell(body, cell);
            register_body(world, body);
        }
        return ACP_DONE;
    }
    if (flags & ACP_PLACE_VISIBLE_CELLS) /* @0x00515bd0 L323061 */
        t->cells.visible_only = true;
    if (!find_room_at(t, cell, &position, flags & ACP_PLACE_SLIDE)) /* @0x00515bd0 L323063 */
        return react_to_collisions(world, body, 0) ? ACP_NO_ROOM_REPORTED : ACP_NO_ROOM; /* @0x00515bd0 L323064 */
    commit(world, body);
    return ACP_DONE;
}

static bool lacked_room(uint32_t outcome)
{
    return outcome == ACP_NO_ROOM || outcome == ACP_NO_ROOM_REPORTED;
}

/* The next number of a sequence that is spread evenly from -1 to 1. */
/* AC-5 */
static double roll(uint64_t *seed)
{
    *seed = *seed * 6364136223846793005u + 1442695040888963407u;
    return (double)(*seed >> 40) / 0x1p23 - 1;
}

/* retail: CPhysicsObj::SetScatterPositionInternal @0x00515f00 */
static uint32_t scatter(Transition *t, const acp_placement *placement)
{
    uint64_t seed = placement->seed;
    uint32_t outcome = ACP_NO_ROOM;
    for (uint32_t i = 0; i < placement->tries && lacked_room(outcome); i++) { /* @0x00515f00 L323198 L323244 L323250 */
        Position position = position_from(&placement->position);
        position.frame.origin.x += (float)(roll(&seed) * placement->scatter_x);
        position.frame.origin.y = (float)(roll(&seed) * placement->scatter_y + position.frame.origin.y);
        outcome = place_at(t, position, placement->flags);
    }
    return outcome;
}

/* retail: CPhysicsObj::SetPosition @0x005160c0 entry */
/* retail: CPhysicsObj::SetPositionInternal @0x00516040 */
static uint32_t place_or_scatter(World *world, Body *body, const acp_placement *placement)
{
    Transition *t = begin_transition(world, body);
    use_body_spheres(&t->path, body);
    if (placement->flags & ACP_PLACE_SCATTER_ONLY) /* @0x00516040 L323268 */
        return scatter(t, placement);
    const uint32_t outcome = place_at(t, position_from(&placement->position), placement->flags);
    if (lacked_room(outcome) && placement->flags & ACP_PLACE_SCATTER) /* @0x00516040 L323278 L323281 */
        return scatter(t, placement);
    return outcome;
}

/* AC-151 */
uint32_t place_body(World *world, Body *body, const acp_placement *placement)
{
    const bool was_lost = body->lost;
    const uint32_t outcome = place_or_scatter(world, body, placement);
    if (was_lost && !body->lost && lacked_room(outcome)) { /* AC-151 */
        body->lost = true;
        wait_for_cell(world, body);
    }
    return outcome;
}

/* retail: CPhysicsObj::add_obj_to_cell @0x005159e0 */
void put_body(World *world, Body *body, const Position *position)
{
    Cell *cell = find_cell(world, position->cell);
    if (!cell) { /* AC-7 */
        lose_body_at(world, body, position);
        return;
    }
    body->lost = false;
    cancel_due(world, body);
    set_cell(body, cell);
    set_frame(body, &position->frame);
    find_cells_afresh(world, body);
}

/* AC-7 */
void find_cells_afresh(World *world, Body *body)
{
    if (body->part_count + body->cylinder_count == 0) /* AC-7 */
        register_body_by_spheres(world, body);
    else if (body->flags & ACP_STATIC) /* AC-7 */
        register_static_body(world, body);
    else
        register_body(world, body);
}

/* retail: CPhysicsObj::enter_world @0x00516170 entry */
/* retail: CPhysicsObj::enter_world @0x00516310 */
/* retail: CPhysicsObj::reenter_visibility @0x00516250 */
void reenter_world(World *world, Body *body)
{
    const Position at = body->position;
    if (body->flags & ACP_STATIC) { /* AC-7 */
        put_body(world, body, &at);
        return;
    }
    const acp_placement placement = {.position = {at.cell, at.frame.origin, at.frame.rotation},
        .flags = ACP_PLACE_SLIDE}; /* @0x00516170 L323364 */
    place_body(world, body, &placement);
}

/* retail: CPhysicsObj::leave_world @0x005155a0 entry */
void leave_world(World *world, Body *body)
{
    end_collisions(world, body, true);
    remove_shadows(world, body);
    set_cell(body, NULL);
    body->position.cell = 0;
    body->lost = false;
    cancel_due(world, body);
    body->transient &= ACP_ON_WALKABLE;
    set_on_walkable(world, body, false);
    body->transient = 0;
}

void withdraw_body(World *world, Body *body)
{
    leave_parent(body);
    leave_world(world, body);
}

/* retail: CPhysicsObj::set_parent @0x00515b50 */
void attach_body(World *world, Body *child, Body *parent, uint32_t part, const acp_frame *grip)
{
    withdraw_body(world, child);
    join_parent(child, parent);
    child->parent_part = part;
    child->grip = *grip;
    set_frame(parent, &parent->position.frame);
    if (parent->cell) { /* @0x00515b50 L323018 */
        set_cell(child, parent->cell);
        register_family(world, child);
    }
}
