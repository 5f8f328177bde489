#!/bin/sh
# usage: settle.sh [RULES...]
# Proves a board's least total twice, whole and in shards, and then its least worst case. mm-book
# checks each strategy. Prints TOTAL WORST SECONDS, where the seconds are those of the whole proof.
set -eu
book=$(mktemp)
trap 'rm -f "$book"' EXIT

checked() {
    mm-book --check "$book" >"$book.summary"
    sed -n "s/^$1 //p" "$book.summary"
    rm "$book.summary"
}

start=$(date +%s)
mm-solve "$@" -s optimal --tree >"$book"
seconds=$(($(date +%s) - start))
total=$(checked total) worst=$(checked max)

# Each opening gets a process, and so a transposition table, of its own.
least=$(mm-solve "$@" --moves </dev/null | while read -r opening; do
    mm-solve "$@" -s optimal --below $((total + 1)) --totals "$opening" </dev/null
done | awk '$2 != "-" { print $2 }' | sort -u)
[ "$least" = "$total" ] || { echo "The shards give $least, and not $total." >&2 && exit 1; }

# Lookahead soon finds a shallower strategy if that is easy; only the proof can rule one out.
while [ "$worst" -gt 1 ]; do
    status=0
    mm-solve "$@" -s lookahead --max-depth $((worst - 1)) --tree >"$book" 2>/dev/null ||
        mm-solve "$@" -s optimal --max-depth $((worst - 1)) --tree >"$book" 2>/dev/null || status=$?
    [ $status != 1 ] || break
    worst=$(checked max)
done
echo "$total $worst $seconds"
