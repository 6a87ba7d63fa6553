/* Generated from spec/compiler/base/16-digest.nw; edit that file, not this one. */
#include "base/digest.h"

void digest_add(Digest *digest, const void *data, size_t size)
{
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_MD5);
    size_t length = sizeof digest->bytes;
    g_checksum_update(sum, digest->bytes, (gssize)length);
    g_checksum_update(sum, data, (gssize)size);
    g_checksum_get_digest(sum, digest->bytes, &length);
}

void digest_add_text(Digest *digest, const char *text)
{
    digest_add(digest, text, text ? strlen(text) + 1 : 0);
}

bool digest_add_file(Digest *digest, const char *path)
{
    g_autofree char *bytes = NULL;
    size_t size = 0;
    const bool read = g_file_get_contents(path, &bytes, &size, NULL);
    digest_add(digest, read ? bytes : "", size);
    return read;
}

const char *digest_hex(Digest digest)
{
    char *hex = allocate(2 * sizeof digest.bytes + 1);
    for (size_t i = 0; i < sizeof digest.bytes; i++)
        snprintf(hex + 2 * i, 3, "%02x", digest.bytes[i]);
    return hex;
}
