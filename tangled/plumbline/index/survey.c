/* Generated from spec/compiler/index/28-survey.nw; edit that file, not this one. */
#include "index/survey.h"

#include "base/base.h"
#include "base/cache.h"
#include "index/branches.h"
#include "index/tokens.h"

#include <sys/stat.h>

typedef struct {
    const Project *project;
    const Tangle *tangle;
    const char *cache;
    Digest stamp;
    Map digests; /* of the files read so far, by path */
    Map outlines; /* of the headers, by path */
    Map includers; /* for a header, a source that is known to include it */
    Map faults; /* the compiler's errors reported so far */
    const char *copy; /* the folder that the parser reads, once there is one */
    CXIndex parser;
    Map facts;
} Survey;

static bool is_under_any(const char *path, Strings folders)
{
    EACH (folder, folders)
        if (equal(path, *folder) ||
            starts_with(path, ends_with(*folder, "/") ? *folder : format("%s/", *folder)))
            return true;
    return false;
}

bool is_in_gated_folder(const Project *project, const char *path)
{
    return is_under_any(path, yaml_list(project->settings, "gated"));
}

bool is_gated(const Project *project, const char *path)
{
    const bool is_c = ends_with(path, ".c") || ends_with(path, ".h") || ends_with(path, ".inc");
    return is_c && is_in_gated_folder(project, path);
}

bool is_surveyed(const Project *project, const char *path)
{
    return is_gated(project, path) ||
        (ends_with(path, ".h") && is_under_any(path, yaml_list(project->settings, "include")));
}

static Strings include_folders(const Project *project)
{
    Strings folders = {0};
    strings_append(&folders, yaml_list(project->settings, "gated"));
    strings_append(&folders, yaml_list(project->settings, "include"));
    return folders;
}

bool is_generated_folder(const Tangle *tangle, const char *folder)
{
    EACH (output, tangle->outputs)
        if (is_under_any(output->path, STRINGS(folder)))
            return true;
    return false;
}

static const char *digest_of(Survey *survey, const char *path)
{
    if (!map_get(&survey->digests, path)) {
        const Output *output = tangle_output(survey->tangle, path);
        Buffer bytes = {0};
        Digest digest = {0};
        if (output)
            digest_add(&digest, output->text, output->size);
        else if (read_bytes(project_path(survey->project, path), TEXT_FILE_LIMIT, &bytes))
            digest_add(&digest, buffer_text(&bytes), bytes.size);
        map_put(&survey->digests, format("%s", path), digest_hex(digest));
    }
    return map_get(&survey->digests, path);
}

static const char *outline_of(Lexed lexed)
{
    Digest digest = {0};
    const Token *directive = lexed.directives.at, *end = directive + lexed.directives.count;
    bool is_inline = false;
    for (const Token *token = lexed.code.at;; token++) {
        for (; directive < end && (!*token->text || directive->offset < token->offset); directive++)
            digest_add_text(&digest,
                format("%s#%d", directive->text, directive->offset == directive[-1].end));
        if (!*token->text)
            return digest_hex(digest);
        digest_add_text(&digest, token->text);
        if (is_inline && token_is(token, "{") && token_is(token - 1, ")") &&
            *token_partner(token)->text)
            token = token_partner(token);
        is_inline = token_is(token, "inline") || (is_inline && !token_is(token, "; { }"));
    }
}

static Digest make_stamp(const Survey *survey)
{
    struct stat program = {0};
    (void)stat("/proc/self/exe", &program);
    Strings parts = STRINGS(clang_text(clang_getClangVersion()));
    PUSH(parts,
        format("%lld %lld.%ld", (long long)program.st_size, (long long)program.st_mtim.tv_sec,
            program.st_mtim.tv_nsec));
    PUSH(parts, join(STRINGS("CPATH", getenv("CPATH")), "="));
    PUSH(parts, join(STRINGS("C_INCLUDE_PATH", getenv("C_INCLUDE_PATH")), "="));
    strings_append(&parts, yaml_list(survey->project->settings, "defines"));
    const Strings folders = include_folders(survey->project);
    EACH (folder, folders) {
        PUSH(parts, *folder);
        if (!is_generated_folder(survey->tangle, *folder))
            strings_append(&parts, list_files(project_path(survey->project, *folder), ".h"));
    }
    EACH (output, survey->tangle->outputs)
        if (!ends_with(output->path, ".c"))
            PUSH(parts, output->path);
    Digest digest = {0};
    EACH (part, parts)
        digest_add_text(&digest, *part);
    return digest;
}

