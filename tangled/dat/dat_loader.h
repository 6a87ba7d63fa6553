/* Generated from spec/dat/10-interface.nw; edit that file, not this one. */
#pragma once

#include "acphys_dat.h"

#include <setjmp.h>
#include <stdbool.h>
#include <stdio.h>

typedef union Piece {
    union Piece *next;
    max_align_t alignment;
} Piece;

/* Allocations that are freed together. */
typedef struct {
    Piece *pieces;
    size_t size;
} Pool;

/* Zeroed memory that lasts for this call, or as long as its result. Never null. */
void *dat_allocate(acp_dat *dat, size_t count, size_t size);

/* `items`, or a copy with room for one more. */
void *dat_grow(acp_dat *dat, void *items, size_t count, size_t size);
#define APPEND(dat, items, count) \
    ((items) = dat_grow(dat, items, count, sizeof *(items)), &(items)[(count)++])

enum {
    DAT_PORTAL_FILE = 1,
    DAT_CELL_FILE = 2,
    DAT_REGION = 0x13000000,
    DAT_NODE_SIZE = 1716,
    DAT_MAX_LEVELS = 16 /* of the directory; three hold 238,000 records */
};

typedef struct {
    uint32_t offset; /* or 0 */
    uint8_t bytes[DAT_NODE_SIZE];
} DirectoryNode;

typedef struct {
    FILE *stream;
    const char *name;
    uint32_t block_size, root;
    uint64_t size, stated_size;
    DirectoryNode path[DAT_MAX_LEVELS]; /* the last node that was read at each level */
} DatFile;

/* The scenes that one kind of country chooses from. */
typedef struct {
    uint32_t *scenes;
    uint32_t count;
} Flora;

typedef struct {
    float heights[256];
    Flora flora[32][32]; /* by a vertex's terrain type and scenery bits */
} Region;

struct acp_dat {
    acp_host host;
    DatFile portal, cell;
    Region region;
    Pool lasting, passing; /* for what is kept while the files are open, and for one call */
    acp_world *probe; /* a scratch world, for one call */
    acp_motion_data *motion_data; /* the host's, or null */
    jmp_buf escape;
    acp_status status;
    char error[1024];
};

typedef struct {
    acp_dat *dat;
    const DatFile *file;
    uint32_t id;
    const uint8_t *bytes;
    uint32_t size, at;
} Cursor;

/* Each abandons the loader's current call. */
_Noreturn void dat_fail(acp_dat *dat, acp_status status, const char *format, ...);
_Noreturn void dat_damaged(const Cursor *record, const char *format, ...);

const uint8_t *take_bytes(Cursor *record, size_t count);
uint32_t take_byte(Cursor *record);
uint32_t take_half(Cursor *record);
uint32_t take_word(Cursor *record);
float take_float(Cursor *record);
void take_padding(Cursor *record);
void take_text(Cursor *record);

/* `count`, if so many items of at least `size` bytes fit in the rest of the record. */
uint32_t checked_count(const Cursor *record, uint32_t count, size_t size, const char *items);
uint32_t take_count(Cursor *record, size_t size, const char *items);
uint32_t take_short_count(Cursor *record, size_t size, const char *items);
void skip_list(Cursor *record, size_t size, const char *items);

acp_vec3 take_vector(Cursor *record);
acp_plane take_plane(Cursor *record);
acp_sphere take_sphere(Cursor *record);
acp_cylinder take_cylinder(Cursor *record);
acp_frame take_frame(Cursor *record);

/* A mesh, or the shape of a room. */
typedef struct Mesh {
    acp_dat_shape shape;
    uint32_t number; /* in the block's shapes, or 0 while nothing uses it */
    uint32_t detail; /* the record of its levels of detail, or 0 */
    struct Mesh *next;
} Mesh;

typedef struct {
    uint32_t id;
    Mesh *mesh;
    acp_part def; /* but for its shape */
} ModelPart;

typedef struct Model {
    uint32_t id;
    acp_body_def def; /* but for its parts */
    acp_sphere *spheres; /* those of `def` */
    acp_cylinder *cylinders; /* likewise */
    ModelPart *parts;
    uint32_t part_count;
    float height, radius; /* for aiming and for reach */
    uint32_t traits; /* that a body has from its setup */
    uint32_t animation, table; /* its defaults, or 0 */
    const acp_frame *first_frame; /* of that animation, for `posed_count` parts */
    uint32_t posed_count;
    bool whole; /* all its records are there, and an object can be made of it */
    bool has_tree;
    struct Model *next;
} Model;

typedef struct Environment Environment;

typedef struct {
    acp_dat *dat;
    acp_dat_block *block;
    Mesh *meshes;
    Model *models;
    Environment *environments;
    uint16_t terrain[81]; /* each vertex's road, type and scenery bits */
    acp_dat_oddity *oddities;
    uint32_t oddity_count;
} Reading;

typedef struct {
    acp_hook *items;
    uint32_t count;
} Hooks;

/* What the motion layer needs to know of a body. */
typedef struct {
    float radius, height;
    uint32_t animation, table; /* or 0 */
} Liveliness;

/* Calls. */
acp_status dat_attempt(acp_dat *dat, void (*work)(acp_dat *, void *), void *argument);
void dat_check_open(acp_dat *dat);
acp_world *dat_scratch_world(acp_dat *dat);
void dat_note(Reading *reading, uint32_t kind, uint32_t record);

/* Files and records. */
acp_status dat_open_streams(acp_dat *dat, FILE *portal, FILE *cell);
acp_dat *dat_create(const acp_host *host, const char *portal_name, const char *cell_name);
void dat_read_header(acp_dat *dat, DatFile *file, uint32_t kind, uint32_t wanted);
bool dat_find(acp_dat *dat, DatFile *file, uint32_t id, Cursor *record);
Cursor dat_require(acp_dat *dat, DatFile *file, uint32_t id);

/* Their contents. */
void dat_read_region(acp_dat *dat);
const Model *dat_model(Reading *reading, uint32_t id);
Model dat_read_setup(Cursor *record);
Model dat_model_of_mesh(Reading *reading, uint32_t id);
void dat_choose_mesh(Reading *reading, ModelPart *part);
bool dat_mend_model(Model *model);
acp_part dat_standing_part(const Model *model, uint32_t index);
uint32_t dat_parts_that_count(const Model *model, uint32_t flags);
void dat_read_pose(Cursor *record, uint32_t part_count, acp_frame *parts, uint32_t number, Hooks *hooks);
acp_animation_def dat_read_animation(Cursor *record);
acp_motion_table_def dat_read_table(Cursor *record);
void dat_store_animation(acp_dat *dat, uint32_t id, bool is_required);
acp_shape dat_use_mesh(Reading *reading, Mesh *mesh);
bool dat_read_room(Reading *reading, uint32_t id, bool is_counted);
void dat_read_landblock(Reading *reading, uint32_t id);
void dat_plant_scenery(Reading *reading);
void dat_add_object(Reading *reading, const Model *model, acp_position position, float scale,
    uint32_t record);
bool dat_ground(const Reading *reading, acp_vec3 point, acp_ground *ground);
bool dat_has_building(const acp_dat_block *block, uint32_t cell);
acp_vec3 dat_point_out(acp_frame frame, acp_vec3 point);

/* Adding. Of `block` only the shapes are used. */
acp_status dat_add_body(acp_dat *dat, const acp_dat_block *block, const acp_dat_object *object,
    const Liveliness *life, acp_world *world, acp_body *body, acp_dat_loaded **loaded);
