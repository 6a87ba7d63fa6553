/* Generated from spec/dat/80-scenery.nw; edit that file, not this one. */
#include "dat_loader.h"

#include <math.h>

typedef struct {
    uint32_t model;
    acp_frame frame; /* from the vertex */
    float likelihood, scatter_x, scatter_y;
    float least_scale, most_scale, most_turn;
    float least_z, most_z; /* of the ground's normal */
    bool faces_uphill, is_weenie;
} Plant;

static Plant read_plant(Cursor *record)
{
    Plant plant = {.model = take_word(record)};
    plant.frame = take_frame(record);
    plant.likelihood = take_float(record);
    plant.scatter_x = take_float(record);
    plant.scatter_y = take_float(record);
    plant.least_scale = take_float(record);
    plant.most_scale = take_float(record);
    plant.most_turn = take_float(record);
    plant.least_z = take_float(record);
    plant.most_z = take_float(record);
    plant.faces_uphill = take_word(record) != 0;
    take_word(record); /* a flag that retail never reads here */
    plant.is_weenie = take_word(record) != 0;
    return plant;
}

typedef struct {
    uint32_t x, y, plant;
} Dice;

static double share_of(uint32_t hash)
{
    return hash * 0x1p-32;
}

static double roll(Dice d, uint32_t question)
{
    return share_of(1813693831 * d.y - (d.plant + question) * (1360117743 * d.y * d.x + 1888038839) -
        1109124029 * d.x);
}

/* In the landblock, without its height. */
static acp_vec3 place_plant(const Plant *plant, Dice d, uint32_t vertex)
{
    const acp_vec3 base = plant->frame.origin;
    const float x = (float)(roll(d, 45773) * fmaxf(plant->scatter_x, 0) + base.x);
    const float y = (float)(roll(d, 72719) * fmaxf(plant->scatter_y, 0) + base.y);
    const uint32_t quarter = (1813693831 * d.y - d.x * (1870387557 * d.y + 1109124029) - 402451965) >> 30;
    const float east[] = {x, -y, -x, y}, north[] = {y, x, -y, -x};
    const uint32_t column = vertex / 9, row = vertex % 9;
    return (acp_vec3){24 * (float)column + east[quarter], 24 * (float)row + north[quarter], 0};
}

/* retail: CLandBlock::on_road @0x0052fff0 */
static bool is_on_road(const Reading *reading, acp_vec3 at)
{
    const int column = (int)(at.x / 24.0), row = (int)(at.y / 24.0);
    const double x = at.x - 24.0 * column, y = at.y - 24.0 * row;
    const uint16_t *corners = &reading->terrain[column * 9 + row];
    const bool sw = corners[0] & 3, nw = corners[1] & 3; /* @0x0052fff0 L352282 L352287 L352291 L352349 */
    const bool se = corners[9] & 3; /* @0x0052fff0 L352295 L352324 L352353 L352370 */
    const bool ne = corners[10] & 3; /* @0x0052fff0 L352311 L352326 L352337 L352355 L352359 L352372 L352380 */
    if (sw && nw && se && ne) /* @0x0052fff0 L352297 */
        return true;
    if ((sw || ne) && (nw || se)) /* @0x0052fff0 L352291 L352324 L352359 L352372 L352380 */
        return (sw && nw && x < 5) || (se && ne && x > 19) || /* @0x0052fff0 L352299 L352313 L352328 L352374 */
            (sw && se && y < 5) || (nw && ne && y > 19); /* @0x0052fff0 L352302 L352316 */
    if (sw && ne) /* @0x0052fff0 L352337 L352340 */
        return fabs(x - y) < 5;
    if (nw && se) /* @0x0052fff0 L352370 L352340 */
        return fabs(x + y - 24) < 5;
    return (sw && x + y < 5) || (nw && 24 + x - y < 5) || /* @0x0052fff0 L352391 */
        (se && 24 - x + y < 5) || (ne && 48 - x - y < 5);
}

/* host: has the core do the turning */
static acp_quat turned(const Reading *reading, acp_quat rotation, float degrees)
{
    acp_world *world = reading->dat->probe;
    const acp_position at = {reading->block->land.id | 1, {12, 12, 0}, rotation};
    acp_body body = 0;
    acp_state state;
    acp_status status = acp_body_create(world, &(acp_body_def){.scale = 1}, &body);
    if (status == ACP_OK)
        status = acp_body_put(world, body, &at);
    if (status == ACP_OK)
        status = acp_body_set_heading(world, body, degrees);
    if (status == ACP_OK)
        status = acp_body_get_state(world, body, &state);
    if (status == ACP_ERROR_MEMORY)
        dat_fail(reading->dat, status, "there is no memory to read the data files");
    acp_body_destroy(world, body);
    return status == ACP_OK ? state.position.rotation : (acp_quat){0, 0, 0, 0};
}

/* The heading of a level direction, or north if it is too short to have one. */
/* retail: AC1Legacy::Vector3::get_heading @0x004575d0 */
static float heading_towards(float x, float y)
{
    const double length = sqrt((double)x * x + (double)y * y);
    if (length < 0.0002f) /* @0x004575d0 L148177 */
        return 0;
    const double angle = atan2((float)(y * (1 / length)), (float)(x * (1 / length)));
    return (float)fmod(450 - angle * 57.29577951308232, 360);
}

