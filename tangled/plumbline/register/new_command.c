/* Generated from spec/compiler/register/54-new-command.nw; edit that file, not this one. */
#include "base/base.h"
#include "base/tree.h"
#include "index/index.h"
#include "index/reference.h"
#include "register/front_matter.h"
#include "register/note_skeleton.h"

/* Consecutive lines of one chunk. */
typedef struct {
    const Chunk *chunk;
    LIST(const Line *) lines;
} Passage;

static Passage passage_of_chunk(const Project *project, const char *name)
{
    Passage passage = {.chunk = project_chunk(project, name)};
    if (!passage.chunk)
        report_failure(NOWHERE, "usage", "there is no chunk '%s'%s", name,
            suggest_chunk(project, name));
    else
        EACH (line, passage.chunk->lines)
            PUSH(passage.lines, *line);
    return passage;
}

static Passage passage_at(const Project *project, const char *place)
{
    const char *colon = strrchr(place, ':');
    const char *path = colon ? copy_text(place, (size_t)(colon - place)) : place;
    const char *real = real_path(path);
    if (real && path_is_under(real, project->root) && !equal(real, project->root))
        path = real + strlen(project->root) + 1;
    char *rest = NULL;
    long first = strtol(colon ? colon + 1 : "", &rest, 10);
    long last = *rest == '-' ? strtol(rest + 1, &rest, 10) : first;
    Passage passage = {0};
    EACH (chunk, project->chunks)
        EACH (line, (*chunk)->lines)
            if (equal((*line)->block->document->path, path) && (*line)->number >= first &&
                (*line)->number <= last && (!passage.chunk || passage.chunk == *chunk)) {
                passage.chunk = *chunk;
                PUSH(passage.lines, *line);
            }
    if (*rest || !passage.chunk || LAST(passage.lines)->number != last)
        report_failure(NOWHERE, "usage",
            "'%s' is not FILE:LINE or FILE:FIRST-LAST within one chunk of code", place);
    return passage;
}

static Strings citations_for(Project *project, Passage passage)
{
    Diagnostics *before = divert_diagnostics(NEW(Diagnostics));
    const Model *model = passage.lines.count ? model_open(project) : NULL;
    divert_diagnostics(before);
    const Function *function = NULL;
    for (size_t i = passage.lines.count; model && !function && i-- > 0;)
        function = model_function_at(model, passage.lines.at[i]);
    Strings citations = {0};
    for (size_t i = 0; function && i < function->tags.count; i++) {
        const Symbol *symbol = function->tags.at[i].symbol;
        PUSH(citations, format("%s @%s", symbol->name, address_text(symbol->address)));
    }
    return citations;
}

static void add_chunk(Buffer *text, const char *name, const char *body)
{
    buffer_printf(text, "\n<<%s>>=\n%s@\n", name, body);
}

/* A new pin goes where the project keeps its others, since that is where its build looks. */
static const char *new_pin_path(const Project *project, const char *id)
{
    EACH (row, project->rows)
        if (row->pin && starts_with(row->pin, "tests/pin/"))
            return format("tests/pin/%s.c", id);
    return format("tests/pin_%s.c", id);
}

static void add_change_and_pin(Buffer *text, const char *id, const char *pin, Passage passage)
{
    Buffer lines = {0};
    EACH (line, passage.lines)
        buffer_printf(&lines, "%s\n", (*line)->text);
    add_chunk(text, format("%s quotes: %s", id, passage.chunk->name), buffer_text(&lines));
    add_chunk(text, format("%s instead: %s", id, passage.chunk->name), buffer_text(&lines));
    buffer_add(text,
        "\nThe pin builds the smallest situation, and asserts the one quantity that differs.\n");
    add_chunk(text, pin,
        "#include <check.h>\n\nSTART_TEST(retail_does_what_the_row_does_not)\n{\n"
        "    ck_abort_msg(\"this pin is not written yet\");\n}\nEND_TEST\n");
}

static const char *row_skeleton(const Invocation *invocation, Project *project, const char *id)
{
    const char *chunk = option_value(invocation, "chunk", NULL);
    const char *at = option_value(invocation, "at", NULL);
    Passage passage = {0};
    if (chunk || at)
        passage = chunk ? passage_of_chunk(project, chunk) : passage_at(project, at);
    Strings citations = citations_for(project, passage);
    Buffer text = {0};
    buffer_printf(&text,
        "---\nid: %s\ntitle: %s\nstatus: filed\nports: %s\nretail: %s\nevidence: [%s]\n"
        "settle: \"Say what would settle it. Remove this when the row has a change and a pin.\"\n---\n\n"
        "Say what differs from retail, what a player notices, and why the port has it.\n",
        id, as_yaml(tree_string(option_value(invocation, "title", "Say what goes wrong"))),
        as_yaml(tree_strings(option_values(invocation, "port"))), as_yaml(tree_strings(citations)),
        citations.count ? "decompile" : "inference");
    if (passage.chunk)
        add_change_and_pin(&text, id, new_pin_path(project, id), passage);
    return text.data;
}

static bool create(const Project *project, const char *path, const char *text)
{
    const char *real = project_path(project, path);
    if (file_exists(real))
        report_failure(in_file(path), "usage", "this file exists already");
    if (error_count() || !write_text(real, text))
        return false;
    project_load(project->root);
    if (error_count()) {
        remove(real);
        report_note(NOWHERE, "%s was not created", path);
    }
    return !error_count();
}

static bool is_plain_name(const char *name)
{
    return g_regex_match_simple("^[A-Za-z0-9_][A-Za-z0-9_.-]*\\z", name, 0, 0);
}

static int run_new(const Invocation *invocation)
{
    bool note = option_given(invocation, "note");
    int choices = note + option_given(invocation, "chunk") + option_given(invocation, "at");
    if (invocation->operands.count != 1 || !is_plain_name(invocation->operands.at[0]))
        return misuse(invocation, "give one name, made of letters, digits, '-', '_' and '.'");
    if (choices > 1)
        return misuse(invocation, "give only one of --chunk, --at and --note");
    Project *project = project_open();
    if (!project)
        return STATUS_FINDINGS;
    const char *name = invocation->operands.at[0];
    const char *path = format(note ? "spec/notes/%s.nw" : "register/%s.nw", name);
    const char *text = note
        ? evidence_note_skeleton(name, option_value(invocation, "title", "Ask one question"))
        : row_skeleton(invocation, project, name);
    if (!create(project, path, text))
        return STATUS_FINDINGS;
    if (invocation->json)
        print_json(json_pack("{ss}", "file", path));
    else
        puts(path);
    return STATUS_OK;
}

const Command new_command = {
    .name = "new",
    .operands = "NAME",
    .summary = "start a row that quotes a chunk, or a research note",
    .details = "NAME is the row's id, or with --note the note's file name. Prints the new "
               "file's path.",
    .options = (const Option[]){{"chunk", "CHUNK", "quote this chunk"},
        {"at", "FILE:LINES", "quote only these lines, as in spec/10-door.nw:40-42"},
        {"title", "TEXT", "the row's title, or the note's question"},
        {"port", "PORT", "a port that has the divergence"},
        {"note", NULL, "start a note in spec/notes, not a row"}, {0}},
    .run = run_new};
