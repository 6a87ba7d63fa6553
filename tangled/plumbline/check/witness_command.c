/* Generated from spec/compiler/check/42-witness-command.nw; edit that file, not this one. */
#include "check/counts.h"
#include "index/index.h"

static Testimony weigh_lines(const Stage *stage, const Branch *branch, LineNumbers lines)
{
    SeriesList theirs = {0};
    EACH (line, lines)
        PUSH(theirs, counts_of_line(stage, *line));
    return weigh_testimony(map_get(&stage->ours, branch->id), theirs, stage->scenes.entries.count);
}

/* The stage that the record names, if it reaches the branch; else the first that does; or null. */
static const Stage *stage_for(Stages stages, const Branch *branch, bool by_record)
{
    const Stage *found = NULL;
    EACH (stage, stages)
        if (map_get(&stage->ours, branch->id) &&
            (!found || (by_record && equal(stage->name, branch->verdict.stage))))
            found = stage;
    return found;
}

static Verdict verdict_on(Stages stages, const Branch *branch, const Stage *stage)
{
    const LineNumbers lines = branch_lines(branch);
    if (lines.count == 0)
        return (Verdict){0};
    if (stage)
        return (Verdict){weigh_lines(stage, branch, lines), stage->name};
    EACH (other, stages)
        EACH (line, lines)
            if (counts_of_line(other, *line))
                return (Verdict){TESTIMONY_UNMATCHED, other->name};
    return (Verdict){TESTIMONY_UNREACHED, ""};
}

static const char *counts_text(Series series, const Stage *stage)
{
    const Outcomes total = series_total(series, stage->scenes.entries.count);
    return format("true %" PRIu64 ", false %" PRIu64, total.of[1], total.of[0]);
}

static const char *both_counts(const Stage *stage, const Branch *branch)
{
    Strings parts = STRINGS(format("ours is %s", counts_text(map_get(&stage->ours, branch->id), stage)));
    EACH (line, branch_lines(branch))
        PUSH(parts, format("L%u is %s", *line, counts_text(counts_of_line(stage, *line), stage)));
    return join(parts, "; ");
}

static const char *what_would_fit(const Stage *stage, const Branch *branch, Testimony least)
{
    LIST(LineNumbers) candidates = {0};
    EACH (tag, branch->function->tags)
        EACH (decision, tag->symbol->decisions)
            PUSH(candidates, (LineNumbers){&decision->first_line, 1, 1});
    EACH (neighbour, branch->function->branches)
        PUSH(candidates, branch_lines(*neighbour));
    Strings fits = {0};
    EACH (lines, candidates)
        if (map_get(&stage->ours, branch->id) && weigh_lines(stage, branch, *lines) >= least)
            strings_add_once(&fits, lines_text(*lines));
    return fits.count ? format("; %s would fit", join(fits, " or ")) : "";
}

typedef struct {
    bool is_foreign; /* a table was given on the command line */
    bool accepts_falls, records;
    unsigned behind; /* verdicts that the record lacks, or has lower */
} WitnessRun;

static void hold_to_record(WitnessRun *run, Stages stages, const Branch *branch, Verdict now)
{
    const Testimony was = branch->verdict.testimony;
    const Stage *stage = NULL;
    EACH (each, stages)
        stage = equal(each->name, now.stage) ? each : stage;
    const char *counts = stage ? both_counts(stage, branch) : "no input reaches it";
    if (now.testimony && now.testimony < was && was >= TESTIMONY_HALF && !run->accepts_falls)
        report_error(branch->place, "witness-fell", "%s was %s and is now %s: %s%s",
            branch_label(branch), testimony_names[was], testimony_names[now.testimony], counts,
            stage ? what_would_fit(stage, branch, was) : "");
    else if (run->is_foreign)
        return;
    else if (now.testimony == TESTIMONY_UNMATCHED && !branch->excuse)
        report_error(branch->place, "witness-unmatched",
            "%s in %s does not match what it cites, and no 'unmatched' block says why: %s%s",
            branch_label(branch), branch->function->name, counts,
            what_would_fit(stage, branch, TESTIMONY_WITNESSED));
    else
        run->behind += now.testimony != was;
}

static void refuse_idle_excuses(const Model *model, const Verdict *verdicts)
{
    EACH (excuse, model->excuses) {
        bool is_needed = false;
        EACH (branch, (*excuse)->branches)
            is_needed = is_needed || verdicts[(*branch)->number].testimony == TESTIMONY_UNMATCHED;
        if (!is_needed)
            report_warning((*excuse)->place, "witness-excuse",
                "no branch of '%s' is unmatched; delete this entry", (*excuse)->subject);
    }
}

