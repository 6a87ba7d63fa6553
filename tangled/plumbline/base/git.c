/* Generated from spec/compiler/base/42-git.nw; edit that file, not this one. */
#include "base/git.h"

Process git_command(const char *folder, Strings words)
{
    Process git = {.arguments = STRINGS("git"), .folder = folder};
    if (!words.count || !equal(words.at[0], "commit"))
        strings_append(&git.arguments, STRINGS("--no-optional-locks", "--literal-pathspecs"));
    strings_append(&git.arguments, words);
    return git;
}

const char *git_output(const char *folder, Strings words)
{
    Process git = git_command(folder, words);
    return process_run(&git) ? trim(git.out.data) : NULL;
}

const char *git_require(const char *folder, Strings words)
{
    Process git = git_command(folder, words);
    return process_require(&git) ? trim(git.out.data) : NULL;
}
