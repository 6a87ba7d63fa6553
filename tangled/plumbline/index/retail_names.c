/* Generated from spec/compiler/index/44-retail-names.nw; edit that file, not this one. */
#include "index/index.h"

#define NAME_MARK "/* retail's "

/* The first group of a pattern, or null. */
static const char *matched(const char *pattern, const char *text)
{
    const Strings groups = regex_groups(text, pattern);
    return groups.count ? groups.at[1] : NULL;
}

static const char *name_of_struct(Strings lines, size_t opening)
{
    size_t end = opening;
    while (end + 1 < lines.count && lines.at[end][0] != '}')
        end++;
    const char *name = matched("^\\} *(\\w+)", lines.at[end]);
    name = name ? name : matched("struct (\\w+)", lines.at[opening]);
    return name ? name : "a struct";
}

static Strings declared_names(const char *code)
{
    const char *one = matched("(?|^#define\\s+(\\S+)|\\(\\*(\\w+)\\))", code);
    Strings names = STRINGS(one);
    if (!one)
        EACH (declarator, split(code, ','))
            strings_append(&names, STRINGS(matched("(\\w+) *(?:[\\[=;].*)?$", *declarator)));
    return names;
}

static void read_name(Model *model, const char *type, const char *line, Place place)
{
    const char *mark = strstr(line, NAME_MARK), *code = trim(copy_text(line, (size_t)(mark - line)));
    const char *theirs = matched("^((?:\\w+::)*\\w+)(?:: .*)? \\*/", mark + strlen(NAME_MARK));
    if (!theirs && *code && yaml_flag(model->project->settings, "retail_names", false))
        report_error(place, "retail-name",
            "expected /* retail's Class::name */, with any remark after a colon");
    EACH (name, theirs && *code ? declared_names(code) : (Strings){0})
        PUSH(model->names,
            (RetailName){type ? format("%s.%s", type, *name) : *name, theirs,
                matched("[^:]: (.*) \\*/", mark), place});
}

void retail_names_read(Model *model, const Output *output)
{
    const Strings lines = split_lines(output->text);
    const bool is_required = yaml_flag(model->project->settings, "retail_names", false);
    const char *type = NULL;
    bool demands = false;
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = lines.at[i];
        const Place place = output_place(output, (int)i + 1, 0);
        if (strchr(line, '{') && regex_matches(line, "^(typedef struct|struct )[^/]*\\{\\s*(/|$)")) {
            type = name_of_struct(lines, i);
            demands = is_required && !strstr(line, "/* ours: ");
        } else if (*line == '}') {
            type = NULL;
        } else if (strstr(line, NAME_MARK)) {
            read_name(model, type, line, place);
        } else if (type && demands && regex_matches(line, "^\\s*+(?!\\*)[^/]*;\\s*(/|$)") &&
            !strstr(line, "/* ours: ") && is_solvers(model->project, place.file)) {
            report_error(place, "retail-name",
                "this field of %s must end in /* retail's Class::name */, or in /* ours: why */", type);
        }
    }
}
