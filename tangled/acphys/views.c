/* Generated from spec/tools/72-pictures.nw; edit that file, not this one. */
#include <math.h>
#include <stdlib.h>

#include "allocate.h"
#include "canvas.h"

static const Point zenith = {0, 0, 1};

typedef struct {
    Point ends[2];
    unsigned owner;
    bool drawn;
} Cut;

static bool cut_face(const Face *face, Point normal, double level, Cut *cut)
{
    int crossings = 0;
    *cut = (Cut){.owner = face->owner};
    for (size_t i = 0; i < face->count; i++) {
        const Point a = face->corners[i], b = face->corners[(i + 1) % face->count];
        const double from = point_dot(a, normal) - level, to = point_dot(b, normal) - level;
        if ((from < 0) != (to < 0)) {
            cut->ends[from < 0] = point_plus(a, from / (from - to), point_plus(b, -1, a));
            crossings++;
        }
    }
    return crossings == 2;
}

static bool meet(Point a, Point b)
{
    const Point gap = point_plus(a, -1, b);
    return point_dot(gap, gap) < 1e-6;
}

/* Draws the outline that begins with the first cut. `outline` has room for all their ends. */
static void draw_outline(const Canvas *canvas, Cut *cuts, size_t count, Point *outline)
{
    const Point toward = point_cross(canvas->right, canvas->up);
    size_t corners = 0;
    double area = 0;
    outline[corners++] = cuts->ends[0];
    for (size_t i = 0; i < count && cuts[i].owner == cuts->owner; i++) {
        if (cuts[i].drawn || !meet(cuts[i].ends[0], outline[corners - 1]))
            continue;
        cuts[i].drawn = true;
        outline[corners++] = cuts[i].ends[1];
        area += point_dot(point_cross(cuts[i].ends[0], cuts[i].ends[1]), toward);
        i = 0;
    }
    const bool solid = meet(outline[0], outline[corners - 1]) && area > 0;
    for (size_t i = 1; i < corners && !solid; i++) {
        const Point a = outline[i - 1], b = outline[i], inward = point_cross(toward, point_plus(b, -1, a));
        const double depth = 7 / canvas->scale / fmax(1e-9, sqrt(point_dot(inward, inward)));
        canvas_path(canvas, "shade",
            (Point[]){a, b, point_plus(b, depth, inward), point_plus(a, depth, inward)}, 4, true);
    }
    canvas_path(canvas, solid ? "solid" : "wall", outline, corners, solid);
}

/* Draws where the shapes cross the plane through a point, parallel to the picture. */
static void draw_section(const Canvas *canvas, const Scenery *scenery, Point through)
{
    const Point toward = point_cross(canvas->right, canvas->up);
    Cut *cuts = allocate_zeroed(scenery->face_count + 1, sizeof *cuts);
    Point *outline = allocate_zeroed(scenery->face_count + 2, sizeof *outline);
    size_t count = 0;
    for (const Face *face = scenery->faces; face < scenery->faces + scenery->face_count; face++)
        count += face->owner && cut_face(face, toward, point_dot(through, toward), &cuts[count]);
    for (size_t i = 0; i < count; i++)
        if (!cuts[i].drawn)
            draw_outline(canvas, cuts + i, count - i, outline);
    free(cuts);
    free(outline);
}

static Point section_axis(const Picture *picture)
{
    if (!isnan(picture->heading))
        return (Point){sin(picture->heading * M_PI / 180), cos(picture->heading * M_PI / 180), 0};
    const Mark *marks = picture->tracks[0].marks;
    const Point way =
        point_plus(marks[picture->last].centers[0], -1, marks[picture->first].centers[0]);
    Point axis = marks[picture->focus].normal;
    for (size_t i = picture->first; i <= picture->last && hypot(axis.x, axis.y) < 0.05; i++)
        axis = marks[i].normal;
    if (hypot(axis.x, axis.y) < 0.05)
        axis = hypot(way.x, way.y) > 1e-4 ? way : (Point){-1, 0, 0};
    const double sign = axis.x * way.x + axis.y * way.y > 1e-4 ? 1 : -1;
    return point_plus((Point){0, 0, 0}, sign / hypot(axis.x, axis.y), (Point){axis.x, axis.y, 0});
}

