/* Generated from spec/motion/86-command-calls.nw; edit that file, not this one. */
#include "support/motion_cast.h"

typedef struct {
    float number;
    int32_t answers;
} Oracle;

static int32_t oracle_rate(void *user, acp_body body, float *rate)
{
    const Oracle *oracle = user;
    ck_assert_int_eq(acp_motion_stop_completely(stage.world, body), ACP_ERROR_BUSY);
    *rate = oracle->number;
    return oracle->answers;
}

static int32_t oracle_speed(void *user, acp_body body, float extent, float *speed)
{
    (void)extent;
    return oracle_rate(user, body, speed);
}

static int32_t oracle_can(void *user, acp_body body, float extent)
{
    float ignored;
    oracle_speed(user, body, extent, &ignored);
    return 1;
}

static int32_t oracle_stamina(void *user, acp_body body, float extent, int32_t *stamina)
{
    *stamina = 33;
    return oracle_can(user, body, extent);
}

START_TEST(the_host_may_answer_for_a_body) /* loop: 3 */
{
    Oracle oracles[] = {{3, 1}, {3, 0}, {NAN, 1}};
    const acp_motion_answers answers = {sizeof answers, &oracles[_i], oracle_rate, oracle_speed, oracle_can, oracle_stamina};
    const acp_body body = hero();
    start_running(body);
    must(acp_motion_set_answers(stage.world, body, &answers));
    ck_assert_float_eq(view_of(body).substate.speed, _i ? 1 : 3);
    const acp_jump made = leap(body, 1);
    ck_assert(made.stamina == 33 && made.velocity.z == (_i ? 0 : 3));
}
END_TEST

START_TEST(a_jump_that_nobody_can_price_is_refused) /* loop: 2 */
{
    Oracle oracle = {3, 1};
    const acp_body body = hero();
    const acp_skills crushed = skills_of(200, INT32_MAX);
    must(acp_motion_set_skills(stage.world, body, _i ? &crushed : NULL));
    must(acp_motion_set_answers(stage.world, body, &(acp_motion_answers){sizeof(acp_motion_answers), &oracle, .can_jump = oracle_can}));
    ck_assert_uint_eq(leap(body, 1).code, 71);
    must(acp_motion_set_answers(stage.world, body, NULL));
    ck_assert_uint_eq(leap(body, 1).code, 73);
}
END_TEST

START_TEST(bad_commands_are_refused)
{
    const acp_body body = hero(), bare = create(person(0));
    const acp_motion_view before = view_of(body);
    acp_world *world = stage.world;
    acp_motion_params params = params_with(0, 0, ACP_HOLD_RUN);
    params.speed = NAN;
    ck_assert_int_eq(acp_motion_do(world, body, ACP_WALK_FORWARD, &params, NULL), ACP_ERROR_ARGUMENT);
    ck_assert_int_eq(acp_motion_do_interpreted(world, bare, ACP_READY, NULL, NULL), ACP_ERROR_STATE);
    ck_assert_int_eq(acp_motion_jump(world, body, INFINITY, NULL), ACP_ERROR_ARGUMENT);
    ck_assert_int_eq(acp_motion_jump(world, body, 1, &(acp_jump){0}), ACP_ERROR_ARGUMENT);
    ck_assert_int_eq(acp_motion_set_answers(world, body, &(acp_motion_answers){0}), ACP_ERROR_ARGUMENT);
    const acp_motion_view after = view_of(body);
    ck_assert(after.hold_key == before.hold_key && after.substate.command == before.substate.command);
    must(acp_motion_jump(world, body, 1, NULL));
}
END_TEST

START_TEST(bad_skills_are_refused) /* loop: 6 */
{
    const uint32_t size = sizeof(acp_skills);
    const acp_skills bad[] = {{0}, {size, .run = -200}, {size, .jump = -1}, {size, .strength = INT32_MAX},
        {size, .augmentations = INT32_MIN}, {size, .run = INT32_MAX}};
    const acp_body body = hero();
    ck_assert_int_eq(acp_motion_set_skills(stage.world, body, &bad[_i]), ACP_ERROR_ARGUMENT);
    ck_assert_int_eq(acp_skills_abilities(&bad[_i], 1, &(acp_abilities){.size = sizeof(acp_abilities)}), ACP_ERROR_ARGUMENT);
    start_running(body);
    ck_assert_float_eq(view_of(body).substate.speed, 2.375f);
}
END_TEST

START_TEST(abilities_need_all_their_arguments)
{
    const acp_skills skills = skills_of(200, 0);
    acp_abilities abilities = {.size = sizeof abilities};
    ck_assert_int_eq(acp_skills_abilities(NULL, 1, &abilities), ACP_ERROR_ARGUMENT);
    ck_assert_int_eq(acp_skills_abilities(&skills, NAN, &abilities), ACP_ERROR_ARGUMENT);
    ck_assert_int_eq(acp_skills_abilities(&skills, 1, NULL), ACP_ERROR_ARGUMENT);
    ck_assert_int_eq(acp_skills_abilities(&skills, 1, &(acp_abilities){0}), ACP_ERROR_ARGUMENT);
}
END_TEST

START_TEST(every_command_refuses_a_stale_body)
{
    const acp_body gone = hero();
    acp_world *world = stage.world;
    must(acp_body_destroy(world, gone));
    ck_assert_int_eq(acp_motion_stop_interpreted(world, gone, ACP_READY, NULL, NULL), ACP_ERROR_HANDLE);
    ck_assert_int_eq(acp_motion_stop_completely(world, gone), ACP_ERROR_HANDLE);
    ck_assert_int_eq(acp_motion_hold_run(world, gone, 1), ACP_ERROR_HANDLE);
    ck_assert_int_eq(acp_motion_charge(world, gone, NULL), ACP_ERROR_HANDLE);
    ck_assert_int_eq(acp_motion_jump(world, gone, 1, NULL), ACP_ERROR_HANDLE);
    ck_assert_int_eq(acp_motion_set_skills(world, gone, NULL), ACP_ERROR_HANDLE);
    ck_assert_int_eq(acp_motion_set_answers(world, gone, NULL), ACP_ERROR_HANDLE);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("command_calls", the_host_may_answer_for_a_body, (int)(3));
    add_test("command_calls", a_jump_that_nobody_can_price_is_refused, (int)(2));
    add_test("command_calls", bad_commands_are_refused, 1);
    add_test("command_calls", bad_skills_are_refused, (int)(6));
    add_test("command_calls", abilities_need_all_their_arguments, 1);
    add_test("command_calls", every_command_refuses_a_stale_body, 1);
}
