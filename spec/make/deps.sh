#!/bin/sh
# deps.sh install        installs the packages of packages.txt that are missing
# deps.sh require USE    fails, naming them, if packages for that use are missing; installs nothing
set -eu

# Prints the packages whose probe finds nothing: a command, a header, or a pattern of paths.
missing() {
    while read -r package use probe; do
        case $package in '' | '#'*) continue ;; esac
        [ -z "$1" ] || [ "$1" = "$use" ] || continue
        present "$probe" || printf '%s ' "$package"
    done <"$(dirname "$0")/packages.txt"
}

present() {
    case $1 in
    /*) for path in $1; do [ ! -e "$path" ] || return 0; done; return 1 ;;
    *.h) echo "#include <$1>" | ${CC:-cc} -E -x c - >/dev/null 2>&1 ;;
    *) command -v "$1" >/dev/null ;;
    esac
}

require() {
    packages=$(missing "$1")
    [ -n "$packages" ] || return 0
    echo "error: these packages are missing: ${packages}('make deps' installs them)" >&2
    return 2
}

install() {
    packages=$(missing '')
    [ -n "$packages" ] || return 0
    if ! command -v apt-get >/dev/null; then
        echo "Install your system's equivalents of these Debian packages: $packages" >&2
        return 2
    fi
    set -- env DEBIAN_FRONTEND=noninteractive apt-get -q
    [ "$(id -u)" -eq 0 ] || set -- sudo "$@"
    "$@" update
    # Without recommendations, or noweb brings all of TeX Live.
    # shellcheck disable=SC2086 # the list is to be split
    "$@" install -y --no-install-recommends $packages
}

"$@"
