/* Generated from spec/compiler/review/12-revision.nw; edit that file, not this one. */
#include "review/revision.h"

#include "base/base.h"
#include "base/git.h"
#include "check/check.h"

const Repository *repository_open(void)
{
    Repository *repository = NEW(Repository);
    repository->root = project_find();
    if (!repository->root)
        return NULL;
    Process process = git_command(repository->root, STRINGS("rev-parse", "--show-prefix"));
    if (!process_run(&process)) {
        report_failure(NOWHERE, "revision",
            "a review compares commits, and needs a git repository: %s", process_outcome(&process));
        return NULL;
    }
    repository->prefix = trim(buffer_text(&process.out));
    return repository;
}

static const char *shallow_advice(const Repository *repository, const char *otherwise)
{
    if (!equal(git_output(repository->root, STRINGS("rev-parse", "--is-shallow-repository")), "true"))
        return otherwise;
    return "; this clone is shallow, so run 'git fetch --unshallow' (in GitHub Actions, check out "
           "with 'fetch-depth: 0')";
}

static const char *find_commit(const Repository *repository, const char *name)
{
    const char *commit = git_output(repository->root,
        STRINGS("rev-parse", "--verify", "--quiet", "--end-of-options",
            format("%s^{commit}", name)));
    if (commit)
        return commit;
    const char *names =
        git_output(repository->root, STRINGS("for-each-ref", "--format=%(refname:short)"));
    const Strings known = split_lines(names ? names : "");
    const char *remote = format("origin/%s", name);
    const char *hint = strings_contain(known, remote) ? format("; did you mean '%s'?", remote)
                                                      : did_you_mean(name, known);
    report_failure(NOWHERE, "revision", "git knows no commit '%s'%s", name,
        *hint ? hint : shallow_advice(repository, ""));
    return NULL;
}

bool revisions_resolve(const Repository *repository, const char *base_name, const char *head_name,
    Revision *base, Revision *head)
{
    const char *from = find_commit(repository, base_name);
    const char *to = from ? find_commit(repository, head_name ? head_name : "HEAD") : NULL;
    const char *common = to ? git_output(repository->root, STRINGS("merge-base", from, to)) : NULL;
    if (to && !common)
        report_failure(NOWHERE, "revision", "'%s' and '%s' have no commit in common%s", base_name,
            head_name ? head_name : "HEAD", shallow_advice(repository, ""));
    if (!common)
        return false;
    *base = (Revision){.commit = common, .label = copy_text(common, 7)};
    *head = (Revision){.commit = head_name ? to : NULL,
        .label = head_name ? copy_text(to, 7) : "the working tree"};
    return true;
}

/* From a line of ls-tree, "MODE blob HASH\tPATH": the path, if it is a plain file with a safe name. */
static const char *plain_file(const char *entry)
{
    const char *tab = strchr(entry, '\t');
    if (!starts_with(entry, "100") || !tab || tab[1] == '/')
        return NULL;
    return strings_contain(split(tab + 1, '/'), "..") ? NULL : tab + 1;
}

/* Each blob comes as its size, a newline, its bytes and a newline. */
static bool write_blobs(const Buffer *blobs, Strings names, const char *folder)
{
    const char *next = buffer_text(blobs), *end = next + blobs->size;
    EACH (name, names) {
        char *bytes = NULL;
        const size_t size = strtoull(next, &bytes, 10);
        if (*bytes != '\n' || size + 2 > (size_t)(end - bytes)) {
            report_failure(in_file(*name), "revision", "git does not have this file's contents");
            return false;
        }
        if (!write_file(path_join(folder, *name), bytes + 1, size))
            return false;
        next = bytes + size + 2;
    }
    return true;
}

