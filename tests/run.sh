#!/bin/sh
# usage: run.sh BUILD FILE...
# Runs the unit tests and shell tests in these files, JOBS at a time, and counts the results.
set -u

ROOT=$(cd "$(dirname "$0")/.." && pwd)
BUILD=$(cd "$1" && pwd)
shift
PATH=$BUILD/bin:$PATH LC_ALL=C.UTF-8
export ROOT BUILD PATH LC_ALL
unset MM_PEGS MM_COLORS MM_SYMBOLS MM_UNIQUE MM_TRIES MM_SCORING MM_CODES MM_GUESSES MM_KERNEL
unset MM_DICTIONARY MM_HARD MM_RULES MM_SYSTEM_WORDS
unset TMUX NO_COLOR MAKEFLAGS MAKELEVEL
# Many tests spend their time waiting, so there are more jobs than processors.
: "${JOBS:=$((2 * $(getconf _NPROCESSORS_ONLN)))}"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'exit 130' INT TERM
passed=0 failed=0 skipped=0

# Prints "FILE NAME" for each shell test, and "FILE all" for each file of unit tests.
list_tests() {
    for file; do
        case $file in
        *.c) echo "$file all" ;;
        *) sed -n "s|^\(test_[a-z0-9_]*\)().*|$file \1|p" "$file" || return ;;
        esac
    done
}

# judge FOLDER FILE NAME: counts what run_one.sh left in the folder, and shows what went wrong.
judge() {
    status=$(cat "$1/status") passes=1 failures=1
    if [ "$3" = all ]; then
        passes=$(grep -c ':P:' "$1/log")
        failures=$(grep -c ':[FE]:' "$1/log") || failures=1
    fi
    if grep -qs -e Sanitizer -e 'runtime error' "$1"/report.*; then
        cat "$1"/report.* >>"$1/log"
        status=reported
    fi
    case $status in
    0) passed=$((passed + passes)) ;;
    77) skipped=$((skipped + 1)) && echo "SKIP $2 $3: $(cat "$1/log")" ;;
    *)
        [ "$3" != all ] || passed=$((passed + passes))
        failed=$((failed + failures))
        echo "FAIL $2 $3 (status: $status)"
        sed '/:P:/d; s/^/    /' "$1/log"
        ;;
    esac
}

cd "$ROOT" || exit 2
list_tests "$@" >"$scratch/list" || exit 2
awk '{ print NR, $0 }' "$scratch/list" >"$scratch/numbered"
echo "Testing $BUILD"
(cd "$scratch" && xargs -r -n 3 -P "$JOBS" sh "$ROOT/tests/run_one.sh" <numbered)
# Judging comes last, so that a process that outlives its test has time to report.
while read -r number file name; do
    judge "$scratch/$number" "$file" "$name"
done <"$scratch/numbered"

[ $skipped = 0 ] && skips='' || skips=", $skipped skipped"
echo "$passed passed, $failed failed$skips"
[ $failed = 0 ] && [ $passed -gt 0 ]
