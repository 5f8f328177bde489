# shellcheck shell=sh disable=SC2154 # run.sh sets $seconds
# The exact solver and the filters. "$GREEDY_PEER PEGS COLORS STRATEGY OPENING" must play every
# game of that board on one thread, and print a line "total N".

# Sets $peer_seconds and $peer_total, which are empty if there is no peer.
run_greedy_peer() {
    peer_seconds='' peer_total=''
    [ -n "${GREEDY_PEER:-}" ] || return 0
    measure_other "$1" sh -c "$GREEDY_PEER $2 $3 $4 $5 >peer.out"
    peer_seconds=$other peer_total=$(sed -n 's/^total //p' peer.out)
}

# whole_strategy PEER_RUNS PEGS COLORS STRATEGY OPENING
whole_strategy() {
    run_greedy_peer "$@"
    work="--stats $2x$3 $4"
    set -- mm-solve --stats -q -p "$2" -c "$3" -s "$4" --opening "$5"
    totals="$("$@" | grep total)${peer_total:+, peer $peer_total}"
    measure 5 "$@" -j 1
    report "$work -j 1" "$peer_seconds" "$totals"
    measure 5 "$@"
    report "$work" "$peer_seconds"
}

row_stats_5x8_knuth() { whole_strategy 3 5 8 knuth 11223; }
row_stats_5x8_parts() { whole_strategy 3 5 8 parts 11223; }
row_stats_5x8_entropy() { whole_strategy 3 5 8 entropy 11223; }
row_stats_6x6_knuth() { whole_strategy 1 6 6 knuth 111234; }
row_stats_6x8_knuth() { whole_strategy 1 6 8 knuth 112234; }
row_stats_4x15_knuth() { whole_strategy 1 4 15 knuth 0123; }
row_stats_5x12_knuth() { whole_strategy 1 5 12 knuth 01234; }

# many_pegs PEGS COLORS STRATEGY: from its own opening, on boards that take the peer too long.
many_pegs() {
    measure 1 mm-solve --stats -q -p "$1" -c "$2" -s "$3"
    report "--stats $1x$2 $3" ''
}

row_pegs_5x10() { many_pegs 5 10 knuth; }
row_pegs_6x8() { many_pegs 6 8 knuth; }
row_pegs_6x9() { many_pegs 6 9 knuth; }
row_pegs_7x6() { many_pegs 7 6 knuth; }
row_pegs_7x7() { many_pegs 7 7 knuth; }
row_pegs_8x5() { many_pegs 8 5 knuth; }
row_pegs_9x4() { many_pegs 9 4 parts; }
row_pegs_7x6_entropy() { many_pegs 7 6 entropy; }
row_long_7x8() { many_pegs 7 8 knuth; }
row_long_8x6() { many_pegs 8 6 knuth; }
row_long_10x4() { many_pegs 10 4 knuth; }

row_threads_7x7() {
    measure_other 1 mm-solve --stats -q -p 7 -c 7 -s knuth -j 1
    measure 1 mm-solve --stats -q -p 7 -c 7 -s knuth -j 2
    report '--stats 7x7 knuth -j 2' "$other" 'other: -j 1'
}

row_play_5x8() {
    run_greedy_peer 3 5 8 knuth 11223
    measure 5 sh -c 'mm-secret --all -H -p 5 -c 8 | mm-solve --play --opening 11223'
    report '--all | --play 5x8 knuth' "$peer_seconds"
}

row_kernels() {
    set -- mm-solve --stats -p 5 -c 8 --opening 11223 -j 1
    measure_other 5 "$@"
    measure 5 env MM_KERNEL=portable "$@"
    report '--stats 5x8 -j 1, portable kernel' "$other" 'other: the default kernel'
}

row_next() {
    measure_other 1000 /bin/true
    measure 1000 mm-solve --next
    report '--next 4x6' "$other" 'other: /bin/true'
}

row_pairs() {
    mm-secret --seed bench -n 20000000 | paste -d ' ' - - >pairs
    measure_other 3 sh -c "exec cut -d' ' -f1 <pairs"
    measure 3 sh -c 'exec mm-score --pairs <pairs'
    report '--pairs, 10 million lines' "$other" "other: cut -d' ' -f1"
    rm pairs
}
