/* Generated from spec/compiler/tangle/80-tangle-tests.nw; edit that file, not this one. */
#include "compiler_sample.h"

void sample_start(void)
{
    scratch_start(NULL);
    scratch_write(CHAPTER,
        "---\ntitle: Sums\n---\nAt 10° it’s [[«add them»]].\n"
        "«tangled/core/sum.c»=\n"
        "int sum(int a, int b)\n{\n    «add them»\n}\n@\n"
        "«add them»=\n"
        "int total = a + b;\n\n«cap the total»\n@\n"
        "«cap the total»=\n"
        "if (total > 9)\n    total = 9; /* 9° */\nreturn total;\n@\n");
}

const char sample_output[] =
    "/* Generated from spec/10-sum.nw; edit that file, not this one. */\n"
    "int sum(int a, int b)\n"
    "{\n"
    "    int total = a + b;\n"
    "\n"
    "    if (total > 9)\n"
    "        total = 9; /* 9° */\n"
    "    return total;\n"
    "}\n";

void sample_row(const char *id, const char *status, const char *chunk, const char *quotes,
    const char *instead)
{
    scratch_write(format("register/%s.nw", id),
        format("---\nid: %s\ntitle: A row\nstatus: %s\nports: [Alpha]\n---\n"
               "«%s quotes: %s»=\n%s@\n«%s instead: %s»=\n%s@\n",
            id, status, id, chunk, quotes, id, chunk, instead));
}
