/* Generated from spec/physics/79-sight.nw; edit that file, not this one. */
#include "sight.h"

/* AC-152 */
bool is_in_sight(World *world, Cell *cell, const Position *from, const Position *to,
    bool creatures_block, const Body **blocker)
{
    Body missile = {.flags = ACP_MISSILE, .scale = 1};
    missile.missile_target = creatures_block ? 0 : NOBODY; /* AC-152 */
    Transition *t = begin_transition(world, &missile);
    t->mover.path_clipped = t->mover.free_rotate = true;
    set_spheres(&t->path, &(Sphere){{0, 0, 0}, SIGHT_RADIUS}, 1, 1);
    path_begin(&t->path, cell, from, to);
    const bool flew = find_position(t) && t->path.current_cell;
    *blocker = NULL;
    for (uint32_t i = 0; i < t->record.hit_count && !*blocker; i++) /* AC-152 */
        if (!(t->record.hits[i]->flags & ACP_ETHEREAL)) /* AC-152 */
            *blocker = t->record.hits[i];
    return flew && !*blocker && !t->record.hit_environment && !t->record.has_collision_normal;
}

static Position eye_of(const Body *body)
{
    Position eye = body->position;
    eye.frame.origin.z += (float)fmax(body_height(body) - 2 * SIGHT_RADIUS, 2 * SIGHT_RADIUS);
    return eye;
}

/* The looker must be in a cell. */
/* AC-152 */
bool is_body_in_sight(World *world, Body *looker, Body *seen, bool creatures_block,
    const Body **blocker)
{
    Position from = eye_of(looker);
    const Position to = eye_of(seen);
    Cell *cell = locate(world, &from, (Vec3){0, 0, 0});
    if (!cell) { /* AC-152 */
        from = eye_of(looker);
        cell = looker->cell;
    }
    const uint32_t looker_flags = looker->flags, seen_flags = seen->flags;
    looker->flags |= ACP_MISSILE;
    seen->flags |= ACP_MISSILE;
    const bool clear = is_in_sight(world, cell, &from, &to, creatures_block, blocker);
    looker->flags = looker_flags;
    seen->flags = seen_flags;
    return clear;
}
