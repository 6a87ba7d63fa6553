/* Generated from spec/physics/39-placement.nw; edit that file, not this one. */
#include "transition.h"

/* retail: CTransition::validate_placement @0x0050b210 entry */
/* retail: CTransition::validate_placement_transition @0x0050adc0 */
static bool accept_spot(Path *path, Result result)
{
    if (!path->cell || result != RESULT_OK) /* @0x0050b210 L312610 L312612, @0x0050adc0 L312362 L312364 */
        return false;
    path_set_current(path, &path->candidate, path->cell);
    return true;
}

/* retail: CTransition::validate_placement_transition @0x0050adc0 entry */
static bool try_spot(Transition *t)
{
    t->path.spots_tried++;
    t->record.has_sliding_normal = false;
    drop_contact(&t->record);
    const Result result = insert(t, 3);
    if (t->path.cell && result != RESULT_OK && t->path.may_slide) /* @0x0050adc0 L312362 L312364 L312372 */
        clear_record(&t->record);
    return accept_spot(&t->path, result);
}

/* retail: CTransition::find_placement_pos @0x0050ba50 */
static bool try_ring(Transition *t, float distance, uint32_t spots)
{
    Path *path = &t->path;
    Frame compass = frame_from((Vec3){0, 0, 0}, (Quat){1, 0, 0, 0});
    const float degrees_apart = (float)(360.0 / spots);
    for (uint32_t i = 0; i < spots; i++) { /* @0x0050ba50 L313117 L313125 L313163 */
        path_set(path, &path->current, path->current_cell);
        face_heading(&compass, (float)i * degrees_apart);
        const Vec3 offset = steer(t, vec_times(compass.forward, distance));
        if (dot(offset, offset) < (double)EPSILON * EPSILON) /* @0x0050ba50 L313148 */
            continue;
        path_nudge(path, offset);
        if (try_spot(t)) /* @0x0050ba50 L313159 */
            return true;
    }
    return false;
}

/* retail: CTransition::find_placement_pos @0x0050ba50 entry */
static bool search_rings(Transition *t)
{
    path_set(&t->path, &t->path.current, t->path.current_cell);
    if (try_spot(t)) /* @0x0050ba50 L313068 */
        return true;
    if (!t->path.may_slide) /* @0x0050ba50 L313070 */
        return false;
    float radius = t->path.own_spheres[0].radius, reach = 4;
    if (radius < 0.125f) /* @0x0050ba50 L313075 L313086 */
        reach = 2;
    else if (radius < 0.48f) /* @0x0050ba50 L313077 */
        radius = 0.48f;
    if ((double)reach / radius <= 1) /* @0x0050ba50 L313088 */
        return false;
    const double rings = ceil((double)reach / radius);
    const float spacing = (float)(reach / rings);
    const float growth = (float)((double)spacing / radius * 3.1416f);
    float distance = 0, half_spots = 0;
    for (uint32_t ring = 0; ring < rings; ring++) { /* @0x0050ba50 L313097 L313099 L313121 */
        if (t->path.spots_tried > ACP_MAX_SUBSTEPS) /* AC-1 */
            break;
        distance += spacing;
        const double grown = (double)growth + half_spots;
        half_spots = (float)grown;
        if (try_ring(t, distance, 2 * (uint32_t)ceil(grown))) /* @0x0050ba50 L313159 */
            return true;
    }
    return false;
}

/* retail: CTransition::find_placement_position @0x0050c170 entry */
/* retail: CTransition::validate_placement @0x0050b210 */
bool find_room(Transition *t)
{
    Path *path = &t->path;
    path_set(path, &path->current, path->current_cell);
    path->insert = INSERT_FIRST_PLACING;
    Result result = ask_all_cells(t, 3);
    if (path->cell && (result == RESULT_ADJUSTED || result == RESULT_SLID)) /* @0x0050b210 L312620 */
        result = ask_all_cells(t, 3);
    if (!accept_spot(path, result)) /* @0x0050c170 L313373 */
        return false;
    path->insert = INSERT_PLACING;
    if (!search_rings(t)) /* @0x0050c170 L313376 */
        return false;
    if (t->mover.steps_down) { /* @0x0050c170 L313378 */
        float depth = t->mover.step_down_height;
        path->allowance = LANDING_Z;
        path_save(path);
        path->insert = INSERT_MOVING;
        if (!step_down_in_stages(t, &depth, LANDING_Z)) { /* @0x0050c170 L313398 L313407 */
            path_restore(path);
            drop_contact(&t->record);
        }
        path->support.polygon = NULL;
    }
    return accept_spot(path, RESULT_OK);
}
