/* Generated from spec/compiler/index/28-survey.nw; edit that file, not this one. */
#include "index/survey.h"

#include "index/branches.h"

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
    Map facts; /* of each file that has them */
    Map pending; /* the Output of each that is still to be parsed, and null for the others */
} Survey;

static bool is_under_any(const char *path, Strings folders)
{
    EACH (folder, folders)
        if (path_is_under(path, *folder))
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
    Strings folders = yaml_list(project->settings, "gated");
    strings_append(&folders, yaml_list(project->settings, "include"));
    return folders;
}

bool is_generated_folder(const Tangle *tangle, const char *folder)
{
    EACH (output, tangle->outputs)
        if (path_is_under(output->path, folder))
            return true;
    return false;
}

static const char *digest_of(Survey *survey, const char *path)
{
    if (!map_get(&survey->digests, path)) {
        const Output *output = tangle_output(survey->tangle, path);
        Digest digest = {0};
        if (output)
            digest_add(&digest, output->text, output->size);
        else
            digest_add_file(&digest, project_path(survey->project, path));
        map_put(&survey->digests, path, digest_hex(digest));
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
    Digest digest = {0};
    digest_add_text(&digest,
        format("%s %lld %lld.%ld", clang_text(clang_getClangVersion()), (long long)program.st_size,
            (long long)program.st_mtim.tv_sec, program.st_mtim.tv_nsec));
    digest_add_text(&digest, getenv("CPATH"));
    digest_add_text(&digest, getenv("C_INCLUDE_PATH"));
    digest_add_text(&digest, join(yaml_list(survey->project->settings, "defines"), "\n"));
    EACH (folder, include_folders(survey->project)) {
        digest_add_text(&digest, *folder);
        if (!is_generated_folder(survey->tangle, *folder))
            EACH (header, list_files(project_path(survey->project, *folder), ".h"))
                digest_add_text(&digest, *header);
    }
    EACH (output, survey->tangle->outputs)
        if (!ends_with(output->path, ".c"))
            digest_add_text(&digest, output->path);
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

static void store(Survey *survey, const char *path, FileFacts *facts)
{
    const char *stored = record_path(survey, path, survey->tangle->rows.count > 0);
    const Buffer bytes = facts_pack(facts);
    map_put(&survey->facts, path, facts);
    map_put(&survey->pending, path, NULL);
    map_put(&records_in_memory, stored, facts);
    if (!lender)
        cache_write(stored, bytes.data, bytes.size);
}

static bool has_outline(Survey *survey, const ParserInput *input)
{
    const Output *header = *input->outline ? tangle_output(survey->tangle, input->path) : NULL;
    if (header && !map_get(&survey->outlines, header->path))
        map_put(&survey->outlines, header->path, outline_of(tokens_of_text(header->text)));
    return header && equal(input->outline, map_get(&survey->outlines, header->path));
}

static bool still_holds(Survey *survey, const FileFacts *record)
{
    EACH (input, record->inputs)
        if (!equal(input->digest, digest_of(survey, input->path)) && !has_outline(survey, input))
            return false;
    return true;
}

static bool recall(Survey *survey, const char *path)
{
    for (int has_rows = 0; has_rows < 2; has_rows++) {
        const char *stored = record_path(survey, path, has_rows);
        Buffer bytes = {0};
        if (!map_get(&records_in_memory, stored) && cache_read(stored, &bytes))
            map_put(&records_in_memory, stored, facts_unpack(bytes));
        const FileFacts *record = map_get(&records_in_memory, stored);
        if (!record || !still_holds(survey, record))
            continue;
        map_put(&survey->facts, path, record);
        EACH (input, record->inputs)
            if (*input->outline && ends_with(path, ".c"))
                map_put(&survey->includers, input->path, path);
        return true;
    }
    return false;
}

static bool is_wanted(const Output *pending, bool changed_only)
{
    return pending && (pending->changed_by_rows || !changed_only);
}

static bool prepare_parser(Survey *survey)
{
    const char *folder = make_temporary_folder();
    survey->copy = folder ? real_path(folder) : NULL;
    if (!survey->copy)
        return false;
    survey->parser = clang_createIndex(0, 0);
    const Strings folders = include_folders(survey->project);
    EACH (output, survey->tangle->outputs)
        if (ends_with(output->path, ".h") || is_under_any(output->path, folders))
            write_file(path_join(survey->copy, output->path), output->text, output->size);
    return true;
}

static Strings parser_options(const Survey *survey)
{
    Strings options = STRINGS("-xc", "-std=c11", "-w", "-fno-spell-checking");
#ifdef CLANG_RESOURCE_DIR
    strings_append(&options, STRINGS("-resource-dir", CLANG_RESOURCE_DIR));
#endif
    EACH (folder, include_folders(survey->project)) {
        const bool is_copied = is_generated_folder(survey->tangle, *folder);
        const char *top = is_copied ? survey->copy : survey->project->root;
        PUSH(options, format("-I%s", path_join(top, *folder)));
    }
    EACH (define, yaml_list(survey->project->settings, "defines"))
        PUSH(options, format("-D%s", *define));
    return options;
}

/* A path from the project's top, or an absolute one for a file of the system's. */
static const char *path_of(const Survey *survey, CXFile file)
{
    const char *path = clang_text(clang_File_tryGetRealPathName(file));
    if (!*path)
        path = clang_text(clang_getFileName(file));
    EACH (top, STRINGS(survey->copy, survey->project->root))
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
    if (map_add(&survey->faults, format("%s:%u:%u", path, line, column), path))
        report_error(place, "compile", "%s", clang_text(clang_getDiagnosticSpelling(fault)));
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
    FileFacts proof = {0};
    clang_getInclusions(unit, note_inclusion, &files);
    EACH (file, files) {
        const char *path = path_of(survey, *file);
        const bool is_header = ends_with(path, ".h") && is_surveyed(survey->project, path);
        if (is_header && !map_get(&survey->outlines, path))
            map_put(&survey->outlines, path, outline_of(tokens_read(unit, *file)));
        PUSH(proof.inputs,
            (ParserInput){path, digest_of(survey, path),
                is_header ? map_get(&survey->outlines, path) : ""});
    }
    for (size_t i = 0; i < proof.inputs.count; i++)
        if (map_get(&survey->pending, proof.inputs.at[i].path)) {
            FileFacts *facts = NEW(FileFacts);
            *facts = scan_file(unit, files.at[i]);
            facts->inputs = proof.inputs;
            store(survey, proof.inputs.at[i].path, facts);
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
    map_put(&survey->pending, path, NULL);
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
            map_put(&survey.pending, output->path, recall(&survey, output->path) ? NULL : output);
    EACH (file, survey.pending.entries)
        if (ends_with(file->key, ".c") && is_wanted(file->value, changed_only))
            parse(&survey, file->key);
    EACH (header, survey.pending.entries)
        EACH (file, survey.pending.entries)
            if (is_wanted(header->value, changed_only) && file->value && ends_with(file->key, ".c"))
                parse(&survey, file->key);
    EACH (header, survey.pending.entries) {
        const char *includer = map_get(&survey.includers, header->key);
        if (is_wanted(header->value, changed_only))
            parse(&survey, includer ? includer : header->key);
    }
    if (survey.copy) {
        clang_disposeIndex(survey.parser);
        remove_tree(survey.copy);
    }
    return survey.facts;
}
