/* Generated from spec/compiler/index/34-branches.nw; edit that file, not this one. */
#include "index/branches.h"

#include "base/text.h"
#include "base/tree.h"
#include "index/citation.h"

#include <string.h>

/* The first token from here on that is one of the stops and inside no further bracket. */
static const Token *skip_to(const Token *token, const char *stops)
{
    while (*token->text && !token_is(token, stops)) {
        if (token_is(token, "( [ {"))
            token = token_partner(token);
        token += *token->text != '\0';
    }
    return token;
}

static bool closes_header(const Token *token)
{
    if (!token_is(token, ")"))
        return false;
    const Token *opening = token_partner(token);
    return *opening->text && token_is(opening - 1, "if while for switch");
}

static const Token *ternary_start(const Token *mark)
{
    const Token *first = mark;
    for (const Token *token = mark - 1; *token->text; token = first - 1) {
        if (token_is(token, "( [ { , ; ? : = += -= *= /= %= &= |= ^= <<= >>= return case else do"))
            break;
        const Token *opening = token_is(token, ") ] }") ? token_partner(token) : token;
        if (!*opening->text || closes_header(token))
            break;
        if (token_is(token, "}") && (!token_is(opening - 1, ")") || closes_header(opening - 1)))
            break;
        first = opening;
    }
    return first;
}

static Span find_condition(const Token *keyword)
{
    if (token_is(keyword, "?"))
        return (Span){ternary_start(keyword), keyword};
    if (token_is(keyword, "case") || !token_is(keyword + 1, "("))
        return (Span){keyword + 1, skip_to(keyword + 1, ": ;")};
    if (!token_is(keyword, "for"))
        return (Span){keyword + 2, token_partner(keyword + 1)};
    const Token *first = skip_to(keyword + 2, "; )");
    first += token_is(first, ";");
    return (Span){first, skip_to(first, "; )")};
}

static const char *branch_kind(const Token *token)
{
    if (token_is(token, "if case"))
        return token->text;
    if (token_is(token, "?"))
        return "ternary";
    return token_is(token, "while for") ? "loop" : NULL;
}

static json_t *describe_branch(const Token *keyword)
{
    const Span condition = find_condition(keyword);
    const bool empty = condition.first == condition.end;
    const bool has_header = token_is(keyword, "if while for") && token_is(keyword + 1, "(");
    const Token *first = token_is(keyword, "?") ? condition.first : keyword;
    const Token *last = has_header ? token_partner(keyword + 1) : condition.end;
    if (!*last->text)
        last--;
    const bool constant = empty ||
        (has_header && condition.end - condition.first == 1 &&
            token_is(condition.first, "0 1 true false"));
    return json_pack("{ss si si si si si si si so si}", "kind", branch_kind(keyword), "line",
        keyword->line, "column", keyword->column, "at", keyword->offset, "first_line", first->line,
        "last_line", last->line, "from", condition.first->offset, "to",
        empty ? condition.end->offset : condition.end[-1].end, "condition",
        tree_string(tokens_spell(condition)), "outcomes", constant ? 1 : 2);
}

json_t *branches_find(Span span)
{
    json_t *branches = json_array();
    for (const Token *token = span.first; token < span.end; token++)
        if (branch_kind(token))
            json_array_append_new(branches, describe_branch(token));
    return branches;
}

static const Token *statement_end(const Token *first)
{
    if (token_is(first, "{ } else do"))
        return first + 1;
    const Token *last = NULL;
    if (token_is(first, "if while for switch") && token_is(first + 1, "("))
        last = token_partner(first + 1);
    else
        last = skip_to(first, token_is(first, "case default") ? ":" : "; }");
    return token_is(last, "}") || !*last->text ? last : last + 1;
}

static json_t *describe_statement(Span statement, json_t *held, const json_t *branches)
{
    Buffer shape = {0};
    for (const Token *token = statement.first; token < statement.end; token++) {
        bool in_condition = false;
        for (size_t i = 0; i < json_array_size(held); i++) {
            const size_t position = (size_t)json_integer_value(json_array_get(held, i));
            const json_t *branch = json_array_get(branches, position);
            in_condition = in_condition ||
                (tree_number(branch, "from") <= token->offset &&
                    token->offset < tree_number(branch, "to"));
        }
        if (!in_condition)
            buffer_printf(&shape, "%s ", token->text);
    }
    return json_pack("{so so so si}", "text", tree_string(tokens_spell(statement)),
        "shape", tree_string(buffer_text(&shape)), "branches", held, "line", statement.first->line);
}

json_t *statements_find(Span span, const json_t *branches)
{
    json_t *statements = json_array();
    size_t next = 0; /* the first branch that no statement holds yet */
    for (const Token *first = span.first; first < span.end && *first->text;) {
        const Span statement = {first, statement_end(first)};
        json_t *held = json_array();
        while (next < json_array_size(branches) &&
            tree_number(json_array_get(branches, next), "at") < statement.end[-1].end)
            json_array_append_new(held, json_integer((json_int_t)next++));
        json_array_append_new(statements, describe_statement(statement, held, branches));
        first = statement.end;
    }
    return statements;
}

json_t *comments_find(Tokens comments, unsigned from, unsigned to)
{
    json_t *found = json_array();
    for (const Token *token = token_at(comments, from); *token->text && token->offset < to; token++)
        if (comment_parse(token->text).kind != COMMENT_REMARK)
            json_array_append_new(found,
                json_pack("{so si si}", "text", tree_string(token->text), "line", token->line,
                    "column", token->column));
    return found;
}

/* The branch for the next of `supply` comments on a line, or NULL if the line holds none. */
static const json_t *choose_branch(const json_t *branches, unsigned line, size_t supply)
{
    const json_t *first_here = NULL, *first_waiting = NULL, *first_urgent = NULL;
    size_t urgent = 0;
    TREE_EACH (branch, branches) {
        if (line < tree_number(branch, "first_line") || line > tree_number(branch, "last_line"))
            continue;
        first_here = first_here ? first_here : branch;
        if (tree_count(branch, "comments") > 0)
            continue;
        first_waiting = first_waiting ? first_waiting : branch;
        if (line == tree_number(branch, "last_line") && urgent++ == 0)
            first_urgent = branch;
    }
    if (urgent >= supply)
        return first_urgent;
    return first_waiting ? first_waiting : first_here;
}

json_t *branches_claim_comments(json_t *branches, const json_t *comments)
{
    json_t *left_over = json_array();
    TREE_EACH (branch, branches)
        json_object_set_new(branch, "comments", json_array());
    for (size_t i = 0; i < json_array_size(comments); i++) {
        json_t *comment = json_array_get(comments, i);
        const unsigned line = tree_number(comment, "line");
        size_t supply = 1;
        while (tree_number(json_array_get(comments, i + supply), "line") == line)
            supply++;
        const bool cites = comment_parse(tree_text(comment, "text")).kind == COMMENT_CITATION;
        const json_t *branch = cites ? choose_branch(branches, line, supply) : NULL;
        json_array_append(branch ? json_object_get(branch, "comments") : left_over, comment);
    }
    return left_over;
}
