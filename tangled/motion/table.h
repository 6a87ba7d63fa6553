/* Generated from spec/motion/30-tables.nw; edit that file, not this one. */
#pragma once

#include "sequence.h"

typedef struct {
    uint32_t count;
} Playing;

/* Each of the first two returns one of retail's codes. */
uint32_t table_do(Actor *actor, uint32_t command, float speed);
uint32_t table_stop(Actor *actor, uint32_t command);
void table_stop_completely(Actor *actor);
void table_init(Actor *actor);
void remove_links(Actor *actor);
void check_completed(Actor *actor);
