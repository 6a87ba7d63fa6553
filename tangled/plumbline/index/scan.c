/* Generated from spec/compiler/index/35-scan.nw; edit that file, not this one. */
#include "index/scan.h"

#include "base/text.h"
#include "base/tree.h"
#include "index/branches.h"
#include "index/tokens.h"

#include <limits.h>
#include <string.h>

typedef struct {
    CXFile file;
    Lexed lexed;
    json_t *facts;
    json_t *function; /* the one being scanned */
    unsigned settled; /* comments before this offset have found their place */
} Scan;

static void refuse(Scan *scan, const Token *token, const char *rule, const char *message)
{
    tree_add(scan->facts, "refusals",
        json_pack("{si si ss so}", "line", token->line, "column", token->column, "rule", rule,
            "message", tree_string(message)));
}

static void define(Scan *scan, const char *name, const char *kind, Span span)
{
    tree_add(scan->facts, "definitions",
        json_pack("{so ss si so}", "name", tree_string(name), "kind", kind, "line",
            span.first->line, "text", tree_string(span.end ? tokens_spell(span) : NULL)));
}

static const Token *token_of(const Scan *scan, CXSourceLocation location)
{
    unsigned offset = 0;
    clang_getFileLocation(location, NULL, NULL, NULL, &offset);
    return token_at(scan->lexed.code, offset);
}

static const Token *first_token(const Scan *scan, CXCursor cursor)
{
    return token_of(scan, clang_getRangeStart(clang_getCursorExtent(cursor)));
}

static enum CXChildVisitResult keep_first(CXCursor child, CXCursor parent, CXClientData kept)
{
    (void)parent;
    *(CXCursor *)kept = child;
    return CXChildVisit_Break;
}

static enum CXChildVisitResult keep_last(CXCursor child, CXCursor parent, CXClientData kept)
{
    keep_first(child, parent, kept);
    return CXChildVisit_Continue;
}

static CXCursor child_of(CXCursor parent, CXCursorVisitor choose)
{
    CXCursor child = clang_getNullCursor();
    clang_visitChildren(parent, choose, &child);
    return child;
}

static bool is_include_guard(const Scan *scan, const Token *hash)
{
    const Tokens lines = scan->lexed.directives, code = scan->lexed.code;
    if (hash != lines.at || lines.count < 10 || !token_is(hash + 1, "ifndef"))
        return false;
    const Token *last = &lines.at[lines.count - 1];
    const bool wraps_all = code.count == 0 ||
        (hash->offset < code.at->offset && code.at[code.count - 1].offset < last->offset);
    return wraps_all && token_is(last, "endif") && token_is(hash + 5, "define") &&
        token_is(hash + 6, hash[2].text);
}

static void scan_macro(Scan *scan, Span macro)
{
    const char *name = macro.first->text;
    define(scan, name, "macro", macro);
    for (const Token *token = macro.first; token < macro.end; token++)
        if (token_is(token, "if while for switch case ?")) {
            refuse(scan, token, "branching-macro",
                format("the macro '%s' holds a branch, which nobody could cite where it is used; "
                       "write a static inline function",
                    name));
            return;
        }
}

static void scan_directives(Scan *scan)
{
    const Tokens lines = scan->lexed.directives;
    for (const Token *hash = lines.at, *end; hash < lines.at + lines.count; hash = end + 1) {
        for (end = hash; *end->text;)
            end++;
        if (token_is(hash + 1, "define"))
            scan_macro(scan, (Span){hash + 2, end});
        else if (token_is(hash + 1, "if ifdef ifndef elif else") && !is_include_guard(scan, hash))
            refuse(scan, hash, "conditional-compilation",
                format("#%s can hide branches from the check; a second behaviour belongs in a row "
                       "of the register",
                    hash[1].text));
    }
}

static bool is_written_out(const Scan *scan, CXCursor branch)
{
    CXFile file = NULL;
    clang_getFileLocation(clang_getCursorLocation(branch), &file, NULL, NULL, NULL);
    const Token *token = first_token(scan, branch);
    if (!clang_File_isEqual(file, scan->file))
        return false;
    if (branch.kind != CXCursor_ConditionalOperator)
        return token_is(token, "if while do for switch case");
    for (const Token *end = first_token(scan, child_of(branch, keep_last)); token < end; token++)
        if (token_is(token, "?"))
            return true;
    return false;
}

