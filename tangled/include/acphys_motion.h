/* Generated from spec/motion/80-motion-header.nw; edit that file, not this one. */
/* Asheron's Call's motion: commands, animations, jumping, move-to and remote bodies. */
#ifndef ACPHYS_MOTION_H
#define ACPHYS_MOTION_H

#include "acphys.h"

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

enum {
    ACP_MAX_CLIPS = 128, /* animations that one body has lined up */
    ACP_MAX_PENDING = 128, /* motions whose end one body awaits */
    ACP_MAX_MODIFIERS = 32, /* modifiers in force on one body */
    ACP_MAX_RESIZINGS = 32, /* gradual changes of scale under way on one body */
    ACP_MAX_HOOKS = 1024, /* hooks that one body runs in one tick */
    ACP_MAX_STRIDES = 4096, /* frames that one body passes in one tick */
    ACP_MAX_FRAMES = 65536, /* frames of one animation, and its hooks */
    ACP_MAX_ENTRIES = 65536 /* styles, cycles, modifiers or links of one table, each */
};

#define ACP_READY 0x41000003u
#define ACP_WALK_FORWARD 0x45000005u
#define ACP_WALK_BACKWARDS 0x45000006u
#define ACP_RUN_FORWARD 0x44000007u
#define ACP_FALLEN 0x40000008u
#define ACP_ON 0x4000000Bu
#define ACP_OFF 0x4000000Cu
#define ACP_TURN_RIGHT 0x6500000Du
#define ACP_TURN_LEFT 0x6500000Eu
#define ACP_SIDESTEP_RIGHT 0x6500000Fu
#define ACP_SIDESTEP_LEFT 0x65000010u
#define ACP_DEAD 0x40000011u
#define ACP_CROUCH 0x41000012u
#define ACP_SITTING 0x41000013u
#define ACP_SLEEPING 0x41000014u
#define ACP_FALLING 0x40000015u
#define ACP_NON_COMBAT 0x8000003Du

enum {
    ACP_CODE_OK = 0,
    ACP_CODE_NO_TABLE = 0x07, /* the body has no motion table */
    ACP_CODE_IN_THE_AIR = 0x24, /* that needs the ground */
    ACP_CODE_CANCELLED = 0x36, /* a move-to was cancelled, or replaced */
    ACP_CODE_OBJECT_GONE = 0x37, /* its target left the world */
    ACP_CODE_NO_OBJECT = 0x38, /* its target was never there */
    ACP_CODE_TELEPORTED = 0x3C, /* the mover was teleported */
    ACP_CODE_TOO_FAR = 0x3D, /* it went beyond its fail distance */
    ACP_CODE_CROUCH_IN_COMBAT = 0x3F,
    ACP_CODE_SIT_IN_COMBAT = 0x40,
    ACP_CODE_SLEEP_IN_COMBAT = 0x41,
    ACP_CODE_EMOTE_IN_COMBAT = 0x42,
    ACP_CODE_NO_ANIMATION = 0x43, /* the table has no way to do that from here */
    ACP_CODE_TOO_MANY_ACTIONS = 0x45,
    ACP_CODE_CANNOT_MOVE = 0x47, /* as when held at the end of a constraint */
    ACP_CODE_JUMP_POSTURE = 0x48, /* nobody jumps from this position */
    ACP_CODE_JUMP_LOAD = 0x49, /* or with this load */
    ACP_CODE_FULL = 0x10000, /* not retail's: one of the limits above */
    ACP_CODE_ENDLESS = 0x10001 /* not retail's: on this table, retail would crash or hang */
};

enum {
    ACP_CAN_WALK = 0x1,
    ACP_CAN_RUN = 0x2,
    ACP_CAN_SIDESTEP = 0x4,
    ACP_CAN_WALK_BACKWARDS = 0x8,
    ACP_CAN_CHARGE = 0x10,
    ACP_FAIL_WALK = 0x20,
    ACP_USE_FINAL_HEADING = 0x40,
    ACP_STICKY = 0x80,
    ACP_MOVE_AWAY = 0x100,
    ACP_MOVE_TOWARDS = 0x200,
    ACP_USE_SPHERES = 0x400,
    ACP_SET_HOLD_KEY = 0x800,
    ACP_AUTONOMOUS = 0x1000,
    ACP_MODIFY_RAW_STATE = 0x2000,
    ACP_MODIFY_INTERPRETED_STATE = 0x4000,
    ACP_CANCEL_MOVE_TO = 0x8000,
    ACP_STOP_COMPLETELY = 0x10000,
    ACP_DISABLE_JUMP_DURING_LINK = 0x20000
};

