/* Generated from spec/compiler/base/30-paths.nw; edit that file, not this one. */
/* Paths and folders. */
#pragma once

#include "base/text.h"

/* `name` under `folder`; an absolute name stands as it is. */
const char *path_join(const char *folder, const char *name);

/* What comes before the last slash ("." if there is none), and what comes after it. */
const char *path_folder(const char *path);
const char *path_name(const char *path);

/* Whether `path` is `folder` or lies below it, judged by the text alone. */
bool path_is_under(const char *path, const char *folder);

/* The absolute path, with links resolved; null if nothing is there, and errno says why. */
const char *real_path(const char *path);

bool file_exists(const char *path);
bool is_folder(const char *path);

/* The names in one folder, hidden ones too, in no order. A missing folder has none. */
Strings list_folder(const char *folder);

/* The files below a folder whose names end in `suffix`, relative to it and sorted.
   Hidden files are left out, and links to folders are not followed. */
Strings list_files(const char *folder, const char *suffix);

/* Makes a folder and those above it. On failure errno says why. */
bool make_folders(const char *path);

/* A new private folder under $TMPDIR, or null after an error message. */
const char *make_temporary_folder(void);

/* Removes a file, or a folder with all that is in it. Links are not followed. */
void remove_tree(const char *path);
