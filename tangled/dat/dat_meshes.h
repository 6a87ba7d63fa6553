/* Generated from spec/dat/40-meshes.nw; edit that file, not this one. */
#pragma once

#include "dat_loader.h"

typedef struct {
    acp_polygon *runs; /* of `corners` */
    uint32_t *ids, *corners;
    uint32_t count, corner_count;
} Polygons;

typedef enum {
    TREE_DRAWING,
    TREE_PHYSICS,
    TREE_BOUNDS
} TreeKind;

typedef struct {
    TreeKind kind;
    const Polygons *polygons; /* of a physics tree */
    acp_node *nodes; /* the root comes first */
    uint32_t *leaf_polygons;
    uint32_t node_count, leaf_polygon_count;
} Tree;

void dat_read_vertices(Cursor *record, acp_shape_def *def);
Polygons dat_read_polygons(Cursor *record, uint32_t count, uint32_t vertex_count);
uint32_t dat_polygon_index(const Cursor *record, const Polygons *polygons, uint32_t id);
Tree dat_read_tree(Cursor *record, TreeKind kind, const Polygons *polygons);
void dat_read_physics(Cursor *record, uint32_t polygon_count, acp_shape_def *def);
