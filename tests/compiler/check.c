/* Generated from spec/compiler/check/50-check-tests.nw; edit that file, not this one. */
#include "base/cache.h"
#include "compiler_door.h"
#include "index/index.h"

#include <sys/resource.h>

/* The check fails with this rule, at the line of `file` that holds `text`. */
static void expect_error(const char *file, const char *text, const char *rule)
{
    const Process run = PLUMBLINE("check");
    const Strings lines = split_lines(buffer_text(&run.err));
    const char *place = place_of(file, text);
    ck_assert_msg(run.status == 1, "status %d: %s", run.status, buffer_text(&run.err));
    EACH (line, lines)
        if (starts_with(*line, place) && ends_with(*line, format("[%s]", rule)))
            return;
    ck_abort_msg("no [%s] at %s in:\n%s", rule, place, buffer_text(&run.err));
}

static json_t *clean_index(void)
{
    const Process run = PLUMBLINE("check", "--format", "json");
    ck_assert_msg(run.status == 0, "status %d: %s", run.status, buffer_text(&run.err));
    return scratch_json(run);
}

static const char *of_branches(const json_t *index, const char *key)
{
    return join(tree_texts(json_object_get(index, "branches"), key), " | ");
}

START_TEST(a_cited_project_passes_with_no_build_folder)
{
    door_start();
    const Process run = PLUMBLINE("check");
    assert_run(run, 0, "branches: 5\n");
    assert_run(run, 0, "decision         3\n");
    assert_run(run, 0, "functions in scope: 3 (2 cited, 1 set aside, 0 open)");
    assert_run(run, 0, "decisions in scope: 5 (4 cited, 1 set aside, 0 open)");
    ck_assert(!file_exists("tangled"));
    scratch_edit(".plumbline.yaml", "[core]", "[core, art]");
    assert_run(PLUMBLINE("check"), 1,
        "  core: 3 (2 cited, 1 set aside, 0 open)\n  art: 1 (0 cited, 0 set aside, 1 open)");
}
END_TEST

START_TEST(the_index_gives_branches_calls_and_writes)
{
    door_start();
    scratch_edit(DOOR, "push--;",
        "push--;\n    const bool *seen = &door->locked;\n    (void)seen;");
    const json_t *index = clean_index();
    ck_assert_str_eq(of_branches(index, "kind"), "if | loop | if | case | ternary");
    ck_assert_str_eq(of_branches(index, "grade"),
        "decision | instruction | row | decision | decision");
    ck_assert_str_eq(of_branches(index, "condition"),
        "door->locked | push > 0 | door->angle > WIDEST | 1 | kind < 0");
    const json_t *first = json_array_get(json_object_get(index, "branches"), 0);
    ck_assert_str_eq(tree_text(first, "id"), "door_open:0x00401000:L12");
    ck_assert_str_eq(tree_text(first, "chunk"), "open the door");
    ck_assert_str_eq(format("%s:%u:", tree_text(first, "file"), tree_number(first, "line")),
        place_of(DOOR, "if (door->locked)"));
    ck_assert_uint_eq(tree_number(first, "column"), 1);
    const json_t *open = tree_find(json_object_get(index, "functions"), "name", "door_open");
    ck_assert_str_eq(join(tree_texts(json_object_get(open, "calls"), "name"), " "), "twice");
    ck_assert_str_eq(join(tree_texts(json_object_get(open, "writes"), "name"), " "), "Door.angle");
    ck_assert_str_eq(join(tree_texts(json_object_get(index, "definitions"), "name"), " "),
        "door_open door_cost WIDEST Door twice");
    const json_t *aside = json_array_get(json_object_get(index, "asides"), 1);
    ck_assert_str_eq(tree_text(aside, "reason"),
        "A null check on a pointer that is a member here.");
}
END_TEST

