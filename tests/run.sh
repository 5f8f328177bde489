#!/bin/sh
# usage: run.sh BUILD [FILE...]
# Runs the unit tests and shell tests in these files, or all of them, and counts the results.
set -u

ROOT=$(cd "$(dirname "$0")/.." && pwd)
BUILD=$(cd "$1" && pwd)
shift
[ $# -gt 0 ] || set -- tests/unit/*_test.c tests/cli/*.sh tests/screen/*.sh
PATH=$BUILD/bin:$PATH LC_ALL=C.UTF-8
export ROOT BUILD PATH LC_ALL
unset MM_PEGS MM_COLORS MM_SYMBOLS MM_UNIQUE MM_TRIES MM_KERNEL TMUX NO_COLOR MAKEFLAGS MAKELEVEL

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'exit 130' INT TERM
log=$scratch/log
passed=0 failed=0 skipped=0

run_unit_tests() {
    CK_VERBOSITY=verbose "$BUILD/${1%.c}" >"$log" 2>&1
    status=$?
    passed=$((passed + $(grep -c ':P:' "$log")))
    [ $status = 0 ] && return
    failures=$(grep -c ':[FE]:' "$log")
    failed=$((failed + (failures > 0 ? failures : 1)))
    echo "FAIL $1"
    grep -v ':P:' "$log"
}

run_shell_test() {
    home=$(mktemp -d "$scratch/XXXXXX")
    (cd "$home" && HOME=$home XDG_STATE_HOME=$home/state XDG_DATA_HOME=$home/data \
        timeout -k 5 120 sh -euc '. "$ROOT/tests/harness.sh"; . "$ROOT/$1"; "$2"' sh "$1" "$2") \
        </dev/null >"$log" 2>&1
    case $? in
    0) passed=$((passed + 1)) ;;
    77) skipped=$((skipped + 1)) && echo "SKIP $1 $2: $(cat "$log")" ;;
    *) failed=$((failed + 1)) && echo "FAIL $1 $2" && sed 's/^/    /' "$log" ;;
    esac
    rm -rf "$home"
}

cd "$ROOT" || exit 2
for file; do
    echo "$file"
    case $file in
    *.c) run_unit_tests "$file" ;;
    *)
        names=$(sed -n 's/^\(test_[a-z0-9_]*\)().*/\1/p' "$file")
        [ -f "$file" ] || failed=$((failed + 1))
        for name in $names; do run_shell_test "$file" "$name"; done
        ;;
    esac
done

[ $skipped = 0 ] && skips='' || skips=", $skipped skipped"
echo "$passed passed, $failed failed$skips"
[ $failed = 0 ] && [ $passed -gt 0 ]
