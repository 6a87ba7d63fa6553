# Generated from spec/tools/96-installing.nw; edit that file, not this one.
# shellcheck shell=sh
# Usage: installed.sh ARCHIVE   Installs it far from here, deletes the source, and uses the result.
set -eu
unset MAKEFLAGS MFLAGS MAKELEVEL MAKEOVERRIDES SANITIZE FORCE PLUMBLINE ACPHYS
checkout=$PWD archive=$PWD/$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
prefix="$work/o'brien's tools"

# expect WHAT COMMAND...: runs it, and shows its output only if it fails.
expect() {
    what=$1
    shift
    if "$@" >"$work/log" 2>&1; then
        echo "ok    $what"
    else
        printf 'FAIL  %s\n%s\n' "$what" "$(tail -n 40 "$work/log")"
        exit 1
    fi
}

# says PATTERN COMMAND...: it succeeds and prints a line that matches.
says() {
    pattern=$1
    shift
    "$@" >"$work/said" && cat "$work/said" && grep -q -e "$pattern" "$work/said"
}

tar -xzf "$archive"
expect 'the archive builds and installs' \
    make -C plumbline-* install CFLAGS=-O0 PREFIX="$prefix" DESTDIR="$work/stage"
expect 'nothing is written outside DESTDIR' test ! -e "$prefix"
mv "$work/stage$prefix" "$prefix"
mkdir scenes
cp plumbline-*/tests/scenes/notes/*.json plumbline-*/tests/scenes/random/*-0.json scenes
cp plumbline-*/tests/fixtures/dat/*.dat .
rm -rf plumbline-*
export PATH="$prefix/bin:$PATH" PKG_CONFIG_PATH="$prefix/lib/pkgconfig" LD_LIBRARY_PATH="$prefix/lib"
record=$checkout/tests/fixtures/api.txt
sed -n 's/^function \([a-z0-9_]*\).*/\1/p' "$record" | sort >declared
exports() {
    nm --defined-only "$@" | awk 'NF == 3 { print $3 }' | sort -u | diff declared -
}
expect 'the shared libraries export the public functions alone' exports -D "$prefix"/lib/*.so
expect 'so do the static ones' exports -g "$prefix"/lib/*.a
expect 'the library has its soname' says 'soname: \[libacphys\.so\.1\]' readelf -d "$prefix/lib/libacphys.so"
for page in "$prefix"/share/man/man*/*; do
    expect "${page##*/} is good roff" says SEE_ALSO mandoc -W error -T html "$page"
done
expect 'the pages list the options' grep -q 'ignore\\-calls' "$prefix/share/man/man1/acphys.1"
mkdir recorded
for scene in scenes/*; do
    acphys run "$scene" >"recorded/${scene##*/}"
