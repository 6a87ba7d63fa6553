/* Generated from spec/compiler/site/80-weave-tests.nw; edit that file, not this one. */
#include "base/git.h"
#include "compiler_door.h"

#include <stdlib.h>
#include <sys/stat.h>

static const char *page(const char *url)
{
    return scratch_read(format("site/html/%s", url));
}

static void write_note(const char *text)
{
    scratch_write("spec/notes/10-hinge.nw", format("---\ntitle: The hinge\n---\n\n%s", text));
}

START_TEST(a_chapter_links_its_chunks_names_and_citations)
{
    door_start();
    assert_run(PLUMBLINE("weave"), 0, "site/html/index.html");
    const char *door = page("door.html");
    assert_contains(door, "href=\"./door.html#chunk.open-the-door\">⟨open the door⟩");
    assert_contains(door, "href=\"./door.html#c.twice\">twice</a>");
    assert_contains(door, "id=\"door_open:0x00401000:L12\"");
    assert_contains(door, "href=\"./retail/Door.html#L12\"");
    assert_contains(door, "<span class=\"grade instruction\">");
    assert_contains(door, "href=\"./register/T-1.html\"");
    assert_lacks(door, "/* @0x00401000 L12");
    assert_lacks(door, "class=\"outcome");
}
END_TEST

START_TEST(an_entry_accounts_for_each_decision)
{
    door_start();
    assert_run(PLUMBLINE("weave"), 0, "");
    const char *entry = page("retail/Door.html");
    assert_contains(entry,
        "href=\"../door.html#door_open:0x00401000:L12\"><code>if (door-&gt;locked)");
    assert_contains(entry, "A null check on a pointer that is a member here.");
    assert_contains(entry, "out of scope");
    assert_contains(page("coverage/index.html"), "status=cited\"><b>2</b>");
    ck_assert_int_eq(tree_number(json_loads(page("index.json"), 0, NULL), "format"), 1);
}
END_TEST

START_TEST(a_row_is_shown_beside_retail_and_in_its_margin)
{
    door_start();
    door_row("T-2", "foreign", "push--;", "push -= 2;");
    scratch_edit("register/T-2.nw", "status:", "ports: [Other]\nstatus:");
    assert_run(PLUMBLINE("weave"), 0, "");
    const char *row = page("register/T-2.html");
    assert_contains(strstr(row, "class=\"before\""),
        "differs\" style=\"--indent:4\"><code>    push--;");
    assert_contains(strstr(row, "class=\"after\""),
        "differs\" style=\"--indent:4\"><code>    push -= ");
    assert_contains(page("door.html"), "class=\"tag foreign\" href=\"./register/T-2.html\"");
    assert_contains(page("register/port.Other.html"), "knows 1 departure from retail in Other");
}
END_TEST

START_TEST(prose_is_linked_and_its_formulas_set)
{
    door_start();
    write_note("See [doors](../10-door.nw#c.twice), T-1, `door_open`, `Door::cost`, `0x00401110` and\n"
               "[[«open the door»]].\n\n## The angle\n\n$x^2$\n\n```text\nT-1 @«kept»\n```\n");
    assert_run(PLUMBLINE("weave"), 0, "");
    const Strings expected = STRINGS("<a href=\"../door.html#c.twice\">doors", "T-1.html\">T-1</a>",
        "#c.door_open\"><code>door_open", "#0x00401100\"><code>Door::cost",
        "#0x00401100\"><code>0x00401110",
        "#chunk.open-the-door\">⟨open", "<h2 id=\"the-angle\">", "<msup>",
        "<code>T-1 &lt;&lt;kept&gt;&gt;");
    EACH (text, expected) {
        assert_contains(page("notes/hinge.html"), *text);
    }
}
END_TEST

static void port_row(const char *id, const char *keys)
{
    door_row(id, "foreign", "push--;", "push -= 2;");
    scratch_edit(format("register/%s.nw", id), "status:", format("ports: [Other]\n%s\nstatus:", keys));
}

