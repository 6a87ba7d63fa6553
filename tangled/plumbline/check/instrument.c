/* Generated from spec/compiler/check/20-instrument.nw; edit that file, not this one. */
#include "check/instrument.h"

#include "base/base.h"
#include "check/probes.h"
#include "index/index.h"
#include "index/survey.h"

/* Text to put in at an offset of the current file. */
typedef struct {
    unsigned offset;
    size_t order;
    const char *text;
} Insertion;

typedef struct {
    const Model *model;
    Probes probes;
    LIST(Insertion) insertions;
} Copy;

static void insert(Copy *copy, unsigned offset, const char *text)
{
    const Insertion insertion = {offset, copy->insertions.count, text};
    PUSH(copy->insertions, insertion);
}

static void wrap(Copy *copy, Bounds bounds, const char *before, const char *after)
{
    insert(copy, bounds.from, before);
    insert(copy, bounds.to, after);
}

static void probe_switch(Copy *copy, const Function *function, const SwitchFacts *facts)
{
    const size_t first = copy->probes.cases.count;
    EACH (label, facts->cases)
        EACH (branch, function->branches)
            if ((*branch)->facts->at == label->at)
                PUSH(copy->probes.cases, (ProbedCase){*branch, label->value});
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
        PUSH(copy->probes.entries, (ProbedEntry){function, tag->symbol});
        insert(copy, facts->body, format(" PROBE_ENTER(%zu);", number));
        EACH (value, facts->returns)
            wrap(copy, *value, format(" PROBE_RESULT(%zu, %s, (", number, facts->result_type), "))");
    }
}

static int compare_insertions(const void *left, const void *right)
{
    const Insertion *a = left, *b = right;
    if (a->offset != b->offset)
        return a->offset < b->offset ? -1 : 1;
    return a->order < b->order ? -1 : 1;
}

static const char *with_probes(Copy *copy, const Output *output)
{
    copy->insertions.count = 0;
    EACH (function, copy->model->functions)
        if ((*function)->source == output) {
            probe_entry(copy, *function);
            probe_branches(copy, *function);
        }
    SORT(copy->insertions, compare_insertions);
    Buffer text = {0};
    const bool has_banner = output->origins.count && !output->origins.at[0].line;
    size_t copied = has_banner ? strcspn(output->text, "\n") + 1 : 0;
    buffer_add(&text, "#include \"");
    for (const char *slash = output->path; (slash = strchr(slash, '/')); slash++)
        buffer_add(&text, "../");
    buffer_add(&text, "probes.h\"\n");
    EACH (insertion, copy->insertions) {
        buffer_add_bytes(&text, output->text + copied, insertion->offset - copied);
        buffer_add(&text, insertion->text);
        copied = insertion->offset;
    }
    buffer_add(&text, output->text + copied);
    return buffer_text(&text);
}

static void remove_stale_files(const Model *model, const char *folder)
{
    const Strings paths = list_files(folder, "");
    EACH (path, paths) {
        Buffer bytes = {0};
        const bool is_c = ends_with(*path, ".c") || ends_with(*path, ".h");
        const bool is_current =
            tangle_output(model->tangle, *path) && is_surveyed(model->project, *path);
        if (!is_c || is_current || !read_bytes(path_join(folder, *path), TEXT_FILE_LIMIT, &bytes))
            continue;
        const char *first_line = copy_text(buffer_text(&bytes), strcspn(buffer_text(&bytes), "\n"));
        if (starts_with(first_line, "#include \"../") && ends_with(first_line, "../probes.h\""))
            remove_tree(path_join(folder, *path));
    }
}

bool instrument_write(const Model *model, const char *folder)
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
    Strings words = option_words(invocation, "with");
    if (!project || !select_rows(project, words, &rows))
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
