/* Generated from spec/compiler/binary/80-decode-tests.nw; edit that file, not this one. */
#include "compiler_scratch.h"

/* The sense that decode gives to some bytes, as words, or "none". */
static const char *sense_of(const char *hex)
{
    Process run = PLUMBLINE("decode", "--format", "json", hex);
    assert_run(run, 0, "");
    json_t *taken_when = json_object_get(scratch_json(run), "taken_when");
    Strings words = {0};
    for (size_t i = 0; i < json_array_size(taken_when); i++)
        PUSH(words, json_string_value(json_array_get(taken_when, i)));
    return json_is_null(taken_when) ? "none" : join(words, " ");
}

static const struct {
    const char *bytes;
    unsigned condition;
    const char *sense;
} idioms[] = {
    {"df e0 f6 c4 41", 0xa, "greater unordered"}, /* test ah, 0x41; jp */
    {"df e0 f6 c4 41", 0xb, "less equal"},
    {"df e0 f6 c4 41", 0x4, "greater"},
    {"df e0 f6 c4 41", 0x5, "less equal unordered"},
    {"df e0 f6 c4 05", 0xa, "equal greater unordered"},
    {"df e0 f6 c4 05", 0xb, "less"},
    {"df e0 f6 c4 44", 0xa, "less greater unordered"},
    {"df e0 f6 c4 44", 0xb, "equal"},
    {"df e0 f6 c4 01", 0x5, "less unordered"},
    {"df e0 f6 c4 40", 0x4, "less greater"},
    {"df e0 9e", 0x7, "greater"}, /* sahf; ja */
    {"df e0 9e", 0x3, "equal greater"},
    {"9b df e0 9e", 0x2, "less unordered"},
    {"df e0 9e", 0x6, "less equal unordered"},
    {"df e0 9e", 0xa, "unordered"},
    {"df e0 80 e4 45 80 fc 40", 0x4, "equal"}, /* and ah, 0x45; cmp ah, 0x40; je */
    {"df e0 a9 00 41 00 00", 0x4, "greater"}, /* test eax, 0x4100; je */
    {"df e0 dd d8 f6 c4 05 8b 4d 08", 0xb, "less"}, /* with fstp and mov in between */
    {"df f1", 0x7, "greater"}, /* fcomip; ja */
    {"0f 2e c1", 0x2, "less unordered"}}; /* ucomiss; jb */

START_TEST(each_idiom_has_its_sense)
{
    for (size_t i = 0; i < COUNT_OF(idioms); i++) {
        ck_assert_str_eq(sense_of(format("de d9 %s 7%x 10", idioms[i].bytes, idioms[i].condition)),
            idioms[i].sense);
        ck_assert_str_eq(sense_of(format("%s 0f 8%x 00 01 00 00", idioms[i].bytes,
                             idioms[i].condition)),
            idioms[i].sense);
    }
}
END_TEST

START_TEST(a_second_jump_sees_only_what_the_first_lets_through)
{
    json_t *jumps = json_object_get(scratch_json(PLUMBLINE("decode", "--format=json",
                                        "dfe09e7a107210")),
        "jumps");
    ck_assert_str_eq(json_dumps(json_object_get(json_array_get(jumps, 1), "taken_when"), 0),
        "[\"less\"]");
}
END_TEST

START_TEST(a_jump_that_the_comparison_does_not_decide_has_no_sense)
{
    ck_assert_str_eq(sense_of("85 c0 74 05"), "none"); /* integers */
    ck_assert_str_eq(sense_of("df e0 f6 c4 41 85 c9 7a 05"), "none"); /* flags overwritten */
    ck_assert_str_eq(sense_of("df e0 8b c1 f6 c4 41 7a 05"), "none"); /* ah overwritten */
    ck_assert_str_eq(sense_of("df e0 f6 c4 08 74 05"), "none"); /* a bit of the stack pointer */
    ck_assert_str_eq(sense_of("df e0 9e 7c 05"), "none"); /* jl reads the overflow flag */
    ck_assert_str_eq(sense_of("d9 f8 df e0 9e 7a f9"), "none"); /* the loop around fprem */
}
END_TEST

START_TEST(a_jump_without_its_displacement_is_explained_and_reported)
{
    Process run = PLUMBLINE("decode", "--at", "0x0050EF52", "d9 86 38 01 00 00, dd 05 28 6b 7c 00,",
        "D9FF", "0xde 0xd9 df e0 f6 c4 41 7a");
    assert_run(run, 0, "0x0050ef67  7a                    jp ... (cut short)");
    assert_run(run, 0, "taken when ST0 is greater than its operand, or either is NaN");
    assert_run(run, 0, "[truncated-instruction]");
    assert_run(PLUMBLINE("decode", "--bits=64", "48 89 e5"), 0, "mov rbp, rsp");
}
END_TEST

START_TEST(bad_hex_and_bad_bytes_are_refused)
{
    assert_run(PLUMBLINE("decode", "df e"), 2, "odd number of digits");
    assert_run(PLUMBLINE("decode", "fnstsw"), 2, "'fnstsw' is not hex");
    assert_run(PLUMBLINE("decode"), 2, "there are no bytes");
    assert_run(PLUMBLINE("decode", "--at", "here", "90"), 2, "not a hex address");
    assert_run(PLUMBLINE("decode", "90 ff ff 90 90"), 1, "from offset 1 on");
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("decode", each_idiom_has_its_sense, 1);
    add_test("decode", a_second_jump_sees_only_what_the_first_lets_through, 1);
    add_test("decode", a_jump_that_the_comparison_does_not_decide_has_no_sense, 1);
    add_test("decode", a_jump_without_its_displacement_is_explained_and_reported, 1);
    add_test("decode", bad_hex_and_bad_bytes_are_refused, 1);
}
