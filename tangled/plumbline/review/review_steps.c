/* Generated from spec/compiler/review/42-review-steps.nw; edit that file, not this one. */
#include "review/review.h"

static const json_t *run_scenes(const Revision *revision, Strings command)
{
    const Tangle *shipped = tangle_rows(revision->project, rows_in_force(revision->project));
    const char *folder = shipped ? make_temporary_folder() : NULL;
    if (!folder)
        return NULL;
    fprintf(stderr, "building %s, and running the scenes on it\n", revision->label);
    Process process = {.folder = revision->root};
    strings_append(&process.arguments, command);
    PUSH(process.arguments, folder);
    if (tangle_write(shipped, folder))
        process_run(&process);
    remove_tree(folder);
    const json_t *results =
        json_object_get(json_loads(buffer_text(&process.out), 0, NULL), "results");
    if (!results)
        report_failure(NOWHERE, "tool", "the scenes of %s gave no results: %s", revision->label,
            process_outcome(&process));
    return results;
}

static const char *step_key(const json_t *step)
{
    return format("%u %u %s", tree_number(step, "run"), tree_number(step, "step"),
        tree_text(step, "scene"));
}

typedef struct {
    int line;
    Strings names;
    size_t mended, broken;
} ChangedSteps;

static void report_scene(Review *review, const char *scene, const ChangedSteps *steps)
{
    review_add(review, "steps-changed", (Item){.place = {scene, steps->line, 0}}, NULL,
        format("run/step %s", join(steps->names, " ")),
        "%zu step%s changed: %zu came to agree with the record, %zu ceased to.", steps->names.count,
        plural(steps->names.count), steps->mended, steps->broken);
}

void review_steps(Review *review)
{
    const Project *checkout = project_settings(review->head.root);
    const Strings command = checkout ? yaml_list(checkout->settings, "review.scenes") : (Strings){0};
    if (!command.count) {
        report_failure(in_file(SETTINGS_FILE), "settings",
            "--scenes needs a command under 'review.scenes'");
        return;
    }
    const json_t *before = run_scenes(&review->base, command);
    const json_t *after = before ? run_scenes(&review->head, command) : NULL;
    Map old_steps = {0}, scenes = {0};
    size_t changed = 0;
    TREE_EACH (step, before)
        map_put(&old_steps, step_key(step), step);
    TREE_EACH (step, after) {
        const json_t *old = map_get(&old_steps, step_key(step));
        if (!tree_text(step, "scene") || json_equal(old, step))
            continue;
        ChangedSteps *scene = MAP_AT(&scenes, tree_text(step, "scene"), ChangedSteps);
        scene->line = scene->names.count ? scene->line : (int)tree_number(step, "line");
        scene->mended += tree_flag(step, "agrees") && !tree_flag(old, "agrees");
        scene->broken += tree_flag(old, "agrees") && !tree_flag(step, "agrees");
        PUSH(scene->names, format("%u/%u", tree_number(step, "run"), tree_number(step, "step")));
        changed++;
    }
    EACH (scene, scenes.entries)
        report_scene(review, scene->key, scene->value);
    if (after)
        PUSH(review->notes,
            format("Both revisions ran %zu steps of the scenes, and %zu changed.",
                json_array_size(after), changed));
}