enum {
    ACP_HOLD_UNSET = 0, /* whatever is held already */
    ACP_HOLD_NONE = 1,
    ACP_HOLD_RUN = 2
};

typedef struct acp_motion_params {
    uint32_t size;
    uint32_t flags; /* retail's MovementParameters::bitfield */
    float speed; /* retail's MovementParameters::speed */
    uint32_t hold_key; /* retail's MovementParameters::hold_key_to_apply */
    float distance; /* retail's MovementParameters::distance_to_object: how near is there */
    float min_distance; /* retail's MovementParameters::min_distance: how near is too near */
    float fail_distance; /* retail's MovementParameters::fail_distance: how far to go at most */
    float heading; /* retail's MovementParameters::desired_heading */
    float threshold; /* retail's MovementParameters::walk_run_threshhold: walk this last stretch */
    uint32_t stamp; /* retail's MovementParameters::action_stamp */
} acp_motion_params;

/* Fills in retail's defaults. Pass sizeof *params. A call that is given null uses these. */
void acp_motion_defaults(acp_motion_params *params, uint32_t size);

typedef struct acp_motion_data acp_motion_data;

/* Makes an empty store. Of `host`, which may be null, only the allocator is used. */
acp_status acp_motion_data_create(const acp_host *host, acp_motion_data **data);

/* Frees a store. Destroy the worlds that use it first. */
void acp_motion_data_destroy(acp_motion_data *data);

/* Why the store's last refused addition was refused. */
const char *acp_motion_data_error(const acp_motion_data *data);

/* Has a world look up ids in `data`, for the rest of its life. Worlds may step while the store is
 * added to; only the calls that take an id, and restoring, must not overlap an addition. */
acp_status acp_world_set_motion_data(acp_world *world, const acp_motion_data *data);

enum {
    ACP_HOOK_MARK = 0, /* only tells the host `value`: a sound, a blow, a footstep */
    ACP_HOOK_ETHEREAL = 1, /* makes the body ethereal if `value` is not 0, else solid */
    ACP_HOOK_SCALE = 2, /* takes its scale to `scale`, over `seconds` */
    ACP_HOOK_SPIN = 3, /* sets its spin to `spin` */
    ACP_HOOK_DONE = 4 /* counts as the end of an animation */
};

/* Something that happens when an animation leaves a frame. */
typedef struct acp_hook {
    uint32_t frame, kind;
    int32_t direction; /* only when played forward (1), only backward (-1), or always (0) */
    uint32_t value;
    float scale, seconds;
    acp_vec3 spin;
} acp_hook;

typedef struct acp_animation_def {
    uint32_t size;
    uint32_t id; /* not 0 */
    uint32_t frame_count, part_count, hook_count;
    const acp_frame *root; /* for each frame, how it moves the body; or null */
    const acp_frame *parts; /* for each frame, `part_count` frames of parts */
    const acp_hook *hooks; /* those of one frame run in this order */
} acp_animation_def;

acp_status acp_animation_add(acp_motion_data *data, const acp_animation_def *def);

/* A stretch of an animation. A negative `high` is its last frame; a negative rate plays backward. */
typedef struct acp_clip {
    uint32_t animation; /* one that the store lacks when the table is added is left out in play */
    int32_t low, high;
    float rate; /* frames a second */
} acp_clip;

enum {
    ACP_CLEARS_MODIFIERS = 0x1, /* a cycle that ends all modifiers and admits none */
    ACP_ONLY_FROM_DEFAULT = 0x2 /* one that begins only from its style's default substate */
};

/* A cycle, a modifier or a link. Of `style` the low 16 bits count, and of `command` the low 24. */
typedef struct acp_motion_entry {
    uint32_t style; /* 0 in a modifier that serves every style */
    uint32_t command; /* a link's start, or 0 for any */
    uint32_t to; /* a link's end, whole */
    uint32_t bits;
    uint32_t first, count; /* a run of the table's `clips`, at most 255 */
    acp_vec3 velocity, omega;
} acp_motion_entry;

typedef struct acp_style {
    uint32_t style, substate; /* a style, and its default substate */
} acp_style;

typedef struct acp_motion_table_def {
    uint32_t size;
    uint32_t id; /* not 0 */
    uint32_t default_style;
    uint32_t style_count, cycle_count, modifier_count, link_count, clip_count;
    const acp_style *styles;
    const acp_motion_entry *cycles, *modifiers, *links;
    const acp_clip *clips;
} acp_motion_table_def;

/* Add a table's animations before it. */
acp_status acp_motion_table_add(acp_motion_data *data, const acp_motion_table_def *def);

