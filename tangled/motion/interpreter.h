/* Generated from spec/motion/40-two-states.nw; edit that file, not this one. */
#pragma once

#include "commands.h"

typedef struct {
    uint32_t command; /* retail's RawMotionState::forward_command: or sidestep_, or turn_ */
    float speed; /* retail's RawMotionState::forward_speed */
    uint32_t hold_key; /* retail's RawMotionState::forward_holdkey: unused once interpreted */
} Channel;

typedef struct {
    uint32_t style; /* retail's InterpretedMotionState::current_style */
    Channel forward; /* retail's InterpretedMotionState::forward_command */
    Channel sidestep; /* retail's InterpretedMotionState::sidestep_command */
    Channel turn; /* retail's InterpretedMotionState::turn_command */
    uint32_t actions; /* retail's InterpretedMotionState::actions: how many are yet to end */
} Intent;

/* retail: RawMotionState::RawMotionState @0x0051e7f0 */
/* retail: InterpretedMotionState::InterpretedMotionState @0x0051e8d0 */
static inline Intent idle_intent(void)
{
    return (Intent){ACP_NON_COMBAT, {ACP_READY, 1, 0}, {0, 1, 0}, {0, 1, 0}, 0};
}

enum {
    MAX_AWAITED = 2 * ACP_MAX_PENDING
};

typedef struct {
    bool is_action; /* retail's CMotionInterp::MotionNode::motion: the one bit that is read */
    bool bars_jump; /* retail's CMotionInterp::MotionNode::jump_error_code */
} Awaited;

typedef struct {
    bool has_manager; /* retail's CPhysicsObj::movement_manager */
    bool exists; /* retail's MovementManager::motion_interpreter */
    Intent raw; /* retail's CMotionInterp::raw_state */
    Intent interpreted; /* retail's CMotionInterp::interpreted_state */
    uint32_t hold_key; /* retail's RawMotionState::current_holdkey */
    uint32_t pending_count; /* ours: the length of retail's list */
    Awaited pending[MAX_AWAITED]; /* retail's CMotionInterp::pending_motions: oldest first */
    float known_run_rate; /* retail's CMotionInterp::my_run_rate */
    float jump_extent; /* retail's CMotionInterp::jump_extent: until the take-off */
    bool long_jump; /* retail's CMotionInterp::standing_longjump */
    uint32_t action_stamp; /* retail's CMotionInterp::server_action_stamp */
} Interpreter;

typedef struct {
    bool known; /* ours: retail's weenie answers only if it is the player's */
    bool exhausted; /* ours: retail asks whether stamina is zero */
    bool in_player_fight; /* ours: retail works it out from the last attack on a player */
    int32_t run, jump; /* ours: the skills, with all that adds to them */
    int32_t strength, burden, augmentations; /* ours: retail looks them up */
} Skills;

/* The two states. */
void note_raw(Intent *raw, uint32_t command, const Params *params);
void strike_raw(Intent *raw, uint32_t command);
void note_interpreted(Intent *intent, uint32_t command, float speed);
void strike_interpreted(Intent *intent, uint32_t command);
void end_oldest_action(Intent *intent);

/* From a key to a command. */
uint32_t do_motion(Actor *actor, uint32_t command, const Params *params);
uint32_t stop_motion(Actor *actor, uint32_t command, const Params *params);
void clear_channels(Actor *actor);
void adjust_motion(Actor *actor, uint32_t *command, float *speed, uint32_t hold_key);
void hold_run(Actor *actor, bool held);

/* Carrying a motion out. */
uint32_t do_interpreted(Actor *actor, uint32_t motion, const Params *params);
uint32_t stop_interpreted(Actor *actor, uint32_t motion, const Params *params);
void skip_links_if_nowhere(Actor *actor);
void await_motion(Actor *actor, uint32_t motion, bool bars_jump);
void end_pending_motion(Actor *actor);
void drain_pending_motions(Actor *actor);
void reapply_motion(Actor *actor, bool bars_jump);
void reapply_for_skills(Actor *actor);

/* Jumping. The speeds are those of a human's animations, in metres a second. */
#define WALK_SPEED 3.12f
#define RUN_SPEED 4.0
#define SIDESTEP_SPEED 1.25
bool pose_bars_jump(uint32_t motion);
bool is_standing_still(const Actor *actor);
uint32_t charge_jump(Actor *actor);
uint32_t jump(Actor *actor, float extent, int32_t *stamina);
Vec3 local_velocity(const Body *body);
void take_off(Actor *actor);
void touch_down(Actor *actor);

/* What skills come to. */
float load_of(const Skills *skills);
float skilled_run_rate(const Skills *skills);
double skilled_jump_height(const Skills *skills, float extent);
float skilled_jump_speed(const Skills *skills, float extent);
bool can_bear_a_jump(const Skills *skills);
int32_t skilled_jump_cost(const Skills *skills, float extent);
float run_rate(Actor *actor);
double max_speed(Actor *actor);
double adjusted_max_speed(Actor *actor);

/* The four questions, put to the host or else to the skills. False is no answer. */
bool ask_run_rate(Actor *actor, float *rate);
bool ask_jump_speed(Actor *actor, float extent, float *speed);
bool ask_can_jump(Actor *actor, float extent);
bool ask_jump_cost(Actor *actor, float extent, int32_t *stamina);

/* The movement manager. */
typedef enum {
    ORDER_DO,
    ORDER_DO_INTERPRETED,
    ORDER_STOP,
    ORDER_STOP_INTERPRETED,
    ORDER_HALT
} Order;
void make_manager(Actor *actor);
void make_empty_manager(Actor *actor);
void drop_manager(Actor *actor);
void need_interpreter(Actor *actor);
uint32_t perform(Actor *actor, Order order, uint32_t command, const Params *params);
uint32_t perform_key(Actor *actor, Order order, uint32_t command, const Params *params);
void stop_completely(Actor *actor);
bool motions_pending(const Actor *actor);
void motion_done(Actor *actor);
void hit_ground(Actor *actor);
void leave_ground(Actor *actor);
void interpreter_exit(Actor *actor);
void skills_changed(Actor *actor);

/* For restoring. */
bool is_valid_interpreter(const Interpreter *in);
bool is_valid_skills(const Skills *skills);
bool are_flags(const void *flags, size_t count); /* each byte is 0 or 1 */
