/* Generated from spec/physics/75-changes.nw; edit that file, not this one. */
#include "world.h"

/* retail: CPhysicsObj::set_hidden @0x00514c60 */
static void set_hidden(World *world, Body *body, bool hidden)
{
    if (hidden) { /* @0x00514c60 L322101 */
        if (body->flags & ACP_REPORT_COLLISIONS) { /* @0x00514c60 L322121 */
            end_collisions(world, body, true);
            body->flags &= ~(uint32_t)ACP_REPORT_COLLISIONS;
        }
        body->flags |= ACP_IGNORE_COLLISIONS;
    } else {
        body->flags &= ~(uint32_t)ACP_IGNORE_COLLISIONS;
        if (!(body->flags & ACP_REPORT_COLLISIONS)) { /* @0x00514c60 L322157 */
            body->flags |= ACP_REPORT_COLLISIONS;
            repeat_collisions(world, body);
        }
    }
    if (body->driver) /* @0x00514c60 L322131 L322163 */
        body->driver->interrupt(body);
}

/* retail: CPhysicsObj::set_state @0x00514dd0 */
void set_flags(World *world, Body *body, uint32_t flags)
{
    const uint32_t changed = body->flags ^ flags;
    body->flags = flags;
    if (changed & ACP_HIDDEN) /* @0x00514dd0 L322199 */
        set_hidden(world, body, flags & ACP_HIDDEN);
}

/* retail: CPhysicsObj::SetScaleStatic @0x00511bb0 */
/* retail: CPartArray::SetScaleInternal @0x00518a00 */
void set_scale(Body *body, float scale)
{
    body->scale = scale;
    forget_extent(body);
    for (uint32_t i = 0; i < body->part_count; i++) /* @0x00518a00 L326199 L326230 */
        body->parts[i].scale = body->parts[i].own_scale * scale;
}