static void confirm_branch(Scan *scan, CXCursor branch)
{
    const Token *token = first_token(scan, branch);
    if (!is_written_out(scan, branch))
        refuse(scan, token, "branching-macro",
            format("'%s' brings in a branch that cannot be cited; write it out, or call a function",
                token->text));
}

/* Adds a name to one of the function's lists, unless it is there already. */
static void note_name(Scan *scan, const char *list, const char *name, CXCursor place)
{
    if (!tree_find(json_object_get(scan->function, list), "name", name))
        tree_add(scan->function, list,
            json_pack("{so si}", "name", tree_string(name), "line",
                token_of(scan, clang_getCursorLocation(place))->line));
}

static void note_reference(Scan *scan, CXCursor use)
{
    const CXCursor target = clang_getCursorReferenced(use);
    if (target.kind == CXCursor_FunctionDecl)
        note_name(scan, "calls", clang_text(clang_getCursorSpelling(target)), use);
}

static bool is_decayed_array(CXCursor cursor)
{
    return cursor.kind == CXCursor_UnexposedExpr &&
        clang_getCanonicalType(clang_getCursorType(child_of(cursor, keep_first))).kind ==
        CXType_ConstantArray;
}

static void note_written_path(Scan *scan, CXCursor path)
{
    for (;; path = child_of(path, keep_first)) {
        if (path.kind == CXCursor_MemberRefExpr) {
            const CXCursor owner = clang_getCursorSemanticParent(clang_getCursorReferenced(path));
            const char *type = clang_text(clang_getCursorSpelling(owner));
            if (!*type)
                type = clang_text(clang_getTypeSpelling(clang_getCursorType(owner)));
            const char *field = clang_text(clang_getCursorSpelling(path));
            note_name(scan, "writes", format("%s.%s", type, field), path);
        } else if (path.kind != CXCursor_ParenExpr && path.kind != CXCursor_ArraySubscriptExpr &&
            !is_decayed_array(path)) {
            return;
        }
    }
}

static bool points_to_const(CXCursor cursor)
{
    const CXType type = clang_getCanonicalType(clang_getCursorType(cursor));
    return clang_isConstQualifiedType(clang_getPointeeType(type));
}

static void note_write(Scan *scan, CXCursor cursor, CXCursor parent)
{
    const CXCursor operand = child_of(cursor, keep_first);
    if (cursor.kind == CXCursor_UnexposedExpr) {
        const bool handed_on =
            parent.kind != CXCursor_ArraySubscriptExpr && is_decayed_array(cursor);
        if (handed_on && !points_to_const(cursor) && !points_to_const(parent))
            note_written_path(scan, operand);
    } else if (operand.kind != CXCursor_UnexposedExpr) {
        const bool is_cast = parent.kind == CXCursor_UnexposedExpr;
        const bool is_read_only = cursor.kind == CXCursor_UnaryOperator &&
            (points_to_const(cursor) || (is_cast && points_to_const(parent)));
        if (!is_read_only || !token_is(first_token(scan, cursor), "&"))
            note_written_path(scan, operand);
    }
}

static void note_switch(Scan *scan, CXCursor cursor)
{
    const Token *opening = first_token(scan, cursor) + 1;
    const CXType type = clang_getCanonicalType(clang_getCursorType(child_of(cursor, keep_first)));
    const Token *after = token_of(scan, clang_getRangeEnd(clang_getCursorExtent(cursor)));
    tree_add(scan->function, "switches",
        json_pack("{si si si so s[]}", "from", opening->end, "to", token_partner(opening)->offset,
            "end", after[-1].end, "type", tree_string(clang_text(clang_getTypeSpelling(type))),
            "cases"));
}

