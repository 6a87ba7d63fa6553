/* Generated from spec/compiler/review/46-review-register.nw; edit that file, not this one. */
#pragma once

#include "review/review.h"

/* Compares the pins of one row. New items start as copies of `about`. */
void review_pin(Review *review, const Row *old, const Row *new, Item about);