static bool copy_out(const Repository *repository, const Revision *revision, Strings paths)
{
    Process list =
        git_command(repository->root, STRINGS("ls-tree", "-r", "-z", revision->commit, "--"));
    EACH (path, paths)
        if (**path && **path != '/' && !starts_with(*path, ".."))
            PUSH(list.arguments, *path);
    if (!process_require(&list))
        return false;
    const Strings entries = split_zeros(list.out);
    Strings names = {0};
    Buffer hashes = {0};
    EACH (entry, entries)
        if (plain_file(*entry)) {
            PUSH(names, plain_file(*entry));
            buffer_printf(&hashes, "%s\n", split_words(*entry).at[2]);
        }
    Process blobs = git_command(repository->root, STRINGS("cat-file", "--batch=%(objectsize)"));
    blobs.input = buffer_text(&hashes);
    return !names.count ||
        (process_require(&blobs) && write_blobs(&blobs.out, names, revision->copy));
}

static bool copy_spec(const Repository *repository, Revision *revision)
{
    revision->copy = make_temporary_folder();
    if (!revision->copy ||
        !copy_out(repository, revision, STRINGS(SETTINGS_FILE, "spec", "register")))
        return false;
    Diagnostics ignored = {0};
    Diagnostics *before = divert_diagnostics(&ignored);
    revision->project = project_settings(revision->copy);
    divert_diagnostics(before);
    const Strings keys = STRINGS("symbols", "decisions", "include", "witness.verdicts");
    Strings paths = STRINGS(SETTINGS_FILE);
    EACH (key, keys)
        strings_append(&paths, revision_setting(revision, *key));
    return copy_out(repository, revision, paths);
}

bool revision_load(const Repository *repository, Revision *revision)
{
    revision->model = NEW(Model);
    if (revision->commit && !copy_spec(repository, revision))
        return false;
    const char *root = revision->commit ? revision->copy : repository->root;
    revision->has_spec = file_exists(path_join(root, SETTINGS_FILE));
    if (!revision->has_spec)
        return true;
    Diagnostics *before = divert_diagnostics(&revision->findings);
    revision->project = project_load(root);
    const bool is_whole = revision->project && !revision->project->broken;
    const Model *model = is_whole ? check_project(revision->project, (RowSet){0}) : NULL;
    if (model && model->complete)
        revision->model = model;
    divert_diagnostics(before);
    EACH (finding, revision->findings)
        if (equal(finding->rule, "tool") || equal(finding->rule, "write"))
            report_failure(finding->place, finding->rule, "%s", finding->message);
    return exit_status() != STATUS_FAILURE;
}

void revision_discard(Revision *revision)
{
    if (revision->copy)
        remove_tree(revision->copy);
    revision->copy = NULL;
}

Strings revision_setting(const Revision *revision, const char *path)
{
    return revision->project ? yaml_list(revision->project->settings, path) : (Strings){0};
}

const char *revision_file(const Repository *repository, const Revision *revision, const char *path)
{
    Buffer bytes = {0};
    if (!revision->commit)
        return read_bytes(path_join(repository->root, path), TEXT_FILE_LIMIT, &bytes)
            ? buffer_text(&bytes)
            : NULL;
    Process process =
        git_command(repository->root,
            STRINGS("cat-file", "blob", format("%s:./%s", revision->commit, path)));
    return process_run(&process) ? buffer_text(&process.out) : NULL;
}

Strings revisions_differ(const Repository *repository, const Revision *base, const Revision *head,
    Strings paths)
{
    Process diff = git_command(repository->root,
        STRINGS(head->commit ? "diff-tree" : "diff-index", "-r", "-z", "-M", "--relative",
            "--name-status", "--diff-filter=ADMRT", base->commit, head->commit));
    PUSH(diff.arguments, "--");
    strings_append(&diff.arguments, paths);
    Strings pairs = {0};
    if (!paths.count || !process_require(&diff))
        return pairs;
    const Strings fields = split_zeros(diff.out);
    for (size_t i = 0; i + 1 < fields.count; i += 2) {
        const bool renamed = *fields.at[i] == 'R' && i + 2 < fields.count;
        PUSH(pairs, fields.at[i + 1]);
        i += renamed;
        PUSH(pairs, fields.at[i + 1]);
    }
    return pairs;
}
