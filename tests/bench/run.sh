#!/bin/sh
# usage: run.sh BUILD
# Prints the benchmark table. Each function row_NAME in the other scripts here is a row; ROWS picks
# some by name or pattern. BASELINE is the folder of an older build's programs, to measure beside
# these. mastermind(7) names the variables that give the peers' commands.
set -eu

here=$(cd "$(dirname "$0")" && pwd)
BUILD=$(cd "$1" && pwd)
baseline_path=''
if [ -n "${BASELINE:-}" ]; then
    [ -x "$BASELINE/mm-solve" ] || { echo "BASELINE: $BASELINE holds no mm-solve" >&2 && exit 2; }
    baseline_path=$(cd "$BASELINE" && pwd):$PATH
fi
PATH=$BUILD/bin:$PATH
unset MM_PEGS MM_COLORS MM_SYMBOLS MM_UNIQUE MM_TRIES MM_HARD MM_RULES
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'exit 130' INT TERM
cd "$scratch"

# measure RUNS PROGRAM [ARGUMENT...]: sets $seconds, the least wall time, and $megabytes, the peak.
# Sets $baseline_seconds too, which is empty unless there is a baseline that can run the command.
measure() {
    "$BUILD/tests/bench/measure" "$baseline_path" "$@" >measured
    read -r seconds megabytes baseline_seconds <measured
}

# measure_other RUNS PROGRAM [ARGUMENT...]: sets $other, the least wall time of what a row is
# compared with.
measure_other() {
    "$BUILD/tests/bench/measure" '' "$@" >measured
    # shellcheck disable=SC2034 # the rows read it
    read -r other _ <measured
}

quotient() {
    awk -v a="$1" -v b="$2" 'BEGIN { print a / b }'
}

# per COUNT: turns the last measurement into the time for one of that many.
per() {
    seconds=$(quotient "$seconds" "$1")
    [ -z "$baseline_seconds" ] || baseline_seconds=$(quotient "$baseline_seconds" "$1")
}

# beside SECONDS: two columns, for that time and its ratio to the last measurement.
beside() {
    awk -v ours="$seconds" -v theirs="$1" 'BEGIN {
        if (theirs == "") printf " %10s %8s", "-", "-"
        else printf " %10.4f %8.2f", theirs, theirs / ours
    }'
}

# report WORK OTHER_SECONDS [NOTE]: a line for the last measurement, beside what it is compared
# with. OTHER_SECONDS is empty if that was not run.
report() {
    LC_ALL=C printf '%-34s %10.4f %7.1f' "$1" "$seconds" "$megabytes"
    [ -z "$baseline_path" ] || beside "$baseline_seconds"
    beside "$2"
    printf '  %s\n' "${3:-}"
}

wanted() (
    set -f
    for pattern in ${ROWS:-*}; do
        # shellcheck disable=SC2254 # it is meant as a pattern
        case $1 in $pattern) return 0 ;; esac
    done
    return 1
)

printf '%-34s %10s %7s' work seconds MB
[ -z "$baseline_path" ] || printf ' %10s %8s' baseline speed
printf ' %10s %8s  %s\n' other speed note
for script in "$here"/*.sh; do
    rows=$(sed -n 's/^row_\([a-z0-9_]*\)().*/\1/p' "$script")
    [ -n "$rows" ] || continue
    # shellcheck source=/dev/null
    . "$script"
    for row in $rows; do
        if wanted "$row"; then "row_$row"; fi
    done
done
