# shellcheck shell=sh
# mm-solve -s lookahead, in each of its modes.

total_of() {
    mm-solve --stats "$@" | sed -n 's/^total //p'
}

test_the_classic_board_reaches_the_optimum() {
    equal "$(mm-solve -s lookahead --tree | mm-book --check | grep total)" 'total 5625'
}

test_the_least_effort_is_no_worse_than_entropy() {
    for rules in '-c 8' '-p 6 -c 3' '-c 8 -u' '-p 3 -c 12' '--scoring blacks' '--scoring marks -c 7' \
        '-c 7 --fitting' '-p 6 -c 3 --scoring marks'; do
        # shellcheck disable=SC2086 # the rules are several words
        ours=$(total_of -s lookahead --effort 1 $rules) theirs=$(total_of -s entropy $rules)
        [ "$ours" -le "$theirs" ] || fail "$rules: $ours, and entropy has $theirs"
    done
}

test_the_tree_is_the_same_for_any_threads_and_kernel() {
    for rules in '-c 7' '--max-depth 5' '-p 6 -c 3' '-c 8 -u --fitting' '--scoring marks -c 7'; do
        tree="mm-solve -s lookahead --effort 2 --tree $rules"
        agree "$tree -j 1" "MM_KERNEL=avx2 $tree -j 5"
        agree "$tree -j 1" "MM_KERNEL=portable $tree -j 2"
    done
}

test_a_position_gets_the_same_guess_without_the_search_above_it() {
    solve='mm-solve -c 7 -s lookahead --effort 1'
    $solve --tree | awk '$1 == 1 { first = $5 } $1 == 2 { print first, $2, $3, $5 }' >replies
    [ -s replies ] || fail 'no replies'
    while read -r first black white guess; do
        gives "$solve --next" "$first $black $white\n" "$guess\n"
        gives "$solve --rank | awk 'NR == 1 { print \$1 } END { print NR }'" "$first $black $white\n" "$guess\n10\n"
    done <replies
}

test_a_limit_of_depth_is_met_or_not_found() {
    contains "$(mm-solve -s lookahead --max-depth 5 --tree | mm-book --check)" 'max 5'
    refuses 'mm-solve -s lookahead --max-depth 4 --stats' '' 'found' 1
    refuses 'mm-solve -s lookahead -p 6 -c 5 --max-depth 6 --effort 1 --next' '' 'or --effort' 1
    refuses 'mm-solve -s lookahead -p 8 -c 8 --max-depth 3 --play' '12345678\n' 'found' 1
}

test_a_large_board_is_played_the_same_on_any_threads() {
    for rules in '-p 8 -c 7' '-p 6 -c 12' '-p 9 -c 9 -u' '-p 9 -c 4 --scoring blacks'; do
        play="mm-secret -H $rules --seed a -n 3 | mm-solve -s lookahead --effort 1 --play"
        agree "$play -j 1" "$play -j 3"
        contains "$(sh -c "$play" | mm-review --summary)" 'solved 3'
    done
}

# From these positions, the search's own choices do worse than entropy's.
test_a_large_board_never_does_worse_than_entropy() {
    for turns in '552242 0 1\n271754 3 0\n452541 0 2' '713366 1 2\n431223 2 1\n745436 1 3'; do
        printf '%b\n' "$turns" >position
        ours=$(total_of -p 6 -c 7 --from position -s lookahead)
        theirs=$(total_of -p 6 -c 7 --from position -s entropy)
        [ "$ours" -le "$theirs" ] || fail "$ours, and entropy has $theirs"
    done
}

test_a_large_board_does_better_than_entropy_from_a_position() {
    printf '112233 1 1\n445566 1 1\n' >position
    ours=$(total_of -p 6 -c 7 --from position -s lookahead)
    theirs=$(total_of -p 6 -c 7 --from position -s entropy)
    [ "$ours" -lt "$theirs" ] || fail "$ours, and entropy has $theirs"
}

# The few guesses that effort 1 tries are not enough here.
test_under_marks_a_depth_is_met_if_it_can_be() {
    export MM_SYSTEM_WORDS=missing
    tree='mm-solve --rules words -s lookahead --effort 1 --opening crane --max-depth 5 --tree'
    agree "$tree -j 1" "$tree -j 3"
    contains "$(mm-book --check <.out)" 'max 5'
}
