/* Generated from spec/compiler/base/03-files.nw; edit that file, not this one. */
/* Paths, folders, and the reading and writing of whole files. */
#pragma once

#include "base/text.h"

/* `name` under `folder`; an absolute name stands as it is. */
const char *path_join(const char *folder, const char *name);

/* What comes before the last slash ("." if there is none), and what comes after it. */
const char *path_folder(const char *path);
const char *path_name(const char *path);

/* Whether `path` is `folder` or lies below it, judged by the text alone. */
bool path_is_under(const char *path, const char *folder);

bool file_exists(const char *path);
bool is_folder(const char *path);

/* The files below a folder whose names end in `suffix`, relative to it and sorted.
   Hidden files are left out, and links to folders are not followed. */
Strings list_files(const char *folder, const char *suffix);

/* Makes a folder and those above it. On failure errno says why. */
bool make_folders(const char *path);

/* A new private folder under $TMPDIR, or null after an error message. */
const char *make_temporary_folder(void);

/* Removes a file, or a folder with all that is in it. Links are not followed. */
void remove_tree(const char *path);

/* The largest text file that is read, in bytes. */
#define TEXT_FILE_LIMIT ((size_t)64 * 1024 * 1024)

/* Appends a file's exact bytes, silently. On failure errno says why: EFBIG past `limit`. */
bool read_bytes(const char *path, size_t limit, Buffer *contents);

/* A text file as UTF-8 with a bare newline after every line, or null after an error message.
   Diagnostics call the file `name`, and can quote its lines from now on. */
const char *read_text(const char *path, const char *name);

/* The same for bytes that are already in memory. */
const char *decode_text(const char *bytes, size_t size, const char *name);

/* Replaces a file in one step unless it holds these bytes already, making its folders.
   False after an error message, and then the old file is whole. */
bool write_file(const char *path, const void *data, size_t size);
bool write_text(const char *path, const char *text);

/* Whether a file exists and holds exactly these bytes. */
bool file_holds(const char *path, const void *data, size_t size);

/* The contents that a file is to have. */
typedef struct {
    const char *path;
    const void *data;
    size_t size;
} FileWrite;

typedef LIST(FileWrite) FileWrites;

/* Writes all the files, changed or not, or else none of them. False after an error message. */
bool write_files(FileWrites files);
