/* Generated from spec/physics/89-whims.nw; edit that file, not this one. */
#pragma once

#include "physics_stage.h"
#include "physics_town.h"
#include "shadow_pool.h"

enum {
    CAST_SIZE = 12
};

static struct {
    acp_body bodies[CAST_SIZE];
    acp_state saved[CAST_SIZE];
    acp_clock clock;
    acp_shape shapes[2];
    uint64_t seed, hash;
    int round, allocations, live, accepted;
    uint32_t kind; /* of the latest whim, for the message */
    void (*furnish)(acp_world *world);
    acp_status (*act)(acp_body body, acp_body other);
    void (*save)(void);
    void (*restore)(void);
} whim;

static inline void witness(const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        whim.hash = (whim.hash ^ ((const unsigned char *)bytes)[i]) * 0x100000001B3;
}

#define WITNESS(value) witness(&(value), sizeof(value))

static inline void witness_event(void *user, const acp_event *event)
{
    (void)user;
    witness(event, offsetof(acp_event, velocity) + sizeof event->velocity);
}

static inline void witness_news(void *user, acp_body body, uint32_t id, uint32_t news)
{
    (void)user;
    WITNESS(body), WITNESS(id), WITNESS(news);
}

static inline void *whim_allocate(void *user, size_t size)
{
    (void)user;
    whim.allocations++;
    whim.live++;
    return malloc(size);
}

static inline void whim_release(void *user, void *memory)
{
    (void)user;
    whim.live--;
    free(memory);
}

static inline acp_world *whim_world(void)
{
    acp_world *world = town_world(&(acp_host){NULL, whim_allocate, whim_release, witness_event, NULL, stage_animates});
    must(acp_world_on_presence(world, witness_news, NULL));
    if (whim.furnish)
        whim.furnish(world);
    return world;
}

static inline uint32_t pick(uint32_t choices)
{
    whim.seed = whim.seed * 6364136223846793005u + 1442695040888963407u;
    return (uint32_t)(whim.seed >> 33) % choices;
}

static inline float about(float reach)
{
    return pick(100) == 0 ? NAN : reach * ((float)pick(2001) / 1000 - 1);
}

static inline acp_vec3 any_vector(float reach)
{
    const float x = about(reach), y = about(reach), z = about(reach);
    return (acp_vec3){x, y, z};
}

static inline acp_frame any_pose(float reach)
{
    const float half = about(3);
    return (acp_frame){any_vector(reach), {cosf(half), 0, 0, sinf(half)}};
}

static inline acp_position any_place(void)
{
    static const acp_position haunts[] = {{TOWN | 1, {7, 10, 1}, {.w = 1}}, {TOWN_HALL, {10, 10, 1}, {.w = 1}},
        {TOWN | 0x39, {191, 23, 1}, {.w = 1}}, {TOWN_EAST | 1, {1, 23, 1}, {.w = 1}}};
    const acp_position haunt = haunts[pick(4)];
    const acp_frame off = any_pose(2);
    return (acp_position){haunt.cell, vec_add(haunt.origin, off.origin), off.rotation};
}

static inline uint32_t any_word(void)
{
    const uint32_t a = pick(1 << 25), b = pick(1 << 25), c = pick(1 << 25);
    return (a & b & c) ^ (ACP_GRAVITY | ACP_REPORT_COLLISIONS | ACP_EDGE_SLIDE);
}

static inline acp_body_def any_def(void)
{
    static const acp_sphere stooping[] = {{{0, 0, 0.48f}, 0.48f}, {{1.5f, 0, 0.6f}, 0.48f}};
    static const acp_cylinder post = {{0, 0, 0}, 0.6f, 2};
    static acp_part part;
    acp_body_def def = person(0);
    const uint32_t kind = pick(8);
    part = (acp_part){whim.shapes[kind == 7], {{0, 0, 0}, UPRIGHT}, 0, 0};
    def.spheres = kind == 3 ? stooping : def.spheres;
    def.cylinders = &post;
    def.cylinder_count = kind == 4;
    def.parts = &part;
    def.part_count = kind >= 5;
    def.id = pick(CAST_SIZE);
    def.flags = any_word();
    def.traits = pick(2) ? ACP_CREATURE | ACP_ANIMATED : pick(0x400);
    return def;
}

