#!/bin/sh
# deps.sh install [GOAL...]   installs the missing packages that these goals need; with none, all
# deps.sh list [GOAL...]      prints the packages that they need, missing or not
# deps.sh require USE...      fails, naming them, if packages of these uses are missing
# deps.sh llvm                prints the folder of the newest LLVM that has libclang's headers
set -eu

# The uses, of packages.txt, that a goal has.
uses() {
    [ "$1" = core ] || [ "$1" = dat ] || [ "$1" = amalgamation ] || echo tangle
    case $1 in
    clean | help | uninstall | core | dat | amalgamation | tangle | tangle-check | dist | compile-commands) ;;
    api | api-check) echo python clang ;;
    plumbline | acphys | check | review | git-setup | effects | variant) echo compiler ;;
    format | lint-format) echo compiler format ;;
    lint*) echo compiler suites format lint ;;
    sabotage | coverage | twins | debug-pin) echo compiler suites ;;
    test-physics* | test-motion* | test-note* | test-pin* | test-dat*) echo compiler suites ;;
    test-threads | fuzz*) echo compiler suites clang fuzz ;;
    test-register) echo compiler suites python ;;
    test-install) echo compiler suites pages python installed ;;
    test-platforms) echo clang platforms ;;
    test-browser | test-playground) echo compiler suites pages playground browser ;;
    test*) echo compiler suites pages test ;;
    bench*) echo compiler suites pages playground bench ;;
    ci) echo compiler suites pages playground clang fuzz python installed platforms browser ;;
    *) echo compiler suites pages playground ;;
    esac
    [ "$1" != debug-pin ] || echo debug
    echo core
}

# Prints the lines of packages.txt that have one of the uses, or all of them.
packages() {
    awk -v uses="$*" 'BEGIN { gsub(/[ \n]+/, "|", uses) }
        /^[a-z]/ && (uses == "" || $2 ~ "(^|,)(" uses ")(,|$)")' "$(dirname "$0")/packages.txt"
}

needed() {
    packages "$(for goal; do uses "$goal"; done)"
}

list() {
    needed "$@" | cut -d ' ' -f 1
}

llvm() {
    for folder in ${LLVM:+"$LLVM"} $(printf '%s\n' /usr/lib*/llvm-* /usr/lib*/llvm/* /usr/lib*/llvm[0-9]* | sort -rV) \
        "$(llvm-config --prefix 2>/dev/null)" /usr/local /usr; do
        if [ -e "$folder/include/clang-c/Index.h" ]; then echo "$folder" && return; fi
    done
}

present() {
    case $1 in
    /* | ./*) for path in $1; do [ ! -e "$path" ] || return 0; done; return 1 ;;
    clang-c/*) [ -n "$(llvm)" ] ;;
    *.pc) pkg-config --exists "${1%.pc}" 2>/dev/null ;;
    *.h) echo "#include <$1>" | cc -E -x c - >/dev/null 2>&1 ;;
    *) command -v "$1" >/dev/null ;;
    esac
}

missing() {
    while read -r package _ probe; do
        present "$probe" || printf '%s ' "$package"
    done
}

require() {
    absent=$(packages "$@" | grep -v ,optional | missing)
    [ -n "$absent" ] || return 0
    echo "error: these packages are missing: ${absent}('make deps' beside your goal installs them)" >&2
    return 2
}

apt_get() {
    set -- env DEBIAN_FRONTEND=noninteractive apt-get -q "$@"
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

# Another processor's package is only unpacked, under build/deps. Installing it would add an
# architecture to the whole system.
unpack() (
    mkdir -p build/deps/apt/lists/partial
    cd build/deps/apt
    private() {
        apt-get -q -o APT::Architecture="${1#*:}" -o APT::Architectures="${1#*:}" -o Acquire::Languages=none \
            -o Dir::State::Lists="$PWD/lists" -o Dir::Cache="$PWD" -o APT::Sandbox::User="$(id -un)" "$2" ${3:+"$3"}
    }
    private "$1" update
    private "$1" download "$1"
    dpkg -x ./*.deb ..
    cd .. && rm -r apt
)

install() {
    absent=$(needed "$@" | grep -v ,optional | missing)
    optional=$(needed "$@" | grep ,optional | missing)
    if ! command -v apt-get >/dev/null; then
        [ -n "$absent" ] || return 0
        echo "Install your system's equivalents of these Debian packages: $absent" >&2
        return 2
    fi
    set --
    for package in $absent; do
        case $package in *:*) ;; *) set -- "$@" "$package" ;; esac
    done
    [ $# -eq 0 ] || apt_get update
    for package in $optional; do
        if apt-cache show "$package" >/dev/null 2>&1; then set -- "$@" "$package"; fi
    done
    # Without recommendations, or noweb brings all of TeX Live. A machine for CI need not outlive a crash.
    [ $# -eq 0 ] || apt_get install -y --no-install-recommends ${CI:+-o Dpkg::Options::=--force-unsafe-io} "$@"
    for package in $absent; do
        case $package in *:*) unpack "$package" ;; esac
    done
}

"$@"