START_TEST(a_call_means_the_function_that_its_file_can_see)
{
    door_start();
    const char *source = "«tangled/core/#.c»=\nint ring(void);\nstatic int twice(void)\n{\n"
                         "    return ring();\n}\nint #(void)\n{\n    return twice();\n}\n@\n";
    scratch_write("spec/11-bell.nw", replace_all(source, "#", "bell"));
    scratch_write("spec/12-knob.nw", replace_all(source, "#", "knob"));
    Strings callers = {0};
    EACH (function, model_open(project_open())->functions)
        if (equal((*function)->name, "twice"))
            PUSH(callers, join(function_names((*function)->callers), " "));
    ck_assert_str_eq(join(callers, ", "), "bell, door_open, knob");
    scratch_write("spec/13-quiet.md",
        "```guard quiet\nnever: Ring.\nwhy: It is late.\nfunction: door_open\n"
        "rule: door_open never reaches ring\n```\n");
    assert_run(PLUMBLINE("check"), 0, "");
    scratch_edit("spec/13-quiet.md", "rule: door_open", "rule: bell");
    assert_run(PLUMBLINE("check"), 1, place_of("spec/11-bell.nw", "return ring"));
}
END_TEST

typedef struct {
    const char *old, *replacement, *at, *rule;
} Fault;

static void expect_faults(const Fault *faults, size_t count)
{
    door_start();
    const char *clean = scratch_read(DOOR);
    for (const Fault *fault = faults; fault < faults + count; fault++) {
        scratch_write(DOOR, clean);
        scratch_edit(DOOR, fault->old, fault->replacement);
        expect_error(DOOR, fault->at, fault->rule);
    }
}

START_TEST(each_bad_citation_is_an_error_at_its_line)
{
    const Fault faults[] = {
        {" /* @0x00401000 L12 */", "", "if (door->locked)", "uncited-branch"},
        {" /* @0x0040102c L15 */", "", "while (push", "uncited-branch"},
        {" /* @0x00401100 L32 */", "", "case 1", "uncited-branch"},
        {"0 : 9;", "0 : kind > 5 ? 1 : 9;", "kind > 5", "uncited-branch"},
        {"@0x00401000 L12", "@0x401000 L12", "L12", "malformed-citation"},
        {"@0x00401000 L12", "0x00401000 L12", "L12", "malformed-citation"},
        {"@0x00401000 L12", "@0x00401000 12", "if (door->locked)", "malformed-citation"},
        {"@0x00401000 L12", "@0x00401000", "if (door->locked)", "missing-line"},
        {"@0x00401000 L12", "@0x004010c8 L12", "L12", "address-outside-function"},
        {"@0x00401000 L12", "@0x00401100 L32", "if (door->locked)", "address-outside-function"},
        {"@0x00401000 L12", "@0x00401000 L26", "L26", "line-outside-function"},
        {"/* T-1 */", "/* T-2 */", "T-2", "unknown-row"},
        {"/* T-1 */", "/* host: a cap */", "host:", "misplaced-citation"},
        {"push--;", "push--; /* @0x00401000 L99 */", "L99", "line-outside-function"},
        {"push--;", "push -= nothing;", "nothing", "compile"},
    };
    expect_faults(faults, COUNT_OF(faults));
}
END_TEST

START_TEST(each_bad_tag_is_an_error_at_its_line)
{
    const char *tag = "/* retail: Door::cost @0x00401100 */";
    const Fault faults[] = {
        {tag, "/* retail: Door::cots @0x00401100 */", "cots", "unknown-function"},
        {tag, "/* retail: Door::cost @0x00401000 */", "Door::cost", "unknown-function"},
        {tag, "/* retail: Door::cost @0x00401104 */", "Door::cost", "not-an-entry"},
        {tag, "/* retail: Door::cost */", "Door::cost", "malformed-citation"},
        {tag, "/* host: */", "host:", "malformed-citation"},
        {tag, "", "case 1", "address-outside-function"},
        {"int door_cost(int kind)\n{", "/* host: no */\nint door_cost( int kind)\n{",
            "int door_cost( int", "host-and-retail"},
        {tag, format("%s\nint other(void);", tag), "Door::cost", "misplaced-citation"},
        {tag,
            "/* retail: Door::cost @0x00401100 entry */\nvoid other(void)\n{\n}\n"
            "/* retail: Door::cost @0x00401100 entry  */",
            "entry  */", "two-entries"},
    };
    expect_faults(faults, COUNT_OF(faults));
}
END_TEST

