/* Generated from spec/physics/84-creating-shapes.nw; edit that file, not this one. */
#include "support/physics_obstacles.h"

#include <stdlib.h>
#include <string.h>

static Vec3 vertices[] = {{0, 0, 0}, {1, 0, 0}, {0, 2, 0}, {-3, 0, 4}};
static uint32_t corners[] = {0, 1, 2}, listed[] = {0};
static acp_polygon polygons[] = {{0, 3}};
static acp_node nodes[] = {{{{0, 0, 0}, 3}, {{0, 0, 1}, 0}, 1, 2, 0, 0, 0},
    {.positive = -1, .negative = -1},
    {.bounds.radius = 3, .positive = -1, .negative = -1, .count = 1}};
static acp_shape_def def =
    {vertices, corners, polygons, listed, nodes, 4, 3, 1, 1, 3, {{0, 0, 0}, 7}};

static void assert_shape_refused(acp_status status, const char *words)
{
    acp_shape shape = 0;
    ck_assert_int_eq(acp_shape_create(bench_world(), &def, &shape), status);
    ck_assert_msg(strstr(acp_world_error(bench_world()), words), "%s",
        acp_world_error(bench_world()));
    ck_assert(shape == 0);
}

/* Asserts that the shape is refused while `field` has `value`. */
#define SPOIL(field, value, status, words) \
    do { \
        const __typeof__(field) sound = (field); \
        (field) = (value); \
        assert_shape_refused(status, words); \
        (field) = sound; \
    } while (0)

START_TEST(bad_polygons_are_refused_by_name)
{
    SPOIL(def.vertices, NULL, ACP_ERROR_ARGUMENT, "is null");
    SPOIL(def.corners, NULL, ACP_ERROR_ARGUMENT, "is null");
    SPOIL(def.polygons, NULL, ACP_ERROR_ARGUMENT, "is null");
    SPOIL(def.leaf_polygons, NULL, ACP_ERROR_ARGUMENT, "is null");
    SPOIL(vertices[3].y, NAN, ACP_ERROR_ARGUMENT, "vertex 3 is not finite");
    SPOIL(corners[1], 4, ACP_ERROR_ARGUMENT, "corner 1 names vertex 4");
    SPOIL(polygons[0].count, 2, ACP_ERROR_ARGUMENT, "fewer than 3");
    SPOIL(polygons[0].count, ACP_MAX_CORNERS + 1, ACP_ERROR_LIMIT, "more than 1024 corners");
    SPOIL(polygons[0].first, 1, ACP_ERROR_ARGUMENT, "past the last corner");
    SPOIL(polygons[0].first, UINT32_MAX, ACP_ERROR_ARGUMENT, "past the last corner");
    SPOIL(listed[0], 1, ACP_ERROR_ARGUMENT, "names polygon 1");
}
END_TEST

START_TEST(bad_trees_are_refused_by_name)
{
    SPOIL(def.nodes, NULL, ACP_ERROR_ARGUMENT, "is null");
    SPOIL(nodes[1].bounds.radius, -1, ACP_ERROR_ARGUMENT, "node 1 has bounds");
    SPOIL(nodes[0].plane.d, INFINITY, ACP_ERROR_ARGUMENT, "node 0 has a plane");
    SPOIL(nodes[0].positive, 3, ACP_ERROR_ARGUMENT, "child that does not exist");
    SPOIL(nodes[0].negative, -2, ACP_ERROR_ARGUMENT, "child that does not exist");
    SPOIL(nodes[2].count, 2, ACP_ERROR_ARGUMENT, "node 2 runs past");
    SPOIL(nodes[0].negative, 1, ACP_ERROR_ARGUMENT, "node 1 is reached twice");
    SPOIL(nodes[1].positive, 0, ACP_ERROR_ARGUMENT, "node 0 is reached twice");
    SPOIL(nodes[0].positive, -1, ACP_ERROR_ARGUMENT, "node 1 is not reached");
    def.node_count = 0;
    SPOIL(def.drawing_bounds.radius, NAN, ACP_ERROR_ARGUMENT, "drawing bounds");
    def.node_count = 3;
}
END_TEST

START_TEST(a_shape_without_a_tree_still_has_bounds_and_a_box)
{
    acp_shape_def drawn = def;
    drawn.node_count = 0;
    acp_shape handle;
    ck_assert_int_eq(acp_shape_create(bench_world(), &drawn, &handle), ACP_OK);
    const Shape *shape = table_find(&bench_world()->shapes, handle);
    ck_assert(!shape->has_tree && shape->bounds.radius == 7);
    assert_vec(shape->box.min, V(-3, 0, 0));
    assert_vec(shape->box.max, V(1, 2, 4));
}
END_TEST

START_TEST(a_shape_is_destroyed_once_and_not_while_in_use)
{
    World *world = bench_world();
    acp_shape handle;
    ck_assert_int_eq(acp_shape_create(NULL, &def, &handle), ACP_ERROR_ARGUMENT);
    ck_assert_int_eq(acp_shape_create(world, NULL, &handle), ACP_ERROR_ARGUMENT);
    ck_assert_int_eq(acp_shape_create(world, &def, NULL), ACP_ERROR_ARGUMENT);
    ck_assert_int_eq(acp_shape_create(world, &def, &handle), ACP_OK);
    Shape *shape = table_find(&world->shapes, handle);
    shape->users++;
    ck_assert_int_eq(acp_shape_destroy(world, handle), ACP_ERROR_STATE);
    shape->users--;
    ck_assert_int_eq(acp_shape_destroy(NULL, handle), ACP_ERROR_ARGUMENT);
    ck_assert_int_eq(acp_shape_destroy(world, handle), ACP_OK);
    ck_assert_int_eq(acp_shape_destroy(world, handle), ACP_ERROR_HANDLE);
}
END_TEST

static void *allocate_on_credit(void *credit, size_t size)
{
    return (*(int *)credit)-- > 0 ? malloc(size) : NULL;
}

static void release(void *credit, void *memory)
{
    (void)credit;
    free(memory);
}

START_TEST(each_failed_allocation_is_refused) /* loop: 4 */
{
    int credit = 1000;
    acp_world *world;
    acp_shape shape;
    const acp_host host = {.user = &credit, .allocate = allocate_on_credit, .release = release};
    ck_assert_int_eq(acp_world_create(&host, &world), ACP_OK);
    credit = _i;
    ck_assert_int_eq(acp_shape_create(world, &def, &shape), _i < 3 ? ACP_ERROR_MEMORY : ACP_OK);
    acp_world_destroy(world);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("creating_shapes", bad_polygons_are_refused_by_name, 1);
    add_test("creating_shapes", bad_trees_are_refused_by_name, 1);
    add_test("creating_shapes", a_shape_without_a_tree_still_has_bounds_and_a_box, 1);
    add_test("creating_shapes", a_shape_is_destroyed_once_and_not_while_in_use, 1);
    add_test("creating_shapes", each_failed_allocation_is_refused, (int)(4));
}
