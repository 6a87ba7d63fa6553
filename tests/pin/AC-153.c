/* Generated from register/AC-153.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(an_aimed_bolt_passes_a_bystander_and_not_a_post) /* loop: 3 */
{
    set_stage(0, 0);
    acp_body_def def = person(0);
    def.traits = _i == 2 ? ACP_WEENIE : ACP_CREATURE;
    def.id = 1;
    spawn(def, 63, 60, 20);
    def.traits = ACP_CREATURE;
    def.id = 2;
    const acp_body quarry = spawn(def, 66, 60, 20), bolt = ball(3, ACP_MISSILE, spot(60, 60, 21.3f), 0.1f);
    must(acp_body_set_missile_target(stage.world, bolt, _i > 0 ? quarry : 0));
    const acp_result result = push(bolt, 10, 0, 0);
    ck_assert(result.hit_count == 1 && result.hits[0] == (_i == 1 ? 2 : 1));
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("AC-153", an_aimed_bolt_passes_a_bystander_and_not_a_post, (int)(3));
}
