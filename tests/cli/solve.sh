# shellcheck shell=sh
# mm-solve's modes.

KNUTH='1122 1 0\n1344 0 1\n3526 1 2\n1462 1 1\n3632 4 0\n'

test_dialogue() {
    gives 'mm-solve' '1 0\n0 1\n1 2\n1 1\n4 0\n' '1122\n1344\n3526\n1462\n3632\n'
    gives 'mm-solve' '0 0\nundo\n1 0\n' '1122\n3345\n1122\n1344\n' 1
    gives 'mm-solve' '1234 0 0\nsecret 5555\n' '1122\n1555\n' 1
    gives 'mm-solve' 'game tries=1\n1 0\n' '1122\n' 1
    gives 'mm-solve -t 2' 'game tries=1\n1 0\n' '1122\n1344\n' 1
    refuses 'mm-solve' 'undo\n' 'no turn to undo'
    refuses 'mm-solve' 'game pegs=5 colors=8\n' '-p 5 -c 8'
    refuses 'mm-solve' '1122 0 0\n1122 4 0\n' 'no code fits' 1
}

test_questions() {
    gives 'mm-solve --next' '' '1122\n'
    gives 'mm-solve --next' "$KNUTH" '3632\n'
    gives 'mm-solve --next' 'game colors=8\n' '1234\n'
    gives 'mm-solve --remaining' '1234 0 0\ngame pegs=5\n' '16\n'
    gives 'mm-solve --list --symbols 654321' '1122 2 2\n' '2121\n2112\n1221\n1212\n'
    gives 'mm-solve --facts -c 3 -p 3' '112 1 2\n' 'absent 3\npresent 1\npresent 2\nfixed 3 1\n'
    gives 'mm-solve --rank 1122 1111' '' \
        '1122 256 204.54 2.885 13 yes exact\n1111 625 511.98 1.498 5 yes exact\n'
    gives 'mm-solve --rank 1111' '1122 0 4\n' '1111 1 1.00 0.000 1 no exact\n'
    gives 'mm-solve --rank | cut -d" " -f1 | xargs' '' \
        '1122 1133 1144 1155 1166 1212 1221 1313 1331 1414\n'
    gives 'mm-solve --rank -s first | cut -d" " -f1 | xargs' '1122 2 2\n' '1212 1221 2112 2121\n'
    refuses 'mm-solve --stats --from -' "$KNUTH$KNUTH" 'line 6: a second game'
}

test_files_as_operands() {
    echo 1122 0 4 >one
    for mode in next remaining list facts explain moves; do
        agree "mm-solve --$mode one" "mm-solve --$mode <one"
    done
    head='game pegs=4 colors=6 tries=10'
    gives 'mm-solve --remaining one - /dev/null' '1234 0 0\n' "$head\n1\n$head\n16\n$head\n1296\n"
    refuses 'mm-solve --next missing' '' 'missing: No such file'
    refuses 'mm-solve --next --from one one' '' 'names the file already'
    refuses 'mm-solve one' '' 'only a question'
}

test_several_games() {
    first='game pegs=4 colors=6 tries=10 breaker=Ana' second='game pegs=2 colors=3 tries=10 puzzle=easy'
    gives 'mm-solve --next' "$first\n1122 1 0\n$second\n11 0 0\n22 0 0\ngame\n" "$first\n1344\n$second\n33\n"
    gives 'mm-solve --remaining' "$second\n11 2 0\n$first\n1122 0 0\n1111 1 0\ngame\n1234 0 0\n" \
        "$second\n1\n$first\n0\n$first\n16\n" 1
    agree 'mm-puzzle -n 3 --seed a | mm-solve --explain | grep -e ^game -e ^secret' \
        'mm-puzzle -n 3 --seed a --reveal | grep -e ^game -e ^secret'
}

test_keep_going() {
    head -c 5000 /dev/zero | tr '\0' 1 >long
    run 'mm-solve --keep-going -t 3' "3 1\nundo\n1 0\n$(cat long)\ngame\n1111 4 0\n0 1\n4 0\n" 0
    equal "$(sed 's/^\(# error: line .\).*/\1/' .out | xargs)" \
        '1122 # error: line 1 # error: line 2 1344 # error: line 4 # error: line 5 # error: line 6 3526'
    equal "$(cat .err)" ''
    refuses 'mm-solve --keep-going --next' '' 'for the dialogue'
}

test_one_suspect_or_several() {
    refuses 'mm-solve --next' '1122 0 0\n1122 0 0\n1111 1 0\n' 'without this turn:' 1
    refuses 'mm-solve --next' '1122 0 0\n1111 1 0\n' 'without any one of these turns:' 1
}

test_contradictions() {
    gives 'mm-solve --facts' '1111 0 0\n2222 1 0\n1111 1 0\n' 'suspect 1\nsuspect 3\n' 1
    contains "$(cat .err)" 'turn 3: 1111 1 0'
    contains "$(cat .err)" 'mm-review'
    if grep 2222 .err; then fail 'an innocent turn is named'; fi
    gives 'mm-solve --remaining' '1111 0 0\n1111 1 0\n1111 2 0\n' '0\n' 1
    contains "$(cat .err)" 'more than one turn'
    for mode in --next --list --rank '--rank 1234'; do
        gives "mm-solve $mode" '1111 0 0\n1111 1 0\n' '' 1
    done
}

