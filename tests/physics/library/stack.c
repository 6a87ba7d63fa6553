/* Generated from spec/physics/89-promises.nw; edit that file, not this one. */
#include "support/physics_stage.h"

#include <pthread.h>

static acp_shape deepest_floor(float reach)
{
    static acp_node nodes[ACP_MAX_TREE_DEPTH];
    const acp_vec3 vertices[] = {{-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, 1, 0}};
    for (int32_t i = 0; i < ACP_MAX_TREE_DEPTH; i++)
        nodes[i] = (acp_node){{{0, 0, 0}, reach}, {{1, 0, 0}, 0.01f}, i + 1, -1, 0, 0, 0};
    nodes[ACP_MAX_TREE_DEPTH - 1] = (acp_node){.bounds.radius = reach, .positive = -1, .negative = -1, .count = 1};
    const acp_shape_def def = {vertices, (const uint32_t[]){0, 1, 2, 3}, &(acp_polygon){0, 4},
        &(uint32_t){0}, nodes, 4, 4, 1, 1, ACP_MAX_TREE_DEPTH, {{0, 0, 0}, 0}};
    acp_shape shape = 0;
    must(acp_shape_create(stage.world, &def, &shape));
    return shape;
}

static void *use_deepest_floor(void *reach)
{
    const acp_part part = {deepest_floor(*(float *)reach), {{0, 0, 0}, UPRIGHT}, 0, 1};
    const acp_position aloft = spot(60, 60, 30);
    must(acp_body_put(stage.world, create((acp_body_def){.parts = &part, .part_count = 1, .scale = 1}), &aloft));
    const acp_body body = spawn(person(0), 60, 60, 29.9f);
    place(body, spot(60, 60, 30.05f), 0);
    must(acp_camera_sweep(stage.world, body, NULL, NULL, &(acp_vec3){0, 0, -2}, NULL));
    walk(body, 15, 0, 0.1f);
    launch(body, 0, -1, 2);
    *(float *)reach = walk(body, 20, 0, 0).position.origin.z;
    return NULL;
}

START_TEST(the_deepest_tree_runs_on_a_small_stack) /* loop: 2 */
{
    set_stage(0, 0);
    float reach_then_height = _i ? 3 : 100;
    pthread_attr_t small;
    pthread_t thread;
    pthread_attr_init(&small);
    ck_assert_int_eq(pthread_attr_setstacksize(&small, (size_t)256 * 1024), 0);
    ck_assert_int_eq(pthread_create(&thread, &small, use_deepest_floor, &reach_then_height), 0);
    pthread_join(thread, NULL);
    ck_assert_float_eq_tol(reach_then_height, 30, 0.01f);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("stack", the_deepest_tree_runs_on_a_small_stack, (int)(2));
}
