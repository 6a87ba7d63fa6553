/* Generated from spec/compiler/binary/54-import-lists.nw; edit that file, not this one. */
#include "binary/import.h"

/* A line that has the shape, and what the pattern's groups found in it. */
typedef struct {
    Place place;
    const char **part;
} Entry;

typedef LIST(Entry) Entries;

static Entries entries_of(const Import *import, const char *shape, const char *filler,
    const char *expected)
{
    Entries entries = {0};
    EACH (line, import->lines) {
        const Strings parts = regex_groups(trim(line->text), shape);
        if (parts.count)
            PUSH(entries, (Entry){line->place, parts.at});
        else if (regex_matches(trim(line->text), filler))
            continue;
        else if (entries.count)
            report_failure(line->place, "import-row", "expected %s", expected);
        else
            break;
    }
    return entries;
}

#define HEX "(?:0[xX]|[[:xdigit:]])[[:xdigit:]]"
#define NM_LINE "^(?=\\S{8})(" HEX "+)\\s+(?:(" HEX "+)\\s+)?([!-~])\\s+(.+)"

bool import_nm(Import *import)
{
    const Entries entries =
        entries_of(import, NM_LINE, "^$|:$|^[Uwv] ", "'address [size] type name', as nm prints");
    import->format = "the output of nm";
    EACH (entry, entries) {
        const char *size = entry->part[2], type = *entry->part[3];
        const char *name = join(split_words(entry->part[4]), " ");
        ImportedSymbol symbol = {.name = name, .space = "", .place = entry->place};
        symbol.is_function = strchr("TtWi", type) && !regex_matches(name, "^_{0,2}etext$");
        if (import_field(entry->place, "address", entry->part[1], 16, &symbol.address) &&
            (!*size || import_field(entry->place, "size", size, 16, &symbol.size)) &&
            !strchr("AaNn?", type) && (symbol.size || !strchr(".$", *name)))
            PUSH(import->symbols, symbol);
    }
    return entries.count;
}

/* A line `name = [section:]address; // attributes`. */
#define ASSIGNMENT "^(?!#|//)([^\\s=]+)\\s*=\\s*(?:([^:;]*?)\\s*:\\s*)?([0-9][^:;]*?)\\s*;(.*)"

typedef struct {
    ImportedSymbol symbol;
    const char *section, *rom;
} Assignment;

typedef LIST(Assignment) Assignments;

/* The value of `key:`, or "". */
static const char *attribute(const Entry *entry, const char *key)
{
    EACH (word, split_words(replace_all(entry->part[4], "//", " ")))
        if (g_ascii_strncasecmp(*word, key, strlen(key)) == 0)
            return *word + strlen(key);
    return "";
}

/* Adds the entry's symbol, unless it is a label or has a fault. */
static void add_assignment(Assignments *all, const Entry *entry)
{
    const char *name = entry->part[1], *section = entry->part[2];
    const char *type = attribute(entry, "type:"), *size = attribute(entry, "size:");
    ImportedSymbol symbol = {name, attribute(entry, "segment:"), .place = entry->place};
    const bool data = regex_matches(name, "^(D|B|jtbl)_") ||
        (*section && !regex_matches(section, "(?i)text|init"));
    symbol.is_function = *type ? regex_matches(type, "(?i)^func(tion)?$") : !data;
    symbol.untyped = !*type && !*section && !*size && !starts_with(name, "func_");
    if (!ends_with(type, "label") && !starts_with(name, ".L") &&
        import_field(entry->place, "address", entry->part[3], 10, &symbol.address) &&
        (!*size || import_field(entry->place, "size", size, 10, &symbol.size)))
        PUSH(*all, (Assignment){symbol, section, attribute(entry, "rom:")});
}

static bool reuses_an_address(Assignments all)
{
    Map roms = {0};
    EACH (assignment, all) {
        const char *key = format("%" PRIx64, assignment->symbol.address);
        if (!map_add(&roms, key, assignment->rom) && !equal(map_get(&roms, key), assignment->rom))
            return true;
    }
    return false;
}

static void assign_spaces(Import *import, Assignments all)
{
    bool overlays = reuses_an_address(all);
    EACH (assignment, all)
        import->relative = import->relative || (*assignment->section && !assignment->symbol.address);
    EACH (assignment, all) {
        ImportedSymbol symbol = assignment->symbol;
        uint64_t rom = 0, base = 0;
        if (import->relative &&
            import_base(import, assignment->section, equal(assignment->section, ".text"), &base))
            symbol.address += base;
        else if (import->relative)
            symbol.space = assignment->section;
        else if (overlays && !*symbol.space && parse_number(assignment->rom, 10, &rom))
            symbol.space = format("overlay-%08" PRIx32, (uint32_t)(symbol.address - rom));
        PUSH(import->symbols, symbol);
    }
}

bool import_assignments(Import *import)
{
    const Entries entries = entries_of(import, ASSIGNMENT, "^($|#|//)", "'name = address;'");
    import->format = "the symbols of splat or dtk";
    Assignments all = {0};
    EACH (entry, entries)
        add_assignment(&all, entry);
    assign_spaces(import, all);
    return entries.count;
}
