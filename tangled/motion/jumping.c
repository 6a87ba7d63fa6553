/* Generated from spec/motion/44-jumping.nw; edit that file, not this one. */
#include "actor.h"

static bool is_among(uint32_t motion, uint32_t first, uint32_t last)
{
    return motion >= first && motion <= last;
}

static bool is_resting(uint32_t motion)
{
    return is_among(motion, ACP_CROUCH, ACP_SLEEPING);
}

/* retail: CMotionInterp::motion_allows_jump @0x005279e0 */
bool pose_bars_jump(uint32_t motion)
{
    const bool powers_up = is_among(motion, 0x1000006F, 0x10000078) ||
        is_among(motion, 0x10000128, 0x10000131); /* @0x005279e0 L343309 */
    const bool has_fallen = motion == ACP_FALLEN; /* @0x005279e0 L343304 L343306 */
    const bool handles_something = is_among(motion, 0x40000016, 0x40000018); /* @0x005279e0 L343297 L343302 */
    const bool aims_or_casts = is_among(motion, 0x4000001E, 0x40000039); /* @0x005279e0 L343299 */
    return powers_up || has_fallen || handles_something || aims_or_casts || is_resting(motion);
}

static bool is_on_its_feet(const Actor *actor)
{
    return actor->body->transient & ACP_CONTACT && actor->body->transient & ACP_ON_WALKABLE;
}

/* retail: CMotionInterp::is_standing_still @0x00527fa0 */
bool is_standing_still(const Actor *actor)
{
    const Intent *state = &actor->interpreter.interpreted;
    return is_on_its_feet(actor) && state->forward.command == ACP_READY &&
        !state->sidestep.command && !state->turn.command;
}

static bool is_overloaded(Actor *actor)
{
    return has_weenie(actor) && !ask_can_jump(actor, actor->interpreter.jump_extent);
}

/* retail: CMotionInterp::jump_charge_is_allowed @0x00527a50 */
static uint32_t charge_refusal(Actor *actor)
{
    if (is_overloaded(actor)) /* @0x00527a50 L343327 */
        return ACP_CODE_JUMP_LOAD;
    const uint32_t pose = actor->interpreter.interpreted.forward.command;
    if (pose == ACP_FALLEN || is_resting(pose)) /* @0x00527a50 L343330 */
        return ACP_CODE_JUMP_POSTURE;
    return 0;
}

/* retail: CMotionInterp::charge_jump @0x005281c0 */
uint32_t charge_jump(Actor *actor)
{
    if (is_overloaded(actor)) /* @0x005281c0 L343855 */
        return ACP_CODE_JUMP_LOAD;
    const uint32_t pose = actor->interpreter.interpreted.forward.command;
    const bool is_down = pose == ACP_FALLEN;
    if (is_down || is_resting(pose)) /* @0x005281c0 L343858 */
        return ACP_CODE_JUMP_POSTURE;
    if (is_standing_still(actor)) /* @0x005281c0 L343866 */
        actor->interpreter.long_jump = true;
    return 0;
}

/* retail: CMotionInterp::jump_is_allowed @0x005282b0 */
static uint32_t jump_refusal(Actor *actor, float extent, int32_t *stamina)
{
    const Interpreter *in = &actor->interpreter;
    if (!is_thing(actor) && actor->body->flags & ACP_GRAVITY && !is_on_its_feet(actor)) /* @0x005282b0 L343936 */
        return ACP_CODE_IN_THE_AIR;
    if (is_fully_constrained(actor)) /* @0x005282b0 L343942 */
        return ACP_CODE_CANNOT_MOVE;
    if (in->pending_count && in->pending[0].bars_jump) /* @0x005282b0 L343949 */
        return ACP_CODE_JUMP_POSTURE;
    const uint32_t code = charge_refusal(actor);
    if (code) /* @0x005282b0 L343952 */
        return code;
    const bool barred = pose_bars_jump(in->interpreted.forward.command);
    if (!barred && has_weenie(actor) && !ask_jump_cost(actor, extent, stamina)) /* @0x005282b0 L343955 */
        return ACP_CODE_CANNOT_MOVE;
    return barred * ACP_CODE_JUMP_POSTURE;
}

