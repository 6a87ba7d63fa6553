/* Generated from spec/motion/88-test-cast.nw; edit that file, not this one. */
#pragma once

#include "acphys_motion.h"
#include "physics_stage.h"

#define SWORD_STANCE 0x8000003Eu
#define WAVE 0x13000087u
#define POWER_UP 0x1000006Fu
#define AIM_LEVEL 0x4000001Eu

enum {
    CAST_TABLE = 1
};
enum {
    STILL_CLIP,
    WALK_CLIP,
    RUN_CLIP,
    GESTURE_CLIP,
    CAST_CLIPS
};

static struct {
    acp_motion_data *data;
    int done[2], arrivals; /* motions cut short and played out; move-tos ended */
} cast;

static inline void add_cast_animation(uint32_t clip, float speed)
{
    acp_frame root[15];
    for (int i = 0; i < 15; i++)
        root[i] = (acp_frame){{0, speed / 30, 0}, UPRIGHT};
    must(acp_animation_add(cast.data,
        &(acp_animation_def){.size = sizeof(acp_animation_def), .id = clip + 1, .frame_count = 15, .root = root}));
}

static inline acp_motion_entry cast_entry(uint32_t style, uint32_t command, uint32_t to, uint32_t clip)
{
    return (acp_motion_entry){.style = style, .command = command, .to = to, .first = clip, .count = 1};
}

static inline void add_cast_table(void)
{
    const uint32_t peace = ACP_NON_COMBAT, war = SWORD_STANCE;
    const acp_clip clips[] = {{1, 0, -1, 30}, {2, 0, -1, 30}, {3, 0, -1, 30}, {4, 0, -1, 30}};
    const acp_style styles[] = {{peace, ACP_READY}, {war, ACP_READY}};
    const uint32_t poses[] = {ACP_READY, ACP_FALLING, ACP_FALLEN, ACP_CROUCH, ACP_SITTING, ACP_SLEEPING,
        ACP_DEAD, AIM_LEVEL, ACP_ON};
    acp_motion_entry cycles[13] = {cast_entry(peace, ACP_WALK_FORWARD, 0, WALK_CLIP),
        cast_entry(peace, ACP_RUN_FORWARD, 0, RUN_CLIP), cast_entry(war, ACP_READY, 0, STILL_CLIP),
        cast_entry(war, ACP_WALK_FORWARD, 0, WALK_CLIP)};
    for (int i = 0; i < 9; i++)
        cycles[4 + i] = cast_entry(peace, poses[i], 0, STILL_CLIP);
    const acp_motion_entry modifiers[] = {{.command = ACP_TURN_RIGHT, .omega = {0, 0, -1.5f}},
        {.command = ACP_SIDESTEP_RIGHT, .velocity = {1.25f, 0, 0}}};
    const acp_motion_entry links[] = {cast_entry(peace, ACP_READY, ACP_SITTING, GESTURE_CLIP),
        cast_entry(peace, ACP_SITTING, ACP_READY, GESTURE_CLIP), cast_entry(peace, ACP_READY, WAVE, GESTURE_CLIP),
        cast_entry(peace, ACP_READY, POWER_UP, GESTURE_CLIP), cast_entry(peace, ACP_READY, war, GESTURE_CLIP),
        cast_entry(war, ACP_READY, peace, GESTURE_CLIP)};
    must(acp_motion_table_add(cast.data, &(acp_motion_table_def){sizeof(acp_motion_table_def), CAST_TABLE, peace, 2, 13, 2, 6, CAST_CLIPS, styles, cycles, modifiers, links, clips}));
}

static inline void cast_hears(void *user, const acp_motion_event *event)
{
    (void)user;
    if (event->kind == ACP_MOTION_DONE)
        cast.done[event->code]++;
    cast.arrivals += event->kind == ACP_MOVE_TO_DONE;
}

static inline void set_cast(void)
{
    set_stage(0, 0);
    acp_motion_data_destroy(cast.data);
    memset(&cast, 0, sizeof cast);
    must(acp_motion_data_create(NULL, &cast.data));
    const float speeds[CAST_CLIPS] = {0, 3.12f, 4, 0};
    for (uint32_t clip = 0; clip < CAST_CLIPS; clip++)
        add_cast_animation(clip, speeds[clip]);
    add_cast_table();
    must(acp_world_set_motion_data(stage.world, cast.data));
    must(acp_world_set_motion_listener(stage.world, cast_hears, NULL));
}

