/* Generated from spec/physics/12-frames.nw; edit that file, not this one. */
#include "frames.h"

#include <check.h>

static Frame upright(void)
{
    return frame_from((Vec3){0, 0, 0}, (Quat){1, 0, 0, 0});
}

START_TEST(a_parts_rotation_keeps_what_is_left_when_its_terms_cancel)
{
    const Frame outer = frame_from((Vec3){0, 0, 0}, (Quat){0.6f, 0.8f, 0x1p-40f, 0});
    Frame part = upright();
    compose_part(&part, &outer, &(acp_frame){{0, 0, 0}, {0.6f, -0.8f, 0, 0x1p-40f}}, 1);
    ck_assert_float_eq_tol(part.rotation.x * 0x1p80f, 1, 1e-5f);
}
END_TEST

START_TEST(a_heading_reads_back_and_east_is_ninety)
{
    Frame frame = upright();
    face_heading(&frame, 90);
    ck_assert(vec_near(frame.forward, (Vec3){1, 0, 0}));
    face_heading(&frame, 200);
    ck_assert_double_eq_tol(heading_of(frame.forward), 200, 1e-3);
    ck_assert(heading_of((Vec3){0, 0, -3}) == 0);
}
END_TEST

START_TEST(a_new_heading_flattens_the_pitch)
{
    Frame frame = upright();
    face_along(&frame, (Vec3){0, 0.8f, 0.6f});
    face_along(&frame, (Vec3){0, 0, 0});
    ck_assert_float_eq_tol(frame.forward.z, 0.6f, 1e-6f);
    face_heading(&frame, 0);
    ck_assert_double_eq_tol(frame.forward.z, 0.6 / sqrt(1.36), 1e-6);
}
END_TEST

START_TEST(a_blend_takes_the_shorter_arc)
{
    Frame frame = upright();
    blend_rotation(&frame, frame.rotation, (Quat){-0.5f, 0, 0, -0.8660254f}, 0.25f);
    ck_assert_double_eq_tol(heading_of(frame.forward), 330, 1e-3);
}
END_TEST

START_TEST(a_weight_out_of_range_makes_the_blend_straight)
{
    Frame frame = upright();
    blend_rotation(&frame, frame.rotation, (Quat){0, 0, 0, 1}, 2);
    ck_assert_double_eq_tol(frame.rotation.z, 2 / sqrt(5), 1e-6);
}
END_TEST

START_TEST(a_point_comes_back_from_a_frame)
{
    const Frame frame = frame_from((Vec3){3, 4, 5}, (Quat){0.5f, 0.5f, 0.5f, 0.5f});
    const Vec3 out = frame_point_out(&frame, (Vec3){1, 2, 3});
    ck_assert(vec_near(out, (Vec3){6, 5, 7}));
    ck_assert(vec_near(frame_point_in(&frame, out), (Vec3){1, 2, 3}));
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("frames", a_parts_rotation_keeps_what_is_left_when_its_terms_cancel, 1);
    add_test("frames", a_heading_reads_back_and_east_is_ninety, 1);
    add_test("frames", a_new_heading_flattens_the_pitch, 1);
    add_test("frames", a_blend_takes_the_shorter_arc, 1);
    add_test("frames", a_weight_out_of_range_makes_the_blend_straight, 1);
    add_test("frames", a_point_comes_back_from_a_frame, 1);
}
