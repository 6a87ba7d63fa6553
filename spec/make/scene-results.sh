#!/bin/sh
# scene-results.sh FOLDER: builds acphys from the tangle in FOLDER, and prints the result of every step
# of this checkout's scenes. `plumbline review --scenes` runs it once for each revision.
set -eu

"${CC:-cc}" -std=c11 -D_GNU_SOURCE -O0 -ffp-contract=off -w -I"$1/tangled/include" -o "$1/acphys" \
    "$1"/tangled/core/*.c "$1"/tangled/acphys/*.c -ljansson -lm -pthread
exec "$1/acphys" check --all --format json tests/scenes/notes/*.json tests/scenes/random/*.json
