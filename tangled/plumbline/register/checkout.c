/* Generated from spec/compiler/register/40-checkout.nw; edit that file, not this one. */
#include "register/checkout.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/file.h>

bool checkout_lock(const char *root)
{
    const char *folder = git_require(root, STRINGS("rev-parse", "--absolute-git-dir"));
    const int handle = folder ? open(folder, O_RDONLY | O_CLOEXEC) : -1;
    if (handle >= 0 && flock(handle, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        return report_error(NOWHERE, "busy",
            "another retire or reopen is at work in this checkout; try again when it has ended");
    return folder != NULL;
}

static bool is_clean(const Checkout *checkout, bool take_staged)
{
    Process status = git_command(checkout->root,
        STRINGS("status", "--porcelain", "-z", "--no-renames", "--untracked-files=all"));
    if (!process_require(&status))
        return false;
    Strings dirty = {0};
    bool only_staged = true;
    EACH (line, split_zeros(status.out)) {
        if (starts_with(*line, "?? ") && discard_if_staged_file(path_join(checkout->top, *line + 3)))
            continue;
        only_staged &= (*line)[1] == ' ';
        if (((*line)[1] != ' ' || !take_staged) && dirty.count < 10)
            PUSH(dirty, *line);
    }
    if (dirty.count)
        report_error(NOWHERE, "dirty-tree", "the tree has uncommitted changes; %s:\n    %s",
            only_staged ? "commit them, or take them in with --staged" : "commit or stash them first",
            join(dirty, "\n    "));
    return !dirty.count;
}

static const char *git_path(const Checkout *checkout, const char *name)
{
    const char *path = git_require(checkout->root, STRINGS("rev-parse", "--git-path", name));
    return path ? path_join(checkout->root, path) : NULL;
}

Checkout *checkout_open(const char *root, bool take_staged)
{
    const char *top = git_require(root, STRINGS("rev-parse", "--show-toplevel"));
    Checkout *checkout = NEW_WITH(Checkout, .root = root, .top = top);
    const char *merging = top ? git_path(checkout, "MERGE_HEAD") : NULL;
    if (merging && file_exists(merging))
        report_error(NOWHERE, "dirty-tree", "a merge is in progress; finish or abort it first");
    else if (merging && is_clean(checkout, take_staged))
        checkout->head = git_require(root, STRINGS("rev-parse", "--verify", "HEAD"));
    if (checkout->head)
        checkout->staged = git_require(root, STRINGS("diff", "--cached", "--raw", "--no-abbrev"));
    return checkout->staged ? checkout : NULL;
}

static volatile sig_atomic_t noted;

static void note(int number)
{
    noted = number;
}

bool checkout_interrupted(void)
{
    return noted != 0;
}

void checkout_close(const Checkout *checkout)
{
    fflush(stdout);
    if (checkout->temporary)
        remove_tree(checkout->temporary);
    if (!noted)
        return;
    signal(noted, SIG_DFL);
    raise(noted);
}

Strings rehearsal_environment(void)
{
    return STRINGS("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "MAKEFLAGS", "MFLAGS", "MAKELEVEL",
        "CK_RUN_CASE", "CK_RUN_SUITE");
}

/* What git printed, or null after an error message or an interrupt. */
static const char *in_rehearsal(const char *folder, Strings words)
{
    Process run = git_command(folder,
        STRINGS("-c", "user.name=plumbline", "-c", "user.email=plumbline@localhost", "-c",
            "commit.gpgsign=false", "-c", "core.hooksPath=/dev/null", "-c", "gc.auto=0"));
    strings_append(&run.arguments, words);
    strings_append(&run.environment, rehearsal_environment());
    return !noted && process_require(&run) ? buffer_text(&run.out) : NULL;
}

static Strings with_paths(Strings words, Strings paths)
{
    PUSH(words, "--");
    strings_append(&words, paths);
    return words;
}

bool checkout_rehearse(Checkout *checkout)
{
    const int interrupts[] = {SIGINT, SIGTERM, SIGHUP};
    for (size_t i = 0; i < COUNT_OF(interrupts); i++)
        if (signal(interrupts[i], note) == SIG_IGN)
            signal(interrupts[i], SIG_IGN);
    const char *below = git_require(checkout->root, STRINGS("rev-parse", "--show-prefix"));
    const char *folder = below ? make_temporary_folder() : NULL;
    checkout->temporary = folder = folder ? real_path(folder) : NULL;
    if (!folder)
        return false;
    checkout->rehearsal = path_join(folder, below);
    const char *prefix = format("--prefix=%s/", folder);
    return git_require(checkout->top, STRINGS("checkout-index", "--all", prefix)) &&
        in_rehearsal(folder, STRINGS("init", "-q")) &&
        in_rehearsal(folder, STRINGS("add", "--all", "--force")) &&
        in_rehearsal(folder, STRINGS("commit", "-qm", "As the index has it"));
}

const char *checkout_record(const Checkout *checkout, Strings paths)
{
    const char *folder = checkout->rehearsal, *diff = NULL;
    if (in_rehearsal(folder, with_paths(STRINGS("add", "--all"), paths)))
        diff = in_rehearsal(folder, STRINGS("diff", "--cached", "--no-color", "--no-ext-diff"));
    return diff && in_rehearsal(folder, STRINGS("commit", "-qm", "With the new status")) ? diff : NULL;
}

/* Adds the present contents of `from`, to be written to `to`. A file that is absent has no data. */
static bool take_contents(FileWrites *contents, const char *from, const char *to)
{
    Buffer bytes = {0};
    bool present = read_bytes(from, (size_t)1 << 32, &bytes);
    if (!present && errno != ENOENT)
        return report_failure(in_file(from), "read", "cannot read this file: %s", strerror(errno));
    PUSH(*contents, (FileWrite){to, present ? buffer_text(&bytes) : NULL, bytes.size});
    return true;
}

static bool put_contents(FileWrites contents)
{
    FileWrites writes = {0};
    EACH (file, contents)
        if (file->data && !file_holds(file->path, file->data, file->size))
            PUSH(writes, *file);
    if (!write_files(writes))
        return false;
    EACH (file, contents)
        if (!file->data)
            unlink(file->path);
    return true;
}

static const char *spare_name(const char *index, size_t number)
{
    return format("%s/plumbline-undo-%d-%zu", path_folder(index), (int)getpid(), number);
}

static bool is_as(FileWrite file)
{
    return file.data ? file_holds(file.path, file.data, file.size) : !file_exists(file.path);
}

/* Puts a file that we wrote, and someone then saved, as they would have saved it without us. */
static bool merge_out(FileWrite before, FileWrite after)
{
    const Buffer saved = file_bytes(before.path);
    const char *folder = before.data && after.data && saved.data ? make_temporary_folder() : NULL;
    if (!folder)
        return false;
    Process merge = git_command(folder, STRINGS("merge-file", "-p", "saved", "written", "old"));
    const bool clean = write_file(path_join(folder, "saved"), saved.data, saved.size) &&
        write_text(path_join(folder, "written"), after.data) &&
        write_text(path_join(folder, "old"), before.data) && process_run(&merge);
    remove_tree(folder);
    return clean && file_holds(before.path, saved.data, saved.size) &&
        write_file(before.path, buffer_text(&merge.out), merge.out.size);
}

static bool take_back(FileWrite before, FileWrite after, const char *spare)
{
    if (is_as(before))
        return true;
    if (is_as(after))
        return rename(spare, before.path) == 0 || put_contents((FileWrites){&before, 1, 1});
    if (!merge_out(before, after))
        return report_error(in_file(before.path), "dirty-tree",
            "this file was edited meanwhile, and is left as it was saved; it may hold the new status "
            "too, so look at 'git diff'");
    report_note(in_file(before.path), "this file was edited meanwhile, and the edit is kept");
    return true;
}

static bool is_as_rehearsed(const Checkout *checkout)
{
    const Checkout *now = checkout_open(checkout->root, true);
    if (now && (!equal(now->head, checkout->head) || !equal(now->staged, checkout->staged)))
        return report_error(NOWHERE, "dirty-tree", "the checkout changed while it was being tested");
    return now && !noted;
}

static bool commit_paths(const char *root, const char *index, Strings paths, const char *message)
{
    Process add = git_command(root, with_paths(STRINGS("add", "--all"), paths));
    Process commit = git_command(root, STRINGS("commit", "-q", "--cleanup=whitespace", "-F", "-"));
    Process same = git_command(root, with_paths(STRINGS("diff", "--cached", "--quiet", "HEAD"), paths));
    add.environment = commit.environment = same.environment = STRINGS(format("GIT_INDEX_FILE=%s",
        index));
    commit.input = message;
    if (!process_require(&add) || noted || (!process_require(&commit) && !process_run(&same)))
        return false;
    Process reset = git_command(root, with_paths(STRINGS("reset", "-q"), paths));
    if (!process_run(&reset))
        report_warning(NOWHERE, "tool", "the commit is made, but run 'git reset': %s",
            process_outcome(&reset));
    return true;
}

const char *checkout_commit(Checkout *checkout, Strings paths, const char *message)
{
    const char *index = git_path(checkout, "index");
    if (index && file_exists(format("%s.lock", index)))
        report_failure(NOWHERE, "tool", "%s.lock exists; is git at work here?", index);
    const char *own = index ? spare_name(index, paths.count) : NULL;
    FileWrites before = {0}, after = {0}, copy = {0};
    bool ready = own && !error_count();
    EACH (path, paths) {
        const char *real = path_join(checkout->root, *path);
        ready = ready && take_contents(&before, real, real) &&
            take_contents(&after, path_join(checkout->rehearsal, *path), real);
    }
    if (!ready || !take_contents(&copy, index, own) || !is_as_rehearsed(checkout))
        return NULL;
    for (size_t i = 0; i < before.count; i++)
        if (link(before.at[i].path, spare_name(index, i)) != 0)
            continue;
    const bool made =
        put_contents(copy) && put_contents(after) && commit_paths(checkout->root, own, paths, message);
    for (size_t i = 0; !made && i < before.count; i++)
        checkout->left_changed |= !take_back(before.at[i], after.at[i], spare_name(index, i));
    for (size_t i = 0; i <= before.count; i++)
        unlink(spare_name(index, i));
    return made ? git_output(checkout->root, STRINGS("rev-parse", "--short=10", "HEAD")) : NULL;
}
