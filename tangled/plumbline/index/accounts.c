/* Generated from spec/compiler/index/39-accounts.nw; edit that file, not this one. */
#include "index/accounts.h"

#include "base/tree.h"
#include "index/judge.h"

#include <fnmatch.h>
#include <string.h>

typedef struct {
    const Project *project;
    const Symbols *symbols;
    json_t *index;
    size_t lines, lines_on_decisions; /* among all that are cited */
} Accounts;

static json_t *account_of(const Accounts *accounts, const Symbol *symbol)
{
    const size_t position = (size_t)(symbol - accounts->symbols->list.at);
    return json_array_get(json_object_get(accounts->index, "retail"), position);
}

static json_t *decision_account(const Accounts *accounts, const Symbol *symbol,
    const Decision *decision)
{
    const size_t position = (size_t)(decision - symbol->decisions.at);
    return json_array_get(json_object_get(account_of(accounts, symbol), "decisions"), position);
}

static const Symbol *symbol_in(const Accounts *accounts, const json_t *object, const char *key)
{
    uint64_t address = 0;
    const char *text = tree_text(object, key);
    return text && address_parse(text, &address) ? symbol_at(accounts->symbols, address) : NULL;
}

static json_t *number_or_null(uint64_t number)
{
    return number ? json_integer((json_int_t)number) : json_null();
}

static json_t *describe_symbol(const Symbol *symbol)
{
    json_t *decisions = json_array();
    EACH (decision, symbol->decisions)
        json_array_append(decisions,
            json_pack("{si si so ss s[] s[] sn}", "first_line", decision->first_line, "last_line",
                decision->last_line, "kind", tree_string(decision->kind), "status", "open",
                "branches", "cited_at", "aside"));
    return json_pack("{so ss so ss so so so so so sO sb ss s[] sn sn so si}",
        "name", tree_string(symbol->name), "address", address_text(symbol->address),
        "size", number_or_null(symbol->size), "kind", symbol->is_function ? "function" : "data",
        "module", tree_string(symbol->module), "scope", tree_string(symbol->scope),
        "note", tree_string(*symbol->note ? symbol->note : NULL),
        "first_line", number_or_null(symbol->first_line),
        "last_line", number_or_null(symbol->last_line),
        "other_addresses", symbol->other_addresses, "required", false, "status", "open",
        "functions", "entry", "aside", "decisions", decisions, "table_line", symbol->place.line);
}

static void open_accounts(const Accounts *accounts)
{
    const Yaml *settings = accounts->project->settings;
    const Strings scopes = yaml_list(settings, "scopes");
    EACH (symbol, accounts->symbols->list)
        tree_add(accounts->index, "retail", describe_symbol(symbol));
    EACH (scope, scopes) {
        bool matched = accounts->symbols->broken;
        EACH (symbol, accounts->symbols->list)
            if (symbol->is_function && fnmatch(*scope, symbol->scope, FNM_CASEFOLD) == 0) {
                tree_set(account_of(accounts, symbol), "required", json_true());
                matched = true;
            }
        if (!matched)
            report_error(yaml_place(settings, yaml_get(settings, "scopes")), "settings",
                "no function of the table has the scope '%s'", *scope);
    }
}

static void credit_tag(const Accounts *accounts, const json_t *function, const json_t *tag)
{
    json_t *account = account_of(accounts, symbol_in(accounts, tag, "address"));
    tree_set(account, "status", json_string("cited"));
    tree_add(account, "functions", json_object_get(function, "name"));
    if (tree_flag(tag, "entry") && tree_text(account, "entry"))
        report_error(tree_place(tag), "two-entries", "'%s' is already the entry of %s",
            tree_text(account, "entry"), tree_text(tag, "name"));
    else if (tree_flag(tag, "entry"))
        tree_set(account, "entry", json_object_get(function, "name"));
}

static void imply_entry(const Accounts *accounts, const json_t *function, json_t *tag)
{
    json_t *account = account_of(accounts, symbol_in(accounts, tag, "address"));
    const Strings names = tree_texts(json_object_get(account, "functions"), NULL);
    if (names.count == 1) {
        tree_set(account, "entry", json_object_get(function, "name"));
        tree_set(tag, "entry", json_true());
    } else if (!tree_text(account, "entry") && tree_is(function, "name", names.at[0])) {
        report_warning(tree_place(tag), "no-entry",
            "%s is carried out by %s; end one's tag in 'entry', or its calls cannot be counted",
            tree_text(tag, "name"), join(names, ", "));
    }
}