static inline acp_status reload_east(void)
{
    if (acp_landblock_remove(stage.world, TOWN_EAST) == ACP_OK)
        town_add_field(stage.world, TOWN_EAST);
    return ACP_OK;
}

static inline acp_status change_body(acp_body body, acp_result *result)
{
    acp_world *world = stage.world;
    const acp_vec3 way = any_vector(3);
    const acp_frame stride = any_pose(0.4f);
    const acp_position place = any_place();
    switch (whim.kind = pick(24)) {
    case 0:
        return acp_body_put(world, body, &place);
    case 1:
    case 2:
        return acp_body_place(world, body, &(acp_placement){place, pick(0x200) & 0x130, 2, 2, 3, 1}, result);
    case 3:
        return acp_body_set_velocity(world, body, &way);
    case 4:
        return acp_body_set_local_velocity(world, body, &way);
    case 5:
        return acp_body_set_spin(world, body, &way);
    case 6:
        return acp_body_set_heading(world, body, about(360));
    case 7:
        return acp_body_set_ethereal(world, body, pick(2));
    case 8:
        return acp_body_set_active(world, body, pick(3));
    case 9:
        return acp_body_set_flags(world, body, any_word());
    case 10:
        return ((Body *)table_find(&world->bodies, body))->parent ? ACP_OK : acp_body_withdraw(world, body);
    case 11:
        return reload_east();
    case 12:
    case 13:
    case 14:
        return acp_body_move(world, body, &way, result);
    case 15:
    case 16:
    case 17:
        return acp_world_advance(world, 0.1 + about(0.1f));
    default:
        return acp_body_tick(world, body, 0.05f, &stride, result);
    }
}

static inline acp_status ask_world(acp_body body, acp_body other, acp_result *result)
{
    acp_world *world = stage.world;
    const acp_position here = any_place();
    const acp_vec3 way = any_vector(3);
    const acp_position there = {here.cell, vec_add(here.origin, way), UPRIGHT};
    static union {
        acp_body_info info;
        acp_sight sight;
        acp_position position;
        acp_ground ground;
        acp_body bodies[CAST_SIZE];
        uint32_t size;
    } answer;
    memset(&answer, 0, sizeof answer);
    answer.size = sizeof answer;
    const acp_status statuses[] = {acp_body_get_info(world, body, &answer.info),
        acp_body_offset(world, body, other, &result->normal),
        acp_position_distance(&here, &there, &result->normal.x)};
    WITNESS(statuses), WITNESS(answer);
    acp_status status = ACP_OK;
    switch (whim.kind = 100 + pick(9)) {
    case 100:
        return acp_body_try_move(world, body, pick(8) ? &(acp_position){state_of(body).position.cell, vec_add(origin_of(body), way), UPRIGHT} : &here, result);
    case 101:
        return acp_camera_sweep(world, body, NULL, NULL, &way, result);
    case 102:
        return acp_body_is_occupied(world, body, &result->outcome);
    case 103:
        status = acp_body_sight(world, body, pick(4) ? body : other, pick(2), &answer.sight);
        break;
    case 104:
        status = acp_position_sight(world, &here, &there, pick(2), &answer.sight);
        break;
    case 105:
        status = acp_position_locate(world, &here, &answer.position);
        break;
    case 106:
        status = acp_land_under(world, here.cell, &here.origin, &answer.ground);
        break;
    case 107:
        status = acp_cell_bodies(world, here.cell, pick(2), answer.bodies, CAST_SIZE, &result->outcome);
        break;
    default:
        status = acp_bodies_near(world, &here, 5, answer.bodies, CAST_SIZE, &result->outcome);
    }
    WITNESS(answer);
    return status;
}

static inline void follow_body(void *visitors, acp_body was, acp_body is, uint32_t id)
{
    acp_body *from = ((acp_body **)visitors)[0], *to = ((acp_body **)visitors)[1];
    (void)id;
    for (int i = 0; i < CAST_SIZE; i++) {
        if (from[i] == was) {
            from[i] = 0;
            to[i] = is;
        }
    }
}

