/* Generated from spec/compiler/register/38-merging.nw; edit that file, not this one. */
#include "register/merging.h"

#include "base/base.h"
#include "base/git.h"

const char *merge_texts(const char *base, const char *ours, const char *theirs)
{
    const char *folder = make_temporary_folder();
    if (!folder)
        return NULL;
    Process merge = git_command(folder, STRINGS("merge-file", "-p", "ours", "base", "theirs"));
    const bool clean = write_text(path_join(folder, "base"), base) &&
        write_text(path_join(folder, "ours"), ours) &&
        write_text(path_join(folder, "theirs"), theirs) && process_run(&merge);
    remove_tree(folder);
    return clean ? buffer_text(&merge.out) : NULL;
}