static void credit_tags(const Accounts *accounts)
{
    TREE_EACH (function, json_object_get(accounts->index, "functions"))
        TREE_EACH (tag, json_object_get(function, "retail"))
            credit_tag(accounts, function, tag);
    TREE_EACH (function, json_object_get(accounts->index, "functions"))
        TREE_EACH (tag, json_object_get(function, "retail"))
            imply_entry(accounts, function, tag);
}

static void credit_citation(Accounts *accounts, const json_t *citation, const json_t *branch)
{
    const Symbol *symbol = symbol_in(accounts, citation, "retail_address");
    TREE_EACH (line, json_object_get(citation, "lines")) {
        const Decision *decision =
            symbol_decision(symbol, (unsigned)json_integer_value(line), tree_text(branch, "kind"));
        accounts->lines++;
        if (!decision)
            continue;
        accounts->lines_on_decisions++;
        json_t *account = decision_account(accounts, symbol, decision);
        json_t *numbers = json_object_get(account, "branches");
        json_t *number = json_object_get(branch, "number");
        tree_set(account, "status", json_string("cited"));
        tree_add(account, "cited_at", tree_set_place(json_object(), tree_place(citation)));
        if (number && number != json_array_get(numbers, json_array_size(numbers) - 1))
            json_array_append(numbers, number);
    }
}

static void credit_citations(Accounts *accounts)
{
    TREE_EACH (branch, json_object_get(accounts->index, "branches"))
        TREE_EACH (citation, json_object_get(branch, "citations"))
            credit_citation(accounts, citation, branch);
    TREE_EACH (function, json_object_get(accounts->index, "functions"))
        TREE_EACH (citation, json_object_get(function, "citations"))
            credit_citation(accounts, citation, NULL);
}

static bool set_aside(json_t *account, json_t *why, const char *what)
{
    const Place earlier = tree_place(json_object_get(account, "aside"));
    const json_t *cited_at = json_array_get(json_object_get(account, "cited_at"), 0);
    if (tree_is(account, "status", "cited")) {
        report_error(tree_place(why), "aside-is-cited", "%s is set aside here, but also %s", what,
            cited_at ? format("cited at %s:%u", tree_text(cited_at, "file"),
                           tree_number(cited_at, "line"))
                     : format("carried out by %s",
                           join(tree_texts(json_object_get(account, "functions"), NULL), ", ")));
        return false;
    }
    if (earlier.file) {
        report_warning(tree_place(why), "repeated-aside", "%s is already set aside at %s:%d", what,
            earlier.file, earlier.line);
        return false;
    }
    tree_set(tree_set(account, "status", json_string("aside")), "aside", why);
    return true;
}

static void set_function_aside(const Accounts *accounts, const Symbol *symbol, json_t *why)
{
    json_t *account = account_of(accounts, symbol);
    if (set_aside(account, why, symbol->name))
        TREE_EACH (decision, json_object_get(account, "decisions"))
            if (tree_is(decision, "status", "open"))
                tree_set(tree_set(decision, "status", json_string("aside")), "aside", why);
}

static void set_decision_aside(const Accounts *accounts, const Symbol *symbol, unsigned line,
    json_t *why)
{
    const Decision *decision = symbol_decision(symbol, line, NULL);
    const char *what = format("L%u of %s", line, symbol->name);
    if (decision)
        set_aside(decision_account(accounts, symbol, decision), why, what);
    else if (accounts->symbols->has_decisions)
        report_error(tree_place(why), "stale-aside",
            "%s is no decision, so there is nothing to set aside", what);
}

static void read_aside(const Accounts *accounts, const char *entry, Place place)
{
    Reference reference = {0};
    const char *rest = "";
    const char *fault = reference_parse(entry, &reference, &rest);
    if (fault || *rest != ':' || is_blank(rest + 1)) {
        report_error(place, "malformed-aside", "cannot read this set-aside: %s",
            fault ? fault : "it reads 'Name @0x00401000 L120: the reason'");
        return;
    }
    const Symbol *symbol = judge_reference(accounts->symbols, &reference, false, place);
    if (!symbol)
        return;
    json_t *why = tree_set_place(json_pack("{so}", "reason", tree_string(trim(rest + 1))), place);
    json_t *aside = json_pack("{so ss s[]}", "name", tree_string(symbol->name), "address",
        address_text(symbol->address), "lines");
    json_object_update(aside, why);
    tree_add(accounts->index, "asides", aside);
    if (reference.line_count == 0)
        set_function_aside(accounts, symbol, why);
    for (size_t i = 0; i < reference.line_count; i++) {
        tree_add(aside, "lines", json_integer(reference.lines[i]));
        set_decision_aside(accounts, symbol, reference.lines[i], why);
    }
}

