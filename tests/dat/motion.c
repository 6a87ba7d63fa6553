/* Generated from spec/dat/99-tests-of-motion.nw; edit that file, not this one. */
#include "dat_files.h"

#include <math.h>
#include <stdlib.h>

enum {
    DOOR = 0x02000010,
    CREATURE,
    CHEST,
    BOLT,
    BLADE,
    ATTACK = 0x10000058
};

static void write_box(uint32_t id, const double *low, const double *high)
{
    static const char *const faces[] = {"h0 h4 h6 h2", "h1 h3 h7 h5", "h0 h1 h5 h4", "h2 h6 h7 h3",
        "h0 h2 h3 h1", "h4 h5 h7 h6"};
    char ball[80];
    snprintf(ball, sizeof ball, "%f %f %f %f", (low[0] + high[0]) / 2, (low[1] + high[1]) / 2,
        (low[2] + high[2]) / 2, hypot(hypot(high[0] - low[0], high[1] - low[1]), high[2] - low[2]) / 2 + 0.01);
    Record *mesh = new_record(id);
    put(mesh, "w1 b0 w1 w8");
    for (int i = 0; i < 8; i++)
        put(mesh, "h%d h0 %f %f %f z12", i, (i & 1 ? high : low)[0], (i & 2 ? high : low)[1], (i & 4 ? high : low)[2]);
    put(mesh, "b6");
    for (int i = 0; i < 6; i++)
        put(mesh, "h%d b4 b4 w0 z4 %s", i, faces[i]);
    for (int i = 0; i < 6; i++) {
        const int axis = i / 2, sign = i % 2 * 2 - 1;
        put(mesh, "w0x42506E4E %d %d %d %f w0x4C454146 z28", sign * (axis == 0), sign * (axis == 1),
            sign * (axis == 2), i % 2 ? -high[axis] : low[axis]);
    }
    put(mesh, "w0x4C454146 w0 w1 %s w6 h0 h1 h2 h3 h4 h5", ball);
    for (int i = 0; i < 6; i++)
        put(mesh, "%s", ball);
    put(mesh, "z12");
}

static void write_setup(uint32_t id, int flags, uint32_t mesh, const char *sizes, uint32_t animation, uint32_t table)
{
    put(new_record(id), "w%d w1 w%u z8 w1 w101 0 0 0 1 0 0 0 w0 w0 %s 0 0 1 2.5 z20 w%u w0 w%u z8", flags, mesh,
        sizes, animation, table);
}

/* `hook`, if any, is on the middle frame. */
static void write_animation(uint32_t id, int frames, double stride, const char *hook)
{
    Record *animation = new_record(id);
    put(animation, "w%d w1 w%d", (stride != 0) + 2 * (hook != NULL), frames);
    for (int frame = 0; stride != 0 && frame < frames; frame++)
        put(animation, "0 %f 0 1 0 0 0", stride);
    for (int frame = 0; frame < frames; frame++)
        put(animation, "0 0 0 1 0 0 0 %s", hook && frame == frames / 2 ? hook : "w0");
}

static void write_creature(void)
{
    write_animation(0x03000001, 30, 0, NULL);
    write_animation(0x03000002, 24, 0.104, "w1 w2 w0 w7");
    write_animation(0x03000003, 20, 4.0 / 30, NULL);
    write_animation(0x03000004, 16, 0, NULL);
    write_animation(0x03000005, 12, 0, NULL);
    write_animation(0x03000006, 20, 0, "w1 w3 w1 w0 -0.5 0.87 0.5 0.87 1.5 1.2");
    Record *table = new_record(0x09000001);
    put(table, "w%u w1 w%u w%u w6", ACP_NON_COMBAT, ACP_NON_COMBAT, ACP_READY);
    put(table, "w0x3D0003 b1 b0 b0 z1 w0x03000001 w0 w-1 30");
    put(table, "w0x3D0005 b1 b0 b0 z1 w0x03000002 w0 w-1 30");
    put(table, "w0x3D0007 b1 b0 b0 z1 w0x03000003 w0 w-1 30");
    put(table, "w0x3D000D b1 b2 b2 z1 w0x03000004 w0 w-1 30 0 0 -1.5");
    put(table, "w0x3D000F b1 b2 b1 z1 w0x03000004 w0 w-1 30 1.25 0 0");
    put(table, "w0x3D0015 b1 b0 b0 z1 w0x03000005 w0 w-1 30");
    put(table, "w2 w0x0D b0 b0 b2 z1 0 0 -1.5 w0x0F b0 b0 b1 z1 1.25 0 0");
    put(table, "w1 w0x3D0003 w1 w%d b1 b0 b0 z1 w0x03000006 w0 w-1 30", ATTACK);
}

