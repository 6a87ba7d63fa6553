/* Generated from spec/compiler/base/34-files.nw; edit that file, not this one. */
/* The reading and writing of whole files. */
#pragma once

#include "base/encoding.h"
#include "base/paths.h"

/* The largest text file that is read, in bytes. */
#define TEXT_FILE_LIMIT ((size_t)64 * 1024 * 1024)

/* Appends a file's exact bytes, silently. On failure errno says why: EFBIG past `limit`. */
bool read_bytes(const char *path, size_t limit, Buffer *contents);

/* A file's exact bytes, up to the limit for text. The data is null if it cannot be read. */
Buffer file_bytes(const char *path);

/* A text file as decode_text gives it, or null after an error message that calls it `name`. */
const char *read_text(const char *path, const char *name);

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

/* Whether this is a file that some run staged. If that run is dead, the file is removed. */
bool discard_if_staged_file(const char *path);

/* Removes what dead runs staged in one folder. */
void discard_staged_files(const char *folder);
