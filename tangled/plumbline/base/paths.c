/* Generated from spec/compiler/base/03-files.nw; edit that file, not this one. */
#include "base/diag.h"
#include "base/files.h"

#include <dirent.h>
#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

const char *path_join(const char *folder, const char *name)
{
    return *name == '/' ? name : format("%s%s%s", folder, ends_with(folder, "/") ? "" : "/", name);
}

const char *path_folder(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? copy_text(path, slash == path ? 1 : (size_t)(slash - path)) : ".";
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool path_is_under(const char *path, const char *folder)
{
    size_t size = strlen(folder) - ends_with(folder, "/");
    return strncmp(path, folder, size) == 0 && (path[size] == '/' || path[size] == '\0');
}

/* Adds the files of one folder, and of those below it, each under the name `prefix` + its own. */
static void list_into(Strings *found, const char *folder, const char *prefix, const char *suffix)
{
    DIR *listing = opendir(folder);
    if (!listing) {
        if (errno != ENOENT)
            report_failure(in_file(folder), "read", "cannot list this folder: %s", strerror(errno));
        return;
    }
    for (const struct dirent *entry; (entry = readdir(listing));) {
        const char *name = entry->d_name, *path = path_join(folder, name);
        struct stat status;
        if (*name == '.' || lstat(path, &status) != 0)
            continue;
        if (S_ISDIR(status.st_mode))
            list_into(found, path, format("%s%s/", prefix, name), suffix);
        else if (ends_with(name, suffix))
            PUSH(*found, format("%s%s", prefix, name));
    }
    closedir(listing);
}

Strings list_files(const char *folder, const char *suffix)
{
    Strings found = {0};
    list_into(&found, folder, "", suffix);
    strings_sort(&found);
    return found;
}

bool file_exists(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0;
}

bool is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool make_folders(const char *path)
{
    if (is_folder(path))
        return true;
    const char *parent = path_folder(path);
    return !equal(parent, path) && make_folders(parent) &&
        (mkdir(path, 0777) == 0 || errno == EEXIST);
}

const char *make_temporary_folder(void)
{
    const char *base = getenv("TMPDIR");
    char *path = format("%s/plumbline-XXXXXX", base && *base ? base : "/tmp");
    if (mkdtemp(path))
        return path;
    report_failure(in_file(path_folder(path)), "write", "cannot make a folder here: %s",
        strerror(errno));
    return NULL;
}

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *position)
{
    (void)status;
    (void)kind;
    (void)position;
    remove(path);
    return 0;
}

void remove_tree(const char *path)
{
    nftw(path, remove_one, 16, FTW_DEPTH | FTW_PHYS);
}
