/* Generated from spec/compiler/tangle/62-format-command.nw; edit that file, not this one. */
#include "tangle/layout.h"

typedef struct {
    Project *project;
    Strings chosen; /* the absolute paths of documents and folders; none means all */
    const char *cache, *style; /* the style in full, as a .clang-format would give it */
    Digest key; /* of that and the formatter's version */
    bool reporting; /* changes are reported, not carried back */
    Map rewrites;
} Round;

static bool is_chosen(const Round *round, const Document *document)
{
    EACH (path, round->chosen)
        if (path_is_under(project_path(round->project, document->path), *path))
            return true;
    return !round->chosen.count;
}

/* Whether a generated line was written in a chosen document, and in a row if the build has any. */
static bool is_wanted(const Round *round, const Origin *origin, RowSet rows)
{
    return origin->line && (!rows.count || origin->row) &&
        is_chosen(round, origin->line->block->document);
}

/* A generated file of some build, on its way through the formatter. */
typedef struct {
    const Output *output;
    RowSet rows;
    const char *cache, *file; /* its entry, and its temporary file if that entry is missing */
    Buffer formatted;
} Task;

typedef LIST(Task) Tasks;

static void add_tasks(const Round *round, Tasks *tasks, RowSet rows)
{
    const Tangle *tangle = tangle_rows(round->project, rows);
    for (size_t i = 0; tangle && i < tangle->outputs.count; i++) {
        const Output *output = &tangle->outputs.at[i];
        bool wanted = false;
        if (is_c_file(output->path) && (!rows.count || output->changed_by_rows))
            EACH (origin, output->origins)
                wanted = wanted || is_wanted(round, origin, rows);
        if (!wanted)
            continue;
        Digest key = round->key;
        digest_add_text(&key, output->text);
        PUSH(*tasks, (Task){output, rows, .cache = cache_path(round->cache, key, "")});
    }
}

/* Gives each task its formatted text. False after an error message. */
static bool run_tasks(const Round *round, Tasks tasks, const char *folder)
{
    FileWrites files = {0};
    LIST(Process) runs = {0};
    EACH (task, tasks) {
        if (cache_read(task->cache, &task->formatted))
            continue;
        if (files.count % 32 == 0)
            PUSH(runs, (Process){.arguments = STRINGS("clang-format", "-i", "--style=file")});
        task->file = format("%s/%zu.c", folder, files.count);
        PUSH(files, (FileWrite){task->file, task->output->text, task->output->size});
        PUSH(LAST(runs).arguments, task->file);
    }
    PUSH(files, (FileWrite){path_join(folder, ".clang-format"), round->style, strlen(round->style)});
    if (!write_files(files))
        return false;
    process_run_all(runs.at, runs.count, "formatting");
    EACH (run, runs)
        if (run->status != 0)
            return report_failure(NOWHERE, "tool", "%s", process_outcome(run));
    EACH (task, tasks) {
        if (task->file && !read_bytes(task->file, SIZE_MAX, &task->formatted))
            return report_failure(in_file(task->file), "read", "cannot read this file: %s",
                strerror(errno));
        if (task->file)
            cache_write(task->cache, task->formatted.data, task->formatted.size);
    }
    return true;
}

static void report_layout(const Round *round, const Layout *layout, RowSet rows)
{
    for (size_t i = 0; i < layout->old.count; i++) {
        Span span = layout->spans[i];
        if (span.old_first != i || span_is_unchanged(layout, span) ||
            !is_wanted(round, &layout->output->origins.at[i], rows))
            continue;
        Buffer wanted = {0};
        for (size_t j = 0; j < span.new_count; j++)
            buffer_printf(&wanted, "\n      > %s", layout->new.at[span.new_first + j]);
        report_error(line_place(layout->output->origins.at[i].line), "layout",
            "this is not laid out as clang-format would");
        report_note(in_file(layout->output->path), "it wants, at line %zu:%s", i + 1,
            span.new_count ? wanted.data : " no empty line");
    }
}

/* Formats the pure build, or else each row's. False after a failure. */
static bool format_builds(Round *round, bool of_rows)
{
    Tasks tasks = {0};
    if (!of_rows)
        add_tasks(round, &tasks, (RowSet){0});
    for (size_t i = 0; of_rows && i < round->project->rows.count; i++) {
        const Row *row = &round->project->rows.at[i];
        Strings done = {0};
        EACH (change, row->changes) {
            RowSet rows = {0};
            if (is_chosen(round, row->document) && strings_add_once(&done, join(change->ids, "+")) &&
                select_rows(round->project, change->ids, &rows))
                add_tasks(round, &tasks, rows);
        }
    }
    const char *folder = make_temporary_folder();
    const bool ran = folder && run_tasks(round, tasks, folder);
    if (folder)
        remove_tree(folder);
    if (!ran)
        return false;
    EACH (task, tasks) {
        if (equal(task->formatted.data, task->output->text))
            continue;
        Layout layout = layout_compare(task->output, task->formatted.data);
        if (round->reporting)
            report_layout(round, &layout, task->rows);
        else
            layout_carry_back(&layout,
                of_rows ? plan_build(round->project, task->rows) : round->project->plan,
                &round->rewrites);
    }
    return true;
}

