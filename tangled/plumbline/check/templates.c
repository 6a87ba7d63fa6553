/* Generated from spec/compiler/check/16-templates.nw; edit that file, not this one. */
#include "check/check.h"
#include "index/model_json.h"

static const char *const prompts[] = {"Say what goes wrong", "Say what would settle it",
    "Say what differs from retail",
    "The pin builds the smallest situation, and asserts the one quantity that differs",
    "retail_does_what_the_row_does_not", "this pin is not written yet", "Ask one question",
    "Give the answer first, and say how sure", "State the answer that you expect",
    "Write these before running anything", ": name the result", ": name the finding",
    "Cite what you read, and quote", "Write it as a Check test, in a chunk",
    "Keep each as a REFUTED claim"};

static void check_prompts(const Document *document)
{
    Strings numbers = {0};
    Place first = NOWHERE;
    EACH (line, document->lines)
        for (size_t i = 0; i < COUNT_OF(prompts); i++)
            if (strstr(line->text, prompts[i])) {
                first = first.file ? first : (Place){document->path, line->number, 1};
                PUSH(numbers, format("%d", line->number));
            }
    if (numbers.count)
        report_warning(first, "template-text", "the template's text is still on line%s %s",
            plural(numbers.count), join(numbers, ", "));
}

void check_templates(const Project *project)
{
    EACH (document, project->documents)
        if (starts_with(document->path, "register/") || starts_with(document->path, "spec/notes/"))
            check_prompts(document);
    EACH (row, project->rows)
        EACH (change, row->changes)
            if (equal(block_text(change->quotes, ""), block_text(change->instead, "")))
                report_warning(block_place(change->instead), "template-text",
                    "this replacement is still the same as its quotation");
}
