/* Generated from spec/dat/10-interface.nw; edit that file, not this one. */
/* Loads Asheron's Call's landblocks, models and motions from its data files into an acphys world. */
#ifndef ACPHYS_DAT_H
#define ACPHYS_DAT_H

#include "acphys_motion.h"

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

enum {
    ACP_DAT_MAX_BYTES = 268435456 /* memory for reading one landblock */
};

/* A pair of open files. One thread may use it at a time. */
typedef struct acp_dat acp_dat;

/* Opens client_portal.dat and client_cell_1.dat. Of `host`, which may be null, only the allocator
 * is used. Close `*dat` even after a failure; it is null only if there was no memory for it. */
acp_status acp_dat_open(const char *portal_path, const char *cell_path, const acp_host *host,
    acp_dat **dat);
void acp_dat_close(acp_dat *dat);

/* Why the last call failed, as "FILE: record 0x...: cause". A damaged file is ACP_ERROR_ARGUMENT,
 * and a record that is not there ACP_ERROR_STATE. */
const char *acp_dat_error(const acp_dat *dat);

typedef struct acp_dat_shape {
    acp_shape_def def;
    uint32_t record, index; /* a mesh and 0, or an environment and which of its rooms */
} acp_dat_shape;

enum {
    ACP_DAT_ANIMATED = 0x40000 /* among an object's flags, as in retail: it has a default animation */
};

typedef struct acp_dat_object {
    acp_body_def def;
    acp_position position;
    uint32_t model; /* its mesh or setup */
    uint32_t record; /* the landblock's info, the room or the scene that calls for it */
} acp_dat_object;

/* A cell that belongs to a house, and the server's id of that house. */
typedef struct acp_dat_restriction {
    uint32_t cell, owner;
} acp_dat_restriction;

typedef struct acp_dat_cell {
    acp_cell_def def;
    const int32_t *other_portals; /* for each portal, its index in the room beyond */
} acp_dat_cell;

typedef struct acp_dat_doorway {
    const uint32_t *visible;
    uint32_t visible_count, side;
} acp_dat_doorway;

typedef struct acp_dat_building {
    acp_building_def def;
    const acp_dat_doorway *doorways; /* one for each entrance */
} acp_dat_building;

typedef struct acp_dat_block {
    acp_dat_shape *shapes;
    acp_dat_cell *cells;
    acp_dat_building *buildings;
    acp_dat_object *objects; /* only those that can be collided with */
    acp_dat_restriction *restrictions; /* for the host to pass to acp_cell_restrict */
    uint32_t *missing; /* models that the portal file lacks; as in retail, they are left out */
    uint32_t shape_count, cell_count, building_count, object_count;
    uint32_t restriction_count, missing_count;
    acp_landblock_def land;
} acp_dat_block;

/* Reads the landblock 0xXXYY0000. The block does not need `dat` to stay open. */
acp_status acp_dat_read(acp_dat *dat, uint32_t id, acp_dat_block **block);
void acp_dat_free(acp_dat_block *block);

enum {
    ACP_DAT_MENDED = 1, /* a setup had a number of the wrong sign, and is used without it */
    ACP_DAT_UNUSABLE = 2, /* a model has numbers that the library refuses, and is left out */
    ACP_DAT_NO_ANIMATION = 3, /* a setup's default animation is not in the file */
    ACP_DAT_UNCOUNTED = 4 /* a room lies beyond its landblock's count, and is loaded */
};

typedef struct acp_dat_oddity {
    uint32_t kind, record;
} acp_dat_oddity;

/* Returns how many things were odd in a block from acp_dat_read, and points `list` at them. */
uint32_t acp_dat_oddities(const acp_dat_block *block, const acp_dat_oddity **list);

/* What a creature's setup says about how it moves. */
typedef struct acp_dat_mover {
    acp_sphere spheres[2];
    uint32_t sphere_count;
    float step_up, step_down;
} acp_dat_mover;

acp_status acp_dat_read_mover(acp_dat *dat, uint32_t setup, acp_dat_mover *mover);

/* The handles of all that one landblock, or one body, has put into a world. */
typedef struct acp_dat_loaded acp_dat_loaded;

/* Adds all of a block to a world, or none of it. The block may be freed afterwards. */
acp_status acp_dat_add(acp_dat *dat, const acp_dat_block *block, acp_world *world,
    acp_dat_loaded **loaded);

/* Reads, adds and frees in one call. */
acp_status acp_dat_load(acp_dat *dat, uint32_t id, acp_world *world, acp_dat_loaded **loaded);

/* Takes a landblock or a body out again and frees `loaded`; with a null world, only frees it. Not for use in
 * a callback of the world. */
void acp_dat_unload(acp_world *world, acp_dat_loaded *loaded);

/* acp_landblock_transfer, for a landblock that the loader added: `loaded` then belongs to `to`. A
 * refusal's reason is `from`'s error. */
acp_status acp_dat_transfer(acp_world *from, acp_world *to, acp_dat_loaded *loaded,
    acp_transfer_callback callback, void *user);

/* Has the loader keep animations and tables in `data`, which must also be the store of each world
 * that it adds to. From then on, scenery that has a default animation moves. Null is no store. */
acp_status acp_dat_set_motion_data(acp_dat *dat, acp_motion_data *data);

/* Puts the animation 0x03XXXXXX into the store, or the table 0x09XXXXXX and all that it plays,
 * unless it is there. A hook that leaves the physics alone is a mark whose value is its type. */
acp_status acp_dat_load_animation(acp_dat *dat, uint32_t id);
acp_status acp_dat_load_table(acp_dat *dat, uint32_t id);

/* What a server says of an object that it creates. */
typedef struct acp_dat_body_def {
    uint32_t size;
    uint32_t setup; /* 0x02XXXXXX, or a bare mesh */
    uint32_t table; /* 0x09XXXXXX, or 0 for the setup's own, if it has one */
    uint32_t id, flags, traits; /* as in acp_body_def */
    float scale, friction, elasticity;
} acp_dat_body_def;

/* Fills in retail's defaults, and the trait ACP_WEENIE. Pass sizeof *def. */
void acp_dat_body_defaults(acp_dat_body_def *def, uint32_t size);

/* Makes a body with its setup's solids, parts, steps, size and default animation, and its table.
 * It is not yet anywhere: call acp_motion_enter next. acp_dat_unload destroys it with its shapes. */
acp_status acp_dat_create_body(acp_dat *dat, const acp_dat_body_def *def, acp_world *world,
    acp_body *body, acp_dat_loaded **loaded);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
