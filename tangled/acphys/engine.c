/* Generated from spec/tools/20-stage.nw; edit that file, not this one. */
#include "engine.h"

extern const Engine traced_engine __attribute__((weak));

const Engine plain_engine = ENGINE_WITH(NULL);

const Engine *instrumented_engine(void)
{
    return &traced_engine;
}
