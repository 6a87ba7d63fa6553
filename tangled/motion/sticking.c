/* Generated from spec/motion/58-sticking.nw; edit that file, not this one. */
#include "actor.h"

#define STICKING_GAP 0.3f
#define STICKING_TIME 1.0

/* retail: StickyManager::UnStick @0x00555400 */
/* retail: StickyManager::StickTo @0x00555710 */
/* retail: PositionManager::HandleExitWorld @0x005551e0 */
/* retail: CPhysicsObj::unstick_from_object @0x0050eae0 */
void unstick(Actor *actor)
{
    Sticking *sticking = &actor->steering.sticking;
    if (!sticking->target) /* @0x00555400 L388508, @0x00555710 L388673 */
        return;
    sticking->target = 0;
    sticking->has_heard = false;
    clear_target(actor);
    cancel_move_to(actor);
}

/* retail: StickyManager::UseTime @0x00555610 */
void sticking_tick(Actor *actor)
{
    const Sticking *sticking = &actor->steering.sticking;
    if (sticking->target && actor->world->clock.now > sticking->until) /* @0x00555610 L388611 L388613 */
        unstick(actor);
}

/* retail: StickyManager::HandleUpdateTarget @0x00555780 */
void sticking_hears(Actor *actor, const TargetReport *report)
{
    Sticking *sticking = &actor->steering.sticking;
    if (report->target != sticking->target) /* @0x00555780 L388697 */
        return;
    if (report->tidings == TIDINGS_SEEN) { /* @0x00555780 L388699 */
        sticking->has_heard = true;
        sticking->last_place = report->place;
    } else {
        unstick(actor); /* @0x00555780 L388705 */
    }
}

/* retail: StickyManager::StickTo @0x00555710 entry */
/* retail: PositionManager::StickTo @0x00555230 */
/* retail: CPhysicsObj::get_position_manager @0x00512130 */
void start_sticking(Actor *actor, acp_body target, float radius)
{
    Sticking *sticking = &actor->steering.sticking;
    wake_to_steer(actor);
    unstick(actor);
    sticking->target = target;
    sticking->radius = radius;
    sticking->has_heard = false;
    sticking->until = actor->world->clock.now + STICKING_TIME;
    set_target(actor, target, 0.5);
}

/* retail: CPhysicsObj::stick_to_object @0x005127e0 entry */
void stick_to(Actor *actor, acp_body other)
{
    wake_to_steer(actor);
    const Body *body = find_target(actor->world, other);
    if (!body) /* @0x005127e0 L319741 */
        return;
    const Body *bearer = bearer_of(body);
    start_sticking(actor, bearer->handle, column_of(bearer).radius);
}

/* retail: StickyManager::adjust_offset @0x00555430 */
void steer_by_sticking(Actor *actor, Frame *offset, double seconds)
{
    const Sticking *sticking = &actor->steering.sticking;
    if (!sticking->target || !sticking->has_heard) /* @0x00555430 L388540 */
        return;
    const Position *at = &actor->body->position;
    const Body *target = find_target(actor->world, sticking->target);
    const Spot here = spot_of(at);
    const Spot there = target ? spot_of(&target->position) : sticking->last_place; /* @0x00555430 L388546 */
    Vec3 way = position_vector_in(at, way_to(here, there));
    way.z = 0;
    if (!try_normalize(&way)) /* @0x00555430 L388560 */
        way = (Vec3){0, 0, 0};
    const float radius = column_of(actor->body).radius;
    const float excess = (float)(reach_between(here, radius, there, sticking->radius) - STICKING_GAP);
    need_interpreter(actor);
    double speed = max_speed(actor) * 5;
    if (speed < EPSILON) /* @0x00555430 L388578 */
        speed = 15;
    const double limit = speed * seconds;
    offset->origin = vec_scale(way, limit >= fabsf(excess) ? excess : limit); /* @0x00555430 L388581 */
    const double difference = (float)heading_to(here, there) - facing(&at->frame);
    float turn = fabs(difference) < EPSILON ? 0 : (float)difference; /* @0x00555430 L388596 */
    if (turn < -EPSILON) /* @0x00555430 L388598 */
        turn += 360;
    face_heading(offset, turn);
}
