/* Generated from spec/compiler/binary/54-import-lists.nw; edit that file, not this one. */
#include "binary/import.h"

/* Reads a line that has an address, and gives the symbol's type, or else zero. */
static char parse_nm_line(const char *line, ImportedSymbol *symbol)
{
    Strings words = split_words(line);
    size_t type = words.count > 3 && strlen(words.at[1]) > 1 ? 2 : 1;
    if (words.count < 3 || strlen(words.at[0]) < 8 || strlen(words.at[type]) != 1 ||
        !import_number(words.at[0], 16, &symbol->address) ||
        (type == 2 && !import_number(words.at[1], 16, &symbol->size)))
        return 0;
    symbol->name = join((Strings){words.at + type + 1, words.count - type - 1, 0}, " ");
    return words.at[type][0];
}

/* Whether a line is blank, names an object file, or lists an undefined symbol. */
static bool is_nm_filler(const char *line)
{
    line = trim(line);
    return !*line || ends_with(line, ":") || (strchr("Uwv", line[0]) && line[1] == ' ');
}

bool import_nm(Import *import)
{
    for (size_t line = 0; line < import->lines.count; line++) {
        ImportedSymbol symbol = {.space = "", .line = line};
        char type = parse_nm_line(import->lines.at[line], &symbol);
        if (!type && !is_nm_filler(import->lines.at[line])) {
            if (!import->format)
                return false;
            report_failure(import_place(import, line), "import-row",
                "expected 'address [size] type name', as nm prints");
        }
        if (!type)
            continue;
        import->format = "the output of nm";
        bool end_mark = strings_contain(STRINGS("etext", "_etext", "__etext"), symbol.name);
        symbol.is_function = strchr("TtWi", type) && !end_mark;
        if (!strchr("AaNn?", type) && (symbol.size || !strchr(".$", symbol.name[0])))
            PUSH(import->symbols, symbol);
    }
    return import->format != NULL;
}

/* The parts of a line `name = [section:]address; // attributes`. */
typedef struct {
    ImportedSymbol symbol;
    const char *section, *address;
    Strings attributes;
} Assignment;

static bool parse_assignment(const char *line, Assignment *assignment)
{
    const char *equals = strchr(line, '='), *end = equals ? strchr(equals, ';') : NULL;
    if (!end)
        return false;
    Strings name = split_words(copy_text(line, (size_t)(equals - line)));
    Strings value = split(copy_text(equals + 1, (size_t)(end - equals - 1)), ':');
    if (name.count != 1 || value.count > 2)
        return false;
    assignment->symbol.name = name.at[0];
    assignment->section = value.count == 2 ? trim(value.at[0]) : "";
    assignment->address = trim(LAST(value));
    assignment->attributes = split_words(replace_all(end + 1, "//", " "));
    return *assignment->address >= '0' && *assignment->address <= '9';
}

/* The value of `key:`, or "". */
static const char *attribute(const Assignment *assignment, const char *key)
{
    EACH (word, assignment->attributes)
        if (g_ascii_strncasecmp(*word, key, strlen(key)) == 0)
            return *word + strlen(key);
    return "";
}

/* Completes the symbol from its attributes; false for a label, or after an error message. */
static bool interpret_assignment(const Import *import, Assignment *assignment)
{
    ImportedSymbol *symbol = &assignment->symbol;
    const char *type = attribute(assignment, "type:"), *size = attribute(assignment, "size:");
    const char *name = symbol->name, *section = assignment->section;
    bool data = starts_with(name, "D_") || starts_with(name, "B_") || starts_with(name, "jtbl_") ||
        (*section && !strcasestr(section, "text") && !strcasestr(section, "init"));
    symbol->is_function =
        *type ? equal_ignoring_case(type, "func") || equal_ignoring_case(type, "function") : !data;
    symbol->untyped = !*type && !*section && !*size && !starts_with(name, "func_");
    symbol->space = attribute(assignment, "segment:");
    return !ends_with(type, "label") && !starts_with(name, ".L") &&
        import_field(import, symbol->line, "address", assignment->address, 10, &symbol->address) &&
        (!*size || import_field(import, symbol->line, "size", size, 10, &symbol->size));
}

typedef LIST(Assignment) Assignments;

static bool reuses_an_address(Assignments all)
{
    Map roms = {0};
    EACH (assignment, all) {
        const char *key = format("%" PRIx64, assignment->symbol.address);
        const char *earlier = map_get(&roms, key), *rom = attribute(assignment, "rom:");
        if (earlier && !equal(earlier, rom))
            return true;
        map_put(&roms, key, rom);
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
        else if (overlays && !*symbol.space && import_number(attribute(assignment, "rom:"), 10, &rom))
            symbol.space = format("overlay-%08" PRIx32, (uint32_t)(symbol.address - rom));
        PUSH(import->symbols, symbol);
    }
}

bool import_assignments(Import *import)
{
    Assignments all = {0};
    for (size_t line = 0; line < import->lines.count; line++) {
        const char *text = trim(import->lines.at[line]);
        Assignment assignment = {.symbol.line = line};
        if (!*text || *text == '#' || starts_with(text, "//"))
            continue;
        if (parse_assignment(text, &assignment)) {
            import->format = "the symbols of splat or dtk";
            if (interpret_assignment(import, &assignment))
                PUSH(all, assignment);
        } else if (import->format) {
            report_failure(import_place(import, line), "import-row", "expected 'name = address;'");
        } else {
            return false;
        }
    }
    assign_spaces(import, all);
    return import->format != NULL;
}
