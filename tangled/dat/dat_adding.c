/* Generated from spec/dat/90-adding.nw; edit that file, not this one. */
/* host file: hands definitions to a world, and keeps their handles */
#include "dat_loader.h"

#include <string.h>

struct acp_dat_loaded {
    acp_host host;
    uint32_t id;
    bool has_land;
    uint32_t shape_count, cell_count, body_count;
    acp_body *bodies;
    uint32_t *cells;
    acp_shape shapes[];
};

/* One call of acp_dat_add. */
typedef struct {
    acp_dat *dat;
    const acp_dat_block *block;
    acp_world *world;
    acp_dat_loaded *loaded;
    acp_status status;
} Adding;

/* Takes the core's answer about a piece of a record. */
static bool accepted(Adding *adding, acp_status status, const DatFile *file, uint32_t record)
{
    adding->status = status;
    if (status != ACP_OK)
        (void)snprintf(adding->dat->error, sizeof adding->dat->error, "%.600s: record 0x%08X: %s",
            file->name, record, acp_world_error(adding->world));
    return status == ACP_OK;
}

/* The handle of a shape's number. For a number that no shape has, it is one that the core refuses. */
static acp_shape handle_of(const Adding *adding, acp_shape number)
{
    const acp_dat_loaded *loaded = adding->loaded;
    return number - 1 < loaded->shape_count ? loaded->shapes[number - 1] : UINT64_MAX;
}

static bool add_shapes(Adding *adding)
{
    const acp_dat_block *block = adding->block;
    acp_dat_loaded *loaded = adding->loaded;
    for (; loaded->shape_count < block->shape_count; loaded->shape_count++) {
        const acp_dat_shape *shape = &block->shapes[loaded->shape_count];
        const acp_status status = acp_shape_create(adding->world, &shape->def, &loaded->shapes[loaded->shape_count]);
        if (!accepted(adding, status, &adding->dat->portal, shape->record))
            return false;
    }
    return true;
}

static bool add_land(Adding *adding)
{
    acp_dat_loaded *loaded = adding->loaded;
    const acp_status status = acp_landblock_add(adding->world, &adding->block->land);
    loaded->has_land = accepted(adding, status, &adding->dat->cell, loaded->id | 0xFFFF);
    return loaded->has_land;
}

static bool add_rooms_and_buildings(Adding *adding)
{
    const acp_dat_block *block = adding->block;
    acp_dat_loaded *loaded = adding->loaded;
    for (; loaded->cell_count < block->cell_count; loaded->cell_count++) {
        acp_cell_def def = block->cells[loaded->cell_count].def;
        def.shape = handle_of(adding, def.shape);
        if (!accepted(adding, acp_cell_add(adding->world, &def), &adding->dat->cell, def.position.cell))
            return false;
        loaded->cells[loaded->cell_count] = def.position.cell;
    }
    for (uint32_t i = 0; i < block->building_count; i++) {
        acp_building_def def = block->buildings[i].def;
        def.shape = handle_of(adding, def.shape);
        if (!accepted(adding, acp_building_add(adding->world, &def), &adding->dat->cell, loaded->id | 0xFFFE))
            return false;
    }
    return true;
}

static bool make_body(Adding *adding, const acp_dat_object *object)
{
    acp_part parts[ACP_MAX_PIECES];
    acp_body_def def = object->def;
    for (uint32_t i = 0; i < def.part_count && i < ACP_MAX_PIECES; i++) {
        parts[i] = def.parts[i];
        parts[i].shape = handle_of(adding, parts[i].shape);
    }
    def.parts = parts;
    acp_body *body = &adding->loaded->bodies[adding->loaded->body_count];
    const bool scaled_badly = !(def.scale >= 1e-6f && def.scale <= ACP_MAX_MAGNITUDE);
    const uint32_t culprit = scaled_badly ? object->record : object->model;
    if (!accepted(adding, acp_body_create(adding->world, &def, body), &adding->dat->portal, culprit))
        return false;
    adding->loaded->body_count++;
    return true;
}

static bool enliven(Adding *adding, uint32_t model, const Liveliness *life)
{
    const acp_body body = adding->loaded->bodies[adding->loaded->body_count - 1];
    acp_status status = acp_body_set_size(adding->world, body, life->radius, life->height);
    if (status == ACP_OK && life->animation)
        status = acp_motion_set_default_animation(adding->world, body, life->animation);
    if (status == ACP_OK && life->table)
        status = acp_motion_set_table(adding->world, body, life->table);
    return accepted(adding, status, &adding->dat->portal, model);
}

typedef struct {
    uint32_t setup;
    Liveliness life;
} SceneryRequest;

static void store_default_animation(acp_dat *dat, void *argument)
{
    SceneryRequest *request = argument;
    dat_check_open(dat);
    Cursor record = dat_require(dat, &dat->portal, request->setup);
    Model model = dat_read_setup(&record);
    dat_mend_model(&model);
    dat_store_animation(dat, model.animation, true);
    request->life = (Liveliness){model.radius, model.height, model.animation, 0};
}

/* AC-170 */
static bool animate_scenery(Adding *adding, const acp_dat_object *object)
{
    if (!(object->def.flags & ACP_DAT_ANIMATED) || !adding->dat->motion_data) /* AC-170 */
        return true;
    SceneryRequest request = {.setup = object->model};
    adding->status = dat_attempt(adding->dat, store_default_animation, &request);
    return adding->status == ACP_OK && enliven(adding, object->model, &request.life);
}

