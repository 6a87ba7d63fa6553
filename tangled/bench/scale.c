/* Generated from spec/tools/52-benchmarks.nw; edit that file, not this one. */
/* Usage: scale SCENE, for a scene on a few landblocks of terrain. */
#include <math.h>
#include <pthread.h>
#include <stddef.h>
#include <stdlib.h>

#include "../acphys/allocate.h"
#include "../acphys/timing.h"

static void *weigh_in(void *user, size_t size)
{
    max_align_t *header = must_have(malloc(sizeof *header + size));
    *(size_t *)header = size;
    *(size_t *)user += size;
    return header + 1;
}

static void weigh_out(void *user, void *memory)
{
    if (memory) {
        max_align_t *header = (max_align_t *)memory - 1;
        *(size_t *)user -= *(size_t *)header;
        free(header);
    }
}

static void insist(bool is_true)
{
    if (!is_true) {
        fputs("scale: error: the library refused a call\n", stderr);
        exit(2);
    }
}

static float hill_height(double x, double y)
{
    return (float)(40 + 8 * sin(x / 61) + 6 * cos(y / 47));
}

static void add_hills(acp_world *world, uint32_t column, uint32_t row)
{
    acp_landblock_def block = {.id = column << 24 | row << 16};
    for (uint32_t x = 0; x < 9; x++) {
        for (uint32_t y = 0; y < 9; y++)
            block.heights[x * 9 + y] = hill_height(192.0 * column + 24 * x, 192.0 * row + 24 * y);
    }
    insist(acp_landblock_add(world, &block) == ACP_OK);
}

enum {
    PEOPLE_A_BLOCK = 100,
    FRAMES = 90
};

static acp_body make_person(acp_world *world)
{
    static const acp_sphere spheres[] = {{{0, 0, 0.475F}, 0.48F}, {{0, 0, 1.35F}, 0.48F}};
    acp_body_def def;
    acp_body_defaults(&def);
    def.spheres = spheres;
    def.sphere_count = 2;
    def.flags = ACP_GRAVITY | ACP_EDGE_SLIDE;
    def.traits = ACP_CREATURE | ACP_ANIMATED;
    def.step_up = 0.6F;
    def.step_down = 1.5F;
    acp_body body = 0;
    insist(acp_body_create(world, &def, &body) == ACP_OK);
    return body;
}

static acp_body add_person(acp_world *world, uint32_t column, uint32_t row, uint32_t number)
{
    const acp_body body = make_person(world);
    const uint32_t x = 24 + 16 * (number / 10), y = 24 + 16 * (number % 10);
    const float z = hill_height(192.0 * column + x, 192.0 * row + y) + 0.5F;
    const uint32_t cell = column << 24 | row << 16 | (x / 24 * 8 + y / 24 + 1);
    const acp_placement placement = {
        .position = {cell, {(float)x, (float)y, z}, {cosf((float)number), 0, 0, sinf((float)number)}},
        .flags = ACP_PLACE_SLIDE};
    acp_result result;
    insist(acp_body_place(world, body, &placement, &result) == ACP_OK && result.outcome == ACP_DONE);
    return body;
}

/* Seconds for the best of the frames, after the first second has brought everyone to the ground. */
static double time_frames(acp_world *world, const acp_body *people, uint32_t count)
{
    const acp_frame stride = {{0, 0.2F, 0}, {cosf(0.01F), 0, 0, sinf(0.01F)}};
    double best = INFINITY;
    for (int frame = 0; frame < FRAMES; frame++) {
        acp_result result;
        const double start = seconds_now();
        for (uint32_t i = 0; i < count; i++)
            insist(acp_body_tick(world, people[i], 1.0F / 30, &stride, &result) == ACP_OK);
        best = frame < 30 ? best : fmin(best, seconds_now() - start);
    }
    return best;
}

/* A square of landblocks, `side` each way, and its people. */
static void measure_crowd(uint32_t side)
{
    size_t bytes = 0;
    const acp_host host = {.user = &bytes, .allocate = weigh_in, .release = weigh_out};
    const uint32_t blocks = side * side, count = blocks * PEOPLE_A_BLOCK;
    acp_body *people = allocate_zeroed(count, sizeof *people);
    acp_world *world = NULL;
    insist(acp_world_create(&host, &world) == ACP_OK);
    const size_t empty = bytes;
    for (uint32_t i = 0; i < blocks; i++)
        add_hills(world, 100 + i / side, 100 + i % side);
    const size_t bare = bytes;
    for (uint32_t i = 0; i < count; i++)
        people[i] = add_person(world, 100 + i % blocks / side, 100 + i % blocks % side, i / blocks);
    const double frame = time_frames(world, people, count);
    printf("%-8u %10u %14.0f %12.2f %12.0f %17.0f\n", count, blocks, 1e9 * frame / count, 1e3 * frame,
        (double)(bytes - bare) / count, (double)(bare - empty) / blocks);
    acp_world_destroy(world);
    free(people);
}

static void measure_throng(void)
{
    static acp_body people[1000];
    const acp_landblock_def level = {.id = 0x64640000};
    acp_world *world = NULL;
    insist(acp_world_create(NULL, &world) == ACP_OK && acp_landblock_add(world, &level) == ACP_OK);
    for (uint32_t i = 0; i < 1000; i++) {
        const uint32_t column = i / 32, row = i % 32;
        const acp_position at = {0x6464001C, {73 + 0.69F * (float)column, 73 + 0.69F * (float)row, 0},
            {cosf((float)i), 0, 0, sinf((float)i)}};
        people[i] = make_person(world);
        insist(acp_body_put(world, people[i], &at) == ACP_OK && acp_body_set_active(world, people[i], 1) == ACP_OK);
    }
    const double frame = time_frames(world, people, 1000);
    printf("%-8u %10s %14.0f %12.2f\n", 1000U, "one cell", 1e6 * frame, 1e3 * frame);
    acp_world_destroy(world);
}

