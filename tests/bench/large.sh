# shellcheck shell=sh
# shellcheck disable=SC2154 # measure() sets $seconds
# Estimated play, on one thread. Times are for one game. The variables that end in _GAMES say how
# many to play; SAMPLING_PEER is `mn` from radurosu/mastermind.

# QUICK leaves enough games to compare times, but too few to compare means.
[ -z "${QUICK:-}" ] || : "${LARGE_GAMES:=40}" "${PEER_GAMES:=5}" "${EFFORT_9_GAMES:=2}" \
    "${LOOKAHEAD_GAMES:=10}"
: "${LARGE_GAMES:=2000}" "${PEER_GAMES:=100}" "${EFFORT_9_GAMES:=200}" "${LOOKAHEAD_GAMES:=200}"

# play_large PEGS COLORS GAMES [OPTIONS]: sets $seconds, $mean and $strength.
play_large() {
    mm-secret -p "$1" -c "$2" --seed bench -n "$3" -H >secrets
    measure 1 sh -c "mm-solve --play -j 1 ${4:-} <secrets >games"
    per "$3"
    strength=$(mm-review --summary games | awk '
        $1 == "length" { n += $3; sum += $2 * $3; squares += $2 * $2 * $3 }
        END { printf "%.3f +- %.3f in %d", sum / n, sqrt(squares / n - (sum / n) ^ 2) / sqrt(n), n }')
    mean=${strength%% *}
}

# beside_peer PEGS COLORS
beside_peer() {
    peer='' note=''
    if [ -n "${SAMPLING_PEER:-}" ]; then
        measure_other 1 sh -c "MN_THREADS=1 $SAMPLING_PEER $2 $1 $PEER_GAMES 1 >peer 2>/dev/null"
        peer=$(quotient "$other" "$PEER_GAMES")
        note="; other: mn, mean $(sed -n 's/.*Average: \([0-9.]*\).*/\1/p' peer)"
    fi
    play_large "$1" "$2" "$LARGE_GAMES"
    report "a game of $1x$2" "$peer" "mean $strength$note"
}

row_large_10x8() {
    beside_peer 10 8
}

row_large_10x10() {
    beside_peer 10 10
}

row_large_8x12() {
    play_large 10 10 50
    allowed=$(quotient 3 "$(quotient 1 "$seconds")")
    play_large 8 12 "$((LARGE_GAMES / 2))"
    report 'a game of 8x12' "$allowed" "mean $strength; other: 3 games of 10x10"
}

row_large_records() {
    for record in 6x9:6.285 7x10:7.129 8x8:7.154; do
        size=${record%:*}
        play_large "${size%x*}" "${size#*x}" "$LARGE_GAMES"
        report "a game of $size" '' "mean $strength; the record is ${record#*:}"
    done
}

# Effort 5 is the row large_10x8.
row_large_efforts() {
    for effort in "1:$LARGE_GAMES" "9:$EFFORT_9_GAMES"; do
        play_large 10 8 "${effort#*:}" "--effort ${effort%:*}"
        report "a game of 10x8, effort ${effort%:*}" '' "mean $strength"
    done
}

row_large_lookahead() {
    play_large 10 8 100 '-s entropy'
    entropy=${baseline_seconds:-$seconds}
    play_large 10 8 "$LOOKAHEAD_GAMES" '-s lookahead'
    report 'a game of 10x8 by lookahead' "$entropy" "mean $strength; other: entropy"
}

# The same positions for each effort show a gain that the luck of whole games would hide.
row_large_information() {
    mm-secret -p 10 -c 8 --seed bench -n 20 -H | mm-solve --play --effort 3 | awk '
        /^game/ { turns = ""; played = 0; next }
        { turns = turns $0 "\n" }
        ++played <= 4 { name = "position." ++n; printf "%s", turns >name; close(name) }'
    for effort in 1 5 9; do
        measure 1 sh -c "for turns in position.*; do
            mm-solve -p 10 -c 8 -j 1 --effort $effort --rank <\$turns | sed 1q; done >moves"
        report "80 ranks at 10x8, effort $effort" '' \
            "$(awk '{ bits += $4 } END { printf "%.3f bits a move", bits / NR }' moves)"
    done
}

# slow_move WORK OPTIONS: one question about the file `turns`.
slow_move() {
    measure 3 sh -c "mm-solve -p 10 -c 10 -j 1 $2 <turns 2>/dev/null"
    report "10x10, $1" "$allowed" 'other: 20 mean moves'
}

row_large_slowest() {
    play_large 10 10 50
    allowed=$(quotient "$seconds" "$(quotient "$mean" 20)")
    : >turns
    slow_move opening --next
    yes 0000000000 | head -n 10 | mm-score -c 10 3141592653 >turns
    slow_move 'after ten useless turns' --next
    for played in 1 3 6; do
        mm-secret -p 10 -c 10 -u --seed bench -n "$played" | mm-score -c 10 3140592687 >turns
        slow_move "-u, move $((played + 1))" '-u --next'
    done
    mm-secret -p 10 -c 10 --seed bench -n 20 | mm-score -c 10 3141592653 |
        awk 'NR == 7 { $3 = $3 == 2 ? 3 : 2 } 1' >turns
    slow_move '--facts on a slip in 20' --facts
}

# slowest_question PEGS COLORS TURNS...: every question, after each turn. The guesses cover
# the colours with few repeats, which leaves the most pairs of bins.
slowest_question() {
    rules="-p $1 -c $2" size=$1x$2
    shift 2
    : >turns
    worst=0 peak=0 slowest=''
    for turn in '' "$@"; do
        [ -z "$turn" ] || echo "$turn" >>turns
        for question in next remaining facts rank; do
            measure 2 sh -c "mm-solve $rules -j 1 --$question <turns"
            peak=$(awk -v a="$peak" -v b="$megabytes" 'BEGIN { print (a > b ? a : b) }')
            if awk -v a="$seconds" -v b="$worst" 'BEGIN { exit !(a > b) }'; then
                worst=$seconds worst_baseline=$baseline_seconds
                slowest="--$question after $(($(wc -l <turns))) turns"
            fi
        done
    done
    seconds=$worst megabytes=$peak baseline_seconds=$worst_baseline
    report "$size, the slowest question" "$allowed" "$slowest; other: 20 mean moves of 10x10"
    cut -d ' ' -f 1 turns >guesses
    measure 2 sh -c "mm-score --evil $rules <guesses"
    per $#
    report "$size, an evil answer" "$allowed" 'other: the same'
}

row_large_colors() {
    play_large 10 10 50
    allowed=$(quotient "$seconds" "$(quotient "$mean" 20)")
    slowest_question 10 12 '0011223344 1 3' '5566778899 1 3' 'AABB001122 1 2' '0123456789 1 5'
    slowest_question 8 23 '01234567 1 2' '89ABCDEF 0 3' 'GHIJKLM0 0 2' '1A2B3CGH 0 3'
    slowest_question 7 36 '0123456 0 2' '789ABCD 0 2' 'EFGHIJK 0 1' 'LMNOPQR 0 1' 'STUVWXY 0 1'
}

row_list_next() {
    mm-secret -p 10 -c 12 -n 65536 --seed list >codes
    measure 2 mm-solve -p 10 -c 12 --codes codes --from /dev/null --next -j 1
    report '65,536 codes of 10x12, --next, -j 1' ''
}
