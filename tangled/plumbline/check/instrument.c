/* Generated from spec/compiler/check/20-instrument.nw; edit that file, not this one. */
#include "check/probes.h"
#include "index/index.h"
#include "index/survey.h"

typedef struct {
    const Model *model;
    Probes probes;
    const char **insertions; /* what goes before each byte of the current file, or null */
} Copy;

static void insert(Copy *copy, unsigned offset, const char *text)
{
    const char *earlier = copy->insertions[offset];
    copy->insertions[offset] = earlier ? format("%s%s", earlier, text) : text;
}

static void wrap(Copy *copy, Bounds bounds, const char *before, const char *after)
{
    insert(copy, bounds.from, before);
    insert(copy, bounds.to, after);
}

static void probe_switch(Copy *copy, const Function *function, const SwitchFacts *facts)
{
    const size_t first = copy->probes.cases.count;
    EACH (branch, function->branches)
        if ((*branch)->facts->switched_at == facts->value.from)
            PUSH(copy->probes.cases, *branch);
    wrap(copy, facts->value,
        format("(%s)probe_switch(%zu, %zu, (long long)(", facts->type, first, copy->probes.cases.count),
        "))");
}

static void probe_branches(Copy *copy, const Function *function)
{
    EACH (facts, function->facts->switches)
        probe_switch(copy, function, facts);
    EACH (branch, function->branches)
        if ((*branch)->kind != BRANCH_CASE)
            wrap(copy, (*branch)->facts->bounds,
                format(" probe_take(%zu, !!(%s", (*branch)->number, *(*branch)->condition ? "" : "1"),
                "))");
}

static void probe_entry(Copy *copy, const Function *function)
{
    const FunctionFacts *facts = function->facts;
    EACH (tag, function->tags) {
        if (!tag->entry)
            continue;
        const size_t number = copy->probes.entries.count;
        PUSH(copy->probes.entries, tag);
        insert(copy, facts->body, format(" PROBE_ENTER(%zu);", number));
        EACH (value, facts->returns)
            wrap(copy, *value, format(" PROBE_RESULT(%zu, %s, (", number, facts->result_type), "))");
    }
}

static const char *with_probes(Copy *copy, const Output *output)
{
    copy->insertions = NEW_ARRAY(const char *, output->size + 1);
    EACH (function, copy->model->functions)
        if ((*function)->source == output) {
            probe_entry(copy, *function);
            probe_branches(copy, *function);
        }
    Buffer text = {0};
    const char *way_up = regex_replace(path_folder(output->path), "[^/]+", "..");
    buffer_printf(&text, "#include \"%s/probes.h\"\n", way_up);
    const bool has_banner = output->origins.count && !output->origins.at[0].line;
    for (size_t at = has_banner ? strcspn(output->text, "\n") + 1 : 0; at < output->size; at++) {
        if (copy->insertions[at])
            buffer_add(&text, copy->insertions[at]);
        buffer_add_char(&text, output->text[at]);
    }
    return buffer_text(&text);
}

static void remove_stale_files(const Model *model, const char *folder)
{
    EACH (path, list_files(folder, "")) {
        if (!is_c_file(*path) ||
            (tangle_output(model->tangle, *path) && is_surveyed(model->project, *path)))
            continue;
        const char *text = file_bytes(path_join(folder, *path)).data;
        if (text && regex_matches(text, "^#include \"(\\.\\./)+probes\\.h\"\n"))
            remove_tree(path_join(folder, *path));
    }
}

static bool instrument_write(const Model *model, const char *folder)
{
    Copy copy = {.model = model};
    bool written = true;
    EACH (output, model->tangle->outputs)
        if (is_surveyed(model->project, output->path))
            written &= write_text(path_join(folder, output->path),
                is_gated(model->project, output->path) ? with_probes(&copy, output) : output->text);
    remove_stale_files(model, folder);
    return written && write_text(path_join(folder, "probes.h"), probes_header) &&
        write_text(path_join(folder, "probes.c"), probes_source(model, &copy.probes));
}

static int run_instrument(const Invocation *invocation)
{
    const char *folder = option_value(invocation, "out", NULL);
    if (!folder || !*folder)
        return misuse(invocation, "--out must say where to write the copy");
    RowSet rows = {0};
    Project *project = project_open();
    if (!project || !select_rows(project, option_words(invocation, "with"), &rows))
        return exit_status();
    if (file_exists(path_join(folder, SETTINGS_FILE)))
        return misuse(invocation,
            "--out is the top of a project, whose generated files would be overwritten");
    if (!option_given(invocation, "with") && !option_given(invocation, "pure"))
        rows = rows_in_force(project);
    const Model *model = model_read(tangle_rows(project, rows));
    return model && instrument_write(model, folder) ? STATUS_OK : exit_status();
}

const Command instrument_command = {
    .name = "instrument",
    .summary = "write a copy of the gated code that reports its calls and branches",
    .details =
        "The copy is of the shipped build unless told otherwise. probes.h, written beside it,\n"
        "declares the hooks that you define; probes.c holds the tables of what they report.",
    .options = (const Option[]){{"out", "FOLDER", "where to write the copy"},
        {"pure", NULL, "copy the pure build"},
        {"with", "ROW", "copy retail plus this row, or a port's rows"}, {0}},
    .run = run_instrument,
};
