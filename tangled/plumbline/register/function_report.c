/* Generated from spec/compiler/register/51-function-report.nw; edit that file, not this one. */
#include "register/function_report.h"

#include "check/cited.h"
#include "index/symbols.h"

/* The line that `L123` or `123` stands for, or 0. */
static unsigned line_in(const char *word)
{
    const char *digits = word + (*word == 'L' || *word == 'l');
    uint64_t line = 0;
    return *digits != '0' && parse_number(digits, 10, &line) && line <= UINT_MAX ? (unsigned)line : 0;
}

/* The address that a word stands for, or 0. */
static uint64_t address_in(const char *word)
{
    uint64_t address = 0;
    return parse_number(word + (*word == '@'), 16, &address) ? address : 0;
}

SymbolList functions_meant(const Model *model, const char *word)
{
    const Symbols *symbols = &model->symbols;
    const uint64_t address = address_in(word);
    const Function *ours = model_function(model, word);
    SymbolList entries = {0}, holders = {0};
    EACH (symbol, symbols->list) {
        if (!symbol->is_function || !address || !build_holding(symbols, symbol, address))
            continue;
        PUSH(holders, symbol);
        bool is_entry = symbol->address == address;
        EACH (other, symbol->other_addresses)
            is_entry |= other->address == address;
        if (is_entry)
            PUSH(entries, symbol);
    }
    if (holders.count)
        return entries.count ? entries : holders;
    SymbolList found = symbols_matching(symbols, line_in(word) ? format("L%u", line_in(word)) : word);
    if (ours && !found.count)
        EACH (tag, ours->tags)
            PUSH(found, tag->symbol);
    return found;
}

static bool points_at(const char *word, const Citation *citation)
{
    const Decision *decision = symbol_decision(citation->symbol, line_in(word), NULL);
    EACH (line, citation->lines)
        if (*line == line_in(word) ||
            (decision && *line >= decision->first_line && *line <= decision->last_line))
            return true;
    return citation->address == address_in(word) && citation->address != citation->symbol->address;
}

static int compare_lines(const void *left, const void *right)
{
    const Citation *a = *(const Citation *const *)left, *b = *(const Citation *const *)right;
    const int order = ORDER(citation_line(a), citation_line(b));
    return order ? order : a->place.line - b->place.line;
}

/* Our citations of a symbol that a word points at, or with null all of them, by their lines. */
static Citations citations_at(const Symbol *symbol, const char *word)
{
    Citations all = {0}, chosen = {0};
    EACH (function, symbol->functions) {
        EACH (branch, (*function)->branches)
            EACH (citation, (*branch)->citations)
                PUSH(all, *citation);
        EACH (citation, (*function)->citations)
            PUSH(all, *citation);
    }
    EACH (citation, all)
        if ((*citation)->symbol == symbol && (!word || points_at(word, *citation)))
            PUSH(chosen, *citation);
    SORT(chosen, compare_lines);
    return chosen;
}

/* The rows that quote the citation's line of the chapter. */
static Strings rows_quoting(const Model *model, const Citation *citation)
{
    Strings ids = {0};
    EACH (row, model->project->rows)
        EACH (change, row->changes)
            for (size_t i = 0; change->chunk && i < change->count; i++) {
                const Place place = line_place(change->chunk->lines.at[change->first + i]);
                if (place.line == citation->place.line && equal(place.file, citation->place.file))
                    PUSH(ids, row->id);
            }
    return ids;
}

static json_t *branch_report(const Model *model, const Citation *citation)
{
    const Branch *branch = citation->branch;
    return tree_set_place(
        json_pack("{ss ss so ss so so}", "citation", citation->text, "function",
            citation->function->name,
            "condition", tree_string(branch ? branch_label(branch) : NULL), "grade",
            grade_names[citation->grade], "verdict",
            tree_string(branch ? testimony_names[branch->verdict.testimony] : NULL), "rows",
            tree_strings(rows_quoting(model, citation))),
        citation->place);
}

