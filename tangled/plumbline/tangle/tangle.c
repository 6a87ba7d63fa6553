/* Generated from spec/compiler/tangle/42-tangle.nw; edit that file, not this one. */
#include "tangle/tangle.h"

#include "tangle/noweb.h"
#include "tangle/plan.h"

/* What nt is given, and the origin that each marker stands for. */
typedef struct {
    const Plan *plan;
    Buffer text;
    bool *sent; /* by Chunk.index */
    LIST(Origin) origins;
} Pipeline;

/* Adds a number in decimal; printf would take most of a tangle's time. */
static void add_number(Buffer *text, size_t number)
{
    char digits[24];
    size_t first = sizeof digits;
    do
        digits[--first] = (char)('0' + number % 10);
    while (number /= 10);
    buffer_add_bytes(text, digits + first, sizeof digits - first);
}

static void send_text(Buffer *text, const char *piece)
{
    const size_t blanks = strspn(piece, " ");
    buffer_add(text, "@text ");
    memset(buffer_reserve(text, blanks), '\xfd', blanks);
    text->size += blanks;
    buffer_add(text, piece + blanks);
    buffer_add_char(text, '\n');
}

static void send_line(Pipeline *pipeline, const Chunk *chunk, PlannedLine at, const Row *via)
{
    Buffer *text = &pipeline->text;
    if (via && via->document == at.line->block->document)
        at.row = via;
    if (at.indent > 0)
        send_text(text, copy_text(at.margin, (size_t)at.indent));
    EACH (piece, at.line->pieces) {
        int cut = piece == at.line->pieces.at && at.indent < 0 ? indentation(piece->text) : 0;
        if (piece->chunk)
            buffer_printf(text, "@use %zu\n", piece->chunk->index);
        else
            send_text(text, piece->text + (cut ? MIN(cut, -at.indent) : 0));
    }
    buffer_add(text, "@text \xfe");
    add_number(text, pipeline->origins.count);
    buffer_add(text, "\xff\n@nl\n");
    PUSH(pipeline->origins, (Origin){at.line, chunk, at.row, 0});
}

/* Sends a chunk, and then those that it uses. `via` is the row whose lines led here, if any. */
static void send_chunk(Pipeline *pipeline, const Chunk *chunk, const Row *via)
{
    if (pipeline->sent[chunk->index])
        return;
    pipeline->sent[chunk->index] = true;
    const size_t first = pipeline->origins.count;
    buffer_printf(&pipeline->text, "@begin code 0\n@defn %zu\n@nl\n", chunk->index);
    EACH (at, pipeline->plan->chunks[chunk->index].lines)
        send_line(pipeline, chunk, *at, via);
    buffer_add(&pipeline->text, "@end code 0\n");
    for (size_t i = first, end = pipeline->origins.count; i < end; i++) {
        Origin origin = pipeline->origins.at[i];
        EACH (piece, origin.line->pieces)
            if (piece->chunk)
                send_chunk(pipeline, piece->chunk, origin.row);
    }
}

/* How a comment is written in files whose names end in one of the words. */
static const struct {
    const char *endings, *open, *close;
} comment_styles[] = {
    {".c .h .css .inc", "/* ", " */"},
    {".cs .js .cpp .rs", "// ", ""},
    {".py .sh .mk .in .pc .yaml .yml .toml .map /Makefile", "# ", ""},
    {".lua", "-- ", ""},
    {".1 .3 .5 .7", ".\\\" ", ""}};

/* The line that says where a root's file comes from, or null. */
static const char *notice_for(const Chunk *root)
{
    const char *document = replace_all(root->blocks.at[0]->document->path, "*/", "* /");
    for (size_t i = 0; i < COUNT_OF(comment_styles); i++) {
        EACH (ending, split_words(comment_styles[i].endings))
            if (ends_with(root->name, *ending))
                return format("%sGenerated from %s" NOTICE_ENDING "%s\n", comment_styles[i].open,
                    replace_all(document, "\n", " "), comment_styles[i].close);
    }
    return NULL;
}

/* Adds one line of nt's output to `text` without its markers, and returns its origin. */
static Origin receive_line(const Pipeline *pipeline, Buffer *text, const char *line, const char *end)
{
    Origin origin = {0};
    size_t start = text->size;
    for (const char *marker; (marker = memchr(line, '\xfe', (size_t)(end - line)));) {
        char *after = NULL;
        size_t number = strtoul(marker + 1, &after, 10);
        if (!origin.line && number < pipeline->origins.count)
            origin = pipeline->origins.at[number];
        buffer_add_bytes(text, line, (size_t)(marker - line));
        line = after < end ? after + 1 : end;
    }
    buffer_add_bytes(text, line, (size_t)(end - line));
    while (text->size > start &&
        (text->data[text->size - 1] == ' ' || text->data[text->size - 1] == '\t'))
        text->size--;
    buffer_add_char(text, '\n');
    origin.shift = origin.line ? indentation(text->data + start) - indentation(origin.line->text) : 0;
    return origin;
}

