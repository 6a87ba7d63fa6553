/* Generated from spec/compiler/index/70-evidence-tests.nw; edit that file, not this one. */
/* The door's project with a research note that passes the check. */
#pragma once

#include "compiler_door.h"

#define NOTE "spec/notes/10-hinge.nw"

static inline void note_start(void)
{
    door_start();
    scratch_write(NOTE,
        "---\ntitle: Does it swing?\n---\n\n"
        "```claim swings\nFACT: It swings: both\n  ways.\n"
        "retail: Door::open @0x0040100a L12\npin: lock\ntest: capped\n"
        "agrees: Door::port: as of May\ndisagrees: Beta\n```\n\n"
        "```claim oiled\nINFERENCE: It is oiled.\nsettle: Listen to it.\nrests-on: swings\n```\n\n"
        "```claim stuck\nREFUTED: It is stuck.\nrefuted-by: swings\n```\n\n"
        "```bytes lock\nat: Door::open @0x00401027\ncode: df e0 f6 c4 41 7a 05\n"
        "taken-when: greater unordered\n```\n\n"
        "```bytes widest\nat: @0x00402000\nfloat: 90\n```\n\n"
        "```guard no-shoving\nnever: Shove it.\nwhy: The hinge bends.\nchunk: open the door\n"
        "rule: only door_open writes Door.angle\nrule: only door_open calls twice\n```\n");
}
