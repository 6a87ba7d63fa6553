/* Generated from spec/motion/64-steering.nw; edit that file, not this one. */
#include "actor.h"

/* retail: PositionManager::adjust_offset @0x00555190 */
void steer_offset(Actor *actor, Frame *offset, double seconds)
{
    steer_by_interpolation(actor, offset, seconds);
    steer_by_sticking(actor, offset, seconds);
    steer_by_leash(actor, offset);
}

/* retail: PositionManager::UseTime @0x00555160 */
void steering_tick(Actor *actor)
{
    interpolation_tick(actor);
    sticking_tick(actor);
}

/* retail: CPhysicsObj::MakePositionManager @0x00510210 */
void wake_to_steer(Actor *actor)
{
    set_active(actor->world, actor->body, true); /* @0x00510210 L317440 L317443 */
}

/* retail: CPhysicsObj::SetPositionSimple @0x005162b0 */
uint32_t slide_into_place(Actor *actor, const acp_position *to)
{
    const acp_placement placement = {.position = *to, .flags = ACP_PLACE_SLIDE}; /* @0x005162b0 L323430 */
    return place_body(actor->world, actor->body, &placement);
}

/* retail: CPhysicsObj::teleport_hook @0x00514ed0 */
/* retail: PositionManager::UnConstrain @0x005552b0 */
/* retail: ConstraintManager::UnConstrain @0x005560c0 */
static void cut_all_ties(Actor *actor)
{
    abandon_move_to(actor, ACP_CODE_TELEPORTED);
    unstick(actor);
    stop_interpolating(actor);
    actor->steering.leash.is_on = false;
    break_off_targets(actor, TIDINGS_TELEPORTED);
    end_collisions(actor->world, actor->body, true);
}

uint32_t teleport_player(Actor *actor, const acp_position *to)
{
    const uint32_t outcome = slide_into_place(actor, to);
    cut_all_ties(actor);
    return outcome;
}

/* Returns whether the position was used. */
/* retail: CPhysicsObj::MoveOrTeleport @0x00516330 entry */
bool move_or_teleport(Actor *actor, const acp_position *to, uint16_t teleports, bool in_contact)
{
    if (is_newer(actor->stamps.teleport, teleports)) /* @0x00516330 L323467 */
        return false;
    if (take_stamp(&actor->stamps.teleport, teleports) || !actor->body->cell) { /* @0x00516330 L323469 */
        cut_all_ties(actor);
        slide_into_place(actor, to);
        return true;
    }
    if (!in_contact) /* @0x00516330 L323481 */
        return false;
    if (actor->body->focus_distance >= 96) { /* @0x00516330 L323483 */
        stop_interpolating(actor); /* @0x00516330 L323486 */
        slide_into_place(actor, to);
    } else {
        interpolate_to(actor, to, is_moving_to(actor));
    }
    return true;
}
