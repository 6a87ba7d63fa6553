/* Generated from spec/physics/89-promises.nw; edit that file, not this one. */
#pragma once

#include "physics_stage.h"

enum {
    RIOTERS = 14
};

typedef struct {
    acp_world *world;
    acp_body bodies[RIOTERS];
    uint64_t seed;
} Riot;

/* A number from -1 to 1. */
static inline float chance(Riot *riot)
{
    riot->seed = riot->seed * 2862933555777941757u + 3037000493u;
    return (float)(riot->seed >> 40) / 0x1p23f - 1;
}

static inline acp_position somewhere(Riot *riot)
{
    const float x = 188 + 3.9f * chance(riot), y = 48 + 4 * chance(riot);
    return spot(x, y, 41 + 2 * chance(riot));
}

/* Fills the stage's world, which the riot then owns. */
static inline Riot start_riot(uint64_t seed)
{
    static const uint32_t kinds[] = {0, 0, ACP_SLEDDING, ACP_MISSILE | ACP_ALIGN_PATH, ACP_ETHEREAL};
    set_stage(0, 0.2f);
    add_land(0xAAB40000, -0.2f, 0);
    Riot riot = {.world = stage.world, .seed = seed};
    for (uint32_t i = 0; i < RIOTERS; i++) {
        acp_body_def def = person(kinds[i % 5]);
        def.id = i + 1;
        def.traits = ACP_CREATURE | ACP_ANIMATED;
        def.scale = 1 + chance(&riot) / 2;
        def.sphere_count = 1 + i % 2;
        acp_position at = somewhere(&riot);
        at.origin.z -= i < 3 ? 3.5f : 0;
        riot.bodies[i] = i < 3 ? crate(i ? ACP_STATIC : 0, at, (acp_vec3){2, 3, 1.5f}) : create(def);
        if (i >= 3)
            place(riot.bodies[i], at, ACP_PLACE_SLIDE);
    }
    stage.world->host.on_event = NULL;
    stage.world = NULL;
    return riot;
}

static inline void riot_for(Riot *riot, int moments)
{
    for (int n = 0; n < moments * RIOTERS; n++) {
        const acp_body body = riot->bodies[n % RIOTERS];
        const float whim = chance(riot), x = chance(riot), y = chance(riot), z = chance(riot);
        if (n % RIOTERS < 3)
            continue;
        if (whim > 0.95f)
            must(acp_body_place(riot->world, body, &(acp_placement){somewhere(riot), 0x110, 2, 2, 3, (uint32_t)n}, NULL));
        else if (whim > 0.85f)
            must(acp_body_set_velocity(riot->world, body, &(acp_vec3){8 * x, 8 * y, 6 * z}));
        else if (whim > 0.8f)
            must(acp_body_move(riot->world, body, &(acp_vec3){2 * x, 2 * y, z}, NULL));
        else if (whim > 0.75f)
            must(acp_camera_sweep(riot->world, body, NULL, NULL, &(acp_vec3){5 * x, 5 * y, 5 * z}, NULL));
        must(acp_body_tick(riot->world, body, 0.05f + z / 50, &(acp_frame){{x / 4, 0.3f, 0}, {1, 0, 0, y / 4}}, NULL));
    }
}

static inline void save_riot(const Riot *riot, acp_state states[RIOTERS])
{
    for (int i = 0; i < RIOTERS; i++)
        must(acp_body_get_state(riot->world, riot->bodies[i], &states[i]));
}
