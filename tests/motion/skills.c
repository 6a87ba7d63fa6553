/* Generated from spec/motion/46-skills.nw; edit that file, not this one. */
#include "support/motion_cast.h"

static acp_abilities abilities_of(acp_skills skills, float extent)
{
    acp_abilities abilities = {.size = sizeof abilities};
    must(acp_skills_abilities(&skills, extent, &abilities));
    return abilities;
}

START_TEST(captured_run_rates_fit_the_formula)
{
    const struct {
        int32_t skill;
        float rate;
    } sent[] = {{60, 1.6346154f}, {100, 1.9166666f}, {140, 2.1323528f}, {155, 2.2007043f}, {210, 2.4085367f},
        {295, 2.6388888f}, {365, 2.7765486f}, {470, 2.9291046f}, {580, 3.0448718f}};
    for (size_t i = 0; i < sizeof sent / sizeof *sent; i++)
        ck_assert_uint_eq(bits_of(abilities_of(skills_of(sent[i].skill, 0), 0).run_rate), bits_of(sent[i].rate));
}
END_TEST

START_TEST(the_captured_jump_has_the_same_bits)
{
    const acp_skills skills = {.size = sizeof skills, .jump = 75, .strength = 30, .burden = 3775};
    ck_assert_uint_eq(bits_of(abilities_of(skills, 0.50868464f).jump_speed), 0x4062EBB6);
}
END_TEST

START_TEST(only_a_skill_of_800_is_special)
{
    ck_assert_float_eq(abilities_of(skills_of(800, 45000), 0).run_rate, 4.5f);
    ck_assert_float_eq_tol(abilities_of(skills_of(799, 0), 0).run_rate, 3.2f, 1e-3f);
    ck_assert_float_eq_tol(abilities_of(skills_of(801, 0), 0).run_rate, 3.2f, 1e-3f);
}
END_TEST

START_TEST(a_load_takes_away_what_skill_adds)
{
    ck_assert_float_eq(abilities_of(skills_of(200, 15000), 1).run_rate, 2.375f);
    ck_assert_float_eq(abilities_of(skills_of(200, 22500), 1).run_rate, 1 + 1.375f / 2);
    const acp_abilities crushed = abilities_of(skills_of(200, INT32_MAX), 1);
    ck_assert(crushed.run_rate == 1 && !crushed.can_jump && crushed.jump_stamina == 0);
}
END_TEST

START_TEST(capacity_counts_up_to_five_augmentations) /* loop: 5 */
{
    const int32_t cases[][3] = {{100, -1, 15000}, {100, 2, 21000}, {100, 9, 30000}, {0, 0, 0}, {100, 0, -5}};
    const float loads[] = {1, 1, 1, 3, 0};
    const acp_skills skills = {sizeof skills, 0, 0, cases[_i][0], cases[_i][2], cases[_i][1], 0, 0};
    ck_assert_float_eq(abilities_of(skills, 1).load, loads[_i]);
}
END_TEST

START_TEST(a_jump_is_between_a_hop_and_full)
{
    acp_skills skills = skills_of(400, 0);
    ck_assert_float_eq_tol(abilities_of(skills, 1).jump_height, 5.27f, 0.01f);
    ck_assert_float_eq(abilities_of(skills, 2).jump_height, abilities_of(skills, 1).jump_height);
    ck_assert_float_eq(abilities_of(skills, -1).jump_height, 0.35f);
    skills.exhausted = 1;
    ck_assert_float_eq(abilities_of(skills, 1).jump_height, 0.35f);
}
END_TEST

START_TEST(a_jump_costs_by_load_or_by_the_fight)
{
    acp_skills skills = skills_of(200, 15000);
    ck_assert_int_eq(abilities_of(skills, 1).jump_stamina, 14);
    skills.pk = 1;
    ck_assert(abilities_of(skills, 0).jump_stamina == 100 && abilities_of(skills, 1).jump_stamina == 200);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("skills", captured_run_rates_fit_the_formula, 1);
    add_test("skills", the_captured_jump_has_the_same_bits, 1);
    add_test("skills", only_a_skill_of_800_is_special, 1);
    add_test("skills", a_load_takes_away_what_skill_adds, 1);
    add_test("skills", capacity_counts_up_to_five_augmentations, (int)(5));
    add_test("skills", a_jump_is_between_a_hop_and_full, 1);
    add_test("skills", a_jump_costs_by_load_or_by_the_fight, 1);
}