static Map records_in_memory; /* by their paths in the cache */
static const char *lender; /* the project whose cache is borrowed, or null */

void survey_borrow_cache(const char *root)
{
    lender = root;
}

static const char *record_path(Survey *survey, const char *path, bool has_rows)
{
    Digest key = survey->stamp;
    digest_add_text(&key, format("%d %s %s", has_rows, digest_of(survey, path), path));
    return cache_path(survey->cache, key, "");
}

static void store(Survey *survey, const char *path, FactsRecord *record)
{
    const char *stored = record_path(survey, path, survey->tangle->rows.count > 0);
    map_put(&survey->facts, format("%s", path), &record->facts);
    map_put(&records_in_memory, stored, record);
    if (lender)
        return;
    const Buffer bytes = facts_pack(*record);
    cache_write(stored, bytes.data, bytes.size);
}

static bool has_outline(Survey *survey, const ParserInput *input)
{
    const Output *header = *input->outline ? tangle_output(survey->tangle, input->path) : NULL;
    if (header && !map_get(&survey->outlines, header->path))
        map_put(&survey->outlines, header->path, outline_of(tokens_of_text(header->text)));
    return header && equal(input->outline, map_get(&survey->outlines, header->path));
}

static bool still_holds(Survey *survey, const FactsRecord *record)
{
    EACH (input, record->inputs)
        if (!equal(input->digest, digest_of(survey, input->path)) && !has_outline(survey, input))
            return false;
    return true;
}

static void recall(Survey *survey, const char *path)
{
    for (int has_rows = 0; has_rows < 2; has_rows++) {
        const char *stored = record_path(survey, path, has_rows);
        FactsRecord *record = map_get(&records_in_memory, stored);
        Buffer bytes = {0};
        if (!record && cache_read(stored, &bytes)) {
            record = NEW(FactsRecord);
            *record = facts_unpack(bytes);
            map_put(&records_in_memory, stored, record);
        }
        if (!record || !still_holds(survey, record))
            continue;
        map_put(&survey->facts, path, &record->facts);
        EACH (input, record->inputs)
            if (*input->outline && ends_with(path, ".c"))
                map_put(&survey->includers, input->path, path);
        return;
    }
}

static bool lacks_facts(const Survey *survey, const char *path)
{
    return !map_get(&survey->facts, path) && is_surveyed(survey->project, path) &&
        tangle_output(survey->tangle, path);
}

static bool lacks_a_changed_header(const Survey *survey)
{
    EACH (output, survey->tangle->outputs)
        if (output->changed_by_rows && !ends_with(output->path, ".c") &&
            lacks_facts(survey, output->path))
            return true;
    return false;
}

/* The file to parse in order to get the facts of this one. */
static const char *source_for(const Survey *survey, const char *path)
{
    const char *includer = map_get(&survey->includers, path);
    return includer ? includer : path;
}

static bool prepare_parser(Survey *survey)
{
    const char *folder = make_temporary_folder();
    survey->copy = folder ? kept(realpath(folder, NULL)) : NULL;
    if (!survey->copy)
        return false;
    survey->parser = clang_createIndex(0, 0);
    EACH (output, survey->tangle->outputs)
        if (ends_with(output->path, ".h") ||
            is_under_any(output->path, include_folders(survey->project)))
            write_file(path_join(survey->copy, output->path), output->text, output->size);
    return true;
}

static Strings parser_options(const Survey *survey)
{
    Strings options = STRINGS("-xc", "-std=c11", "-w", "-fno-spell-checking");
#ifdef CLANG_RESOURCE_DIR
    strings_append(&options, STRINGS("-resource-dir", CLANG_RESOURCE_DIR));
#endif
    const Strings folders = include_folders(survey->project);
    const Strings defines = yaml_list(survey->project->settings, "defines");
    EACH (folder, folders)
        PUSH(options,
            format("-I%s",
                path_join(is_generated_folder(survey->tangle, *folder)
                        ? survey->copy
                        : survey->project->root,
                    *folder)));
    EACH (define, defines)
        PUSH(options, format("-D%s", *define));
    return options;
}

