/* Generated from spec/compiler/index/27-scan.nw; edit that file, not this one. */
#include "index/branches.h"

typedef struct {
    CXFile file;
    Lexed lexed;
    FileFacts facts;
    FunctionFacts function; /* the one being scanned */
    unsigned settled; /* comments before this offset have found their place */
} Scan;

static void refuse(Scan *scan, const Token *token, const char *rule, const char *message)
{
    PUSH(scan->facts.refusals, (Refusal){rule, {message, token->line, token->column}});
}

static void define(Scan *scan, const char *name, DefinitionKind kind, const char *text, unsigned line)
{
    PUSH(scan->facts.definitions, (DefinitionFacts){name, {text, line, 0}, kind});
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

static const char *name_of(CXCursor cursor)
{
    return clang_text(clang_getCursorSpelling(cursor));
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
    define(scan, name, DEFINES_MACRO, tokens_spell(macro), macro.first->line);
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
        else if (token_is(hash + 1, "pragma") && !token_is(hash + 2, "once"))
            PUSH(scan->facts.pragmas, (Snippet){tokens_spell((Span){hash + 1, end}), hash->line, 0});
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
static void note_name(const Scan *scan, Snippets *names, const char *name, CXCursor place)
{
    EACH (known, *names)
        if (equal(known->text, name))
            return;
    PUSH(*names, (Snippet){name, token_of(scan, clang_getCursorLocation(place))->line, 0});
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
            const char *type = name_of(owner);
            if (!*type)
                type = clang_text(clang_getTypeSpelling(clang_getCursorType(owner)));
            note_name(scan, &scan->function.writes, format("%s.%s", type, name_of(path)), path);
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
    PUSH(scan->function.switches,
        (SwitchFacts){.value = {opening->end, token_partner(opening)->offset},
            .end = after[-1].end,
            .type = clang_text(clang_getTypeSpelling(type))});
}

static void note_case(Scan *scan, CXCursor cursor)
{
    const unsigned at = first_token(scan, cursor)->offset;
    CXEvalResult value = clang_Cursor_Evaluate(child_of(cursor, keep_first));
    EACH (branch, scan->function.branches)
        EACH (around, scan->function.switches)
            if (value && branch->at == at && at < around->end) {
                branch->switched_at = around->value.from;
                branch->value = clang_EvalResult_getAsLongLong(value);
            }
    clang_EvalResult_dispose(value);
}

static enum CXChildVisitResult name_result(CXCursor enumerator, CXCursor parent, CXClientData data)
{
    (void)parent;
    const long long most_results = 64;
    Strings *names = data;
    const long long value = clang_getEnumConstantDeclValue(enumerator);
    if (enumerator.kind != CXCursor_EnumConstantDecl || value < 0 || value >= most_results)
        return CXChildVisit_Continue;
    while (names->count <= (size_t)value)
        PUSH(*names, "");
    names->at[value] = name_of(enumerator);
    return CXChildVisit_Continue;
}

static void note_results(FunctionFacts *function, CXType type, Span body)
{
    const CXType canonical = clang_getCanonicalType(type);
    function->result_type = clang_text(clang_getTypeSpelling(type));
    if (canonical.kind == CXType_Bool)
        function->results = STRINGS("false", "true");
    if (canonical.kind == CXType_Enum)
        clang_visitChildren(clang_getTypeDeclaration(canonical), name_result, &function->results);
    for (const Token *token = body.first; function->results.count && token < body.end; token++)
        if (token_is(token, "return"))
            PUSH(function->returns, (Bounds){token[1].offset, token_skip_to(token, ";")[-1].end});
}

static enum CXChildVisitResult visit_body(CXCursor cursor, CXCursor parent, CXClientData data)
{
    Scan *scan = data;
    const enum CXCursorKind kind = cursor.kind;
    if (kind == CXCursor_IfStmt || kind == CXCursor_WhileStmt || kind == CXCursor_DoStmt ||
        kind == CXCursor_ForStmt || kind == CXCursor_CaseStmt || kind == CXCursor_SwitchStmt ||
        kind == CXCursor_ConditionalOperator)
        confirm_branch(scan, cursor);
    if (kind == CXCursor_SwitchStmt && is_written_out(scan, cursor))
        note_switch(scan, cursor);
    if (kind == CXCursor_CaseStmt)
        note_case(scan, cursor);
    if (kind == CXCursor_VarDecl || kind == CXCursor_ParmDecl)
        PUSH(scan->function.locals, name_of(cursor));
    if (kind == CXCursor_DeclRefExpr &&
        clang_getCursorReferenced(cursor).kind == CXCursor_FunctionDecl)
        note_name(scan, &scan->function.calls, name_of(cursor), cursor);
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
    EACH (comment, comments_find(scan->lexed.comments, scan->settled, until))
        PUSH(scan->facts.comments, *comment);
}

static Snippets take_tags(Scan *scan, const Token *first, Span body)
{
    const unsigned from = first[-1].end;
    keep_loose_comments(scan, from);
    scan->settled = body.end[-1].end;
    return comments_find(scan->lexed.comments, from, body.first->offset);
}

static StatementList signature_statement(Span signature)
{
    while (token_is(signature.first, "static inline extern"))
        signature.first++;
    const char *text = tokens_spell(signature);
    StatementList list = {0};
    PUSH(list, (StatementFacts){.text = text, .shape = text, .line = signature.first->line});
    return list;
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
    FunctionFacts *function = &scan->function;
    *function = (FunctionFacts){.name = {name->text, name->line, name->column},
        .is_static = clang_getCursorLinkage(cursor) == CXLinkage_Internal,
        .last_line = body.end[-1].line,
        .body = opening->end,
        .tags = take_tags(scan, first, body),
        .branches = branches_find(body),
        .statements = signature_statement((Span){first, opening})};
    statements_find(body, function->branches, &function->statements);
    function->comments = branches_claim_comments(function->branches,
        comments_find(scan->lexed.comments, opening->offset, scan->settled));
    for (const Token *token = body.first; token < body.end; token++)
        if (token_is(token, "?") && token_is(token + 1, ":"))
            refuse(scan, token, "branching-macro", "'?:' without a middle operand is not standard C");
    note_results(function, clang_getCursorResultType(cursor), body);
    clang_visitChildren(cursor, visit_body, scan);
    define(scan, name->text, DEFINES_FUNCTION, "", name->line);
    PUSH(scan->facts.functions, *function);
}

static void scan_definition(Scan *scan, CXCursor cursor, DefinitionKind kind)
{
    const char *name = name_of(cursor);
    const Token *token = token_of(scan, clang_getCursorLocation(cursor));
    Span span = {first_token(scan, cursor), token_skip_to(token, ";")};
    while (token_is(span.first, "static"))
        span.first++;
    if (kind == DEFINES_ENUMERATOR)
        define(scan, name, kind, format("%s = %lld", name, clang_getEnumConstantDeclValue(cursor)),
            token->line);
    else if (*name && !token_is(token, "struct union"))
        define(scan, name, kind, tokens_spell(span), span.first->line);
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
        scan_definition(scan, cursor, DEFINES_ENUMERATOR);
    else if (cursor.kind == CXCursor_VarDecl && defines)
        scan_definition(scan, cursor, DEFINES_CONSTANT);
    else if (cursor.kind == CXCursor_TypedefDecl ||
        (defines && (cursor.kind == CXCursor_StructDecl || cursor.kind == CXCursor_UnionDecl)))
        scan_definition(scan, cursor, DEFINES_TYPE);
    return CXChildVisit_Continue;
}

FileFacts scan_file(CXTranslationUnit unit, CXFile file)
{
    Scan scan = {.file = file, .lexed = tokens_read(unit, file)};
    scan_directives(&scan);
    clang_visitChildren(clang_getTranslationUnitCursor(unit), visit_declaration, &scan);
    keep_loose_comments(&scan, UINT_MAX);
    return scan.facts;
}
