/* Generated from spec/motion/62-constraints.nw; edit that file, not this one. */
#include "actor.h"

/* retail: ConstraintManager::adjust_offset @0x00556180 */
/* retail: Vector3::operator*= @0x0043d6f0 */
static Vec3 held_back(const Leash *leash, Vec3 step)
{
    if (!(leash->used < leash->length)) /* @0x00556180 L389489 */
        return (Vec3){0, 0, 0};
    if (!(leash->used > leash->slack)) /* @0x00556180 L389491 */
        return step;
    const double left = (double)leash->length - leash->used;
    return vec_times(step, (float)(left / ((double)leash->length - leash->slack)));
}

/* retail: ConstraintManager::adjust_offset @0x00556180 entry */
void steer_by_leash(Actor *actor, Frame *offset)
{
    Leash *leash = &actor->steering.leash;
    if (!leash->is_on) /* @0x00556180 L389485 */
        return;
    if (actor->body->transient & ACP_CONTACT) /* @0x00556180 L389487 */
        offset->origin = held_back(leash, offset->origin);
    leash->used = (float)(length_of(offset->origin) + leash->used);
}

/* retail: ConstraintManager::ConstrainTo @0x00556240 */
/* retail: PositionManager::ConstrainTo @0x00555280 */
/* retail: CPhysicsObj::ConstrainTo @0x00510520 */
void constrain_to(Actor *actor, const acp_position *to, float slack, float length)
{
    wake_to_steer(actor);
    const float used = (float)distance_to(spot_at(to), spot_of(&actor->body->position));
    actor->steering.leash = (Leash){true, used, slack, length};
}

/* retail: CPhysicsObj::GetStartConstraintDistance @0x0050ebc0 */
/* retail: CPhysicsObj::GetMaxConstraintDistance @0x0050ec10 */
void constrain_as_usual(Actor *actor, const acp_position *to)
{
    const bool indoors = is_indoors(actor->body->position.cell);
    const float slack = indoors ? 5 : 10; /* @0x0050ebc0 L315891 L315896 */
    const float length = indoors ? 20 : 50; /* @0x0050ec10 L315915 L315920 */
    constrain_to(actor, to, slack, length);
}

/* retail: ConstraintManager::IsFullyConstrained @0x005560d0 */
/* retail: PositionManager::IsFullyConstrained @0x005552c0 */
/* retail: CPhysicsObj::IsFullyConstrained @0x0050ec60 */
bool is_fully_constrained(const Actor *actor)
{
    const Leash *leash = &actor->steering.leash;
    return leash->length * 0.9 < leash->used;
}
