/* Generated from spec/compiler/check/41-instrument.nw; edit that file, not this one. */
#include "check/instrument.h"

#include "base/base.h"
#include "check/probe_tables.h"
#include "index/index.h"
#include "index/survey.h"
#include "tangle/tangle.h"

#include <string.h>

/* Text to put in at an offset of the current file. */
typedef struct {
    unsigned offset;
    size_t order;
    const char *text;
} Insertion;

typedef struct {
    const json_t *index;
    size_t functions, branches; /* how many of the index's have been passed */
    json_t *entries, *cases; /* for the tables */
    LIST(Insertion) insertions;
} Copy;

static void insert(Copy *copy, unsigned offset, const char *text)
{
    const Insertion insertion = {offset, copy->insertions.count, text};
    PUSH(copy->insertions, insertion);
}

static void wrap(Copy *copy, const json_t *range, const char *before, const char *after)
{
    insert(copy, tree_number(range, "from"), before);
    insert(copy, tree_number(range, "to"), after);
}

static void probe_switch(Copy *copy, const json_t *function, const json_t *fact)
{
    const size_t first = json_array_size(copy->cases);
    TREE_EACH (label, json_object_get(fact, "cases"))
        for (size_t i = 0; i < tree_count(function, "branches"); i++)
            if (tree_number(json_array_get(json_object_get(function, "branches"), i), "at") ==
                tree_number(label, "at"))
                json_array_append(copy->cases,
                    json_pack("{si sO}", "branch", (int)(copy->branches + i), "value",
                        json_object_get(label, "value")));
    wrap(copy, fact,
        format("(%s)probe_switch(%zu, %zu, (long long)(", tree_text(fact, "type"), first,
            json_array_size(copy->cases)),
        "))");
}

static void probe_branches(Copy *copy, const json_t *function)
{
    TREE_EACH (fact, json_object_get(function, "switches"))
        probe_switch(copy, function, fact);
    TREE_EACH (branch, json_object_get(function, "branches")) {
        const size_t number = copy->branches++;
        const char *filler = *tree_text(branch, "condition") ? "" : "1";
        if (!tree_is(branch, "kind", "case"))
            wrap(copy, branch, format(" probe_take(%zu, !!(%s", number, filler), "))");
    }
}

static void probe_entry(Copy *copy, const json_t *fact)
{
    const json_t *function =
        json_array_get(json_object_get(copy->index, "functions"), copy->functions++);
    TREE_EACH (tag, json_object_get(function, "retail")) {
        if (!tree_flag(tag, "entry"))
            continue;
        const size_t number = json_array_size(copy->entries);
        json_array_append(copy->entries,
            json_pack("{sO sO sO}", "tag", tag, "function", function, "results",
                json_object_get(fact, "results")));
        insert(copy, tree_number(fact, "body"), format(" PROBE_ENTER(%zu);", number));
        TREE_EACH (value, json_object_get(fact, "returns"))
            wrap(copy, value,
                format(" PROBE_RESULT(%zu, %s, (", number, tree_text(fact, "result_type")), "))");
    }
}

static int compare_insertions(const void *left, const void *right)
{
    const Insertion *a = left, *b = right;
    if (a->offset != b->offset)
        return a->offset < b->offset ? -1 : 1;
    return a->order < b->order ? -1 : 1;
}

static const char *with_probes(Copy *copy, const Output *output, const json_t *facts)
{
    copy->insertions.count = 0;
    TREE_EACH (function, json_object_get(facts, "functions")) {
        probe_entry(copy, function);
        probe_branches(copy, function);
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

static void remove_stale_files(const char *folder, const json_t *survey)
{
    const Strings paths = list_files(folder, "");
    EACH (path, paths) {
        Buffer bytes = {0};
        const bool is_c = ends_with(*path, ".c") || ends_with(*path, ".h");
        if (!is_c || json_object_get(survey, *path) ||
            !read_bytes(path_join(folder, *path), TEXT_FILE_LIMIT, &bytes))
            continue;
        const char *first_line = copy_text(buffer_text(&bytes), strcspn(buffer_text(&bytes), "\n"));
        if (starts_with(first_line, "#include \"../") && ends_with(first_line, "../probes.h\""))
            remove_tree(path_join(folder, *path));
    }
}

bool instrument_write(const Tangle *tangle, const char *folder)
{
    Copy copy = {.index = index_read(tangle), .entries = json_array(), .cases = json_array()};
    if (!copy.index)
        return false;
    const json_t *survey = survey_build(tangle, false);
    bool written = true;
    EACH (output, tangle->outputs) {
        const json_t *facts = json_object_get(survey, output->path);
        if (facts)
            written &= write_text(path_join(folder, output->path),
                is_gated(tangle->project, output->path) ? with_probes(&copy, output, facts)
                                                        : output->text);
    }
    remove_stale_files(folder, survey);
    return written && write_text(path_join(folder, "probes.h"), probe_header()) &&
        write_text(path_join(folder, "probes.c"),
            probe_tables(copy.index, copy.entries, copy.cases));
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
    const Tangle *tangle = tangle_rows(project, rows);
    return tangle && instrument_write(tangle, folder) ? STATUS_OK : exit_status();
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
