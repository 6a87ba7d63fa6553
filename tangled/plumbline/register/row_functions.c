/* Generated from spec/compiler/register/59-browsing.nw; edit that file, not this one. */
#include "register/row_functions.h"

static json_t *function_around(const json_t *index, const Output *output, size_t number)
{
    json_t *around = NULL;
    TREE_EACH (function, json_object_get(index, "functions"))
        if (tree_is(function, "source", output->path) &&
            tree_number(function, "source_line") <= number)
            around = function;
    Strings chunks = tree_texts(json_object_get(around, "chunks"), NULL);
    return strings_contain(chunks, output->origins.at[number - 1].chunk->name) ? around : NULL;
}

json_t *function_at(const Tangle *pure, const json_t *index, const Line *line)
{
    EACH (output, pure->outputs)
        for (size_t i = 0; i < output->origins.count; i++)
            if (output->origins.at[i].line == line)
                return function_around(index, output, i + 1);
    EACH (piece, line->pieces)
        if (piece->chunk && piece->chunk->lines.count)
            return function_at(pure, index, LAST(piece->chunk->lines));
    return NULL;
}

static void add_function(json_t *functions, json_t *function)
{
    if (function && !tree_find(functions, "name", tree_text(function, "name")))
        json_array_append(functions, function);
}

json_t *functions_of_row(const Tangle *pure, const json_t *index, const Row *row)
{
    json_t *functions = json_array(), *all = json_object_get(index, "functions");
    EACH (change, row->changes) {
        const Line *last = change->chunk->lines.at[change->first + change->count - 1];
        add_function(functions, function_at(pure, index, last));
    }
    TREE_EACH (function, all)
        if (strings_contain(tree_texts(json_object_get(function, "rows"), NULL), row->id))
            add_function(functions, function);
    TREE_EACH (branch, json_object_get(index, "branches"))
        if (tree_find(json_object_get(branch, "citations"), "row", row->id))
            add_function(functions, tree_find(all, "name", tree_text(branch, "function")));
    return functions;
}