json_t *function_report(const Model *model, const Symbol *symbol, const char *word)
{
    json_t *report = json_pack("{so ss s{} ss so s[] s[]}", "name", tree_string(symbol->name),
        "address",
        address_text(symbol->address), "other_addresses", "status", account_names[symbol->account],
        "functions", tree_strings(function_names(symbol->functions)), "branches", "rows");
    EACH (other, symbol->other_addresses)
        tree_set(json_object_get(report, "other_addresses"), other->build,
            tree_string(address_text(other->address)));
    EACH (citation, citations_at(symbol, citations_at(symbol, word).count ? word : NULL))
        tree_add(report, "branches", branch_report(model, *citation));
    EACH (row, rows_touching(model, symbol))
        tree_add(report, "rows", tree_string((*row)->id));
    return report;
}

static void print_retail_line(DecompileClone *clone, const Symbol *symbol, unsigned line)
{
    EACH (text, decompile_lines(clone, symbol, line))
        printf("    | %s\n", printable(*text));
}

static void print_branch(const Model *model, const Citation *citation, DecompileClone *clone)
{
    const Branch *branch = citation->branch;
    const char *verdict = branch ? testimony_names[branch->verdict.testimony] : NULL;
    const Strings rows = rows_quoting(model, citation);
    puts(printable(format("%s:%d: %s\n    %s: %s%s%s%s%s", citation->place.file, citation->place.line,
        branch ? branch_label(branch) : "a plain statement", citation->text,
        grade_names[citation->grade], verdict ? ", " : "", verdict ? verdict : "",
        rows.count ? "; quoted by " : "", join(rows, ", "))));
    if (branch && branch->excuse)
        printf("    because: %s\n", printable(branch->excuse->reason));
    EACH (line, citation->lines)
        print_retail_line(clone, citation->symbol, *line);
}

static void print_heading(const Model *model, const Symbol *symbol, unsigned line)
{
    printf("%s @%s", printable(symbol->name), address_text(symbol->address));
    EACH (other, symbol->other_addresses)
        printf(" (%s in %s)", address_text(other->address), printable(other->build));
    if (symbol->first_line)
        printf(", L%u-L%u", symbol->first_line, symbol->last_line);
    const char *link = decompile_link(model->project, symbol, line);
    printf("\n%s", link ? format("  %s\n", printable(link)) : "");
    if (symbol->aside)
        printf("  set aside: %s\n", printable(symbol->aside->reason));
    else if (!symbol->functions.count)
        puts("  no function of ours carries it out");
    EACH (function, symbol->functions)
        puts(printable(format("  ours: %s, %s:%d", (*function)->name, (*function)->place.file,
            (*function)->place.line)));
}

void print_function_report(const Model *model, const Symbol *symbol, const char *word,
    DecompileClone *clone)
{
    const unsigned line = line_in(word) && symbol_has_line(symbol, line_in(word)) ? line_in(word) : 0;
    print_heading(model, symbol, line);
    const bool is_narrowed = citations_at(symbol, word).count > 0;
    const Citations citations = citations_at(symbol, is_narrowed ? word : NULL);
    if (line && !is_narrowed) {
        const Decision *decision = symbol_decision(symbol, line, NULL);
        printf("\nNo branch of ours cites L%u%s%s\n", line, decision && decision->aside ? ": " : ".",
            decision && decision->aside ? printable(decision->aside->reason) : "");
        print_retail_line(clone, symbol, line);
    }
    EACH (citation, citations) {
        fputs(citation == citations.at ? "\n" : "", stdout);
        print_branch(model, *citation, clone);
    }
    const RowSet rows = rows_touching(model, symbol);
    EACH (row, rows)
        puts(printable(format("%s  %-8s %-8s  %s", row == rows.at ? "\nRows in this function:\n" : "",
            (*row)->id, row_status_name((*row)->status), join(split_words((*row)->title), " "))));
}
