#!/bin/sh
# A line of prose moves the #line directives of all the code below it, and changes nothing else.
#   lines.sh settle   after tangling: if that is all that has happened, gives the files their old times
#   lines.sh exact    lets Make see those files as changed after all; fails if there are none
# build/lines holds each file as Make last saw it, and in `moved` the names of those held back.
set -eu
cd build

exact() {
    [ -s lines/moved ] || return 1
    xargs touch -c <lines/moved
    rm lines/moved
    cp -Rpu pure shipped lines
    touch lines/seen
}

only_lines_moved() {
    for file; do
        diff -q -I '^#line ' "lines/$file" "$file" >/dev/null 2>&1 || return 1
    done
}

settle() {
    mkdir -p lines
    [ -e lines/seen ] || touch -t 197001020000 lines/seen
    # shellcheck disable=SC2046 # generated files have plain names
    set -- $(find pure shipped -type f -newer lines/seen)
    [ $# -gt 0 ] || return 0
    if only_lines_moved "$@"; then
        for file; do
            touch -r "lines/$file" "$file"
            echo "$file"
        done >>lines/moved
    else
        exact || cp -Rpu pure shipped lines
    fi
    touch lines/seen
}

"$@"
