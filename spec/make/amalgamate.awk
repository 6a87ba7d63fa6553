# awk -f amalgamate.awk SOURCE...   Prints a library as one file of C, in which every name but acp_*
# is static. spec/tools/95-platforms.nw explains it.
BEGIN {
    print "/* Generated from Plumbline's documents: a whole library, to be compiled as C11. MIT licence. */"
    copy("spec/make/portable/prelude.h")
    flush()
    for (i = 1; i < ARGC; i++)
        copy(ARGV[i])
    widen_for_tcc()
    flush()
}

function keep(text) {
    lines[++count] = text
}

function flush(    i) {
    for (i = 1; i <= count; i++)
        print lines[i]
    count = 0
}

# tcc 0.9.27 stores a returned struct of 12 bytes as 16, over the caller's last local. So it is made
# to call each function that returns such a type as one that returns 16 bytes, in the same registers.
function widen_for_tcc(    i, j, words, last, name, parameters) {
    print "#if defined(__TINYC__) && defined(__x86_64__) && !defined(_WIN32)"
    print "#define WIDE(type, name, parameters, ...) \\"
    print "    ((((struct { type value; float room; }(*) parameters)name)(__VA_ARGS__)).value)"
    for (i = 1; i <= count; i++) {
        if (!match(lines[i], /^static (inline )?(Vec3|acp_vec3|Channel|Gait) [a-z0-9_]*\(/))
            continue
        parameters = substr(lines[i], RLENGTH)
        last = split(substr(lines[i], 1, RLENGTH - 1), words, " ")
        name = words[last]
        sub(name "\\(", "(" name ")(", lines[i])
        for (j = i + 1; j <= count && parameters !~ /\)(;|$)/; j++)
            parameters = parameters lines[j]
        sub(/;.*/, "", parameters)
        if (!widened[name]++)
            print "#define " name "(...) WIDE(" words[last - 1] ", " name ", " parameters ", __VA_ARGS__)"
    }
    print "#endif\n#define NOT_THE_MACRO"
    for (i = 1; i <= count; i++)
        if (match(lines[i], /->[a-z0-9_]*\(/) && substr(lines[i], RSTART + 2, RLENGTH - 3) in widened)
            sub(/->[a-z0-9_]*\(/, substr(lines[i], RSTART, RLENGTH - 1) " NOT_THE_MACRO(", lines[i])
}

# Copies a file, and each inner header where it is first included. The last four are locals.
function copy(path,    text, status, document, line) {
    sub(/[^\/]*\/\.\.\//, "", path)
    if (path in copied)
        return
    copied[path]
    if (path ~ /\/lane_vectors\.h$/)
        keep("#ifdef __GNUC__")
    while ((status = (getline text <path)) > 0) {
        line++
        if (text ~ /^#line /) {
            document = substr(text, index(text, "\""))
            line = substr(text, 7) - 1
        }
        if (header(path, text) != "") {
            copy(header(path, text))
            if (document != "")
                keep("#line " (line + 1) " " document)
        } else {
            keep(text == "#pragma once" ? "" : hidden(text))
        }
    }
    if (status < 0) {
        print "error: cannot read " path >"/dev/stderr"
        exit 2
    }
    close(path)
    if (path ~ /\/lane_vectors\.h$/) {
        keep("#else")
        copy("spec/make/portable/lanes.h")
        keep("#endif")
    }
}

# The file that takes the place of an #include, if one does.
function header(path, text,    parts) {
    if (text == "#include <stdatomic.h>" && path != "spec/make/portable/atomics.h")
        return "spec/make/portable/atomics.h"
    if (text !~ /^#include "/ || text ~ /["\/]acphys[a-z_]*\.h"/)
        return ""
    split(text, parts, "\"")
    sub(/[^\/]*$/, parts[2], path)
    return path
}

# In formatted code, a line that starts with a type and a name declares something of the whole file.
function hidden(text,    head) {
    head = text
    sub(/^__attribute__\(\([^)]*\)\) /, "", head)
    if (!match(head, /^[A-Za-z_][A-Za-z0-9_ ]* [A-Za-z0-9_ *]*[A-Za-z0-9_](\(|\[| =|;)/))
        return text
    head = substr(head, 1, RLENGTH)
    if (head ~ /^(typedef|(struct|union|enum) [A-Za-z0-9_]*;)|(^| )static |[ *]acp_[a-z0-9_]*\($/)
        return text
    sub(/^extern /, "", text)
    return "static " text
}
