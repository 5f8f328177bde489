#!/bin/sh
# usage: run_one.sh FOLDER FILE NAME
# Runs one job for run.sh, and leaves its log, its status and any sanitizer reports in a new folder.
set -u

folder=$PWD/$1
mkdir -p "$folder/home" "$folder/tmp"
# What a test leaves there, even one that fails or is killed, goes with the folder.
export TMPDIR="$folder/tmp"

# A status can be lost in a pipeline or pass for an answer, and stderr can be thrown away. So every
# process writes its reports to a file of its own.
reports="log_path='$folder/report'"
export ASAN_OPTIONS="$reports" UBSAN_OPTIONS="$reports:print_stacktrace=1"
export TSAN_OPTIONS="$reports:atexit_sleep_ms=0"

case $2 in
*.c) cd "$ROOT" && CK_VERBOSITY=verbose "$BUILD/${2%.c}" ;;
*)
    export HOME="$folder/home"
    export XDG_STATE_HOME="$HOME/state" XDG_DATA_HOME="$HOME/data"
    cd "$HOME" && timeout -k 5 300 sh -euc \
        '. "$ROOT/tests/harness.sh"; cd "$ROOT"; . "$1"; cd; "$2"' sh "$2" "$3"
    ;;
esac </dev/null >"$folder/log" 2>&1
echo $? >"$folder/status"
