#!/bin/sh
# Holds the source to its shape: a layer includes only those before it, and no folder is too full.
set -eu

# order TOP LAYER...: reports each include in TOP/LAYER of a later layer, or of one that is not listed.
order() {
    top=$1
    shift
    find "$top" -mindepth 2 -name '*.[ch]' -exec grep -Hn '^ *# *include *"' {} + | awk -F: -v top="$top" -v layers="$*" '
        BEGIN { for (i = split(layers, names, " "); i > 0; i--) rank[names[i]] = i }
        {
            split(substr($1, length(top) + 2), from, "/")
            split($3, quoted, "\"")
            count = split(quoted[2], to, "/")
            used = count > 1 ? to[count - 1] : from[1]
            if (to[count] ~ /^acphys(_[a-z]*)?\.h$/)
                used = to[count] == "acphys.h" ? "core" : substr(to[count], 8, length(to[count]) - 9)
            if (!(from[1] in rank) && top != "tangled")
                printf "%s:%d: error: the folder %s is no layer that spec/make/layers.sh knows [layers]\n", $1, $2, from[1]
            else if ((from[1] in rank) && (!(used in rank) || rank[used] > rank[from[1]]))
                printf "%s:%d: error: the layer %s may not include %s [layers]\n", $1, $2, from[1], quoted[2]
        }'
}

# A row has one pin, so those may be many.
sizes() {
    find "$@" -path tests/pin -prune -o -path tests/fixtures -prune -o \( -name '*.[ch]' -o -name '*.nw' \) -print |
        sed 's,/[^/]*$,,' | sort | uniq -c |
        awk '$1 > 40 { printf "%s: error: this folder holds %d sources; divide it, so that none has over 40 [layers]\n", $2, $1 }'
}

faults=$(
    order tangled/plumbline base tangle boot index check register review site binary init
    order tangled core motion dat
    sizes spec/compiler tangled/plumbline tests
)
[ -z "$faults" ] || { echo "$faults" >&2; exit 1; }
