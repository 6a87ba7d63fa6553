# Generated from spec/tools/96-installing.nw; edit that file, not this one.
# shellcheck shell=sh
# Usage: man.sh PAGE BUILD_FOLDER VERSION   Prints a manual page.
set -eu
page=$1 build=$2 version=$3
name=${page%.*}

# Sets standard input as it stands.
verbatim() {
    printf '.nf\n'
    sed -e 's/\\/\\e/g' -e 's/-/\\-/g' -e "s/'/\\\\(aq/g" -e 's/`/\\(ga/g' -e 's/^/\\\&/'
    printf '.fi\n'
}

printf '.TH %s %s "" "Plumbline %s" "Plumbline"\n' "$(echo "$name" | tr '[:lower:]' '[:upper:]')" "${page##*.}" "$version"
printf '.nh\n.ad l\n'
cat "tangled/package/$page"
case $page in
*.1)
    echo '.SH COMMANDS'
    commands=$("$build/bin/$name" --help | sed -n 's/^  \([a-z][a-z-]*\) .*/\1/p')
    [ -n "$commands" ]
    for command in $commands; do
        echo ".SS $command"
        "$build/bin/$name" "$command" --help | verbatim
    done
    ;;
*.3)
    echo '.SH THE HEADER'
    sed 1d tangled/include/acphys.h | verbatim
    echo '.SH MOTION'
    sed 1d tangled/include/acphys_motion.h | verbatim
    echo '.SH THE LOADER OF DATA FILES'
    sed 1d tangled/include/acphys_dat.h | verbatim
    ;;
*.5)
    sed '1,/^---$/d' spec/manual/52-scene-format.md |
        pandoc --from commonmark+pipe_tables --to man --shift-heading-level-by=-1 |
        sed 's/^l l\.$/l lx./' # a table's second column takes the width that is left
    ;;
esac
printf '.SH SEE ALSO\n.BR plumbline (1),\n.BR acphys (1),\n.BR acphys (3),\n.BR acphys\\-scene (5)\n'
