#!/bin/sh
# suites.sh run PROGRAM BUILD OUT   runs one suite and writes its counts to PROGRAM.result
# suites.sh total RESULT...         adds the counts up; fails if a test failed or none ran
set -u

run() {
    program=$1
    # Tests start Make themselves, and must not inherit this one's jobs or variables.
    unset MAKEFLAGS MFLAGS MAKELEVEL MAKEOVERRIDES SANITIZE FORCE CFLAGS CPPFLAGS
    PLUMBLINE=$PWD/$3/bin/plumbline ACPHYS=$PWD/$3/bin/acphys "$program" >"$program.log" 2>&1
    status=$?
    counts=$(sed -n 's/^\([0-9]*\) passed, \([0-9]*\) failed$/\1 \2/p' "$program.log" | tail -n 1)
    counts=${counts:-0 0}
    passed=${counts% *}
    failed=${counts#* }
    if [ "$status" -eq 0 ]; then
        printf 'ok    %s (%s): %s\n' "${program##*/}" "$2" "$passed"
    elif [ "$status" -ne 3 ] || [ -z "${CK_RUN_CASE:-}" ]; then
        # A suite that died, or ran nothing, counts as one failure.
        [ "$failed" -gt 0 ] || failed=1
        printf 'FAIL  %s (%s)\n%s\n' "${program##*/}" "$2" "$(sed '/^[0-9]* passed, /d' "$program.log")"
    fi
    echo "$passed $failed" >"$program.result"
}

total() {
    cat /dev/null "$@" | awk '
        { passed += $1; failed += $2 }
        END { printf "%d passed, %d failed\n", passed, failed; exit failed > 0 || passed == 0 }'
}

"$@"
