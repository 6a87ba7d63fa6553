/* Generated from spec/tools/50-bench.nw; edit that file, not this one. */
#pragma once

#include "stage.h"

/* Seconds from some fixed moment. */
double seconds_now(void);

/* Play each of the scene's runs once, and add the time that the steps took to `seconds`. */
bool time_pass(Stage *stage, double *seconds);

size_t count_steps(const Scene *scene);

/* Zero for a scene of format 1. */
size_t count_body_ticks(const Scene *scene);
