/* Generated from spec/compiler/binary/20-executable.nw; edit that file, not this one. */
#include "binary/executable.h"

enum {
    FILE_HEADER_SIZE = 24, /* with the signature */
    SECTION_HEADER_SIZE = 40,
    MACHINE_X86 = 0x14c,
    MACHINE_X64 = 0x8664,
    MAGIC_32 = 0x10b,
    MAGIC_64 = 0x20b
};

typedef struct {
    const uint8_t *bytes;
    size_t size;
} Span;

static bool holds(Span span, uint64_t offset, uint64_t size)
{
    return offset <= span.size && size <= span.size - offset;
}

static uint64_t number_at(Span file, uint64_t offset, size_t size)
{
    uint64_t value = 0;
    for (size_t i = holds(file, offset, size) ? size : 0; i-- > 0;)
        value = value * 256 + file.bytes[offset + i];
    return value;
}

static const char *read_sections(Span file, uint64_t table, uint64_t count, uint64_t base,
    Executable *executable)
{
    if (!count || !holds(file, table, count * SECTION_HEADER_SIZE))
        return "it is damaged: its table of sections is empty or cut short";
    for (uint64_t i = 0; i < count; i++) {
        uint64_t row = table + i * SECTION_HEADER_SIZE;
        uint64_t loaded = number_at(file, row + 8, 4), address = base + number_at(file, row + 12, 4);
        uint64_t stored = number_at(file, row + 16, 4), offset = number_at(file, row + 20, 4);
        if (stored && !holds(file, offset, stored))
            return format("it is damaged: it ends before its section %u does", (unsigned)i + 1);
        if (stored)
            PUSH(executable->sections,
                (Section){address, file.bytes + offset,
                    (size_t)(loaded && loaded < stored ? loaded : stored)});
    }
    return NULL;
}

const char *executable_parse(const void *bytes, size_t size, Executable *executable)
{
    Span file = {bytes, size};
    if (!holds(file, 0, 2) || memcmp(bytes, "MZ", 2) != 0)
        return "it is not a Windows executable: it does not start with 'MZ'";
    uint64_t header = number_at(file, 0x3c, 4);
    if (!header || !holds(file, header, FILE_HEADER_SIZE))
        return "it is damaged: it ends before its PE header";
    if (memcmp(file.bytes + header, "PE\0\0", 4) != 0)
        return "it is damaged, or a DOS program: it has no PE signature";
    uint64_t machine = number_at(file, header + 4, 2);
    if (machine != MACHINE_X86 && machine != MACHINE_X64)
        return format("it is for machine type 0x%04x, and only x86 can be verified", (unsigned)machine);
    executable->wide = machine == MACHINE_X64;
    uint64_t optional = header + FILE_HEADER_SIZE, optional_size = number_at(file, header + 20, 2);
    if (optional_size < 32 || !holds(file, optional, optional_size) ||
        number_at(file, optional, 2) != (executable->wide ? MAGIC_64 : MAGIC_32))
        return "it is damaged: its optional header is cut short or does not fit its machine type";
    uint64_t base =
        executable->wide ? number_at(file, optional + 24, 8) : number_at(file, optional + 28, 4);
    return read_sections(file, optional + optional_size, number_at(file, header + 6, 2), base,
        executable);
}

const uint8_t *executable_bytes(const Executable *executable, uint64_t address, uint64_t size)
{
    EACH (section, executable->sections)
        if (address >= section->address &&
            holds((Span){section->bytes, section->size}, address - section->address, size))
            return section->bytes + (address - section->address);
    return NULL;
}
