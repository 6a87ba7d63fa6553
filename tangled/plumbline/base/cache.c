/* Generated from spec/compiler/base/44-cache.nw; edit that file, not this one. */
#include "base/cache.h"

#include "base/diag.h"
#include "base/files.h"

#include <glib/gstdio.h>
#include <time.h>
#include <utime.h>

static double days_unused(const char *path)
{
    GStatBuf status;
    return g_lstat(path, &status) == 0 ? difftime(time(NULL), status.st_mtime) / (24 * 3600) : 0;
}

static void mark_as_used(const char *path)
{
    if (days_unused(path) > 1)
        g_utime(path, NULL);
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

static const char *seal_path(const char *path)
{
    return format("%s.seal", path);
}

static const char *seal_of(const void *data, size_t size)
{
    Digest digest = {0};
    digest_add(&digest, data, size);
    return digest_hex(digest);
}

static bool write_silently(const char *path, const void *data, size_t size)
{
    Diagnostics *before = divert_diagnostics(NEW(Diagnostics));
    const bool written = write_file(path, data, size);
    divert_diagnostics(before);
    return written;
}

static void write_seal(const char *path, const void *data, size_t size)
{
    const char *seal = seal_of(data, size);
    write_silently(seal_path(path), seal, strlen(seal));
}

void cache_write(const char *path, const void *data, size_t size)
{
    if (write_silently(path, data, size))
        write_seal(path, data, size);
}

void cache_seal(const char *path)
{
    g_autofree char *data = NULL;
    size_t size = 0;
    if (g_file_get_contents(path, &data, &size, NULL))
        write_seal(path, data, size);
}

bool cache_read(const char *path, Buffer *contents)
{
    g_autofree char *data = NULL;
    size_t size = 0;
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR) || !g_file_get_contents(path, &data, &size, NULL))
        return false;
    const char *seal = seal_of(data, size);
    if (!file_holds(seal_path(path), seal, strlen(seal)))
        return false;
    mark_as_used(path);
    mark_as_used(seal_path(path));
    if (contents) {
        *contents = (Buffer){0};
        buffer_add_bytes(contents, data, size);
    }
    return true;
}

bool cache_holds(const char *path)
{
    return cache_read(path, NULL);
}