START_TEST(no_branch_can_hide)
{
    const char *include = "#include \"door.h\"";
    const Fault faults[] = {
        {"#define WIDEST 90", "#define WIDEST \\\n    (1 ? 90 : 0)", "? 90", "branching-macro"},
        {"push--;", "push--;\n#if 0\n    if (push) push--;\n#endif", "#if 0",
            "conditional-compilation"},
        {include, format("#ifndef FAST\n#define FAST\n#endif\n%s", include), "#ifndef",
            "conditional-compilation"},
        {"push--;", "push--;\n#include <assert.h>\n    assert(push);", "assert(",
            "branching-macro"},
        {"push--;", "push = push ?: 0; /* T-1 */", "?:", "branching-macro"},
        {"return 2 * value;", "return value ? 2 * value : 0;", "value ?", "uncited-branch"},
        {"push--;", "do\n        push--;\n    while (push > 3);", "push > 3", "uncited-branch"},
        {"push--;", "for (;;)\n        break;", "for (;;)", "uncited-branch"},
    };
    expect_faults(faults, COUNT_OF(faults));
}
END_TEST

START_TEST(the_original_is_accounted_for)
{
    const Fault faults[] = {
        {"@0x00401000 L12", "@0x00401000 L14", "retail: Door::open", "open-decision"},
        {"L11:", "L11 L13:", "L11 L13", "aside-is-cited"},
        {"L11:", "L11 L14:", "L11 L14", "stale-aside"},
        {"L11:", "L11 L50:", "L11 L50", "line-outside-function"},
        {"Door::creak @0x00401200", "Door::cost @0x00401100", "plays a sound", "aside-is-cited"},
        {": It only plays a sound.", ":", "Door::creak", "malformed-aside"},
    };
    expect_faults(faults, COUNT_OF(faults));
    expect_error(SYMBOLS, "Door::creak", "open-function");
    scratch_edit(".plumbline.yaml", "[core]", "[cor]");
    expect_error(".plumbline.yaml", "scopes", "settings");
    scratch_edit(".plumbline.yaml", "tangled/core", "tangled/cor");
    expect_error(".plumbline.yaml", "gated", "settings");
}
END_TEST

START_TEST(host_code_is_kept_out_of_the_solver)
{
    door_start();
    scratch_write("spec/30-memory.nw", "«tangled/core/memory.c»=\n/* host file: memory */\n"
                                       "int grow(int size)\n{\n    «double the size»\n}\n@\n");
    scratch_write("spec/31-size.nw", "«double the size»=\nreturn size ? 2 * size : 8;\n@\n");
    assert_run(PLUMBLINE("check"), 0, "host             1\n");
    assert_run(RUN("mv", "spec/31-size.nw", "spec/21-size.nw"), 0, "");
    expect_error("spec/21-size.nw", "return size", "host-in-solver");
}
END_TEST

START_TEST(odd_blanks_and_capital_digits_change_nothing)
{
    door_start();
    const json_t *before = json_object_get(clean_index(), "branches");
    scratch_edit(DOOR, "/* @0x0040102c L15 */", "/*\u00a0@0X0040102C\u00a0L15\t*/");
    scratch_edit(DOOR, "/* @0x00401000 L12 */", "// @0x00401000  L12");
    scratch_edit(DOOR, "retail: Door::cost @", "retail:\u00a0Door::cost\u202f@");
    scratch_edit(DOOR, "creak @0x00401200", "creak\u00a0@0x00401200");
    scratch_edit(DOOR, "/* T-1 */", "/* row: T-1 */ /* the hinge, 0x5a degrees */");
    scratch_edit(DOOR, "#pragma once\n#include <stdbool.h>", "#include <stdbool.h>\n");
    ck_assert(json_equal(before, json_object_get(clean_index(), "branches")));
    scratch_edit(DOOR, "#include <stdbool.h>",
        "#ifndef DOOR_H\n#define DOOR_H\n#include <stdbool.h>");
    scratch_edit(DOOR, "2 * value;\n}", "2 * value;\n}\n#endif");
    assert_run(PLUMBLINE("check"), 0, "branches: 5\n");
}
END_TEST

