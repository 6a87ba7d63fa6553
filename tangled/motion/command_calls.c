/* Generated from spec/motion/86-command-calls.nw; edit that file, not this one. */
/* host file: argument checks and the host's callbacks for the interpreter */
#include "../core/calls.h"
#include "actor.h"

static void hand_back(uint32_t *place, uint32_t code)
{
    if (place)
        *place = code;
}

static acp_status give_order(World *world, acp_body handle, Order order, uint32_t command,
    const Params *given, uint32_t *code)
{
    Body *body;
    Params params;
    Actor *actor;
    acp_status status = open_body(world, handle, &body);
    if (status == ACP_OK)
        status = read_params(world, given, &params);
    if (status == ACP_OK)
        status = need_actor(world, body, &actor);
    if (status != ACP_OK)
        return status;
    if (order == ORDER_DO || order == ORDER_STOP)
        hand_back(code, perform_key(actor, order, command, &params));
    else if (actor->interpreter.has_manager)
        hand_back(code, perform(actor, order, command, &params));
    else
        return refuse(world, ACP_ERROR_STATE, "the body takes no commands; give it a motion table");
    return ACP_OK;
}

acp_status acp_motion_do(acp_world *world, acp_body body, uint32_t command,
    const acp_motion_params *params, uint32_t *code)
{
    return give_order(world, body, ORDER_DO, command, params, code);
}

acp_status acp_motion_stop(acp_world *world, acp_body body, uint32_t command,
    const acp_motion_params *params, uint32_t *code)
{
    return give_order(world, body, ORDER_STOP, command, params, code);
}

acp_status acp_motion_do_interpreted(acp_world *world, acp_body body, uint32_t command,
    const acp_motion_params *params, uint32_t *code)
{
    return give_order(world, body, ORDER_DO_INTERPRETED, command, params, code);
}

acp_status acp_motion_stop_interpreted(acp_world *world, acp_body body, uint32_t command,
    const acp_motion_params *params, uint32_t *code)
{
    return give_order(world, body, ORDER_STOP_INTERPRETED, command, params, code);
}

acp_status acp_motion_stop_completely(acp_world *world, acp_body body)
{
    Actor *actor;
    const acp_status status = open_actor(world, body, &actor);
    if (status == ACP_OK)
        stop_completely(actor);
    return status;
}

acp_status acp_motion_hold_run(acp_world *world, acp_body body, uint32_t held)
{
    Actor *actor;
    const acp_status status = open_actor(world, body, &actor);
    if (status != ACP_OK)
        return status;
    need_interpreter(actor);
    hold_run(actor, held != 0);
    return ACP_OK;
}

acp_status acp_motion_charge(acp_world *world, acp_body body, uint32_t *code)
{
    Actor *actor;
    const acp_status status = open_actor(world, body, &actor);
    if (status != ACP_OK)
        return status;
    need_interpreter(actor);
    hand_back(code, charge_jump(actor));
    return ACP_OK;
}

acp_status acp_motion_jump(acp_world *world, acp_body body, float extent, acp_jump *result)
{
    Actor *actor;
    const acp_status status = open_actor(world, body, &actor);
    if (status != ACP_OK)
        return status;
    if (!is_sane(extent))
        return refuse(world, ACP_ERROR_ARGUMENT, "the jump's extent is not finite, or too large");
    if (result && result->size < sizeof *result)
        return refuse(world, ACP_ERROR_ARGUMENT, "set the size of the jump's result to its sizeof");
    need_interpreter(actor);
    int32_t stamina = 0;
    const uint32_t code = jump(actor, extent, &stamina);
    if (result && code)
        *result = (acp_jump){result->size, code, 0, {0, 0, 0}};
    else if (result)
        *result = (acp_jump){result->size, code, stamina, local_velocity(actor->body)};
    return ACP_OK;
}

static bool is_modest(int32_t value, int32_t least)
{
    return value >= least && value <= ACP_MAX_MAGNITUDE;
}

bool is_valid_skills(const Skills *s)
{
    return are_flags(&s->known, 1) && are_flags(&s->exhausted, 1) && are_flags(&s->in_player_fight, 1) &&
        is_modest(s->run, 0) && is_modest(s->jump, 0) && is_modest(s->strength, -ACP_MAX_MAGNITUDE) &&
        is_modest(s->augmentations, -ACP_MAX_MAGNITUDE);
}

static bool read_skills(const acp_skills *given, Skills *skills)
{
    if (given->size < sizeof *given)
        return false;
    *skills = (Skills){true, given->exhausted != 0, given->pk != 0, given->run, given->jump,
        given->strength, given->burden, given->augmentations};
    return is_valid_skills(skills);
}

