/* Generated from spec/manual/16-motion.nw; edit that file, not this one. */
#include <acphys_motion.h>
#include <check.h>
#include <stdio.h>
#include <stdlib.h>

static acp_world *world;
static acp_motion_data *data;

static void check(acp_status status)
{
    if (status != ACP_OK) {
        fprintf(stderr, "%s: %s%s\n", acp_status_text(status), world ? acp_world_error(world) : "",
            data ? acp_motion_data_error(data) : "");
        exit(1);
    }
}

enum {
    STAND = 1,
    WALK,
    RUN,
    TABLE
};

static void add_animation(uint32_t id, float metres_a_second)
{
    acp_frame root[20];
    for (int i = 0; i < 20; i++)
        root[i] = (acp_frame){{0, metres_a_second / 30, 0}, {1, 0, 0, 0}};
    const acp_animation_def def = {.size = sizeof def, .id = id, .frame_count = 20, .root = root};
    check(acp_animation_add(data, &def));
}

static void add_table(void)
{
    add_animation(STAND, 0);
    add_animation(WALK, 3.12f);
    add_animation(RUN, 4);
    const acp_clip clips[] = {{STAND, 0, -1, 30}, {WALK, 0, -1, 30}, {RUN, 0, -1, 30}};
    const acp_motion_entry cycles[] = {
        {.style = ACP_NON_COMBAT, .command = ACP_READY, .first = 0, .count = 1},
        {.style = ACP_NON_COMBAT, .command = ACP_FALLING, .first = 0, .count = 1},
        {.style = ACP_NON_COMBAT, .command = ACP_WALK_FORWARD, .first = 1, .count = 1},
        {.style = ACP_NON_COMBAT, .command = ACP_RUN_FORWARD, .first = 2, .count = 1}};
    const acp_motion_entry turning = {.command = ACP_TURN_RIGHT, .omega = {0, 0, -1.5f}};
    const acp_style style = {ACP_NON_COMBAT, ACP_READY};
    const acp_motion_table_def def = {.size = sizeof def, .id = TABLE, .default_style = ACP_NON_COMBAT, .styles = &style, .style_count = 1, .cycles = cycles, .cycle_count = 4, .modifiers = &turning, .modifier_count = 1, .clips = clips, .clip_count = 3};
    check(acp_motion_table_add(data, &def));
}

static acp_body add_creature(uint32_t traits, int32_t skill, float x, float y)
{
    acp_body_def def;
    acp_body_defaults(&def);
    def.spheres = (const acp_sphere[]){{{0, 0, 0.475f}, 0.48f}, {{0, 0, 1.35f}, 0.48f}};
    def.sphere_count = 2;
    def.step_up = 0.6f;
    def.step_down = 1.5f;
    def.flags = ACP_GRAVITY | ACP_EDGE_SLIDE;
    def.traits = ACP_CREATURE | traits;
    acp_body body;
    check(acp_body_create(world, &def, &body));
    check(acp_body_set_size(world, body, 0.679f, 1.835f));

    const acp_skills skills = {.size = sizeof skills, .run = skill, .jump = skill, .strength = 100};
    check(acp_motion_set_skills(world, body, &skills));
    check(acp_motion_set_table(world, body, TABLE));
    check(acp_motion_enter(world, body, &(acp_position){0xA9B40013, {x, y, 20.05f}, {1, 0, 0, 0}}, NULL));
    return body;
}

static void on_motion(void *out, const acp_motion_event *event)
{
    if (event->kind == ACP_MOVE_TO_DONE)
        fputs(event->code == ACP_CODE_OK ? "caught\n" : "lost the scent\n", out);
}

static void play_the_chase(FILE *out)
{
    check(acp_motion_data_create(NULL, &data));
    add_table();
    check(acp_world_create(NULL, &world));
    check(acp_world_set_motion_data(world, data));
    check(acp_world_set_motion_listener(world, on_motion, out));
    acp_landblock_def land = {.id = 0xA9B40000};
    for (int i = 0; i < 81; i++)
        land.heights[i] = 20;
    check(acp_landblock_add(world, &land));
    const acp_body player = add_creature(ACP_PLAYER, 200, 60, 60);
    const acp_body monster = add_creature(0, 50, 50, 50);
    check(acp_world_set_focus(world, player));
    check(acp_motion_hold_run(world, player, 1));
    check(acp_motion_do(world, player, ACP_WALK_FORWARD, NULL, NULL));

    acp_motion_params chase;
    acp_motion_defaults(&chase, sizeof chase);
    chase.flags |= ACP_CAN_CHARGE; /* run all the way */
    check(acp_motion_move_to_body(world, monster, player, &chase));
    for (int frame = 1; frame <= 200; frame++) {
        check(acp_world_advance(world, 0.05));
        if (frame == 24) {
            acp_jump jump = {.size = sizeof jump};
            check(acp_motion_jump(world, player, 1, &jump));
            fprintf(out, "a jump at %.1f m/s, for %d stamina\n", jump.velocity.y, jump.stamina);
        }
        if (frame == 70)
            check(acp_motion_stop(world, player, ACP_WALK_FORWARD, NULL, NULL));
        if (frame % 40 == 0) {
            acp_state state;
            float gap;
            check(acp_body_get_state(world, player, &state));
            check(acp_motion_distance(world, monster, player, 1, &gap));
            fprintf(out, "%2d s: y %.1f, z %.1f, the monster %.1f m behind\n", frame / 20,
                state.position.origin.y, state.position.origin.z, gap);
        }
    }
    acp_world_destroy(world);
    acp_motion_data_destroy(data);
}

START_TEST(the_chase_prints_what_the_manual_shows)
{
    char printed[1000] = "", shown[1000] = "";
    FILE *out = fmemopen(printed, sizeof printed, "w"), *page = fopen("tangled/examples/chase.txt", "r");
    ck_assert(out && page && fread(shown, 1, sizeof shown - 1, page) > 0);
    play_the_chase(out);
    fclose(out);
    fclose(page);
    ck_assert_str_eq(printed, shown);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("manual", the_chase_prints_what_the_manual_shows, 1);
}
