/* Generated from spec/tools/80-conformance.nw; edit that file, not this one. */
#include <dlfcn.h>

#include "scene_files.h"
#include "scenes.h"
#include "troupe.h"

static void mix(uint64_t *hash, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        *hash = (*hash ^ ((const unsigned char *)bytes)[i]) * 0x100000001B3;
}

static void mix_run(uint64_t *hash, Stage *stage, SceneRun *run)
{
    SceneState state = run->start;
    ck_assert(stage_enter(stage, run));
    for (SceneStep *step = run->steps; step < run->steps + run->step_count; step++) {
        SceneResult *result = &step->actual;
        if (!stage_play(stage, step, &state, result, NULL, NULL))
            ck_abort();
        mix(hash, &result->ok, sizeof result->ok);
        mix(hash, &result->state, sizeof result->state);
        mix(hash, &result->normal, sizeof result->normal);
        mix(hash, result->hits, result->hit_count * sizeof *result->hits);
        state = state_after(step, &state, PLAY_FREELY);
    }
}

static void mix_motion_run(uint64_t *hash, Scene *scene, MotionRun *run, const Engine *engine)
{
    ck_assert(motion_play_run(scene, run, engine));
    for (const MotionStep *step = run->entry; step < run->steps + run->step_count; step++) {
        for (const SceneChange *c = step->actual.changes; c < step->actual.changes + step->actual.count; c++) {
            mix(hash, &c->key, sizeof c->key);
            mix(hash, c->value.numbers, c->value.count * sizeof *c->value.numbers);
        }
    }
}

static void mix_scene(uint64_t *hash, Scene *scene, const Engine *engine)
{
    Stage stage;
    ck_assert(stage_open(&stage, scene, engine, NULL));
    for (uint32_t r = 0; r < scene->run_count; r++)
        mix_run(hash, &stage, &scene->runs[r]);
    stage_close(&stage);
    for (uint32_t r = 0; scene->motion && r < scene->motion->run_count; r++)
        mix_motion_run(hash, scene, &scene->motion->runs[r], engine);
}

static const Engine *load_engine(const char *path)
{
    void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    ck_assert_msg(library, "%s", dlerror());
    const Engine *engine = dlsym(library, "plain_engine");
    ck_assert(engine && engine->acp_body_tick != plain_engine.acp_body_tick);
    return engine;
}

static const char *const builds[] = {"build/compilers/gcc-O0.so", "build/compilers/gcc-O2.so",
    "build/compilers/clang-O0.so", "build/compilers/clang-O2.so"};

START_TEST(gcc_and_clang_give_one_hash_at_every_optimisation) /* loop: 2 */
{
    glob_t files = _i ? motion_scene_files(true) : scene_files(true);
    uint64_t ours = 0xCBF29CE484222325, theirs[4] = {ours, ours, ours, ours};
    for (size_t i = 0; i < files.gl_pathc; i++) {
        Scene *scene = scene_load(files.gl_pathv[i], stderr);
        ck_assert_ptr_nonnull(scene);
        mix_scene(&ours, scene, &plain_engine);
        for (size_t b = 0; b < 4; b++) {
            mix_scene(&theirs[b], scene, load_engine(builds[b]));
            ck_assert_msg(theirs[b] == ours, "%s differs on %s", builds[b], files.gl_pathv[i]);
        }
        scene_free(scene);
    }
    globfree(&files);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("determinism", gcc_and_clang_give_one_hash_at_every_optimisation, (int)(2));
}
