/* Generated from spec/compiler/index/40-citations.nw; edit that file, not this one. */
#include "index/evidence.h"
#include "index/index.h"

static bool lines_lie_in(const Symbol *symbol, const Reference *reference, Place place)
{
    EACH (line, reference->lines)
        if (!symbol_has_line(symbol, *line))
            return report_error(place, "line-outside-function", "L%u is not in %s, %s", *line,
                symbol->name,
                symbol->first_line
                    ? format("which is L%u to L%u", symbol->first_line, symbol->last_line)
                    : "for which the table gives no lines");
    return true;
}

static bool has_valid_lines(const Symbol *symbol, const Reference *cited, Place place)
{
    if (cited->lines.count || !symbol->first_line)
        return lines_lie_in(symbol, cited, place);
    return report_error(place, "missing-line",
        "this citation needs the line where %s decides, from L%u to L%u", symbol->name,
        symbol->first_line, symbol->last_line);
}

static const char *where_name_leads(const Symbols *symbols, const char *name)
{
    Strings addresses = {0}, names = {0};
    EACH (symbol, symbols->list) {
        PUSH(names, symbol->name);
        if (symbol_is_named(symbol, name))
            PUSH(addresses, address_text(symbol->address));
    }
    if (addresses.count)
        return format("%s is at %s", name, join(addresses, " and "));
    return format("no symbol is named '%s'%s", name, did_you_mean(name, names));
}

Symbol *resolve_named_reference(const Symbols *symbols, const Reference *reference, bool anywhere,
    Place place)
{
    Symbol *symbol = symbol_containing(symbols, reference->address);
    const char *address = address_text(reference->address);
    if (!reference->name)
        report_error(place, "malformed-citation", "the function's name must stand before @%s",
            address);
    else if (!symbol || !symbol_is_named(symbol, reference->name))
        report_error(place, "unknown-function", "%s is in %s, but %s", address,
            symbol ? symbol->name : "no function of the table",
            where_name_leads(symbols, reference->name));
    else if (!anywhere && symbol->address != reference->address)
        report_error(place, "not-an-entry", "%s is inside %s; its entry is %s", address,
            symbol->name, address_text(symbol->address));
    else if (!anywhere && !symbol->is_function)
        report_error(place, "unknown-function", "%s is data, not a function", symbol->name);
    else if (lines_lie_in(symbol, reference, place))
        return symbol;
    return NULL;
}

const Row *resolve_cited_row(const Model *model, const char *id, Place place)
{
    const Row *row = project_row(model->project, id);
    if (!row) {
        Strings ids = {0};
        EACH (known, model->project->rows)
            PUSH(ids, known->id);
        report_error(place, "unknown-row", "the register has no row %s%s", id,
            did_you_mean(id, ids));
        return NULL;
    }
    if (row->status == ROW_STANDING || CONTAINS(model->tangle->rows, row))
        return row;
    report_error(place, "row-not-standing",
        "%s is %s, and only a standing row's code may stand in a chapter; move this into the "
        "row's change",
        id, row_status_name(row->status));
    return NULL;
}

static const Symbol *cited_symbol(const Model *model, const Function *function, bool any_symbol,
    const Reference *cited, Place place)
{
    const Symbol *symbol = symbol_containing(&model->symbols, cited->address);
    if (symbol && (any_symbol || function_tag(function, symbol)))
        return symbol;
    Strings named = {0};
    EACH (tag, function->tags)
        PUSH(named, format("%s @%s", tag->symbol->name, address_text(tag->symbol->address)));
    report_error(place, "address-outside-function", "%s is in %s, but '%s' names %s",
        address_text(cited->address), symbol ? symbol->name : "no function of the table",
        function->name, named.count ? join(named, " and ") : "no retail function");
    return NULL;
}

static Grade grade_address(const Model *model, const Citation *citation)
{
    if (citation->address != citation->symbol->address) {
        const BytePin *pin = NULL;
        const Instruction *quoted = pinned_instruction(model, citation->address, &pin);
        return quoted && quoted->address == citation->address ? GRADE_BYTES : GRADE_INSTRUCTION;
    }
    EACH (line, citation->lines)
        if (!symbol_decision(citation->symbol, *line, NULL))
            return GRADE_LINE;
    return citation->lines.count ? GRADE_DECISION : GRADE_FUNCTION;
}

static bool is_about(const Claim *claim, const Citation *citation)
{
    EACH (claimed, claim->retail) {
        if ((*claimed)->address == citation->address && citation->address != citation->symbol->address)
            return true;
        EACH (line, (*claimed)->lines)
            if (CONTAINS(citation->lines, *line))
                return true;
    }
    return false;
}

Citation *resolve_citation(const Model *model, const Function *function, bool any_symbol,
    const Reference *cited, Place place)
{
    const Row *row = cited->row ? resolve_cited_row(model, cited->row, place) : NULL;
    const Symbol *symbol = cited->row ? NULL : cited_symbol(model, function, any_symbol, cited, place);
    if (!row && !(symbol && has_valid_lines(symbol, cited, place)))
        return NULL;
    const char *text = row ? row->id : format("@%s", address_text(cited->address));
    if (cited->lines.count)
        text = format("%s %s", text, lines_text(cited->lines));
    Citation *citation = citation_new(text, place, symbol, cited);
    citation->row = row;
    citation->function = function;
    citation->grade = row ? GRADE_ROW : grade_address(model, citation);
    EACH (claim, model->claims)
        if (symbol && is_about(*claim, citation))
            PUSH(citation->claims, *claim);
    return citation;
}
