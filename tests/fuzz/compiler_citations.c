/* Generated from spec/compiler/index/72-citation-fuzzer.nw; edit that file, not this one. */
#include "base/base.h"
#include "index/symbols.h"

#include <stdlib.h>
static void require(bool holds)
{
    if (!holds)
        abort();
}

static void read_twice(const char *line)
{
    Reference again = {0};
    const char *rest = NULL;
    (void)reference_parse(line, &again, &rest);
    const Comment comment = comment_parse(line);
    for (size_t i = 0; !comment.fault && i < comment.references.count; i++) {
        const Reference *cited = &comment.references.at[i];
        const char *text = format("@%s", address_text(cited->address));
        for (size_t j = 0; j < cited->lines.count; j++)
            text = format("%s L%u", text, cited->lines.at[j]);
        require(!reference_parse(text, &again, NULL));
        require(again.address == cited->address && again.lines.count == cited->lines.count);
        for (size_t j = 0; j < cited->lines.count; j++)
            require(again.lines.at[j] == cited->lines.at[j]);
    }
}

static void look_up_all(Symbols symbols)
{
    EACH (symbol, symbols.list) {
        require(*symbol->name && symbol_at(&symbols, symbol->address) == symbol);
        EACH (decision, symbol->decisions)
            require(symbol_has_line(symbol, decision->last_line) &&
                symbol_decision(symbol, decision->first_line, NULL));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    divert_diagnostics(NEW(Diagnostics));
    const char *text = decode_text((const char *)data, size, "input");
    if (text) {
        const Strings tables = split(text, '\f'), lines = split_lines(text);
        look_up_all(symbols_parse(tables.at[0], "symbols", tables.count > 1 ? tables.at[1] : NULL,
            "decisions"));
        EACH (line, lines)
            read_twice(*line);
    }
    forget_everything();
    return 0;
}
