/* Generated from spec/compiler/base/32-encoding.nw; edit that file, not this one. */
#include "base/encoding.h"

#include "base/diag.h"

#include <unicode/ucsdet.h>

static Place place_after(const char *text, const char *name)
{
    return (Place){name, (int)split(text, '\n').count, 0};
}

static const char *wide_encoding(const char *bytes, size_t size)
{
    const int32_t sample = (int32_t)MIN(size, 64);
    if (g_utf8_validate(bytes, sample, NULL))
        return NULL;
    UErrorCode error = U_ZERO_ERROR;
    UCharsetDetector *detector = ucsdet_open(&error);
    ucsdet_setText(detector, bytes, sample, &error);
    int32_t count = 0;
    const UCharsetMatch **matches = ucsdet_detectAll(detector, &count, &error);
    const char *name = NULL;
    for (int32_t i = 0; i < count && !name && ucsdet_getConfidence(matches[i], &error) >= 30; i++)
        if (g_pattern_match_simple("UTF-???E", ucsdet_getName(matches[i], &error)))
            name = format("%s", ucsdet_getName(matches[i], &error));
    ucsdet_close(detector);
    return name;
}

static const char *from_wide(const char *bytes, size_t size, const char *encoding, const char *name)
{
    size_t read = 0, written = 0;
    const char *text = kept(g_convert(bytes, (gssize)size, "UTF-8", encoding, &read, &written, NULL));
    if (text && read == size && strlen(text) == written)
        return text;
    if (!text)
        text = kept(g_convert(bytes, (gssize)read, "UTF-8", encoding, NULL, NULL, NULL));
    report_failure(place_after(text ? text : "", name), "encoding",
        "this looks like %s, but is damaged here; save the file as UTF-8 text", encoding);
    return NULL;
}

static const char *from_utf8(const char *bytes, size_t size, const char *name)
{
    Buffer text = {0};
    const char *end = bytes + size, *stray = NULL;
    for (const char *at = bytes; !g_utf8_validate(at, end - at, &stray); at = stray + 1) {
        buffer_add_bytes(&text, at, (size_t)(stray - at));
        g_autofree char *letter = g_convert(stray, 1, "UTF-8", "WINDOWS-1252", NULL, NULL, NULL);
        if (!letter || !*letter) {
            report_failure(place_after(text.data, name), "encoding",
                "byte 0x%02x is not text; save the file as UTF-8 text", (unsigned char)*stray);
            return NULL;
        }
        if (at == end - size)
            report_warning(place_after(text.data, name), "recoded",
                "byte 0x%02x is not UTF-8, so it and any like it were recoded from Windows-1252 (here to "
                "'%s'); save the file as UTF-8, and write bytes that a string must keep as \\x%02x",
                (unsigned char)*stray, letter, (unsigned char)*stray);
        buffer_add(&text, letter);
        bytes = stray + 1;
    }
    buffer_add_bytes(&text, bytes, (size_t)(end - bytes));
    return text.data;
}

const char *decode_text(const char *bytes, size_t size, const char *name)
{
    bytes = size ? bytes : "";
    const char *encoding = wide_encoding(bytes, size);
    const char *text =
        encoding ? from_wide(bytes, size, encoding, name) : from_utf8(bytes, size, name);
    if (!text)
        return NULL;
    if (starts_with(text, "\ufeff"))
        text += strlen("\ufeff");
    if (strchr(text, '\r'))
        text = replace_all(replace_all(text, "\r\n", "\n"), "\r", "\n");
    if (*text && !ends_with(text, "\n"))
        text = format("%s\n", text);
    remember_source(name, text);
    return text;
}
