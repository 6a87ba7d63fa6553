/* Generated from spec/tools/74-comparisons.nw; edit that file, not this one. */
#include <math.h>
#include <stdlib.h>

#include "allocate.h"
#include "request.h"
#include "values.h"

/* The least differences that are worth a picture. */
#define LEAST_METRES 0.001
#define LEAST_DEGREES 0.5
#define LEAST_SPEED 0.02
#define LEAST_PIXELS 8

double gap_at(const Picture *picture, size_t mark)
{
    const Mark *ours = &picture->tracks[0].marks[mark], *theirs = &picture->tracks[1].marks[mark];
    const Point a = ours->centers[0], b = theirs->centers[0];
    return ours->lost || theirs->lost ? 0 : hypot(hypot(a.x - b.x, a.y - b.y), a.z - b.z);
}

double angle_at(const Picture *picture, size_t mark)
{
    const acp_quat a = picture->tracks[0].marks[mark].rotation, b = picture->tracks[1].marks[mark].rotation;
    const double less = hypot(hypot(a.w - b.w, a.x - b.x), hypot(a.y - b.y, a.z - b.z));
    const double plus = hypot(hypot(a.w + b.w, a.x + b.x), hypot(a.y + b.y, a.z + b.z));
    return 4 * atan2(fmin(less, plus), fmax(less, plus)) * 180 / M_PI;
}

static double speed_gap_at(const Picture *picture, size_t mark)
{
    return fabs(picture->tracks[0].marks[mark].speed - picture->tracks[1].marks[mark].speed);
}

typedef double Difference(const Picture *picture, size_t mark);

/* The mark from `first` to `last` at which a difference is greatest; the earliest of equals. */
static size_t widest_mark(const Picture *picture, Difference *difference, size_t first, size_t last)
{
    size_t widest = first;
    for (size_t i = first; i <= last; i++)
        widest = difference(picture, i) > 1.01 * difference(picture, widest) ? i : widest;
    return widest;
}

static double greatest(const Picture *picture, Difference *difference)
{
    return difference(picture, widest_mark(picture, difference, 1, picture->tracks[0].count - 1));
}

static void frame_parting(Picture *picture)
{
    const Mark *marks = picture->tracks[0].marks;
    const size_t end = picture->last;
    size_t widest = widest_mark(picture, gap_at, 1, picture->focus + 6 < end ? picture->focus + 6 : end);
    if (gap_at(picture, widest) < LEAST_METRES)
        widest = widest_mark(picture, gap_at, 1, end);
    size_t parting = marks[widest].apart ? widest : 1;
    while (parting < widest && gap_at(picture, parting) < gap_at(picture, widest) / 10)
        parting++;
    picture->first = parting - 1;
    picture->last = parting;
    for (int n = 0; n < 4 && picture->first > 0 && !marks[parting].apart && !marks[picture->first].apart; n++)
        picture->first--;
    while (picture->last < end && !marks[parting].apart && !marks[picture->last + 1].apart &&
        (picture->last < parting + 4 || (picture->last < parting + 20 && picture->last < widest && gap_at(picture, picture->last) < 1.5)))
        picture->last++;
    picture->focus = widest_mark(picture, gap_at, parting, picture->last);
}

void frame_divergence(Figure *figure, Picture *picture)
{
    const size_t end = picture->last;
    const Mark *ours = &picture->tracks[0].marks[end], *theirs = &picture->tracks[1].marks[end];
    picture->compares = true;
    if (!ours->lost && !theirs->lost && !(ours->apart && end > 1))
        json_object_set_new(figure->answer, "gap", json_real(gap_at(picture, end)));
    json_object_set_new(figure->answer, "run", json_of_text(picture->title));
    frame_asked_steps(figure, picture);
    if (!asked(figure, "steps", 0))
        frame_parting(picture);
}

static void keep_picture(Figure *figure, char *svg, bool wanted)
{
    if (wanted)
        json_array_append_new(json_object_get(figure->answer, "pictures"), json_of_text(svg));
    free(svg);
}

void add_difference_chart(Figure *figure, const Picture *picture, bool of_angle)
{
    const size_t count = picture->tracks[0].count;
    const bool is_small = !of_angle && greatest(picture, gap_at) < 0.1;
    Mark *marks = allocate_zeroed(count, sizeof *marks);
    for (size_t i = 0; i < count; i++) {
        marks[i].time = (double)i - 1;
        marks[i].value = of_angle ? angle_at(picture, i) : gap_at(picture, i) * (is_small ? 1000 : 1);
    }
    const char *gap = is_small ? "Gap from retail's mover, mm" : "Gap from retail's mover, m";
    const Picture chart = {.tracks = {{.marks = marks, .count = count}},
        .track_count = 1,
        .by_step = true,
        .quantity = of_angle ? "Angle from retail's rotation, degrees" : gap};
    char *svg = NULL;
    size_t size = 0;
    FILE *out = must_have(open_memstream(&svg, &size));
    draw_chart(out, &chart, NULL, 0);
    fclose(out);
    keep_picture(figure, svg, true);
    free(marks);
}

static bool try_view(Figure *figure, Picture *picture, double (*draw)(FILE *, const Picture *))
{
    char *svg = NULL;
    size_t size = 0;
    FILE *out = must_have(open_memstream(&svg, &size));
    const bool shows = draw(out, picture) >= LEAST_PIXELS;
    fclose(out);
    keep_picture(figure, svg, shows);
    picture->title = shows ? "" : picture->title;
    return shows;
}

void add_telling_views(Figure *figure, const Picture *picture)
{
    const json_t *kept = json_object_get(figure->answer, "pictures");
    Picture map = *picture;
    if (greatest(picture, gap_at) >= LEAST_METRES) {
        const bool is_single = picture->tracks[0].marks[picture->focus].apart;
        for (int pass = 0; pass <= is_single && json_array_size(kept) == 0; pass++) {
            map.close_up |= pass == 1;
            try_view(figure, &map, draw_side);
            try_view(figure, &map, draw_plan);
        }
        if (json_array_size(kept) < 2 && !is_single)
            add_difference_chart(figure, picture, false);
    }
    if (json_array_size(kept) < 2 && greatest(picture, angle_at) >= LEAST_DEGREES)
        add_difference_chart(figure, picture, true);
    if (json_array_size(kept) == 0 && !figure->scene->motion && greatest(picture, speed_gap_at) >= LEAST_SPEED)
        add_view(figure, &map, "speed");
}
