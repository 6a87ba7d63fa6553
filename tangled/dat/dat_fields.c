/* Generated from spec/dat/25-fields.nw; edit that file, not this one. */
/* host file: reads numbers without passing the end of a record */
#include "dat_loader.h"

#include <string.h>

/* AC-50 */
const uint8_t *take_bytes(Cursor *record, size_t count)
{
    if (count > record->size - record->at) /* AC-50 */
        dat_damaged(record, "it ends after %u bytes, in the middle of its contents", record->size);
    record->at += (uint32_t)count;
    return record->bytes + record->at - count;
}

uint32_t take_byte(Cursor *record)
{
    return *take_bytes(record, 1);
}

uint32_t take_half(Cursor *record)
{
    const uint8_t *bytes = take_bytes(record, 2);
    return bytes[0] + 256U * bytes[1];
}

uint32_t take_word(Cursor *record)
{
    const uint32_t low = take_half(record);
    return low + 65536 * take_half(record);
}

float take_float(Cursor *record)
{
    const uint32_t bits = take_word(record);
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

/* AC-50 */
uint32_t checked_count(const Cursor *record, uint32_t count, size_t size, const char *items)
{
    const uint32_t left = record->size - record->at;
    if (count > left / size) /* AC-50 */
        dat_damaged(record, "its count of %s, %u, runs past the end of the record (%u bytes are left)",
            items, count, left);
    return count;
}

uint32_t take_count(Cursor *record, size_t size, const char *items)
{
    const uint32_t count = take_word(record);
    return checked_count(record, count, size, items);
}

void skip_list(Cursor *record, size_t size, const char *items)
{
    take_bytes(record, take_count(record, size, items) * size);
}

uint32_t take_short_count(Cursor *record, size_t size, const char *items)
{
    const uint32_t first = take_byte(record);
    uint32_t count = first;
    if (first & 0x80)
        count = (first & 0x3F) * 256 + take_byte(record);
    if (first >= 0xC0)
        count = count * 65536 + take_half(record);
    return checked_count(record, count, size, items);
}

/* retail: PackObj::ALIGN_PTR @0x004fc610 */
/* retail: PackObj::ALIGN_PTR @0x004ffaf0 */
void take_padding(Cursor *record)
{
    const uint32_t padding = (4 - record->at % 4) % 4; /* @0x004fc610 L296293 L296296, @0x004ffaf0 L300290 L300296 */
    take_bytes(record, padding); /* @0x004fc610 L296305, @0x004ffaf0 L300293 L300304 */
}

void take_text(Cursor *record)
{
    const uint32_t length = take_half(record);
    take_bytes(record, length == 0xFFFF ? take_word(record) : length);
    take_padding(record);
}