double draw_side(FILE *out, const Picture *picture)
{
    const Canvas canvas = canvas_fit(out, picture, section_axis(picture), zenith);
    const Scenery *scenery = picture->scenery;
    const Point toward = point_cross(canvas.right, canvas.up);
    const double level = point_dot(canvas.middle, toward);
    canvas_open(out, picture, picture->title, picture->close_up ? "side, close" : "from the side");
    for (const Face *face = scenery->faces; face < scenery->faces + scenery->face_count; face++) {
        Cut cut;
        if (face->owner || !cut_face(face, toward, level, &cut) ||
            fmax(canvas_y(&canvas, cut.ends[0]), canvas_y(&canvas, cut.ends[1])) < 0)
            continue;
        const Point a = cut.ends[0], b = cut.ends[1];
        const double bottom = fmin(fmin(a.z, b.z), canvas.middle.z) - CANVAS_HEIGHT / canvas.scale;
        canvas_path(&canvas, "ground", (Point[]){a, b, {b.x, b.y, bottom}, {a.x, a.y, bottom}}, 4, true);
        canvas_path(&canvas, "edge", cut.ends, 2, false);
    }
    fputs("<g class=\"beside\">", out);
    for (int side = -1; side <= 1; side += 2)
        draw_section(&canvas, scenery,
            point_plus(canvas.middle, side * 0.8 * picture->tracks[0].marks->radii[0], toward));
    fputs("</g>", out);
    draw_section(&canvas, scenery, canvas.middle);
    for (const Round *round = scenery->rounds; round < scenery->rounds + scenery->round_count;
         round++) {
        const double off = point_dot(round->center, toward) - level;
        if (fabs(off) >= round->radius)
            continue;
        const double half = sqrt(round->radius * round->radius - off * off);
        const Point a = point_plus(round->center, -half, canvas.right),
                    b = point_plus(round->center, half, canvas.right);
        if (round->height > 0)
            canvas_path(&canvas, "solid",
                (Point[]){a, b, point_plus(b, round->height, zenith), point_plus(a, round->height, zenith)},
                4, true);
        else
            canvas_circle(&canvas, "solid", round->center, half);
    }
    const double apart = canvas_movers(&canvas, picture);
    canvas_close(out, picture);
    return apart;
}

static void draw_from_above(const Canvas *canvas, const Face *face)
{
    const Point *corners = face->corners;
    const Point normal =
        point_cross(point_plus(corners[1], -1, corners[0]), point_plus(corners[2], -1, corners[0]));
    const double upward = normal.z / sqrt(point_dot(normal, normal));
    double lowest = corners[0].z;
    for (size_t i = 1; i < face->count; i++)
        lowest = fmin(lowest, corners[i].z);
    if (face->owner && upward > 0.05 && lowest < canvas->middle.z)
        canvas_path(canvas, "floor", corners, face->count, true);
    if (face->owner)
        return;
    canvas_path(canvas, upward < 0.66417414 ? "ground steep" : "ground", corners, face->count, true);
    const double interval = round_below(40 / canvas->scale);
    for (int i = -24; i <= 24; i++) {
        Cut cut;
        if (cut_face(face, zenith, (round(canvas->middle.z / interval) + i + 0.5) * interval, &cut))
            canvas_path(canvas, "contour", cut.ends, 2, false);
    }
}

double draw_plan(FILE *out, const Picture *picture)
{
    const Canvas canvas = canvas_fit(out, picture, (Point){1, 0, 0}, (Point){0, 1, 0});
    const Scenery *scenery = picture->scenery;
    const double reach = 3 * picture->tracks[0].marks->radii[0];
    canvas_open(out, picture, picture->title, picture->close_up ? "above, close" : "from above");
    for (size_t i = 0; i < scenery->face_count; i++)
        draw_from_above(&canvas, &scenery->faces[i]);
    draw_section(&canvas, scenery, canvas.middle);
    for (const Round *round = scenery->rounds; round < scenery->rounds + scenery->round_count;
         round++)
        if (fabs(round->center.z + round->height / 2 - canvas.middle.z) < round->height / 2 + round->radius + reach)
            canvas_circle(&canvas, "solid", round->center, round->radius);
    const double apart = canvas_movers(&canvas, picture);
    canvas_close(out, picture);
    return apart;
}

