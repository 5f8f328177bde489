# shellcheck shell=sh
# shellcheck disable=SC2154 # measure() sets $seconds
# The peer is mmstrat, from widmaN/mastermind-strategy; $OPTIMAL_PEER is its path.

# prove NAME PEER_RUNS PEER_RULES OPTION...
prove() {
    name=$1 peer_seconds=''
    if [ -n "${OPTIMAL_PEER:-}" ]; then
        measure_other "$2" "$OPTIMAL_PEER" -r "$3" -s optimal -S -q
        peer_seconds=$other
    fi
    shift 3
    total=$(mm-solve -s optimal --stats -q "$@" | grep '^total')
    measure 3 mm-solve -s optimal --stats -q "$@"
    report "optimal $name" "$peer_seconds" "$total${peer_seconds:+; other: mmstrat}"
}

row_optimal_4x6() {
    prove 4x6 3 p4c6r
}

row_optimal_4x7() {
    prove 4x7 1 p4c7r -c 7
}

row_optimal_bulls_and_cows() {
    prove 'Bulls and Cows' 1 bc -c 10 -u
}

# A proof that takes seconds, once. With a second thread's gain if there is a third word.
prove_once() {
    set -- "$1" "$2" "${3:-}" "mm-solve -s optimal --stats -q -p $1 -c $2"
    measure 1 sh -c "$4 >stats"
    report "optimal $1x$2" '' "$(grep '^total' stats)"
    [ -n "$3" ] || return 0
    measure_other 1 sh -c "$4 -j 1 >stats"
    report "optimal $1x$2" "$other" 'other: one thread'
}

row_proof_4x9() { prove_once 4 9 threads; }
row_proof_8x3() { prove_once 8 3; }
row_proof_6x4() { prove_once 6 4; }

# Status 1 says that no strategy is so shallow.
row_proof_depth() {
    measure 1 sh -c 'mm-solve -s optimal --stats -q -c 9 --max-depth 6 2>/dev/null; [ $? = 1 ]'
    report 'optimal 4x9, not within 6' ''
}

row_proof_least_tries() {
    measure 1 sh -c 'mm-solve --least-tries -q -j 1 -c 9 </dev/null >tries'
    report 'least tries 4x9, -j 1' '' "$(cat tries)"
}

row_long_least_tries() {
    measure 1 sh -c 'mm-solve --least-tries -q -j 1 -p 5 -c 8 </dev/null >tries'
    report 'least tries 5x8, -j 1' '' "$(cat tries)"
}

row_proof_blacks() {
    for colors in 5 6; do
        measure 3 sh -c "mm-solve -s optimal --stats -q --scoring blacks -c $colors >stats"
        report "optimal 4x$colors, blacks" '' "$(grep '^total' stats)"
    done
}

row_proof_5x8() {
    for answer in '2 1' '1 0' '0 3'; do
        echo "11234 $answer" >turn
        measure 1 sh -c 'mm-solve -s optimal --stats -q -j 1 -p 5 -c 8 --from turn >stats'
        report "optimal after 11234 $answer, -j 1" '' "$(grep '^total' stats)"
    done
}