START_TEST(wide_addresses_need_no_lines_or_decisions)
{
    scratch_start("gated: [tangled/core]\nsymbols: symbols.csv\nscopes: ['*']\n");
    scratch_write("symbols.csv", "Name,Address\n\"Set<int, 4>::sign\",0x140001000\n");
    scratch_write(DOOR,
        "«tangled/core/sign.c»=\n/* retail: Set<int, 4>::sign @0x0000000140001000 */\n"
        "int sign(int x)\n{\n    return x < 0 ? -1 : x ? 1 : 0;"
        " /* @0x0000000140001000 */ /* @0x0000000140001010 */\n}\n@\n");
    ck_assert_str_eq(of_branches(clean_index(), "grade"), "function | instruction");
}
END_TEST

START_TEST(documentation_comments_are_read_and_their_prose_is_forgiven)
{
    const char *const styles[][2] =
        {{"/**\n * Opens.\n * %s\n * @param push How hard.\n */", "/**< %s */"},
            {"/// Opens.\n/// %s", "///< %s"}, {"/*! %s\n    Opens. */", "//! %s"},
            {"/*\n * %s\n */", "/** %s */"}};
    for (size_t i = 0; i < COUNT_OF(styles); i++) {
        door_start();
        scratch_edit(DOOR, "/* retail: Door::open @0x00401000 */",
            replace_all(styles[i][0], "%s", "retail: Door::open @0x00401000"));
        scratch_edit(DOOR, "/* @0x00401000 L12 */", replace_all(styles[i][1], "%s", "@0x00401000 L12"));
        assert_contains(of_branches(clean_index(), "id"), "door_open:0x00401000:L12 | ");
        scratch_edit(DOOR, "retail: Door::open", "retail: Door::opne");
        expect_error(DOOR, "opne", "unknown-function");
    }
    door_start();
    scratch_edit(DOOR, "static inline", "/**\n * retail: has no such helper.\n */\nstatic inline");
    assert_run(PLUMBLINE("check"), 0, format("%s1: warning: cannot read", place_of(DOOR, "no such")));
}
END_TEST

START_TEST(gated_code_in_another_language_is_an_error)
{
    const char *const files[][2] = {{"lift.cpp", "bool lift();"}, {"Lift.cs", "class Lift {}"},
        {"lift.odin", "// retail: Door::open @0x00401000"}};
    door_start();
    scratch_write("spec/12-notes.nw", "«tangled/core/notes.txt»=\nOil the hinge.\n@\n");
    clean_index();
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        scratch_write("spec/11-lift.nw",
            format("«tangled/core/%s»=\n%s\n@\n", files[i][0], files[i][1]));
        expect_error("spec/11-lift.nw", files[i][0], "unchecked-language");
    }
    remove_tree("spec/11-lift.nw");
    scratch_write("port/Lift.cs", "class Lift {}\n");
    scratch_edit(".plumbline.yaml", "[tangled/core]", "[tangled/core, port]");
    assert_run(PLUMBLINE("check"), 1, "port/Lift.cs is gated, but is in a language");
}
END_TEST

START_TEST(comments_go_to_branches_in_order_then_to_operands)
{
    door_start();
    scratch_edit(DOOR,
        "Door::open @0x00401000 L11: A null check on a pointer\n  that is a member here.\n", "");
    scratch_edit(DOOR, "if (door->locked) /* @0x00401000 L12 */",
        "if ((push ? door->locked : 0) && /* T-1 */\n"
        "    door->angle == 0 && /* @0x00401000 L13 */\n"
        "    twice(push) != 7) /* @0x00401000 L11 */");
    const json_t *index = clean_index();
    assert_contains(of_branches(index, "id"), "door_open:0x00401000:L13 | door_open:T-1 | ");
    assert_contains(of_branches(index, "id"), " | door_open:T-1#2 | ");
    assert_contains(of_branches(index, "condition"), "twice(push) != 7 | push | ");
    const json_t *citations =
        json_object_get(json_array_get(json_object_get(index, "branches"), 0), "citations");
    ck_assert(tree_flag(json_array_get(citations, 1), "operand"));
}
END_TEST

