/* Generated from spec/compiler/review/12-revision.nw; edit that file, not this one. */
#pragma once

#include "index/model.h"

/* The git repository that holds the current project. */
typedef struct {
    const char *root; /* the project's top */
    const char *prefix; /* the path from the repository's top to there: "" or ending in a slash */
} Repository;

/* One side of a review. */
typedef struct {
    const char *commit; /* null for the working tree */
    const char *label; /* what to call it */
    const char *copy; /* its private folder, if it has one */
    bool has_spec;
    Project *project; /* null if it cannot be read */
    const Model *model; /* of its pure build; empty, and not complete, if that does not compile */
    Diagnostics findings; /* what the check says of it */
} Revision;

/* Null, or false, after an error message. */
const Repository *repository_open(void);
bool revisions_resolve(const Repository *repository, const char *base_name, const char *head_name,
    Revision *base, Revision *head);
bool revision_load(const Repository *repository, Revision *revision);

/* Removes the private folder. */
void revision_discard(Revision *revision);

/* A setting of a revision, as a list; empty if it has no settings. */
Strings revision_setting(const Revision *revision, const char *path);

/* The exact contents of a file in a revision, or null if it has none. */
const char *revision_file(const Repository *repository, const Revision *revision, const char *path);

/* The files under some paths that the head has added, edited, renamed or deleted: for each its old
   path, then its new one. */
Strings revisions_differ(const Repository *repository, const Revision *base, const Revision *head,
    Strings paths);
