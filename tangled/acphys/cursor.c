/* Generated from spec/tools/12-scene-text.nw; edit that file, not this one. */
#include "cursor.h"

#include <string.h>

/* Pass one character, or one whole string. */
static void pass_token(Cursor *cursor)
{
    const char *at = cursor->at;
    if (*at == '"') {
        for (at++; *at != '"'; at++)
            at += *at == '\\';
    } else if (*at == '\n') {
        cursor->line++;
        cursor->line_start = at + 1;
    }
    cursor->at = at + 1;
}

static void pass_blanks(Cursor *cursor)
{
    while (*cursor->at && strchr(" \t\r\n:", *cursor->at))
        pass_token(cursor);
}

void cursor_next(Cursor *cursor)
{
    for (int depth = 0; *cursor->at;) {
        const char c = *cursor->at;
        depth += (c == '[' || c == '{') - (c == ']' || c == '}');
        if (depth < 0)
            return;
        pass_token(cursor);
        if (c == ',' && depth == 0)
            break;
    }
    pass_blanks(cursor);
}

void cursor_enter_list(Cursor *cursor)
{
    pass_token(cursor);
    pass_blanks(cursor);
}

bool cursor_enter_key(Cursor *cursor, const char *key)
{
    if (*cursor->at != '{')
        return false;
    const size_t length = strlen(key);
    Cursor member = *cursor;
    for (cursor_enter_list(&member); *member.at == '"'; cursor_next(&member)) {
        if (strncmp(member.at + 1, key, length) == 0 && member.at[length + 1] == '"') {
            cursor_enter_list(&member); /* over the key and its colon */
            *cursor = member;
            return true;
        }
    }
    return false;
}

/* Go as far towards a place as the text allows; true if that is all the way. */
static bool approach(Cursor *cursor, const Place *place)
{
    if (!place->parent)
        return true;
    if (!approach(cursor, place->parent) || !place->json)
        return false;
    if (place->key)
        return cursor_enter_key(cursor, place->key);
    cursor_enter_list(cursor);
    for (size_t i = 0; i < place->index; i++)
        cursor_next(cursor);
    return true;
}

Cursor cursor_at(const Source *source, const Place *place)
{
    Cursor cursor = {source->text, source->text, 1};
    pass_blanks(&cursor);
    approach(&cursor, place);
    return cursor;
}
