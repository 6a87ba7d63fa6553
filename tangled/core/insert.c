/* Generated from spec/physics/32-insert.nw; edit that file, not this one. */
#include "shapes.h"
#include "world.h"

/* retail: CTransition::insert_into_cell @0x00509e70 */
static Result ask_own_cell(Transition *t, int attempts)
{
    Cell *cell = t->path.cell;
    if (!cell) /* @0x00509e70 L311639 */
        return RESULT_COLLIDED;
    Result result = RESULT_OK;
    for (int attempt = 0; attempt < attempts; attempt++) { /* @0x00509e70 L311643 L311645 L311657 */
        result = collide_with_cell(cell, t);
        if (result == RESULT_SLID) /* @0x00509e70 L311650 */
            drop_contact(&t->record);
        if (result == RESULT_OK || result == RESULT_COLLIDED) /* @0x00509e70 L311660 L311661 */
            break; /* @0x00509e70 L311654 */
    }
    return result;
}

/* retail: CTransition::build_cell_array @0x00509ee0 */
void list_cells(Transition *t, Cell **home)
{
    Path *path = &t->path;
    if (home && path->last_search.is_kept && path->last_search.start == path->candidate.cell && /* AC-67 */
        memcmp((char *)path->last_search.spheres, (char *)path->spheres, sizeof path->spheres) == 0) {
        path->reaches_indoors = path->last_search.reaches_indoors;
        *home = path->last_search.home;
        return;
    }
    t->path.reaches_indoors = false;
    find_cells_of_path(t, home);
    path->last_search.is_kept = home != NULL;
    if (home) { /* AC-67 */
        path->last_search.reaches_indoors = path->reaches_indoors;
        path->last_search.start = path->candidate.cell;
        memcpy(path->last_search.spheres, path->spheres, sizeof path->spheres);
        path->last_search.home = *home;
    }
}

/* retail: CTransition::check_other_cells @0x0050ae50 */
static Result settle_in_home(Path *path, Cell *home)
{
    path->cell = home;
    if (home) { /* @0x0050ae50 L312440 */
        path_rehome(path, home->id);
        return RESULT_OK;
    }
    if (path->stepping_down) /* @0x0050ae50 L312445 */
        return RESULT_COLLIDED;
    Position nowhere = path->candidate;
    if (!is_indoors(nowhere.cell)) /* @0x0050ae50 L312452 */
        move_outdoors(&nowhere.cell, &nowhere.frame.origin);
    if (nowhere.cell == 0) /* @0x0050ae50 L312457 */
        return RESULT_COLLIDED;
    path_set(path, &nowhere, NULL);
    return RESULT_OK;
}

/* retail: CTransition::check_other_cells @0x0050ae50 entry */
static Result ask_other_cells(Transition *t)
{
    const Cell *asked = t->path.cell;
    Cell *home = NULL;
    list_cells(t, &home);
    for (uint32_t i = 0; i < t->cells.count; i++) { /* @0x0050ae50 L312404 L312406 L312416 */
        Cell *cell = t->cells.entries[i].cell;
        if (!cell || cell == asked) /* @0x0050ae50 L312409 L312411 */
            continue;
        const Result result = collide_with_cell(cell, t);
        if (result == RESULT_SLID) /* @0x0050ae50 L312425 */
            drop_contact(&t->record);
        if (result != RESULT_OK) /* @0x0050ae50 L312423 */
            return result; /* @0x0050ae50 L312429 L312430 */
    }
    return settle_in_home(&t->path, home);
}

/* retail: CTransition::placement_insert @0x0050b1d0 */
/* retail: CTransition::transitional_insert @0x0050b6f0 */
/* retail: CTransition::find_placement_position @0x0050c170 */
Result ask_all_cells(Transition *t, int attempts)
{
    const Result result = ask_own_cell(t, attempts);
    return result == RESULT_OK ? ask_other_cells(t) : result; /* @0x0050b6f0 L312872, @0x0050b1d0 L312590, @0x0050c170 L313366 */
}