START_TEST(rows_are_ranked_by_what_runs_and_by_who_notices)
{
    door_start();
    scratch_edit(SETTINGS_FILE, "gated:", "site: {notice: {all: Daily., few: Rarely.}}\ngated:");
    port_row("T-2", "notice: all\nfound: {Other: idle}");
    port_row("T-3", "notice: few\nfound: {Other: runs}");
    port_row("T-4", "notice: all\nfound: {Other: runs}\nsymptom: It <sticks>.");
    port_row("T-5", "notice: fwe\nfound: {Other: mended}");
    assert_run(PLUMBLINE("weave"), 0, "'notice' must be one of: all, few");
    const char *table = strstr(page("register/port.Other.html"), "<tbody>");
    assert_contains(strstr(strstr(strstr(table, ">T-4<"), ">T-3<"), ">T-2<"), ">T-5<");
    assert_contains(table, "It &lt;sticks&gt;.");
    assert_contains(page("register/T-2.html"), "Other</a> has it, in code that it never runs.");
    assert_contains(page("register/T-3.html"), "<b>few</b>: Rarely.");
}
END_TEST

START_TEST(a_retirement_is_dated_by_git_and_says_nothing_of_a_port)
{
    door_start();
    port_row("T-2", "found: {Other: runs}");
    scratch_commit("File it");
    scratch_edit("register/T-2.nw", "status: foreign", "status: active");
    scratch_commit("Take it on");
    scratch_edit("register/T-2.nw", "status: active", "status: retired");
    assert_run(PLUMBLINE("weave"), 0, "");
    assert_lacks(page("register/T-2.html"), "<dt>Retired");
    scratch_commit("Retire it");
    const char *commit = git_output(".", STRINGS("log", "-1", "--format=On %as, by commit <code>%h"));
    scratch_edit("register/T-2.nw", "status:", "settle: Nothing.\nstatus:");
    scratch_commit("Reword it");
    assert_run(PLUMBLINE("weave"), 0, "");
    assert_contains(page("register/T-2.html"), commit);
    assert_contains(page("register/port.Other.html"), "has it, runs it");
    remove_tree(".git");
    assert_run(PLUMBLINE("weave"), 0, "");
    assert_lacks(page("register/T-2.html"), "<dt>Retired");
}
END_TEST

static void measure_row(const char *shift, const char *answer)
{
    scratch_write("build/measured/effects.json",
        format("{\"steps\": 9, \"rows\": {\"T-2\": {\"steps\": 2, \"largest_shift\": %s, "
               "\"fields\": [\"hinge_angle\"], \"recording\": \"answer.json\", \"example\": "
               "{\"scene\": \"a.txt\", \"run\": 0, \"run_name\": \"push\", \"step\": 1}}}}",
            shift));
    scratch_write("answer.json", answer);
    assert_run(PLUMBLINE("figures"), 0, "1 drawn");
    assert_run(PLUMBLINE("weave"), 0, "");
}

START_TEST(both_shifts_are_named_and_an_empty_picture_is_left_out)
{
    door_start();
    scratch_edit(SETTINGS_FILE, "gated:", "site: {figure: [cat, answer.json]}\ngated:");
    port_row("T-2", "figure: {scene: b.txt, caption: A slam.}");
    measure_row("0.25", "{\"pictures\": [\"<svg></svg>\"], \"gap\": 3.5, \"run\": \"slam\"}");
    assert_contains(page("register/T-2.html"), "In one step</dt><dd>A shift of <b>0.250</b>");
    assert_contains(page("register/T-2.html"), "<b>3.500</b> at the end of “slam”, in b.txt");
    assert_contains(page("register/T-2.html"), "A slam.");
    assert_contains(page("register/index.html"), ">3.500</td>");
    measure_row("0", "{\"pictures\": [], \"gap\": 0, \"run\": \"slam\"}");
    assert_contains(page("register/T-2.html"), "to speak of. What differs, commonest first: hinge angle.");
    assert_lacks(page("register/T-2.html"), "figure.effect");
}
END_TEST

START_TEST(names_with_one_slug_get_pages_of_their_own)
{
    door_start();
    door_row("T-2", "foreign", "push--;", "push -= 2;");
    scratch_edit("register/T-1.nw", "status:", "ports: [C++]\nstatus:");
    scratch_edit("register/T-2.nw", "status:", "ports: ['C#']\nstatus:");
    scratch_write("spec/10-дверь.md", "A door. ![](я.png)\n");
    scratch_write("spec/20-петля.md", "A hinge of [the door](10-дверь.md). ![](ю.png)\n");
    scratch_write("spec/я.png", "one");
    scratch_write("spec/ю.png", "two");
    assert_run(PLUMBLINE("weave"), 0, "");
    assert_contains(page("register/port.C.html"), "1 departure from retail in C++");
    assert_contains(page("register/port.C~23.html"), "1 departure from retail in C#");
    assert_contains(page("register/T-2.html"), "port.C~23.html");
    assert_contains(page("_.html"), "A door.");
    assert_contains(page("петля.html"), "href=\"./_.html\">the door");
    ck_assert_uint_eq(list_files("site/html/pictures", ".png").count, 2);
}
END_TEST

