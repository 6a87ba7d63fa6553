/* Generated from spec/compiler/base/82-foundation-tests.nw; edit that file, not this one. */
#include "compiler_exercise.h"

int LLVMFuzzerTestOneInput(const unsigned char *bytes, size_t size);

int LLVMFuzzerTestOneInput(const unsigned char *bytes, size_t size)
{
    exercise((const char *)bytes, size);
    return 0;
}
