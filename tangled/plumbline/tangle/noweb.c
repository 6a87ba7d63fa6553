/* Generated from spec/compiler/tangle/12-noweb.nw; edit that file, not this one. */
#include "tangle/noweb.h"

const char *noweb_program(const char *name)
{
    const char *folder = getenv("NOWEB_LIB"), *script = find_program("notangle");
    const Buffer text = script ? file_bytes(script) : (Buffer){0};
    const Strings setting = regex_groups(buffer_text(&text), "\nLIB=[\"']*([^\"'\n]*)");
    if (folder || setting.count)
        return path_join(folder ? folder : setting.at[1], name);
    report_failure(NOWHERE, "tool",
        "cannot find noweb: %s; install it (apt install noweb), or set NOWEB_LIB",
        script ? format("%s does not say where its programs are", script)
               : "notangle is not on the PATH");
    return NULL;
}

/* The line that markup is speaking of, and what it has said so far. */
typedef struct {
    Document *document;
    size_t index;
    bool in_code, in_quote;
    bool is_border; /* the line opens or closes a chunk, and belongs to no body */
    bool starts_prose;
} Cursor;

/* Adds a piece to the cursor's line. markup cuts text at each escape; we mend the cuts. */
static void add_piece(const Cursor *cursor, const char *text, bool is_use)
{
    Line *line = &cursor->document->lines.at[cursor->index];
    Piece *last = line->pieces.count ? &LAST(line->pieces) : NULL;
    if (!is_use && last && !last->is_use && last->is_quoted == cursor->in_quote &&
        strlen(last->text) < 1024)
        last->text = format("%s%s", last->text, text);
    else if (is_use || *text)
        PUSH(line->pieces, (Piece){text, is_use, cursor->in_quote, NULL});
}

/* Gives the finished line to the block that it belongs to, opening one for new prose. */
static void end_line(Cursor *cursor)
{
    Document *document = cursor->document;
    Line *line = &document->lines.at[cursor->index];
    bool bare_close = cursor->starts_prose && line->text[0] == '@' && is_blank(line->text + 1);
    if (bare_close)
        line->pieces.count = 0;
    if (!cursor->is_border && !bare_close && line->number > document->front_lines) {
        if (!document->blocks.count || (!cursor->in_code && LAST(document->blocks).name) ||
            LAST(document->blocks).lines.at + LAST(document->blocks).lines.count != line)
            PUSH(document->blocks, (Block){document, NULL, line->number, {line, 0, 0}});
        LAST(document->blocks).lines.count++;
    }
    cursor->is_border = cursor->starts_prose = false;
}

/* Acts on one keyword that is not the end of a line. */
static void follow_keyword(Cursor *cursor, const char *keyword)
{
    Document *document = cursor->document;
    if (starts_with(keyword, "@text ")) {
        add_piece(cursor, keyword + 6, false);
    } else if (starts_with(keyword, "@use ")) {
        add_piece(cursor, keyword + 5, true);
    } else if (starts_with(keyword, "@defn ")) {
        Line *line = &document->lines.at[cursor->index];
        PUSH(document->blocks, (Block){document, keyword + 6, line->number, {line + 1, 0, 0}});
        cursor->in_code = cursor->is_border = true;
        cursor->in_quote = false;
    } else if (starts_with(keyword, "@begin docs")) {
        cursor->in_code = cursor->in_quote = false;
        cursor->starts_prose = true;
    } else if (equal(keyword, "@quote") || equal(keyword, "@endquote")) {
        cursor->in_quote = equal(keyword, "@quote");
    }
}

/* Reads markup's output into the documents; false if it ends too soon. */
static bool follow_markup(Documents documents, char *output)
{
    EACH (document, documents) {
        Cursor cursor = {.document = document};
        while (document->is_noweb && cursor.index <= document->lines.count) {
            char *keyword = output, *end = strchr(output, '\n');
            if (!end)
                return false;
            *end = '\0';
            output = end + 1;
            bool ends_line = equal(keyword, "@nl") || equal(keyword, "@index nl");
            cursor.is_border |= ends_line && keyword[1] == 'i';
            if (cursor.index < document->lines.count && ends_line)
                end_line(&cursor);
            else if (cursor.index < document->lines.count)
                follow_keyword(&cursor, keyword);
            cursor.index += ends_line;
        }
    }
    return true;
}

bool is_failed_definition(const char *line, Place place)
{
    const char *text = line + indentation(line), *close = strstr(text, ">>");
    if (!starts_with(text, "<<") || !close)
        return false;
    if (starts_with(close, ">>+=") && is_blank(close + 4))
        report_error(place, "chunk-definition",
            "noweb has no '+='; write '>>=' again to continue a chunk");
    else if (starts_with(close, ">>=") && (is_blank(close + 3) || text == line))
        report_error(place, "chunk-definition",
            "a chunk's definition must start in column 1, even in a list, and have its "
            "line to itself");
    else
        return false;
    return true;
}

/* Reports one of markup's complaints at its line, with the cure. */
static void explain(const Document *document, const Line *line, const char *complaint)
{
    const char *brackets = strstr(line->text, strstr(complaint, "<<") ? "<<" : "[[");
    Place place = {document->path, line->number, brackets ? (int)(brackets - line->text) + 1 : 1};
    if (strstr(complaint, "[["))
        report_error(place, "prose-brackets",
            "'[[' is never closed; close it, or write '@[[' for the brackets themselves");
    else if (!strstr(complaint, "<<"))
        report_error(place, "prose-brackets", "noweb says: %s", complaint);
    else if (!is_failed_definition(trim(line->text), place))
        report_error(place, "prose-brackets",
            "'<<' in prose, even in backticks or a fence, must be written '@<<'; refer to a "
            "chunk as [[<<name>>]]");
}

/* Reports each ":LINE: complaint" at the document's own line; false if there was none. */
static bool explain_complaints(Documents documents, const char *complaints)
{
    Strings lines = split_lines(complaints);
    size_t explained = 0;
    EACH (complaint, lines) {
        char *rest = NULL;
        size_t number = **complaint == ':' ? strtoul(*complaint + 1, &rest, 10) : 0;
        for (const Document *at = documents.at; number && at < documents.at + documents.count; at++) {
            size_t count = at->is_noweb ? at->lines.count + 1 : 0;
            if (number < count) {
                explain(at, &at->lines.at[number - 1], rest + strspn(rest, ": "));
                explained++;
            }
            number -= number < count ? number : count;
        }
    }
    return explained > 0;
}

bool noweb_markup(Documents documents)
{
    const char *program = noweb_program("markup");
    if (!program)
        return false;
    Buffer input = {0};
    size_t size = 0;
    EACH (document, documents)
        size += strlen(document->text) + 2;
    buffer_reserve(&input, size);
    EACH (document, documents) {
        buffer_add(&input, document->is_noweb ? document->text : "");
        buffer_add(&input, document->is_noweb ? "@\n" : "");
    }
    Process markup = {.arguments = STRINGS(program, "-t"), .input = input.data};
    bool accepted = process_run(&markup) ||
        (markup.status > 0 && explain_complaints(documents, markup.err.data));
    if (accepted && follow_markup(documents, markup.out.data))
        return true;
    return report_failure(NOWHERE, "tool", "%s",
        accepted ? format("%s gave incomplete output", program) : process_outcome(&markup));
}