static void write_door(void)
{
    Record *swing = new_record(0x03000010), *table = new_record(0x09000002);
    put(swing, "w2 w1 w16");
    for (int frame = 0; frame < 16; frame++)
        put(swing, "0 0 0 %f 0 0 %f %s", cos(frame * M_PI / 60), sin(frame * M_PI / 60),
            frame == 4 ? "w2 w6 w1 w1 w6 w-1 w0" : "w0");
    put(table, "w%u w1 w%u w%u", ACP_NON_COMBAT, ACP_NON_COMBAT, ACP_OFF);
    put(table, "w2 w0x3D000C b1 b0 b0 z1 w0x03000010 w0 w0 0 w0x3D000B b1 b0 b0 z1 w0x03000010 w15 w15 0 w0");
    put(table, "w2 w0x3D000C w1 w%u b1 b0 b0 z1 w0x03000010 w0 w-1 30", ACP_ON);
    put(table, "w0x3D000B w1 w%u b1 b0 b0 z1 w0x03000010 w0 w-1 -30", ACP_OFF);
}

static void write_cast(void)
{
    write_box(0x01000010, (const double[]){0, -0.1, 0}, (const double[]){2, 0.1, 2.4});
    write_box(0x01000011, (const double[]){-0.5, -0.3, 0}, (const double[]){0.5, 0.3, 0.6});
    write_setup(DOOR, 0, 0x01000010, "w0 2.4 1 0.1 0.1", 0, 0x09000002);
    write_setup(CREATURE, 0, 0x01000003, "w2 0 0 0.475 0.48 0 0 1.35 0.48 1.835 0.679 0.6 1.5", 0, 0x09000001);
    write_setup(CHEST, 0, 0x01000011, "w0 0.6 0.6 0.1 0.1", 0, 0);
    write_setup(BOLT, 4, 0x01000003, "w1 0 0 0 0.1 0.2 0.1 0 0", 0, 0);
    write_setup(BLADE, 0, 0x01000010, "w0 2.4 1 0 0", 0x03000011, 0);
    write_creature();
    write_door();
    Record *blade = new_record(0x03000011);
    put(blade, "w0 w1 w60");
    for (int frame = 0; frame < 60; frame++)
        put(blade, "0 0 %f 1 0 0 0 w0", 0.1 * (30 - abs(frame - 30)));
}

START_TEST(the_committed_file_is_the_cast)
{
    static const char path[] = "tests/fixtures/dat/lively_portal.dat";
    static char ours[100000], committed[sizeof ours];
    write_cast();
    FILE *written = write_file(DAT_PORTAL_FILE, 0);
    const size_t size = fread(ours, 1, sizeof ours, written);
    FILE *file = fopen(path, getenv("REWRITE_FIXTURE") ? "w+b" : "rb");
    if (getenv("REWRITE_FIXTURE")) {
        fwrite(ours, 1, size, file);
        rewind(file);
    }
    ck_assert_uint_eq(fread(committed, 1, sizeof committed, file), size);
    ck_assert(memcmp(ours, committed, size) == 0);
    fclose(file);
    fclose(written);
}
END_TEST

static acp_animation_def animation_of(uint32_t id)
{
    acp_dat *dat = open_written();
    Cursor record = dat_require(dat, &dat->portal, id);
    const acp_animation_def def = dat_read_animation(&record);
    ck_assert_uint_eq(record.at, record.size);
    return def;
}

