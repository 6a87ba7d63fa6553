/* Generated from spec/compiler/binary/67-verify.nw; edit that file, not this one. */
#include "binary/choose_functions.h"

#include <stdlib.h>

bool choose_functions(const Symbols *symbols, Strings names, Functions *functions)
{
    size_t errors = error_count();
    EACH (name, names) {
        char *end = NULL;
        uint64_t address = strtoull(*name + (**name == '@'), &end, 16);
        const Symbol *holder = *end ? NULL : symbol_containing(symbols, address);
        size_t before = functions->count;
        Strings known = {0};
        EACH (symbol, symbols->list) {
            PUSH(known, symbol->name);
            if (symbol->is_function &&
                (symbol == holder || symbol_is_named(symbol, *name) ||
                    ends_with(symbol->name, format("::%s", *name))))
                PUSH(*functions, symbol);
        }
        if (functions->count == before)
            report_failure(NOWHERE, "usage", "the symbol table has no function '%s'%s", *name,
                did_you_mean(*name, known));
    }
    return error_count() == errors;
}
