/* Generated from spec/compiler/review/12-revision.nw; edit that file, not this one. */
#pragma once

#include "index/model.h"
#include "register/alignment.h"

/* One side of a review. */
typedef struct {
    const char *root; /* the top of the user's project, where git is run */
    const char *commit; /* null for the working tree */
    const char *label; /* what to call it */
    const char *folder; /* where its files are read: the root, or a commit's copy */
    bool has_spec;
    Project *project; /* null if it cannot be read */
    const Model *model; /* of its pure build; empty, and not complete, if that does not compile */
    Diagnostics findings; /* what the check says of it */
} Revision;

/* Each gives false after an error message. A commit is loaded from a copy, made in `folder`. */
bool revisions_resolve(const char *root, Strings names, Revision *base, Revision *head);
bool revision_load(Revision *revision, const char *folder);

/* A setting of a revision, as a list; empty if it has no settings. */
Strings revision_setting(const Revision *revision, const char *path);

/* Copies the files under some paths into a commit's folder. False after an error message. */
bool revision_fetch(const Revision *revision, Strings paths);

/* The contents of a fetched file, with bare newlines; or null if the revision has none. */
const char *revision_file(const Revision *revision, const char *path);

/* The old and the new path of each file under some paths that the head has added, edited, renamed
   or deleted. They differ only for a rename. Both revisions fetch them. */
Pairs revisions_differ(const Revision *base, const Revision *head, Strings paths);