static inline acp_status make_excursion(acp_body body)
{
    acp_world *abroad = whim_world();
    acp_body away[CAST_SIZE] = {0}, *out[] = {whim.bodies, away}, *home[] = {away, whim.bodies};
    const uint32_t block = pick(2) ? TOWN : TOWN_EAST;
    must(acp_world_advance(abroad, pick(3)));
    if (pick(2))
        acp_landblock_transfer(stage.world, abroad, block, follow_body, out);
    else
        acp_body_transfer(stage.world, abroad, body, follow_body, out);
    must(acp_world_advance(abroad, 0.1));
    must(acp_world_advance(stage.world, 0.1));
    acp_landblock_transfer(abroad, stage.world, block, follow_body, home);
    for (int i = 0; i < CAST_SIZE; i++)
        acp_body_transfer(abroad, stage.world, away[i], follow_body, home);
    acp_world_destroy(abroad);
    return ACP_OK;
}

static inline acp_status rebuild_house(void)
{
    const bool is_bracketed = pick(2);
    if (is_bracketed)
        must(acp_world_begin_loading(stage.world));
    must(acp_cell_remove(stage.world, TOWN_HALL));
    must(acp_cell_remove(stage.world, TOWN_PARLOUR));
    if (pick(2)) {
        must(acp_landblock_remove(stage.world, TOWN));
        town_add_field(stage.world, TOWN);
    } else {
        must(acp_building_remove(stage.world, TOWN | 1));
    }
    town_add_building(stage.world, &(acp_entrance){TOWN_HALL, 0}, 1);
    town_add_rooms(stage.world);
    return is_bracketed ? acp_world_end_loading(stage.world) : ACP_OK;
}

static inline acp_status replace_body(acp_body *body)
{
    if (*body)
        must(acp_body_destroy(stage.world, *body));
    *body = create(any_def());
    acp_body_place(stage.world, *body, &(acp_placement){.position = any_place(), .flags = ACP_PLACE_SLIDE}, NULL);
    return ACP_OK;
}

static inline acp_status rearrange_world(void)
{
    acp_world *world = stage.world;
    acp_body *body = &whim.bodies[pick(CAST_SIZE)];
    const acp_body other = whim.bodies[pick(CAST_SIZE)];
    const acp_body_def def = any_def();
    const acp_frame pose = any_pose(1);
    const float amount = 1 + about(0.9f);
    switch (whim.kind = 200 + pick(18)) {
    case 200:
        return acp_body_attach(world, *body, other, pick(2), &pose);
    case 201:
        return acp_body_withdraw(world, *body);
    case 202:
        return acp_body_pose(world, *body, &pose, 1);
    case 203:
        return acp_body_set_shape(world, *body, &def);
    case 204:
        return acp_body_set_scale(world, *body, amount);
    case 205:
        return acp_body_set_traits(world, *body, def.traits);
    case 206:
        return acp_body_set_friction(world, *body, amount);
    case 207:
        return acp_body_set_elasticity(world, *body, amount - 1);
    case 208:
        return acp_body_set_size(world, *body, amount, 2);
    case 209:
        return acp_body_set_missile_target(world, *body, other);
    case 210:
        return acp_world_set_focus(world, pick(2) ? other : 0);
    case 211:
        return acp_cell_restrict(world, TOWN_HALL, pick(2) ? other : 0);
    case 212:
        return make_excursion(*body);
    case 213:
        return rebuild_house();
    case 214:
        return pick(2) ? acp_landblock_remove(world, TOWN_EAST) : acp_landblock_add(world, &(acp_landblock_def){.id = TOWN_EAST});
    default:
        return replace_body(body);
    }
}

static inline bool is_in_order(const World *world, const Body *body)
{
    bool is_resident = !body->cell;
    for (const Body *b = body->cell ? body->cell->residents : NULL; b; b = b->next_resident)
        is_resident |= b == body;
    bool ok = is_resident && !(body->lost && (body->cell || !body->shadows)) &&
        (!body->cell || body->cell == find_cell(world, body->position.cell));
    for (const Shadow *s = body->shadows; s; s = s->sibling) {
        const Cell *cell = find_cell(world, s->cell_id);
        ok &= s->body == body && s->cell == (cell ? cell : limbo_of(&world->atlas, s->cell_id));
        ok &= (s->previous ? s->previous->next : s->cell->first) == s;
        ok &= (s->next ? s->next->previous : s->cell->last) == s;
    }
    return ok;
}

