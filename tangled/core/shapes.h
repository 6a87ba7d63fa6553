/* Generated from spec/physics/40-polygons.nw; edit that file, not this one. */
#pragma once

#include "kinds.h"
#include "lanes.h"
#include "positions.h"
#include "lanes.h" /* NOLINT(readability-duplicate-include): AC-65 may have it too */

/* A convex polygon. Its plane's normal points to the open side. */
struct Polygon {
    Plane plane; /* retail's CPolygon::plane */
    const Vec3 *corners; /* retail's CPolygon::vertices */
    FourPlanes edges; /* facing in; a triangle repeats one */
    bool has_edges;
    uint32_t count; /* retail's CPolygon::num_pts */
};

/* An inner node has both children, and a leaf has neither. */
typedef struct Node {
    Sphere bounds; /* retail's BSPNODE::sphere */
    Plane plane; /* retail's BSPNODE::splitting_plane */
    const struct Node *front; /* retail's BSPNODE::pos_node */
    const struct Node *back; /* retail's BSPNODE::neg_node */
    const Polygon *const *polygons; /* retail's BSPNODE::in_polys: a leaf's */
    uint32_t count; /* retail's BSPNODE::num_polys */
    bool solid; /* retail's BSPLEAF::solid */
    bool is_tight; /* an inner node whose bounds hold every polygon below it */
    bool is_hollow; /* and no solid leaf is below it */
} Node;

typedef struct {
    Vec3 min; /* retail's BBox::m_vMin */
    Vec3 max; /* retail's BBox::m_vMax */
} Box;

/* Polygons and their tree, in a frame of their own. */
struct Shape {
    Sphere bounds; /* retail's CGfxObj::physics_sphere: the root's */
    const Node *root; /* retail's CGfxObj::physics_bsp */
    Box box; /* retail's CGfxObj::gfx_bound_box: around its vertices */
    uint32_t users; /* ours: the bodies, rooms and buildings that are made of it */
    bool has_tree; /* ours: retail tests the root for null */
    uint32_t box_groups; /* zero if it keeps no boxes */
    struct {
        Lanes low[3], high[3];
    } boxes[12];
    bool is_nameless; /* ours: it has no handle, and goes with its last user */
    Shape *original; /* ours: whose memory holds the polygons; itself, unless it is shared */
    Shape *successor; /* ours: its copy in the world that some of its users are moving to */
    uint32_t leavers; /* ours: how many they are */
};

/* Memory. A user drops its shape, and the holder of a handle frees it. */
Shape *allocate_shape(const World *world, uint64_t size);
Shape *borrow_shape(const World *world, const Shape *shape);
void drop_shape(const World *world, Shape *shape);
void free_shape(const World *world, Shape *shape);

/* Polygons. */
Plane polygon_plane(const Vec3 *corners, uint32_t count);
void keep_edges(Polygon *polygon);
bool polygon_supports(const Polygon *polygon, const Sphere *sphere, Vec3 up);
void mark_tight_nodes(Node *nodes, uint32_t count);
void box_polygons(Shape *shape, const Polygon *polygons, uint32_t count);
bool polygon_crossed_edge(const Polygon *polygon, const Sphere *sphere, Vec3 up, Vec3 *normal);

/* Trees. The path must have been given the view from the shape's frame. */
Result collide_with_shape(Transition *t, const Shape *shape, float scale);
Result collide_with_tree(Transition *t, const Shape *shape, float scale);
Result push_out_of_tree(Transition *t, const Shape *shape);

/* Round obstacles, each given in the frame of `owner` and at a scale of 1. */
Result collide_with_sphere(Transition *t, const Sphere *sphere, const Position *owner, float scale,
    bool is_creature);
Result collide_with_cylinder(Transition *t, const Cylinder *cylinder, const Position *owner,
    float scale);

/* What a blocked mover does, whatever blocked it. */
Result slide_sphere(Transition *t, const Sphere *sphere, Vec3 *normal, Vec3 start);