static void read_asides(const Accounts *accounts, const Fence *fence)
{
    const Strings lines = split_lines(fence->text);
    for (size_t i = 0; i < lines.count;) {
        const Place place = {fence->document->path, fence->line + 1 + (int)i, 1};
        const char *entry = lines.at[i++];
        while (!is_blank(entry) && i < lines.count && strspn(lines.at[i], " \t") > 0)
            entry = format("%s %s", entry, lines.at[i++]);
        if (!is_blank(entry))
            read_aside(accounts, entry, place);
    }
}

static void credit_asides(const Accounts *accounts)
{
    EACH (document, accounts->project->documents)
        EACH (fence, document->fences)
            if (equal(fence->kind, "aside"))
                read_asides(accounts, fence);
}

static Place place_of_tag(const Accounts *accounts, const char *address)
{
    Place place = NOWHERE;
    TREE_EACH (function, json_object_get(accounts->index, "functions")) {
        const json_t *tag = tree_find(json_object_get(function, "retail"), "address", address);
        if (tag && (!place.file || tree_flag(tag, "entry")))
            place = tree_place(tag);
    }
    return place;
}

static void report_open(const Accounts *accounts)
{
    EACH (symbol, accounts->symbols->list) {
        const json_t *account = account_of(accounts, symbol);
        const char *address = tree_text(account, "address");
        if (!tree_flag(account, "required"))
            continue;
        Strings open = {0};
        TREE_EACH (decision, json_object_get(account, "decisions"))
            if (tree_is(decision, "status", "open"))
                PUSH(open, format("L%u", tree_number(decision, "first_line")));
        if (tree_is(account, "status", "open"))
            report_error(symbol->place, "open-function", "%s @%s is neither cited nor set aside",
                symbol->name, address);
        else if (open.count)
            report_error(place_of_tag(accounts, address), "open-decision",
                "%s @%s decides at %s, which nothing cites or sets aside", symbol->name, address,
                join(open, " "));
    }
}

static void count_one(json_t *counts, const char *key)
{
    tree_set(counts, key, json_integer(tree_number(counts, key) + 1));
}

static void count_status(json_t *counts, const json_t *account)
{
    count_one(counts, "total");
    count_one(counts, tree_text(account, "status"));
}

static json_t *empty_tally(void)
{
    json_t *zeros = json_pack("{si si si si}", "total", 0, "cited", 0, "aside", 0, "open", 0);
    return json_pack("{so so}", "functions", zeros, "decisions", json_copy(zeros));
}

static void tally_account(json_t *tally, const json_t *account)
{
    count_status(json_object_get(tally, "functions"), account);
    TREE_EACH (decision, json_object_get(account, "decisions"))
        count_status(json_object_get(tally, "decisions"), decision);
}

static void add_up(const Accounts *accounts)
{
    json_t *grades = json_object(), *all = empty_tally(), *scopes = json_object();
    const Strings names = split_words(GRADES);
    EACH (name, names)
        tree_set(grades, *name, json_integer(0));
    TREE_EACH (branch, json_object_get(accounts->index, "branches"))
        count_one(grades, tree_text(branch, "grade"));
    TREE_EACH (account, json_object_get(accounts->index, "retail")) {
        if (!tree_flag(account, "required"))
            continue;
        const char *scope = tree_text(account, "scope");
        if (!json_object_get(scopes, scope))
            tree_set(scopes, scope, empty_tally());
        tally_account(json_object_get(scopes, scope), account);
        tally_account(all, account);
    }
    tree_set(accounts->index, "totals",
        json_pack("{si so sO sO so s{si si}}", "branches",
            (int)tree_count(accounts->index, "branches"), "grades", grades,
            "functions", json_object_get(all, "functions"), "decisions", json_object_get(all, "decisions"),
            "scopes", scopes, "lines", "total", (int)accounts->lines, "on_decision",
            (int)accounts->lines_on_decisions));
}

void accounts_settle(const Tangle *tangle, const Symbols *symbols, json_t *index)
{
    Accounts accounts = {.project = tangle->project, .symbols = symbols, .index = index};
    open_accounts(&accounts);
    credit_tags(&accounts);
    credit_citations(&accounts);
    if (!symbols->broken)
        credit_asides(&accounts);
    if (tangle->rows.count == 0 && tree_flag(index, "complete"))
        report_open(&accounts);
    add_up(&accounts);
}
