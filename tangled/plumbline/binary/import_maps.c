/* Generated from spec/compiler/binary/56-import-maps.nw; edit that file, not this one. */
#include "binary/import.h"

/* A segment, which the table may list in several parts. */
typedef struct {
    uint64_t number, start, length;
    bool is_code, placed; /* it is placed once `start` is known */
} Segment;

typedef struct {
    const char *name;
    Segment *segment;
    uint64_t offset;
    size_t line;
    bool flagged; /* the linker marks it as a function */
} MapSymbol;

typedef struct {
    Map segments; /* by number, in the order of the file */
    LIST(MapSymbol) symbols;
    bool has_flags;
} LinkMap;

/* The segment that a word such as 0001:00000030 names, or null if the word is no such thing. */
static Segment *locate_in_map(LinkMap *map, const char *word, uint64_t *offset)
{
    Strings parts = split(word, ':');
    uint64_t number = 0;
    if (parts.count != 2 || !import_number(parts.at[0], 16, &number) ||
        !import_number(parts.at[1], 16, offset))
        return NULL;
    const char *key = format("%" PRIx64, number);
    map_add(&map->segments, key, NEW(Segment));
    Segment *segment = map_get(&map->segments, key);
    segment->number = number;
    return segment;
}

/* Reads the words of a symbol's line that follow its location. */
static void read_map_symbol(Import *import, LinkMap *map, MapSymbol symbol, Strings words)
{
    uint64_t address = 0;
    symbol.name = import->relative ? join(words, " ") : words.at[0];
    if (!import->relative) {
        if (!import_field(import, symbol.line, "address", words.count > 1 ? words.at[1] : "", 16,
                &address))
            return;
        symbol.segment->start = address - symbol.offset;
        symbol.segment->placed = true;
        symbol.flagged = words.count > 2 && equal(words.at[2], "f");
        map->has_flags = map->has_flags || symbol.flagged;
    }
    PUSH(map->symbols, symbol);
}

static void read_map(Import *import, size_t heading, LinkMap *map)
{
    for (size_t line = 0; line < import->lines.count; line++) {
        Strings words = split_words(import->lines.at[line]);
        uint64_t offset = 0, length = 0;
        Segment *segment = words.count ? locate_in_map(map, words.at[0], &offset) : NULL;
        if (!segment || !segment->number)
            continue;
        if (words.count < 2) {
            report_failure(import_place(import, line), "import-row",
                "this line ends after its address");
        } else if (line > heading) {
            read_map_symbol(import, map,
                (MapSymbol){.segment = segment, .offset = offset, .line = line},
                (Strings){words.at + 1, words.count - 1, 0});
        } else if (import_field(import, line, "length",
                       copy_text(words.at[1], strcspn(words.at[1], "Hh")), 16, &length)) {
            segment->length = offset + length > segment->length ? offset + length : segment->length;
            segment->is_code = segment->is_code || equal(LAST(words), "CODE");
        }
    }
}

/* Whether a name is one of IDA's own, such as loc_401058, and the address in it. */
static bool is_automatic_name(const char *name, const char *prefixes, uint64_t *address)
{
    const char *digits = strchr(name, '_');
    return digits &&
        strings_contain(split_words(prefixes), copy_text(name, (size_t)(digits - name))) &&
        strlen(digits) > 3 && import_number(digits + 1, 16, address);
}

#define LABEL_PREFIXES "loc locret def"
#define DATA_PREFIXES "byte word dword qword off unk flt dbl stru asc jpt algn"

static void place_segments(Import *import, LinkMap *map)
{
    if (!import->relative)
        return;
    EACH (symbol, map->symbols) {
        uint64_t address = 0;
        if (!symbol->segment->placed &&
            is_automatic_name(symbol->name, "sub " LABEL_PREFIXES " " DATA_PREFIXES, &address)) {
            symbol->segment->start = address - symbol->offset;
            symbol->segment->placed = true;
        }
    }
    bool first = true;
    EACH (entry, map->segments.entries) {
        Segment *segment = entry->value;
        if (import_base(import, entry->key, first && segment->is_code, &segment->start))
            segment->placed = true;
        first = first && !segment->is_code;
        if (segment->is_code && !segment->placed)
            report_failure(in_file(import->file), "import-base",
                "this map does not say where segment %s starts; give its address, as in "
                "--base %s=0x401000",
                entry->key, entry->key);
    }
}

static void list_map(Import *import, const LinkMap *map)
{
    EACH (symbol, map->symbols) {
        uint64_t address = 0;
        bool label = strchr("$.", symbol->name[0]) ||
            is_automatic_name(symbol->name, LABEL_PREFIXES, &address);
        bool code = symbol->segment->is_code &&
            !is_automatic_name(symbol->name, DATA_PREFIXES, &address);
        if (symbol->segment->placed && (symbol->flagged || !(label || (code && map->has_flags))))
            PUSH(import->symbols,
                (ImportedSymbol){.name = symbol->name,
                    .space = "",
                    .line = symbol->line,
                    .address = symbol->segment->start + symbol->offset,
                    .is_function = symbol->flagged || code});
    }
    EACH (entry, map->segments.entries) {
        const Segment *segment = entry->value;
        if (segment->placed && segment->length)
            PUSH(import->symbols,
                (ImportedSymbol){.name = "", .space = "", .address = segment->start + segment->length});
    }
}

bool import_linker_map(Import *import)
{
    size_t heading = 0;
    while (heading < import->lines.count && !strstr(import->lines.at[heading], "Publics by"))
        heading++;
    if (heading == import->lines.count)
        return false;
    import->relative = !strstr(import->lines.at[heading], "Rva+Base");
    import->format = import->relative ? "IDA's map" : "a linker's map";
    LinkMap map = {0};
    read_map(import, heading, &map);
    place_segments(import, &map);
    list_map(import, &map);
    return true;
}
