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

bool parse_location(const char *text, acp_position *position)
{
    const char *start = strcasestr(text, "0x");
    if (!start || strspn(start + 2, "0123456789abcdefABCDEF") != 8)
        return false;
    const uint32_t cell = (uint32_t)strtoul(start, NULL, 16);
    const char *at = start + 10 + strspn(start + 10, " \t");
    float o[3], q[4] = {1, 0, 0, 0};
    if (*at++ != '[' || take_numbers(&at, o, 3) != 3 || *at++ != ']')
        return false;
    const int turned = take_numbers(&at, q, 4);
    *position = (acp_position){cell, {o[0], o[1], o[2]}, {q[0], q[1], q[2], q[3]}};
    return !*at && (turned == 0 || turned == 4);
}
