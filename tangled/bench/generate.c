/* Generated from spec/compiler/tangle/90-benchmark.nw; edit that file, not this one. */
#include "generate.h"

#include <stdio.h>

/* A specification under construction. */
typedef struct {
    const char *folder;
    Buffer symbols, decisions;
    size_t functions; /* so far; each gets its number, address and lines from this */
} Spec;

enum {
    DOCUMENT_LINES = 30,
    C_LINES = 14
};

static void add_function(Spec *spec, Buffer *text, const char *root, bool gated)
{
    size_t n = spec->functions++, address = 0x400000 + 256 * n, line = 100 + 20 * n;
    buffer_printf(text,
        "## Part %zu\n\nA step is taken by `step_%zu`, which does *much* as [the first](0-part.nw) "
        "does: it weighs\nwhat it is given against three bounds, $a < b$, and answers with the "
        "nearest.\nThe reasons would be explained here, at about this length, for each step.\n\n"
        "<<%s>>=\n/* retail: Part::step_%zu @0x%08zx */\nint step_%zu(int a, int b)\n{\n"
        "    <<weigh step %zu>>\n    return a + b;\n}\n\n@\n\nThe bounds are tried in order.\n\n"
        "<<weigh step %zu>>=\n",
        n, n, root, n, address, n, n, n);
    for (size_t i = 1; i <= 3; i++) {
        buffer_printf(text, "if (a > b * %zu && b != 7) /* @0x%08zx L%zu */\n    a -= b + %zu;\n",
            i, address, line + i, i);
        if (gated)
            buffer_printf(&spec->decisions, "0x%08zx\t%zu\t%zu\tif\n", address, line + i, line + i);
    }
    buffer_add(text, "b += a / 2;\na ^= b;\n@\n\n\n");
    if (gated)
        buffer_printf(&spec->symbols, "0x%08zx\t200\tPart::step_%zu\t%zu\t%zu\tcore\n", address, n,
            line, line + 10);
}

static void add_chapter(Spec *spec, size_t number, size_t functions, bool gated)
{
    const char *root = format("tangled/%s/part_%zu.c", gated ? "core" : "tools", number);
    Buffer text = {0};
    buffer_printf(&text, "---\ntitle: Chapter %zu\n---\n\n<<%s>>=\n", number, root);
    buffer_add(&text, "#include <math.h>\n#include <stdint.h>\n#include <string.h>\n@\n\n");
    for (size_t i = 0; i < functions; i++)
        add_function(spec, &text, root, gated);
    const char *name = number ? format("%zu-part-%zu.nw", number, number) : "0-part.nw";
    write_text(format("%s/spec/parts/%s", spec->folder, name), text.data);
}

static void add_row(const Spec *spec, size_t n)
{
    const char *text =
        "---\nid: T-#\ntitle: Step # forgets\nstatus: foreign\nports: [Other]\nevidence: "
        "[decompile]\n"
        "retail: [\"Part::step_# ADDRESS\"]\n---\n\nThe other port leaves a line out.\n\n"
        "<<T-# quotes: weigh step #>>=\na ^= b;\n@\n\n<<T-# instead: weigh step #>>=\n@\n\n"
        "<<tests/pin_T-#.c>>=\nSTART_TEST(remembers)\n{\n    ck_assert(step_#(1, 2) == 5);\n}\n"
        "END_TEST\n@\n";
    const char *address = format("@0x%08zx L%zu", 0x400000 + 256 * n, 101 + 20 * n);
    text = replace_all(replace_all(text, "#", format("%zu", n)), "ADDRESS", address);
    write_text(format("%s/register/T-%zu.nw", spec->folder, n), text);
}

bool in_core(const Project *project, const Output *output)
{
    Strings gated = yaml_list(project->settings, "gated");
    return gated.count && path_is_under(output->path, gated.at[0]);
}

void generate_spec(Project *model, size_t times, const char *folder)
{
    size_t lines = 0, core_files = 0, core_lines = 0;
    EACH (document, model->documents)
        lines += document->lines.count;
    const Tangle *pure = tangle_rows(model, (RowSet){0});
    EACH (output, pure->outputs) {
        core_files += in_core(model, output) && ends_with(output->path, ".c");
        core_lines += in_core(model, output) ? output->origins.count : 0;
    }
    size_t chapters = model->documents.count - model->rows.count;
    if (!core_files || chapters <= core_files)
        return;
    size_t per_core_file = core_lines / C_LINES / core_files + 1;
    size_t per_other =
        (lines / DOCUMENT_LINES - per_core_file * core_files) / (chapters - core_files) + 1;
    Spec spec = {.folder = folder};
    remove_tree(folder);
    buffer_add(&spec.symbols, "address\tsize\tname\tfirst_line\tlast_line\tscope\n");
    buffer_add(&spec.decisions, "function\tfirst_line\tlast_line\tkind\n");
    for (size_t i = 0; i < chapters * times; i++)
        add_chapter(&spec, i, i < core_files * times ? per_core_file : per_other,
            i < core_files * times);
    for (size_t i = 0; i < model->rows.count * times; i++)
        add_row(&spec, i);
    write_text(path_join(folder, "spec/symbols.tsv"), spec.symbols.data);
    write_text(path_join(folder, "spec/decisions.tsv"), spec.decisions.data);
    write_text(path_join(folder, SETTINGS_FILE),
        "gated: tangled/core\nscopes: core\nsymbols: spec/symbols.tsv\ndecisions: "
        "spec/decisions.tsv\n");
    printf("(generated: %zu chapters, %zu lines, %zu branches, %zu rows)\n", chapters * times,
        spec.functions * DOCUMENT_LINES, core_files * per_core_file * 3 * times,
        model->rows.count * times);
}