/* retail: CMotionInterp::jump @0x00528780 */
uint32_t jump(Actor *actor, float extent, int32_t *stamina)
{
    Interpreter *in = &actor->interpreter;
    cancel_move_to(actor);
    const uint32_t code = jump_refusal(actor, extent, stamina);
    if (code) { /* @0x00528780 L344239 */
        in->long_jump = false;
        return code;
    }
    in->jump_extent = extent;
    set_on_walkable(actor->world, actor->body, false);
    return 0;
}

/* retail: CMotionInterp::get_state_velocity @0x00527d50 entry */
static Vec3 stride_velocity(Actor *actor)
{
    const Intent *state = &actor->interpreter.interpreted;
    Vec3 v = {0, 0, 0};
    if (state->sidestep.command == ACP_SIDESTEP_RIGHT) /* @0x00527d50 L343552 */
        v.x = (float)(SIDESTEP_SPEED * state->sidestep.speed);
    if (state->forward.command == ACP_WALK_FORWARD) /* @0x00527d50 L343559 */
        v.y = WALK_SPEED * state->forward.speed;
    else if (state->forward.command == ACP_RUN_FORWARD) /* @0x00527d50 L343563 */
        v.y = (float)(RUN_SPEED * state->forward.speed);
    const double limit = run_rate(actor) * RUN_SPEED;
    const double speed = sqrt(dot_xyz(v, v));
    if (speed > limit && speed > 0) /* @0x00527d50 L343588 */ /* AC-121 */
        return vec3(1.0 / speed * v.x * limit, 1.0 / speed * v.y * limit, 0);
    return v;
}

/* retail: CMotionInterp::get_jump_v_z @0x00527aa0 */
static float upward_speed(Actor *actor)
{
    float extent = actor->interpreter.jump_extent, speed = 0;
    if (extent < EPSILON) /* @0x00527aa0 L343351 */
        return 0;
    if (extent > 1) /* @0x00527aa0 L343353 */
        extent = 1;
    if (!has_weenie(actor)) /* @0x00527aa0 L343356 */
        return 10;
    return ask_jump_speed(actor, extent, &speed) ? speed : 0; /* @0x00527aa0 L343358 */
}

/* retail: CPhysicsObj::get_local_physics_velocity @0x00512140 */
Vec3 local_velocity(const Body *body)
{
    return position_vector_in(&body->position, body->velocity);
}

/* In the body's own axes. */
/* retail: CMotionInterp::get_leave_ground_velocity @0x005280c0 */
static Vec3 leap_velocity(Actor *actor)
{
    Vec3 v = stride_velocity(actor);
    v.z = upward_speed(actor);
    if (vec_is_tiny(v)) /* @0x005280c0 L343825 */
        return local_velocity(actor->body);
    return v;
}

/* retail: CMotionInterp::LeaveGround @0x00528b00 */
void take_off(Actor *actor)
{
    if (is_thing(actor)) /* @0x00528b00 L344470 */
        return;
    if (!(actor->body->flags & ACP_GRAVITY)) /* @0x00528b00 L344476 */
        return;
    set_local_velocity(actor->world, actor->body, leap_velocity(actor));
    actor->interpreter.long_jump = false;
    actor->interpreter.jump_extent = 0;
    remove_links(actor);
    reapply_motion(actor, false);
}

/* retail: CMotionInterp::HitGround @0x00528ac0 */
void touch_down(Actor *actor)
{
    if (is_thing(actor)) /* @0x00528ac0 L344440 */
        return;
    if (!(actor->body->flags & ACP_GRAVITY)) /* @0x00528ac0 L344446 */
        return;
    remove_links(actor);
    reapply_motion(actor, false);
}