static void update_quotation(Round *round, const Change *change)
{
    Strings texts = {0};
    bool rewritten = false;
    for (size_t i = change->first; i < change->first + change->count; i++) {
        const Line *line = change->chunk->lines.at[i];
        const Strings *new =
            is_chosen(round, line->block->document) ? rewrite_of(&round->rewrites, line) : NULL;
        rewritten |= new != NULL;
        for (size_t j = 0; j < (new ? new->count : 1); j++)
            PUSH(texts, shifted(new ? new->at[j] : line->text, -change->indent));
    }
    if (rewritten)
        EACH (line, change->quotes->lines)
            rewrite(&round->rewrites, line, line == change->quotes->lines.at ? texts : (Strings){0});
}

/* A document's text with its rewrites. In the round for rows, only rows change. */
static const char *rewritten_text(const Round *round, const Document *document, bool of_rows)
{
    bool chosen =
        is_chosen(round, document) && (!of_rows || starts_with(document->path, "register/"));
    Buffer text = {0};
    EACH (line, document->lines) {
        const Strings *new = chosen || (line->block && is_quotation(line->block))
            ? rewrite_of(&round->rewrites, line)
            : NULL;
        for (size_t i = 0; i < (new ? new->count : 1); i++)
            buffer_printf(&text, "%s\n", new ? new->at[i] : line->text);
    }
    return buffer_text(&text);
}

/* The pure build without its white space. */
static const char *visible_text(Project *project)
{
    Buffer text = {0};
    const Tangle *pure = tangle_rows(project, (RowSet){0});
    for (size_t i = 0; pure && i < pure->outputs.count; i++)
        buffer_add(&text, join(split_words(replace_all(pure->outputs.at[i].text, "\\\n", "")), ""));
    return buffer_text(&text);
}

/* Saves the round's rewrites, and goes on with the project that results. */
static bool save(Round *round, bool of_rows, Strings *saved)
{
    Project *before = round->project;
    Project *after = NEW_WITH(Project, .root = before->root, .settings = before->settings);
    for (size_t i = 0; !of_rows && i < before->rows.count; i++)
        EACH (change, before->rows.at[i].changes)
            update_quotation(round, change);
    FileWrites writes = {0};
    EACH (document, before->documents) {
        const char *text = rewritten_text(round, document, of_rows),
                   *path = project_path(before, document->path);
        PUSH(after->documents, (Document){.path = document->path, .text = text});
        if (equal(text, document->text))
            continue;
        remember_source(document->path, text);
        const Buffer old = file_bytes(path);
        if (strstr(buffer_text(&old), "\r\n"))
            text = replace_all(text, "\n", "\r\n");
        PUSH(writes, (FileWrite){path, text, strlen(text)});
        strings_add_once(saved, document->path);
    }
    round->rewrites = (Map){0};
    if (!writes.count)
        return true;
    if (!project_parse(after) || after->broken || !equal(visible_text(before), visible_text(after)))
        return report_error(NOWHERE, "layout",
            "formatting would change more than white space, so nothing was saved");
    round->project = after;
    return write_files(writes);
}

static int run_format(const Invocation *invocation)
{
    Round round = {.project = project_open()};
    if (!round.project)
        return STATUS_FINDINGS;
    EACH (operand, invocation->operands) {
        PUSH(round.chosen, real_path(*operand));
        if (!LAST(round.chosen))
            return misuse(invocation, "there is no document or folder '%s'", *operand);
    }
    Process version = {.arguments = STRINGS("clang-format", "--version")};
    Process style =
        {.arguments = STRINGS("clang-format", "--dump-config"), .folder = round.project->root};
    if (!process_require(&version) || !process_require(&style))
        return STATUS_FAILURE;
    round.cache = cache_open(round.project->root, "format");
    round.style = style.out.data;
    digest_add_text(&round.key, version.out.data);
    digest_add_text(&round.key, round.style);
    Strings saved = {0};
    bool sound = option_given(invocation, "check") ||
        (format_builds(&round, false) && save(&round, false, &saved) &&
            format_builds(&round, true) && save(&round, true, &saved));
    round.reporting = true;
    if (sound && format_builds(&round, false))
        format_builds(&round, true);
    if (sound && saved.count && !invocation->json)
        printf("formatted %s\n", join(saved, ", "));
    if (sound && saved.count)
        tangle_project(round.project, false);
    return STATUS_OK;
}

static const Option options[] =
    {{"check", NULL, "change nothing; report what is not formatted"}, {0}};

const Command format_command = {
    .name = "format",
    .operands = "[DOCUMENT...]",
    .summary = "format the C in the documents with clang-format",
    .details = "Formats the generated files by the project's .clang-format, and carries the changes back\n"
               "into the documents or folders named, or into all. Rows' quotations are kept in step.",
    .options = options,
    .run = run_format};
