/* Generated from spec/tools/23-motion-scenes.nw; edit that file, not this one. */
#pragma once

#include "acphys_motion.h"
#include "record.h"
#include "scene.h"

typedef struct {
    const char *name;
    uint32_t id;
} SceneCommand;

typedef struct {
    const char *name;
    acp_animation_def def;
} SceneAnimation;

typedef struct {
    const char *name;
    acp_motion_table_def def;
} SceneTable;

typedef struct {
    const char *name;
    acp_body_def def; /* its solids and steps */
    float radius, height;
    uint32_t animation; /* its default animation's id, or 0 */
} SceneSetup;

enum {
    NO_TABLE = 0,
    MISSING_ANIMATION = 0x7FFFFFFF /* the id of every name that the scene does not define */
};

typedef enum {
    ACT_ENTERING,
    ACT_ADVANCE,
    ACT_DO,
    ACT_STOP,
    ACT_DO_INTERPRETED,
    ACT_STOP_INTERPRETED,
    ACT_STOP_COMPLETELY,
    ACT_HOLD_RUN,
    ACT_CHARGE,
    ACT_JUMP,
    ACT_MOVE_TO,
    ACT_MOVE_TO_OBJECT,
    ACT_TURN_TO_OBJECT,
    ACT_TURN_TO,
    ACT_CANCEL,
    ACT_STICK,
    ACT_UNSTICK,
    ACT_SERVER_MOTION,
    ACT_SERVER_POSITION,
    ACT_INTERPOLATE,
    ACT_CONSTRAIN,
    ACT_TELEPORT,
    ACT_VELOCITY,
    ACT_OMEGA,
    ACT_SKILLS,
    ACT_TABLE,
    ACT_PLAY,
    ACT_EXIT,
    ACT_ENTER,
    ACT_MEASURE,
    ACT_COUNT
} MotionAction;

extern const char *const motion_action_names[ACT_COUNT];

typedef struct {
    uint32_t id; /* a command, a table, an animation, or another body */
    int32_t whole; /* the first frame of `play`, or the stamp of `server_position` */
    float number; /* seconds, an extent, or frames a second */
    bool is_on; /* `hold_run`, `contact`, `keep_heading`, `interrupt`, or that there are distances */
    float distances[2];
    acp_vec3 vector;
    acp_position position;
    acp_motion_params params;
    acp_skills skills;
    const acp_motion_message *message; /* the body that it names is in `id` */
} StepArguments;

typedef struct {
    MotionAction action;
    uint32_t body; /* the index in its run of the body that is commanded */
    StepArguments with;
    bool has_expected;
    bool fragile; /* it, or a step before it, is marked */
    unsigned line;
    SceneOutcome expected, actual;
} MotionStep;

typedef struct {
    acp_body_def def;
    const SceneSetup *setup;
    acp_position position;
    uint32_t table;
    bool is_local, has_skills;
    acp_skills skills;
} SceneBody;

typedef struct {
    const char *name;
    SceneBody *bodies;
    MotionStep *entry, *steps; /* `entry` is `steps - 1` */
    uint32_t body_count, step_count;
} MotionRun;

/* The index of the body with this id, or the run's count of bodies. */
uint32_t motion_find_body(const MotionRun *run, uint32_t id);

/* `step 14 (stop, body 1001)`, or `entering`. */
typedef struct {
    char text[64];
} StepName;

StepName motion_step_name(const MotionRun *run, const MotionStep *step);

/* Bit n stands for key n, or for event n. */
typedef struct {
    uint32_t keys, events;
} Omissions;

#define ALL_KEYS ((1U << KEY_COUNT) - 1)
#define ALL_EVENTS ((1U << HAPPENED_KINDS) - 1)

/* Add a key or an event to the omissions. False if none has this name. */
bool omit_by_name(Omissions *omissions, const char *name);

/* Each list of named things is sorted by name. */
typedef struct MotionScene {
    SceneCommand *commands;
    SceneAnimation *animations;
    SceneTable *tables;
    SceneSetup *setups;
    MotionRun *runs;
    uint32_t command_count, animation_count, table_count, setup_count, run_count;
    uint32_t mentioned; /* the keys that any result of the file has */
    Omissions lacks;
} MotionScene;

enum {
    MAX_RUN_BODIES = 10000,
    MAX_SCENE_FRAMES = 4000000 /* root frames and part frames, of all animations together */
};
