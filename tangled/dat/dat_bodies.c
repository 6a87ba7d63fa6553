/* Generated from spec/dat/92-bodies.nw; edit that file, not this one. */
#include "dat_loader.h"

#include <string.h>

/* host: hands on the store's refusal */
static void check_stored(const Cursor *record, acp_status status)
{
    if (status != ACP_OK)
        dat_fail(record->dat, status, "%.600s: record 0x%08X: %s", record->file->name, record->id,
            acp_motion_data_error(record->dat->motion_data));
}

/* host: checks an argument */
static void check_motion_id(acp_dat *dat, uint32_t id, uint32_t type, const char *kind)
{
    dat_check_open(dat);
    if (id >> 24 != type)
        dat_fail(dat, ACP_ERROR_ARGUMENT, "0x%08X is not %s: expected 0x%02XXXXXXX", id, kind, type);
    if (!dat->motion_data)
        dat_fail(dat, ACP_ERROR_STATE, "0x%08X needs a store: call acp_dat_set_motion_data first", id);
}

/* host: reads each record once */
void dat_store_animation(acp_dat *dat, uint32_t id, bool is_required)
{
    Cursor record;
    if (id >> 24 != 0x03 || acp_motion_data_has_animation(dat->motion_data, id))
        return;
    if (is_required)
        record = dat_require(dat, &dat->portal, id);
    else if (!dat_find(dat, &dat->portal, id, &record))
        return;
    const acp_animation_def def = dat_read_animation(&record);
    check_stored(&record, acp_animation_add(dat->motion_data, &def));
}

/* host: reads each record once */
static void store_table(acp_dat *dat, uint32_t id)
{
    check_motion_id(dat, id, 0x09, "a motion table");
    if (acp_motion_data_has_table(dat->motion_data, id))
        return;
    Cursor record = dat_require(dat, &dat->portal, id);
    const acp_motion_table_def def = dat_read_table(&record);
    for (uint32_t i = 0; i < def.clip_count; i++)
        dat_store_animation(dat, def.clips[i].animation, false);
    check_stored(&record, acp_motion_table_add(dat->motion_data, &def));
}

static void load_animation(acp_dat *dat, void *id)
{
    check_motion_id(dat, *(const uint32_t *)id, 0x03, "an animation");
    dat_store_animation(dat, *(const uint32_t *)id, true);
}

static void load_table(acp_dat *dat, void *id)
{
    store_table(dat, *(const uint32_t *)id);
}

/* host: checks an argument */
acp_status acp_dat_set_motion_data(acp_dat *dat, acp_motion_data *data)
{
    if (dat)
        dat->motion_data = data;
    return dat ? ACP_OK : ACP_ERROR_ARGUMENT;
}

acp_status acp_dat_load_animation(acp_dat *dat, uint32_t id)
{
    return dat_attempt(dat, load_animation, &id);
}

acp_status acp_dat_load_table(acp_dat *dat, uint32_t id)
{
    return dat_attempt(dat, load_table, &id);
}

/* host: joins two descriptions */
static acp_body_def describe_body(Reading *reading, const Model *model, const acp_dat_body_def *given)
{
    acp_body_def def = model->def;
    def.id = given->id;
    def.flags = given->flags;
    def.traits = given->traits | model->traits;
    def.scale = given->scale;
    def.friction = given->friction;
    def.elasticity = given->elasticity;
    def.part_count = dat_parts_that_count(model, def.flags);
    acp_part *parts = dat_allocate(reading->dat, def.part_count, sizeof *parts);
    for (uint32_t i = 0; i < def.part_count; i++) {
        parts[i] = model->parts[i].def;
        parts[i].shape = dat_use_mesh(reading, model->parts[i].mesh);
    }
    def.parts = parts;
    return def;
}

/* host: checks an argument */
void acp_dat_body_defaults(acp_dat_body_def *def, uint32_t size)
{
    acp_body_def plain;
    acp_body_defaults(&plain);
    const acp_dat_body_def defaults = {.size = size, .traits = ACP_WEENIE, .scale = plain.scale, .friction = plain.friction, .elasticity = plain.elasticity};
    if (def)
        memcpy(def, &defaults, size < sizeof defaults ? size : sizeof defaults);
}

typedef struct {
    const acp_dat_body_def *def;
    acp_world *world;
    acp_body *body;
    acp_dat_loaded **loaded;
} BodyRequest;

/* host: checks the arguments */
static const Model *require_model(Reading *reading, const BodyRequest *request)
{
    acp_dat *dat = reading->dat;
    dat_check_open(dat);
    if (!request->def || !request->world || !request->body || !request->loaded)
        dat_fail(dat, ACP_ERROR_ARGUMENT, "the definition, the world or a place for the result is null");
    if (request->def->size < sizeof *request->def)
        dat_fail(dat, ACP_ERROR_ARGUMENT, "the definition's size is too small; start from acp_dat_body_defaults");
    const uint32_t id = request->def->setup;
    if (id >> 24 != 0x01 && id >> 24 != 0x02)
        dat_fail(dat, ACP_ERROR_ARGUMENT, "0x%08X is not a setup or a mesh: expected 0x02XXXXXX or 0x01XXXXXX", id);
    const Cursor record = dat_require(dat, &dat->portal, id);
    const Model *model = dat_model(reading, id);
    if (!model && reading->block->missing_count > 0)
        dat_damaged(&record, "it has no parts, or the mesh of one is not in the file");
    if (!model)
        dat_damaged(&record, "%s", acp_world_error(dat->probe));
    return model;
}

/* retail: CPhysicsObj::InitDefaults @0x005139d0 */
static uint32_t table_of_body(const Model *model, const acp_dat_body_def *def)
{
    return def->table ? def->table : model->table; /* @0x005139d0 L320869 */
}

/* host: reads, and then adds */
static void create_body(acp_dat *dat, void *argument)
{
    const BodyRequest *request = argument;
    acp_dat_block block = {0};
    Reading reading = {.dat = dat, .block = &block};
    const Model *model = require_model(&reading, request);
    const uint32_t table = table_of_body(model, request->def);
    if (model->animation)
        load_animation(dat, &(uint32_t){model->animation});
    if (table)
        store_table(dat, table);
    const acp_dat_object object = {.def = describe_body(&reading, model, request->def),
        .model = model->id,
        .record = model->id};
    const Liveliness life = {model->radius, model->height, model->animation, table};
    dat->status = dat_add_body(dat, &block, &object, &life, request->world, request->body, request->loaded);
}

/* host: checks an argument */
acp_status acp_dat_create_body(acp_dat *dat, const acp_dat_body_def *def, acp_world *world,
    acp_body *body, acp_dat_loaded **loaded)
{
    if (body)
        *body = 0;
    if (loaded)
        *loaded = NULL;
    return dat_attempt(dat, create_body, &(BodyRequest){def, world, body, loaded});
}
