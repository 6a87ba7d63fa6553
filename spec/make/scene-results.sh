#!/bin/sh
# scene-results.sh FOLDER: builds acphys from the tangle in FOLDER, and prints the result of every step
# of this checkout's scenes. `plumbline review --scenes` runs it once for each revision.
set -eu

find "$1/tangled" -maxdepth 2 -name '*.c' \( -path '*/tangled/core/*' -o -path '*/tangled/motion/*' \
    -o -path '*/tangled/dat/*' -o -path '*/tangled/acphys/*' \) -exec \
    "${CC:-cc}" -std=c11 -D_GNU_SOURCE -O0 -ffp-contract=off -w -I"$1/tangled/include" -o "$1/acphys" \
    -Wl,--no-as-needed -ljansson -lm -pthread {} +
exec "$1/acphys" check --all --format json tests/scenes/notes/*.json tests/scenes/random/*.json
