/* Generated from spec/tools/20-stage.nw; edit that file, not this one. */
#pragma once

#include "engine.h"
#include "scene.h"

/* A scene's world in one engine, and the mover of the run in hand. */
typedef struct {
    Scene *scene;
    const Engine *engine;
    acp_world *world;
    acp_shape *shapes; /* by index in the scene */
    const SceneRun *run;
    acp_body mover;
} Stage;

/* Each of these returns false, after a diagnostic, if the library refuses something. */

/* Build the world. `host` may be NULL. Even after a failure the stage is to be closed. */
bool stage_open(Stage *stage, Scene *scene, const Engine *engine, const acp_host *host);
void stage_close(Stage *stage);

/* Create a body whose parts name their shapes by index in the scene. */
acp_status stage_create_body(const Stage *stage, const acp_body_def *given, acp_body *body);

/* Pass on what the library said of the thing at a place. */
void report_refusal(Scene *scene, acp_status status, const char *reason, const Place *place);

/* Replace the mover by this run's, at its start. */
bool stage_enter(Stage *stage, const SceneRun *run);

/* Play a step of the run in hand from a given state. `listener`, which may be NULL and needs the
   instrumented engine, hears the action alone. */
bool stage_play(Stage *stage, const SceneStep *step, const SceneState *from, SceneResult *result,
    Listener *listener, void *user);

/* Play the whole run in hand as a game would, with nothing read back between steps. */
bool stage_play_through(Stage *stage, acp_position *end);

/* The state in which the step after this one starts. `how` is as for scene_play. */
SceneState state_after(const SceneStep *step, const SceneState *before, unsigned how);
