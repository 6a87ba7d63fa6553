/* Generated from spec/tools/30-judging.nw; edit that file, not this one. */
#include "judge.h"

#include <math.h>
#include <string.h>

static bool near(float a, float b)
{
    return fabs((double)a - (double)b) <= 0.001;
}

static bool near_vector(acp_vec3 a, acp_vec3 b)
{
    return near(a.x, b.x) && near(a.y, b.y) && near(a.z, b.z);
}

static bool near_rotation(acp_quat a, acp_quat b, float sign)
{
    return near(a.w, sign * b.w) && near(a.x, sign * b.x) && near(a.y, sign * b.y) &&
        near(a.z, sign * b.z);
}

static bool same_bits(acp_vec3 a, acp_vec3 b)
{
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

static bool hits_within(const SceneResult *some, const SceneResult *all)
{
    for (uint32_t i = 0; i < some->hit_count; i++) {
        uint32_t j = 0;
        while (j < all->hit_count && all->hits[j] != some->hits[i])
            j++;
        if (j == all->hit_count)
            return false;
    }
    return true;
}

static bool same_calls(const SceneResult *a, const SceneResult *b)
{
    for (unsigned call = 0; call < CALL_KINDS; call++) {
        if (a->counted & b->counted & (1U << call) && a->calls[call] != b->calls[call])
            return false;
    }
    return true;
}

double metres_between(const acp_position *a, const acp_position *b)
{
    const int east = (int)(a->cell >> 24) - (int)(b->cell >> 24);
    const int north = (int)(a->cell >> 16 & 0xFF) - (int)(b->cell >> 16 & 0xFF);
    const double x = 192.0 * east + a->origin.x - b->origin.x;
    const double y = 192.0 * north + a->origin.y - b->origin.y;
    const double z = (double)a->origin.z - b->origin.z;
    return sqrt(x * x + y * y + z * z);
}

Verdict judge_result(const SceneResult *expected, const SceneResult *actual)
{
    const SceneState *e = &expected->state, *a = &actual->state;
    const bool agrees[FIELD_COUNT] = {
        [FIELD_OK] = expected->ok == actual->ok,
        [FIELD_CELL] = e->position.cell == a->position.cell,
        [FIELD_ORIGIN] = near_vector(e->position.origin, a->position.origin),
        [FIELD_ROTATION] = near_rotation(e->position.rotation, a->position.rotation, 1) ||
            near_rotation(e->position.rotation, a->position.rotation, -1),
        [FIELD_VELOCITY] = near_vector(e->velocity, a->velocity),
        [FIELD_TRANSIENT] = e->transient == a->transient,
        [FIELD_STATE] = e->flags == a->flags,
        [FIELD_CONTACT_PLANE] = near_vector(e->contact_plane.n, a->contact_plane.n),
        [FIELD_CONTACT_CELL] = e->contact_cell == a->contact_cell,
        [FIELD_SLIDING_NORMAL] = near_vector(e->sliding_normal, a->sliding_normal),
        [FIELD_COLLISION_NORMAL] = near_vector(expected->normal, actual->normal),
        [FIELD_HIT] = hits_within(expected, actual) && hits_within(actual, expected),
        [FIELD_CALLS] = same_calls(expected, actual),
    };
    Verdict verdict = {.shift = metres_between(&e->position, &a->position)};
    for (unsigned field = 0; field < FIELD_COUNT; field++)
        verdict.wrong |= agrees[field] ? 0 : 1U << field;
    verdict.inexact |= same_bits(e->position.origin, a->position.origin) ? 0 : 1U << FIELD_ORIGIN;
    verdict.inexact |= same_bits(e->velocity, a->velocity) ? 0 : 1U << FIELD_VELOCITY;
    return verdict;
}