START_TEST(every_type_of_hook_is_read_to_its_end)
{
    static const int marks[][2] = {{0, 0}, {1, 1}, {2, 1}, {3, 7}, {7, 4}, {8, 3}, {9, 4}, {10, 3}, {11, 4},
        {13, 10}, {14, 1}, {15, 1}, {16, 1}, {17, 0}, {18, 1}, {19, 2}, {20, 3}, {21, 4}, {23, 2}, {24, 3},
        {25, 1}, {26, 10}};
    Record *record = new_record(0x03000001);
    put(record, "w2 w0 w2 w0 w29");
    for (int i = 0; i < 22; i++) {
        put(record, "w%d w0", marks[i][0]);
        for (int word = 0; word < marks[i][1]; word++)
            put(record, "w-1");
    }
    put(record, "w5 w0 b1 h7 z1 w5 w0 b1 h0x8000 h1 z3 w4 w0 w1 w2 w0");
    put(record, "w6 w-1 w9 w12 w1 2 0.5 w22 w0 1 2 3");
    const acp_animation_def def = animation_of(0x03000001);
    ck_assert(def.frame_count == 2 && !def.root && def.hook_count == 27);
    for (int i = 0; i < 24; i++)
        ck_assert(def.hooks[i].frame == 1 && def.hooks[i].kind == ACP_HOOK_MARK &&
            def.hooks[i].value == (uint32_t)(i < 22 ? marks[i][0] : 5));
    const acp_hook *hook = def.hooks + 24;
    ck_assert(hook[0].kind == ACP_HOOK_ETHEREAL && hook[0].direction == -1 && hook[0].value == 1);
    ck_assert(hook[1].kind == ACP_HOOK_SCALE && hook[1].direction == 1 && hook[1].scale == 2 && hook[1].seconds == 0.5f);
    ck_assert(hook[2].kind == ACP_HOOK_SPIN && hook[2].spin.x == 1 && hook[2].spin.z == 3);
}
END_TEST

START_TEST(steps_come_before_poses)
{
    put(new_record(0x03000001), "w1 w2 w2 0 1 0 1 0 0 0 0 2 0 1 0 0 0 "
                                "3 0 0 1 0 0 0 4 0 0 1 0 0 0 w0 5 0 0 1 0 0 0 6 0 0 0 0 0 1 w0");
    const acp_animation_def def = animation_of(0x03000001);
    ck_assert(def.frame_count == 2 && def.part_count == 2 && def.hook_count == 0 && def.root[1].origin.y == 2);
    ck_assert(def.parts[1].origin.x == 4 && def.parts[3].origin.x == 6 && def.parts[3].rotation.z == 1);
}
END_TEST

START_TEST(a_table_keeps_its_keys_bits_and_vectors)
{
    write_cast();
    acp_dat *dat = open_written();
    Cursor record = dat_require(dat, &dat->portal, 0x09000001);
    const acp_motion_table_def def = dat_read_table(&record);
    ck_assert_uint_eq(record.at, record.size);
    ck_assert(def.default_style == ACP_NON_COMBAT && def.style_count == 1 && def.styles[0].substate == ACP_READY);
    ck_assert(def.cycle_count == 6 && def.modifier_count == 2 && def.link_count == 1 && def.clip_count == 7);
    const acp_motion_entry turn = def.cycles[3], step = def.modifiers[1], attack = def.links[0];
    ck_assert(turn.style == 0x3D && turn.command == 0x0D && turn.bits == 2 && turn.omega.z == -1.5f);
    ck_assert(step.style == 0 && step.command == 0x0F && step.count == 0 && step.velocity.x == 1.25f);
    ck_assert(attack.command == 3 && attack.to == ATTACK && attack.count == 1);
    const acp_clip clip = def.clips[attack.first];
    ck_assert(clip.animation == 0x03000006 && clip.low == 0 && clip.high == -1 && clip.rate == 30);
}
END_TEST

typedef struct {
    acp_dat *dat;
    acp_motion_data *data;
    acp_world *world;
} Set;

static Set set;

static void open_set(void)
{
    set.dat = open_written();
    acp_motion_data_create(NULL, &set.data);
    acp_dat_set_motion_data(set.dat, set.data);
    set.world = world_of(set.dat, (const uint32_t[]){0});
    acp_world_set_motion_data(set.world, set.data);
    acp_dat_loaded *loaded;
    ck_assert_msg(acp_dat_load(set.dat, HOME, set.world, &loaded) == ACP_OK, "%s", acp_dat_error(set.dat));
    acp_dat_unload(NULL, loaded);
}

