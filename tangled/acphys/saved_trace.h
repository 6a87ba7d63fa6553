/* Generated from spec/tools/62-comparing-traces.nw; edit that file, not this one. */
#pragma once

#include "trace.h"

#define TRACE_FORMAT "acphys-trace/1"

/* The output of `acphys trace --format json`, read back. */
typedef struct {
    Scene *store; /* holds the source and the memory */
    Sites sites;
    uint32_t next; /* the first step not yet passed */
} SavedTrace;

/* The fields or keys in which a saved result disagrees with ours. */
typedef struct {
    const char *names[KEY_COUNT];
    unsigned count;
    double shift;
} Mismatch;

typedef struct {
    Mismatch mismatch;
    Event *events; /* for the caller to free */
    size_t event_count;
} SavedStep;

/* Even after a failure the trace is to be closed. */
bool saved_trace_open(SavedTrace *saved, const char *path, const Scene *scene);
void saved_trace_close(SavedTrace *saved);

/* The saved twin of a step; false if there is none. Steps are to be asked for in order. */
bool saved_trace_step(SavedTrace *saved, const TracedStep *traced, SavedStep *step);
