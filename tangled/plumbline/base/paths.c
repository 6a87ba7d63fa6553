/* Generated from spec/compiler/base/30-paths.nw; edit that file, not this one. */
#include "base/paths.h"

#include "base/diag.h"

const char *path_join(const char *folder, const char *name)
{
    return g_path_is_absolute(name) ? name : kept(g_build_filename(folder, name, NULL));
}

const char *path_folder(const char *path)
{
    return kept(g_path_get_dirname(path));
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

const char *real_path(const char *path)
{
    return kept_with(realpath(path, NULL), free);
}

bool file_exists(const char *path)
{
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

bool is_folder(const char *path)
{
    return g_file_test(path, G_FILE_TEST_IS_DIR);
}

Strings list_folder(const char *folder)
{
    Strings names = {0};
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    if (!listing && errno != ENOENT)
        report_failure(in_file(folder), "read", "cannot list this folder: %s", strerror(errno));
    for (const char *name; listing && (name = g_dir_read_name(listing));)
        PUSH(names, copy_text(name, strlen(name)));
    return names;
}

static bool is_folder_and_no_link(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

Strings list_files(const char *folder, const char *suffix)
{
    Strings found = {0};
    EACH (name, list_folder(folder)) {
        if (**name == '.')
            continue;
        if (is_folder_and_no_link(path_join(folder, *name))) {
            EACH (below, list_files(path_join(folder, *name), suffix))
                PUSH(found, path_join(*name, *below));
        } else if (ends_with(*name, suffix)) {
            PUSH(found, *name);
        }
    }
    strings_sort(&found);
    return found;
}

bool make_folders(const char *path)
{
    return g_mkdir_with_parents(path, 0777) == 0;
}

const char *make_temporary_folder(void)
{
    const char *path = g_mkdtemp(format("%s/plumbline-XXXXXX", g_get_tmp_dir()));
    if (!path)
        report_failure(in_file(g_get_tmp_dir()), "write", "cannot make a folder here: %s",
            strerror(errno));
    return path;
}

void remove_tree(const char *path)
{
    g_autoptr(GDir) listing = is_folder_and_no_link(path) ? g_dir_open(path, 0, NULL) : NULL;
    for (const char *name; listing && (name = g_dir_read_name(listing));)
        remove_tree(path_join(path, name));
    remove(path);
}
