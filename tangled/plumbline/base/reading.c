/* Generated from spec/compiler/base/03-files.nw; edit that file, not this one. */
#include "base/diag.h"
#include "base/files.h"

#include <errno.h>
#include <fcntl.h>
#include <iconv.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool read_bytes(const char *path, size_t limit, Buffer *contents)
{
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return false;
    struct stat status;
    size_t expected = fstat(file, &status) == 0 ? (size_t)status.st_size : 0, total = 0;
    ssize_t got = 1;
    while (got > 0 && expected <= limit && total <= limit) {
        size_t room = total <= expected && expected ? expected - total + 1 : 65536;
        got = read(file, buffer_reserve(contents, room), room);
        total += got > 0 ? (size_t)got : 0;
        contents->size += got > 0 ? (size_t)got : 0;
        contents->data[contents->size] = '\0';
    }
    int cause = got < 0 ? errno : EFBIG;
    close(file);
    errno = cause;
    return got == 0;
}

const char *read_text(const char *path, const char *name)
{
    Buffer bytes = {0};
    if (read_bytes(path, TEXT_FILE_LIMIT, &bytes))
        return decode_text(bytes.data, bytes.size, name);
    if (errno == EFBIG)
        report_failure(in_file(name), "limit", "this file is larger than the limit of 64 MiB");
    else
        report_failure(in_file(name), "read", "cannot read this file: %s", strerror(errno));
    return NULL;
}

/* The name of a two-byte encoding that the bytes are in, or null. */
static const char *wide_encoding(const unsigned char *bytes, size_t size)
{
    if (size < 2)
        return NULL;
    if ((bytes[0] == 0xff && bytes[1] == 0xfe) || (bytes[0] && !bytes[1]))
        return "UTF-16LE";
    if ((bytes[0] == 0xfe && bytes[1] == 0xff) || (!bytes[0] && bytes[1]))
        return "UTF-16BE";
    return NULL;
}

/* Appends the bytes as UTF-8, as far as they are valid in the encoding; true if all were. */
static bool convert(Buffer *text, const char *encoding, const char *bytes, size_t size)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if (converter == (iconv_t)-1)
        return false;
    size_t room = size * 3;
    char *in = (char *)bytes, *out = buffer_reserve(text, room);
    iconv(converter, &in, &size, &out, &room);
    iconv_close(converter);
    text->size = (size_t)(out - text->data);
    return size == 0;
}

/* The length of the valid UTF-8 sequence that starts with a byte above 127, or zero. */
static size_t sequence_length(const unsigned char *at, size_t left)
{
    size_t length = at[0] >= 0xf0 ? 4 : 2 + (size_t)(at[0] >= 0xe0);
    if (at[0] < 0xc2 || at[0] > 0xf4 || length > left)
        return 0;
    for (size_t i = 1; i < length; i++)
        if ((at[i] & 0xc0) != 0x80)
            return 0;
    bool overlong = (at[0] == 0xe0 && at[1] < 0xa0) || (at[0] == 0xf0 && at[1] < 0x90);
    bool no_character = (at[0] == 0xed && at[1] >= 0xa0) || (at[0] == 0xf4 && at[1] >= 0x90);
    return overlong || no_character ? 0 : length;
}

/* Reports that a file stops being text just after `before`. */
static const char *refuse_as_binary(const char *name, const Buffer *before, const char *cause)
{
    int line = 1;
    for (size_t i = 0; i < before->size; i++)
        line += before->data[i] == '\n';
    report_failure((Place){name, line, 0}, "encoding", "%s; save the file as UTF-8 text", cause);
    return NULL;
}

const char *decode_text(const char *bytes, size_t size, const char *name)
{
    const char *encoding = wide_encoding((const unsigned char *)bytes, size);
    if (encoding) {
        Buffer narrow = {0};
        if (!convert(&narrow, encoding, bytes, size))
            return refuse_as_binary(name, &narrow, "this looks like UTF-16, but is damaged here");
        bytes = narrow.data;
        size = narrow.size;
    }
    if (size >= 3 && memcmp(bytes, "\xef\xbb\xbf", 3) == 0) {
        bytes += 3;
        size -= 3;
    }
    Buffer text = {0};
    buffer_reserve(&text, size + 1);
    for (size_t i = 0; i < size;) {
        size_t start = i;
        while (i < size && (signed char)bytes[i] > 0 && bytes[i] != '\r')
            i++;
        buffer_add_bytes(&text, bytes + start, i - start);
        if (i == size)
            break;
        size_t length = sequence_length((const unsigned char *)bytes + i, size - i);
        if (length) {
            buffer_add_bytes(&text, bytes + i, length);
        } else if (bytes[i] == '\r') {
            buffer_add_char(&text, '\n');
            length = i + 1 < size && bytes[i + 1] == '\n' ? 2 : 1;
        } else if (!bytes[i] || !convert(&text, "WINDOWS-1252", bytes + i, 1)) {
            return refuse_as_binary(name, &text, format("byte 0x%02x is not text", (unsigned char)bytes[i]));
        }
        i += length ? length : 1;
    }
    if (text.size && text.data[text.size - 1] != '\n')
        buffer_add_char(&text, '\n');
    remember_source(name, text.data);
    return text.data;
}
