/* Generated from spec/compiler/base/40-process.nw; edit that file, not this one. */
/* Running programs, alone or several at once, with no shell between. */
#pragma once

#include "base/text.h"

/* Fill in the request, as in {.arguments = STRINGS("make", "test")}, and leave the rest zero. */
typedef struct {
    Strings arguments; /* the first is the program, looked up on $PATH */
    const char *folder; /* where it runs; null for here */
    Strings environment; /* NAME=value to set, NAME to unset */
    const char *input; /* its stdin; null for none */
    size_t input_size; /* zero for the length of the string */
    double time_limit; /* seconds before it and its children are killed; zero for no limit */
    bool show_output; /* both its streams go to our stderr, and are not kept */
    const char *output_file; /* its stdout goes here, and is not kept; null for no file */

    int status; /* the exit status, or -1 if it did not exit by itself */
    int signal; /* the signal that ended it, or zero */
    const char *start_error; /* why it could not be started, or null */
    bool timed_out;
    Buffer out, err;
} Process;

/* Runs a program to its end; true if it exited with status 0. Reports nothing. */
bool process_run(Process *process);

/* Runs programs, as many at once as there are processors; true if all exited with status 0.
   With a label, progress is shown. */
bool process_run_all(Process *processes, size_t count, const char *label);

/* How a program ended, as in "git exited with status 128: " and what it said on stderr. */
const char *process_outcome(const Process *process);

/* Runs a program that has to succeed, and reports a failure if it does not. */
bool process_require(Process *process);

/* The path of a program on $PATH, or null. */
const char *find_program(const char *name);

/* How many programs are run at once: $PLUMBLINE_JOBS, or the number of processors. */
size_t job_count(void);

/* Seconds on a clock that never goes back. */
double seconds_now(void);
