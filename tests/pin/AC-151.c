/* Generated from register/AC-151.nw; edit that file, not this one. */
#include "support/physics_stage.h"

static uint32_t last_news;

static void hear(void *user, acp_body body, uint32_t id, uint32_t news)
{
    if (body == *(acp_body *)user && id == 100)
        last_news = news;
}

START_TEST(a_body_that_was_built_over_waits_until_there_is_room)
{
    set_stage(0, 0);
    acp_body body = spawn(person(0), 60, 60, 20);
    must(acp_world_on_presence(stage.world, hear, &body));
    must(acp_landblock_remove(stage.world, STAGE_BLOCK));
    ck_assert_uint_eq(last_news, ACP_NEWS_LOST);
    const acp_body rock = ball(1, ACP_STATIC, spot(60, 60, 20), 10);
    add_land(STAGE_BLOCK, 0, 0);
    ck_assert(last_news == ACP_NEWS_NO_ROOM && state_of(body).presence == ACP_LOST);
    ck_assert_uint_ne(place(body, spot(61, 60, 20), 0).outcome, ACP_DONE);
    ck_assert_uint_eq(state_of(body).presence, ACP_LOST);
    must(acp_body_destroy(stage.world, rock));
    must(acp_landblock_remove(stage.world, STAGE_BLOCK));
    add_land(STAGE_BLOCK, 0, 0);
    ck_assert(last_news == ACP_NEWS_RETURNED && state_of(body).presence == ACP_PRESENT);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("AC-151", a_body_that_was_built_over_waits_until_there_is_room, 1);
}
