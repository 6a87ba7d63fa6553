#!/bin/sh
# watch.sh COMMAND...: runs it, and again whenever a document, a scene, a setting or the theme changes.
set -u

state() {
    find spec register site tests/scenes .plumbline.yaml -path site/html -prune -o -type f \
        ! -name '.*.sw?' ! -name '*~' ! -name '.#*' ! -name '#*#' -printf '%p %s %T@\n' 2>/dev/null | cksum
}

while :; do
    seen=$(state)
    if "$@"; then outcome='site/html is fresh'; else outcome='that failed'; fi
    echo "$(date +%T) $outcome; waiting for a change (Ctrl-C stops)"
    while [ "$seen" = "$(state)" ]; do sleep 1; done
done