static acp_body spawn(uint32_t setup, uint32_t traits, float x, float y)
{
    acp_dat_body_def def;
    acp_dat_body_defaults(&def, sizeof def);
    def.setup = setup;
    def.traits |= traits;
    def.flags = traits ? ACP_GRAVITY | ACP_EDGE_SLIDE : 0;
    acp_body body;
    acp_dat_loaded *loaded;
    uint32_t outcome;
    ck_assert_msg(acp_dat_create_body(set.dat, &def, set.world, &body, &loaded) == ACP_OK, "%s", acp_dat_error(set.dat));
    acp_dat_unload(NULL, loaded);
    acp_motion_enter(set.world, body, &(acp_position){HOME | 1, {x, y, 10.02f}, {.w = 1}}, &outcome);
    ck_assert_uint_eq(outcome, ACP_DONE);
    return body;
}

/* Where a body is after some twentieths of a second. */
static acp_vec3 after(int ticks, acp_body body)
{
    acp_state state;
    while (ticks-- > 0)
        acp_world_tick(set.world, 0.05);
    acp_body_get_state(set.world, body, &state);
    return state.position.origin;
}

static void count_blows(void *blows, const acp_motion_event *event)
{
    *(int *)blows += event->kind == ACP_MOTION_MARK && event->value == 3;
}

START_TEST(a_creature_walks_and_strikes_by_its_setups_table)
{
    write_cast();
    open_set();
    int blows = 0;
    acp_world_set_motion_listener(set.world, count_blows, &blows);
    const acp_body creature = spawn(CREATURE, ACP_CREATURE, 10, 5);
    acp_motion_view view = {.size = sizeof view};
    acp_motion_inspect(set.world, creature, &view);
    acp_body_info info = {.size = sizeof info};
    acp_body_get_info(set.world, creature, &info);
    ck_assert(view.table == 0x09000001 && info.radius == 0.679f && info.height == 1.835f);
    acp_motion_do(set.world, creature, ATTACK, NULL, NULL);
    ck_assert_float_eq(after(20, creature).y, 5);
    ck_assert_int_eq(blows, 1);
    acp_motion_do(set.world, creature, ACP_WALK_FORWARD, NULL, NULL);
    ck_assert_float_eq_tol(after(40, creature).y, 5 + 2 * 3.12f, 0.11f);
}
END_TEST

START_TEST(a_door_stops_a_walker_until_it_is_opened)
{
    write_cast();
    open_set();
    const acp_body door = spawn(DOOR, 0, 9, 8), walker = spawn(CREATURE, ACP_CREATURE, 10, 5);
    acp_body_set_heading(set.world, walker, 2);
    acp_motion_do(set.world, walker, ACP_WALK_FORWARD, NULL, NULL);
    ck_assert_float_eq_tol(after(30, walker).y, 8 - 0.58f - 0.1f, 0.11f);
    acp_motion_do(set.world, door, ACP_ON, NULL, NULL);
    ck_assert_float_gt(after(40, walker).y, 10);
}
END_TEST

START_TEST(a_chest_bears_whoever_steps_on_it_and_goes_with_its_shapes)
{
    write_cast();
    open_set();
    acp_dat_body_def def;
    acp_dat_body_defaults(&def, sizeof def);
    def.setup = CHEST;
    def.scale = 0.5f;
    acp_body chest;
    acp_dat_loaded *loaded;
    ck_assert_int_eq(acp_dat_create_body(set.dat, &def, set.world, &chest, &loaded), ACP_OK);
    acp_body_put(set.world, chest, &(acp_position){HOME | 1, {10, 7, 10}, {.w = 1}});
    const acp_body walker = spawn(CREATURE, ACP_CREATURE, 10, 5);
    acp_result result;
    acp_body_move(set.world, walker, &(acp_vec3){0, 2, 0}, &result);
    ck_assert_float_eq_tol(result.position.origin.z, 10.3f, 0.01f);
    acp_dat_unload(set.world, loaded);
    ck_assert_int_eq(acp_body_withdraw(set.world, chest), ACP_ERROR_HANDLE);
}
END_TEST

START_TEST(scenery_with_a_default_animation_moves)
{
    write_cast();
    put(new_record(HOME | 0xFFFE), "w2 w1 w%d 9 8 10 1 0 0 0 w0", BLADE);
    open_set();
    const acp_body walker = spawn(CREATURE, ACP_CREATURE, 10, 7);
    acp_result result;
    after(20, walker);
    acp_body_move(set.world, walker, &(acp_vec3){0, 2, 0}, &result);
    ck_assert_float_eq_tol(result.position.origin.y, 9, 0.001f);
    after(20, walker);
    acp_body_move(set.world, walker, &(acp_vec3){0, -2, 0}, &result);
    ck_assert_float_gt(result.position.origin.y, 8.5f);
}
END_TEST

