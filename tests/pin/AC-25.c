/* Generated from register/AC-25.nw; edit that file, not this one. */
#include "support/physics_obstacles.h"

START_TEST(a_chain_of_one_sided_nodes_is_searched_up_to_the_limit)
{
    static acp_node chain[ACP_MAX_TREE_DEPTH + 1];
    for (int32_t i = 0; i < ACP_MAX_TREE_DEPTH; i++)
        chain[i] = (acp_node){{{0, 0, 0}, 10}, {{0, 0, 1}, 0}, i % 2 ? -1 : i + 1,
            i % 2 ? i + 1 : -1, 0, 0, 0};
    chain[ACP_MAX_TREE_DEPTH] = (acp_node){.bounds.radius = 10, .positive = -1, .negative = -1};
    const acp_shape_def too_deep = {.nodes = chain, .node_count = ACP_MAX_TREE_DEPTH + 1};
    acp_shape refused;
    ck_assert_int_eq(acp_shape_create(bench_world(), &too_deep, &refused), ACP_ERROR_LIMIT);

    chain[ACP_MAX_TREE_DEPTH - 1] = chain[ACP_MAX_TREE_DEPTH];
    chain[ACP_MAX_TREE_DEPTH - 1].count = 1;
    const Quad wall = wall_at(0);
    const Shape *shape = shape_of(&wall, 1, chain, ACP_MAX_TREE_DEPTH);
    ck_assert_int_eq(meet(ball(V(-0.6, 0, 0), V(-0.4, 0, 0)), shape), RESULT_ADJUSTED);
    ck_assert_int_eq(meet(ball(V(-0.6, 0, 1), V(-0.4, 0, 1)), shape), RESULT_OK);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("AC-25", a_chain_of_one_sided_nodes_is_searched_up_to_the_limit, 1);
}
