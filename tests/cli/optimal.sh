# shellcheck shell=sh
# mm-solve -s optimal, in each of its modes.

# stat_of KEY OPTION...
stat_of() {
    key=$1
    shift
    mm-solve -s optimal --stats "$@" | sed -n "s/^$key //p"
}

test_the_classic_board_trades_one_guess_for_a_shorter_worst_case() {
    equal "$(stat_of total) $(stat_of max)" '5625 6'
    equal "$(stat_of total --max-depth 5) $(stat_of max --max-depth 5)" '5626 5'
    refuses 'mm-solve -s optimal --stats --max-depth 4' '' 'no strategy' 1
}

# These boards only just fit a depth, or only just fail to.
test_a_group_is_too_deep_only_if_no_strategy_finishes_it() {
    [ -z "${SANITIZED:-}" ] || skip 'too slow under the sanitizers'
    equal "$(stat_of max -p 3 -c 12 --max-depth 7) $(stat_of max -p 5 -c 5 --max-depth 5)" '7 5'
    refuses 'mm-solve -s optimal --stats -p 3 -c 13 --max-depth 7' '' 'no strategy' 1
    refuses 'mm-solve -s optimal --stats -p 5 -c 6 --max-depth 5' '' 'no strategy' 1
}

# A search that renames colours only on all pegs at once gives the same.
test_blacks_alone() {
    equal "$(stat_of total --scoring blacks -c 4) $(stat_of total --scoring blacks -p 3 -c 6)" '1301 1280'
}

test_seven_colours() {
    equal "$(stat_of total -c 7)" 11228
}

test_bulls_and_cows() {
    [ -z "${SANITIZED:-}" ] || skip 'too slow under the sanitizers'
    equal "$(stat_of total -c 10 -u)" 26274
}

test_a_saved_tree_plays_as_the_search_does() {
    mm-solve -s optimal --tree >book
    equal "$(sed -n 2p book)" '1 - - 1296 1123'
    agree 'mm-secret --all | mm-solve --book book --play | grep -v ^game' \
        'mm-secret --all | mm-solve -s optimal --play | grep -v ^game'
    mm-secret --all | mm-solve --book book --play | mm-review --summary >summary
    contains "$(cat summary)" 'total 5625'
}

test_the_tree_is_the_same_for_any_threads_and_kernel() {
    for rules in '' '--max-depth 5' '--fitting' '-p 5 -c 4' '-c 7 -u' '--scoring marks -c 5'; do
        tree="mm-solve -s optimal --tree $rules"
        agree "$tree -j 1" "$tree -j 5"
        agree "$tree -j 1" "MM_KERNEL=portable $tree -j 2"
        agree "$tree -j 1" "MM_KERNEL=avx2 $tree -j 2"
    done
}

test_a_position_gets_the_same_guess_without_the_proof_above_it() {
    mm-solve -s optimal --tree | awk '$1 == 2 { print $2, $3, $5 }' >replies
    equal "$(wc -l <replies)" 13
    while read -r black white guess; do
        gives 'mm-solve -s optimal --next' "1123 $black $white\n" "$guess\n"
    done <replies
}

test_an_opening_or_fitting_guesses_cost_more() {
    equal "$(stat_of total --opening 1123)" 5625
    equal "$(stat_of total --opening 1122)" 5702
    equal "$(stat_of total --fitting)" 5660
}

test_the_ranking_starts_with_the_next_guess() {
    echo '1122 1 0' >game
    mm-solve -s optimal --rank <game >ranking
    equal "$(wc -l <ranking)" 10
    equal "$(sed '1s/ .*//; q' ranking)" "$(mm-solve -s optimal --next <game)"
}

test_the_depth_counts_the_turns_already_played() {
    turns='1111 0 0\n2222 0 0\n3333 0 0\n4444 0 0\n'
    refuses 'mm-solve -s optimal --next --max-depth 6' "$turns" 'no strategy' 1
    run 'mm-solve -s optimal --next --max-depth 8' "$turns" 0
}

test_a_long_search_stops_on_an_interrupt() {
    run 'timeout -s INT -k 30 0.5 mm-solve -s optimal --stats -p 6 -c 6' '' 124
}

test_little_memory_gives_the_right_total_or_a_message() {
    [ -z "${SANITIZED:-}" ] || skip 'the sanitizers need more address space'
    for kilobytes in 4000 5000 6000 8000 12000; do
        status=0
        sh -c "ulimit -v $kilobytes; exec mm-solve -s optimal --stats" >out 2>err || status=$?
        case $status in
        0) contains "$(cat out)" 'total 5625' ;;
        2) contains "$(cat err)" memory ;;
        *) contains "$(cat err)" 'loading shared libraries' ;;
        esac
    done
}

# After night, hard mode forbids the one word that tells the rhymes apart.
test_hard_mode_costs_guesses_among_rhymes() {
    printf '%s\n' fight light might night sight >secrets
    echo films >guesses
    words='--scoring marks --codes secrets --guesses guesses'
    for strategy in optimal lookahead; do
        gives "mm-solve $words -s $strategy --next" 'night .GGGG\n' 'films\n'
        gives "mm-solve $words -s $strategy --next --hard" 'night .GGGG\n' 'fight\n'
        mm-solve --scoring marks -c 5 --hard -s $strategy --tree | mm-book --check >summary
    done
}

test_least_tries() {
    gives 'mm-solve --least-tries -t 3' '' '5\n'
    gives 'mm-solve --least-tries -c 10 -u -j 3' '' '7\n'
    gives 'mm-solve --least-tries -p 3 -c 12; mm-solve --least-tries -p 3 -c 13' '' '7\n8\n'
    gives 'mm-solve --least-tries -p 5 -c 5; mm-solve --least-tries -p 5 -c 6' '' '5\n6\n'
    gives 'mm-solve --least-tries --opening 1111' '' '6\n'
    gives 'mm-solve --least-tries --fitting' '' '6\n'
    gives 'mm-solve --least-tries' '1122 1 0\n1344 0 1\n3526 1 2\n' '5\n'
    gives 'mm-solve --least-tries' '1122 1 0\n1344 4 0\n' '2\n'
    gives 'mm-solve --least-tries' '1122 3 0\n1122 0 0\n' '' 1
    refuses 'mm-solve --least-tries --max-depth 4' '' 'no strategy' 1
    refuses 'mm-solve --least-tries -s knuth' '' 'every strategy'
    refuses 'mm-solve --least-tries -p 7' '' 'up to 65536 codes'
}

test_least_tries_once_only_guesses_fit() {
    echo night >secrets
    printf '%s\n' fight light might >guesses
    gives 'mm-solve --least-tries --scoring marks --codes secrets --guesses guesses --unlisted' \
        'night .GGGG\n' '4\n'
}