/* Makes a file of the lines from `line` up to `end`. */
static void receive_file(const Pipeline *pipeline, Output *output, const char *line, const char *end)
{
    Buffer text = {0};
    buffer_reserve(&text, (size_t)(end - line));
    const char *notice = notice_for(output->root);
    size_t notice_line = starts_with(line, "#!");
    for (const char *newline;; line = newline + 1) {
        if (notice && output->origins.count == notice_line) {
            buffer_add(&text, notice);
            PUSH(output->origins, (Origin){0});
        }
        newline = memchr(line, '\n', (size_t)(end - line));
        if (!newline || !pipeline->plan->chunks[output->root->index].lines.count)
            break;
        PUSH(output->origins, receive_line(pipeline, &text, line, newline));
    }
    output->text = text.data;
    output->size = text.size;
}

static void restore_tabs(char *text)
{
    const char *above = "\n";
    for (char *line = text, *end; (end = strchr(line, '\n')); above = line, line = end + 1)
        for (size_t i = 0; line[i] == ' ' && above[i] != '\n'; i++)
            line[i] = above[i] == '\t' ? '\t' : ' ';
    for (char *mark = text; (mark = strchr(mark, '\xfd')); mark++)
        *mark = ' ';
}

/* Fills in each of the tangle's files that has no text yet. False after an error message. */
static bool expand(const Plan *plan, Tangle *tangle)
{
    Pipeline pipeline = {.plan = plan, .sent = NEW_ARRAY(bool, plan->project->chunks.count)};
    Buffer roots = {0};
    EACH (output, tangle->outputs) {
        if (output->text)
            continue;
        send_chunk(&pipeline, output->root, NULL);
        buffer_printf(&roots, "@use %zu\n@nl\n@text \xff\n@nl\n", output->root->index);
    }
    if (!roots.size)
        return true;
    buffer_printf(&pipeline.text, "@begin code 0\n@defn *\n@nl\n%s@end code 0\n", roots.data);
    const char *program = noweb_program("nt");
    Process nt = {.arguments = STRINGS(program), .input = pipeline.text.data};
    if (!program || !process_require(&nt))
        return false;
    restore_tabs(nt.out.data);
    const char *next = nt.out.data;
    EACH (output, tangle->outputs) {
        if (output->text)
            continue;
        const char *end = strstr(next, "\n\xff\n");
        if (!end)
            return report_failure(NOWHERE, "tool", "%s gave incomplete output", program);
        receive_file(&pipeline, output, next, end + 1);
        register_tests(output);
        next = end + 3;
    }
    return true;
}

static int compare_outputs(const void *a, const void *b)
{
    return strcmp(((const Output *)a)->path, ((const Output *)b)->path);
}

static Tangle *tangle_pure(const Project *project)
{
    Tangle *tangle = NEW_WITH(Tangle, .project = project);
    EACH (chunk, project->chunks)
        if ((*chunk)->is_root)
            PUSH(tangle->outputs, (Output){.path = (*chunk)->name, .root = *chunk});
    if (!expand(project->plan, tangle))
        return NULL;
    add_runner(tangle);
    SORT(tangle->outputs, compare_outputs);
    return tangle;
}

const Tangle *tangle_rows(Project *project, RowSet rows)
{
    if (!project->pure && project->expandable)
        project->pure = tangle_pure(project);
    if (!project->pure || !rows.count)
        return project->pure;
    const Plan *plan = plan_build(project, rows);
    if (!plan)
        return NULL;
    Tangle *tangle = NEW_WITH(Tangle, .project = project, .rows = rows);
    EACH (pure, project->pure->outputs) {
        bool touched =
            plan->chunks[pure->root->index].affected && equal(pure->path, pure->root->name);
        Output fresh = {.path = pure->path, .root = pure->root, .changed_by_rows = true};
        PUSH(tangle->outputs, touched ? fresh : *pure);
    }
    return expand(plan, tangle) ? tangle : NULL;
}

const Output *tangle_output(const Tangle *tangle, const char *path)
{
    Output key = {.path = path};
    size_t count = tangle->outputs.count;
    return count ? bsearch(&key, tangle->outputs.at, count, sizeof key, compare_outputs) : NULL;
}
