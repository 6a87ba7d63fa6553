/* Generated from spec/compiler/tangle/30-row.nw; edit that file, not this one. */
#include "tangle/project.h"
#include "tangle/quotation.h"

static const char *const status_names[] =
    {"filed", "active", "standing", "withheld", "retired", "foreign", NULL};

const char *row_status_name(RowStatus status)
{
    return status_names[status];
}

bool row_in_force(const Row *row)
{
    return row->status == ROW_ACTIVE || row->status == ROW_WITHHELD;
}

static bool is_row(const Document *document)
{
    return document->is_noweb && starts_with(document->path, "register/");
}

/* The name of the chunk changed, if the block is in a row and its second word is `half`. */
static const char *changed_name(const Block *block, const char *half)
{
    const char *blank = block->name && is_row(block->document) ? strchr(block->name, ' ') : NULL;
    return blank && starts_with(blank + 1, half) ? blank + 1 + strlen(half) : NULL;
}

bool is_quotation(const Block *block)
{
    return changed_name(block, "quotes: ");
}

bool is_change(const Block *block)
{
    return is_quotation(block) || changed_name(block, "instead: ");
}

static void add_change(const Project *project, Row *row, const Block *quotes, const Block *instead)
{
    Change change =
        {.chunk_name = changed_name(quotes, "quotes: "), .quotes = quotes, .instead = instead};
    change.ids = split(text_until(quotes->name, " "), '+');
    if (!strings_contain(change.ids, row->id))
        report_error(block_place(quotes), "row-change",
            "a change in this row must be named after %s", row->id);
    EACH (id, change.ids)
        if (!project_row(project, *id))
            report_error(block_place(quotes), "row-change", "there is no row '%s'", *id);
    const Chunk *chunk = project_chunk(project, change.chunk_name);
    if (chunk)
        change_locate(&change, chunk);
    else
        report_error(block_place(quotes), "stale-row",
            "%s changes chunk '%s', which is not defined%s",
            row->id, change.chunk_name, suggest_chunk(project, change.chunk_name));
    PUSH(row->changes, change);
}

static void read_changes(const Project *project, Row *row)
{
    LIST(const Block *) halves = {0};
    EACH (block, row->document->blocks)
        if (is_change(block))
            PUSH(halves, block);
    for (size_t i = 0; i < halves.count; i++) {
        const Block *block = halves.at[i];
        const char *rest = changed_name(block, "quotes: ");
        const char *partner = rest ? format("%s instead: %s", text_until(block->name, " "), rest) : "";
        if (!rest)
            report_error(block_place(block), "row-change",
                "this replacement follows no 'quotes' chunk of the same name");
        else if (i + 1 < halves.count && equal(halves.at[i + 1]->name, partner))
            add_change(project, row, block, halves.at[++i]);
        else
            report_error(block_place(block), "row-change",
                "this quotation must be followed by a chunk '%s'", partner);
    }
}

static Place key_place(const Row *row, const char *key)
{
    return yaml_place(row->document->front, yaml_get(row->document->front, key));
}

static void read_id(Row *row)
{
    const char *file = path_name(row->document->path),
               *id = yaml_text(row->document->front, "id", NULL);
    row->id = copy_text(file, strlen(file) - strlen(".nw"));
    if (!equal(id, row->id))
        report_error(key_place(row, "id"), "row",
            "the front matter must say 'id: %s', after the file's name", row->id);
    else if (!regex_matches(id, "^(?!-)[A-Za-z0-9_.-]*$"))
        report_error(key_place(row, "id"), "row",
            "a row's id is made of letters, digits, '-', '_' and '.'");
}

static RowStatus read_status(const Row *row)
{
    const char *status = yaml_text(row->document->front, "status", "");
    const Strings names = strings_from(status_names);
    EACH (name, names)
        if (equal(status, *name))
            return (RowStatus)(name - names.at);
    report_error(key_place(row, "status"), "row", "the status must be one of: %s%s",
        join(names, ", "), did_you_mean(status, names));
    return ROW_FILED;
}

