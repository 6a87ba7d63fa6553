/* Generated from spec/compiler/register/10-builder.nw; edit that file, not this one. */
/* The project's way of compiling mutants, and the folders in which it is done. */
#pragma once

#include "base/base.h"
#include "base/cache.h"
#include "tangle/tangle.h"

typedef struct {
    Project *project;
    Strings compile, optimise, archive, link, libraries; /* words of commands */
    Strings pin_sources, judge_sources; /* patterns of paths */
    double time_limit; /* for one run of a pin or of the judge */
    Digest tools; /* of the commands, and of the compiler that they name */
    const char *cache; /* outlives the command */
    const char *lender; /* another project's cache, whose objects may be used; or null */
    const char *scratch; /* is removed when the builder closes */
    struct Source **pure_sources; /* what is known of each file of the pure build */
    size_t compiled; /* how many objects the cache lacked */
} Builder;

/* Reads the settings and makes the folders. Null after an error message. */
Builder *builder_open(Project *project);
void builder_close(const Builder *builder);

/* The words of a command in the settings. A list, or a text split at blanks; no shell sees it. */
Strings setting_words(const Project *project, const char *path, const char *otherwise);