static void print_verdicts(const Invocation *invocation, const Model *model, const Verdict *verdicts)
{
    json_t *json = json_pack("{si s[] s[]}", "format", 1, "totals", "branches");
    EACH (folder, yaml_list(model->project->settings, "gated")) {
        unsigned counts[TESTIMONY_COUNT] = {0}, all = 0;
        EACH (branch, model->branches) {
            const Verdict verdict = verdicts[(*branch)->number];
            if (!verdict.testimony || !path_is_under((*branch)->function->source->path, *folder))
                continue;
            counts[verdict.testimony]++;
            all++;
            json_t *entry = json_pack("{ss ss ss}", "id", (*branch)->id,
                "verdict", testimony_names[verdict.testimony], "stage", verdict.stage);
            tree_add(json, "branches", tree_set_place(entry, (*branch)->place));
        }
        json_t *total = json_pack("{so si}", "folder", tree_string(*folder), "branches", all);
        Strings parts = {0};
        for (Testimony testimony = TESTIMONY_WITNESSED; testimony > TESTIMONY_NONE; testimony--) {
            tree_set(total, testimony_names[testimony], json_integer(counts[testimony]));
            PUSH(parts, format("%u %s", counts[testimony], testimony_names[testimony]));
        }
        tree_add(json, "totals", total);
        if (all > 0 && !invocation->json)
            printf("%s: %u%% of %u branches that cite lines (%s)\n", printable(*folder),
                100 * counts[TESTIMONY_WITNESSED] / all, all, join(parts, ", "));
    }
    if (invocation->json)
        print_result(json);
}

static Trials trials_of(const Invocation *invocation, const Project *project)
{
    Trial own = {project->root, yaml_list(project->settings, "witness.tables"), {0}};
    EACH (input, yaml_list(project->settings, "witness.inputs")) {
        EACH (name, list_files(project_path(project, *input), ""))
            PUSH(own.inputs, path_join(*input, *name));
        if (!is_folder(project_path(project, *input)))
            PUSH(own.inputs, *input);
    }
    Trials trials = {0};
    PUSH(trials, own);
    if (option_given(invocation, "table"))
        PUSH(trials, (Trial){real_path("."), option_values(invocation, "table"), invocation->operands});
    return trials;
}

static int witness(const Invocation *invocation, const Model *model, WitnessRun *run)
{
    const Project *project = model->project;
    const char *file = yaml_text(project->settings, "witness.verdicts", "");
    Stages stages = counts_gather(project, trials_of(invocation, project));
    if (error_count() > 0)
        return STATUS_FAILURE;
    if (stages.count > 1 && equal(stages.at[0].name, LOADING)) {
        const Stage loading = stages.at[0];
        stages.at[0] = stages.at[1];
        stages.at[1] = loading;
    }
    Verdict *verdicts = allocate_array(model->branches.count, sizeof *verdicts);
    EACH (branch, model->branches) {
        const Stage *stage = stage_for(stages, *branch, run->is_foreign);
        verdicts[(*branch)->number] = verdict_on(stages, *branch, stage);
        hold_to_record(run, stages, *branch, verdicts[(*branch)->number]);
    }
    if (!run->is_foreign)
        refuse_idle_excuses(model, verdicts);
    if (run->records && error_count() == 0)
        write_text(project_path(project, file), verdicts_text(model, verdicts));
    else if (run->behind > 0 && !run->records)
        report_warning(in_file(file), "witness-record",
            "%u verdict%s not in the record; run with --record", run->behind,
            run->behind == 1 ? " is" : "s are");
    print_verdicts(invocation, model, verdicts);
    return exit_status();
}

static int run_witness(const Invocation *invocation)
{
    WitnessRun run = {option_given(invocation, "table"), option_given(invocation, "accept-falls"),
        option_given(invocation, "record"), 0};
    if (run.is_foreign != (invocation->operands.count > 0))
        return misuse(invocation, "give --table together with the scenes that it was made on");
    if (run.is_foreign ? run.records || run.accepts_falls : run.accepts_falls && !run.records)
        return misuse(invocation, "--record takes no --table, and --accept-falls needs --record");
    Project *project = project_open();
    EACH (key, STRINGS("witness.verdicts", "witness.command", "witness.tables", "witness.inputs"))
        if (project && yaml_list(project->settings, *key).count == 0)
            report_failure(in_file(SETTINGS_FILE), "settings", "'witness' needs the setting '%s'", *key);
    const Model *model = error_count() == 0 ? model_open(project) : NULL;
    return model ? witness(invocation, model, &run) : MAX(exit_status(), STATUS_FINDINGS);
}

const Command witness_command = {
    .name = "witness",
    .operands = "[SCENE...]",
    .summary = "prove citations by comparing how often each branch goes each way with the original",
    .details = "Plays the inputs that the settings name on the instrumented pure build, and fails if a\n"
               "branch's verdict has fallen from the recorded one.",
    .options = (const Option[]){
        {"table", "FILE", "hold the recorded verdicts to this table too, which was made on the SCENEs"},
        {"record", NULL, "write the verdicts to the record, unless there is an error"},
        {"accept-falls", NULL, "with --record, let verdicts fall"}, {0}},
    .run = run_witness,
};