START_TEST(folders_are_groups_in_the_order_of_the_settings)
{
    door_start();
    scratch_edit(SETTINGS_FILE, "gated:",
        "site: {groups: {parts/zinc: Of zinc, parts/brass: Of brass}}\ngated:");
    const Strings names = STRINGS("oak/10-leaf", "zinc/index", "zinc/10-nail", "brass/10-knob");
    EACH (name, names)
        scratch_write(format("spec/parts/%s.md", *name), "See [the door](../../10-door.nw).\n");
    assert_run(PLUMBLINE("weave"), 0, "");
    const Strings order = STRINGS(">Oak<", "oak/leaf", ">Of zinc<", "zinc/index", "zinc/nail",
        ">Of brass<", "brass/knob");
    const char *at = strstr(page("parts/index.html"), "class=\"chapters\"");
    EACH (text, order)
        ck_assert_msg((at = strstr(at, *text)), "%s is out of order", *text);
    assert_contains(page("parts/zinc/nail.html"), "<a href=\"../../door.html\">the door");
}
END_TEST

START_TEST(a_name_leads_to_the_definition_that_is_included)
{
    door_start();
    write_note("«tests/support/one.c»=\nint guest(void)\n{\n    return 1;\n}\n@\n");
    scratch_write("spec/notes/20-stage.nw",
        "«tests/support/stage.h»=\nstatic inline int guest(void)\n{\n    return 2;\n}\n@\n");
    scratch_write("spec/notes/30-use.nw",
        "«tests/support/use.c»=\n#include \"stage.h\"\nint n = guest();\n@\n");
    assert_run(PLUMBLINE("weave"), 0, "");
    assert_contains(page("notes/use.html"), "stage.html#c.guest\">guest</a>");
}
END_TEST

START_TEST(every_citation_leads_to_its_line_of_the_decompile)
{
    door_start();
    scratch_edit(SETTINGS_FILE, "gated:",
        "site: {decompile: 'https://example.org/door.c#L{module_line}'}\ngated:");
    write_note("At `Door::open @0x00401000 L12`.\n");
    assert_run(PLUMBLINE("weave"), 0, "");
    const Strings urls =
        STRINGS("door.html", "retail/Door.html", "notes/hinge.html", "coverage/branches.html");
    EACH (url, urls)
        assert_contains(page(*url), "href=\"https://example.org/door.c#L12\"");
}
END_TEST

START_TEST(no_text_becomes_markup)
{
    const char *markup = "<img src=x onerror=f()>";
    door_start();
    scratch_edit(SYMBOLS, "Door::draw", format("Door%s::draw", markup));
    scratch_edit(DOOR, "price the door", format("price %s it", markup));
    scratch_edit(DOOR, "It only plays", markup);
    scratch_edit("register/T-1.nw", "title: The",
        format("ports: ['%s']\ntitle: The %s", markup, markup));
    write_note(replace_all(
        "A % b\n\n%\n\n## %\n\n```cards\n- %\n```\n\n```figure\ncaption: '%'\n```\n\n$\\text{%}$\n",
        "%", markup));
    scratch_edit("spec/notes/10-hinge.nw", "title: The hinge",
        format("css: x.css\ntitle: '%s'", markup));
    assert_run(PLUMBLINE("weave"), 0, "");
    const Strings pages = list_files("site/html", ".html");
    EACH (url, pages) {
        assert_lacks(page(*url), "<img");
        assert_lacks(page(*url), "x.css");
    }
    assert_contains(page("notes/hinge.html"), "A &lt;img src=x onerror=f()&gt; b");
}
END_TEST

START_TEST(a_card_stands_where_its_fence_does)
{
    const char *typed = "a <card 0></card> <weave heading X> <contents> <url>";
    door_start();
    write_note(format("- One\n\n  ```summary\n  ```\n\n- Two %s\n\n```guard oil\nnever: Oil %s\n"
                      "why: See T-1.\nchunk: open the door\n```\n\nLast.\n",
        typed, typed));
    assert_run(PLUMBLINE("weave"), 0, "");
    const char *shown = kept(g_markup_escape_text(typed, -1)), *at = page("notes/hinge.html");
    EACH (text, STRINGS("One", "class=\"tiles\"", shown, "</ul>", "id=\"guard-oil\"", shown, "T-1.html\">T-1</a>", "⟨open the door⟩", "<dd>review", "Last."))
        ck_assert_msg((at = strstr(at, *text)), "%s is missing or out of order", *text);
    assert_contains(page("coverage/evidence.html"), "hinge.html#guard-oil\">oil</a>");
}
END_TEST

