/* Generated from spec/compiler/base/34-files.nw; edit that file, not this one. */
#include "base/files.h"

#include "base/diag.h"
#include "base/pattern.h"

#include <fcntl.h>
#include <signal.h>

bool read_bytes(const char *path, size_t limit, Buffer *contents)
{
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return false;
    struct stat status;
    size_t expected = fstat(file, &status) == 0 ? (size_t)status.st_size : 0, total = 0;
    ssize_t got = 1;
    while (got > 0 && expected <= limit && total <= limit) {
        size_t room = total <= expected && expected ? expected - total + 1 : 65536;
        got = read(file, buffer_reserve(contents, room), room);
        total += got > 0 ? (size_t)got : 0;
        contents->size += got > 0 ? (size_t)got : 0;
        contents->data[contents->size] = '\0';
    }
    int cause = got < 0 ? errno : EFBIG;
    close(file);
    errno = cause;
    return got == 0;
}

Buffer file_bytes(const char *path)
{
    Buffer bytes = {0};
    return read_bytes(path, TEXT_FILE_LIMIT, &bytes) ? bytes : (Buffer){0};
}

const char *read_text(const char *path, const char *name)
{
    const Buffer bytes = file_bytes(path);
    if (bytes.data)
        return decode_text(bytes.data, bytes.size, name);
    if (errno == EFBIG)
        report_failure(in_file(name), "limit", "this file is larger than the limit of 64 MiB");
    else
        report_failure(in_file(name), "read", "cannot read this file: %s", strerror(errno));
    return NULL;
}

bool discard_if_staged_file(const char *path)
{
    const Strings name = regex_groups(path_name(path), "^\\.plumbline-([0-9]+)-[0-9]+$");
    uint64_t process = 0;
    if (name.count && parse_number(name.at[1], 10, &process) &&
        (process > G_MAXINT || (kill((pid_t)process, 0) != 0 && errno == ESRCH)))
        unlink(path);
    return name.count;
}

void discard_staged_files(const char *folder)
{
    EACH (name, list_folder(folder))
        if (**name == '.')
            discard_if_staged_file(path_join(folder, *name));
}

/* Writes a file's new contents under the name `staged`. On failure errno says why. */
static bool stage(const FileWrite *file, const char *staged)
{
    unlink(staged);
    FILE *out = make_folders(path_folder(staged)) ? fopen(staged, "wxe") : NULL;
    if (!out)
        return false;
    struct stat old = {0};
    if (stat(file->path, &old) == 0)
        fchmod(fileno(out), old.st_mode & 0777);
    const bool written = !file->size || fwrite(file->data, file->size, 1, out) == 1;
    if (fclose(out) != 0 || !written)
        return false;
    errno = EISDIR;
    return !S_ISDIR(old.st_mode);
}

bool write_files(FileWrites files)
{
    const char **staged = NEW_ARRAY(const char *, files.count);
    for (size_t i = 0; i < files.count; i++)
        staged[i] = format("%s/.plumbline-%d-%zu", path_folder(files.at[i].path), gettid(), i);
    sigset_t all, before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    const FileWrite *failed = NULL;
    for (size_t i = 0; i < files.count && !failed; i++)
        failed = stage(&files.at[i], staged[i]) ? NULL : &files.at[i];
    for (size_t i = 0; i < files.count && !failed; i++)
        failed = rename(staged[i], files.at[i].path) == 0 ? NULL : &files.at[i];
    if (failed) {
        report_failure(in_file(failed->path), "write", "cannot write this file: %s", strerror(errno));
        for (size_t i = 0; i < files.count; i++)
            unlink(staged[i]);
    }
    sigprocmask(SIG_SETMASK, &before, NULL);
    return !failed;
}

bool file_holds(const char *path, const void *data, size_t size)
{
    struct stat status;
    g_autofree char *found = NULL;
    size_t length = 0;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && (size_t)status.st_size == size &&
        g_file_get_contents(path, &found, &length, NULL) && length == size &&
        (!size || memcmp(found, data, size) == 0);
}

bool write_file(const char *path, const void *data, size_t size)
{
    FileWrite file = {path, data, size};
    return file_holds(path, data, size) || write_files((FileWrites){&file, 1, 1});
}

bool write_text(const char *path, const char *text)
{
    return write_file(path, text, strlen(text));
}
