/* Generated from spec/tools/62-comparing-traces.nw; edit that file, not this one. */
#pragma once

#include "command.h"
#include "trace.h"

/* Compare the selected steps with the trace saved at `path`, and print where they part. */
Status compare_traces(Scene *scene, const Sites *sites, const Selection *selection,
    const char *path, bool as_json);