START_TEST(new_branches_of_a_change_cite_their_row)
{
    door_start();
    const char *quotes = "if (door->locked) /* @0x00401000 L12 */", *row = "register/T-2.nw";
    const Strings statuses = STRINGS("active", "foreign");
    EACH (status, statuses) {
        door_row("T-2", *status, quotes,
            "if (push > 9) /* T-2 */\n    push = 9;\nif (!door->locked) /* @0x00401000 L12 */");
        assert_run(PLUMBLINE("check"), 0, "branches: 5\n");
        scratch_edit(row, " /* T-2 */", " /* @0x00401000 L14 */");
        expect_error(row, "push > 9", "row-cites-other");
        scratch_edit(row, " /* @0x00401000 L14 */", "");
        expect_error(row, "push > 9", "uncited-branch");
    }
    scratch_edit(row, "open @0x00401000 L12", "open @0x00401000 L90");
    expect_error(row, "L90", "line-outside-function");
    scratch_edit(DOOR, "/* T-1 */", "/* T-2 */");
    expect_error(DOOR, "T-2", "row-not-standing");
}
END_TEST

START_TEST(shipped_and_chosen_rows_are_compiled)
{
    door_start();
    door_row("T-2", "foreign", "return true;", "return nonsense;");
    assert_run(PLUMBLINE("check"), 0,
        "warning: T-2 does not compile: use of undeclared identifier 'nonsense'");
    scratch_edit("register/T-2.nw", "nonsense;", "nonsense; /* it is nonsense */");
    assert_run(PLUMBLINE("check"), 0, "[broken-row]");
    assert_run(PLUMBLINE("check", "--with", "T-2"), 1, place_of("register/T-2.nw", "nonsense"));
    scratch_edit("register/T-2.nw", "foreign", "active");
    expect_error("register/T-2.nw", "nonsense", "compile");
}
END_TEST

/* What the index says of the symbols, apart from where their rows are. */
static const json_t *symbols_read(void)
{
    const json_t *symbols = json_object_get(clean_index(), "retail");
    TREE_EACH (symbol, symbols)
        json_object_del(symbol, "table_line");
    return symbols;
}

START_TEST(a_table_from_a_spreadsheet_reads_the_same)
{
    door_start();
    const json_t *before = symbols_read();
    scratch_write(SYMBOLS,
        "\xef\xbb\xbfsep=;\r\nSymbols of the door;;;;;\r\n\r\n"
        "\"Name\";\"Address\";Size;First line;Last-Line; Scope ;\r\n"
        "\"Door::cost\";00401100;100,0;30;40;Core.;\r\n;;;;;;\r\n"
        "Door::open ;'0X00401000;0xC8;10;25;core\r\n"
        "Door::creak;0x401200;50;1.200;\"1,210\";core\r\n"
        "Door::draw;0x00401300;50.00;1\u00a0300;1310;art");
    ck_assert(json_equal(before, symbols_read()));
}
END_TEST

START_TEST(a_bad_table_is_refused_with_its_line_and_cause)
{
    const char *const faults[][4] = {
        {SYMBOLS, "0x00401100", "401100", ":3:1: error: address is '401100', which is no address"},
        {SYMBOLS, "\t200\t", "\t2.5\t", ":2:1: error: size is '2.5', which is no whole number"},
        {SYMBOLS, "\t10\t25", "\t25\t10", ":2:1: error: lines 25 to 10 are no range"},
        {SYMBOLS, "Door::cost", "Door\tcost", ":3:1: error: this row has 7 cells"},
        {SYMBOLS, "address\t", "where\t", ":1:1: error: no header names the columns address, name"},
        {SYMBOLS, "address\t", "# format: 2\naddress\t",
            ":1:1: error: this table is in a newer format"},
        {DECISIONS, "0x00401100\t32", "0x00401104\t32",
            ":5:1: error: no symbol starts at 0x00401104"},
        {DECISIONS, "\t35\t35", "\t45\t45", ":6:1: error: this decision lies outside Door::cost"},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        door_start();
        scratch_edit(faults[i][0], faults[i][1], faults[i][2]);
        assert_run(PLUMBLINE("check"), 2, format("%s%s", faults[i][0], faults[i][3]));
    }
}
END_TEST

