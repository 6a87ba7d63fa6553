/* Generated from spec/compiler/base/82-foundation-tests.nw; edit that file, not this one. */
#include "compiler_scratch.h"

#include <regex.h>

START_TEST(every_rule_is_explained)
{
    regex_t call;
    const char *pattern = "report_(error|failure|warning)\\(([^\";]|\\(\"[^\"]*\"\\)|[a-z], "
                          "\"[a-z_]*\"\\))*,[ \n]*\"([a-z-]+)\",";
    ck_assert_int_eq(regcomp(&call, pattern, REG_EXTENDED), 0);
    const char *manual = scratch_read("spec/manual/80-diagnostics.md");
    Strings files = list_files("tangled/plumbline", ".c"), rules = {0}, missing = {0};
    EACH (file, files) {
        regmatch_t found[4];
        const char *text = scratch_read(path_join("tangled/plumbline", *file));
        for (; regexec(&call, text, 4, found, 0) == 0; text += found[0].rm_eo) {
            const char *rule = copy_text(text + found[3].rm_so, (size_t)(found[3].rm_eo - found[3].rm_so));
            if (!strings_contain(rules, rule))
                PUSH(rules, rule);
        }
    }
    regfree(&call);
    EACH (rule, rules)
        if (!strstr(manual, format("`%s`", *rule)))
            PUSH(missing, *rule);
    ck_assert(strings_contain(rules, "stale-row"));
    ck_assert_msg(!missing.count, "the manual does not explain: %s", join(missing, ", "));
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("manual", every_rule_is_explained, 1);
}
