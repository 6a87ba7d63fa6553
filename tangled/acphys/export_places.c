/* Generated from spec/tools/44-exporting.nw; edit that file, not this one. */
#include "export.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

bool parse_landblock(const char *text, uint32_t *id)
{
    if (text[0] == '0' && tolower((unsigned char)text[1]) == 'x')
        text += 2;
    const size_t digits = strspn(text, "0123456789abcdefABCDEF");
    const uint32_t value = (uint32_t)strtoul(text, NULL, 16), low = value & 0xFFFF;
    *id = digits == 4 ? value * 0x10000 : value - low;
    return !text[digits] && (digits == 4 || (digits == 8 && (low == 0 || low == 0xFFFF)));
}

/* Reads up to `most` finite numbers, and moves `text` past them and any blanks. */
static int take_numbers(const char **text, float *numbers, int most)
{
    int count = 0;
    for (char *end; count < most; count++, *text = end + (*end == ',')) {
        const float number = strtof(*text, &end);
        if (end == *text || !isfinite(number))
            break;
        numbers[count] = number;
    }
    *text += strspn(*text, " \t\r\n");
    return count;
}

/* The end of the first word that is eight hex digits, with or without 0x; NULL if there is none. */
static const char *find_cell(const char *text, uint32_t *cell)
{
    for (const char *at = text; *at; at++) {
        const char *digits = at + (at[0] == '0' && tolower((unsigned char)at[1]) == 'x' ? 2 : 0);
        const bool starts_word = at == text || !(isalnum((unsigned char)at[-1]) || at[-1] == '.');
        if (starts_word && strspn(digits, "0123456789abcdefABCDEF") == 8 && strchr(" \t[,", digits[8])) {
            *cell = (uint32_t)strtoul(digits, NULL, 16);
            return digits + 8 + (digits[8] == ',');
        }
    }
    return NULL;
}

bool parse_location(const char *text, acp_position *position)
{
    uint32_t cell = 0;
    const char *at = find_cell(text, &cell);
    if (!at)
        return false;
    at += strspn(at, " \t");
    const bool has_brackets = *at == '[';
    at += has_brackets;
    float o[3], q[4] = {1, 0, 0, 0};
    if (take_numbers(&at, o, 3) != 3 || (has_brackets && *at++ != ']'))
        return false;
    const int turned = take_numbers(&at, q, 4);
    *position = (acp_position){cell, {o[0], o[1], o[2]}, {q[0], q[1], q[2], q[3]}};
    return !*at && (turned == 0 || turned == 4);
}

/* Reads a number and one of the letters `sides`, the positive first, as metres from the map's edge. */
static bool take_coordinate(const char **text, const char *sides, double *metres)
{
    const char *at = *text + strspn(*text, " \t,");
    const size_t length = strspn(at, "0123456789.");
    char digits[16] = "", *end;
    snprintf(digits, sizeof digits, "%.*s", (int)length, at);
    const double number = strtod(digits, &end);
    at += length + strspn(at + length, " ");
    const char *side = *at ? strchr(sides, toupper((unsigned char)*at)) : NULL;
    if (length == 0 || *end || !side)
        return false;
    *metres = round(1000 * (24 * (10 * (side == sides ? number : -number) - 5 + 1024) + 12)) / 1000;
    *text = at + 1;
    return *metres >= 0 && *metres < 255 * 192;
}

bool parse_coordinates(const char *text, acp_position *position)
{
    double north = 0, east = 0;
    if (!take_coordinate(&text, "NS", &north) || !take_coordinate(&text, "EW", &east))
        return false;
    const uint32_t x = (uint32_t)(east / 24), y = (uint32_t)(north / 24);
    const uint32_t cell = (x / 8 * 256 + y / 8) * 0x10000 + x % 8 * 8 + y % 8 + 1;
    *position = (acp_position){cell, {(float)fmod(east, 192), (float)fmod(north, 192), 0}, {1, 0, 0, 0}};
    return !text[strspn(text, " \t\r\n")];
}
