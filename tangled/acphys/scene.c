/* Generated from spec/tools/10-scenes.nw; edit that file, not this one. */
#include "scene.h"

#include <stdlib.h>
#include <string.h>

#include "allocate.h"
#include "motion_scene.h"
#include "vocabulary.h"

void *scene_allocate(Scene *scene, size_t count, size_t size)
{
    scene->blocks = room_for_one_more(scene->blocks, scene->block_count, sizeof *scene->blocks);
    return scene->blocks[scene->block_count++] = allocate_zeroed(count, size);
}

void scene_free(Scene *scene)
{
    if (!scene)
        return;
    for (size_t i = 0; i < scene->block_count; i++)
        free(scene->blocks[i]);
    free(scene->blocks);
    source_close(&scene->source);
    free(scene);
}

uint32_t scene_run_count(const Scene *scene)
{
    return scene->motion ? scene->motion->run_count : scene->run_count;
}

const char *scene_run_name(const Scene *scene, uint32_t run)
{
    return scene->motion ? scene->motion->runs[run].name : scene->runs[run].name;
}

uint32_t scene_step_count(const Scene *scene, uint32_t run)
{
    return scene->motion ? scene->motion->runs[run].step_count : scene->runs[run].step_count;
}

uint32_t scene_run_number(const Scene *scene, const char *name)
{
    const uint32_t count = scene_run_count(scene);
    for (uint32_t i = 0; i < count; i++) {
        if (strcmp(scene_run_name(scene, i), name) == 0)
            return i;
    }
    const bool is_number = name[0] && !name[strspn(name, "0123456789")];
    const unsigned long number = strtoul(name, NULL, 10);
    return is_number && number < count ? (uint32_t)number : count;
}

SceneRun *scene_find_run(const Scene *scene, const char *name)
{
    const uint32_t number = scene_run_number(scene, name);
    return number < scene->run_count ? &scene->runs[number] : NULL;
}

const CountedFunction counted_functions[CALL_KINDS] = {
    [CALL_TRANSITIONAL_INSERT] = {"transitional_insert", 0x0050b6f0},
    [CALL_STEP_DOWN] = {"step_down", 0x0050b2a0},
    [CALL_STEP_UP] = {"step_up", 0x0050b610},
    [CALL_EDGE_SLIDE] = {"edge_slide", 0x0050b3d0},
    [CALL_CLIFF_SLIDE] = {"cliff_slide", 0x0050a6d0},
    [CALL_PRECIPICE_SLIDE] = {"precipice_slide", 0x0050cc80},
    [CALL_VALIDATE_WALKABLE] = {"validate_walkable", 0x0050d010},
    [CALL_SLIDE_SPHERE] = {"slide_sphere", 0x00537440},
};

const char *const action_names[ACTION_VIEW + 1] = {"place", "move", "tick", "view"};

const Flag state_flags[] = {
    {"static", ACP_STATIC},
    {"ethereal", ACP_ETHEREAL},
    {"report_collisions", ACP_REPORT_COLLISIONS},
    {"ignore_collisions", ACP_IGNORE_COLLISIONS},
    {"missile", ACP_MISSILE},
    {"align_path", ACP_ALIGN_PATH},
    {"path_clipped", ACP_PATH_CLIPPED},
    {"gravity", ACP_GRAVITY},
    {"has_physics_bsp", ACP_HAS_PHYSICS_BSP},
    {"inelastic", ACP_INELASTIC},
    {"report_as_environment", ACP_REPORT_AS_ENVIRONMENT},
    {"edge_slide", ACP_EDGE_SLIDE},
    {"sledding", ACP_SLEDDING},
    {"hidden", ACP_HIDDEN},
    {"frozen", ACP_FROZEN},
    {NULL, 0},
};

const Flag transient_flags[] = {
    {"contact", ACP_CONTACT},
    {"on_walkable", ACP_ON_WALKABLE},
    {"sliding", ACP_SLIDING},
    {"water_contact", ACP_WATER_CONTACT},
    {"stationary_fall", ACP_STATIONARY_FALL},
    {"stationary_stop", ACP_STATIONARY_STOP},
    {"stationary_stuck", ACP_STATIONARY_STUCK},
    {"active", ACP_ACTIVE},
    {"check_ethereal", ACP_CHECK_ETHEREAL},
    {NULL, 0},
};