/* 1 if the store has that animation, or that table; else 0. */
uint32_t acp_motion_data_has_animation(const acp_motion_data *data, uint32_t id);
uint32_t acp_motion_data_has_table(const acp_motion_data *data, uint32_t id);

enum {
    ACP_MOTION_DONE = 1, /* `value` is the command; `code` is 1 if it played to its end, else 0 */
    ACP_MOVE_TO_DONE = 2, /* `code` is ACP_CODE_OK on arrival, or says why it was given up */
    ACP_MOTION_MARK = 3 /* an animation passed a hook of the kind ACP_HOOK_MARK, with this `value` */
};

typedef struct acp_motion_event {
    uint32_t size;
    uint32_t kind;
    acp_body body;
    uint32_t id; /* the host's id of the body */
    uint32_t value, code;
} acp_motion_event;

typedef void (*acp_motion_listener)(void *user, const acp_motion_event *event);

/* Sets the world's listener. Null is none. */
acp_status acp_world_set_motion_listener(acp_world *world, acp_motion_listener listener, void *user);

/* Has a body play one animation round and round, at 30 frames a second: a mill, a swinging blade.
 * This moves even a static body's parts. */
acp_status acp_motion_set_default_animation(acp_world *world, acp_body body, uint32_t animation);

/* Gives a body a motion table, or with 0 takes it away. Its keys and its move-to are forgotten. */
acp_status acp_motion_set_table(acp_world *world, acp_body body, uint32_t table);

/* Brings a body into the game at or near a position. `outcome`, if given, is as in acp_result. */
acp_status acp_motion_enter(acp_world *world, acp_body body, const acp_position *position,
    uint32_t *outcome);

/* Takes it out: its motions end, its followers lose it, and none can name it until it enters. */
acp_status acp_motion_exit(acp_world *world, acp_body body);

/* As acp_world_advance, but it does not wait for 1/30 s to have gathered. */
acp_status acp_world_tick(acp_world *world, double seconds);

/* Lines up an animation outside the table, after what is playing or, with `interrupt`, in its place.
 * One that the store lacks is left out, as in retail. */
acp_status acp_motion_play(acp_world *world, acp_body body, uint32_t animation, int32_t first_frame,
    float rate, uint32_t interrupt);

/* Presses a key, or releases it: any command, a stance or an action included. */
acp_status acp_motion_do(acp_world *world, acp_body body, uint32_t command,
    const acp_motion_params *params, uint32_t *code);
acp_status acp_motion_stop(acp_world *world, acp_body body, uint32_t command,
    const acp_motion_params *params, uint32_t *code);

/* The same for a command that is already in the table's terms, as a server's own creatures use.
 * Refused for a body that has never had a table or a command. */
acp_status acp_motion_do_interpreted(acp_world *world, acp_body body, uint32_t command,
    const acp_motion_params *params, uint32_t *code);
acp_status acp_motion_stop_interpreted(acp_world *world, acp_body body, uint32_t command,
    const acp_motion_params *params, uint32_t *code);

/* Releases every key but the run key, and cancels any move-to. */
acp_status acp_motion_stop_completely(acp_world *world, acp_body body);

/* Presses the run key, or with 0 releases it. */
acp_status acp_motion_hold_run(acp_world *world, acp_body body, uint32_t held);

typedef struct acp_jump {
    uint32_t size; /* set by the caller */
    uint32_t code; /* unless ACP_CODE_OK, the rest is zero */
    int32_t stamina; /* what it costs; the host takes it */
    acp_vec3 velocity; /* at take-off, in the body's own axes */
} acp_jump;

/* The jump key goes down. A body that is standing still is rooted until it jumps. */
acp_status acp_motion_charge(acp_world *world, acp_body body, uint32_t *code);

/* The key comes up, with the bar `extent` full, from 0 to 1. A creature jumps only if it has skills
 * or answers. `result` may be null. */
acp_status acp_motion_jump(acp_world *world, acp_body body, float extent, acp_jump *result);

typedef struct acp_skills {
    uint32_t size;
    int32_t run, jump; /* from 0, with all enchantments */
    int32_t strength, burden;
    int32_t augmentations; /* of carrying capacity */
    uint32_t exhausted; /* it has no stamina left */
    uint32_t pk; /* it is a player killer, and has fought another within 20 s */
} acp_skills;

/* Gives a body skills, or with null takes them away. A run that is under way changes speed. */
acp_status acp_motion_set_skills(acp_world *world, acp_body body, const acp_skills *skills);

/* What skills come to, for a jump of some extent. */
typedef struct acp_abilities {
    uint32_t size; /* set by the caller */
    float load, run_rate;
    uint32_t can_jump;
    float jump_height, jump_speed;
    int32_t jump_stamina; /* 0 if it cannot jump */
} acp_abilities;