done
expect 'acphys checks scenes, with call counts' says 'call counts compared' acphys check recorded/*
expect 'acphys traces' says 'validate_walkable' acphys trace --run 0 --step 1 scenes/water.json
acphys export --portal synthetic_portal.dat --cell synthetic_cell.dat '0x40500100 [58 60 10] 1 0 0 0' >hut.json
expect 'acphys exports a place, and plays it' says '"cell":"0x40500100"' acphys run hut.json
expect 'plumbline starts a project' plumbline init project
expect 'the project builds and passes its tests' make -C project all test
expect 'its site has the theme' test -s project/site/html/assets/page.css
cat >version.c <<'END'
#include <acphys.h>
#include <string.h>
int main(void) { return strcmp(acp_version(), ACP_VERSION) != 0; }
END
link_and_run() {
    eval "$1 -o version $(pkg-config --cflags --libs acphys)" && ./version
}
expect 'pkg-config links the shared library' link_and_run 'cc version.c'
expect 'and the static one' link_and_run 'cc -static version.c'
example() {
    eval "cc -std=c11 -Wall -Wextra -Werror -o $1 \"\$prefix/share/acphys/examples/$1.c\" $(pkg-config --cflags --libs "$2")"
}
expect "the manual's example compiles" example jump acphys
expect 'and its character jumps and lands' says 'landed' ./jump
expect 'the example of motion compiles' example chase acphys
expect 'and its monster catches the player' says 'caught' ./chase
expect "the loader's example compiles" example drop acphys_dat
expect 'and finds the ground of a landblock' says 'rests at 10.00' ./drop synthetic_portal.dat synthetic_cell.dat 4050
expect 'pkg-config has the version' says " $(pkg-config --modversion acphys)\$" acphys --version
share=$prefix/share/acphys
compile() {
    mcs -unsafe -warn:4 -warnaserror -r:System.Runtime.Serialization -r:System.Xml.Linq \
        -out:"$1" Acphys.cs "$2"
}
cp "$share/bindings/Acphys.cs" "$share/examples/Replay.cs" "$checkout/tests/package/Layouts.cs" .
expect 'the C# example compiles' compile Replay.exe Replay.cs
expect 'it replays scenes to the same bits' says '^\([0-9]*\) of \1 steps' mono Replay.exe recorded/*
sed 's/"origin":\[60,60.6,20.005\]/"origin":[60,60.60001,20.005]/' recorded/door-push.json >nudged.json
sed 's/"shapes":{/&"drawn":{"vertices":[[0,0,0],[1,0,0],[0,1,0]],"polygons":[[0,1,2]],"drawing_sphere":[0,0,0,1]},"bare":{"vertices":[[0,0,0],[1,0,0],[0,1,0]],"polygons":[[0,1,2]]},/' \
    recorded/door-push.json >drawn.json
expect 'it takes shapes that have no tree' sh -c 'grep -q drawing_sphere drawn.json && mono Replay.exe drawn.json'
expect 'and sees a step that differs' says 'run 0, step 0 differs' sh -c '! mono Replay.exe nudged.json'
python3 "$share/examples/walk.py" >walked
# shellcheck disable=SC2016 # the dollars are awk's
expect 'the Python example walks up its slope' awk \
    '{ gap = $8 - (20.005 + $6 / 4); if (gap * gap > 0.0001) exit 1 } END { if (NR != 5 || $6 < 75) exit 1 }' walked
cp "$share/examples/Server.cs" "$checkout/tests/package/Safety.cs" .
expect "the manual's server compiles" compile Server.exe Server.cs
mono Server.exe lively_portal.dat synthetic_cell.dat >story
expect 'it opens a door, chases a player and shoots past a bystander' diff "$checkout/tests/package/server.txt" story
expect 'and says why a file will not do' says 'story: ' sh -c '! mono Server.exe story story 2>&1'
grep -o 'acp_[a-z_]*' "$checkout/spec/manual/17-replacing.nw" | sort -u >named
expect 'its page names only what exists' \
    test -z "$(cat "$prefix"/include/*.h | grep -o 'acp_[a-z_]*' | sort -u | comm -13 - named)"
expect 'the test of safe handles compiles' compile Safety.exe Safety.cs
expect 'and misuse is an exception, never a crash' mono Safety.exe lively_portal.dat synthetic_cell.dat
sed 's/:.*//' "$record" | grep -v '^type ' | sort >facts
compile Layouts.exe Layouts.cs
mono Layouts.exe | sort >facts-of-csharp
expect 'the C# binding has every name and layout of the headers' diff facts facts-of-csharp
python3 "$checkout/tests/package/layouts.py" "$share/examples/walk.py" | sort >facts-of-python
expect "the Python example's layouts are the header's" \
    test -s facts-of-python -a -z "$(comm -13 facts facts-of-python)"
expect 'uninstall runs' make -C "$checkout" uninstall PREFIX="$prefix"
expect 'and leaves no file behind' test -z "$(find "$prefix" ! -type d)"
