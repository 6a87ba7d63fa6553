/* Generated from spec/compiler/init/20-starter.nw; edit that file, not this one. */
/* The files of a new project. */
#pragma once

/* In a text, « and » stand for noweb's brackets, and {plumbline} for the way to run this program. */
typedef struct {
    const char *path, *text;
} StarterFile;

/* Ended by one with no path. */
extern const StarterFile starter_files[];