static void assert_refused(uint32_t setup, uint32_t table, acp_status status, const char *part)
{
    acp_dat_body_def def;
    acp_dat_body_defaults(&def, sizeof def);
    def.setup = setup;
    def.table = table;
    acp_body body = 1;
    acp_dat_loaded *loaded;
    ck_assert_int_eq(acp_dat_create_body(set.dat, &def, set.world, &body, &loaded), status);
    ck_assert_msg(body == 0 && !loaded && strstr(acp_dat_error(set.dat), part), "%s", acp_dat_error(set.dat));
}

START_TEST(a_body_that_cannot_be_made_is_refused_with_its_cause)
{
    write_cast();
    write_setup(0x02000020, 0, 0x01000099, "w0 1 1 0 0", 0, 0);
    write_setup(0x02000021, 0, 0x01000003, "w1 0 0 0 inf 1 1 0 0", 0, 0);
    put(new_record(0x09000003), "w1 w0 w1000 z16");
    put(new_record(0x09000004), "w1 w0 w1 w3 b1 b0 b0 z1 w0x03000020 w0 w-1 30 w0 w0");
    put(new_record(0x03000020), "w0 w0 w1 w1 w99 w0");
    open_set();
    assert_refused(0x03000001, 0, ACP_ERROR_ARGUMENT, "0x03000001 is not a setup or a mesh");
    assert_refused(0x02000099, 0, ACP_ERROR_STATE, "portal.dat: record 0x02000099: there is no such record");
    assert_refused(0x02000020, 0, ACP_ERROR_ARGUMENT, "0x02000020: it has no parts, or the mesh of one");
    assert_refused(0x02000021, 0, ACP_ERROR_ARGUMENT, "0x02000021: sphere 0 needs");
    assert_refused(CREATURE, 7, ACP_ERROR_ARGUMENT, "is not a motion table: expected 0x09XXXXXX");
    assert_refused(CREATURE, 0x09000099, ACP_ERROR_STATE, "record 0x09000099: there is no such record");
    assert_refused(CREATURE, 0x09000003, ACP_ERROR_ARGUMENT, "0x09000003: its count of cycles, 1000, runs past");
    assert_refused(CREATURE, 0x09000004, ACP_ERROR_ARGUMENT, "0x03000020: a pose has a hook of the unknown type 99");
    ck_assert_int_eq(acp_dat_create_body(set.dat, NULL, set.world, NULL, NULL), ACP_ERROR_ARGUMENT);
    acp_dat_set_motion_data(set.dat, NULL);
    assert_refused(DOOR, 0, ACP_ERROR_STATE, "call acp_dat_set_motion_data first");
}
END_TEST

START_TEST(a_table_plays_without_an_animation_that_the_file_lacks)
{
    write_cast();
    record_of(0x03000006)->size = 0;
    open_set();
    ck_assert_int_eq(acp_dat_load_table(set.dat, 0x09000001), ACP_OK);
    ck_assert(acp_motion_data_has_animation(set.data, 0x03000005) && !acp_motion_data_has_animation(set.data, 0x03000006));
    ck_assert_int_eq(acp_dat_load_animation(set.dat, 0x03000006), ACP_ERROR_STATE);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("motion", the_committed_file_is_the_cast, 1);
    add_test("motion", every_type_of_hook_is_read_to_its_end, 1);
    add_test("motion", steps_come_before_poses, 1);
    add_test("motion", a_table_keeps_its_keys_bits_and_vectors, 1);
    add_test("motion", a_creature_walks_and_strikes_by_its_setups_table, 1);
    add_test("motion", a_door_stops_a_walker_until_it_is_opened, 1);
    add_test("motion", a_chest_bears_whoever_steps_on_it_and_goes_with_its_shapes, 1);
    add_test("motion", scenery_with_a_default_animation_moves, 1);
    add_test("motion", a_body_that_cannot_be_made_is_refused_with_its_cause, 1);
    add_test("motion", a_table_plays_without_an_animation_that_the_file_lacks, 1);
}
