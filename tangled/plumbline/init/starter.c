/* Generated from spec/compiler/init/20-starter.nw; edit that file, not this one. */
#include "init/starter.h"

/* In a text, « and » stand for noweb's brackets, and {plumbline} for the way to run this program. */
static const struct {
    const char *path, *text;
} files[] = {
    {SETTINGS_FILE,
        "format: 1\n\n"
        "# Every branch in these folders must cite a function of this table.\n"
        "gated: [tangled/core]\n"
        "symbols: spec/retail/symbols.tsv\n\n"
        "# What `plumbline retire` runs in a clean copy.\n"
        "build: make -s check core\n"
        "test: make -s test\n\n"
        "# The program that `make coverage` links with the instrumented copy.\n"
        "coverage: {suites: [build/covered/tests]}\n\n"
        "# For `plumbline verify`, which prints these figures when you first give it your binary.\n"
        "# binary: {name: game.exe, size: 123456, md5: 0123456789abcdef0123456789abcdef}\n"},
    {"spec/retail/symbols.tsv",
        "address\tsize\tname\n"
        "0x00401000\t96\tPlayer::fall_damage\n"},
    {"Makefile",
        "PLUMBLINE ?= {plumbline}\n"
        "CFLAGS ?= -O2 -g -Wall -Wextra\n"
        "COMPILE = $(CC) -std=c11 -ffp-contract=off $(CFLAGS)\n\n"
        ".PHONY: all tangle check core site test coverage clean\n"
        "all: check core site\n\n"
        "tangle:\n\t$(PLUMBLINE) tangle --quiet\n\n"
        "check: tangle\n\t$(PLUMBLINE) check\n\n"
        "# The shipped build: the chapters with the rows in force applied.\n"
        "core: tangle\n\tmkdir -p build/lib\n"
        "\t$(COMPILE) -shared -fPIC -o build/lib/libcore.so build/shipped/tangled/core/*.c -lm\n\n"
        "site: check\n\t$(PLUMBLINE) weave\n\n"
        "# Tests and pins judge the pure build: the chapters alone.\n"
        "test: tangle\n"
        "\t$(COMPILE) -iquote build/pure/tangled/core -o build/run-tests \\\n"
        "\t    build/pure/tangled/core/*.c build/pure/tests/*.c $$(pkg-config --cflags --libs check) -lm\n"
        "\tbuild/run-tests\n\n"
        "# The same tests on a copy that notes which way each branch goes.\n"
        "coverage: tangle\n"
        "\trm -rf build/covered\n"
        "\t$(PLUMBLINE) instrument --pure --out build/covered\n"
        "\t$(PLUMBLINE) coverage --recorder build/covered/recorder.c\n"
        "\t$(COMPILE) -w -iquote build/covered/tangled/core -o build/covered/tests build/covered/*.c \\\n"
        "\t    build/covered/tangled/core/*.c build/pure/tests/*.c $$(pkg-config --cflags --libs check) -lm\n"
        "\t$(PLUMBLINE) coverage --measure\n\n"
        "clean:\n\trm -rf build site/html\n"},
    {"spec/chapters/10-falling.nw",
        "---\ntitle: Falling\n---\n\n"
        "This chapter describes a made-up game. Replace it with your own.\n\n"
        "A player who hits the ground loses health. Up to a safe speed the landing is free, and past it\n"
        "the whole speed counts, so the first landing that hurts already hurts a lot.\n\n"
        "«work out the damage of a fall»=\n"
        "«let a gentle landing go»\n"
        "return 2 * speed;\n@\n\n"
        "A landing at exactly the safe speed is still gentle.\n\n"
        "«let a gentle landing go»=\n"
        "if (speed <= SAFE_SPEED) /* @0x00401015 */\n"
        "    return 0;\n@\n\n"
        "The comment on that branch is its citation: the address at which the original decides.\n\n"
        "«tangled/core/falling.h»=\n"
        "#pragma once\n\n"
        "#define SAFE_SPEED 10.0f\n\n"
        "/* The health lost by landing at a speed. */\n"
        "float fall_damage(float speed);\n@\n\n"
        "«tangled/core/falling.c»=\n"
        "#include \"falling.h\"\n\n"
        "/* retail: Player::fall_damage @0x00401000 */\n"
        "float fall_damage(float speed)\n{\n    «work out the damage of a fall»\n}\n@\n\n"
        "## Tests\n\n"
        "«tests/core_falling.c»=\n"
        "#include \"falling.h\"\n\n#include <check.h>\n\n"
        "START_TEST(only_a_hard_landing_hurts)\n{\n"
        "    ck_assert_float_eq(fall_damage(3), 0);\n"
        "    ck_assert_float_eq(fall_damage(12), 24);\n}\nEND_TEST\n@\n"},
    {"register/EX-1.nw",
        "---\nid: EX-1\ntitle: A landing at exactly the safe speed hurts\nstatus: active\n"
        "ports: [ours]\nretail: [\"Player::fall_damage @0x00401015\"]\nevidence: [decompile]\n---\n\n"
        "The original lets a landing at the safe speed go, and our port charges for it. Players notice,\n"
        "because a jump from a standard wall lands at just that speed.\n\n"
        "«EX-1 quotes: let a gentle landing go»=\n"
        "if (speed <= SAFE_SPEED) /* @0x00401015 */\n@\n\n"
        "«EX-1 instead: let a gentle landing go»=\n"
        "if (speed < SAFE_SPEED) /* EX-1 */\n@\n\n"
        "The pin passes on the original's behaviour, and fails with this change.\n\n"
        "«tests/pin_EX-1.c»=\n"
        "#include \"falling.h\"\n\n#include <check.h>\n\n"
        "START_TEST(a_landing_at_the_safe_speed_is_free)\n{\n"
        "    ck_assert_float_eq(fall_damage(SAFE_SPEED), 0);\n}\nEND_TEST\n@\n"},
    {"README.md",
        "# A specification\n\n"
        "The chapters in `spec/` state what the original program does, and the rows in `register/` where\n"
        "we depart from it. `plumbline` generates `tangled/` and `tests/` from them.\n\n"
        "```sh\nmake all test    # build/lib/libcore.so, site/html/index.html, and the tests\n"
        "plumbline --help\n```\n\n"
        "It needs a C compiler, Make, noweb, Pandoc, Check, pkg-config and git.\n"},
    {".gitignore", "/build/\n/site/html/\n.plumbline-[0-9]*\n"},
    {".gitattributes",
        "* text=auto eol=lf\n*.nw diff=noweb\n"
        "tangled/** linguist-generated\ntests/*.c linguist-generated\n"},
};

static const char *name_for_make(void)
{
    const char *self = find_program("plumbline") ? NULL : real_path("/proc/self/exe");
    if (!self || strpbrk(self, "\"$#\\`\n"))
        return "plumbline";
    return strpbrk(self, " '&;()") ? format("\"%s\"", self) : self;
}

Strings write_starter(const char *folder)
{
    FileWrites writes = {0};
    Strings paths = {0};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        const char *path = path_join(folder, files[i].path);
        const char *text = replace_all(replace_all(files[i].text, "«", "<<"), "»", ">>");
        text = replace_all(text, "{plumbline}", name_for_make());
        if (file_exists(path))
            report_failure(in_file(path), "init", "this file exists already; choose another folder");
        PUSH(writes, (FileWrite){path, text, strlen(text)});
        PUSH(paths, files[i].path);
    }
    return !error_count() && write_files(writes) ? paths : (Strings){0};
}