/* A path from the project's top, or an absolute one for a file of the system's. */
static const char *path_of(const Survey *survey, CXFile file)
{
    const char *path = clang_text(clang_File_tryGetRealPathName(file));
    const Strings tops = STRINGS(survey->copy, survey->project->root);
    if (!*path)
        path = clang_text(clang_getFileName(file));
    EACH (top, tops)
        if (starts_with(path, *top) && path[strlen(*top)] == '/')
            return path + strlen(*top) + 1;
    return path;
}

static void report_fault(Survey *survey, CXDiagnostic fault, const char *unit_path)
{
    CXFile file = NULL;
    unsigned line = 0, column = 0;
    clang_getFileLocation(clang_getDiagnosticLocation(fault), &file, &line, &column, NULL);
    const char *path = file ? path_of(survey, file) : unit_path;
    const Output *output = tangle_output(survey->tangle, path);
    const Place place = output ? output_place(output, line ? (int)line : 1, (int)column)
                               : (Place){path, (int)line, (int)column};
    const char *message = clang_text(clang_getDiagnosticSpelling(fault));
    const char *key = format("%s:%u:%u", path, line, column);
    if (!map_get(&survey->faults, key))
        report_error(place, "compile", "%s", message);
    map_put(&survey->faults, key, message);
}

static bool compiles(Survey *survey, CXTranslationUnit unit, const char *path)
{
    bool clean = true;
    for (unsigned i = 0; i < clang_getNumDiagnostics(unit); i++) {
        CXDiagnostic fault = clang_getDiagnostic(unit, i);
        if (clang_getDiagnosticSeverity(fault) >= CXDiagnostic_Error) {
            report_fault(survey, fault, path);
            clean = false;
        }
        clang_disposeDiagnostic(fault);
    }
    return clean;
}

typedef LIST(CXFile) Files;

static void note_inclusion(CXFile file, CXSourceLocation *stack, unsigned depth, CXClientData files)
{
    (void)stack;
    (void)depth;
    PUSH(*(Files *)files, file);
}

static void scan_unit(Survey *survey, CXTranslationUnit unit)
{
    Files files = {0};
    ParserInputs inputs = {0};
    clang_getInclusions(unit, note_inclusion, &files);
    EACH (file, files) {
        const char *path = path_of(survey, *file);
        const bool is_header = ends_with(path, ".h") && is_surveyed(survey->project, path);
        if (is_header && !map_get(&survey->outlines, path))
            map_put(&survey->outlines, path, outline_of(tokens_read(unit, *file)));
        PUSH(inputs,
            (ParserInput){path, digest_of(survey, path),
                is_header ? map_get(&survey->outlines, path) : ""});
    }
    for (size_t i = 0; i < inputs.count; i++)
        if (lacks_facts(survey, inputs.at[i].path)) {
            FactsRecord *record = NEW(FactsRecord);
            *record = (FactsRecord){inputs, scan_file(unit, files.at[i])};
            store(survey, inputs.at[i].path, record);
        }
}

static void parse(Survey *survey, const char *path)
{
    if (!survey->copy && !prepare_parser(survey))
        return;
    const Strings options = parser_options(survey);
    CXTranslationUnit unit =
        clang_parseTranslationUnit(survey->parser, path_join(survey->copy, path), options.at,
            (int)options.count, NULL, 0, CXTranslationUnit_None);
    if (!unit)
        report_failure(in_file(path), "compile", "libclang could not parse this file");
    else if (compiles(survey, unit, path))
        scan_unit(survey, unit);
    clang_disposeTranslationUnit(unit);
}

Map survey_build(const Tangle *tangle, bool changed_only)
{
    Survey survey = {.tangle = tangle, .project = tangle->project};
    survey.cache = lender ? path_join(lender, "build/cache/facts")
                          : cache_open(survey.project->root, "facts");
    survey.stamp = make_stamp(&survey);
    EACH (output, tangle->outputs)
        if (is_surveyed(survey.project, output->path))
            recall(&survey, output->path);
    EACH (output, tangle->outputs)
        if (changed_only && output->changed_by_rows && ends_with(output->path, ".c") &&
            lacks_facts(&survey, output->path))
            parse(&survey, output->path);
    for (int pass = 0; pass < 2; pass++)
        EACH (output, tangle->outputs)
            if (ends_with(output->path, ".c") == (pass == 0) && lacks_facts(&survey, output->path) &&
                (!changed_only || lacks_a_changed_header(&survey)))
                parse(&survey, source_for(&survey, output->path));
    if (survey.copy) {
        clang_disposeIndex(survey.parser);
        remove_tree(survey.copy);
    }
    return survey.facts;
}
