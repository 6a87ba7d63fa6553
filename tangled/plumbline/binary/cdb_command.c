/* Generated from spec/compiler/binary/40-cdb-command.nw; edit that file, not this one. */
#include "binary/choose_functions.h"
#include "index/index.h"

static bool counted_functions(Project *project, SymbolList *functions)
{
    const Model *model = model_open(project);
    if (!model)
        return false;
    EACH (symbol, model->symbols.list)
        if (symbol->entry)
            PUSH(*functions, symbol);
    if (!functions->count)
        report_failure(NOWHERE, "usage", "the code carries out no function yet; name those to count");
    return functions->count > 0;
}

static Strings known_builds(const Symbols *symbols, const char *own)
{
    Strings builds = STRINGS(own);
    EACH (symbol, symbols->list)
        EACH (other, symbol->other_addresses)
            strings_add_once(&builds, other->build);
    return builds;
}

/* From each function's address in a build (null for the table's own) to its name. */
static Map counters_in_build(SymbolList functions, const char *build)
{
    Map counters = {0};
    EACH (function, functions) {
        const char *address = build ? NULL : address_text((*function)->address);
        EACH (other, (*function)->other_addresses)
            if (equal(other->build, build))
                address = address_text(other->address);
        if (address)
            map_put(&counters, address, (*function)->name);
        else
            report_warning((*function)->place, "no-address",
                "%s has no address in build %s and is not counted", (*function)->name, build);
    }
    return counters;
}

static const char *harmless(const char *text)
{
    char *copy = copy_text(text, strlen(text));
    for (char *c = copy; *c; c++)
        if ((signed char)*c < ' ' || strchr("\"\\%;{}$\177", *c))
            *c = '_';
    return copy;
}

static const char *cdb_script(const Project *project, const char *build, Map counters)
{
    Buffer script = {0};
    const char *program = harmless(yaml_text(project->settings, "binary.name", "PROGRAM.exe"));
    buffer_printf(&script,
        "* Counts entries into %zu function%s of %s%s%s. Written by plumbline cdb.\n"
        "* Attach with: cdb -pn %s -cf THIS_FILE\n"
        "* Type g, make the move, press Ctrl+C, then type $<THIS_FILE to print and reset the counts.\n"
        "* Type bc * and qd to leave the program running.\n"
        ".expr /s masm\n",
        counters.entries.count, plural(counters.entries.count), program, build ? ", build " : "",
        build ? harmless(build) : "", program);
    buffer_printf(&script,
        ".if (@$t0 == 0) { .foreach /pS 5 (page { .dvalloc 0x%zx }) { r $t0 = ${page} } }\n",
        4 * counters.entries.count + 4);
    size_t offset = 0;
    EACH (counter, counters.entries) {
        const char *slot = format("@$t0+0x%zx", offset);
        buffer_printf(&script, ".printf \"%%10u  %s\\n\", dwo(%s); ed %s 0\n",
            harmless(counter->value), slot, slot);
        buffer_printf(&script, "bp %s \"ed %s dwo(%s)+1; gc\"\n", counter->key, slot, slot);
        offset += 4;
    }
    return script.data;
}

static int run_cdb(const Invocation *invocation)
{
    Project *project = project_open();
    if (!project)
        return STATUS_FAILURE;
    const Symbols symbols = symbols_load(project);
    SymbolList functions = {0};
    if (invocation->operands.count
            ? !choose_functions(&symbols, invocation->operands, &functions)
            : !counted_functions(project, &functions))
        return STATUS_FAILURE;
    const char *own = yaml_text(project->settings, "binary.build", NULL);
    const char *build = option_value(invocation, "build", own);
    Strings builds = known_builds(&symbols, own);
    if (build && !strings_contain(builds, build))
        return misuse(invocation, "the symbol table has no addresses for build '%s'%s%s", build,
            builds.count ? "; it has " : "", join(builds, ", "));
    const Map counters = counters_in_build(functions, equal(build, own) ? NULL : build);
    fputs(cdb_script(project, build, counters), stdout);
    return STATUS_OK;
}

const Command cdb_command = {
    .name = "cdb",
    .operands = "[FUNCTION...]",
    .summary = "print a script for Microsoft's debugger that counts calls in the real program",
    .details = "A FUNCTION is a name or an address. With none, all that the core carries out "
               "are counted.",
    .options = (const Option[]){
        {"build", "BUILD", "use the addresses of this build of the program"},
        {0}},
    .formats = "text",
    .run = run_cdb};
