# shellcheck shell=sh
# mm-solve --moves, --totals, --below and --from.

total() {
    sed -n 's/^total //p'
}

test_moves() {
    gives 'mm-solve --moves' '' '1111\n1112\n1122\n1123\n1234\n'
    gives 'mm-solve --moves -c 10 -u' '' '0123\n'
    gives 'mm-solve --moves -p 10 -c 10 | wc -l | xargs' '' '42\n'
    gives 'mm-solve --moves --fitting' '1111 0 0\n2222 0 0\n3333 0 0\n4444 0 0\n5555 0 0\n' '6666\n'
    refuses 'mm-solve --moves' '1111 0 1\n' 'no code fits' 1
}

# The moves must reach every total that any guess reaches.
test_moves_lose_no_guess_under_any_rule() {
    mm-secret -p 3 -c 4 --all >any
    grep -v '^1' any >some
    for rules in '' -u '--scoring blacks' '--scoring marks' '--codes some' '--codes some --guesses any'; do
        rules="-p 3 -c 4 $rules"
        sh -c "mm-secret ${rules%--codes some --guesses any} --all >guesses; mm-score $rules 234 243 >turn"
        for position in /dev/null turn; do
            totals="xargs mm-solve $rules -s optimal --from $position --totals | cut -d' ' -f2 | sort -u"
            agree "mm-solve $rules --moves <$position | $totals" "<guesses $totals"
        done
    done
}

test_totals() {
    gives 'mm-solve --totals 1122' '' '1122 5801\n'
    gives 'mm-solve --totals 1122 --below 5801' '' '1122 -\n'
    gives 'mm-solve --totals 1122 --below 5802' '' '1122 5801\n'
    gives 'mm-solve -s optimal --totals 1122 1123' '' '1122 5702\n1123 5625\n'
    gives 'mm-solve -s optimal --below 5673 --totals 1234 1123' '' '1234 -\n1123 5625\n'
    gives 'mm-solve -s optimal --max-depth 5 --totals 1111 1123' '' '1111 -\n1123 5626\n'
    gives 'mm-solve --totals 1462' '1122 1 0\n1344 0 1\n3526 1 2\n' '1462 35\n'
    refuses 'mm-solve --totals 1122' '1111 0 1\n' 'no code fits' 1
    refuses 'mm-solve --totals 1122 1129' '' 'guess: '
    [ ! -s .out ]
    refuses 'mm-solve --totals' '' 'needs guesses'
    refuses 'mm-solve --stats --below 9' '' 'needs --totals'
}

test_shards_add_up_and_merge() {
    for strategy in knuth first optimal; do
        sum=0
        for answer in $(mm-secret -c 4 --all | mm-score -c 4 1123 | cut -c 6- | sort -u | tr ' ' ,); do
            printf 'game colors=4\n1123 %s\n' "$answer" >position
            sum=$((sum + $(mm-solve -s $strategy --from position --stats | total)))
            mm-solve -s $strategy --from - --tree <position >"shard$answer"
        done
        gives "mm-solve -c 4 -s $strategy --totals 1123" '' "1123 $sum\n"
        agree 'mm-book shard*' "mm-solve -c 4 -s $strategy --opening 1123 --tree"
    done
}

test_a_tree_starts_with_the_given_turns() {
    gives 'mm-solve --from - --tree | sed -n 2,5p' '1122 1 0\n1344 0 1\n3526 1 2\n' \
        '1 - - 1296 1122\n2 1 0 256 1344\n3 0 1 44 3526\n4 1 2 7 1462\n'
    refuses 'mm-solve --from - --tree' '1111 0 1\n' 'no code fits' 1
    [ ! -s .out ]
    refuses 'mm-solve --from - --play' '' '--from needs'
}

test_a_late_position_of_a_large_board() {
    echo 0123456788 | mm-solve -p 10 -c 9 --symbols 012345678 --play >game
    sed '$d' game | sed '$d' >position
    mm-solve --from position --tree >book
    agree 'mm-book book' 'cat book'
    equal "$(mm-solve --from position --stats | sed -n 's/^solved //p')" "$(mm-solve --remaining <position)"
}

test_a_proof_that_is_killed_resumes() {
    mm-solve --moves </dev/null >openings
    : >pause
    # The third shard waits while the file is there. If it outlives the kill, it ends by itself.
    shard='if [ {} = 1122 ] && [ -e pause ]; then
            : >waiting; while [ -e pause ]; do sleep 0.05; done; exit 1
        fi
        mm-solve -s optimal --below 5700 --totals {} </dev/null'
    parallel -j 1 --joblog log "$shard" :::: openings >totals 2>/dev/null &
    eventually [ -e waiting ]
    kill $!
    wait $! || :
    rm pause
    parallel -j 1 --joblog log --resume-failed "$shard" :::: openings >>totals
    equal "$(xargs <totals)" '1111 - 1112 - 1122 - 1123 5625 1234 5673'
}
