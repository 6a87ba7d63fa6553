/* Generated from spec/compiler/index/70-evidence-tests.nw; edit that file, not this one. */
#include "base/base.h"
#include "binary/executable.h"
#include "tangle/tangle.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const uint8_t start[0x44] = {'M', 'Z', [0x3c] = 0x40, [0x40] = 'P', 'E'};
    size_t skip = size % 2 ? sizeof start : 0;
    uint8_t *file = malloc(skip + size + !size);
    memcpy(file, start, skip);
    memcpy(file + skip, data, size);
    Executable executable = {0};
    executable_parse(file, skip + size, &executable);
    EACH (section, executable.sections) {
        const volatile uint8_t *bytes =
            executable_bytes(&executable, section->address, section->size);
        if (bytes)
            (void)(bytes[0] + bytes[section->size - 1]);
    }
    free(file);
    forget_everything();
    return 0;
}
