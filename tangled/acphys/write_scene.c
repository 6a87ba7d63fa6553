/* Generated from spec/tools/30-judging.nw; edit that file, not this one. */
#include "allocate.h"
#include "judge.h"
#include "referee.h"
#include "vocabulary.h"

const char *const field_names[FIELD_COUNT] = {
    "ok", "cell", "origin", "rotation", "velocity", "transient", "state", "contact_plane",
    "contact_cell", "sliding_normal", "collision_normal", "hit", "calls"};

static json_t *json_of_hits(const SceneResult *result)
{
    json_t *list = must_have(json_array());
    for (uint32_t i = 0; i < result->hit_count; i++)
        json_array_append_new(list, json_integer(result->hits[i]));
    return list;
}

static json_t *json_of_calls(const SceneResult *result)
{
    json_t *object = must_have(json_object());
    for (unsigned call = 0; call < CALL_KINDS; call++) {
        if (result->counted & (1U << call))
            json_object_set_new(object, counted_functions[call].name,
                json_integer(result->calls[call]));
    }
    return object;
}

json_t *json_of_field(const SceneResult *result, Field field)
{
    const SceneState *state = &result->state;
    const bool has_contact = state->transient & ACP_CONTACT;
    switch (field) {
    case FIELD_OK:
        return json_boolean(result->ok);
    case FIELD_CELL:
        return json_of_cell_id(state->position.cell);
    case FIELD_ORIGIN:
        return json_of_vector(state->position.origin);
    case FIELD_ROTATION:
        return json_of_rotation(state->position.rotation);
    case FIELD_VELOCITY:
        return json_of_vector(state->velocity);
    case FIELD_TRANSIENT:
        return json_of_flags(state->transient, transient_flags);
    case FIELD_STATE:
        return json_of_flags(state->flags, state_flags);
    case FIELD_HIT:
        return json_of_hits(result);
    case FIELD_CONTACT_PLANE:
        return has_contact ? json_of_plane(state->contact_plane) : NULL;
    case FIELD_CONTACT_CELL:
        return has_contact ? json_of_cell_id(state->contact_cell) : NULL;
    case FIELD_SLIDING_NORMAL:
        return state->transient & ACP_SLIDING ? json_of_vector(state->sliding_normal) : NULL;
    case FIELD_COLLISION_NORMAL:
        return result->has_normal ? json_of_vector(result->normal) : NULL;
    case FIELD_CALLS:
        return result->counted ? json_of_calls(result) : NULL;
    default:
        return NULL;
    }
}

json_t *json_of_result(const SceneResult *result, uint32_t mover_flags)
{
    const acp_quat q = result->state.position.rotation;
    const bool is_default[FIELD_COUNT] = {
        [FIELD_ROTATION] = q.w == 1 && q.x == 0 && q.y == 0 && q.z == 0,
        [FIELD_STATE] = result->state.flags == mover_flags,
        [FIELD_HIT] = result->hit_count == 0,
    };
    json_t *object = must_have(json_object());
    for (Field field = FIELD_OK; field < FIELD_COUNT; field++) {
        json_t *value = is_default[field] ? NULL : json_of_field(result, field);
        if (value)
            json_object_set_new(object, field_names[field], value);
    }
    return object;
}

json_t *json_of_field_names(uint32_t fields)
{
    json_t *names = must_have(json_array());
    for (unsigned field = 0; field < FIELD_COUNT; field++) {
        if (fields & (1U << field))
            json_array_append_new(names, json_string(field_names[field]));
    }
    return names;
}

void scene_write(Scene *scene, FILE *out)
{
    const json_t *runs = json_object_get(scene->source.root, "runs");
    if (scene->motion)
        motion_fill_in(scene);
    for (uint32_t r = 0; r < scene->run_count; r++) {
        const SceneRun *run = &scene->runs[r];
        const json_t *steps = json_object_get(json_array_get(runs, r), "steps");
        for (uint32_t s = 0; s < run->step_count; s++)
            json_object_set_new(json_array_get(steps, s), "expect",
                json_of_result(&run->steps[s].actual, run->mover.flags));
    }
    print_json(out, scene->source.root);
}
