/* Generated from spec/motion/46-skills.nw; edit that file, not this one. */
#include "actor.h"

/* retail: EncumbranceSystem::EncumbranceCapacity @0x004fcc00 */
static int32_t capacity_of(const Skills *skills)
{
    if (skills->strength <= 0) /* @0x004fcc00 L296736 */
        return 0;
    int32_t extra = 30 * skills->augmentations;
    if (extra < 0) /* @0x004fcc00 L296739 */
        extra = 0;
    else if (extra > 150) /* @0x004fcc00 L296741 */
        extra = 150;
    return skills->strength * (150 + extra);
}

/* retail: CACQualities::InqLoad @0x0058f130 */
/* retail: EncumbranceSystem::Load @0x004fcc40 */
float load_of(const Skills *skills)
{
    const int32_t capacity = capacity_of(skills);
    if (capacity <= 0) /* @0x004fcc40 L296762 */
        return 3;
    if (skills->burden < 0) /* @0x004fcc40 L296764 */
        return 0;
    return (float)((double)skills->burden / capacity);
}

/* The share of a skill's benefit that a load leaves. */
/* retail: EncumbranceSystem::LoadMod @0x004fcc70 */
static double share_left_by(float load)
{
    if (load < 1) /* @0x004fcc70 L296781 */
        return 1;
    return load >= 2 ? 0 : 2.0 - load; /* @0x004fcc70 L296783 */
}

/* retail: CACQualities::InqRunRate @0x00592800 */
/* retail: MovementSystem::GetRunRate @0x006b0950 */
float skilled_run_rate(const Skills *skills)
{
    const double skill = skills->exhausted ? 0 : skills->run; /* @0x00592800 L443759 */
    const double share = share_left_by(load_of(skills));
    if (skill == 800) /* @0x006b0950 L713798 */
        return 4.5f;
    return (float)((share * (skill / (skill + 200) * 11) + 4) / 4);
}

/* retail: CACQualities::InqJumpVelocity @0x00592980 */
/* retail: MovementSystem::GetJumpHeight @0x006b09b0 */
double skilled_jump_height(const Skills *skills, float extent)
{
    const double skill = skills->exhausted ? 0 : skills->jump; /* @0x00592980 L443839 */
    if (extent > 1) /* @0x006b09b0 L713813 */
        extent = 1;
    else if (extent < 0) /* @0x006b09b0 L713815 */
        extent = 0;
    const double share = share_left_by(load_of(skills));
    const double height = share * (skill / (skill + 1300) * 22.2f + 0.05f) * extent;
    return height < 0.35f ? 0.35f : height; /* @0x006b09b0 L713824 */
}

/* retail: CACQualities::InqJumpVelocity @0x00592980 entry */
float skilled_jump_speed(const Skills *skills, float extent)
{
    return (float)sqrt(skilled_jump_height(skills, extent) * 19.6);
}

/* retail: CACQualities::CanJump @0x00591b50 */
bool can_bear_a_jump(const Skills *skills)
{
    return load_of(skills) < 2;
}

/* retail: CACQualities::JumpStaminaCost @0x00591b90 */
/* retail: MovementSystem::JumpStaminaCost @0x006b0a40 */
int32_t skilled_jump_cost(const Skills *skills, float extent)
{
    const double load = load_of(skills);
    if (skills->in_player_fight) /* @0x006b0a40 L713834 */
        return (int32_t)((extent + 1.0) * 100);
    return (int32_t)ceil((load + 0.5) * extent * 8 + 2);
}

/* retail: CMotionInterp::apply_run_to_command @0x00527be0 */
/* retail: CMotionInterp::get_max_speed @0x00527cb0 */
/* retail: CMotionInterp::get_adjusted_max_speed @0x00527d00 */
/* retail: CMotionInterp::get_state_velocity @0x00527d50 */
float run_rate(Actor *actor)
{
    float rate = 0;
    if (!has_weenie(actor)) /* @0x00527be0 L343450, @0x00527cb0 L343497, @0x00527d00 L343522, @0x00527d50 L343575 */
        return 1;
    if (ask_run_rate(actor, &rate)) /* @0x00527be0 L343452, @0x00527cb0 L343499, @0x00527d00 L343524, @0x00527d50 L343577 */
        return rate;
    return actor->interpreter.known_run_rate;
}

/* retail: CMotionInterp::get_max_speed @0x00527cb0 entry */
double max_speed(Actor *actor)
{
    return run_rate(actor) * RUN_SPEED;
}

/* retail: CMotionInterp::get_adjusted_max_speed @0x00527d00 entry */
double adjusted_max_speed(Actor *actor)
{
    const Channel forward = actor->interpreter.interpreted.forward;
    float rate = run_rate(actor);
    if (forward.command == ACP_RUN_FORWARD) /* @0x00527d00 L343533 */
        rate = forward.speed;
    return rate * RUN_SPEED;
}
