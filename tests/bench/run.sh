#!/bin/sh
# usage: run.sh BUILD
# Prints the benchmark table. Each function row_NAME in the other scripts here is a row; ROWS picks
# some by name or pattern. mastermind(7) names the variables that give the peers' commands.
set -eu

here=$(cd "$(dirname "$0")" && pwd)
BUILD=$(cd "$1" && pwd)
PATH=$BUILD/bin:$PATH
unset MM_PEGS MM_COLORS MM_SYMBOLS MM_UNIQUE MM_TRIES
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'exit 130' INT TERM
cd "$scratch"

# measure RUNS PROGRAM [ARGUMENT...]: sets $seconds, the least wall time, and $megabytes, the peak.
measure() {
    measured=$("$BUILD/tests/bench/measure" "$@")
    seconds=${measured% *} megabytes=${measured#* }
}

# report WORK OTHER_SECONDS [NOTE]: a line for the last measurement, beside what it is compared
# with. OTHER_SECONDS is empty if that was not run.
report() {
    awk -v work="$1" -v ours="$seconds" -v mb="$megabytes" -v other="$2" -v note="${3:-}" 'BEGIN {
        printf "%-34s %10.4f %7.1f %10s %8s  %s\n", work, ours, mb,
            other == "" ? "-" : sprintf("%.4f", other),
            other == "" ? "-" : sprintf("%.2f", other / ours), note
    }'
}

wanted() (
    set -f
    for pattern in ${ROWS:-*}; do
        # shellcheck disable=SC2254 # it is meant as a pattern
        case $1 in $pattern) return 0 ;; esac
    done
    return 1
)

printf '%-34s %10s %7s %10s %8s  %s\n' work seconds MB other speed note
for script in "$here"/*.sh; do
    rows=$(sed -n 's/^row_\([a-z0-9_]*\)().*/\1/p' "$script")
    [ -n "$rows" ] || continue
    # shellcheck source=/dev/null
    . "$script"
    for row in $rows; do
        if wanted "$row"; then "row_$row"; fi
    done
done
