/* Generated from spec/compiler/base/82-foundation-tests.nw; edit that file, not this one. */
/* Loading and tangling any bytes, for the fuzzer and the property test. */
#pragma once

#include "base/base.h"
#include "tangle/tangle.h"

#include <stdlib.h>
#include <string.h>

static inline void require_true_origins(const Tangle *tangle)
{
    EACH (output, tangle->outputs) {
        Strings lines = split_lines(output->text);
        if (lines.count != output->origins.count || !output_with_lines(output))
            abort();
        for (size_t i = 0; i < lines.count; i++) {
            const Line *from = output->origins.at[i].line;
            if (from && from->pieces.count == 1 && !from->pieces.at[0].is_use &&
                !strstr(lines.at[i], trim(from->pieces.at[0].text)))
                abort();
        }
    }
}

/* Aborts if a rule is broken; otherwise returns how many builds could be tangled. */
static inline size_t exercise(const char *bytes, size_t size)
{
    static const char *const paths[] = {"spec/a.nw", "register/T-1.nw", "register/T-2.nw"};
    divert_diagnostics(NEW(Diagnostics));
    const char *text = decode_text(bytes, size, "input");
    Strings parts = split(text ? text : "", '\f');
    Project project = {.root = "/nowhere", .settings = yaml_parse("", SETTINGS_FILE, 1)};
    for (size_t i = 0; i < parts.count && i < COUNT_OF(paths); i++) {
        const char *part = decode_text(parts.at[i], strlen(parts.at[i]), paths[i]);
        PUSH(project.documents, (Document){.path = paths[i], .text = part});
    }
    if (!project_parse(&project))
        abort();
    rows_check(&project);
    size_t builds = 0;
    for (size_t set = 0; set < (size_t)1 << project.rows.count; set++) {
        RowSet rows = {0};
        for (size_t i = 0; i < project.rows.count; i++)
            if (set >> i & 1)
                PUSH(rows, &project.rows.at[i]);
        const Tangle *tangle = tangle_rows(&project, rows);
        if (tangle)
            require_true_origins(tangle);
        builds += tangle != NULL;
    }
    forget_everything();
    return builds;
}
