# shellcheck shell=sh
# mm-solve plays within the tries.

THREE='1122 1 0\n1344 0 1\n3526 1 2\n'

test_the_last_guess_fits() {
    gives 'mm-solve --next' "$THREE" '1462\n'
    gives 'mm-solve --next -t 4' "$THREE" '3632\n'
    gives 'mm-solve --next' "game tries=4\n$THREE" '3632\n'
    gives 'mm-solve --next -t 3' "$THREE" '1462\n'
    gives 'mm-solve' 'game tries=4\n1 0\n0 1\n1 2\n4 0\n' '1122\n1344\n3526\n3632\n'
    gives 'mm-solve --rank -t 4 | cut -d" " -f1 | xargs' "$THREE" \
        '3632 3662 4562 4625 5532 6425 6623\n'
    gives 'mm-solve --moves -t 4 | xargs' "$THREE" '3632 3662 4562 4625 5532 6425 6623\n'
    gives 'mm-review -t 4 | tail -n 1 | cut -d" " -f7' "${THREE}1462 1 1\n" '3632\n'
}

test_a_last_guess_that_fits_is_kept() {
    gives 'mm-solve --next -t 1' '' '1122\n'
    gives 'mm-solve --next -t 1 --opening 6543' '' '6543\n'
    gives 'mm-solve --next -t 2' '1122 0 0\n' '3345\n'
}

test_the_last_guess_of_a_book_fits() {
    mm-solve --tree >book
    gives 'mm-solve --next --book book -t 4' "$THREE" '3632\n'
    agree 'mm-solve --tree --book book -t 4' 'mm-solve --tree -t 4'
}

test_the_last_guess_fits_on_a_large_board() {
    for strategy in entropy lookahead; do
        mm-score -p 7 -c 8 8877665 1122334 1234567 >game || :
        mm-solve -p 7 -c 8 -t 3 -s $strategy --effort 1 --next <game >guess
        gives "xargs mm-solve -p 7 -c 8 --from game --rank <guess | cut -d' ' -f6" '' 'yes\n'
    done
}

test_each_game_has_its_own_tries() {
    gives 'mm-solve --play | tail -n 1' '3632\ngame tries=4\n3632\n' '3632 4 0\n'
    printf '%b' "game tries=10\n${THREE}1462 1 1\ngame tries=4\n${THREE}1462 1 1\n" >games
    gives 'mm-review games | grep "^4 " | cut -d" " -f7 | tail -n 1' '' '3632\n'
}

test_stats_are_those_of_play() {
    gives 'mm-solve --stats -t 4 | head -n 2' '' 'games 1296\nsolved 633\n'
    for options in '-t 1' '-t 4' '-t 4 -s first' '-t 3 -s random --seed a' '-t 4 -s optimal' \
        '-t 4 -s lookahead' '-t 3 -s entropy --opening 1111'; do
        agree "mm-solve --stats $options" \
            "mm-secret --all | mm-solve --play $options | mm-review --summary"
    done
    agree 'MM_TRIES=4 mm-solve --stats' 'mm-solve --tree -t 4 | mm-book --check 2>/dev/null || :'
}

test_a_game_line_does_not_limit_a_whole_strategy() {
    gives 'mm-solve --stats --from - | head -n 2' "game tries=4\n$THREE" 'games 7\nsolved 7\n'
    gives 'mm-solve --stats --from - -t 3 | head -n 2' "$THREE" 'games 7\nsolved 0\n'
    gives 'mm-solve --totals 1462' "game tries=4\n$THREE" '1462 35\n'
}

test_a_lost_game_has_no_total() {
    gives 'mm-solve --totals -t 4 1122' '' '1122 -\n'
    gives 'mm-solve --totals -t 5 1122' '' '1122 5801\n'
    gives 'mm-solve --totals -t 5 -s optimal 1123 1111' '' '1123 5626\n1111 -\n'
}

test_searches_win_within_the_tries() {
    agree 'mm-solve -s optimal -t 5 --tree | sed 1d' 'mm-solve -s optimal --max-depth 5 --tree | sed 1d'
    gives 'mm-solve -s lookahead -t 5 --stats | grep solved' '' 'solved 1296\n'
    gives 'mm-secret --all | mm-solve -s optimal -t 5 --play | grep -vc game' '' '5626\n'
    gives 'mm-solve -s optimal -t 4 --next' '' '1123\n'
}

# The least total of 2x29 takes 17 guesses at worst, and another strategy only 16.
test_many_tries_are_a_limit_too() {
    [ -z "${SANITIZED:-}" ] || skip 'too slow under the sanitizers'
    solve='mm-solve -s optimal -p 2 -c 29'
    agree "$solve --stats -t 17" "$solve --stats"
    gives "$solve --stats -t 16 | grep -e solved -e max" '' 'solved 841\nmax 16\n'
}

test_a_book_with_gaps_has_no_figures() {
    mm-solve --tree | head -n 30 >part
    for mode in --stats '--totals 1122' '--totals --below 2000 1122'; do
        refuses "mm-solve --book part $mode" '' 'the book lacks positions' 1
        equal "$(cat .out)" ''
    done
    agree 'mm-solve --book part -s knuth --stats' 'mm-solve --stats'
}

test_a_variable_gives_the_tries_whatever_a_book_or_a_position_says() {
    mm-solve --tree >book
    agree 'MM_TRIES=4 mm-solve --book book --stats' 'mm-solve -t 4 --stats'
    gives 'MM_TRIES=4 mm-solve --stats --from - | grep solved' 'game tries=10\n' 'solved 633\n'
    for rule in '-t 4' --hard; do
        gives "mm-match $rule 'mm-solve -q --book book' | sed 1d" '3662\n' \
            "$(echo 3662 | sh -c "mm-solve -q $rule --book book --play" | sed 1d)\n"
    done
}
