/* Generated from spec/compiler/check/41-counts.nw; edit that file, not this one. */
#include "check/counts.h"

#include "index/table.h"

#define COUNT_LIMIT (UINT64_C(1) << 48)

/* What the player printed for one input. */
typedef struct {
    const char *input;
    size_t trial;
    Table table;
} Play;

typedef LIST(Play) Plays;

static bool build_player(const Project *project)
{
    Process build = {.arguments = yaml_list(project->settings, "witness.build"),
        .folder = project->root,
        .environment = STRINGS("MAKEFLAGS", "MAKELEVEL"),
        .show_output = true};
    return build.arguments.count == 0 || process_require(&build);
}

static void play_inputs(const Project *project, const Trial *trial, size_t number, Plays *plays)
{
    const Strings command = yaml_list(project->settings, "witness.command");
    LIST(Process) runs = {0};
    EACH (input, trial->inputs) {
        Process run = {.folder = project->root, .time_limit = 600};
        strings_append(&run.arguments, command);
        PUSH(run.arguments, path_join(trial->folder, *input));
        PUSH(runs, run);
    }
    process_run_all(runs.at, runs.count, "counting branches");
    for (size_t i = 0; i < runs.count; i++) {
        const char *input = trial->inputs.at[i];
        if (runs.at[i].status != 0)
            report_failure(in_file(input), "witness-input", "%s", process_outcome(&runs.at[i]));
        else
            PUSH(*plays,
                (Play){input, number,
                    table_parse(buffer_text(&runs.at[i].out), format("the counts of %s", input),
                        STRINGS("scene", "stage", "branch", "true", "false"))});
    }
}

typedef struct {
    const char *stage, *input;
    bool is_in_a_table;
} Home;

static const char *scene_key(const Table *table, const TableRow *row, size_t trial)
{
    return format("%zu %s", trial, table_cell(table, row, "scene"));
}

static Stage *stage_named(Stages *stages, const char *name)
{
    EACH (stage, *stages)
        if (equal(stage->name, name))
            return stage;
    PUSH(*stages, (Stage){.name = name});
    return &LAST(*stages);
}

static void enter_scenes(Stages *stages, Map *homes, const Play *play)
{
    EACH (row, play->table.rows) {
        Stage *stage = stage_named(stages, table_cell(&play->table, row, "stage"));
        const char *key = scene_key(&play->table, row, play->trial);
        map_add(&stage->scenes, key, GSIZE_TO_POINTER(stage->scenes.entries.count + 1));
        Home *home = MAP_AT(homes, key, Home);
        if (home->input && !equal(home->input, play->input))
            report_failure(in_file(play->input), "witness-input",
                "its scene has the same name as that of %s", home->input);
        home->input = play->input;
        home->stage = equal(stage->name, LOADING) ? home->stage : stage->name;
    }
}

static void add_row(const Stage *stage, Map *all, const char *name, const Table *table,
    const TableRow *row, size_t trial)
{
    const size_t scene = GPOINTER_TO_SIZE(map_get(&stage->scenes, scene_key(table, row, trial)));
    Outcomes counts;
    if (!scene || !table_number(table, row, "false", COUNT_LIMIT, &counts.of[0]) ||
        !table_number(table, row, "true", COUNT_LIMIT, &counts.of[1]))
        return;
    Outcomes *series = map_at(all, name, stage->scenes.entries.count * sizeof *series);
    series[scene - 1].of[0] += counts.of[0];
    series[scene - 1].of[1] += counts.of[1];
}

static void add_witness_table(Stages *stages, const Map *homes, const Trial *trial, size_t number,
    const char *file)
{
    Process unpack = {.arguments = STRINGS("gzip", "-dcf", "--", path_join(trial->folder, file))};
    const char *text =
        process_require(&unpack) ? decode_text(buffer_text(&unpack.out), unpack.out.size, file) : NULL;
    const Table table =
        text ? table_parse(text, file, STRINGS("scene", "line", "true", "false")) : (Table){0};
    EACH (row, table.rows) {
        Home *home = map_get(homes, scene_key(&table, row, number));
        uint64_t line = 0;
        if (!home || !table_number(&table, row, "line", UINT32_MAX, &line))
            continue;
        home->is_in_a_table = true;
        const char *name = equal(table_cell(&table, row, "run"), LOADING) ? LOADING : home->stage;
        Stage *stage = name ? stage_named(stages, name) : NULL;
        if (stage)
            add_row(stage, &stage->theirs, format("%u", (unsigned)line), &table, row, number);
    }
}

static void refuse_uncounted_scenes(const Map *homes)
{
    const bool is_first_fault = error_count() == 0;
    EACH (entry, homes->entries) {
        const Home *home = entry->value;
        if (is_first_fault && !home->is_in_a_table)
            report_failure(in_file(home->input), "witness-input",
                "no witness table has a scene named '%s'", strchr(entry->key, ' ') + 1);
    }
}

Stages counts_gather(const Project *project, Trials trials)
{
    Stages stages = {0};
    Plays plays = {0};
    if (!build_player(project))
        return stages;
    for (size_t i = 0; i < trials.count; i++)
        play_inputs(project, &trials.at[i], i, &plays);
    Map homes = {0};
    EACH (play, plays)
        enter_scenes(&stages, &homes, play);
    EACH (play, plays)
        EACH (row, play->table.rows) {
            Stage *stage = stage_named(&stages, table_cell(&play->table, row, "stage"));
            const char *branch = table_cell(&play->table, row, "branch");
            add_row(stage, &stage->ours, branch, &play->table, row, play->trial);
        }
    for (size_t i = 0; i < trials.count && error_count() == 0; i++)
        EACH (table, trials.at[i].tables)
            add_witness_table(&stages, &homes, &trials.at[i], i, *table);
    refuse_uncounted_scenes(&homes);
    return stages;
}

Series counts_of_line(const Stage *stage, unsigned line)
{
    return map_get(&stage->theirs, format("%u", line));
}
