# Generated from spec/tools/52-benchmarks.nw; edit that file, not this one.
# shellcheck shell=sh
# Usage: steps.sh SHIPPED_ACPHYS UNTUNED_ACPHYS SCENES_FOLDER
set -eu
shipped=$1 untuned=$2 scenes=$3
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# instructions PASSES SCENE: callgrind's count for the whole process.
instructions() {
    valgrind --quiet --tool=callgrind --callgrind-out-file="$scratch/counts" \
        "$shipped" bench --format json --passes "$1" "$2" >"$scratch/report"
    sed -n 's/^totals: //p' "$scratch/counts"
}

# field NAME: a number from the last report.
field() {
    sed -n "s/.*\"$1\":\([0-9.]*\).*/\1/p" "$scratch/report"
}

# times_of SCENE FIELD: lines of two times, the shipped build's and the untuned one's.
times_of() {
    for _ in 1 2 3 4 5; do
        for program in "$shipped" "$untuned"; do
            "$program" bench --format json --passes 5 "$1" >"$scratch/report"
            printf '%s ' "$(field "$2")"
        done
        echo
    done
}

printf '%-8s %13s %10s %6s %12s %12s %8s\n' \
    scene instructions reference share 'shipped, ns' 'untuned, ns' speed-up
for entry in terrain:11100 dungeon:20800 town:37400 crowd:21200; do
    name=${entry%:*} reference=${entry#*:}
    scene=$scenes/bench/bench-$name.json units=steps time=best_ns
    if [ "$name" = crowd ]; then
        scene=$scenes/motion/bench/bench-crowd.json units=body_ticks time=body_tick_ns
    fi
    one=$(instructions 1 "$scene")
    three=$(instructions 3 "$scene")
    count=$(((three - one) / (2 * $(field "$units"))))
    times_of "$scene" "$time" >"$scratch/times"
    LC_ALL=C awk -v name="$name" -v count="$count" -v reference="$reference" '
        NR == 1 || $1 < shipped { shipped = $1 }
        NR == 1 || $2 < untuned { untuned = $2 }
        END { printf "%-8s %13d %10d %5.1f%% %12.0f %12.0f %7.2fx\n", name, count, reference,
                  100 * count / reference, shipped, untuned, untuned / shipped }' "$scratch/times"
done
