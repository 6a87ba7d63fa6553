/* Generated from spec/physics/54-obstacles-on-a-bench.nw; edit that file, not this one. */
#pragma once

#include "shapes.h"
#include "trees.h"
#include "world.h"

#include <check.h>

/* Every obstacle stands at the corner of one landblock, unturned. */
extern const Position BENCH;

/* A world that lasts as long as the test. */
World *bench_world(void);

/* An airborne mover whose first sphere's centre goes from `from` to `to`. A `ball` is one sphere
 * of radius 0.5; a `person` has a second, 1 m higher; a `camera` is a ball that clips perfectly. */
Transition *mover(const Sphere *spheres, uint32_t count, Vec3 from, Vec3 to);
Transition *ball(Vec3 from, Vec3 to);
Transition *person(Vec3 from, Vec3 to);
Transition *camera(Vec3 from, Vec3 to);

/* The same mover on level ground, stepping down by `depth`, or looking for a landing. */
Transition *walking(Transition *t);
Transition *stepping_down(Transition *t, float depth);
Transition *landing(Transition *t);

typedef struct {
    Vec3 corners[4];
} Quad;

/* Squares of 4 m about the origin's axes: facing up, facing down, and facing west. */
Quad floor_at(float z);
Quad ceiling_at(float z);
Quad wall_at(float x);

/* A shape whose tree is `nodes`. Leaves list the quads by their index. */
const Shape *shape_of(const Quad *quads, uint32_t count, const acp_node *nodes, uint32_t node_count);

/* Quads in one open leaf, as in a room. */
const Shape *room_of(const Quad *quads, uint32_t count);
const Shape *sheet(Quad quad);

/* One quad with open space before it and a solid leaf behind. */
const Shape *slab(Quad quad);

/* The obstacle's answer to the candidate. */
Result meet(Transition *t, const Shape *shape);
Result meet_sphere(Transition *t, Sphere sphere);
Result meet_cylinder(Transition *t, Cylinder cylinder);

#define V(x, y, z) ((Vec3){(float)(x), (float)(y), (float)(z)})

/* Asserts that two vectors agree within 0.5 mm along each axis. */
#define assert_vec(actual, expected) assert_vec_at(__FILE__, __LINE__, actual, expected)
void assert_vec_at(const char *file, int line, Vec3 actual, Vec3 expected);

/* Where the candidate's first sphere is. */
static inline Vec3 foot_of(const Transition *t)
{
    return t->path.spheres[0].center;
}
