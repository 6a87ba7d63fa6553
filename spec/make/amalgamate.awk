# awk -f amalgamate.awk SOURCE...   Prints a library as one file of C, in which every name but acp_*
# is static. spec/tools/95-platforms.nw explains it.
BEGIN {
    print "/* Generated from Plumbline's documents: a whole library, to be compiled as C11. MIT licence. */"
    copy("spec/make/portable/prelude.h")
    for (i = 1; i < ARGC; i++)
        copy(ARGV[i])
}

# Copies a file, and each inner header where it is first included. The last four are locals.
function copy(path,    text, status, document, line) {
    sub(/[^\/]*\/\.\.\//, "", path)
    if (path in copied)
        return
    copied[path]
    if (path ~ /\/lane_vectors\.h$/)
        print "#ifdef __GNUC__"
    while ((status = (getline text <path)) > 0) {
        line++
        if (text ~ /^#line /) {
            document = substr(text, index(text, "\""))
            line = substr(text, 7) - 1
        }
        if (header(path, text) != "") {
            copy(header(path, text))
            if (document != "")
                print "#line", line + 1, document
        } else {
            print (text == "#pragma once" ? "" : hidden(text))
        }
    }
    if (status < 0) {
        print "error: cannot read " path >"/dev/stderr"
        exit 2
    }
    close(path)
    if (path ~ /\/lane_vectors\.h$/) {
        print "#else"
        copy("spec/make/portable/lanes.h")
        print "#endif"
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
