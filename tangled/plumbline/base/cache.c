/* Generated from spec/compiler/base/44-cache.nw; edit that file, not this one. */
#include "base/cache.h"

#include "base/files.h"

#include <utime.h>

static double days_unused(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 ? difftime(time(NULL), status.st_mtime) / (24 * 3600) : 0;
}

static void mark_as_used(const char *path)
{
    if (days_unused(path) > 1)
        utime(path, NULL);
}

const char *cache_open(const char *root, const char *kind)
{
    const char *folder = path_join(root, format("build/cache/%s", kind));
    EACH (name, make_folders(folder) ? list_folder(folder) : (Strings){0})
        if (days_unused(path_join(folder, *name)) > 7)
            remove_tree(path_join(folder, *name));
    return folder;
}

const char *cache_path(const char *folder, Digest key, const char *suffix)
{
    return format("%s/%s%s", folder, digest_hex(key), suffix);
}

static bool write_silently(const char *path, const char *data, size_t size)
{
    return g_file_set_contents_full(path, size ? data : "", (gssize)size,
        G_FILE_SET_CONTENTS_CONSISTENT, 0666, NULL);
}

void cache_write(const char *path, const void *data, size_t size)
{
    if (make_folders(path_folder(path)) && write_silently(path, data, size))
        cache_seal(path);
}

/* The digest of an entry as it is now, or "" if there is no such file. */
static const char *seal_for(const char *path)
{
    Digest digest = {0};
    const bool read = g_file_test(path, G_FILE_TEST_IS_REGULAR) && digest_add_file(&digest, path);
    return read ? digest_hex(digest) : "";
}

void cache_seal(const char *path)
{
    const char *seal = seal_for(path);
    write_silently(format("%s.seal", path), seal, strlen(seal));
}

bool cache_holds(const char *path)
{
    const char *seal = seal_for(path), *seal_path = format("%s.seal", path);
    if (!*seal || !file_holds(seal_path, seal, strlen(seal)))
        return false;
    mark_as_used(path);
    mark_as_used(seal_path);
    return true;
}

bool cache_read(const char *path, Buffer *contents)
{
    *contents = (Buffer){0};
    return cache_holds(path) && read_bytes(path, SIZE_MAX, contents);
}