START_TEST(a_table_of_200000_symbols_fits_in_memory)
{
    door_start();
    Buffer table = {0};
    struct rusage usage;
    buffer_add(&table, scratch_read(SYMBOLS));
    for (unsigned i = 0; i < 200000; i++)
        buffer_printf(&table, "0x%08x\t16\tClass%u::method\t\t\tother\n", 0x500000 + 16 * i, i);
    scratch_write(SYMBOLS, table.data);
    assert_run(PLUMBLINE("check"), 0, "functions in scope: 3 (");
    ck_assert_int_eq(getrusage(RUSAGE_CHILDREN, &usage), 0);
    ck_assert_int_lt(usage.ru_maxrss, (ADDRESS_SANITIZER ? 1000L : 300L) * 1024);
}
END_TEST

/* Rewrites the loop's condition in the cache, as if the parser had seen that; returns the entry. */
static const char *plant_a_lie(void)
{
    const Strings names = list_files("build/cache/facts", "");
    EACH (name, names) {
        Buffer bytes = {0};
        const char *entry = path_join("build/cache/facts", *name);
        char *found = cache_read(entry, &bytes) ? memmem(bytes.data, bytes.size, "push > 0", 9) : NULL;
        if (found) {
            memcpy(found, "planted!", 9);
            cache_write(entry, bytes.data, bytes.size);
            return entry;
        }
    }
    ck_abort_msg("the cache holds no facts of the door");
    return "";
}

START_TEST(the_cache_is_used_and_may_be_damaged)
{
    door_start();
    clean_index();
    const char *entry = plant_a_lie();
    assert_contains(of_branches(clean_index(), "condition"), "planted");
    assert_run(RUN("truncate", "-s", "-40", entry), 0, "");
    assert_lacks(of_branches(clean_index(), "condition"), "planted");
}
END_TEST

START_TEST(an_inline_body_is_rescanned_without_every_includer)
{
    door_start();
    scratch_edit(DOOR, "#include <stdbool.h>\n", "");
    scratch_edit(DOOR, "#include \"door.h\"", "#include <stdbool.h>\n#include \"door.h\"");
    scratch_write("spec/11-a.nw",
        "«tangled/core/a.c»=\n#include <stdbool.h>\n#include \"door.h\"\n@\n");
    clean_index();
    plant_a_lie();
    scratch_edit(DOOR, "return 2 * value;", "return value ? value + value : 0; /* T-1 */");
    assert_contains(of_branches(clean_index(), "condition"),
        "planted! | door->angle > WIDEST | 1 | kind < 0 | value");
    scratch_edit(DOOR, "value + value", "value + nothing");
    expect_error(DOOR, "nothing", "compile");
    scratch_edit(DOOR, "value + nothing", "value + value");
    scratch_edit(DOOR, "twice(int value)", "twice(int value, int spare)");
    expect_error(DOOR, "twice(push)", "compile");
    scratch_edit(DOOR, "twice(int value, int spare)", "twice(int value)");
    scratch_edit(DOOR, "WIDEST 90", "WIDEST (90)");
    assert_lacks(of_branches(clean_index(), "condition"), "planted");
    scratch_edit(DOOR, "WIDEST (90)", "WIDEST(90)");
    expect_error(DOOR, "WIDEST(90)", "compile");
}
END_TEST