/* Seconds for the best of several passes. */
static double best_pass(Stage *stage)
{
    double best = INFINITY;
    for (int pass = 0; pass < 20; pass++) {
        double seconds = 0;
        insist(time_pass(stage, &seconds));
        best = fmin(best, seconds);
    }
    return best;
}

static void measure_land(Scene *scene)
{
    Stage stage;
    insist(stage_open(&stage, scene, &plain_engine, NULL));
    uint32_t loaded = scene->world.landblock_count;
    insist(loaded > 0);
    const uint32_t far_row = (scene->world.landblocks[0].id >> 16 & 0xFF) < 0x80 ? 0xC0 : 0x10;
    for (uint32_t wanted = 10; wanted <= 10000; wanted *= 10) {
        for (; loaded < wanted; loaded++)
            add_hills(stage.world, loaded % 200, far_row + loaded / 200);
        printf("%-17u %10.0f\n", loaded, 1e9 * best_pass(&stage) / (double)count_steps(scene));
    }
    stage_close(&stage);
}

static void *play_passes(void *stage)
{
    best_pass(stage);
    return NULL;
}

/* The best time for `count` worlds to play their passes, each on its own thread. */
static double time_threads(Stage *stages, int count)
{
    double best = INFINITY;
    for (int attempt = 0; attempt < 20; attempt++) {
        pthread_t threads[2];
        const double start = seconds_now();
        for (int i = 0; i < count; i++)
            insist(pthread_create(&threads[i], NULL, play_passes, &stages[i]) == 0);
        for (int i = 0; i < count; i++)
            pthread_join(threads[i], NULL);
        best = fmin(best, seconds_now() - start);
    }
    return best;
}

static void measure_threads(Scene *scene)
{
    Stage stages[2];
    for (int i = 0; i < 2; i++)
        insist(stage_open(&stages[i], scene, &plain_engine, NULL));
    const double one = time_threads(stages, 1), two = time_threads(stages, 2);
    printf("\ntwo worlds on two threads: %.2f times the steps a second of one\n", 2 * one / two);
    for (int i = 0; i < 2; i++)
        stage_close(&stages[i]);
}

enum {
    DUNGEON = 0x01000100,
    DUNGEON_ROOMS = 1000
};

static acp_world *world_of_bystanders(uint32_t count)
{
    acp_world *world = NULL;
    insist(acp_world_create(NULL, &world) == ACP_OK);
    const acp_body_def def = {.spheres = &(acp_sphere){{0, 0, 1}, 1}, .sphere_count = 1, .scale = 1};
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t column = 100 + i / 2 % 10, row = i % 2 ? 100 : 200, cell = i / 20 % 64;
        if (i < 20 && row == 100)
            add_hills(world, column, row);
        const uint32_t x = 24 * (cell / 8) + 12, y = 24 * (cell % 8) + 12;
        const acp_position at = {column << 24 | row << 16 | (cell + 1), {(float)x, (float)y, 60}, {.w = 1}};
        acp_body body = 0;
        insist(acp_body_create(world, &def, &body) == ACP_OK && acp_body_put(world, body, &at) == ACP_OK);
    }
    return world;
}

static void measure_among(uint32_t bystanders)
{
    acp_world *world = world_of_bystanders(bystanders);
    double adding = INFINITY, removing = INFINITY, sleeping = INFINITY;
    for (int attempt = 0; attempt < 5; attempt++) {
        const double start = seconds_now();
        for (uint32_t i = 0; i < DUNGEON_ROOMS; i++)
            insist(acp_cell_add(world, &(acp_cell_def){.position = {DUNGEON + i, {0, 0, 0}, {.w = 1}}}) == ACP_OK);
        const double added = seconds_now();
        for (uint32_t i = 0; i < DUNGEON_ROOMS; i++)
            insist(acp_cell_remove(world, DUNGEON + i) == ACP_OK);
        const double removed = seconds_now();
        for (int frame = 0; frame < FRAMES; frame++)
            insist(acp_world_advance(world, 0.04) == ACP_OK);
        sleeping = fmin(sleeping, (seconds_now() - removed) / FRAMES);
        adding = fmin(adding, (added - start) / DUNGEON_ROOMS);
        removing = fmin(removing, (removed - added) / DUNGEON_ROOMS);
    }
    printf("%-11u %17.0f %17.0f %20.0f\n", bystanders, 1e9 * adding, 1e9 * removing, 1e9 * sleeping);
    acp_world_destroy(world);
}

int main(int argc, char **argv)
{
    Scene *scene = argc == 2 ? scene_load(argv[1], stderr) : NULL;
    if (!scene)
        return 2;
    printf("%-8s %10s %14s %12s %12s %17s\n", "bodies", "landblocks", "ns a body-tick", "ms a frame",
        "bytes a body", "bytes a landblock");
    measure_crowd(1);
    measure_crowd(10);
    measure_throng();
    printf("\n%-17s %10s\n", "loaded landblocks", "ns a step");
    measure_land(scene);
    measure_threads(scene);
    printf("\n%-11s %17s %17s %20s\n", "bystanders", "ns to add a room", "ns to remove one",
        "ns a sleeping frame");
    for (uint32_t bodies = 100; bodies <= 100000; bodies *= 10)
        measure_among(bodies);
    scene_free(scene);
    return 0;
}