static inline acp_body enter_as(acp_body_def def, uint32_t traits, float x)
{
    def.traits = traits;
    const acp_body body = create(def);
    const acp_position position = spot(x, 60, 20.01f);
    must(acp_motion_set_table(stage.world, body, CAST_TABLE));
    must(acp_motion_enter(stage.world, body, &position, NULL));
    return body;
}

static inline acp_body extra(uint32_t traits, float x)
{
    return enter_as(person(0), traits, x);
}

static inline acp_skills skills_of(int32_t skill, int32_t burden)
{
    return (acp_skills){sizeof(acp_skills), skill, skill, 100, burden, 0, 0, 0};
}

static inline void train(acp_body body, acp_skills skills)
{
    must(acp_motion_set_skills(stage.world, body, &skills));
}

static inline acp_body hero(void)
{
    set_cast();
    const acp_body body = extra(ACP_PLAYER | ACP_CREATURE, 60);
    must(acp_world_set_focus(stage.world, body));
    train(body, skills_of(200, 0));
    return body;
}

static inline acp_motion_params params_with(uint32_t on, uint32_t off, uint32_t hold_key)
{
    acp_motion_params params;
    acp_motion_defaults(&params, sizeof params);
    params.flags = (params.flags | on) & ~off;
    params.hold_key = hold_key;
    return params;
}

static inline uint32_t press_with(acp_body body, uint32_t command, acp_motion_params params)
{
    uint32_t code = 0;
    must(acp_motion_do(stage.world, body, command, &params, &code));
    return code;
}

static inline uint32_t press(acp_body body, uint32_t command)
{
    return press_with(body, command, params_with(0, 0, ACP_HOLD_UNSET));
}

static inline uint32_t let_go(acp_body body, uint32_t command)
{
    uint32_t code = 0;
    must(acp_motion_stop(stage.world, body, command, NULL, &code));
    return code;
}

static inline void start_running(acp_body body)
{
    must(acp_motion_hold_run(stage.world, body, 1));
    press(body, ACP_WALK_FORWARD);
}

static inline uint32_t charge(acp_body body)
{
    uint32_t code = 0;
    must(acp_motion_charge(stage.world, body, &code));
    return code;
}

static inline acp_jump leap(acp_body body, float extent)
{
    acp_jump result = {.size = sizeof result};
    must(acp_motion_jump(stage.world, body, extent, &result));
    return result;
}

static inline void pass_ticks(int ticks)
{
    for (int i = 0; i < ticks; i++)
        must(acp_world_tick(stage.world, 0.05));
}

static inline acp_vec3 pace_of(acp_body body)
{
    const acp_vec3 from = origin_of(body);
    pass_ticks(80);
    return vec_times(vec_sub(origin_of(body), from), 0.25f);
}

static inline acp_motion_view view_of(acp_body body)
{
    acp_motion_view view = {.size = sizeof view};
    must(acp_motion_inspect(stage.world, body, &view));
    return view;
}

static inline acp_motion_message state_message(uint32_t stamp, uint32_t forward, float speed)
{
    acp_motion_message message;
    acp_motion_message_defaults(&message, sizeof message);
    message.stamp = stamp;
    message.state.forward = (acp_pace){forward, speed};
    return message;
}

static inline uint32_t hear(acp_body body, acp_motion_message message)
{
    uint32_t code = 0;
    must(acp_motion_server_motion(stage.world, body, &message, &code));
    return code;
}

static inline acp_position_message position_message(uint32_t stamp, float x, float y)
{
    return (acp_position_message){.size = sizeof(acp_position_message), .stamp = stamp, .position = spot(x, y, 20), .contact = 1};
}

static inline uint32_t hear_position(acp_body body, acp_position_message message)
{
    uint32_t outcome = 0;
    must(acp_motion_server_position(stage.world, body, &message, &outcome));
    return outcome;
}