/* retail: CTransition::step_down @0x0050b2a0 */
/* retail: CTransition::transitional_insert @0x0050b6f0 */
bool fits(Transition *t, int attempts)
{
    const Insert outer = t->path.insert;
    t->path.insert = INSERT_PLACING;
    const Result result = insert(t, attempts);
    t->path.insert = outer;
    return result == RESULT_OK;
}

/* retail: CTransition::transitional_insert @0x0050b6f0 */
static Result finish_landing(Transition *t, int attempts)
{
    Path *path = &t->path;
    Record *record = &t->record;
    path->landing = false;
    const bool landed = record->contact.valid && has_footing(t, LANDING_Z) && /* @0x0050b6f0 L312902 */
        fits(t, attempts); /* @0x0050b6f0 L312908 */
    path->support.polygon = NULL;
    if (landed) /* @0x0050b6f0 L312920 */
        return RESULT_OK;
    path_restore(path);
    drop_contact(record);
    if (record->last_contact.valid) { /* @0x0050b6f0 L312926 */
        set_velocity(t->world, t->mover.body, (Vec3){0, 0, 0});
        record->last_contact.valid = false;
    } else {
        set_collision_normal(record, path->obstacle_normal);
    }
    return RESULT_COLLIDED;
}

/* retail: CTransition::transitional_insert @0x0050b6f0 */
static Result clear_graze(Transition *t)
{
    Path *path = &t->path;
    path->grazed = false;
    if (!path->grazed_by_foot) /* @0x0050b6f0 L312946 */
        return slide_sphere(t, &path->spheres[0], &path->graze_normal, path->current_centers[0]);
    if (step_up(t, path->graze_normal)) /* @0x0050b6f0 L312955 */
        return RESULT_OK;
    return slide_after_step_up(t);
}

/* retail: CTransition::transitional_insert @0x0050b6f0 entry */
Result insert(Transition *t, int attempts)
{
    Path *path = &t->path;
    if (!path->cell) /* @0x0050b6f0 L312859 */
        return RESULT_OK;
    Result result = RESULT_OK;
    for (int attempt = 0; attempt < attempts; attempt++) { /* @0x0050b6f0 L312864 L312866 L313003 */
        result = ask_all_cells(t, attempts);
        if (result != RESULT_OK) /* @0x0050b6f0 L312876 L312881 L312885 L312889 */
            path->grazed = false;
        if (result == RESULT_COLLIDED) /* @0x0050b6f0 L312878 L312889 */
            return result;
        if (result != RESULT_OK) /* @0x0050b6f0 L312893, @0x0050b787 L312895 */
            continue;
        if (path->landing) /* @0x0050b6f0 L312897 */
            return finish_landing(t, attempts);
        if (path->grazed && !path->stepping_down && !path->stepping_up) { /* @0x0050b6f0 L312942 */
            result = clear_graze(t);
            continue;
        }
        if (t->record.contact.valid) /* @0x0050b6f0 L312961 */
            return RESULT_OK;
        if (!t->mover.in_contact || path->stepping_down || !path->cell || !t->mover.steps_down) /* @0x0050b6f0 L312964 */
            return RESULT_OK;
        float depth = 0.04f, least_z = LANDING_Z;
        if (t->mover.on_walkable) { /* @0x0050b6f0 L312968 */
            depth = t->mover.step_down_height;
            least_z = WALKABLE_Z;
        }
        path->allowance = least_z;
        path_save(path);
        if (step_down_in_stages(t, &depth, least_z)) { /* @0x0050b6f0 L312986 L312993 */
            path->support.polygon = NULL;
            return RESULT_OK;
        }
        if (slide_at_edge(t, &result, depth, least_z)) /* @0x0050b6f0 L312997 */
            return result;
    }
    return result;
}