acp_status acp_skills_abilities(const acp_skills *skills, float extent, acp_abilities *abilities);

/* The host's own answers. Each function may be null, and returns 0 for "no" or "I cannot say". They
 * are called during steps, and may not change the world. */
typedef struct acp_motion_answers {
    uint32_t size;
    void *user;
    int32_t (*run_rate)(void *user, acp_body body, float *rate);
    int32_t (*jump_speed)(void *user, acp_body body, float extent, float *speed);
    int32_t (*can_jump)(void *user, acp_body body, float extent);
    int32_t (*jump_stamina)(void *user, acp_body body, float extent, int32_t *stamina);
} acp_motion_answers;

/* `answers` is copied, and null is none. Call it again when the run rate has changed. */
acp_status acp_motion_set_answers(acp_world *world, acp_body body, const acp_motion_answers *answers);

/* Each of these four replaces any move-to that is under way, and ends in one ACP_MOVE_TO_DONE. One
 * that names a body which is gone, or has exited, changes no order and sends no event. */
acp_status acp_motion_move_to(acp_world *world, acp_body body, const acp_position *to,
    const acp_motion_params *params);
acp_status acp_motion_move_to_body(acp_world *world, acp_body body, acp_body target,
    const acp_motion_params *params);
acp_status acp_motion_turn_to(acp_world *world, acp_body body, const acp_motion_params *params);
acp_status acp_motion_turn_to_body(acp_world *world, acp_body body, acp_body target,
    const acp_motion_params *params);
acp_status acp_motion_cancel(acp_world *world, acp_body body);

/* How many ticks running its move-to has made no progress. Retail never gives up; a server may. */
acp_status acp_motion_stalls(acp_world *world, acp_body body, uint32_t *ticks);

/* Holds a body 0.3 m from a target and facing it, for a second or until an action ends. */
acp_status acp_motion_stick(acp_world *world, acp_body body, acp_body target);
acp_status acp_motion_unstick(acp_world *world, acp_body body);

/* Has a body glide to a position, or snap to it if that fails. */
acp_status acp_motion_interpolate(acp_world *world, acp_body body, const acp_position *to,
    uint32_t keep_heading);

/* Slows a body once it has travelled distances[0] and stops it at distances[1], counting its
 * present distance from `from`. Null gives retail's two for the place where it is. */
acp_status acp_motion_constrain(acp_world *world, acp_body body, const acp_position *from,
    const float *distances);

/* Sets a body down at or near a position, and ends its move-to, its sticking, its glide, its
 * constraint and its followers' chases. `outcome`, if given, is as in acp_result. */
acp_status acp_motion_teleport(acp_world *world, acp_body body, const acp_position *to,
    uint32_t *outcome);

/* Takes a server's position for a remote body, with its count of teleports (0 to 65535), and
 * constrains the body if the position is used. `used` may be null. */
acp_status acp_motion_move_or_teleport(acp_world *world, acp_body body, const acp_position *to,
    uint32_t teleports, uint32_t in_contact, uint32_t *used);

/* The distance between two bodies' origins or, as the game's ranges have it, their cylinders. */
acp_status acp_motion_distance(acp_world *world, acp_body body, acp_body other,
    uint32_t as_cylinders, float *distance);

/* A command, and how fast. */
typedef struct acp_pace {
    uint32_t command;
    float speed;
} acp_pace;

/* What a body is doing along each of its three axes. */
typedef struct acp_intent {
    uint32_t style;
    acp_pace forward, sidestep, turn;
    uint32_t action_count;
} acp_intent;

typedef struct acp_motion_view {
    uint32_t size; /* set by the caller */
    float scale;

    uint32_t animation; /* the one that is playing, or 0 */
    float rate;
    double frame;
    uint32_t clip_count; /* how many are lined up, that one included */
    acp_vec3 drift, drift_spin; /* the velocity and spin that the table adds to root motion */

    uint32_t table; /* 0 if it has none, and then the next five mean nothing */
    uint32_t style;
    acp_pace substate;
    uint32_t modifier_count;
    acp_pace modifiers[ACP_MAX_MODIFIERS]; /* newest first */
    uint32_t pending_animations;

    uint32_t has_interpreter; /* if 0, the next five mean nothing */
    uint32_t hold_key;
    acp_intent raw, interpreted; /* the keys, and what they were taken to mean */
    uint32_t long_jump; /* it is charging a jump from a stand */
    uint32_t pending_motions;

    uint32_t move_to; /* 0, or to a body (6) or a place (7), or a turn to a body (8) or a heading (9) */
    uint32_t move_to_command, move_to_turn, move_to_nodes;
    acp_body stuck_to;
    uint32_t interpolating; /* positions that it has yet to reach */
    uint32_t is_constrained;
    float constraint; /* the distance that has been counted against it */
} acp_motion_view;

