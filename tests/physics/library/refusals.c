/* Generated from spec/physics/89-promises.nw; edit that file, not this one. */
#include "support/physics_stage.h"

static acp_world *world;
static acp_body body;
static acp_state before;
static const acp_vec3 east = {1, 0, 0}, nonsense = {NAN, 0, 0};

static void start(void)
{
    set_stage(0, 0);
    world = stage.world;
    body = spawn(person(0), 60, 60, 20);
    before = state_of(body);
}

static void refused(acp_status status, acp_status expected, const char *words)
{
    ck_assert_msg(status == expected, "%s: %s", words, acp_status_text(status));
    ck_assert_msg(strstr(acp_world_error(world), words), "no \"%s\" in \"%s\"", words, acp_world_error(world));
    const acp_state after = state_of(body);
    ck_assert_mem_eq(&before, &after, sizeof after);
}

#define BAD(call, words) refused(call, ACP_ERROR_ARGUMENT, words)

#define BAD_BODY(change, status, words) \
    def = person(0); \
    change; \
    refused(acp_body_create(world, &def, &made), status, words)

START_TEST(a_bad_definition_makes_no_body)
{
    start();
    acp_body_def def;
    acp_body made = 0;
    const acp_sphere point = {{0, 0, 0}, 0};
    const acp_cylinder sunken = {{0, 0, 0}, 1, -1};
    const acp_part unknown = {body, {{0, 0, 0}, UPRIGHT}, 0, 1}, unturned = {.shape = crate_shape((acp_vec3){1, 1, 1})};
    BAD(acp_body_create(world, NULL, &made), "null");
    BAD_BODY((def.spheres = &point, def.sphere_count = 1), ACP_ERROR_ARGUMENT, "sphere 0");
    BAD_BODY((def.cylinders = &sunken, def.cylinder_count = 1), ACP_ERROR_ARGUMENT, "cylinder 0");
    BAD_BODY((def.parts = &unknown, def.part_count = 1), ACP_ERROR_HANDLE, "part 0");
    BAD_BODY((def.parts = &unturned, def.part_count = 1), ACP_ERROR_ARGUMENT, "rotation");
    BAD_BODY(def.part_count = 1, ACP_ERROR_ARGUMENT, "array is null");
    BAD_BODY(def.part_count = 5000, ACP_ERROR_LIMIT, "at most");
    BAD_BODY(def.scale = 0, ACP_ERROR_ARGUMENT, "scale");
    BAD_BODY(def.step_up = -1, ACP_ERROR_ARGUMENT, "step heights");
    BAD_BODY(def.friction = 1.5f, ACP_ERROR_ARGUMENT, "friction");
    BAD_BODY(def.sorting_sphere.radius = NAN, ACP_ERROR_ARGUMENT, "sorting sphere");
    ck_assert(made == 0);
}
END_TEST

START_TEST(a_bad_step_moves_nothing)
{
    start();
    const acp_position nowhere = {0xA9B40041, {1, 1, 1}, UPRIGHT}, here = spot(60, 60, 20);
    BAD(acp_body_move(world, body, &nonsense, NULL), "offset");
    BAD(acp_body_tick(world, body, 0, NULL, NULL), "tick");
    BAD(acp_body_tick(world, body, TICK, &(acp_frame){nonsense, UPRIGHT}, NULL), "root motion");
    BAD(acp_body_place(world, body, NULL, NULL), "placement");
    BAD(acp_body_place(world, body, &(acp_placement){.position = nowhere}, NULL), "0xA9B40041");
    BAD(acp_body_place(world, body, &(acp_placement){.position = here, .scatter_x = INFINITY}, NULL), "scatter");
    refused(acp_body_place(world, body, &(acp_placement){.position = here, .tries = 99999}, NULL), ACP_ERROR_LIMIT, "tries");
    BAD(acp_body_put(world, body, NULL), "position");
    BAD(acp_camera_sweep(world, body, &nowhere, NULL, &east, NULL), "0xA9B40041");
    BAD(acp_camera_sweep(world, body, NULL, &(acp_sphere){{0, 0, 0}, 0}, &east, NULL), "radius");
    BAD(acp_world_advance(world, -1), "negative");
}
END_TEST

START_TEST(a_bad_value_is_not_stored)
{
    start();
    BAD(acp_body_set_velocity(world, body, &nonsense), "velocity");
    BAD(acp_body_set_local_velocity(world, body, NULL), "velocity");
    BAD(acp_body_set_spin(world, body, &nonsense), "spin");
    BAD(acp_body_set_heading(world, body, NAN), "heading");
    BAD(acp_body_pose(world, body, NULL, 3), "pose");
    BAD(acp_body_pose(world, crate(0, spot(9, 9, 20), (acp_vec3){1, 1, 1}), &(acp_frame){nonsense, UPRIGHT}, 1), "frame");
    BAD(acp_world_set_clock(world, &(acp_clock){NAN, 0}), "clock");
    BAD(acp_world_get_clock(world, NULL), "clock");
    BAD(acp_body_get_state(world, body, NULL), "state");
    BAD(acp_body_set_state(world, body, NULL), "missing");
    BAD(acp_body_set_scale(world, body, 0), "scale");
    BAD(acp_body_set_friction(world, body, 2), "friction");
    BAD(acp_body_set_elasticity(world, body, NAN), "elasticity");
    BAD(acp_body_set_size(world, body, -1, 1), "radius");
    BAD(acp_body_set_shape(world, body, &(acp_body_def){.sphere_count = 1}), "array is null");
    BAD(acp_body_get_info(world, body, &(acp_body_info){0}), "size");
    BAD(acp_body_sight(world, body, body, 0, NULL), "acp_sight");
    BAD(acp_body_transfer(world, world, body, NULL, NULL), "same one");
    acp_state bad[4] = {before, before, before, before};
    bad[0].position.origin = bad[1].velocity = bad[2].sliding_normal = nonsense;
    bad[3].touch_count = 9;
    for (int i = 0; i < 4; i++)
        BAD(acp_body_set_state(world, body, &bad[i]), "state");
}
END_TEST