static void note_case(Scan *scan, CXCursor cursor)
{
    const unsigned at = first_token(scan, cursor)->offset;
    json_t *owner = NULL;
    TREE_EACH (candidate, json_object_get(scan->function, "switches"))
        if (at < tree_number(candidate, "end"))
            owner = candidate;
    CXEvalResult value = clang_Cursor_Evaluate(child_of(cursor, keep_first));
    if (owner && value)
        tree_add(owner, "cases",
            json_pack("{si sI}", "at", at, "value",
                (json_int_t)clang_EvalResult_getAsLongLong(value)));
    clang_EvalResult_dispose(value);
}

static enum CXChildVisitResult name_result(CXCursor enumerator, CXCursor parent, CXClientData names)
{
    (void)parent;
    enum {
        MOST_RESULTS = 64
    };
    const long long value = clang_getEnumConstantDeclValue(enumerator);
    if (enumerator.kind != CXCursor_EnumConstantDecl || value < 0 || value >= MOST_RESULTS)
        return CXChildVisit_Continue;
    while (json_array_size(names) <= (size_t)value)
        json_array_append(names, json_string(""));
    json_array_set(names, (size_t)value,
        tree_string(clang_text(clang_getCursorSpelling(enumerator))));
    return CXChildVisit_Continue;
}

static json_t *bound_returns(Span body)
{
    json_t *returns = json_array();
    for (const Token *token = body.first; token < body.end; token++) {
        if (!token_is(token, "return"))
            continue;
        const Token *end = token;
        while (end < body.end && !token_is(end, ";"))
            end++;
        json_array_append(returns,
            json_pack("{si si}", "from", token[1].offset, "to", end[-1].end));
    }
    return returns;
}

static void note_results(Scan *scan, CXCursor function, Span body)
{
    const CXType type = clang_getCursorResultType(function),
                 canonical = clang_getCanonicalType(type);
    json_t *names =
        canonical.kind == CXType_Bool ? tree_strings(STRINGS("false", "true")) : json_array();
    if (canonical.kind == CXType_Enum)
        clang_visitChildren(clang_getTypeDeclaration(canonical), name_result, names);
    tree_set(scan->function, "results", names);
    tree_set(scan->function, "result_type", tree_string(clang_text(clang_getTypeSpelling(type))));
    tree_set(scan->function, "returns",
        json_array_size(names) ? bound_returns(body) : json_array());
}

static enum CXChildVisitResult visit_body(CXCursor cursor, CXCursor parent, CXClientData scan)
{
    const enum CXCursorKind kind = cursor.kind;
    if (kind == CXCursor_IfStmt || kind == CXCursor_WhileStmt || kind == CXCursor_DoStmt ||
        kind == CXCursor_ForStmt || kind == CXCursor_CaseStmt || kind == CXCursor_SwitchStmt ||
        kind == CXCursor_ConditionalOperator)
        confirm_branch(scan, cursor);
    if (kind == CXCursor_SwitchStmt && is_written_out(scan, cursor))
        note_switch(scan, cursor);
    if (kind == CXCursor_CaseStmt)
        note_case(scan, cursor);
    if (kind == CXCursor_DeclRefExpr)
        note_reference(scan, cursor);
    if (kind == CXCursor_BinaryOperator || kind == CXCursor_CompoundAssignOperator ||
        kind == CXCursor_UnaryOperator || kind == CXCursor_UnexposedExpr)
        note_write(scan, cursor, parent);
    return CXChildVisit_Recurse;
}

static const Token *declaration_start(const Token *token)
{
    while (*token[-1].text && !token_is(token - 1, "; }"))
        token--;
    return token;
}

static void keep_loose_comments(Scan *scan, unsigned until)
{
    json_array_extend(json_object_get(scan->facts, "comments"),
        comments_find(scan->lexed.comments, scan->settled, until));
}

static json_t *take_tags(Scan *scan, const Token *first, Span body)
{
    const unsigned from = first[-1].end;
    keep_loose_comments(scan, from);
    scan->settled = body.end[-1].end;
    return comments_find(scan->lexed.comments, from, body.first->offset);
}

static json_t *describe_signature(Span signature)
{
    while (token_is(signature.first, "static inline extern"))
        signature.first++;
    json_t *text = tree_string(tokens_spell(signature));
    return json_pack("{so sO s[] si}", "text", text, "shape", text, "branches", "line",
        signature.first->line);
}

