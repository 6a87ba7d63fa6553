/* Generated from spec/compiler/register/52-show-command.nw; edit that file, not this one. */
#include "index/index.h"
#include "index/model_json.h"
#include "register/alignment.h"
#include "register/effects.h"
#include "register/function_report.h"
#include "register/row_choice.h"

static void print_change(const Change *change)
{
    const Place place = change_place(change);
    puts(printable(format("\n%s:%d: %s (- retail, + %s)", place.file, place.line, change->chunk_name,
        join(change->ids, "+"))));
    EACH (line, diff_lines(block_text(change->quotes, ""), block_text(change->instead, "")))
        printf("%c %s\n", line->sign, printable(line->text));
}

static void print_body(const Row *row)
{
    EACH (block, row->document->blocks) {
        const char *prose = block->name ? "" : trim(block_text(block, ""));
        if (*prose)
            printf("\n%s\n", printable(prose));
        if (block->name && !is_change(block))
            puts(printable(format("\n%s:%d: %s", row->document->path, block->line, block->name)));
        EACH (change, row->changes)
            if (change->quotes == block)
                print_change(change);
    }
}

static void print_fact(const char *label, const char *fact)
{
    if (fact && *fact)
        printf("  %-9s %s\n", label, printable(join(split_words(fact), " ")));
}

static void print_effect(const Project *project, const Effect *effect, size_t total)
{
    const Step *step = effect->example.step;
    if (!step) {
        print_fact("effect", format("changes none of %zu steps", total));
        return;
    }
    print_fact("effect",
        format("changes %zu of %zu steps; largest shift %s", effect->steps, total,
            shift_text(project, effect->shift)));
    print_fact("example",
        format("%s:%u: run %u \"%s\", step %u (%s)", step->scene, step->line, step->run,
            step->run_name, step->number, effect->example.fields));
}

static void print_row(const Project *project, const Row *row, const Effect *effect, size_t total)
{
    printf("%s: %s\n", row->id, printable(row->title));
    print_fact("status", row_status_name(row->status));
    print_fact("ports", join(row->ports, ", "));
    EACH (citation, row->retail)
        print_fact(citation == row->retail.at ? "retail" : "", *citation);
    print_fact("evidence", join(row->evidence, ", "));
    print_fact("blocker", row->blocker);
    print_fact("lifted", yaml_text(row->document->front, "lifted", NULL));
    print_fact("settle", row->settle);
    if (effect)
        print_effect(project, effect, total);
    else if (!row->observable)
        print_fact("effect", "none that can be observed");
    print_body(row);
}

static json_t *whole_row_json(const Row *row, const Effect *effect, size_t total)
{
    json_t *changes = json_array();
    EACH (change, row->changes)
        json_array_append_new(changes,
            tree_set_place(json_pack("{ss so ss ss}", "chunk", change->chunk_name, "rows",
                               tree_strings(change->ids), "quotes", block_text(change->quotes, ""),
                               "instead", block_text(change->instead, "")),
                change_place(change)));
    Buffer prose = {0};
    EACH (block, row->document->blocks)
        buffer_add(&prose, block->name ? "" : block_text(block, ""));
    json_t *whole = tree_set(row_json(row), "prose", tree_string(trim(buffer_text(&prose))));
    return tree_set(tree_set(whole, "changes", changes), "effect",
        effect ? tree_set(effect_json(effect), "of", json_integer((json_int_t)total)) : json_null());
}

static int show_functions(const Invocation *invocation, Project *project, const char *word)
{
    const Model *model = model_open(project);
    const SymbolList symbols = model ? functions_meant(model, word) : (SymbolList){0};
    if (!symbols.count) {
        Strings known = {0};
        EACH (row, project->rows)
            PUSH(known, row->id);
        for (size_t i = 0; model && i < model->symbols.list.count; i++)
            PUSH(known, model->symbols.list.at[i].name);
        report_failure(NOWHERE, "unknown-row",
            "there is no row '%s', nor a retail function with this name, address or line%s", word,
            did_you_mean(word, known));
        return STATUS_FAILURE;
    }
    DecompileClone *clone =
        invocation->json ? NULL : decompile_open(project, option_value(invocation, "decompile", NULL));
    json_t *reports = json_array();
    EACH (symbol, symbols) {
        json_array_append_new(reports, function_report(model, *symbol, word));
        if (invocation->json)
            continue;
        fputs(symbol == symbols.at ? "" : "\n", stdout);
        print_function_report(model, *symbol, word, clone);
    }
    if (invocation->json)
        print_json(json_pack("{so}", "functions", reports));
    return STATUS_OK;
}

static int run_show(const Invocation *invocation)
{
    if (invocation->operands.count != 1)
        return misuse(invocation, "name one row, function, address or line");
    Project *project = project_open();
    if (!project)
        return STATUS_FINDINGS;
    const Row *row = project_row(project, invocation->operands.at[0]);
    if (!row)
        return show_functions(invocation, project, invocation->operands.at[0]);
    bool measuring = row_has_mutant(row) && yaml_list(project->settings, "judge.scenes").count &&
        !option_given(invocation, "no-effect");
    const Effects effects =
        measuring ? effects_measure(project, (RowSet){&row, 1, 1}, false) : (Effects){0};
    const Effect *effect = map_get(&effects.by_row, row->id);
    if (invocation->json)
        print_json(whole_row_json(row, effect, effects.steps));
    else
        print_row(project, row, effect, effects.steps);
    return STATUS_OK;
}

const Command show_command = {
    .name = "show",
    .operands = "ID|NAME|ADDRESS|LINE",
    .summary = "show a row with its change and effect, or a retail function",
    .details = "A function is given by retail's name or ours, an address of any build, or a line of the\n"
               "decompile such as L120. Our branches there are listed with their verdicts and rows.",
    .options = (const Option[]){{"no-effect", NULL, "do not measure, and so compile nothing"},
        {"decompile", "FOLDER", "your clone of the decompile, to print the cited lines from"}, {0}},
    .run = run_show};
