/* Generated from spec/physics/89-whims.nw; edit that file, not this one. */
#include "support/motion_cast.h"
#include "support/physics_whims.h"

static void witness_motion(void *user, const acp_motion_event *event)
{
    (void)user;
    WITNESS(event->kind), WITNESS(event->body), WITNESS(event->value), WITNESS(event->code);
}

static void furnish_motion(acp_world *world)
{
    must(acp_world_set_motion_data(world, cast.data));
    must(acp_world_set_motion_listener(world, witness_motion, NULL));
}

static uint32_t any_command(void)
{
    static const uint32_t commands[] = {ACP_WALK_FORWARD, ACP_WALK_FORWARD, ACP_WALK_BACKWARDS, ACP_TURN_LEFT,
        ACP_SIDESTEP_RIGHT, ACP_SITTING, ACP_READY, ACP_DEAD, SWORD_STANCE, ACP_NON_COMBAT, WAVE, 0x12345};
    return commands[pick(sizeof commands / sizeof *commands)];
}

static acp_status give_command(acp_body body, acp_body other, const acp_motion_params *params, uint32_t *code)
{
    acp_world *world = stage.world;
    const acp_position place = any_place();
    const acp_skills skills = skills_of((int32_t)pick(400), 0);
    switch (whim.kind = 300 + pick(30)) {
    case 300:
    case 301:
    case 302:
        return acp_motion_set_table(world, body, pick(8) ? CAST_TABLE : 0);
    case 303:
        return acp_motion_enter(world, body, &place, code);
    case 304:
        return acp_motion_exit(world, body);
    case 305:
    case 306:
    case 307:
        return acp_motion_do(world, body, any_command(), params, code);
    case 308:
        return acp_motion_stop(world, body, any_command(), params, code);
    case 309:
        return acp_motion_do_interpreted(world, body, any_command(), params, code);
    case 310:
        return acp_motion_stop_interpreted(world, body, any_command(), params, code);
    case 311:
        return acp_motion_stop_completely(world, body);
    case 312:
        return acp_motion_hold_run(world, body, pick(2));
    case 313:
        return acp_motion_charge(world, body, code);
    case 314:
        return acp_motion_jump(world, body, 0.5f + about(0.5f), NULL);
    case 315:
        return acp_motion_set_skills(world, body, &skills);
    case 316:
        return acp_motion_move_to(world, body, &place, params);
    case 317:
    case 318:
        return acp_motion_move_to_body(world, body, other, params);
    case 319:
        return acp_motion_turn_to(world, body, params);
    case 320:
        return acp_motion_turn_to_body(world, body, other, params);
    case 321:
        return acp_motion_cancel(world, body);
    case 322:
        return pick(3) ? acp_motion_stick(world, body, other) : acp_motion_unstick(world, body);
    case 323:
        return acp_motion_play(world, body, 1 + pick(5), 0, 30, pick(2));
    case 324:
        return acp_motion_set_default_animation(world, body, 1 + pick(4));
    case 325:
        return acp_motion_set_answers(world, body, pick(2) ? NULL : &(acp_motion_answers){.size = sizeof(acp_motion_answers)});
    case 326:
        return acp_motion_stalls(world, body, code);
    default:
        return acp_world_tick(world, 0.1);
    }
}

static acp_status send_message(acp_body body, acp_body other, const acp_motion_params *params, uint32_t *code)
{
    acp_world *world = stage.world;
    const acp_position place = any_place();
    const uint32_t stamp = (uint32_t)whim.round + pick(4), coin = pick(2);
    acp_motion_message message = state_message(stamp, any_command(), 1);
    message.kind = coin ? ACP_MESSAGE_STATE : ACP_MESSAGE_MOVE_TO_BODY + pick(4);
    message.params = params;
    message.target = other;
    message.cell = place.cell;
    message.origin = place.origin;
    switch (whim.kind = 400 + pick(9)) {
    case 400:
        return acp_motion_interpolate(world, body, &place, coin);
    case 401:
        return acp_motion_constrain(world, body, &place, NULL);
    case 402:
        return acp_motion_teleport(world, body, &place, code);
    case 403:
        return acp_motion_move_or_teleport(world, body, &place, stamp, coin, code);
    case 404:
        return acp_motion_server_position(world, body, &(acp_position_message){sizeof(acp_position_message), stamp, stamp / 4, stamp / 8, place, coin, pick(3)}, code);
    case 405:
        return acp_motion_server_vectors(world, body, &(acp_vector_message){sizeof(acp_vector_message), stamp, any_vector(3), {0, 0, 1}, coin}, code);
    case 406:
        return acp_motion_set_stamps(world, body, &(acp_stamps){.size = sizeof(acp_stamps), .position = stamp});
    default:
        return acp_motion_server_motion(world, body, &message, code);
    }
}

static acp_status command_or_message(acp_body body, acp_body other)
{
    const uint32_t flip = 1u << pick(24);
    acp_motion_params params = params_with(0, 0, pick(3));
    params.flags ^= flip & 0x3FFFF;
    params.heading = 180 + about(180);
    uint32_t code = 0;
    const acp_status status = pick(4) ? give_command(body, other, &params, &code) : send_message(body, other, &params, &code);
    float distance = 0;
    acp_motion_distance(stage.world, body, other, 1, &distance);
    const acp_motion_view view = view_of(body);
    WITNESS(code), WITNESS(distance), WITNESS(view.frame), WITNESS(view.interpreted), WITNESS(view.move_to);
    return status;
}

static void *motions[CAST_SIZE];
static uint32_t motion_sizes[CAST_SIZE];

static void save_motion(void)
{
    for (int i = 0; i < CAST_SIZE; i++) {
        must(acp_motion_saved_size(stage.world, whim.bodies[i], &motion_sizes[i]));
        motions[i] = malloc(motion_sizes[i]);
        must(acp_motion_save(stage.world, whim.bodies[i], motions[i], motion_sizes[i]));
    }
}

static void restore_motion(void)
{
    if (acp_motion_restore(stage.world, whim.bodies, (const void *const *)motions, motion_sizes, CAST_SIZE) != ACP_OK)
        ck_abort_msg("round %d: %s", whim.round, acp_world_error(stage.world));
    for (int i = 0; i < CAST_SIZE; i++)
        free(motions[i]);
}

START_TEST(a_random_host_of_moving_bodies_is_kept_every_promise) /* loop: 16 */
{
    set_cast();
    whim.furnish = furnish_motion;
    whim.act = command_or_message;
    whim.save = save_motion;
    whim.restore = restore_motion;
    start_whims(_i);
    play_rounds(12);
    end_whims();
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("whims", a_random_host_of_moving_bodies_is_kept_every_promise, (int)(16));
}