acp_status acp_motion_set_skills(acp_world *world, acp_body body, const acp_skills *skills)
{
    Actor *actor;
    const acp_status status = open_actor(world, body, &actor);
    if (status != ACP_OK)
        return status;
    Skills read = {0};
    if (skills && !read_skills(skills, &read))
        return refuse(world, ACP_ERROR_ARGUMENT,
            "skills need their size set, no negative skill, and nothing but burden over %d", ACP_MAX_MAGNITUDE);
    actor->skills = read;
    skills_changed(actor);
    return ACP_OK;
}

acp_status acp_skills_abilities(const acp_skills *skills, float extent, acp_abilities *abilities)
{
    Skills s;
    if (!skills || !read_skills(skills, &s) || !is_sane(extent) || !abilities || abilities->size < sizeof *abilities)
        return ACP_ERROR_ARGUMENT;
    const bool able = can_bear_a_jump(&s);
    *abilities = (acp_abilities){abilities->size, load_of(&s), skilled_run_rate(&s), able,
        (float)skilled_jump_height(&s, extent), skilled_jump_speed(&s, extent),
        able ? skilled_jump_cost(&s, extent) : 0};
    return ACP_OK;
}

acp_status acp_motion_set_answers(acp_world *world, acp_body body, const acp_motion_answers *answers)
{
    Actor *actor;
    const acp_status status = open_actor(world, body, &actor);
    if (status != ACP_OK)
        return status;
    if (answers && answers->size < sizeof *answers)
        return refuse(world, ACP_ERROR_ARGUMENT, "set the size of the answers to their sizeof");
    actor->answers = answers ? *answers : (acp_motion_answers){0};
    skills_changed(actor);
    return ACP_OK;
}

bool ask_run_rate(Actor *actor, float *rate)
{
    const acp_motion_answers *host = &actor->answers;
    if (host->run_rate) {
        actor->world->busy = true;
        const bool answered = host->run_rate(host->user, actor->body->handle, rate);
        actor->world->busy = false;
        return answered && is_sane(*rate);
    }
    if (actor->skills.known)
        *rate = skilled_run_rate(&actor->skills);
    return actor->skills.known;
}

bool ask_jump_speed(Actor *actor, float extent, float *speed)
{
    const acp_motion_answers *host = &actor->answers;
    if (host->jump_speed) {
        actor->world->busy = true;
        const bool answered = host->jump_speed(host->user, actor->body->handle, extent, speed);
        actor->world->busy = false;
        return answered && is_sane(*speed);
    }
    if (actor->skills.known)
        *speed = skilled_jump_speed(&actor->skills, extent);
    return actor->skills.known;
}

bool ask_can_jump(Actor *actor, float extent)
{
    const acp_motion_answers *host = &actor->answers;
    if (!host->can_jump)
        return actor->skills.known && can_bear_a_jump(&actor->skills);
    actor->world->busy = true;
    const bool can = host->can_jump(host->user, actor->body->handle, extent);
    actor->world->busy = false;
    return can;
}

bool ask_jump_cost(Actor *actor, float extent, int32_t *stamina)
{
    const acp_motion_answers *host = &actor->answers;
    if (host->jump_stamina) {
        actor->world->busy = true;
        const bool answered = host->jump_stamina(host->user, actor->body->handle, extent, stamina);
        actor->world->busy = false;
        return answered;
    }
    if (!actor->skills.known || (host->can_jump && !can_bear_a_jump(&actor->skills)))
        return false;
    *stamina = skilled_jump_cost(&actor->skills, extent);
    return true;
}

bool are_flags(const void *flags, size_t count)
{
    const unsigned char *bytes = flags;
    unsigned all = 0;
    for (size_t i = 0; i < count; i++)
        all |= bytes[i];
    return all <= 1;
}

static bool is_valid_channel(Channel channel)
{
    return is_sane(channel.speed / 2) && channel.hold_key <= ACP_HOLD_RUN;
}

static bool is_valid_intent(const Intent *intent)
{
    return is_valid_channel(intent->forward) && is_valid_channel(intent->sidestep) &&
        is_valid_channel(intent->turn);
}

bool is_valid_interpreter(const Interpreter *in)
{
    return are_flags(&in->has_manager, 1) && are_flags(&in->exists, 1) && are_flags(&in->long_jump, 1) &&
        are_flags(in->pending, sizeof in->pending) && in->pending_count <= MAX_AWAITED &&
        (in->has_manager || !in->exists) && is_valid_intent(&in->raw) && is_valid_intent(&in->interpreted) &&
        in->hold_key <= ACP_HOLD_RUN && is_sane(in->known_run_rate) && is_sane(in->jump_extent) &&
        in->action_stamp <= 0x7FFF;
}
