/* Generated from spec/tools/42-run-and-check.nw; edit that file, not this one. */
#pragma once

#include "motion_scene.h"

/* Steps, counted by their verdicts. */
typedef struct {
    size_t firm, agree, bit_exact; /* the last two are among the first */
    size_t fragile, fragile_wrong;
    size_t unchecked; /* without an expected result */
    size_t with_calls; /* whose call counts were compared */
    size_t unreached; /* firm, and counted wrong because their run had gone wrong before */
} Tally;

typedef struct {
    bool as_json, list_all, list_inexact, is_brief, ignore_calls;
    bool keeps_going; /* judges a motion run's steps after its first wrong one too */
    bool lacks_counter; /* a scene has call counts, and this build cannot count */
    Omissions skipped, omitted; /* what the user leaves out; that, and what any recording lacks */
    Tally tally;
    json_t *results;
} Checking;

void count_step(Tally *tally, bool is_fragile, bool agrees, bool is_bit_exact);

/* Print `file:line: verdict: run 3 "name", `. */
void show_heading(const Scene *scene, unsigned line, const char *verdict, uint32_t run,
    const char *name);

/* Print one side of a difference, and give up the value, which may be NULL. */
void show_side(const char *name, const char *side, json_t *value);

/* Play and judge a scene of format 2. False if it cannot be played, or has no results. */
bool check_motion(Checking *check, Scene *scene);
