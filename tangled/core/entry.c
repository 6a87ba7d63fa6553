/* Generated from spec/physics/65-entry.nw; edit that file, not this one. */
#include "rooms.h"

/* RESULT_COLLIDED if the mover may not be in the cell. */
/* retail: CObjCell::check_entry_restrictions @0x0052b6d0 */
Result check_entry(const Cell *cell, Transition *t)
{
    const Body *body = t->mover.body;
    if (!(body->traits & ACP_PLAYER)) /* @0x0052b6d0 L347116 L347120 */
        return RESULT_OK;
    if (!cell->owner || (body->traits & ACP_UNRESTRICTED)) /* @0x0052b6d0 L347122 */
        return RESULT_OK;
    const Body *owner = table_find(&t->world->bodies, cell->owner);
    if (!owner || !(owner->traits & ACP_WEENIE)) /* @0x0052b6d0 L347125 L347128 */
        return RESULT_COLLIDED;
    if (host_admits(t->world, owner, body, cell->id)) /* @0x0052b6d0 L347130 */
        return RESULT_OK;
    cell->kind->repel(cell, t);
    return RESULT_COLLIDED;
}

/* retail: CLandCell::handle_move_restriction @0x00533070 */
void repel_from_land(const Cell *cell, Transition *t)
{
    const uint32_t index = (cell->id & 0xFFFF) - 1;
    const Vec3 middle = vec3(CELL_SIZE * (index >> 3) + 12, CELL_SIZE * (index & 7) + 12, 0);
    const Vec3 from = offset_between(&(Position){cell->id, {.origin = middle}}, &t->path.current);
    Vec3 normal = {1, 0, 0};
    if (from.y < -12) /* @0x00533070 L355074 */
        normal = (Vec3){0, -1, 0};
    else if (from.y > 12) /* @0x00533070 L355076 */
        normal = (Vec3){0, 1, 0};
    else if (from.x < -12) /* @0x00533070 L355081 */
        normal = (Vec3){-1, 0, 0};
    set_collision_normal(&t->record, normal);
}

/* retail: CEnvCell::handle_move_restriction @0x0052c1c0 */
void repel_from_room(const Cell *cell, Transition *t)
{
    (void)cell;
    (void)t;
}
