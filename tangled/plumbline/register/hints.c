/* Generated from spec/compiler/register/35-hints.nw; edit that file, not this one. */
#include "register/hints.h"

#include "index/index.h"

#include <math.h>

static void count_file(Hints all, const Model *model, const char *file, const json_t *answer,
    const Map *missed)
{
    LIST(const Branch *) branches = {0};
    EACH (id, tree_texts(json_object_get(answer, "branches"), NULL))
        PUSH(branches, model_branch(model, *id));
    unsigned lost_run = UINT_MAX;
    TREE_EACH (step, json_object_get(answer, "steps")) {
        const unsigned run = tree_number(step, "run");
        const bool is_wrong = map_get(missed, format("%u %u %s", run, tree_number(step, "step"), file));
        const char *taken = run == lost_run ? NULL : tree_text(step, "taken");
        lost_run = is_wrong && tree_flag(answer, "continuous") ? run : lost_run;
        for (size_t i = 0; taken && i < branches.count && taken[i]; i++)
            for (size_t outcome = 0; branches.at[i] && outcome < 2; outcome++) {
                Hint *hint = &all.at[2 * branches.at[i]->number + outcome];
                *(is_wrong ? &hint->wrong : &hint->right) += (size_t)(taken[i] - '0') >> outcome & 1;
            }
    }
}

static Hints count_outcomes(const Replayer *replayer, const Model *model, Strings command,
    Misses unexplained)
{
    Map missed = {0};
    EACH (miss, unexplained)
        map_put(&missed, format("%u %u %s", miss->step->run, miss->step->number, miss->step->scene),
            miss);
    LIST(Process) runs = {0};
    EACH (file, replayer->files) {
        Process run = {.folder = model->project->root, .time_limit = replayer->builder->time_limit};
        strings_append(&run.arguments, command);
        PUSH(run.arguments, real_path(path_join(replayer->folder, *file)));
        PUSH(runs, run);
    }
    process_run_all(runs.at, runs.count, "tracing");
    Hints all = {0};
    for (size_t i = 0; i < 2 * model->branches.count; i++) {
        const Branch *branch = model->branches.at[i / 2];
        const Symbol *symbol = branch->citations.count ? branch->citations.at[0]->symbol : NULL;
        PUSH(all, (Hint){.symbol = symbol, .branch = branch, .outcome = i % 2});
    }
    EACH (run, runs) {
        const json_t *answer = run->status == 0 ? json_loads(buffer_text(&run->out), 0, NULL) : NULL;
        if (!answer) {
            report_warning(NOWHERE, "judge", "there is no hint; is '%s' built? %s", command.at[0],
                process_outcome(run));
            return (Hints){0};
        }
        count_file(all, model, replayer->files.at[run - runs.at], answer, &missed);
    }
    return all;
}

static int compare_hints(const void *left, const void *right)
{
    const Hint *a = left, *b = right;
    return a->score != b->score ? ORDER(b->score, a->score) : ORDER(a->branch, b->branch);
}

Hints find_hints(const Replayer *replayer, Misses unexplained)
{
    Project *project = replayer->builder->project;
    const Strings command = setting_words(project, "judge.outcomes", "");
    const Model *model = command.count && unexplained.count ? model_open(project) : NULL;
    Hints all = model ? count_outcomes(replayer, model, command, unexplained) : (Hints){0}, best = {0};
    EACH (hint, all)
        if (hint->wrong && hint->symbol)
            hint->score =
                (double)hint->wrong / sqrt((double)(unexplained.count * (hint->wrong + hint->right)));
    SORT(all, compare_hints);
    Map seen = {0};
    EACH (hint, all)
        if (hint->score > 0 && best.count < 5 &&
            map_add(&seen, address_text(hint->symbol->address), hint))
            PUSH(best, *hint);
    return best;
}
