/* Generated from spec/physics/54-obstacles-on-a-bench.nw; edit that file, not this one. */
#include "physics_obstacles.h"

#include <stdlib.h>

const Position BENCH = {0xA9B40001,
    {.rotation = {1, 0, 0, 0}, .right = {1, 0, 0}, .forward = {0, 1, 0}, .up = {0, 0, 1}}};

static World *the_world;

static void end_world(void)
{
    acp_world_destroy(the_world);
}

World *bench_world(void)
{
    if (!the_world && (acp_world_create(NULL, &the_world) != ACP_OK || atexit(end_world) != 0))
        abort();
    return the_world;
}

void assert_vec_at(const char *file, int line, Vec3 actual, Vec3 expected)
{
    const Vec3 error = vec_sub(actual, expected);
    ck_assert_msg(fabsf(error.x) < 5e-4f && fabsf(error.y) < 5e-4f && fabsf(error.z) < 5e-4f,
        "%s:%d: (%g, %g, %g) is not (%g, %g, %g)", file, line, actual.x, actual.y, actual.z,
        expected.x, expected.y, expected.z);
}

Transition *mover(const Sphere *spheres, uint32_t count, Vec3 from, Vec3 to)
{
    static Body body = {.scale = 1, .step_up = 0.6f, .step_down = 1.5f};
    static Position begin, end;
    begin = end = BENCH;
    begin.frame.origin = from;
    end.frame.origin = to;
    Transition *t = begin_transition(bench_world(), &body);
    set_spheres(&t->path, spheres, count, 1);
    path_begin(&t->path, NULL, &begin, &end);
    path_set(&t->path, &end, NULL);
    t->path.descent = 1;
    return t;
}

static const Sphere foot_and_head[] = {{{0, 0, 0}, 0.5f}, {{0, 0, 1}, 0.5f}};

Transition *ball(Vec3 from, Vec3 to)
{
    return mover(foot_and_head, 1, from, to);
}

Transition *person(Vec3 from, Vec3 to)
{
    return mover(foot_and_head, 2, from, to);
}

Transition *camera(Vec3 from, Vec3 to)
{
    Transition *t = ball(from, to);
    t->mover.path_clipped = t->mover.perfect_clip = true;
    return t;
}

Transition *walking(Transition *t)
{
    t->mover.in_contact = t->mover.on_walkable = true;
    set_contact(&t->record, (Plane){{0, 0, 1}, 0}, false, BENCH.cell);
    t->record.last_contact = t->record.contact;
    return t;
}

Transition *stepping_down(Transition *t, float depth)
{
    t->path.stepping_down = true;
    t->path.step_down_depth = depth;
    t->path.allowance = WALKABLE_Z;
    return t;
}

Transition *landing(Transition *t)
{
    t->path.landing = true;
    t->path.allowance = LANDING_Z;
    return t;
}

Quad floor_at(float z)
{
    return (Quad){{{-2, -2, z}, {2, -2, z}, {2, 2, z}, {-2, 2, z}}};
}

Quad ceiling_at(float z)
{
    return (Quad){{{-2, -2, z}, {-2, 2, z}, {2, 2, z}, {2, -2, z}}};
}

Quad wall_at(float x)
{
    return (Quad){{{x, -2, -2}, {x, -2, 2}, {x, 2, 2}, {x, 2, -2}}};
}

const Shape *shape_of(const Quad *quads, uint32_t count, const acp_node *nodes, uint32_t node_count)
{
    Vec3 vertices[128];
    uint32_t in_order[128];
    acp_polygon polygons[32];
    if (count > 32)
        abort();
    for (uint32_t i = 0; i < 4 * count; i++) {
        vertices[i] = quads[i / 4].corners[i % 4];
        in_order[i] = i;
        polygons[i / 4] = (acp_polygon){i / 4 * 4, 4};
    }
    const acp_shape_def def = {vertices, in_order, polygons, in_order, nodes,
        4 * count, 4 * count, count, count, node_count, {{0, 0, 0}, 0}};
    acp_shape handle;
    if (acp_shape_create(bench_world(), &def, &handle) != ACP_OK)
        abort();
    return table_find(&bench_world()->shapes, handle);
}

const Shape *room_of(const Quad *quads, uint32_t count)
{
    const acp_node leaf = {.bounds.radius = 10, .positive = -1, .negative = -1, .count = count};
    return shape_of(quads, count, &leaf, 1);
}

const Shape *sheet(Quad quad)
{
    return room_of(&quad, 1);
}

const Shape *slab(Quad quad)
{
    const acp_node nodes[] = {
        {.bounds.radius = 10, .plane = polygon_plane(quad.corners, 4), .positive = 1, .negative = 2},
        {.positive = -1, .negative = -1},
        {.bounds.radius = 10, .positive = -1, .negative = -1, .solid = 1, .count = 1}};
    return shape_of(&quad, 1, nodes, 3);
}

Result meet(Transition *t, const Shape *shape)
{
    path_localize(&t->path, &BENCH, 1);
    return collide_with_shape(t, shape, 1);
}

Result meet_sphere(Transition *t, Sphere sphere)
{
    return collide_with_sphere(t, &sphere, &BENCH, 1, false);
}

Result meet_cylinder(Transition *t, Cylinder cylinder)
{
    return collide_with_cylinder(t, &cylinder, &BENCH, 1);
}
