#!/bin/sh
# proof.sh build|test: what `plumbline retire` runs in its clean copy, which it has tangled.
#
# $PLUMBLINE_CHANGED lists the files of the commit, and only what those can touch is built and
# tested. A row of the library cannot touch the compiler, so the running one, $PLUMBLINE, serves.
# A file that is not known here could touch anything, and calls for the whole build.
set -eu

# The motion layer stands on the core, which names nothing of it. It meets a changed core in its
# recorded scenes.
goals_for() {
    case $1 in
    tangled/core/* | tangled/include/* | spec/physics/* | tests/physics/*)
        echo test-physics test-note test-motion_conformance ;;
    tangled/motion/* | spec/motion/* | tests/motion/*) echo test-motion ;;
    tangled/dat/* | spec/dat/* | tests/dat/*) echo test-dat ;;
    tests/pin/*) echo test-pin ;;
    tests/note/* | spec/notes/*) echo test-note ;;
    register/* | *.md) ;;
    *) echo everything ;;
    esac
}

goals=$(printf '%s\n' "${PLUMBLINE_CHANGED:-?}" | while read -r path; do goals_for "$path"; done |
    tr ' ' '\n' | sort -u)

case $1:$goals in
build:*everything*) exec make -s core check ;;
test:*everything*) exec make -s test ;;
build:*) goals='core dat check' ;;
test:) goals=test-physics ;;
esac

# Each suite runs once: on the shipped build, unless rows that change results are still in force.
# Every level of optimisation gives the same bits, so the quickest to compile will do.
mkdir -p build/bin
ln -sf "$PLUMBLINE" build/bin/plumbline
# shellcheck disable=SC2086,SC2016 # the goals are words, and the last variable is Make's to expand
exec make -s -j"$(getconf _NPROCESSORS_ONLN)" -f spec/make/rules.mk -o build/bin/plumbline $goals \
    CFLAGS='-O0 -pipe' 'builds_of=$(if $(OBSERVABLE_ROWS),pure,shipped)'