test_play() {
    gives 'mm-solve --play' '3632\n' "game pegs=4 colors=6 tries=10 breaker=knuth\n$KNUTH"
    gives 'mm-solve --play -s minimax -t 1 --opening 1234' '3632\n' \
        'game pegs=4 colors=6 tries=1 breaker=knuth\n1234 1 1\nsecret 3632\n' 1
    gives 'mm-solve --play -s first | grep -v game' 'game pegs=1\n2\ngame pegs=2 symbols=BA\nBA\n' \
        '1 0 0\n2 1 0\nBB 1 0\nBA 2 0\n'
    refuses 'mm-solve --play --opening 12' '' '--opening'
}

test_a_seed_fixes_the_random_strategy() {
    gives 'mm-solve --play -s random --seed r | sed 1d | cut -c1-4 | xargs' '3632\n' \
        '3214 1261 4416 3623 3632\n'
}

# total OPTIONS TOTAL LONGEST
total() {
    gives "mm-solve --stats $1 | grep -E '^(total|max)' | xargs" '' "total $2 max $3\n"
}

# From Knuth, from serkangur.freeservers.com and from mikemag/Mastermind.
test_published_totals() {
    [ -z "${SANITIZED:-}" ] || skip 'too slow under the sanitizers'
    gives 'mm-solve --stats | sed -n "s/length . //p" | xargs' '' '1 6 62 533 694\n'
    total '' 5801 5
    total '-s first' 7471 9
    total '-s expected' 5696 6
    total '-s entropy' 5722 6
    total '-s parts' 5668 6
    total '--fitting' 5828 6
    total '-c 7' 11613 6
    total '-c 7 -s parts' 11388 6
    total '-c 7 -s entropy --opening 1123' 11373 6
    total '-p 5 -c 8 --opening 11223' 183775 7
    total '-p 3 -c 12 --opening 012' 10591 8
    total '-p 3 -c 12 --opening 012 -s parts' 10428 8
    total '-p 4 -c 12 --opening 0123' 133078 8
    total '-p 4 -c 12 --opening 0123 -s parts' 132247 9
    total '-p 5 -c 8 --opening 11223 -s parts' 181834 8
    total '-p 6 --opening 111234' 248146 7
    total '-p 6 --opening 112233 -s parts' 244179 8
    [ -z "${SANITIZED:-}" ] || return 0
    total '-p 6 -c 8 --opening 112234 -s knuth' 1595582 8
    total '-p 7 --opening 1112233 -s parts' 1602722 9
}

test_play_and_stats_agree() {
    for options in '' '-s random --seed a' '-s entropy -u' '--opening 1111 --symbols 654321'; do
        rules=$(echo "$options" | grep -oE -e '-u|--symbols .*' || :)
        agree "mm-secret --all $rules | mm-solve --play -t 99 $options | grep -vc game" \
            "mm-solve --stats $options | sed -n 's/total //p'"
    done
}

test_books() {
    mm-solve --tree -s parts -c 5 >book
    equal "$(head -n 2 book | xargs)" 'game pegs=4 colors=5 tries=10 1 - - 625 1123'
    agree 'mm-solve --tree --book book' 'cat book'
    gives 'mm-solve --play --book book | head -n 1' '1111\n' \
        'game pegs=4 colors=5 tries=10 breaker=book\n'
    sed 's/^2 .*/&  # note/; s/$/\r/' book >saved
    agree 'mm-solve --tree --book saved' 'cat book'
    head -n 2 book >short
    agree 'mm-solve --tree --book short -s entropy' 'mm-solve --tree -c 5 --opening 1123 -s entropy'
    gives 'mm-solve --next --book book -s first' '1111 0 0\n' '2222\n'
    refuses 'mm-solve --next --book book -c 6' '' 'book: line 1: '
    refuses 'mm-solve --next --book book' 'game colors=6\n' 'the book is for'
}

test_bad_books() {
    refuses 'mm-solve --stats --book -' '' 'no guess in it'
    refuses 'mm-solve --stats --book -' '1122 1 0\n' 'DEPTH BLACK WHITE CODES GUESS'
    refuses 'mm-solve --stats --book -' '2 0 0 256 3345\n' 'no line of depth 1'
    opening='1 - - 1296 1122\n'
    refuses 'mm-solve --stats --book -' "$opening$opening" 'one opening'
    refuses 'mm-solve --stats --book -' "${opening}2 4 0 1 1122\n" 'winning answer'
    refuses 'mm-solve --stats --book -' "${opening}2 1 0 9 1344\n2 1 0 9 1344\n" 'line 3: '
    refuses 'mm-solve --stats --book -' "${opening}game pegs=5\n" 'one game line'
}

test_bad_usage() {
    refuses 'mm-solve --next --list' '' 'do not go together'
    refuses 'mm-solve -s best' '' 'unknown strategy'
    refuses 'mm-solve --play 1122' '' 'unexpected operand'
    refuses 'mm-solve --max-depth 5' '' 'needs -s optimal'
    refuses 'mm-solve -j 0' '' '--threads'
    refuses 'mm-solve --tree -p 8 -c 9' '' 'up to 16777216 codes'
    refuses 'mm-solve --next -s optimal -p 6 -c 7' '' 'up to 65536 codes'
    refuses 'mm-solve --next -u' 'game pegs=4\n' 'unique=0'
}