enum {
    CHART_LEFT = 34,
    CHART_BOTTOM = CANVAS_HEIGHT - 22
};

typedef struct {
    double earliest, latest, least, most;
} Chart;

static double chart_x(const Chart *chart, double time)
{
    return CHART_LEFT + (time - chart->earliest) * (CANVAS_WIDTH - CHART_LEFT - 14) / (chart->latest - chart->earliest);
}

static double chart_y(const Chart *chart, double value)
{
    return CHART_BOTTOM - (value - chart->least) * (CHART_BOTTOM - 10) / (chart->most - chart->least);
}

void draw_chart(FILE *out, const Picture *picture, const double *rules, size_t rule_count)
{
    const double start = picture->tracks[0].marks[picture->first].time;
    Chart chart = {start, start + 1e-3, 0, 1e-3};
    for (const Track *track = picture->tracks; track < picture->tracks + picture->track_count; track++) {
        for (size_t i = picture->first; i < track->count; i++) {
            chart.latest = fmax(chart.latest, track->marks[i].time);
            chart.least = fmin(chart.least, track->marks[i].value);
            chart.most = fmax(chart.most, track->marks[i].value);
        }
    }
    for (size_t i = 0; i < rule_count; i++) {
        chart.least = fmin(chart.least, rules[i]);
        chart.most = fmax(chart.most, rules[i] * 1.06);
    }
    canvas_open(out, picture, picture->quantity, picture->by_step ? "by step" : "a dot for each tick");
    fprintf(out, "<path class=\"axis\" d=\"M%d 4V%dM%d %.1fH%d\"/>", CHART_LEFT, CHART_BOTTOM, CHART_LEFT,
        chart_y(&chart, 0), CANVAS_WIDTH - 4);
    const double seconds = fmax(round_below((chart.latest - start) / 3), picture->by_step ? 1 : 0), units = round_below((chart.most - chart.least) / 3);
    for (long i = lround(ceil(fmax(start, 0) / seconds)); (double)i * seconds <= chart.latest; i++)
        fprintf(out, "<text x=\"%.1f\" y=\"%d\" text-anchor=\"middle\">%g%s</text>",
            chart_x(&chart, (double)i * seconds), CHART_BOTTOM + 15, (double)i * seconds,
            picture->by_step ? "" : " s");
    for (int i = (int)ceil(chart.least / units); i * units <= chart.most; i++)
        fprintf(out, "<text x=\"%d\" y=\"%.1f\" text-anchor=\"end\">%g</text>", CHART_LEFT - 6,
            chart_y(&chart, i * units) + 4, i * units);
    for (size_t i = 0; i < rule_count; i++) {
        const double y = chart_y(&chart, rules[i]);
        fprintf(out, "<path class=\"rule\" d=\"M%d %.1fH%d\"/><text x=\"%d\" y=\"%.1f\" "
                     "text-anchor=\"end\">%g</text>",
            CHART_LEFT, y, CANVAS_WIDTH - 4, CANVAS_WIDTH - 4, y - 4, rules[i]);
    }
    for (size_t t = 0; t < picture->track_count; t++) {
        const Track *track = &picture->tracks[t];
        fprintf(out, "<g class=\"%s\">", picture->by_step ? "second alone" : track_classes[t]);
        for (const Mark *mark = track->marks + picture->first + 1; mark < track->marks + track->count; mark++) {
            const double x = chart_x(&chart, mark->time), y = chart_y(&chart, mark->value);
            if (isnan(mark->value))
                continue;
            if ((mark[-1].time > 0 || picture->by_step) && !isnan(mark[-1].value))
                fprintf(out, "<path class=\"path\" d=\"M%.1f %.1fL%.1f %.1f\"/>", x, y,
                    chart_x(&chart, mark[-1].time), chart_y(&chart, mark[-1].value));
            if (mark->time > mark[-1].time)
                fprintf(out, "<circle class=\"dot\" cx=\"%.1f\" cy=\"%.1f\" r=\"%.1f\"/>", x, y, track->count > 70 ? 1.4 : 2.2);
        }
        fputs("</g>", out);
    }
    Picture bare = *picture;
    bare.scenery = NULL; /* a chart has none of the marks that the key explains */
    canvas_close(out, &bare);
}
