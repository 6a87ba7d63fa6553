/* Generated from spec/motion/89-test-rig.nw; edit that file, not this one. */
#pragma once

#include "actor.h"
#include "physics_stage.h"

#define SWORD 0x8000003Eu
#define BOW 0x8000003Fu
#define WAVE 0x13000087u

enum {
    IDLING = 1,
    WALKING,
    STEPPING_OFF,
    HALTING,
    WAVING,
    DRAWING,
    GUARDING,
    SPARE,
    UNLOADABLE = 99
};

static struct {
    acp_motion_data *data;
    acp_motion_table_def table;
    acp_style styles[8];
    acp_motion_entry cycles[16], modifiers[16], links[16];
    acp_clip clips[256];
    acp_motion_event events[512];
    uint32_t event_count;
} rig;

static inline void rig_hears(void *user, const acp_motion_event *event)
{
    (void)user;
    rig.events[rig.event_count++ % 512] = *event;
}

/* An animation each of whose frames goes `pace` metres forward, and the first `first_pace`. */
static inline void add_animation(uint32_t id, uint32_t frames, float first_pace, float pace)
{
    acp_frame root[16];
    for (uint32_t i = 0; i < frames; i++)
        root[i] = (acp_frame){{0, i == 0 ? first_pace : pace, 0}, UPRIGHT};
    const acp_animation_def def = {sizeof def, id, frames, .root = pace != 0 ? root : NULL};
    must(acp_animation_add(rig.data, &def));
}

/* SPARE, with eight frames and these hooks. */
static inline void add_hooks(const acp_hook *hooks, uint32_t count)
{
    const acp_animation_def def = {sizeof def, SPARE, 8, .hook_count = count, .hooks = hooks};
    must(acp_animation_add(rig.data, &def));
}

/* An entry that plays one animation `times` over. */
static inline acp_motion_entry playing(uint32_t animation, uint32_t times)
{
    const acp_motion_entry entry = {.first = rig.table.clip_count, .count = times};
    for (uint32_t i = 0; i < times; i++)
        rig.clips[rig.table.clip_count++] = (acp_clip){animation, 0, -1, 16};
    return entry;
}

static inline acp_motion_entry *file_entry(acp_motion_entry *place, acp_motion_entry entry,
    uint32_t style, uint32_t command)
{
    *place = entry;
    place->style = style;
    place->command = command;
    return place;
}

static inline acp_motion_entry *add_cycle(uint32_t style, uint32_t substate, uint32_t animation)
{
    return file_entry(&rig.cycles[rig.table.cycle_count++], playing(animation, 1), style, substate);
}

static inline void add_link(uint32_t style, uint32_t from, uint32_t to, acp_motion_entry entry)
{
    file_entry(&rig.links[rig.table.link_count++], entry, style, from)->to = to;
}

static inline void add_modifier(uint32_t style, uint32_t command, acp_vec3 velocity, acp_vec3 omega)
{
    const acp_motion_entry entry = {.velocity = velocity, .omega = omega};
    file_entry(&rig.modifiers[rig.table.modifier_count++], entry, style, command);
}

static inline void add_style(uint32_t style, uint32_t substate)
{
    rig.styles[rig.table.style_count++] = (acp_style){style, substate};
}

static inline void set_rig(void)
{
    set_stage(0, 0);
    acp_motion_data_destroy(rig.data);
    memset(&rig, 0, sizeof rig);
    must(acp_motion_data_create(NULL, &rig.data));
    must(acp_world_set_motion_data(stage.world, rig.data));
    must(acp_world_set_motion_listener(stage.world, rig_hears, NULL));
    add_animation(WALKING, 8, 0.125f, 0.125f);
    const uint32_t still[] = {IDLING, STEPPING_OFF, HALTING, WAVING, DRAWING, GUARDING};
    for (int i = 0; i < 6; i++)
        add_animation(still[i], 4, 0, 0);
    rig.table = (acp_motion_table_def){sizeof rig.table, 1, ACP_NON_COMBAT, .styles = rig.styles,
        .cycles = rig.cycles, .modifiers = rig.modifiers, .links = rig.links, .clips = rig.clips};
    add_style(ACP_NON_COMBAT, ACP_READY);
    add_style(SWORD, ACP_READY);
    add_cycle(ACP_NON_COMBAT, ACP_READY, IDLING);
    add_cycle(ACP_NON_COMBAT, ACP_WALK_FORWARD, WALKING);
    add_cycle(SWORD, ACP_READY, GUARDING);
    acp_motion_entry *turning = add_cycle(ACP_NON_COMBAT, ACP_TURN_RIGHT, IDLING);
    turning->bits = ACP_ONLY_FROM_DEFAULT;
    turning->omega.z = -1;
    add_modifier(0, ACP_TURN_RIGHT, (acp_vec3){0, 0, 0}, (acp_vec3){0, 0, -1});
    add_modifier(0, ACP_SIDESTEP_RIGHT, (acp_vec3){1, 0, 0}, (acp_vec3){0, 0, 0});
    add_link(ACP_NON_COMBAT, ACP_READY, ACP_WALK_FORWARD, playing(STEPPING_OFF, 1));
    add_link(ACP_NON_COMBAT, ACP_WALK_FORWARD, ACP_READY, playing(HALTING, 1));
    add_link(ACP_NON_COMBAT, ACP_READY, WAVE, playing(WAVING, 1));
    add_link(ACP_NON_COMBAT, ACP_READY, SWORD, playing(DRAWING, 1));
    add_link(SWORD, ACP_READY, ACP_NON_COMBAT, playing(DRAWING, 1));
}

static inline Actor *actor_named(acp_body body)
{
    Actor *actor = NULL;
    must(open_actor(stage.world, body, &actor));
    return actor;
}

/* A creature with the rig's table, standing and with nothing pending. */
static inline acp_body performer(float x, float y)
{
    if (!acp_motion_data_has_table(rig.data, 1))
        must(acp_motion_table_add(rig.data, &rig.table));
    acp_body_def def = person(0);
    def.traits = ACP_CREATURE;
    const acp_body body = create(def);
    const acp_position at = spot(x, y, 20);
    must(acp_motion_set_table(stage.world, body, 1));
    must(acp_motion_enter(stage.world, body, &at, NULL));
    rig.event_count = 0;
    return body;
}

/* A body with no table, that plays one animation. */
static inline acp_body mime(uint32_t animation, float rate, float z)
{
    const acp_body body = spawn(person(0), 60, 60, z);
    must(acp_motion_play(stage.world, body, animation, 0, rate, 0));
    return body;
}

/* Gives a command straight to the table, and returns its code. */
static inline uint32_t order(acp_body body, uint32_t command, float speed)
{
    return table_do(actor_named(body), command, speed);
}

static inline void pass_frames(int count)
{
    for (int i = 0; i < count; i++)
        must(acp_world_tick(stage.world, 1.0 / 16));
}

static inline acp_motion_view view_of(acp_body body)
{
    acp_motion_view view = {.size = sizeof view};
    must(acp_motion_inspect(stage.world, body, &view));
    return view;
}

/* What a body has lined up, as the digits of its animations' ids. */
static inline uint32_t line_up_of(acp_body body)
{
    const Sequence *sequence = &actor_named(body)->sequence;
    uint32_t digits = 0;
    for (uint32_t i = 0; i < sequence->count; i++)
        digits = digits * 10 + sequence->clips[i].id;
    return digits;
}
