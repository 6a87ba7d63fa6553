/* Generated from spec/compiler/base/20-diag.nw; edit that file, not this one. */
#include "base/diag.h"

#include "base/map.h"
#include "base/tree.h"

/* Past this many, diagnostics are counted and kept but not printed. */
#define PRINT_LIMIT 200

/* All that this module remembers. */
static struct {
    Diagnostics reported, *diverted;
    Map sources, source_lines, seen;
    size_t counted, errors, failures; /* of the list in use */
    size_t printed;
    gint64 quiet_since; /* when the work began, or progress was last logged; zero between works */
    bool hiding_notes, progress_shown, json_printed;
} state;

static void keep_until_exit(void *memory)
{
    (void)memory;
}

__attribute__((constructor)) static void give_jansson_the_arena(void)
{
    json_set_alloc_funcs(allocate, keep_until_exit);
}

static void update_counts(void)
{
    const Diagnostics *list = state.diverted ? state.diverted : &state.reported;
    for (; state.counted < list->count; state.counted++) {
        state.errors += list->at[state.counted].severity >= SEVERITY_ERROR;
        state.failures += list->at[state.counted].severity == SEVERITY_FAILURE;
    }
}

size_t error_count(void)
{
    update_counts();
    return state.errors;
}

int exit_status(void)
{
    update_counts();
    if (state.failures)
        return STATUS_FAILURE;
    return state.errors ? STATUS_FINDINGS : STATUS_OK;
}

Diagnostics *divert_diagnostics(Diagnostics *list)
{
    Diagnostics *before = state.diverted;
    state.diverted = list;
    state.counted = state.errors = state.failures = 0;
    return before;
}

Diagnostics reported_diagnostics(void)
{
    return state.reported;
}

void forget_everything(void)
{
    memset(&state, 0, sizeof state);
    arena_reset();
}

void remember_source(const char *file, const char *text)
{
    map_put(&state.sources, file, text);
    map_put(&state.source_lines, file, NEW(Strings));
}

/* The text of a place's line, if its file has been read. */
static const char *source_line(Place place)
{
    Strings *lines = place.file ? map_get(&state.source_lines, place.file) : NULL;
    if (lines && !lines->count)
        *lines = split_lines(map_get(&state.sources, place.file));
    return lines && place.line > 0 && (size_t)place.line <= lines->count
        ? lines->at[place.line - 1]
        : NULL;
}

/* Adds the line of a diagnostic, and a caret under its column. */
static void quote_source(Buffer *out, const char *source, Place place)
{
    if (!source || strnlen(source, 401) > 400 || is_blank(source))
        return;
    buffer_printf(out, "%5d | %s\n", place.line, source);
    if (place.column < 1)
        return;
    buffer_add(out, "      | ");
    for (int i = 0; i < place.column - 1 && source[i]; i++)
        if ((source[i] & 0xc0) != 0x80)
            buffer_add_char(out, source[i] == '\t' ? '\t' : ' ');
    buffer_add(out, "^\n");
}

static const char *const severity_names[] = {"note", "warning", "error", "error"};

static void print_diagnostic(const Diagnostic *diagnostic)
{
    Place place = diagnostic->place;
    Buffer out = {0};
    buffer_add(&out, place.file ? place.file : "plumbline");
    if (place.file && place.line > 0)
        buffer_printf(&out, ":%d", place.line);
    if (place.file && place.line > 0 && place.column >= 0)
        buffer_printf(&out, ":%d", MAX(place.column, 1));
    buffer_printf(&out, ": %s: %s", severity_names[diagnostic->severity], diagnostic->message);
    if (diagnostic->rule)
        buffer_printf(&out, " [%s]", diagnostic->rule);
    buffer_add_char(&out, '\n');
    quote_source(&out, diagnostic->source, place);
    show_progress("", 0, 0);
    fflush(stdout);
    fputs(printable(out.data), stderr);
}

/* What makes two diagnostics the same. */
static const char *identity(const Diagnostic *diagnostic)
{
    Place place = diagnostic->place;
    return format("%s:%d:%d:%s", place.file ? place.file : "", place.line, place.column,
        diagnostic->message);
}

void report(Diagnostic diagnostic)
{
    if (!diagnostic.source)
        diagnostic.source = source_line(diagnostic.place);
    Diagnostics *list = state.diverted ? state.diverted : &state.reported;
    PUSH(*list, diagnostic);
    if (state.diverted)
        return;
    if (diagnostic.severity != SEVERITY_NOTE) {
        const bool repeated = !map_add(&state.seen, identity(&diagnostic), NULL);
        if (!repeated && ++state.printed == PRINT_LIMIT + 1)
            fputs("plumbline: note: further diagnostics are not shown; --format json has all\n",
                stderr);
        state.hiding_notes = repeated || state.printed > PRINT_LIMIT;
    }
    if (!state.hiding_notes)
        print_diagnostic(&diagnostic);
}

bool report_as(Severity severity, Place place, const char *rule, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    report((Diagnostic){severity, place, rule, vformat(pattern, arguments), NULL});
    va_end(arguments);
    return false;
}

void report_note(Place place, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    report((Diagnostic){SEVERITY_NOTE, place, NULL, vformat(pattern, arguments), NULL});
    va_end(arguments);
}

json_t *diagnostics_json(Diagnostics diagnostics)
{
    json_t *all = json_array(), *notes = NULL;
    Map seen = {0};
    EACH (diagnostic, diagnostics) {
        Place place = diagnostic->place;
        json_t *item = json_pack("{so si si ss so so}", "file", tree_string(place.file),
            "line", place.line, "column", MAX(place.column, 0),
            "severity", severity_names[diagnostic->severity],
            "rule", tree_string(diagnostic->rule), "message", tree_string(diagnostic->message));
        if (diagnostic->severity == SEVERITY_NOTE) {
            json_array_append_new(notes ? notes : all, item);
            continue;
        }
        notes = json_array();
        json_object_set_new(item, "notes", notes);
        if (map_add(&seen, identity(diagnostic), NULL))
            json_array_append_new(all, item);
    }
    return all;
}

void print_json(const json_t *value)
{
    json_dumpf(value, stdout, JSON_INDENT(2) | JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    putchar('\n');
    state.json_printed = true;
}

void print_result(json_t *object)
{
    print_json(tree_set(object, "diagnostics", diagnostics_json(state.reported)));
}

bool json_was_printed(void)
{
    return state.json_printed;
}

void show_progress(const char *label, size_t done, size_t total)
{
    if (state.progress_shown)
        fputs("\r\033[K", stderr);
    state.progress_shown = done < total && isatty(STDERR_FILENO) && !equal(getenv("TERM"), "dumb");
    if (state.progress_shown)
        fprintf(stderr, "%s %zu/%zu", label, done, total);
    const gint64 now = g_get_monotonic_time();
    if (done >= total || state.progress_shown) {
        state.quiet_since = 0;
    } else if (!state.quiet_since || now - state.quiet_since > 5 * G_TIME_SPAN_SECOND) {
        if (state.quiet_since)
            fprintf(stderr, "%s %zu/%zu\n", label, done, total);
        state.quiet_since = now;
    }
}

const char *printable(const char *text)
{
    char *safe = copy_text(text, strlen(text));
    for (char *c = safe; *c; c++)
        if (((unsigned char)*c < ' ' && *c != '\n' && *c != '\t') || *c == '\177')
            *c = '?';
    return safe;
}
