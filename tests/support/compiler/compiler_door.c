/* Generated from spec/compiler/check/50-check-tests.nw; edit that file, not this one. */
#include "compiler_door.h"

static const char door_source[] =
    "---\ntitle: Doors\n---\n\nA door swings.\n\n"
    "```aside\n"
    "Door::creak @0x00401200: It only plays a sound.\n"
    "Door::open @0x00401000 L11: A null check on a pointer\n  that is a member here.\n"
    "```\n\n"
    "«tangled/core/door.h»=\n#pragma once\n#include <stdbool.h>\n"
    "#define WIDEST 90\n"
    "typedef struct {\n    int angle;\n    bool locked;\n} Door;\n"
    "bool door_open(Door *door, int push);\nint door_cost(int kind);\n"
    "static inline int twice(int value)\n{\n    return 2 * value;\n}\n@\n\n"
    "«tangled/core/door.c»=\n#include \"door.h\"\n\n"
    "/* retail: Door::open @0x00401000 */\n"
    "bool door_open(Door *door, int push)\n{\n    «open the door»\n}\n\n«price the door»\n@\n\n";

static const char door_steps[] =
    "«open the door»=\n"
    "if (door->locked) /* @0x00401000 L12 */\n    return false;\n"
    "while (push > 0) { /* @0x0040102c L15 */\n"
    "    door->angle += twice(push);\n    push--;\n}\n"
    "if (door->angle > WIDEST) /* T-1 */\n    door->angle = WIDEST;\n"
    "return true;\n@\n\n"
    "«price the door»=\n"
    "/* retail: Door::cost @0x00401100 */\n"
    "int door_cost(int kind)\n{\n    switch (kind) {\n"
    "    case 1: /* @0x00401100 L32 */\n        return 5;\n"
    "    default:\n        return kind < 0 ? 0 : 9; /* @0x00401100 L35 */\n    }\n}\n@\n";

static const char door_symbols[] =
    "address\tsize\tname\tfirst_line\tlast_line\tscope\n"
    "0x00401000\t200\tDoor::open\t10\t25\tcore\n"
    "0x00401100\t100\tDoor::cost\t30\t40\tcore\n"
    "0x00401200\t50\tDoor::creak\t1200\t1210\tcore\n"
    "0x00401300\t50\tDoor::draw\t1300\t1310\tart\n";

static const char door_decisions[] =
    "function\tfirst_line\tlast_line\tkind\n"
    "0x00401000\t11\t11\tif\n"
    "0x00401000\t12\t13\tif\n"
    "0x00401000\t15\t15\tloop\n"
    "0x00401100\t32\t32\tcase\n"
    "0x00401100\t35\t35\tternary\n";

void door_start(void)
{
    scratch_start("gated: [tangled/core]\nsymbols: " SYMBOLS "\ndecisions: " DECISIONS "\n"
                  "scopes: [core]\nsolver: [spec/2*]\n");
    scratch_write(DOOR, format("%s%s", door_source, door_steps));
    scratch_write(SYMBOLS, door_symbols);
    scratch_write(DECISIONS, door_decisions);
    scratch_write("register/T-1.nw",
        "---\nid: T-1\ntitle: The angle is capped\nstatus: standing\n"
        "retail: [\"Door::open @0x0040100a L12\"]\nevidence: [decompile]\n---\n\n"
        "«tests/pin_T-1.c»=\nSTART_TEST(capped)\n{\n    ck_assert(1);\n}\nEND_TEST\n@\n");
}

void door_row(const char *id, const char *status, const char *quotes, const char *instead)
{
    scratch_write(format("register/%s.nw", id),
        format("---\nid: %s\ntitle: A door that differs\nstatus: %s\n"
               "retail: [\"Door::open @0x00401000 L12\"]\nevidence: [decompile]\n---\n\n"
               "«%s quotes: open the door»=\n%s\n@\n«%s instead: open the door»=\n%s\n@\n"
               "«tests/pin_%s.c»=\n#include \"door.h\"\nSTART_TEST(stays_shut)\n{\n"
               "    Door door = {0, true};\n    ck_assert(!door_open(&door, 1));\n"
               "    ck_assert_int_eq(door.angle, 0);\n}\nEND_TEST\n@\n",
            id, status, id, quotes, id, instead, id));
}

const char *place_of(const char *file, const char *text)
{
    const Strings lines = split_lines(scratch_read(file));
    for (size_t i = 0; i < lines.count; i++)
        if (strstr(lines.at[i], text))
            return format("%s:%zu:", file, i + 1);
    ck_abort_msg("no '%s' in %s", text, file);
    return "";
}
