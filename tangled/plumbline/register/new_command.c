/* Generated from spec/compiler/register/54-new-command.nw; edit that file, not this one. */
#include "index/index.h"
#include "register/front_matter.h"

/* Consecutive lines of one chunk. */
typedef struct {
    const Chunk *chunk;
    LIST(const Line *) lines;
} Passage;

static Passage passage_of_chunk(const Project *project, const char *name)
{
    Passage passage = {.chunk = project_chunk(project, name)};
    if (!passage.chunk)
        report_failure(NOWHERE, "usage", "there is no chunk '%s'%s", name, suggest_chunk(project, name));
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

static void add_change_and_pin(Buffer *text, const Project *project, const char *id, Passage passage)
{
    EACH (half, STRINGS("quotes", "instead")) {
        buffer_printf(text, "\n<<%s %s: %s>>=\n", id, *half, passage.chunk->name);
        EACH (line, passage.lines)
            buffer_printf(text, "%s\n", (*line)->text);
        buffer_add(text, "@\n");
    }
    bool has_folder = false;
    EACH (row, project->rows)
        has_folder |= row->pin && starts_with(row->pin, "tests/pin/");
    buffer_printf(text,
        "\nThe pin builds the smallest situation, and asserts the one quantity that differs.\n"
        "\n<<tests/pin%c%s.c>>=\n"
        "#include <check.h>\n\nSTART_TEST(retail_does_what_the_row_does_not)\n{\n"
        "    ck_abort_msg(\"this pin is not written yet\");\n}\nEND_TEST\n@\n",
        has_folder ? '/' : '_', id);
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
        add_change_and_pin(&text, project, id, passage);
    return text.data;
}

static const char *note_skeleton(const char *name, const char *question)
{
    return format(
        "---\ntitle: %s\n---\n\n"
        "## Answer\n\n"
        "Give the answer first, and say how sure it is. Rows that name this note rest on its first claim.\n\n"
        "```claim %s\n"
        "INFERENCE: State the answer that you expect, in one sentence.\n"
        "settle: The experiment below.\n"
        "```\n\n"
        "## Question\n\n"
        "Ask one question. Say what was seen that raises it, and what depends on the answer.\n\n"
        "## Criteria\n\n"
        "Write these before running anything.\n\n"
        "- **Accept** the answer if: name the result, with its figures.\n"
        "- **Reject** it if: name the result that would show it wrong.\n"
        "- **Stop** if: name the finding that voids the plan. Stop, too, when two sources disagree.\n\n"
        "## Evidence\n\n"
        "Cite what you read, and quote the deciding bytes with the targets of their jumps.\n\n"
        "## Experiment\n\n"
        "Write it as a Check test, in a chunk named `tests/note_%s.c`. When it passes, make\n"
        "the claim a FACT and name the test under `test:`.\n\n"
        "## Refuted readings\n\n"
        "Keep each as a REFUTED claim, so that nobody has to refute it again.\n\n"
        "## Still open\n\n"
        "## Sources\n",
        as_yaml(tree_string(question)), name, replace_all(name, "-", "_"));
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

static int run_new(const Invocation *invocation)
{
    bool note = option_given(invocation, "note");
    int choices = note + option_given(invocation, "chunk") + option_given(invocation, "at");
    const char *name = invocation->operands.count == 1 ? invocation->operands.at[0] : "";
    if (!regex_matches(name, "^[A-Za-z0-9_][A-Za-z0-9_.-]*$"))
        return misuse(invocation, "give one name, made of letters, digits, '-', '_' and '.'");
    if (choices > 1)
        return misuse(invocation, "give only one of --chunk, --at and --note");
    Project *project = project_open();
    if (!project)
        return STATUS_FINDINGS;
    const char *path = format(note ? "spec/notes/%s.nw" : "register/%s.nw", name);
    const char *text = note
        ? note_skeleton(name, option_value(invocation, "title", "Ask one question"))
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