static inline void checked(acp_status (*call)(void), const char *what)
{
    acp_state before[CAST_SIZE];
    for (int i = 0; i < CAST_SIZE; i++)
        before[i] = state_of(whim.bodies[i]);
    const acp_status status = call();
    WITNESS(status);
    whim.accepted += status == ACP_OK;
    for (int i = 0; i < CAST_SIZE; i++) {
        const acp_state after = state_of(whim.bodies[i]);
        WITNESS(after);
        if (status != ACP_OK && memcmp((const char *)&before[i], (const char *)&after, sizeof after) != 0)
            ck_abort_msg("round %d: %s (%u) was refused, and changed body %d", whim.round, what, whim.kind, i);
        if (!is_in_order(stage.world, table_find(&stage.world->bodies, whim.bodies[i])))
            ck_abort_msg("round %d: %s (%u) left body %d in disorder", whim.round, what, whim.kind, i);
    }
}

static inline acp_status follow_a_whim(void)
{
    const acp_body body = whim.bodies[pick(CAST_SIZE)], other = whim.bodies[pick(CAST_SIZE)];
    if (whim.act && pick(2))
        return whim.act(body, other);
    const int allocations = whim.allocations;
    acp_result result = {0};
    const acp_status status = pick(5) ? change_body(body, &result) : ask_world(body, other, &result);
    WITNESS(result.outcome), WITNESS(result.position), WITNESS(result.normal);
    witness(result.hits, result.hit_count * sizeof *result.hits);
    if (whim.allocations != allocations && whim.kind != 0 && whim.kind != 11)
        ck_abort_msg("round %d: whim %u allocated", whim.round, whim.kind);
    return status;
}

static inline void play_whims(bool is_replay)
{
    static uint64_t hashes[40];
    whim.hash = 0;
    for (int i = 0; i < 40; i++) {
        checked(follow_a_whim, "a whim");
        if (is_replay && whim.hash != hashes[i])
            ck_abort_msg("round %d: the replay parts at whim %d (%u)", whim.round, i, whim.kind);
        hashes[i] = whim.hash;
    }
}

static inline void save_everybody(void)
{
    for (int i = 0; i < CAST_SIZE; i++)
        whim.saved[i] = state_of(whim.bodies[i]);
    must(acp_world_get_clock(stage.world, &whim.clock));
    if (whim.save)
        whim.save();
}

static inline void restore_everybody(void)
{
    must(acp_world_set_clock(stage.world, &whim.clock));
    if (acp_world_set_states(stage.world, whim.bodies, whim.saved, CAST_SIZE) != ACP_OK)
        ck_abort_msg("round %d: %s", whim.round, acp_world_error(stage.world));
    if (whim.restore)
        whim.restore();
    for (int i = 0; i < CAST_SIZE; i++) {
        const acp_state state = state_of(whim.bodies[i]);
        if (memcmp((const char *)&state, (const char *)&whim.saved[i], sizeof state) != 0)
            ck_abort_msg("round %d: body %d is not as it was saved", whim.round, i);
    }
}

static inline void play_rounds(int rounds)
{
    for (whim.round = 0; whim.round < rounds; whim.round++) {
        for (int i = 0; i < 12; i++)
            checked(rearrange_world, "a change");
        const uint64_t seed = whim.seed;
        save_everybody();
        play_whims(false);
        whim.seed = seed;
        restore_everybody();
        play_whims(true);
    }
}

static inline void start_whims(int seed)
{
    const char *offset = getenv("WHIM_SEED");
    whim.seed = (uint64_t)seed + (offset ? strtoull(offset, NULL, 10) : 0);
    whim.live = whim.accepted = 0;
    acp_world_destroy(stage.world);
    stage.world = whim_world();
    town_add_field(stage.world, TOWN);
    town_add_field(stage.world, TOWN_EAST);
    town_add_rooms(stage.world);
    town_add_building(stage.world, &(acp_entrance){TOWN_HALL, 0}, 1);
    acp_world *lender = whim_world();
    must(acp_shape_share(stage.world, lender, town_box(lender, (Vec3){0.6f, 0.6f, 0.6f}), &whim.shapes[0]));
    acp_world_destroy(lender);
    whim.shapes[1] = town_box(stage.world, (Vec3){60, 60, 0.1f});
    memset(whim.bodies, 0, sizeof whim.bodies);
    for (int i = 0; i < CAST_SIZE; i++)
        replace_body(&whim.bodies[i]);
}

static inline void end_whims(void)
{
    acp_world_destroy(stage.world);
    stage.world = NULL;
    ck_assert_int_eq(whim.live, 0);
    ck_assert_int_gt(whim.accepted, 50 * whim.round);
}
