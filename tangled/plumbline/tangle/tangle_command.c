/* Generated from spec/compiler/tangle/54-tangle-command.nw; edit that file, not this one. */
#include "tangle/tangle.h"

static int tangle_into(const Invocation *invocation, Project *project, const char *folder)
{
    if (file_exists(path_join(folder, SETTINGS_FILE)))
        return misuse(invocation,
            "--out would overwrite the generated files of the project in '%s'", folder);
    RowSet rows = {0};
    Strings words = option_words(invocation, "with");
    if (!option_given(invocation, "with") && !option_given(invocation, "pure"))
        rows = rows_in_force(project);
    const Tangle *tangle = select_rows(project, words, &rows) ? tangle_rows(project, rows) : NULL;
    return tangle && tangle_write(tangle, folder) ? STATUS_OK : STATUS_FINDINGS;
}

static void report_outdated(const Tangle *shipped, Outdated outdated)
{
    if (!find_no_hand_edits(shipped, outdated))
        return;
    EACH (path, outdated.written)
        report_error(output_place(tangle_output(shipped, *path), 0, 0), "outdated",
            "%s is not what the documents give; run 'make tangle' and commit it", *path);
    EACH (path, outdated.removed)
        report_error(in_file(*path), "outdated",
            "no document generates this file any more; run 'make tangle'");
}

static void print_outcome(const Invocation *invocation, const Tangle *shipped, Outdated outdated)
{
    size_t files = shipped->outputs.count, written = outdated.written.count,
           removed = outdated.removed.count;
    if (invocation->json)
        print_result(json_pack("{sI so so}", "files", (json_int_t)files,
            "written", tree_strings(outdated.written), "removed", tree_strings(outdated.removed)));
    else if (error_count())
        return;
    else if (written || removed)
        printf("tangled %zu file%s: %zu written, %zu removed\n", files, plural(files), written,
            removed);
    else if (!option_given(invocation, "quiet"))
        printf("%zu generated file%s up to date\n", files, files == 1 ? " is" : "s are");
}

static int run_tangle(const Invocation *invocation)
{
    const char *folder = option_value(invocation, "out", NULL);
    bool checking = option_given(invocation, "check");
    if (!folder && (option_given(invocation, "with") || option_given(invocation, "pure")))
        return misuse(invocation,
            "--with and --pure need --out: the committed files are always the shipped build");
    if (folder && (checking || !*folder))
        return misuse(invocation, "--out needs a folder, and cannot go with --check");
    Project *project = project_open();
    if (project && folder)
        return tangle_into(invocation, project, folder);
    const Tangle *shipped = project ? tangle_rows(project, rows_in_force(project)) : NULL;
    if (!shipped)
        return STATUS_FINDINGS;
    Outdated outdated = tangle_outdated(shipped);
    if (checking)
        report_outdated(shipped, outdated);
    else if (!tangle_project(project, option_given(invocation, "force")))
        return STATUS_FINDINGS;
    print_outcome(invocation, shipped, outdated);
    return STATUS_OK;
}

static const Option options[] = {
    {"check", NULL, "write nothing; fail if a generated file is not what the documents give"},
    {"force", NULL, "overwrite generated files that were edited by hand"},
    {"out", "FOLDER", "write one build there, with #line, and leave the project alone"},
    {"with", "ROWS", "for --out: the pure build plus these rows or ports, not the shipped one"},
    {"pure", NULL, "for --out: the pure build"},
    {"quiet", NULL, "print nothing when nothing changed"},
    {0}};

const Command tangle_command = {
    .name = "tangle",
    .summary = "write the C and the tests that the documents define",
    .details = "tangled/ and tests/ get the shipped build, with the rows in force applied. Copies with\n"
               "#line directives go to build/shipped/ and build/pure/. Only changes are written.",
    .options = options,
    .run = run_tangle};
