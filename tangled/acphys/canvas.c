/* Generated from spec/tools/72-pictures.nw; edit that file, not this one. */
#include "canvas.h"

#include <math.h>
#include <string.h>

const char *const track_classes[MAX_TRACKS] = {"first", "second", "third", "fourth"};

double canvas_x(const Canvas *canvas, Point point)
{
    return CANVAS_WIDTH / 2.0 + canvas->scale * point_dot(point_plus(point, -1, canvas->middle), canvas->right);
}

double canvas_y(const Canvas *canvas, Point point)
{
    return CANVAS_HEIGHT / 2.0 - canvas->scale * point_dot(point_plus(point, -1, canvas->middle), canvas->up);
}

double round_below(double most)
{
    const double power = pow(10, floor(log10(most)));
    return power * (most >= 5 * power ? 5 : most >= 2 * power ? 2
                                                              : 1);
}

/* Where a track's line begins. After a sweep of the camera, that is not where the last mark is. */
static Point start_of(const Picture *picture, const Track *track)
{
    const Mark *first = &track->marks[picture->first];
    return picture->compares && picture->first < picture->last ? first[1].from : first->centers[0];
}

Canvas canvas_fit(FILE *out, const Picture *picture, Point right, Point up)
{
    const Point focus = picture->tracks[0].marks[picture->focus].centers[0];
    double low[2] = {0, 0}, high[2] = {0, 0};
    for (const Track *track = picture->tracks; track < picture->tracks + picture->track_count;
         track++) {
        const size_t spheres = picture->whole_body && track->marks->radii[1] > 0 ? 2 : 1;
        for (size_t i = picture->first * spheres; i < (picture->last + 1) * spheres; i++) {
            const Point offset = point_plus(i / spheres == picture->first && i % spheres == 0
                    ? start_of(picture, track)
                    : track->marks[i / spheres].centers[i % spheres],
                -1, focus);
            if (picture->compares && i / spheres == picture->first && i % spheres == 1)
                continue;
            for (int axis = 0; axis < 2; axis++) {
                const double along = point_dot(offset, axis ? up : right),
                             room = 1.6 * track->marks[i / spheres].radii[i % spheres] + 0.02;
                low[axis] = fmin(low[axis], along - room);
                high[axis] = fmax(high[axis], along + room);
            }
        }
    }
    for (int axis = 0; axis < 2 && picture->close_up; axis++) {
        const Point other = picture->tracks[1].marks[picture->focus].centers[0];
        const double half = point_dot(point_plus(other, -1, focus), axis ? up : right) / 2;
        const double room = fmax(3 * gap_at(picture, picture->focus), 0.003);
        low[axis] = half - room;
        high[axis] = half + room;
    }
    const Point middle =
        point_plus(point_plus(focus, (low[0] + high[0]) / 2, right), (low[1] + high[1]) / 2, up);
    return (Canvas){out, middle, right, up,
        (picture->shows_facing ? 0.8 : 0.92) * fmin(CANVAS_WIDTH / (high[0] - low[0]), CANVAS_HEIGHT / (high[1] - low[1]))};
}

static void write_key(FILE *out, const Picture *picture)
{
    const int y = CANVAS_HEIGHT + CANVAS_BAND + 16;
    fprintf(out, "<text x=\"%d\" y=\"%d\" text-anchor=\"end\">%.3f m apart after step %zu</text>",
        CANVAS_WIDTH - 1, y, gap_at(picture, picture->focus), picture->focus - 1);
    fprintf(out,
        "<g transform=\"translate(0 %d)\"><g class=\"first\">"
        "<circle class=\"start\" cx=\"6\" cy=\"-4\" r=\"4\"/>"
        "<circle class=\"dot\" cx=\"51\" cy=\"-4\" r=\"1.9\"/>"
        "<circle class=\"body\" cx=\"97\" cy=\"-4\" r=\"7\"/></g>"
        "<path class=\"arrow\" d=\"M152 -4h16m-5-3l5 3l-5 3\"/>"
        "<path class=\"solid\" d=\"M268 -9h12v10h-12Z\"/>"
        "<path class=\"ground steep\" d=\"M322 -9h12v10h-12Z\"/>"
        "<text x=\"14\">from</text><text x=\"57\">step</text><text x=\"108\">mover</text>"
        "<text x=\"173\">%s</text><text x=\"284\">solid</text><text x=\"338\">steep land</text></g>",
        y + CANVAS_BAND - 2, picture->shows_facing ? "its facing" : "surface normal");
}