START_TEST(dollar_signs_round_no_formula_stay)
{
    door_start();
    write_note("In $a0/$a1, or `$a0/$a1`, at $8000-$9FFF, for $5 or $10.\n\nA **3$** toll and a "
               "**4$** fine.\n\n"
               "The $n$th.\n\n$\\frac{$\n\n$\\nonsense$\n");
    assert_run(PLUMBLINE("weave"), 0, "hinge.nw:13:2: warning: Pandoc cannot read this formula");
    const char *note = page("notes/hinge.html");
    assert_contains(note, "In $a0/$a1, or <code>$a0/$a1</code>, at $8000-$9FFF, for $5 or $10.");
    assert_contains(note, "A <strong>3$</strong> toll and a <strong>4$</strong> fine.");
    assert_contains(note, "<mi>n</mi>");
}
END_TEST

START_TEST(a_template_of_the_project_is_filled)
{
    door_start();
    write_note("Sound.\n");
    scratch_write("site/page.html",
        "$if(pager)$Paged $endif$$pagetitle$ <a href=\"/index.html\">\n$body$\n");
    assert_run(PLUMBLINE("weave"), 0, "");
    assert_contains(page("notes/hinge.html"), "Paged The hinge");
    assert_contains(page("notes/hinge.html"), "<a href=\"../index.html\">");
    scratch_write("site/page.html", "<script>$(go)</script>$body$\n");
    scratch_write("site/weave.lua", "error('of an older theme')\n");
    scratch_write("site/row.html", "A row that is $it.status$.\n");
    assert_run(PLUMBLINE("weave"), 0, "site/weave.lua: warning: this filter is not read");
    assert_contains(page("notes/hinge.html"), "$(go)");
    assert_contains(page("register/T-1.html"), "A row that is standing.");
    scratch_write("site/page.html", "$if(pager)$ $body$\n");
    assert_run(PLUMBLINE("weave"), 2, "page.html");
}
END_TEST

START_TEST(only_known_schemes_are_linked)
{
    door_start();
    write_note("[a](javascript:f()) [b](JaVaScRiPt:f()) [c](<java\tscript:f()>) [d](data:text/html,x)\n"
               "<javascript:f()> ![e](https://example.org/e.png) [f](https://example.org/f)\n\n"
               "## [g](javascript:f())\n");
    assert_run(PLUMBLINE("weave"), 0, "");
    const char *note = page("notes/hinge.html");
    ck_assert_ptr_null(strcasestr(note, "href=\"java"));
    assert_lacks(note, "data:");
    assert_lacks(note, "<img");
    assert_contains(note, "<a href=\"https://example.org/f\">f</a>");
}
END_TEST

START_TEST(dead_links_fail_and_leave_the_last_site)
{
    door_start();
    write_note("Sound.\n");
    scratch_write("spec/notes/index.md", "The notes.\n");
    scratch_write("spec/notes/30-index.md", "A note on an index.\n");
    assert_run(PLUMBLINE("weave"), 0, "");
    assert_contains(page("notes/the-index.html"), "A note on an index.");
    write_note("## Here\n\n[a](20-gone.nw)\n[b](../10-door.nw#c.twise)\n[c](#there) "
               "[ok](#here)\n[d](claim:none)\n");
    const Process run = PLUMBLINE("weave");
    assert_run(run, 1, "spec/notes/10-hinge.nw:7:5: error: nothing is at '20-gone.nw' [dead-link]");
    assert_run(run, 1,
        "10-hinge.nw:8:5: error: spec/10-door.nw has no anchor 'c.twise'; did you mean 'c.twice'?");
    assert_run(run, 1, "10-hinge.nw:9:5: error: spec/notes/10-hinge.nw has no anchor 'there'");
    assert_run(run, 1, "nothing is at 'claim:none'");
    assert_contains(page("notes/hinge.html"), "Sound.");
}
END_TEST

