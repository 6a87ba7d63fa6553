# Generated from spec/tools/96-installing.nw; edit that file, not this one.
# shellcheck shell=sh
# Usage: install.sh install|uninstall BUILD_FOLDER VERSION LIBRARY...
# From the environment: PREFIX, and optionally DESTDIR and LIBDIR.
set -eu
action=$1 build=$2 version=$3
shift 3
libdir=${LIBDIR:-$PREFIX/lib}
root=${DESTDIR:-}$PREFIX lib=${DESTDIR:-}$libdir
case $PREFIX$libdir in
/*) ;;
*) echo "error: PREFIX must be an absolute path, not '$PREFIX'" >&2 && exit 2 ;;
esac

# place MODE SOURCE TARGET
place() {
    if [ "$action" = install ]; then
        install -d "$(dirname "$3")" && install -m "$1" "$2" "$3"
    else
        rm -f "$3"
    fi
}

# link NAME TARGET
link() {
    if [ "$action" = install ]; then ln -sf "$1" "$2"; else rm -f "$2"; fi
}

# describe LIBRARY
describe() {
    printf 'prefix=%s\nlibdir=%s\n' "$PREFIX" "$libdir" | sed "s/[ '\"\\\\#]/\\\\&/g"
    sed -e '/^#/d' -e "s/@VERSION@/$version/" "tangled/package/$1.pc.in"
}

for library in "$@"; do
    so=lib$library.so
    place 644 "$build/lib/lib$library.a" "$lib/lib$library.a"
    place 755 "$build/lib/$so.${version%%.*}" "$lib/$so.$version"
    link "$so.$version" "$lib/$so.${version%%.*}"
    link "$so.$version" "$lib/$so"
    describe "$library" | place 644 /dev/stdin "$lib/pkgconfig/$library.pc"
done
for header in tangled/include/*.h; do
    place 644 "$header" "$root/include/${header##*/}"
done
for program in plumbline acphys; do
    place 755 "$build/bin/$program" "$root/bin/$program"
done
for page in plumbline.1 acphys.1 acphys.3 acphys-scene.5; do
    place 644 "$build/man/$page" "$root/share/man/man${page##*.}/$page"
done
for file in site/*.html site/*.lua site/assets/*; do
    place 644 "$file" "$root/share/plumbline/$file"
done
for file in tangled/bindings/*.* tangled/examples/*.*; do
    place 644 "$file" "$root/share/acphys/${file#tangled/}"
done
place 644 LICENSE "$root/share/doc/plumbline/LICENSE"
if [ "$action" = uninstall ]; then
    for folder in plumbline acphys doc/plumbline; do
        [ ! -d "$root/share/$folder" ] || find "$root/share/$folder" -depth -type d -empty -delete
    done
fi