static void write_text(FILE *out, const char *text)
{
    for (const unsigned char *at = (const unsigned char *)text; *at; at++)
        fprintf(out, strchr("<>&\"'", *at) ? "&#%d;" : "%c", *at < ' ' ? ' ' : *at);
}

void canvas_open(FILE *out, const Picture *picture, const char *title, const char *view)
{
    fprintf(out, "<svg viewBox=\"0 0 %d %d\" role=\"img\" aria-label=\"", CANVAS_WIDTH,
        CANVAS_HEIGHT + (picture->compares ? 3 : 2) * CANVAS_BAND);
    write_text(out, title);
    fprintf(out, " %s\"><text class=\"heading\" x=\"1\" y=\"14\">", view);
    write_text(out, title);
    fprintf(out, "</text><text x=\"%d\" y=\"14\" text-anchor=\"end\">%s</text>", CANVAS_WIDTH - 1,
        view);
    fprintf(out, "<svg y=\"%d\" width=\"%d\" height=\"%d\">", CANVAS_BAND, CANVAS_WIDTH,
        CANVAS_HEIGHT);
}

void canvas_close(FILE *out, const Picture *picture)
{
    double x = 2;
    fputs("</svg>", out);
    for (size_t i = 0; i < picture->track_count && picture->track_count > 1; i++) {
        const int y = CANVAS_HEIGHT + CANVAS_BAND + 16;
        fprintf(out, "<path class=\"%s path\" d=\"M%.0f %dh22\"/><text class=\"%s\" x=\"%.0f\" "
                     "y=\"%d\">",
            track_classes[i], x, y - 4, track_classes[i], x + 27, y);
        write_text(out, picture->tracks[i].label);
        fputs("</text>", out);
        x += 42 + 6.3 * (double)strlen(picture->tracks[i].label);
    }
    if (picture->compares && picture->scenery)
        write_key(out, picture);
    fputs("</svg>", out);
}

void canvas_path(const Canvas *canvas, const char *class, const Point *points, size_t count,
    bool closed)
{
    unsigned outside = 15;
    for (size_t i = 0; i < count; i++) {
        const double x = canvas_x(canvas, points[i]), y = canvas_y(canvas, points[i]);
        outside &= (x < 0 ? 1u : 0) | (x > CANVAS_WIDTH ? 2u : 0) | (y < 0 ? 4u : 0) | (y > CANVAS_HEIGHT ? 8u : 0);
    }
    if (outside)
        return;
    fprintf(canvas->out, "<path class=\"%s\" d=\"", class);
    for (size_t i = 0; i < count; i++)
        fprintf(canvas->out, "%c%.1f %.1f", i ? 'L' : 'M', canvas_x(canvas, points[i]),
            canvas_y(canvas, points[i]));
    fputs(closed ? "Z\"/>" : "\"/>", canvas->out);
}

void canvas_circle(const Canvas *canvas, const char *class, Point center, double radius)
{
    const double x = canvas_x(canvas, center), y = canvas_y(canvas, center),
                 r = radius * canvas->scale;
    if (x > -r && x < CANVAS_WIDTH + r && y > -r && y < CANVAS_HEIGHT + r)
        fprintf(canvas->out, "<circle class=\"%s\" cx=\"%.1f\" cy=\"%.1f\" r=\"%.1f\"/>", class, x,
            y, r);
}