START_TEST(a_swallowed_chunk_and_a_shared_page_are_errors)
{
    door_start();
    scratch_edit(DOOR, "«price the door»=", "<!-- never closed\n«price the door»=");
    scratch_write("spec/20-door.md", "Another.\n");
    const Process run = PLUMBLINE("weave");
    assert_run(run, 1, "[swallowed-block]");
    assert_run(run, 1, "spec/10-door.nw has the same page, door.html");
}
END_TEST

static void replace_pandoc(const char *top, const char *script)
{
    scratch_write("bin/pandoc", format("#!/bin/sh\n%s\n", script));
    ck_assert_int_eq(chmod("bin/pandoc", 0755), 0);
    setenv("PATH", format("%s/bin:%s", top, getenv("PATH")), 1);
}

START_TEST(a_failing_pandoc_leaves_the_last_site)
{
    door_start();
    assert_run(PLUMBLINE("weave"), 0, "");
    replace_pandoc(project_find(), "echo 'out of order' >&2; exit 3");
    scratch_edit(DOOR, "A door swings.", "A door slides.");
    assert_run(PLUMBLINE("weave"), 2, "out of order");
    assert_contains(page("door.html"), "A door swings.");
}
END_TEST

START_TEST(only_changed_prose_is_rendered_and_only_changed_pages_written)
{
    door_start();
    write_note("Sound.\n");
    replace_pandoc(project_find(),
        format("echo >>\"$RUNS\"; exec '%s' \"$@\"", find_program("pandoc")));
    setenv("RUNS", path_join(project_find(), "build/runs"), 1);
    assert_run(PLUMBLINE("weave"), 0, "");
    assert_run(PLUMBLINE("weave"), 0, " 0 files written");
    scratch_write("build/runs", "");
    scratch_edit(DOOR, "return 5;", "return 6;");
    assert_run(PLUMBLINE("weave"), 0, "");
    assert_contains(page("door.html"), ">6</span>;");
    ck_assert_str_eq(scratch_read("build/runs"), "");
    scratch_edit(DOOR, "A door swings.", "A door slides.");
    assert_run(PLUMBLINE("weave"), 0, "");
    ck_assert_str_eq(scratch_read("build/runs"), "\n");
    remove_tree("spec/notes");
    assert_run(PLUMBLINE("weave"), 0, "");
    ck_assert(!file_exists("site/html/notes/hinge.html"));
}
END_TEST

START_TEST(a_damaged_cache_is_made_again)
{
    door_start();
    assert_run(PLUMBLINE("weave"), 0, "");
    assert_run(RUN("find", "build/cache/prose", "-type", "f", "!", "-name", "*.seal", "-exec",
                   "truncate", "-s",
                   "20", "{}", "+"),
        0, "");
    assert_run(PLUMBLINE("weave"), 0, " 0 files written");
}
END_TEST

static void build_covered_door(void)
{
    door_start();
    scratch_edit(SETTINGS_FILE, "gated:", "coverage: {suites: [build/door]}\ngated:");
    write_note("«tests/door_use.c»=\n#include \"door.h\"\n#include <check.h>\n"
               "START_TEST(stays_shut)\n{\n    ck_assert(!door_open(&(Door){0, true}, 1));\n}\nEND_TEST\n"
               "START_TEST(is_wrong)\n{\n    ck_assert(!door_open(&(Door){0, false}, "
               "1));\n}\nEND_TEST\n@\n");
    assert_run(PLUMBLINE("tangle"), 0, "");
    assert_run(PLUMBLINE("instrument", "--pure", "--out", "build/c"), 0, "");
    assert_run(PLUMBLINE("coverage", "--recorder", "build/c/recorder.c"), 0, "");
    assert_run(RUN("sh", "-c",
                   "cc -o build/door -Itangled/core tests/door_use.c tests/runner.c build/c/*.c "
                   "build/c/tangled/core/door.c $(pkg-config --libs check)"),
        0, "");
}

START_TEST(coverage_is_measured_shown_and_never_stale)
{
    build_covered_door();
    assert_run(PLUMBLINE("coverage"), 2, "not been measured");
    assert_run(PLUMBLINE("coverage", "--measure"), 0, "1 of 10 branch outcomes taken (10.0%)");
    assert_run(PLUMBLINE("coverage"), 0,
        format("%s never false: if (door->locked)", place_of(DOOR, "if (door->locked)")));
    assert_run(PLUMBLINE("coverage", "--minimum", "11"), 1, "under 11%");
    assert_run(PLUMBLINE("weave"), 0, "");
    assert_contains(page("door.html"),
        "<dt>True in</dt><dd><a href=\"./notes/hinge.html#c.stays_shut\">");
    assert_contains(page("coverage/untaken.html"), "never reached");
    scratch_edit(DOOR, "if (door->locked)", "if (!door->locked)");
    assert_run(PLUMBLINE("weave"), 0, "");
    assert_lacks(page("door.html"), "class=\"outcome");
}
END_TEST

