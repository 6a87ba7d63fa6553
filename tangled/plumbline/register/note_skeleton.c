/* Generated from spec/compiler/register/56-note-skeleton.nw; edit that file, not this one. */
#include "register/note_skeleton.h"

#include "base/diag.h"

const char *evidence_note_skeleton(const char *name, const char *question)
{
    const char *title = json_dumps(json_string(question), JSON_ENCODE_ANY);
    return format(
        "---\ntitle: %s\n---\n\n"
        "## Answer\n\n"
        "Give the answer first, and say how sure it is. Rows that name this note rest on its first claim.\n\n"
        "```claim %s\n"
        "INFERENCE: State the answer that you expect, in one sentence.\n"
        "settle: The experiment below.\n"
        "```\n\n"
        "## Question\n\n"
        "Ask one question. Say what was seen that raises it, and what depends on the answer.\n\n"
        "## Criteria\n\n"
        "Write these before running anything.\n\n"
        "- **Accept** the answer if: name the result, with its figures.\n"
        "- **Reject** it if: name the result that would show it wrong.\n"
        "- **Stop** if: name the finding that voids the plan. Stop, too, when two sources disagree.\n\n"
        "## Evidence\n\n"
        "Cite what you read, and quote the deciding bytes with the targets of their jumps.\n\n"
        "## Experiment\n\n"
        "Write it as a Check test, in a chunk named `tests/note_%s.c`. When it passes, make\n"
        "the claim a FACT and name the test under `test:`.\n\n"
        "## Refuted readings\n\n"
        "Keep each as a REFUTED claim, so that nobody has to refute it again.\n\n"
        "## Still open\n\n"
        "## Sources\n",
        title ? title : name, name, replace_all(name, "-", "_"));
}
