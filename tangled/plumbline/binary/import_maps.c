/* Generated from spec/compiler/binary/56-import-maps.nw; edit that file, not this one. */
#include "binary/import.h"

/* A segment, which the table may list in several parts. */
typedef struct {
    uint64_t start, length;
    bool is_code, placed; /* it is placed once `start` is known */
} Segment;

typedef struct {
    Segment *segment;
    uint64_t offset;
    Place place;
    const char *name;
    bool flagged; /* the linker marks it as a function */
} MapSymbol;

typedef struct {
    Map segments; /* by number, in the order of the file */
    LIST(MapSymbol) symbols;
    bool has_flags;
} LinkMap;

#define LABELS "loc|locret|def"
#define DATA "byte|word|dword|qword|off|unk|flt|dbl|stru|asc|jpt|algn"
#define MADE_UP(prefixes) "^(?:" prefixes ")_([0-9A-Fa-f]{3,16})$"

/* Reads the words of a symbol's line that follow its location. */
static void read_map_symbol(const Import *import, LinkMap *map, MapSymbol symbol, Strings words)
{
    symbol.name = import->relative ? join(words, " ") : words.at[0];
    symbol.flagged = !import->relative && words.count > 2 && equal(words.at[2], "f");
    const Strings clue = import->relative && !symbol.segment->placed
        ? regex_groups(symbol.name, MADE_UP("sub|" LABELS "|" DATA))
        : (Strings){0};
    const Strings fields = import->relative ? clue : words;
    if (fields.count) {
        uint64_t address = 0;
        if (!import_field(symbol.place, "address", fields.count > 1 ? fields.at[1] : "", 16, &address))
            return;
        symbol.segment->start = address - symbol.offset;
        symbol.segment->placed = true;
    }
    map->has_flags |= symbol.flagged;
    PUSH(map->symbols, symbol);
}

static void read_map_line(const Import *import, LinkMap *map, const ExportLine *line, bool is_symbol)
{
    const Strings words = split_words(line->text);
    const Strings location = split(words.count ? words.at[0] : "", ':');
    uint64_t number = 0, offset = 0, length = 0;
    if (location.count != 2 || !parse_number(location.at[0], 16, &number) || !number ||
        !parse_number(location.at[1], 16, &offset))
        return;
    Segment *segment = MAP_AT(&map->segments, format("%" PRIx64, number), Segment);
    if (words.count < 2) {
        report_failure(line->place, "import-row", "this line ends after its address");
    } else if (is_symbol) {
        read_map_symbol(import, map, (MapSymbol){segment, offset, .place = line->place},
            strings_after(words, 1));
    } else if (import_field(line->place, "length", text_until(words.at[1], "Hh"), 16, &length)) {
        segment->length = MAX(segment->length, offset + length);
        segment->is_code |= equal(LAST(words), "CODE");
    }
}

static void list_map(Import *import, const LinkMap *map)
{
    EACH (symbol, map->symbols) {
        const bool label = regex_matches(symbol->name, "^[$.]|" MADE_UP(LABELS));
        const bool code = symbol->segment->is_code && !regex_matches(symbol->name, MADE_UP(DATA));
        if (symbol->segment->placed && (symbol->flagged || !(label || (code && map->has_flags))))
            PUSH(import->symbols,
                (ImportedSymbol){symbol->name, "", symbol->segment->start + symbol->offset,
                    .is_function = symbol->flagged || code, .place = symbol->place});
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
    const ExportLine *heading = NULL;
    EACH (line, import->lines)
        heading = !heading && strstr(line->text, "Publics by") ? line : heading;
    if (!heading)
        return false;
    import->relative = !strstr(heading->text, "Rva+Base");
    import->format = import->relative ? "IDA's map" : "a linker's map";
    LinkMap map = {0};
    EACH (line, import->lines)
        read_map_line(import, &map, line, line > heading);
    bool first = true;
    for (size_t i = 0; import->relative && i < map.segments.entries.count; i++) {
        const char *number = map.segments.entries.at[i].key;
        Segment *segment = map.segments.entries.at[i].value;
        segment->placed |= import_base(import, number, first && segment->is_code, &segment->start);
        first &= !segment->is_code;
        if (segment->is_code && !segment->placed)
            report_failure(in_file(import->file), "import-base",
                "this map does not say where segment %s starts; give its address, as in "
                "--base %s=0x401000",
                number, number);
    }
    list_map(import, &map);
    return true;
}
