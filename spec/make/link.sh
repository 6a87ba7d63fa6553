#!/bin/sh
# Links a mutant. There are hundreds, and gold, where it exists, takes a third of the time.
if command -v ld.gold >/dev/null; then set -- -fuse-ld=gold "$@"; fi
exec cc "$@"