static void draw_mover(const Canvas *canvas, const Mark *mark)
{
    const Point foot = mark->centers[0];
    for (size_t i = 0; i < (canvas->up.z > 0 && mark->radii[1] > 0 ? 2 : 1); i++)
        canvas_circle(canvas, "body", mark->centers[i], mark->radii[i]);
    if (canvas->up.z > 0)
        canvas_path(canvas, "plumb",
            (Point[]){foot, point_plus(foot, -mark->radii[0], canvas->up)}, 2, false);
    const double across = point_dot(mark->normal, canvas->right),
                 upward = point_dot(mark->normal, canvas->up);
    const double angle = atan2(-upward, across), length = 34 * hypot(across, upward);
    if (length > 8)
        fprintf(canvas->out,
            "<path class=\"arrow\" transform=\"translate(%.1f %.1f)rotate(%.1f)\" d=\"M0 "
            "0H%.1fm-5-3l5 3l-5 3\"/>",
            canvas_x(canvas, foot), canvas_y(canvas, foot), angle * 180 / M_PI, length);
    canvas_circle(canvas, "dot", foot, 3.2 / canvas->scale);
}

static void draw_track(const Canvas *canvas, const Picture *picture, const Track *track)
{
    fputs("<path class=\"path\" d=\"", canvas->out);
    for (size_t i = picture->first + 1; i <= picture->last; i++) {
        const Mark *mark = &track->marks[i];
        const Point jump = point_plus(mark->from, -1, mark[-1].centers[0]);
        if (i == picture->first + 1 || point_dot(jump, jump) > 0)
            fprintf(canvas->out, "M%.1f %.1f", canvas_x(canvas, mark->from),
                canvas_y(canvas, mark->from));
        fprintf(canvas->out, "L%.1f %.1f", canvas_x(canvas, mark->centers[0]),
            canvas_y(canvas, mark->centers[0]));
    }
    fputs("\"/>", canvas->out);
    canvas_circle(canvas, "start", start_of(picture, track), 4 / canvas->scale);
    for (size_t i = picture->first > 0 ? picture->first : 1; i <= picture->last; i++) {
        if (i > picture->first)
            canvas_circle(canvas, "dot", track->marks[i].centers[0], 1.9 / canvas->scale);
        if (!picture->stepped && i != picture->focus)
            continue;
        fprintf(canvas->out, "<g data-tick=\"%zu\"%s>", i - 1,
            i == picture->focus ? " class=\"shown\"" : "");
        draw_mover(canvas, &track->marks[i]);
        fputs("</g>", canvas->out);
    }
}

double canvas_movers(const Canvas *canvas, const Picture *picture)
{
    for (size_t i = 0; i < picture->track_count; i++) {
        fprintf(canvas->out, "<g class=\"%s\">", track_classes[i]);
        draw_track(canvas, picture, &picture->tracks[i]);
        fputs("</g>", canvas->out);
    }
    const double metres = round_below(90 / canvas->scale);
    fprintf(canvas->out,
        "<path class=\"axis\" d=\"M%d %dv4h%.1fv-4\"/><text x=\"%d\" y=\"%d\" "
        "text-anchor=\"end\">%g m</text>",
        CANVAS_WIDTH - 10, CANVAS_HEIGHT - 12, -metres * canvas->scale, CANVAS_WIDTH - 14,
        CANVAS_HEIGHT - 13, metres);
    double apart = 0;
    for (size_t i = picture->first + 1; picture->compares && i <= picture->last; i++) {
        const Point a = picture->tracks[0].marks[i].centers[0], b = picture->tracks[1].marks[i].centers[0];
        apart = fmax(apart, hypot(canvas_x(canvas, a) - canvas_x(canvas, b), canvas_y(canvas, a) - canvas_y(canvas, b)));
    }
    return apart;
}
