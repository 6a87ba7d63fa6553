/* Generated from spec/physics/91-twins.nw; edit that file, not this one. */
/* Usage: wander SEEDS SCENE... Prints a hash for each scene as it is, and for each seed. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "troupe.h"

static uint64_t seed, hash;

static void mix(const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ ((const unsigned char *)bytes)[i]) * 0x100000001B3;
}

#define MIX(value) mix(&(value), sizeof(value))

static void mix_event(void *user, const acp_event *event)
{
    (void)user;
    MIX(event->kind), MIX(event->id), MIX(event->other_id), MIX(event->velocity);
}

static void mix_outcome(acp_world *world, acp_body body, acp_status status, const acp_result *result)
{
    acp_state state = {0};
    acp_body_get_state(world, body, &state);
    MIX(status), MIX(state), MIX(result->outcome), MIX(result->position), MIX(result->normal);
    mix(result->hits, result->hit_count * sizeof *result->hits);
}

static uint32_t below(uint32_t limit)
{
    seed = seed * 6364136223846793005u + 1442695040888963407u;
    return (uint32_t)(seed >> 33) % limit;
}

static float within(float reach)
{
    const float any = reach * ((float)below(1 << 24) / 0x1p23f - 1);
    const uint32_t kind = below(6);
    return kind == 0 ? any * 0 : kind == 1 ? roundf(any * 2) / 2
                                           : any;
}

static acp_vec3 near(acp_vec3 from, float across, float up)
{
    const float x = within(across), y = within(across), z = within(up);
    return (acp_vec3){from.x == 0 ? x : from.x + x, from.y == 0 ? y : from.y + y, from.z == 0 ? z : from.z + z};
}

static acp_quat any_rotation(void)
{
    const uint32_t kind = below(8);
    const float half = kind < 2 ? 0 : kind < 4 ? (float)below(8) * 0.78539816f
                                               : within(3.2f);
    const acp_vec3 tilt = near((acp_vec3){0}, kind == 7 ? 0.5f : 0, 0);
    const float w = cosf(half), z = sinf(half), size = sqrtf(1 + tilt.x * tilt.x + tilt.y * tilt.y);
    return (acp_quat){w / size, tilt.x / size, tilt.y / size, z / size};
}

static void spoil(SceneWorld *world)
{
    for (uint32_t s = 0; s < world->shape_count; s++) {
        const acp_shape_def *def = &world->shapes[s].def;
        acp_vec3 *vertices = (acp_vec3 *)def->vertices;
        acp_node *nodes = (acp_node *)def->nodes;
        const float bend = powf(10, -(float)below(7));
        for (uint32_t i = 0; i < def->vertex_count; i++)
            if (below(10) == 0)
                vertices[i] = near(vertices[i], bend, bend);
        for (uint32_t i = 0; i < def->node_count; i++)
            if (below(10) == 0)
                nodes[i].bounds.radius *= 1 - bend / 2;
    }
    for (uint32_t i = 0; i < world->cell_count; i++)
        world->cells[i].position.rotation.x += below(4) == 0 ? within(0.05f) : 0;
}

enum {
    CROWD = 8
};

static uint32_t any_flags(void)
{
    static const uint32_t rare[] = {ACP_ETHEREAL, ACP_MISSILE, ACP_ALIGN_PATH, ACP_PATH_CLIPPED, ACP_SLEDDING,
        ACP_INELASTIC, ACP_IGNORE_COLLISIONS};
    uint32_t flags = ACP_REPORT_COLLISIONS | (below(8) ? ACP_GRAVITY : 0);
    flags |= below(3) ? ACP_EDGE_SLIDE : 0;
    for (size_t i = 0; i < sizeof rare / sizeof *rare; i++)
        flags |= below(12) ? 0 : rare[i];
    return flags;
}

static acp_frame any_frame(float reach)
{
    const acp_vec3 origin = near((acp_vec3){0}, reach, reach / 4);
    return (acp_frame){origin, any_rotation()};
}

static acp_body any_body(const Stage *stage, uint32_t id)
{
    const uint32_t shapes = stage->scene->world.shape_count;
    acp_sphere spheres[2];
    for (int i = 0; i < 2; i++) {
        spheres[i].center = near((acp_vec3){0, 0, i ? 1.35f : 0.48f}, below(6) ? 0 : 0.4f, below(3) ? 0 : 0.5f);
        spheres[i].radius = below(2) ? 0.48f : 0.55f + within(0.45f);
    }
    const acp_cylinder post = {spheres[0].center, spheres[1].radius, 1.5f + within(1)};
    acp_part part = {.shape = shapes ? stage->shapes[below(shapes)] : 0};
    part.frame = any_frame(1);
    part.scale = below(2) ? 0 : 1.6f + within(1.4f);
    acp_body_def def = {spheres, &post, &part, .id = id, .friction = 0.95f, .elasticity = 0.05f};
    def.sphere_count = 1 + (below(4) > 0);
    def.cylinder_count = below(5) == 0;
    def.part_count = shapes && below(4) == 0;
    def.flags = any_flags() | (def.part_count ? ACP_HAS_PHYSICS_BSP : 0);
    def.flags |= id > CROWD / 2 && below(3) == 0 ? ACP_STATIC : 0;
    def.traits = below(2) ? ACP_CREATURE | ACP_ANIMATED : below(2) ? ACP_WEENIE
                                                                   : ACP_FREE_HEADING;
    def.scale = below(2) ? 1 : 1.2f + within(0.9f);
    def.step_up = 0.6f, def.step_down = below(2) ? 1.5f : 0.3f;
    def.sorting_sphere = (acp_sphere){{0, 0, 1}, 2};
    acp_body body = 0;
    acp_body_create(stage->world, &def, &body);
    return body;
}

static acp_status follow_whim(acp_world *world, acp_body body, acp_position home, acp_result *result)
{
    const acp_vec3 way = near((acp_vec3){0}, 3, 2), speed = near((acp_vec3){0}, 12, 8);
    acp_frame motion = any_frame(0.4f);
    home.origin = near(home.origin, 3, 1);
    home.rotation = any_rotation();
    switch (below(40)) {
    case 0:
        return acp_body_put(world, body, &home);
    case 1:
    case 2:
        return acp_body_place(world, body, &(acp_placement){home, 0x110, 2, 2, 2, 7}, result);
    case 3:
    case 4:
        return acp_body_set_velocity(world, body, &speed);
    case 5:
    case 6:
    case 7:
        return acp_body_move(world, body, &way, result);
    case 8:
        return acp_camera_sweep(world, body, NULL, NULL, &speed, result);
    case 9:
        return acp_body_set_heading(world, body, 15 * (float)below(24));
    case 10:
        return acp_body_set_spin(world, body, below(4) ? &(acp_vec3){0} : &way);
    case 11:
        return acp_body_pose(world, body, &motion, 1);
    case 12:
        return acp_body_set_ethereal(world, body, below(4) == 0);
    case 13:
        return acp_world_advance(world, 0.04);
    case 14:
    case 15:
    case 16:
        return acp_body_tick(world, body, 0.1f, NULL, result);
    case 17:
        return acp_body_tick(world, body, 1 / 30.f, &motion, result);
    default:
        motion.rotation = (acp_quat){1, 0, 0, 0};
        return acp_body_tick(world, body, 1 / 30.f, &motion, result);
    }
}

static void wander(const Stage *stage)
{
    const SceneRun *run = &stage->scene->runs[below(stage->scene->run_count)];
    const SceneStep *step = &run->steps[below(run->step_count)];
    const acp_position home = step->has_expected ? step->expected.state.position : run->start.position;
    acp_body crowd[CROWD];
    for (uint32_t i = 0; i < CROWD; i++) {
        acp_placement placement = {.position = home, .flags = ACP_PLACE_SLIDE};
        placement.position.origin = near(home.origin, 3, 0.5f);
        crowd[i] = any_body(stage, i + 1);
        acp_body_place(stage->world, crowd[i], &placement, NULL);
    }
    for (int n = 0; n < 60 * CROWD; n++) {
        acp_result result = {0};
        const acp_status status = follow_whim(stage->world, crowd[n % CROWD], home, &result);
        mix_outcome(stage->world, crowd[n % CROWD], status, &result);
    }
}

static void mix_troupe(const Troupe *troupe)
{
    for (uint32_t i = 0; i < troupe->run->body_count; i++) {
        acp_motion_view view = {.size = sizeof view};
        acp_motion_inspect(troupe->stage.world, troupe->bodies[i], &view);
        MIX(view.frame), MIX(view.animation), MIX(view.drift), MIX(view.move_to), MIX(view.constraint);
        mix_outcome(troupe->stage.world, troupe->bodies[i], ACP_OK, &(acp_result){0});
    }
    for (size_t i = 0; i < troupe->heard_count; i++)
        MIX(troupe->heard[i].id), MIX(troupe->heard[i].numbers);
    MIX(troupe->code);
}

static void improvise(Scene *scene, const MotionRun *run, bool strays)
{
    Troupe troupe;
    if (!troupe_open(&troupe, scene, run, &plain_engine) || !troupe_play(&troupe, run->entry))
        exit(2);
    for (uint32_t i = 0; i < run->step_count; i++) {
        MotionStep step = run->steps[i];
        const MotionRun *other = &scene->motion->runs[below(scene->motion->run_count)];
        if (strays && below(3) == 0 && other->step_count > 0) {
            step = other->steps[below(other->step_count)];
            step.body = below(run->body_count);
        }
        step.line = 0;
        const bool is_taken = troupe_play(&troupe, &step);
        MIX(is_taken);
        if (step.action == ACT_ADVANCE || run->body_count <= CROWD)
            mix_troupe(&troupe);
    }
    troupe_close(&troupe);
}

static void try_motion(Scene *scene, unsigned number)
{
    const MotionScene *motion = scene->motion;
    FILE *sink = scene->source.diagnostics = fopen("/dev/null", "w");
    for (uint32_t r = 0; number == 0 && r < motion->run_count; r++)
        improvise(scene, &motion->runs[r], false);
    const MotionRun *run = &motion->runs[below(motion->run_count)];
    if (number > 0 && run->body_count <= CROWD)
        improvise(scene, run, true);
    fclose(sink);
    scene->source.diagnostics = stderr;
}

static void replay(Stage *stage, SceneRun *run)
{
    SceneState state = run->start;
    if (!stage_enter(stage, run))
        exit(2);
    for (SceneStep *step = run->steps; step < run->steps + run->step_count; step++) {
        if (!stage_play(stage, step, &state, &step->actual, NULL, NULL))
            exit(2);
        MIX(step->actual.ok), MIX(step->actual.state), MIX(step->actual.normal);
        mix(step->actual.hits, step->actual.hit_count * sizeof *step->actual.hits);
        state = state_after(step, &state, PLAY_FREELY);
    }
}

static void try_seed(Scene *scene, const char *path, unsigned number)
{
    Stage stage;
    hash = 0xCBF29CE484222325;
    mix(path, strlen(path));
    seed = hash + number;
    if (number % 4 == 3)
        spoil(&scene->world);
    if (!stage_open(&stage, scene, &plain_engine, &(acp_host){.on_event = mix_event}))
        exit(2);
    for (uint32_t r = 0; number == 0 && r < scene->run_count; r++)
        replay(&stage, &scene->runs[r]);
    if (scene->motion)
        try_motion(scene, number);
    else if (number > 0)
        wander(&stage);
    stage_close(&stage);
    printf("%s, seed %u: %016llx\n", path, number, (unsigned long long)hash);
}

int main(int argc, char **argv)
{
    const unsigned seeds = argc > 1 ? (unsigned)strtoul(argv[1], NULL, 10) : 0;
    for (int i = 2; i < argc; i++) {
        for (unsigned first = 0; first <= seeds; first += 4) {
            Scene *scene = scene_load(argv[i], stderr);
            if (!scene)
                return 2;
            for (unsigned number = first; number < first + 4 && number <= seeds; number++)
                try_seed(scene, argv[i], number);
            scene_free(scene);
        }
    }
    return 0;
}