acp_status acp_motion_inspect(acp_world *world, acp_body body, acp_motion_view *view);

typedef struct acp_stamps {
    uint32_t size;
    uint32_t position, movement, vectors, teleport, control, force;
} acp_stamps;

/* Sets the last time stamps that a body has seen, from the server's description of it. */
acp_status acp_motion_set_stamps(acp_world *world, acp_body body, const acp_stamps *stamps);

enum {
    ACP_MESSAGE_STATE = 0, /* reads `state`, `actions`, `long_jump`, and `target` to stick to or 0 */
    ACP_MESSAGE_MOVE_TO_BODY = 6, /* `target`, or else `cell` and `origin`; `run_rate`, `params` */
    ACP_MESSAGE_MOVE_TO = 7, /* `cell`, `origin`, `run_rate`, `params` */
    ACP_MESSAGE_TURN_TO_BODY = 8, /* `target`, or else `heading`; `params` */
    ACP_MESSAGE_TURN_TO = 9, /* `params`, which have the heading */
    ACP_MAX_MESSAGE_ACTIONS = 31
};

typedef struct acp_motion_action {
    uint32_t command;
    float speed;
    uint32_t stamp, autonomous;
} acp_motion_action;

typedef struct acp_motion_message {
    uint32_t size;
    uint32_t kind;
    uint32_t stamp, control_stamp;
    uint32_t autonomous; /* it reports what the body's own player pressed */
    uint32_t style;
    acp_intent state; /* its `action_count` is the length of `actions` */
    const acp_motion_action *actions;
    const acp_motion_params *params; /* or null */
    acp_body target; /* it may be stale, as for a body that this client has never seen */
    uint32_t long_jump;
    uint32_t cell;
    acp_vec3 origin;
    float run_rate, heading;
} acp_motion_message;

/* Fills in a state of rest in the peaceful stance. Pass sizeof *message. */
void acp_motion_message_defaults(acp_motion_message *message, uint32_t size);

/* `code`, if given, is 1 if the server has taken control of the focus by this message; else 0. */
acp_status acp_motion_server_motion(acp_world *world, acp_body body, const acp_motion_message *message,
    uint32_t *code);

enum {
    ACP_AUTONOMY_FULL = 0, /* the server moves the focus only by force or by a teleport */
    ACP_AUTONOMY_HEADING = 1, /* it pulls the focus into place, and leaves its heading */
    ACP_AUTONOMY_NONE = 2 /* it turns it too */
};

typedef struct acp_position_message {
    uint32_t size;
    uint32_t stamp, teleport_stamp, force_stamp;
    acp_position position;
    uint32_t contact; /* the body is on the ground there */
    uint32_t autonomy;
} acp_position_message;

enum {
    ACP_POSITION_STALE = 0, /* it was dropped */
    ACP_POSITION_TAKEN = 1,
    ACP_POSITION_IN_THE_AIR = 2, /* another body's, and dropped for lack of contact */
    ACP_POSITION_TELEPORTED = 3, /* the focus was; retail would now end its auto-run */
    ACP_POSITION_FORCED = 4 /* the focus was put back; retail would now send its position */
};

/* `outcome` may be null. Refused for a body that is attached to another. */
acp_status acp_motion_server_position(acp_world *world, acp_body body,
    const acp_position_message *message, uint32_t *outcome);

typedef struct acp_vector_message {
    uint32_t size;
    uint32_t stamp;
    acp_vec3 velocity, spin; /* in the world's axes */
    uint32_t autonomy;
} acp_vector_message;

/* `taken`, if given, is 1 if the body now has that velocity and spin; else 0. */
acp_status acp_motion_server_vectors(acp_world *world, acp_body body, const acp_vector_message *message,
    uint32_t *taken);

/* How many bytes the body's motion takes. That changes only with its number of parts. */
acp_status acp_motion_saved_size(acp_world *world, acp_body body, uint32_t *size);

/* Writes a body's whole motion state to `saved`, which has room for `size` bytes. */
acp_status acp_motion_save(acp_world *world, acp_body body, void *saved, uint32_t size);

/* Restores several bodies as one. Give a follower and its target together. */
acp_status acp_motion_restore(acp_world *world, const acp_body *bodies, const void *const *saved,
    const uint32_t *sizes, uint32_t count);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
