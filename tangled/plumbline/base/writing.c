/* Generated from spec/compiler/base/03-files.nw; edit that file, not this one. */
#include "base/diag.h"
#include "base/files.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Writes a file's new contents under the name `staged`. On failure errno says why. */
static bool stage(const FileWrite *file, const char *staged)
{
    if (!make_folders(path_folder(staged)))
        return false;
    unlink(staged);
    int out = open(staged, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (out < 0)
        return false;
    struct stat old;
    int cause = 0;
    if (stat(file->path, &old) == 0)
        cause = S_ISDIR(old.st_mode) ? EISDIR : (fchmod(out, old.st_mode & 0777), 0);
    for (size_t done = 0; !cause && done < file->size;) {
        ssize_t wrote = write(out, (const char *)file->data + done, file->size - done);
        cause = wrote < 0 ? errno : 0;
        done += (size_t)wrote;
    }
    if (close(out) != 0 && !cause)
        cause = errno;
    errno = cause;
    return !cause;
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
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return false;
    char piece[65536];
    size_t done = 0;
    ssize_t got;
    while ((got = read(file, piece, sizeof piece)) > 0 && (size_t)got <= size - done &&
        memcmp(piece, (const char *)data + done, (size_t)got) == 0)
        done += (size_t)got;
    close(file);
    return got == 0 && done == size;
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
