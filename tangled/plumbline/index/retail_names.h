/* Generated from spec/compiler/index/44-retail-names.nw; edit that file, not this one. */
#pragma once

#include "index/model.h"

/* Adds the names that one generated file gives. */
void retail_names_read(Model *model, const Output *output);
