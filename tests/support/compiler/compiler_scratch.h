/* Generated from spec/compiler/base/80-scratch-projects.nw; edit that file, not this one. */
/* End-to-end tests of plumbline, each in a scratch project of its own. */
#pragma once

#include "base/base.h"
#include "tangle/tangle.h"

#include <check.h>
#include <string.h>

/* Makes a project with these settings (null for the least) and enters it; returns its path, which
   has a space and an apostrophe in it. */
const char *scratch_start(const char *settings);

/* The path of a file of the real project, such as a fixture. */
const char *source_path(const char *path);

/* Writes a file, making its folders. « and » become noweb's doubled angle brackets. */
void scratch_write(const char *path, const char *text);

/* Replaces every `old` in a file; there must be one. */
void scratch_edit(const char *path, const char *old, const char *replacement);

/* A file's contents; it must exist. */
const char *scratch_read(const char *path);

/* Commits everything, making the repository first if need be. */
void scratch_commit(const char *message);

/* The plumbline under test: $PLUMBLINE, or build/bin/plumbline. */
const char *plumbline_path(void);

/* Runs a program, or plumbline, in the current folder: PLUMBLINE("retire", "T-1"). */
#define RUN(...) scratch_run(STRINGS(__VA_ARGS__))
#define PLUMBLINE(...) RUN(plumbline_path(), __VA_ARGS__)
Process scratch_run(Strings arguments);

/* A run's stdout, parsed; it must be JSON. */
json_t *scratch_json(Process run);

/* A run ended with this exit status, and said this on stdout or stderr ("" for anything). */
#define assert_run(run, expected_status, expected_text) \
    do { \
        Process ran_ = (run); \
        const char *said_ = format("%s%s", buffer_text(&ran_.out), buffer_text(&ran_.err)); \
        ck_assert_msg(ran_.status == (expected_status), "status %d, not %d:\n%.3000s", \
            ran_.status, (expected_status), said_); \
        assert_contains(said_, expected_text); \
    } while (0)

#define assert_contains(text, part) assert_has_(text, part, true)
#define assert_lacks(text, part) assert_has_(text, part, false)
#define assert_has_(text, part, wanted) \
    do { \
        const char *text_ = (text), *part_ = (part); \
        ck_assert_msg((strstr(text_, part_) != NULL) == (wanted), "%s '%.500s' in:\n%.3000s", \
            (wanted) ? "no" : "unwanted", part_, text_); \
    } while (0)