static void all_calls_give(acp_status expected, acp_world *w, acp_body b)
{
    acp_state state = before;
    const acp_frame frame = {{0, 0, 0}, UPRIGHT};
    const acp_status statuses[] = {acp_body_destroy(w, b), acp_body_put(w, b, &state.position),
        acp_body_withdraw(w, b), acp_body_attach(w, b, body, 0, &frame), acp_body_attach(w, body, b, 0, &frame),
        acp_body_pose(w, b, &frame, 0), acp_body_set_velocity(w, b, &east), acp_body_set_spin(w, b, &east),
        acp_body_set_heading(w, b, 0), acp_body_set_ethereal(w, b, 1), acp_body_set_active(w, b, 1),
        acp_body_get_state(w, b, &state), acp_body_set_state(w, b, &state), acp_world_set_focus(w, b),
        acp_body_place(w, b, &(acp_placement){.position = state.position}, NULL), acp_body_move(w, b, &east, NULL),
        acp_body_tick(w, b, TICK, NULL, NULL), acp_camera_sweep(w, b, NULL, NULL, &east, NULL),
        acp_body_set_flags(w, b, 0), acp_body_set_traits(w, b, 0), acp_body_set_scale(w, b, 1),
        acp_body_set_friction(w, b, 0), acp_body_set_elasticity(w, b, 0), acp_body_set_size(w, b, 1, 1),
        acp_body_set_shape(w, b, NULL), acp_body_set_missile_target(w, body, b), acp_body_get_info(w, b, NULL),
        acp_body_offset(w, body, b, NULL), acp_body_try_move(w, b, &state.position, NULL),
        acp_body_is_occupied(w, b, NULL), acp_body_sight(w, body, b, 0, NULL)};
    for (size_t i = 0; i < sizeof statuses / sizeof *statuses; i++)
        refused(statuses[i], expected, "stale");
}

START_TEST(a_stale_handle_and_a_null_world_are_refused_everywhere)
{
    start();
    const acp_body gone = create(person(0));
    must(acp_body_destroy(world, gone));
    ck_assert((uint32_t)create(person(0)) == (uint32_t)gone);
    all_calls_give(ACP_ERROR_HANDLE, world, gone);
    all_calls_give(ACP_ERROR_HANDLE, world, crate_shape((acp_vec3){1, 1, 1}));
    all_calls_give(ACP_ERROR_ARGUMENT, NULL, body);
    const acp_status statuses[] = {acp_body_create(NULL, NULL, NULL), acp_world_advance(NULL, 1), acp_world_set_focus(NULL, 0),
        acp_world_get_clock(NULL, NULL), acp_world_set_clock(NULL, NULL), acp_world_create(NULL, NULL)};
    for (size_t i = 0; i < sizeof statuses / sizeof *statuses; i++)
        ck_assert_int_eq(statuses[i], ACP_ERROR_ARGUMENT);
    ck_assert_str_eq(acp_world_error(NULL), "there is no world");
    ck_assert_str_eq(acp_status_text(99), "unknown status");
}
END_TEST

START_TEST(a_child_moves_only_with_its_parent)
{
    start();
    const acp_frame grip = {{0, 0, 1}, UPRIGHT};
    const acp_body parent = create(person(0)), first = create(person(0)), second = create(person(0));
    must(acp_body_attach(world, first, parent, 0, &grip));
    must(acp_body_attach(world, second, parent, 0, &grip));
    refused(acp_body_move(world, second, &east, NULL), ACP_ERROR_STATE, "attached");
    refused(acp_body_attach(world, parent, body, 0, &grip), ACP_ERROR_STATE, "children");
    refused(acp_body_attach(world, body, body, 0, &grip), ACP_ERROR_STATE, "itself");
    must(acp_body_withdraw(world, second));
    ck_assert_uint_eq(place(second, spot(30, 30, 20), 0).outcome, ACP_DONE);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("refusals", a_bad_definition_makes_no_body, 1);
    add_test("refusals", a_bad_step_moves_nothing, 1);
    add_test("refusals", a_bad_value_is_not_stored, 1);
    add_test("refusals", a_stale_handle_and_a_null_world_are_refused_everywhere, 1);
    add_test("refusals", a_child_moves_only_with_its_parent, 1);
}
