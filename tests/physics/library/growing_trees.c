/* Generated from spec/physics/84-growing-trees.nw; edit that file, not this one. */
#include "support/physics_stage.h"
#include "trees.h"

enum {
    AROUND = 60,
    ACROSS = 20,
    POINTS = AROUND * ACROSS
};

static const Shape *ring(uint32_t triangles)
{
    static acp_vec3 vertices[POINTS];
    static uint32_t corners[6 * POINTS];
    static acp_polygon polygons[2 * POINTS];
    for (uint32_t i = 0; i < POINTS; i++) {
        const uint32_t turn = i / ACROSS, up = turn * ACROSS + (i + 1) % ACROSS;
        const float u = 6.2831853f * (float)turn / AROUND, v = 6.2831853f * (float)(i % ACROSS) / ACROSS;
        vertices[i] = (acp_vec3){(10 + 4 * cosf(v)) * cosf(u), (10 + 4 * cosf(v)) * sinf(u), 4 * sinf(v)};
        const uint32_t quad[] = {i, (i + ACROSS) % POINTS, (up + ACROSS) % POINTS, i, (up + ACROSS) % POINTS, up};
        memcpy(&corners[(size_t)6 * i], quad, sizeof quad);
    }
    for (uint32_t i = 0; i < 2 * POINTS; i++)
        polygons[i] = (acp_polygon){3 * i, 3};
    const acp_shape_def def = {vertices, corners, polygons, NULL, NULL, POINTS, 6 * POINTS, triangles, 0, 0, {{0, 0, 0}, 0}};
    acp_shape shape = 0;
    set_stage(0, 0);
    must(acp_shape_build(stage.world, &def, &shape));
    return table_find(&stage.world->shapes, shape);
}

static bool touches_any(const Node *node, const Sphere *sphere)
{
    if (!is_leaf(node))
        return touches_any(node->front, sphere) || touches_any(node->back, sphere);
    for (uint32_t i = 0; i < node->count; i++)
        if (polygon_touches(node->polygons[i], sphere))
            return true;
    return false;
}

START_TEST(a_built_tree_finds_every_touch_and_knows_the_inside_of_a_closed_mesh) /* loop: 2 */
{
    const Shape *shape = ring(2 * POINTS - 3 * (uint32_t)_i);
    int touches = 0, burials = 0;
    for (int n = 0; n < 400; n++) {
        const Vec3 p = {14 * sinf((float)n * 1.1f), 14 * sinf((float)n * 2.3f), 5 * sinf((float)n * 0.7f)};
        const Sphere sphere = {p, 0.3f};
        const bool touched = touches_any(shape->root, &sphere);
        const bool buried = !touched && hypotf(hypotf(p.x, p.y) - 10, p.z) < 4;
        ck_assert(tree_overlaps(shape->root, &sphere, false) == touched);
        ck_assert(tree_overlaps(shape->root, &sphere, true) == (touched || (buried && _i == 0)));
        touches += touched;
        burials += buried;
    }
    ck_assert(touches > 15 && burials > 50);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("growing_trees", a_built_tree_finds_every_touch_and_knows_the_inside_of_a_closed_mesh, (int)(2));
}
