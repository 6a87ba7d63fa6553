/* Generated from spec/compiler/index/70-evidence-tests.nw; edit that file, not this one. */
#include "base/base.h"
#include "binary/import.h"
#include "index/symbols.h"
#include "tangle/tangle.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    divert_diagnostics(NEW(Diagnostics));
    Import import = {.file = "input", .bases = STRINGS(size % 2 ? "401000" : NULL)};
    const char *text = decode_text((const char *)data, size, "input");
    if (text && import_symbols(&import, text) &&
        symbols_parse(import_table(&import), "table", NULL, NULL).broken)
        abort();
    forget_everything();
    return 0;
}