static bool add_object(Adding *adding, const acp_dat_object *object)
{
    if (!make_body(adding, object) || !animate_scenery(adding, object))
        return false;
    const acp_body body = adding->loaded->bodies[adding->loaded->body_count - 1];
    const bool in_cell_file = object->record >> 16 == adding->loaded->id >> 16;
    const DatFile *file = in_cell_file ? &adding->dat->cell : &adding->dat->portal;
    return accepted(adding, acp_body_put(adding->world, body, &object->position), file, object->record);
}

static bool add_objects(Adding *adding)
{
    for (uint32_t i = 0; i < adding->block->object_count; i++)
        if (!add_object(adding, &adding->block->objects[i]))
            return false;
    return true;
}

static acp_dat_loaded *new_loaded(const acp_dat *dat, const acp_dat_block *block, uint32_t bodies)
{
    const size_t handles = (size_t)block->shape_count + 2 * (size_t)bodies;
    const size_t size = sizeof(acp_dat_loaded) + 8 * handles + sizeof(uint32_t) * block->cell_count;
    acp_dat_loaded *loaded = dat->host.allocate(dat->host.user, size);
    if (!loaded)
        return NULL;
    memset(loaded, 0, sizeof *loaded);
    loaded->host = dat->host;
    loaded->id = block->land.id;
    loaded->bodies = loaded->shapes + block->shape_count;
    loaded->cells = (uint32_t *)(loaded->bodies + 2 * (size_t)bodies);
    return loaded;
}

static acp_status refuse_adding(acp_dat *dat, acp_status status, const char *reason)
{
    if (dat)
        (void)snprintf(dat->error, sizeof dat->error, "%s", reason);
    return status;
}

acp_status acp_dat_add(acp_dat *dat, const acp_dat_block *block, acp_world *world,
    acp_dat_loaded **loaded)
{
    if (!dat || !block || !world || !loaded)
        return refuse_adding(dat, ACP_ERROR_ARGUMENT, "the block, the world or the place for the result is null");
    *loaded = NULL;
    Adding adding = {dat, block, world, new_loaded(dat, block, block->object_count), ACP_OK};
    if (!adding.loaded)
        return refuse_adding(dat, ACP_ERROR_MEMORY, "there is no memory to add the landblock");
    const bool has_begun = accepted(&adding, acp_world_begin_loading(world), &dat->cell, block->land.id | 0xFFFF);
    if (has_begun && add_shapes(&adding) && add_land(&adding) && add_rooms_and_buildings(&adding) &&
        add_objects(&adding))
        *loaded = adding.loaded;
    else
        acp_dat_unload(world, adding.loaded);
    if (has_begun)
        acp_world_end_loading(world);
    return adding.status;
}

acp_status acp_dat_load(acp_dat *dat, uint32_t id, acp_world *world, acp_dat_loaded **loaded)
{
    if (loaded)
        *loaded = NULL;
    acp_dat_block *block;
    acp_status status = acp_dat_read(dat, id, &block);
    if (status == ACP_OK)
        status = acp_dat_add(dat, block, world, loaded);
    acp_dat_free(block);
    return status;
}

acp_status dat_add_body(acp_dat *dat, const acp_dat_block *block, const acp_dat_object *object,
    const Liveliness *life, acp_world *world, acp_body *body, acp_dat_loaded **loaded)
{
    Adding adding = {dat, block, world, new_loaded(dat, block, 1), ACP_OK};
    if (!adding.loaded)
        return refuse_adding(dat, ACP_ERROR_MEMORY, "there is no memory to add the body");
    if (add_shapes(&adding) && make_body(&adding, object) && enliven(&adding, object->model, life)) {
        *body = adding.loaded->bodies[0];
        *loaded = adding.loaded;
    } else {
        acp_dat_unload(world, adding.loaded);
    }
    return adding.status;
}

void acp_dat_unload(acp_world *world, acp_dat_loaded *loaded)
{
    if (!loaded)
        return;
    if (world) {
        while (loaded->body_count > 0)
            acp_body_destroy(world, loaded->bodies[--loaded->body_count]);
        while (loaded->cell_count > 0)
            acp_cell_remove(world, loaded->cells[--loaded->cell_count]);
        if (loaded->has_land)
            acp_landblock_remove(world, loaded->id);
        while (loaded->shape_count > 0)
            acp_shape_destroy(world, loaded->shapes[--loaded->shape_count]);
    }
    loaded->host.release(loaded->host.user, loaded);
}

typedef struct {
    acp_dat_loaded *loaded;
    acp_transfer_callback callback;
    void *user;
} Following;

static void follow_body(void *user, acp_body was, acp_body is, uint32_t id)
{
    const Following *following = user;
    const acp_dat_loaded *loaded = following->loaded;
    for (uint32_t i = 0; i < loaded->body_count; i++)
        if (loaded->bodies[i] == was)
            loaded->bodies[loaded->body_count + i] = is;
    if (following->callback)
        following->callback(following->user, was, is, id);
}

acp_status acp_dat_transfer(acp_world *from, acp_world *to, acp_dat_loaded *loaded,
    acp_transfer_callback callback, void *user)
{
    if (!loaded || !loaded->has_land)
        return ACP_ERROR_ARGUMENT;
    const size_t size = loaded->body_count * sizeof *loaded->bodies;
    memset(loaded->bodies + loaded->body_count, 0, size);
    const acp_status status =
        acp_landblock_transfer(from, to, loaded->id, follow_body, &(Following){loaded, callback, user});
    if (status != ACP_OK)
        return status;
    memcpy(loaded->bodies, loaded->bodies + loaded->body_count, size);
    while (loaded->shape_count > 0)
        acp_shape_destroy(from, loaded->shapes[--loaded->shape_count]);
    return ACP_OK;
}
