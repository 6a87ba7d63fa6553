/* Generated from spec/motion/10-actor.nw; edit that file, not this one. */
#pragma once

#include "../core/positions.h"
#include "acphys_motion.h"

typedef struct Actor Actor;
typedef acp_motion_params Params;

#define IS_STYLE 0x80000000u
#define IS_SUBSTATE 0x40000000u
#define IS_MODIFIER 0x20000000u
#define IS_ACTION 0x10000000u
