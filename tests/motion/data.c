/* Generated from spec/motion/82-motion-data.nw; edit that file, not this one. */
#include "support/motion_rig.h"

START_TEST(a_malformed_animation_is_refused_and_named) /* loop: 15 */
{
    set_rig();
    acp_frame frames[2] = {{{0, 0, 0}, UPRIGHT}, {{0, 0, 0}, UPRIGHT}},
              bad[2] = {frames[0], {{NAN, 0, 0}, UPRIGHT}};
    acp_hook hook = {1, ACP_HOOK_SCALE, .scale = 1};
    const acp_animation_def good = {sizeof good, SPARE, 2, 1, 1, frames, frames, &hook};
    acp_animation_def defs[15];
    for (int i = 0; i < 15; i++)
        defs[i] = good;
    defs[0].size = defs[1].id = defs[2].frame_count = 0;
    defs[3].frame_count = defs[4].hook_count = defs[5].part_count = 70000;
    defs[6].parts = NULL;
    defs[7].hooks = NULL;
    defs[8].root = defs[9].parts = bad;
    defs[10].id = WALKING;
    defs[11].hooks = &(acp_hook){.frame = 2};
    defs[12].hooks = &(acp_hook){.kind = 5};
    defs[13].hooks = &(acp_hook){.kind = ACP_HOOK_SCALE};
    defs[14].hooks = &(acp_hook){.kind = ACP_HOOK_SPIN, .spin.x = INFINITY};
    ck_assert_int_ne(acp_animation_add(rig.data, &defs[_i]), ACP_OK);
    ck_assert_ptr_nonnull(strstr(acp_motion_data_error(rig.data), _i < 2 ? "0x00000000: " : "0x0000000"));
    ck_assert(!acp_motion_data_has_animation(rig.data, SPARE) &&
        acp_animation_add(rig.data, &good) == ACP_OK);
}
END_TEST

START_TEST(a_malformed_table_is_refused_and_leaves_nothing) /* loop: 14 */
{
    set_rig();
    acp_motion_table_def defs[14];
    for (int i = 0; i < 14; i++)
        defs[i] = rig.table;
    defs[0].size = defs[1].id = defs[2].clip_count = 0;
    defs[3].style_count = defs[4].link_count = defs[5].clip_count = 2000000;
    defs[6].styles = NULL;
    defs[7].cycles = NULL;
    defs[8].style_count++;
    defs[9].styles = (acp_style[]){{SWORD, ACP_READY}, {SWORD, ACP_READY}};
    defs[10].modifiers = (acp_motion_entry[]){{.command = 0x6500000D}, {.command = 0x2000000D}};
    defs[11].modifiers = (acp_motion_entry[]){{.omega.z = NAN}, {0}};
    defs[12].clips = (acp_clip[16]){{.rate = NAN}};
    defs[13].modifiers = (acp_motion_entry[]){{.first = UINT32_MAX, .count = 2}, {.command = 1}};
    ck_assert_int_ne(acp_motion_table_add(rig.data, &defs[_i]), ACP_OK);
    ck_assert(!acp_motion_data_has_table(rig.data, 1) &&
        acp_motion_table_add(rig.data, &rig.table) == ACP_OK);
    ck_assert_int_eq(acp_motion_table_add(rig.data, &rig.table), ACP_ERROR_STATE);
}
END_TEST

static int allowance, blocks;

static void *allow(void *user, size_t size)
{
    (void)user;
    if (allowance-- <= 0)
        return NULL;
    blocks++;
    return malloc(size);
}

static void take_back(void *user, void *memory)
{
    (void)user;
    blocks--;
    free(memory);
}

START_TEST(a_store_survives_a_refused_allocation_and_returns_all_its_memory) /* loop: 6 */
{
    set_rig();
    const acp_animation_def animation = {sizeof animation, 1, .frame_count = 1};
    acp_motion_data *data;
    allowance = _i;
    acp_status status = acp_motion_data_create(&(acp_host){.allocate = allow, .release = take_back},
        &data);
    if (status == ACP_OK)
        status = acp_animation_add(data, &animation);
    if (status == ACP_OK)
        status = acp_motion_table_add(data, &rig.table);
    ck_assert_int_eq(status, _i < 5 ? ACP_ERROR_MEMORY : ACP_OK);
    acp_motion_data_destroy(data);
    ck_assert_int_eq(blocks, 0);
}
END_TEST

START_TEST(a_missing_store_is_an_error)
{
    acp_motion_data *data;
    ck_assert(acp_motion_data_create(NULL, NULL) &&
        acp_motion_data_create(&(acp_host){.allocate = allow}, &data));
    ck_assert(acp_animation_add(NULL, NULL) && acp_motion_table_add(NULL, NULL));
    ck_assert_str_eq(acp_motion_data_error(NULL), "there is no store");
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("data", a_malformed_animation_is_refused_and_named, (int)(15));
    add_test("data", a_malformed_table_is_refused_and_leaves_nothing, (int)(14));
    add_test("data", a_store_survives_a_refused_allocation_and_returns_all_its_memory, (int)(6));
    add_test("data", a_missing_store_is_an_error, 1);
}