static void scan_function(Scan *scan, CXCursor cursor)
{
    const Token *name = token_of(scan, clang_getCursorLocation(cursor));
    const Token *opening = first_token(scan, child_of(cursor, keep_last));
    if (!token_is(opening, "{")) {
        refuse(scan, name, "branching-macro", "a function that a macro defines cannot be cited");
        return;
    }
    const Span body = {opening, token_partner(opening) + 1};
    const Token *first = declaration_start(name);
    json_t *tags = take_tags(scan, first, body);
    json_t *branches = branches_find(body);
    json_t *comments = comments_find(scan->lexed.comments, opening->offset, scan->settled);
    json_t *statements = statements_find(body, branches);
    json_array_insert_new(statements, 0, describe_signature((Span){first, opening}));
    scan->function = json_pack("{so si si si si so so so so s[] s[] s[]}",
        "name", tree_string(name->text), "line", name->line, "column", name->column,
        "last_line", body.end[-1].line, "body", opening->end, "tags", tags,
        "comments", branches_claim_comments(branches, comments), "branches", branches,
        "statements", statements, "calls", "writes", "switches");
    for (const Token *token = body.first; token < body.end; token++)
        if (token_is(token, "?") && token_is(token + 1, ":"))
            refuse(scan, token, "branching-macro", "'?:' without a middle operand is not standard C");
    note_results(scan, cursor, body);
    clang_visitChildren(cursor, visit_body, scan);
    define(scan, name->text, "function", (Span){name, NULL});
    tree_add(scan->facts, "functions", scan->function);
}

static void scan_definition(Scan *scan, CXCursor cursor, const char *kind)
{
    const char *name = clang_text(clang_getCursorSpelling(cursor));
    const Token *token = token_of(scan, clang_getCursorLocation(cursor));
    Span span = {first_token(scan, cursor), token};
    while (*span.end->text && !token_is(span.end, ";"))
        span.end = token_is(span.end, "{") ? token_partner(span.end) : span.end + 1;
    while (token_is(span.first, "static"))
        span.first++;
    if (*name)
        define(scan, name, kind, span);
}

static void scan_enumerator(Scan *scan, CXCursor cursor)
{
    const Token *token = token_of(scan, clang_getCursorLocation(cursor));
    const char *name = clang_text(clang_getCursorSpelling(cursor));
    const Token value = {.text = format("%s = %lld", name, clang_getEnumConstantDeclValue(cursor)),
        .line = token->line};
    define(scan, name, "enumerator", (Span){&value, &value + 1});
}

static enum CXChildVisitResult visit_declaration(CXCursor cursor, CXCursor parent,
    CXClientData data)
{
    (void)parent;
    Scan *scan = data;
    CXFile file = NULL;
    clang_getExpansionLocation(clang_getCursorLocation(cursor), &file, NULL, NULL, NULL);
    if (!clang_File_isEqual(file, scan->file))
        return CXChildVisit_Continue;
    if (cursor.kind == CXCursor_EnumDecl)
        return CXChildVisit_Recurse;
    const bool defines = clang_isCursorDefinition(cursor);
    if (cursor.kind == CXCursor_FunctionDecl && defines)
        scan_function(scan, cursor);
    else if (cursor.kind == CXCursor_EnumConstantDecl)
        scan_enumerator(scan, cursor);
    else if (cursor.kind == CXCursor_VarDecl && defines)
        scan_definition(scan, cursor, "constant");
    else if (cursor.kind == CXCursor_TypedefDecl ||
        (defines && (cursor.kind == CXCursor_StructDecl || cursor.kind == CXCursor_UnionDecl)))
        scan_definition(scan, cursor, "type");
    return CXChildVisit_Continue;
}

json_t *scan_file(CXTranslationUnit unit, CXFile file)
{
    Scan scan = {.file = file, .lexed = tokens_read(unit, file)};
    scan.facts = json_pack("{s[] s[] s[] s[]}", "functions", "definitions", "comments", "refusals");
    scan_directives(&scan);
    clang_visitChildren(clang_getTranslationUnitCursor(unit), visit_declaration, &scan);
    keep_loose_comments(&scan, UINT_MAX);
    return scan.facts;
}
