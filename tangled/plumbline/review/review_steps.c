/* Generated from spec/compiler/review/42-review-steps.nw; edit that file, not this one. */
#include "base/base.h"
#include "base/tree.h"
#include "review/review.h"

static const json_t *run_scenes(const Review *review, const Revision *revision, Strings command)
{
    const Tangle *shipped = tangle_rows(revision->project, rows_in_force(revision->project));
    const char *folder = shipped ? make_temporary_folder() : NULL;
    if (!folder)
        return NULL;
    Process process = {.folder = review->repository->root};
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

static void report_scene(Review *review, const char *scene, const json_t *steps)
{
    size_t mended = 0, broken = 0;
    Strings named = {0};
    TREE_EACH (step, steps) {
        mended += tree_flag(step, "agrees") && !tree_flag(step, "agreed");
        broken += tree_flag(step, "agreed") && !tree_flag(step, "agrees");
        PUSH(named, format("%u/%u", tree_number(step, "run"), tree_number(step, "step")));
    }
    Item item = {.kind = STEPS_CHANGED, .after = format("run/step %s", join(named, " "))};
    item.place = (Place){scene, (int)tree_number(json_array_get(steps, 0), "line"), 0};
    item.message = format("%zu step%s changed: %zu came to agree with the record, %zu ceased to.",
        named.count, plural(named.count), mended, broken);
    review_add(review, item);
}

void review_steps(Review *review)
{
    const Project *checkout = project_settings(review->repository->root);
    const Strings command =
        checkout ? yaml_list(checkout->settings, "review.scenes") : (Strings){0};
    if (!command.count) {
        report_failure(in_file(SETTINGS_FILE), "settings",
            "--scenes needs a command under 'review.scenes'");
        return;
    }
    const json_t *before = run_scenes(review, &review->base, command);
    const json_t *after = before ? run_scenes(review, &review->head, command) : NULL;
    Map old_steps = {0}, scenes = {0};
    size_t changed = 0;
    TREE_EACH (step, before)
        map_put(&old_steps, step_key(step), step);
    TREE_EACH (step, after) {
        json_t *old = map_get(&old_steps, step_key(step));
        const char *scene = tree_text(step, "scene");
        if (!scene || json_equal(old, step))
            continue;
        if (!map_get(&scenes, scene))
            map_put(&scenes, scene, json_array());
        json_array_append(map_get(&scenes, scene),
            tree_set(json_copy(step), "agreed", json_object_get(old, "agrees")));
        changed++;
    }
    EACH (scene, scenes.entries)
        report_scene(review, scene->key, scene->value);
    if (after)
        PUSH(review->notes,
            format("Both revisions ran %zu steps of the scenes, and %zu changed.",
                json_array_size(after), changed));
}
