/* Generated from spec/compiler/binary/62-import-rows.nw; edit that file, not this one. */
#include "binary/import_rows.h"

#include "check/cited.h"
#include "index/index.h"
#include "register/front_matter.h"

typedef struct {
    const Model *model;
    Lexicon lexicon;
    Strings ports;
    FileWrites files;
    json_t *rows; /* what is to be said of each */
    size_t lines; /* read so far */
} Filing;

static const char *without_markup(const char *cell)
{
    const char *unlinked = regex_replace(cell, "\\[([^][]*)]\\([^)]*\\)", "\\1");
    return trim(regex_replace(regex_replace(unlinked, "<br ?/?>", " "), "`|\\*\\*|</?a\\b[^>]*>", ""));
}

/* The first column whose header matches the earliest of the patterns; or the count of columns. */
static size_t column_like(const Table *table, Strings patterns)
{
    EACH (pattern, patterns)
        for (size_t i = 0; i < table->columns.count; i++)
            if (regex_matches(without_markup(table->columns.at[i]), format("(?i)%s", *pattern)))
                return i;
    return table->columns.count;
}

static size_t id_column(const Table *table)
{
    return column_like(table, STRINGS("^(.* )?id$", "^(#|no\\.?|number|row|key)$"));
}

static size_t title_column(const Table *table)
{
    return column_like(table,
        STRINGS("title|summary", "(divergence|deviation|departure|difference)(?! id)",
            "description|what|issue|behaviou?r"));
}

static const char *id_of(const Filing *filing, const char *cell, Place place)
{
    const char *id = cell ? without_markup(cell) : format("%zu", filing->lines);
    id += *id == '#';
    if (*id && !id[strspn(id, "0123456789")]) {
        if (!filing->ports.count) {
            report_failure(in_file(place.file), "import-row",
                "some rows have no id, or only a number; give --port NAME to name them after it");
            return NULL;
        }
        id = format("%s-%s", filing->ports.at[0], id);
    }
    if (regex_matches(id, "^[A-Za-z0-9_][A-Za-z0-9_.-]{0,99}$"))
        return id;
    report_failure(place, "import-row",
        "'%s' cannot be a row's id: use letters, digits, '-', '_' and '.'", id);
    return NULL;
}

static Strings citations_in(const Filing *filing, const TableRow *line, json_t *related)
{
    const CitedList found = find_cited(&filing->lexicon, join(line->cells, " | "), line->place.file);
    Strings citations = {0};
    EACH (cited, found) {
        if (cited->fault)
            report_warning(line->place, "miscited", "%s", cited->fault);
        EACH (symbol, cited->symbols) {
            const char *citation = format("%s @%s", (*symbol)->name, address_text((*symbol)->address));
            if (!strings_add_once(&citations, citation))
                continue;
            Strings ids = {0};
            EACH (row, rows_touching(filing->model, *symbol))
                PUSH(ids, (*row)->id);
            if (ids.count)
                json_array_append_new(related,
                    json_pack("{so so}", "function", tree_string((*symbol)->name),
                        "rows", tree_strings(ids)));
        }
    }
    return citations;
}

static const char *as_prose(const char *cell)
{
    const char *text = regex_replace(cell, "!?\\[([^][]*)]\\((?!https?:)([^)]*)\\)", "\\1 (\\2)");
    return regex_replace(text, "<{2}|\\[{2}", "@\\0");
}

static const char *title_of(const char *cell)
{
    const char *sentence = regex_replace(without_markup(cell), "(?<=[\\w)]{3})\\.( .*)?$", "");
    return regex_replace(sentence, "^(.{60,100}) .{20,}$", "\\1...");
}

static const char *row_text(const Filing *filing, const Table *table, const TableRow *line,
    const char *id, const char *title, Strings citations)
{
    Buffer text = {0};
    buffer_printf(&text,
        "---\nid: %s\ntitle: %s\nstatus: filed\nports: %s\nretail: %s\nevidence: [inference]\n"
        "settle: A reading of the decompile, and a change with a pin that catches it.\n---\n",
        id, as_yaml(tree_string(title)), as_yaml(tree_strings(filing->ports)),
        as_yaml(tree_strings(citations)));
    const size_t skipped = id_column(table);
    for (size_t i = 0; i < table->columns.count; i++)
        if (i != skipped && *line->cells.at[i])
            buffer_printf(&text, "\n**%s:** %s\n", as_prose(without_markup(table->columns.at[i])),
                as_prose(line->cells.at[i]));
    return text.data;
}

static void file_line(Filing *filing, const Table *table, const TableRow *line)
{
    const size_t count = table->columns.count, id_at = id_column(table), title_at = title_column(table);
    const char *cell = id_at < count ? line->cells.at[id_at] : NULL;
    filing->lines++;
    if (is_blank(join(line->cells, "")) || strstr(cell ? cell : line->cells.at[0], "~~"))
        return;
    const char *id = id_of(filing, cell, line->place);
    const char *path = id ? format("register/%s.nw", id) : NULL;
    if (!id)
        return;
    if (file_exists(project_path(filing->model->project, path)) || tree_find(filing->rows, "id", id)) {
        report_warning(line->place, "import-row",
            "there is a row %s already, so this line is left out", id);
        return;
    }
    const char *title = title_of(line->cells.at[title_at < count ? title_at : (id_at + 1) % count]);
    json_t *related = json_array();
    const Strings citations = citations_in(filing, line, related);
    const char *text = row_text(filing, table, line, id, *title ? title : id, citations);
    PUSH(filing->files, (FileWrite){project_path(filing->model->project, path), text, strlen(text)});
    json_array_append_new(filing->rows,
        json_pack("{ss ss so so}", "id", id, "file", path, "retail", tree_strings(citations),
            "related", related));
}

static bool write_rows(const Filing *filing)
{
    if (!write_files(filing->files))
        return false;
    project_load(filing->model->project->root);
    EACH (file, filing->files)
        if (error_count())
            remove(file->path);
    return !error_count();
}

static void print_filing(const Filing *filing, bool dry)
{
    TREE_EACH (row, filing->rows) {
        puts(tree_text(row, "file"));
        TREE_EACH (other, json_object_get(row, "related"))
            puts(printable(format("  %s is also cited by %s", tree_text(other, "function"),
                join(tree_texts(json_object_get(other, "rows"), NULL), ", "))));
    }
    printf("%zu row%s %sfiled\n", filing->files.count, plural(filing->files.count), dry ? "would be " : "");
}

int import_rows(const Invocation *invocation, Tables tables)
{
    Filing filing = {.model = model_open(project_open()), .rows = json_array()};
    if (!filing.model)
        return STATUS_FAILURE;
    filing.lexicon = lexicon_of(filing.model);
    filing.ports = option_values(invocation, "port");
    EACH (table, tables)
        if (MIN(id_column(table), title_column(table)) < table->columns.count)
            EACH (line, table->rows)
                file_line(&filing, table, line);
    if (!filing.lines)
        report_failure(in_file(invocation->operands.at[0]), "import-format",
            "no table here has rows under a header such as 'Id', 'Title' or 'Divergence'");
    const bool dry = option_given(invocation, "dry-run");
    if (error_count() || (!dry && !write_rows(&filing)))
        return STATUS_FAILURE;
    if (invocation->json)
        print_result(json_pack("{si ss so}", "format", 1, "source", "markdown", "rows", filing.rows));
    else
        print_filing(&filing, dry);
    return STATUS_OK;
}
