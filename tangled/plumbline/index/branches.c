/* Generated from spec/compiler/index/26-branches.nw; edit that file, not this one. */
#include "index/branches.h"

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
        return (Span){keyword + 1, token_skip_to(keyword + 1, ": ;")};
    if (!token_is(keyword, "for"))
        return (Span){keyword + 2, token_partner(keyword + 1)};
    const Token *first = token_skip_to(keyword + 2, "; )");
    first += token_is(first, ";");
    return (Span){first, token_skip_to(first, "; )")};
}

static BranchFacts describe_branch(const Token *keyword, BranchKind kind)
{
    const Span condition = find_condition(keyword);
    const bool empty = condition.first == condition.end;
    const bool has_header = token_is(keyword, "if while for") && token_is(keyword + 1, "(");
    const Token *last = has_header ? token_partner(keyword + 1) : condition.end;
    const bool is_literal = has_header && condition.end - condition.first == 1 &&
        token_is(condition.first, "0 1 true false");
    return (BranchFacts){.kind = kind,
        .condition = {tokens_spell(condition), keyword->line, keyword->column},
        .at = keyword->offset,
        .bounds = {condition.first->offset, empty ? condition.end->offset : condition.end[-1].end},
        .first_line = kind == BRANCH_TERNARY ? condition.first->line : keyword->line,
        .last_line = *last->text ? last->line : last[-1].line,
        .outcomes = empty || is_literal ? 1 : 2};
}

BranchList branches_find(Span span)
{
    static const char *const keywords[BRANCH_KINDS] = {"if", "while for", "case", "?"};
    BranchList branches = {0};
    for (const Token *token = span.first; token < span.end; token++)
        for (BranchKind kind = 0; kind < BRANCH_KINDS; kind++)
            if (token_is(token, keywords[kind]))
                PUSH(branches, describe_branch(token, kind));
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
        last = token_skip_to(first, token_is(first, "case default") ? ":" : "; }");
    return token_is(last, "}") || !*last->text ? last : last + 1;
}

static const char *shape_of(Span statement, BranchList branches, size_t first, size_t end)
{
    Buffer shape = {0};
    for (const Token *token = statement.first; token < statement.end; token++) {
        bool in_condition = false;
        for (size_t i = first; i < end; i++)
            in_condition |= branches.at[i].bounds.from <= token->offset &&
                token->offset < branches.at[i].bounds.to;
        if (!in_condition) {
            buffer_add(&shape, token->text);
            buffer_add_char(&shape, ' ');
        }
    }
    return buffer_text(&shape);
}

void statements_find(Span span, BranchList branches, StatementList *statements)
{
    size_t next = 0; /* the first branch that no statement holds yet */
    for (const Token *first = span.first; first < span.end && *first->text;) {
        const Span statement = {first, statement_end(first)};
        const size_t own = next;
        while (next < branches.count && branches.at[next].at < statement.end[-1].end)
            next++;
        PUSH(*statements,
            (StatementFacts){tokens_spell(statement), shape_of(statement, branches, own, next),
                first->line, own, next});
        first = statement.end;
    }
}

Snippets comments_find(Tokens comments, unsigned from, unsigned to)
{
    Snippets found = {0};
    for (const Token *token = token_at(comments, from); *token->text && token->offset < to; token++) {
        const Strings lines = comment_lines(token->text);
        for (unsigned i = 0; i < lines.count; i++)
            if (comment_parse(lines.at[i]).kind != COMMENT_REMARK)
                PUSH(found, (Snippet){lines.at[i], token->line + i, i ? 1 : token->column});
    }
    return found;
}

/* The branch for the next of `supply` comments on a line, or NULL if the line holds none. */
static BranchFacts *choose_branch(BranchList branches, unsigned line, size_t supply)
{
    BranchFacts *first_here = NULL, *first_waiting = NULL, *first_urgent = NULL;
    size_t urgent = 0;
    EACH (branch, branches) {
        if (line < branch->first_line || line > branch->last_line)
            continue;
        first_here = first_here ? first_here : branch;
        if (branch->comments.count > 0)
            continue;
        first_waiting = first_waiting ? first_waiting : branch;
        if (line == branch->last_line && urgent++ == 0)
            first_urgent = branch;
    }
    if (urgent >= supply)
        return first_urgent;
    return first_waiting ? first_waiting : first_here;
}

Snippets branches_claim_comments(BranchList branches, Snippets comments)
{
    Snippets left_over = {0};
    EACH (comment, comments) {
        size_t supply = 1;
        while (comment + supply <= &LAST(comments) && comment[supply].line == comment->line)
            supply++;
        const bool cites = comment_parse(comment->text).kind == COMMENT_CITATION;
        BranchFacts *branch = cites ? choose_branch(branches, comment->line, supply) : NULL;
        Snippets *home = branch ? &branch->comments : &left_over;
        PUSH(*home, *comment);
    }
    return left_over;
}
