# Generated from spec/tools/95-platforms.nw; edit that file, not this one.
# shellcheck shell=sh
# Usage: platforms.sh replay PLAYER... | same NAME RESULTS RESULTS | exports NAME BUILD_FOLDER
set -eu

replay() {
    set -- timeout 600 "$@"
    echo '== the check'
    "$@" check --ignore-calls tests/scenes/notes/*.json tests/scenes/random/*.json tests/scenes/rare/*.json \
        tests/scenes/motion/stories/*.json tests/scenes/motion/random/*-0.json || [ $? -eq 1 ]
    for scene in tests/scenes/notes/*.json; do
        echo "== $scene"
        "$@" run "$scene"
    done
    echo '== the loader'
    "$@" export --portal tests/fixtures/dat/synthetic_portal.dat \
        --cell tests/fixtures/dat/synthetic_cell.dat '0x40500100 [58 60 10] 1 0 0 0'
}

same() {
    if cmp -s "$2" "$3"; then
        echo "ok    $1: $(grep '^[0-9]* of [0-9]* firm' "$3" | tail -n 1)"
    else
        line=$(cmp "$2" "$3" 2>&1 | sed 's/.* //')
        echo "FAIL  $1: line $line of $3 differs, under $(head -n "$line" "$2" | grep '^== ' | tail -n 1)"
        return 1
    fi
}

exports() {
    sed -n '/^typedef/d; s/^[a-z][a-z0-9_ *]*[ *]\(acp_[a-z0-9_]*\)(.*/\1/p' tangled/include/*.h | sort >"$2/declared"
    if [ "$1" = windows ]; then
        x86_64-w64-mingw32-objdump -p "$2"/lib/*.dll | sed -n 's/^\t\[ *[0-9]*\] \([a-z_][a-z0-9_]*\)$/\1/p'
    else
        nm -D --defined-only "$2"/lib/*.so | awk '$2 ~ /[TDRB]/ { print $3 }'
    fi | sort | diff "$2/declared" -
    nm -g --defined-only "$2"/lib/libacphys.a "$2"/lib/libacphys_dat.a |
        awk 'NF == 3 && $3 !~ /^(__|\.)/ { print $3 }' | sort | diff "$2/declared" -
}

"$@"
