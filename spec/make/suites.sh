#!/bin/sh
# suites.sh run PROGRAM SUITE TITLE OUT RESULT   runs a suite of the program, and writes its counts
# suites.sh failed RESULT...                     names those that record a failure
# suites.sh total RESULT...                      adds the counts up; fails if a test failed or none ran
set -u

run() {
    program=$1 title=$3 result=$5 log=${5%.result}.log
    # Tests start Make themselves, and must not inherit this one's jobs or variables.
    unset MAKEFLAGS MFLAGS MAKELEVEL MAKEOVERRIDES SANITIZE DEBUG PRECOMPILE EXCEPT INSTRUMENTER BASE FORCE CFLAGS CPPFLAGS
    CK_RUN_SUITE=$2 PLUMBLINE=$PWD/$4/bin/plumbline ACPHYS=$PWD/$4/bin/acphys "$program" >"$log" 2>&1
    status=$?
    counts=$(sed -n 's/^\([0-9]*\) passed, \([0-9]*\) failed$/\1 \2/p' "$log" | tail -n 1)
    counts=${counts:-0 0}
    passed=${counts% *}
    failed=${counts#* }
    if [ "$status" -eq 0 ]; then
        printf 'ok    %s: %s\n' "$title" "$passed"
    elif [ "$status" -ne 3 ] || [ -z "${CK_RUN_CASE:-}" ]; then
        # A suite that died, or ran nothing, counts as one failure.
        [ "$failed" -gt 0 ] || failed=1
        printf 'FAIL  %s\n%s\n' "$title" "$(sed '/^[0-9]* passed, /d' "$log")"
    fi
    echo "$passed $failed" >"$result"
}

failed() {
    awk '$2 > 0 { print FILENAME }' /dev/null "$@"
}

total() {
    cat /dev/null "$@" | awk '
        { passed += $1; failed += $2 }
        END { printf "%d passed, %d failed\n", passed, failed; exit failed > 0 || passed == 0 }'
}

"$@"
