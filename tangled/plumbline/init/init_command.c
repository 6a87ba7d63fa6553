/* Generated from spec/compiler/init/10-init-command.nw; edit that file, not this one. */
#include "init/starter.h"

static bool commit_starter(const Project *project, Strings written)
{
    if (git_output(project->root, STRINGS("rev-parse", "--git-dir")))
        return false;
    Strings add = STRINGS("add", "--force", "--");
    strings_append(&add, written);
    EACH (output, project->pure->outputs)
        PUSH(add, output->path);
    Process steps[] = {
        git_command(project->root, STRINGS("-c", "init.defaultBranch=main", "init", "--quiet")),
        git_command(project->root, add),
        git_command(project->root, STRINGS("commit", "--quiet", "-m", "Start the specification"))};
    if (!git_output(project->root, STRINGS("var", "GIT_COMMITTER_IDENT")))
        steps[2].environment = STRINGS("GIT_AUTHOR_NAME=plumbline", "GIT_COMMITTER_NAME=plumbline",
            "GIT_AUTHOR_EMAIL=plumbline@localhost", "GIT_COMMITTER_EMAIL=plumbline@localhost");
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        if (!process_run(&steps[i]))
            return report_warning(in_file(project->root), "tool", "%s", process_outcome(&steps[i]));
    }
    return true;
}

static int run_init(const Invocation *invocation)
{
    if (invocation->operands.count != 1 || !*invocation->operands.at[0])
        return misuse(invocation, "name one folder for the new project");
    const char *folder = invocation->operands.at[0];
    const Strings written = write_starter(folder);
    Project *project = written.count ? project_load(folder) : NULL;
    if (!project || project->broken || !tangle_project(project, false))
        return STATUS_FAILURE;
    bool committed = commit_starter(project, written);
    if (invocation->json)
        print_result(json_pack("{si ss* sb}", "format", 1, "folder", project->root, "committed", committed));
    else
        printf("Started a project in %s%s. In that folder, try:\n\n"
               "    make all test\n    plumbline show EX-1\n    plumbline retire EX-1\n",
            printable(folder), committed ? "" : "; commit it to git before you retire a row");
    return STATUS_OK;
}

const Command init_command = {
    .name = "init",
    .operands = "FOLDER",
    .summary = "start a new project, with one chapter, one row and its pin",
    .details = "Unless the folder is inside a git repository, it makes one, with a first commit.",
    .run = run_init};
