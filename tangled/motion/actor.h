/* Generated from spec/motion/10-actor.nw; edit that file, not this one. */
#pragma once

#include "hooks.h"
#include "queue.h"
#include "scenery.h"
#include "../core/world.h"
#include "interpreter.h"
#include "targets.h"
#include "move_to.h"
#include "steering.h"
#include "messages.h"

struct Actor {
    World *world; /* ours: retail has one world, in globals */
    Body *body; /* retail's MotionTableManager::physics_obj: and that of each other manager */
    acp_motion_answers answers; /* ours: retail asks the weenie */
    Actor *first_follower; /* retail's TargetManager::voyeur_table */
    Actor *next_follower; /* ours: of the same target */

    Sequence sequence; /* retail's CPartArray::sequence */
    Resizings resizings; /* retail's CPhysicsObj::hooks */
    Playing playing; /* retail's CPartArray::motion_table_manager */
    Interpreter interpreter; /* retail's MovementManager::motion_interpreter */
    Skills skills; /* ours: retail's weenie has them */
    Targets targets; /* retail's CPhysicsObj::target_manager */
    MoveTo move_to; /* retail's MovementManager::moveto_manager */
    Steering steering; /* retail's CPhysicsObj::position_manager */
    Stamps stamps; /* retail's CPhysicsObj::update_times */
};

typedef struct {
    const acp_motion_data *data; /* ours: retail asks its one cache of the game's files */
    acp_motion_listener listener; /* ours: how the host hears of events */
    void *user; /* ours: the listener's own */
    uint32_t hook_count; /* retail's CPhysicsObj::anim_hooks: how many wait */
    const acp_hook *hooks[ACP_MAX_HOOKS + ACP_MAX_CLIPS]; /* retail's CPhysicsObj::anim_hooks */
} Troupe;

static inline Troupe *troupe_of(const Actor *actor)
{
    return actor->world->layer;
}

/* A body's actor, or null if no motion call has named it yet. */
static inline Actor *actor_of(const Body *body)
{
    return body->driven;
}

/* Tells the host's listener. `value` and `code` are as in acp_motion_event. */
void announce(Actor *actor, uint32_t kind, uint32_t value, uint32_t code);

/* For public calls. Gives a body its actor if it has none; that alone changes no result. */
acp_status need_actor(World *world, Body *body, Actor **actor);

/* The same by handle, for a call that changes the world. */
acp_status open_actor(World *world, acp_body handle, Actor **actor);

/* Checks `given` and copies it; null stands for the defaults. */
acp_status read_params(World *world, const acp_motion_params *given, Params *params);

/* The world's store, searched by id. Each gives null for what it lacks. */
const Animation *find_animation(const acp_motion_data *data, uint32_t id);
const MotionTable *find_motion_table(const acp_motion_data *data, uint32_t id);

/* Its life. Entering returns the outcome, as in acp_result. */
Params default_params(void);
void drive_actor(Actor *actor);
acp_status admit_actor(const Body *body, World *to);
void set_motion_table(Actor *actor, const MotionTable *table, uint32_t id);
uint32_t enter_actor(Actor *actor, const Position *position);
void exit_actor(Actor *actor);

static inline bool has_weenie(const Actor *actor)
{
    return actor->body->traits & ACP_WEENIE;
}

static inline bool is_thing(const Actor *actor)
{
    return has_weenie(actor) && !(actor->body->traits & ACP_CREATURE);
}

static inline bool is_the_player(const Actor *actor)
{
    return has_weenie(actor) && actor->world->focus == actor->body->handle;
}
