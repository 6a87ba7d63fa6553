/* Generated from spec/compiler/review/14-pairing.nw; edit that file, not this one. */
#pragma once

#include "base/base.h"

/* No partner. */
#define UNPAIRED ((size_t)-1)

/* For each element of two lists, the position of its partner in the other. */
typedef struct {
    size_t *of_old, *of_new;
} Pairing;

Pairing pairing_start(size_t old_count, size_t new_count);

/* Pairs the unpaired elements that have equal keys, earliest first. A null key pairs with none. */
void pair_by_key(Pairing pairing, Strings old_keys, Strings new_keys);

/* Pairs as many equal keys as can be paired without crossing, as a diff does. */
Pairing pair_in_order(Strings old_keys, Strings new_keys);