START_TEST(edits_to_headers_tables_and_settings_are_seen)
{
    const char *const edits[][4] = {
        {DOOR, "bool locked;", "bool bolted;", "[compile]"},
        {SYMBOLS, "\t200\t", "\t020\t", "[address-outside-function]"},
        {DECISIONS, "\t35\t35\tternary\n", "\t35\t35\tternary\n0x00401100\t37\t37\tif\n",
            "[open-decision]"},
        {".plumbline.yaml", "[core]", "[core, art]", "[open-function]"},
        {".plumbline.yaml", "scopes:", "defines: [push=1]\nscopes:", "[compile]"},
        {"register/T-1.nw", "status: standing", "status: filed\nsettle: A trace.",
            "[row-not-standing]"},
    };
    door_start();
    for (size_t i = 0; i < COUNT_OF(edits); i++) {
        clean_index();
        scratch_edit(edits[i][0], edits[i][1], edits[i][2]);
        assert_run(PLUMBLINE("check"), 1, edits[i][3]);
        scratch_edit(edits[i][0], edits[i][2], edits[i][1]);
    }
}
END_TEST

START_TEST(deleted_renamed_and_shadowed_files_are_seen)
{
    door_start();
    scratch_edit(".plumbline.yaml", "scopes:", "include: [kept]\nscopes:");
    scratch_write("kept/hinge.h", "typedef int Hinge;\n");
    scratch_write("spec/11-hinge.nw",
        "«tangled/core/hinge.c»=\n#include <hinge.h>\nHinge hinge;\n@\n");
    assert_run(PLUMBLINE("tangle"), 0, "");
    clean_index();
    scratch_write("kept/hinge.h", "typedef int Pivot;\n");
    expect_error("spec/11-hinge.nw", "Hinge hinge", "compile");
    scratch_write("kept/hinge.h", "typedef int Hinge;\n");
    scratch_write("spec/12-shadow.nw", "«tangled/core/hinge.h»=\ntypedef int Pivot;\n@\n");
    expect_error("spec/11-hinge.nw", "Hinge hinge", "compile");
    remove_tree("spec/12-shadow.nw");
    assert_run(RUN("mv", DOOR, "spec/15-gate.nw"), 0, "");
    assert_lacks(of_branches(clean_index(), "file"), DOOR);
    scratch_edit("spec/15-gate.nw", "core/door.h", "core/gate.h");
    expect_error("spec/15-gate.nw", "#include \"door.h\"", "compile");
    remove_tree("spec/15-gate.nw");
    expect_error(SYMBOLS, "Door::open", "open-function");
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("check", a_cited_project_passes_with_no_build_folder, 1);
    add_test("check", the_index_gives_branches_calls_and_writes, 1);
    add_test("check", a_call_means_the_function_that_its_file_can_see, 1);
    add_test("check", each_bad_citation_is_an_error_at_its_line, 1);
    add_test("check", each_bad_tag_is_an_error_at_its_line, 1);
    add_test("check", no_branch_can_hide, 1);
    add_test("check", the_original_is_accounted_for, 1);
    add_test("check", host_code_is_kept_out_of_the_solver, 1);
    add_test("check", odd_blanks_and_capital_digits_change_nothing, 1);
    add_test("check", wide_addresses_need_no_lines_or_decisions, 1);
    add_test("check", documentation_comments_are_read_and_their_prose_is_forgiven, 1);
    add_test("check", gated_code_in_another_language_is_an_error, 1);
    add_test("check", comments_go_to_branches_in_order_then_to_operands, 1);
    add_test("check", new_branches_of_a_change_cite_their_row, 1);
    add_test("check", shipped_and_chosen_rows_are_compiled, 1);
    add_test("check", a_table_from_a_spreadsheet_reads_the_same, 1);
    add_test("check", a_bad_table_is_refused_with_its_line_and_cause, 1);
    add_test("check", a_table_of_200000_symbols_fits_in_memory, 1);
    add_test("check", the_cache_is_used_and_may_be_damaged, 1);
    add_test("check", an_inline_body_is_rescanned_without_every_includer, 1);
    add_test("check", edits_to_headers_tables_and_settings_are_seen, 1);
    add_test("check", deleted_renamed_and_shadowed_files_are_seen, 1);
}