/* retail: CLandBlock::get_land_scenes @0x00530460 */
static acp_quat rotation_of_plant(Reading *reading, const Plant *plant, Dice dice, acp_vec3 normal)
{
    if (plant->faces_uphill) /* @0x00530460 L352703 */
        return turned(reading, plant->frame.rotation, heading_towards(-normal.x, -normal.y));
    if (plant->most_turn > 0) /* @0x00530460 L352706 */
        return turned(reading, plant->frame.rotation, (float)(roll(dice, 63127) * plant->most_turn));
    return plant->frame.rotation;
}

/* retail: LandDefs::within_block @0x0050e800 */
static bool is_within_block(acp_vec3 center, float radius)
{
    const double limit = 192.0 - radius;
    return center.x >= radius && center.y >= radius && /* @0x0050e800 L315589 */
        center.x < limit && center.y < limit; /* @0x0050e800 L315592 */
}

/* retail: CPhysicsObj::obj_within_block @0x00511030 */
static bool fits_in_block(const Model *model, acp_frame frame)
{
    const acp_body_def *def = &model->def;
    if (model->has_tree || def->cylinder_count == 0) { /* @0x00511030 L318334 L318355 L318397 */
        const acp_vec3 center = dat_point_out(frame, def->sorting_sphere.center);
        return is_within_block(center, def->sorting_sphere.radius); /* @0x00511030 L318342 L318345 L318347 L318411 */
    }
    for (uint32_t i = 0; i < def->cylinder_count; i++) /* @0x00511030 L318363 L318366 L318388 */
        if (!is_within_block(dat_point_out(frame, def->cylinders[i].base), def->cylinders[i].radius)) /* @0x00511030 L318379 L318381 L318384 */
            return false;
    return true;
}

/* retail: CLandBlock::get_land_scenes @0x00530460 */
static void grow(Reading *reading, const Plant *plant, Dice dice, acp_vec3 at, uint32_t scene)
{
    if (!is_within_block(at, 0) || is_on_road(reading, at)) /* @0x00530460 L352675 */
        return;
    acp_ground ground;
    if (!dat_ground(reading, at, &ground) || dat_has_building(reading->block, ground.cell) || /* @0x00530460 L352697 */
        !(ground.plane.n.z >= plant->least_z && ground.plane.n.z <= plant->most_z))
        return;
    const acp_vec3 n = ground.plane.n;
    at.z = (float)-(((double)at.y * n.y + (double)at.x * n.x + ground.plane.d) / n.z);
    const acp_frame frame = {at, rotation_of_plant(reading, plant, dice, n)};
    const Model *model = dat_model(reading, plant->model);
    if (!model || !fits_in_block(model, frame)) /* @0x00530460 L352709 L352712 */
        return;
    const double range = (double)plant->most_scale / plant->least_scale;
    const float scale = (float)(pow(range, roll(dice, 32593)) * plant->least_scale);
    dat_add_object(reading, model, (acp_position){ground.cell, at, frame.rotation}, scale, scene);
}

/* False if nothing grows here. */
/* retail: CLandBlock::get_land_scenes @0x00530460 */
static bool choose_scene(Reading *reading, uint32_t terrain, Dice d, Cursor *scene)
{
    const Flora *flora = &reading->dat->region.flora[terrain >> 2 & 31][terrain >> 11];
    if (flora->count == 0) /* @0x00530460 L352631 L352635 */
        return false;
    const uint32_t hash = d.y * (712977289 * d.x + 1813693831) - 1109124029 * d.x + 2139937281;
    const uint32_t id = flora->scenes[(uint32_t)(share_of(hash) * flora->count)]; /* @0x00530460 L352639 */
    return id >> 24 == 0x12 && dat_find(reading->dat, &reading->dat->portal, id, scene); /* @0x00530460 L352647 */
}

/* retail: CLandBlock::get_land_scenes @0x00530460 entry */
void dat_plant_scenery(Reading *reading)
{
    const uint32_t id = reading->block->land.id;
    for (uint32_t vertex = 0; vertex < 81; vertex++) { /* @0x00530460 L352616 L352622 L352750 L352757 */
        Dice dice = {(id >> 24) * 8 + vertex / 9, (id >> 16 & 0xFF) * 8 + vertex % 9, 0};
        Cursor scene;
        if (!choose_scene(reading, reading->terrain[vertex], dice, &scene)) /* @0x00530460 L352653 */
            continue;
        const uint32_t count = take_count(&scene, 76, "objects");
        for (; dice.plant < count; dice.plant++) { /* @0x00530460 L352656 L352665 L352733 */
            const Plant plant = read_plant(&scene);
            if (roll(dice, 23399) < plant.likelihood && !plant.is_weenie) /* @0x00530460 L352669 */
                grow(reading, &plant, dice, place_plant(&plant, dice, vertex), scene.id);
        }
    }
}
