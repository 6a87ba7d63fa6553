/* Generated from spec/motion/89-test-errands.nw; edit that file, not this one. */
#pragma once

#include "actor.h"
#include "motion_cast.h"

static struct {
    int ended;
    uint32_t code; /* of the last move-to to end */
} errands;

static inline void errands_hear(void *user, const acp_motion_event *event)
{
    cast_hears(user, event);
    if (event->kind == ACP_MOVE_TO_DONE) {
        errands.ended++;
        errands.code = event->code;
    }
}

static inline void set_errands(void)
{
    set_cast();
    memset(&errands, 0, sizeof errands);
    must(acp_world_set_motion_listener(stage.world, errands_hear, NULL));
}

static inline acp_body monster(float x)
{
    const acp_body body = extra(ACP_CREATURE, x);
    must(acp_body_set_size(stage.world, body, 0.5f, 1.8f));
    return body;
}

/* A new stage, with the local player at (60, 60). */
static inline acp_body lead_player(void)
{
    set_errands();
    const acp_body body = monster(60);
    must(acp_world_set_focus(stage.world, body));
    train(body, skills_of(200, 0));
    return body;
}

static inline void send_to(acp_body body, float x, float y, uint32_t flags)
{
    const acp_position goal = spot(x, y, 20);
    const acp_motion_params params = params_with(flags, 0, ACP_HOLD_UNSET);
    must(acp_motion_move_to(stage.world, body, &goal, &params));
}

static inline void chase(acp_body body, acp_body target, uint32_t flags)
{
    const acp_motion_params params = params_with(flags, 0, ACP_HOLD_UNSET);
    must(acp_motion_move_to_body(stage.world, body, target, &params));
}

static inline void glide(acp_body body, float x, float y, uint32_t keep_heading)
{
    const acp_position to = spot(x, y, 20);
    must(acp_motion_interpolate(stage.world, body, &to, keep_heading));
}

/* A wall 1 m thick across the way north from (60, 60). */
static inline void wall_at(float y)
{
    crate(ACP_STATIC, spot(52, y, 19), (acp_vec3){16, 1, 6});
}

static inline const Actor *actor_named(acp_body body)
{
    return actor_of(table_find(&stage.world->bodies, body));
}

static inline float heading_now(acp_body body)
{
    return (float)facing(&actor_named(body)->body->position.frame);
}

static inline float gap_now(acp_body body, acp_body other)
{
    float gap = NAN;
    must(acp_motion_distance(stage.world, body, other, 1, &gap));
    return gap;
}
