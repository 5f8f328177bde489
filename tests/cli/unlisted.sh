# shellcheck shell=sh
# Words that the lists lack, and the guesses that hard mode forbids, in mm-solve and mm-review.

RULES='--scoring marks --codes secrets --guesses guesses'
ROWS='crate .Y..Y\nloser .GGGY\n'

make_lists() {
    printf '%s\n' crate loser cynic cache cocky candy cecum >secrets
    printf '%s\n' rosed roses poser dizzy >guesses
}

test_the_refusal_names_the_guesses_that_fit() {
    make_lists
    for mode in --next --list --remaining --facts --explain '--stats --from -' ''; do
        refuses "mm-solve $RULES $mode" "$ROWS" 'the guesses rosed, roses do; --unlisted' 1
        if grep -e wrong -e slip -e without .err; then fail 'a right score is blamed'; fi
    done
    refuses "mm-review $RULES" "$ROWS" 'the guesses rosed, roses do; --unlisted' 0
    refuses "mm-review $RULES" "${ROWS}roses GGGGG\n" '--unlisted' 0
    refuses "mm-solve $RULES --next" 'crate GGGG.\n' 'one would without this turn' 1
}

test_the_refusal_names_the_word_that_the_lists_lack() {
    make_lists
    refuses "mm-solve $RULES --list" 'krump .....\n' '"krump" is not in'
    contains "$(cat .err)" --unlisted
    refuses "mm-solve $RULES --play" 'roses\n' --unlisted
    refuses "mm-review $RULES" 'crate .Y..Y\nsecret roses\n' --unlisted
    refuses "mm-score $RULES cynic krump" '' krump
    if grep -e --unlisted .err; then fail 'mm-score has no such option'; fi
}

test_the_guesses_take_the_place_of_the_secrets() {
    make_lists
    solve="mm-solve $RULES --unlisted"
    gives "$solve --list" 'crate .Y..Y\n' 'loser\n'
    equal "$(cat .err)" ''
    gives "$solve --list" "$ROWS" 'rosed\nroses\n'
    equal "$(wc -l <.err | xargs)" 1
    gives "$solve --remaining" "$ROWS" '2\n'
    gives "$solve --facts | grep -c fixed" "$ROWS" '4\n'
    gives "$solve --rank roses zzzzz | cut -d' ' -f6 | xargs" "$ROWS" 'yes no\n'
    gives "$solve --moves --fitting" "$ROWS" 'rosed\nroses\n'
    gives "$solve --explain | tail -n 1" "${ROWS}dizzy .....\n" 'secret roses\n'
    gives "$solve" "${ROWS}GGGG.\nGGGGG\n" "$($solve --next </dev/null)\nloser\nrosed\nroses\n"
    equal "$(wc -l <.err | xargs)" 1
    for strategy in knuth entropy first optimal lookahead; do
        gives "$solve -s $strategy --next" "$ROWS" 'rosed\n'
        gives "$solve -s $strategy --totals roses zzzzz" "$ROWS" 'roses 7\nzzzzz 9\n'
        gives "$solve -s $strategy --stats --from - | grep total" "$ROWS" 'total 7\n'
    done
}

test_a_turn_may_be_any_word() {
    make_lists
    gives "mm-solve $RULES --unlisted --list" 'zynic .GGGG\n' 'cynic\n'
    for mode in --next --list '--next -s optimal'; do
        gives "mm-solve $RULES --unlisted $mode" 'crate .....\nquips GGGGG\n' 'quips\n'
    done
    gives "mm-solve $RULES --unlisted --explain" 'crate .....\nquips GGGGG\n' 'secret quips\n'
    refuses "mm-solve $RULES --unlisted --next" 'crate G....\nquips GGGGG\n' 'no code fits' 1
}

test_a_secret_may_be_any_word() {
    make_lists
    run "mm-solve $RULES --unlisted --play" 'roses\nposer\n' 0
    equal "$(grep GGGGG .out | xargs)" 'roses GGGGG poser GGGGG'
    equal "$(wc -l <.err | xargs)" 1
    mv .out games
    gives "mm-review $RULES --unlisted games | grep -c ' - '" '' '0\n' 1
    equal "$(wc -l <.err | xargs)" 1
    run "mm-solve $RULES --unlisted --play" 'quips\ncynic\n' 1
    contains "$(cat .out)" 'secret quips'
    mv .out games
    gives "mm-review $RULES --unlisted --summary games | head -n 2" '' 'games 2\nsolved 1\n'
}

test_the_built_in_words_imply_it() {
    printf '%s\n' roses >dictionary
    export MM_SYSTEM_WORDS="$PWD/dictionary"
    gives 'mm-solve --rules words --list' 'rosez GGGG.\n' 'roses\n'
    gives 'mm-solve --rules words --play | tail -n 1' 'roses\n' 'roses GGGGG\n'
    gives 'mm-solve --rules words --next --opening salet' '' 'salet\n'
    gives 'mm-solve --rules words --play 2>/dev/null | mm-review --summary | head -n 2' 'qzqzq\n' \
        'games 1\nsolved 0\n'
    refuses 'mm-score --rules words roses crane' '' 'cannot be the secret'
}

test_hard_mode_limits_each_question() {
    make_lists
    solve="mm-solve $RULES --hard"
    gives "$solve --moves | xargs" 'cecum G.Y..\n' 'cache cecum cocky cynic\n'
    gives "$solve --rank | cut -d' ' -f1 | sort | xargs" 'cecum G.Y..\n' 'cache cecum cocky cynic\n'
    refuses "$solve --rank candy" 'cecum G.Y..\n' 'row 1 forbids candy'
    refuses "$solve --totals cynic candy" 'cecum G.Y..\n' 'row 1 forbids candy'
    agree 'mm-solve --hard --stats' 'mm-solve --fitting --stats'
    agree 'echo 1122 1 0 | mm-solve --hard --moves' 'echo 1122 1 0 | mm-solve --fitting --moves'
}

test_every_strategy_obeys_hard_mode() {
    for strategy in knuth parts expected entropy first random lookahead; do
        for rules in '--scoring marks' '--scoring total -p 3' '-c 5'; do
            run "mm-solve $rules --hard -s $strategy --tree | mm-book --check" '' 0
        done
        run "echo 8765432 | mm-solve -p 7 -c 8 --hard -s $strategy --effort 1 --play" '' 0
        grep -v game .out | cut -d' ' -f1 >played
        run 'mm-score -p 7 -c 8 --hard -g 8765432 <played' '' 0
    done
}

test_hard_mode_overrules_a_book() {
    mm-solve --tree >book
    refuses 'mm-solve --book book --hard --stats' '' 'lacks positions' 1
    run 'mm-solve --book book --hard -s knuth --tree | mm-book --hard --check' '' 0
    gives 'mm-solve --book book --hard --next' '1122 1 0\n1344 0 1\n3526 1 2\n' '3632\n'
    contains "$(cat .err)" 'left the book'
}

test_a_game_line_turns_hard_mode_on_and_off() {
    gives 'mm-solve | tail -n 1' 'game hard=1\n1 0\n1344 0 1\n3526 1 2\n' '3632\n' 0
    gives 'mm-solve --play | grep -c 1462' 'game hard=1\n3632\ngame hard=0\n3632\n' '1\n'
}

test_keep_going_names_the_guess_that_fits() {
    printf '%s\n' loser crate >few
    echo roses >others
    run 'mm-solve --keep-going --scoring marks --codes few --guesses others' 'loser .GGGY\n' 1
    contains "$(cat .out)" '# error: line 1: no secret of the list fits, but the guess roses does; --unlisted'
}
