/* Generated from spec/compiler/review/12-revision.nw; edit that file, not this one. */
#include "review/revision.h"

#include "check/check.h"

static const char *shallow_advice(const char *root)
{
    if (!equal(git_output(root, STRINGS("rev-parse", "--is-shallow-repository")), "true"))
        return "";
    return "; this clone is shallow, so run 'git fetch --unshallow' (in GitHub Actions, check out "
           "with 'fetch-depth: 0')";
}

static const char *find_commit(const char *root, const char *name)
{
    const char *commit = git_output(root,
        STRINGS("rev-parse", "--verify", "--quiet", "--end-of-options", format("%s^{commit}", name)));
    if (commit)
        return commit;
    const char *names = git_output(root, STRINGS("for-each-ref", "--format=%(refname:short)"));
    const Strings known = split_lines(names ? names : "");
    const char *remote = format("origin/%s", name);
    const char *hint = strings_contain(known, remote) ? format("; did you mean '%s'?", remote)
                                                      : did_you_mean(name, known);
    report_failure(NOWHERE, "revision", "git knows no commit '%s'%s", name,
        *hint ? hint : shallow_advice(root));
    return NULL;
}

bool revisions_resolve(const char *root, Strings names, Revision *base, Revision *head)
{
    const char *head_name = names.count > 1 ? names.at[1] : "HEAD";
    const char *from = find_commit(root, names.at[0]);
    const char *to = from ? find_commit(root, head_name) : NULL;
    const char *common = to ? git_output(root, STRINGS("merge-base", from, to)) : NULL;
    if (to && !common)
        report_failure(NOWHERE, "revision", "'%s' and '%s' have no commit in common%s", names.at[0],
            head_name, shallow_advice(root));
    if (!common)
        return false;
    *base = (Revision){.root = root, .commit = common, .label = copy_text(common, 7)};
    *head = (Revision){.root = root, .label = "the working tree"};
    if (names.count > 1)
        *head = (Revision){.root = root, .commit = to, .label = copy_text(to, 7)};
    return true;
}

bool revision_fetch(const Revision *revision, Strings paths)
{
    if (!revision->commit || !paths.count)
        return true;
    Process list = git_command(revision->root, STRINGS("ls-tree", "-r", "-z", revision->commit, "--"));
    EACH (path, paths)
        if (**path && **path != '/' && !starts_with(*path, ".."))
            PUSH(list.arguments, *path);
    if (!process_require(&list))
        return false;
    Strings names = {0}, hashes = {0};
    EACH (entry, split_zeros(list.out)) { /* MODE blob HASH, a tab, PATH */
        const char *name = strchr(*entry, '\t') + 1;
        if (starts_with(*entry, "100") && *name != '/' && !strings_contain(split(name, '/'), "..")) {
            PUSH(names, name);
            PUSH(hashes, split_words(*entry).at[2]);
        }
    }
    Process blobs = git_command(revision->root, STRINGS("cat-file", "--batch=%(objectsize)"));
    blobs.input = join(hashes, "\n");
    if (!process_require(&blobs))
        return false;
    const char *next = buffer_text(&blobs.out), *end = next + blobs.out.size;
    EACH (name, names) {
        char *bytes = NULL;
        const size_t size = strtoull(next, &bytes, 10);
        if (*bytes != '\n' || size + 2 > (size_t)(end - bytes))
            return report_failure(in_file(*name), "revision", "git does not have this file's contents");
        if (!write_file(path_join(revision->folder, *name), bytes + 1, size))
            return false;
        next = bytes + size + 2;
    }
    return true;
}

static bool copy_spec(Revision *revision)
{
    if (!revision_fetch(revision, STRINGS(SETTINGS_FILE, "spec", "register")))
        return false;
    Diagnostics *before = divert_diagnostics(NEW(Diagnostics));
    revision->project = project_settings(revision->folder);
    divert_diagnostics(before);
    Strings paths = STRINGS(SETTINGS_FILE);
    EACH (key, STRINGS("symbols", "decisions", "include", "witness.verdicts"))
        strings_append(&paths, revision_setting(revision, *key));
    return revision_fetch(revision, paths);
}

bool revision_load(Revision *revision, const char *folder)
{
    revision->model = NEW(Model);
    revision->folder = revision->commit ? folder : revision->root;
    if (revision->commit && !copy_spec(revision))
        return false;
    revision->has_spec = file_exists(path_join(revision->folder, SETTINGS_FILE));
    if (!revision->has_spec)
        return true;
    Diagnostics *before = divert_diagnostics(&revision->findings);
    revision->project = project_load(revision->folder);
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

Strings revision_setting(const Revision *revision, const char *path)
{
    return revision->project ? yaml_list(revision->project->settings, path) : (Strings){0};
}

const char *revision_file(const Revision *revision, const char *path)
{
    const char *text = file_bytes(path_join(revision->folder, path)).data;
    return text ? replace_all(text, "\r\n", "\n") : NULL;
}

Pairs revisions_differ(const Revision *base, const Revision *head, Strings paths)
{
    Process diff = git_command(base->root,
        STRINGS(head->commit ? "diff-tree" : "diff-index", "-r", "-z", "-M", "--relative",
            "--name-status", "--diff-filter=ADMRT", base->commit, head->commit));
    PUSH(diff.arguments, "--");
    strings_append(&diff.arguments, paths);
    const Strings fields = paths.count && process_require(&diff) ? split_zeros(diff.out) : (Strings){0};
    Pairs files = {0};
    Strings names = {0};
    for (size_t i = 0; i + 1 < fields.count; i += 2) {
        const bool renamed = *fields.at[i] == 'R' && i + 2 < fields.count;
        PUSH(files, (Pair){.old = fields.at[i + 1], .new = fields.at[i + 1 + renamed]});
        strings_append(&names, STRINGS(LAST(files).old, LAST(files).new));
        i += renamed;
    }
    return revision_fetch(base, names) && revision_fetch(head, names) ? files : (Pairs){0};
}
