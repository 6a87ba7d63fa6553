/* Generated from spec/compiler/binary/25-choose-functions.nw; edit that file, not this one. */
#include "binary/choose_functions.h"

bool choose_functions(const Symbols *symbols, Strings names, SymbolList *functions)
{
    EACH (name, names) {
        const SymbolList found = symbols_matching(symbols, *name);
        EACH (symbol, found)
            PUSH(*functions, *symbol);
        if (found.count)
            continue;
        Strings known = {0};
        EACH (symbol, symbols->list)
            PUSH(known, symbol->name);
        return report_failure(NOWHERE, "usage", "the symbol table has no function '%s'%s", *name,
            did_you_mean(*name, known));
    }
    return true;
}