START_TEST(extras_are_published_and_a_figure_offers_to_be_played)
{
    door_start();
    scratch_edit(SETTINGS_FILE, "gated:", "site: {extras: built, play: notes/hinge.html}\ngated:");
    scratch_write("built/notes/hinge.js", "swing();");
    write_note("```figure\nscene: a/b&c.json\nrun: [wide open, shut]\n```\n");
    assert_run(PLUMBLINE("weave"), 0, "");
    ck_assert_str_eq(page("notes/hinge.js"), "swing();");
    assert_contains(page("notes/hinge.html"), "<script src=\"../notes/hinge.js\" defer>");
    assert_contains(page("notes/hinge.html"), "../notes/hinge.html?scene=a/b%26c.json&amp;run=wide%20open\"");
    ck_assert_ptr_null(strstr(page("door.html"), "hinge.js"));
}
END_TEST

START_TEST(a_figure_is_drawn_once_and_its_steps_link_to_branches)
{
    door_start();
    scratch_edit(SETTINGS_FILE, "gated:", "site: {figure: [cat, answer.json]}\ngated:");
    scratch_write("answer.json",
        "{\"pictures\": [\"<svg></svg>\"], \"steps\": [{\"state\": \"a < b\","
        "\"taken\": [[\"door_open:0x00401000:L12\", 1, 3]]}]}");
    write_note("```figure\nscene: answer.json\ncaption: Shut.\n```\n");
    assert_run(PLUMBLINE("figures"), 0, "1 figure, 1 drawn");
    scratch_edit("spec/notes/10-hinge.nw", "Shut.", "Locked.");
    assert_run(PLUMBLINE("figures"), 0, "1 figure, 0 drawn");
    assert_run(PLUMBLINE("weave"), 0, "");
    assert_contains(page("notes/hinge.html"),
        "<p data-taken=\"0:1:3 \">a &lt; b</p>\n<a href=\"../door.html#door_open:0x00401000:L12\"");
    scratch_write("answer.json", "{}");
    assert_run(PLUMBLINE("figures"), 1,
        "spec/notes/10-hinge.nw:5:1: error: this figure was not drawn");
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("weave", a_chapter_links_its_chunks_names_and_citations, 1);
    add_test("weave", an_entry_accounts_for_each_decision, 1);
    add_test("weave", a_row_is_shown_beside_retail_and_in_its_margin, 1);
    add_test("weave", prose_is_linked_and_its_formulas_set, 1);
    add_test("weave", rows_are_ranked_by_what_runs_and_by_who_notices, 1);
    add_test("weave", a_retirement_is_dated_by_git_and_says_nothing_of_a_port, 1);
    add_test("weave", both_shifts_are_named_and_an_empty_picture_is_left_out, 1);
    add_test("weave", names_with_one_slug_get_pages_of_their_own, 1);
    add_test("weave", folders_are_groups_in_the_order_of_the_settings, 1);
    add_test("weave", a_name_leads_to_the_definition_that_is_included, 1);
    add_test("weave", every_citation_leads_to_its_line_of_the_decompile, 1);
    add_test("weave", no_text_becomes_markup, 1);
    add_test("weave", a_card_stands_where_its_fence_does, 1);
    add_test("weave", dollar_signs_round_no_formula_stay, 1);
    add_test("weave", a_template_of_the_project_is_filled, 1);
    add_test("weave", only_known_schemes_are_linked, 1);
    add_test("weave", dead_links_fail_and_leave_the_last_site, 1);
    add_test("weave", a_swallowed_chunk_and_a_shared_page_are_errors, 1);
    add_test("weave", a_failing_pandoc_leaves_the_last_site, 1);
    add_test("weave", only_changed_prose_is_rendered_and_only_changed_pages_written, 1);
    add_test("weave", a_damaged_cache_is_made_again, 1);
    add_test("weave", coverage_is_measured_shown_and_never_stale, 1);
    add_test("weave", extras_are_published_and_a_figure_offers_to_be_played, 1);
    add_test("weave", a_figure_is_drawn_once_and_its_steps_link_to_branches, 1);
}
