/* Generated from spec/compiler/register/56-note-skeleton.nw; edit that file, not this one. */
#pragma once

/* A new research note. Its name, such as sled-friction, gives its claim and its test theirs. */
const char *evidence_note_skeleton(const char *name, const char *question);
