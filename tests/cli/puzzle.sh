# shellcheck shell=sh
# mm-puzzle and mm-solve --explain. tests/unit/deduce_test.c checks the reasoning itself, and
# explain.sh its wording.

test_seeded_puzzles_never_change() {
    printf '%s\n' stare crane slate pious mound fight abide speed erase light >words
    sed -n 's/^# mm-puzzle //p' "$ROOT/tests/fixtures/puzzles" | while read -r options; do
        echo "# mm-puzzle $options"
        # shellcheck disable=SC2086 # they are several words
        mm-puzzle $options
    done >made
    cmp made "$ROOT/tests/fixtures/puzzles"
}

test_a_seed_gives_a_puzzle_another_secret_than_a_game() {
    for seed in a b 2026-12-25; do
        [ "$(mm-puzzle --seed $seed --reveal | tail -n 1)" != "secret $(mm-secret --seed $seed)" ]
    done
}

test_seeds() {
    agree 'mm-puzzle -n 3 --seed a' 'mm-puzzle -n 3 --seed a --reveal | grep -v ^secret'
    agree 'mm-puzzle --seed a --reveal' 'mm-puzzle -n 9 --seed a --reveal | sed /^secret/q'
    [ "$(mm-puzzle -n 5)" != "$(mm-puzzle -n 5)" ]
    today=$(date -u +%F)
    daily=$(mm-puzzle --daily)
    [ "$(date -u +%F)" != "$today" ] || equal "$daily" "$(mm-puzzle --seed "$today")"
}

test_the_explanation_reaches_the_answer_under_every_rule() {
    mm-secret --all -p 3 -c 10 -u | grep -v ^0 >list
    for rules in '-p 8 -c 4' '-p 3 -c 36' '-c 10 -u' '--symbols red,green,black,white' \
        '-p 5 -c 10 --scoring blacks' '--scoring marks' '-c 10 --codes list' \
        '--rules words --hard' '--rules jotto' '--scoring total'; do
        agree "mm-puzzle $rules --seed a --reveal | tail -n 1" \
            "mm-puzzle $rules --seed a | mm-solve $rules --explain | tail -n 1"
    done
}

test_a_word_puzzle_is_the_same_on_every_machine() {
    printf '%s\n' aahed zymic qophs >dictionary
    agree 'MM_SYSTEM_WORDS=missing mm-puzzle --rules words --seed a -n 500' \
        'MM_SYSTEM_WORDS=dictionary mm-puzzle --rules words --seed a -n 500'
}

test_a_try_is_left_for_the_answer() {
    gives 'mm-puzzle -p 1 -c 6 -t 3 | sed -n 1p' '' 'game pegs=1 colors=6 tries=6 puzzle=easy\n'
}

test_steps_are_short() {
    for seed in $(seq 20); do
        mm-puzzle --level hard --seed "$seed" | mm-solve --explain
    done >steps
    equal "$(grep -c ^secret steps) $(awk 'length > 900' steps)" '20 '
}

test_many_weak_turns() {
    rules='-p 6 -c 4 --scoring blacks'
    run "mm-secret $rules --seed a -n 999 | sed 's/^/123412 /' | mm-score $rules --pairs |
        awk '\$3 == 2 && ++turns <= 99 { print \$2, \$3 }' | mm-solve $rules --explain" '' 0
    equal "$(tail -n 1 .out)" 'secret 123412'
}

test_open_and_impossible_positions() {
    gives 'mm-solve --explain' '' ''
    gives 'mm-solve --explain --symbols red,green,blue' 'red,red,red,red 0 0\n' \
        'step 1 # Row 1 scored nothing, so red is out.\nabsent red\n'
    run 'mm-solve --explain' '1122 0 0\n5555 0 0\n1234 2 2\n' 1
    contains "$(tail -n 1 .out)" 'Rows 1 and 3 cannot both be right'
    run 'mm-solve --explain --scoring marks' '1122 .Y..\n' 1
    contains "$(cat .out)" 'given from the left'
}

test_refusals() {
    refuses 'mm-puzzle --level tough' '' 'choose easy, medium or hard'
    refuses 'mm-puzzle --seed a --daily' '' 'do not go together'
    refuses 'mm-puzzle 5' '' 'unexpected operand'
    refuses 'mm-puzzle -p 2 -c 2 --level hard' '' 'found no hard puzzle' 1
    refuses 'mm-puzzle --scoring marks --level medium' '' 'every puzzle is easy' 1
    refuses 'mm-puzzle -p 7 -c 8' '' 'at most 1048576 codes'
    refuses 'mm-solve -p 7 -c 8 --explain' '' 'at most 1048576 codes'
    refuses 'yes 1122 1 0 | head -n 100 | mm-solve --explain' '' 'at most 99 turns'
}