static Row read_row(const Project *project, const Document *document)
{
    const Yaml *front = document->front;
    Row row = {.document = document, .title = document->title};
    read_id(&row);
    row.status = read_status(&row);
    row.ports = yaml_list(front, "ports");
    row.retail = yaml_list(front, "retail");
    row.evidence = yaml_list(front, "evidence");
    row.blocker = yaml_text(front, "blocker", NULL);
    row.settle = yaml_text(front, "settle", NULL);
    row.observable = yaml_flag(front, "observable", true);
    row.dormant = yaml_flag(front, "dormant", false);
    const Chunk *pin = project_chunk(project, format("tests/pin/%s.c", row.id));
    if (!pin)
        pin = project_chunk(project, format("tests/pin_%s.c", row.id));
    row.pin = pin ? pin->name : NULL;
    Strings ours = STRINGS("ports", "retail", "evidence", "blocker", "settle", "observable", "dormant"),
            known = ours;
    for (void *at = json_object_iter(front->root); at; at = json_object_iter_next(front->root, at))
        if (!nearest(json_object_iter_key(at), ours) || equal(json_object_iter_key(at), "title"))
            PUSH(known, json_object_iter_key(at));
    yaml_check_keys(front, front->root, known);
    return row;
}

static int compare_rows(const void *a, const void *b)
{
    return strverscmp(((const Row *)a)->id, ((const Row *)b)->id);
}

void rows_read(Project *project)
{
    EACH (document, project->documents)
        if (is_row(document))
            PUSH(project->rows, read_row(project, document));
    SORT(project->rows, compare_rows);
    EACH (row, project->rows) {
        const Row *twin = project_row(project, row->id);
        if (twin)
            report_error(key_place(row, "id"), "row", "%s has this id too", twin->document->path);
        map_put(&project->rows_by_id, row->id, row);
    }
    EACH (row, project->rows)
        read_changes(project, row);
}

Strings known_ports(const Project *project)
{
    Strings ports = {0};
    EACH (row, project->rows)
        EACH (port, row->ports)
            strings_add_once(&ports, *port);
    return ports;
}

RowSet rows_in_force(const Project *project)
{
    RowSet rows = {0};
    EACH (row, project->rows)
        if (row_in_force(row))
            PUSH(rows, row);
    return rows;
}

/* Adds the rows of a port; false if no row names it. */
static bool select_port(const Project *project, const char *name, RowSet *rows)
{
    bool known = false;
    EACH (row, project->rows) {
        EACH (port, row->ports) {
            bool named = equal_ignoring_case(*port, name);
            known |= named;
            if (named && row->observable && !row->dormant && row->changes.count &&
                row->status != ROW_FILED)
                PUSH_NEW(*rows, row);
        }
    }
    return known;
}

bool select_rows(const Project *project, Strings words, RowSet *rows)
{
    size_t errors = error_count();
    Strings names = {0};
    EACH (row, project->rows) {
        PUSH(names, row->id);
        strings_append(&names, row->ports);
    }
    EACH (word, words) {
        const Row *row = project_row(project, *word);
        if (row && !row->changes.count)
            report_failure(NOWHERE, "usage", "%s is %s and has no change to apply", row->id,
                row_status_name(row->status));
        else if (row)
            PUSH_NEW(*rows, row);
        else if (!select_port(project, *word, rows))
            report_failure(NOWHERE, "unknown-row", "there is no row or port '%s'%s", *word,
                did_you_mean(*word, names));
    }
    return error_count() == errors;
}

static void require(const Row *row, bool present, const char *what)
{
    if (!present)
        report_error(key_place(row, "status"), "row", "%s is %s, so it needs %s", row->id,
            row_status_name(row->status), what);
}

void rows_check(const Project *project)
{
    EACH (row, project->rows) {
        require(row, yaml_get(row->document->front, "title"), "a 'title'");
        require(row, row->status != ROW_WITHHELD || row->blocker,
            "a 'blocker' that says what holds the fix back");
        if (row->status == ROW_FILED) {
            require(row, row->settle, "'settle', which says what would settle it");
            continue;
        }
        if (row->status == ROW_STANDING)
            require(row, !row->changes.count, "no change: its code stands in the chapter");
        else
            require(row, row->changes.count,
                format("a change: chunks '%s quotes: NAME' and '%s instead: NAME'", row->id,
                    row->id));
        require(row, row->pin || !row->observable,
            format("a test, tests/pin/%s.c, or 'observable: false'", row->id));
    }
}
