# shellcheck shell=sh
# The board with many colours, names, other scorings and lists.
# shellcheck source=tests/board.sh
. "$ROOT/tests/board.sh"

make_words() {
    printf '%s\n' abide aside speed queen guess >words
}

test_a_word_game_is_saved_and_needs_its_list_to_resume() {
    make_words
    echo abide >secret
    board '--codes words --scoring marks secret'
    press speed Enter
    shows '(E)  E  (D)'
    press :q
    ends 0
    start 'mm-board --resume 2>err'
    ends 2
    contains "$(cat err)" 'give it with --codes'
    echo other >other
    start 'mm-board --resume --codes other 2>err'
    ends 2
    contains "$(cat err)" 'different list'
    board '--resume --codes words'
    press abide Enter s
    shows 'marks, list of 5'
    quit
    played 'speed ..Y.Y' 'abide GGGGG'

    cp out game
    board game
    press Enter r
    shows 'give it with --codes'
    quit
    cmp game out
}

test_a_piped_list_serves_the_evil_maker_hints_and_the_review() {
    make_words
    mkfifo list
    cat words >list &
    mkdir tmp
    start 'TMPDIR=$PWD/tmp mm-board --codes list --scoring marks --maker evil >out'
    shows 'Guess the word'
    press F3
    shows '5 words fit'
    press guess Enter
    shows '30 tries left'
    press F6 F6
    shows 'Given up'
    press r
    shows '[0-9]%'
    quit
    equal "$(ls tmp)" ''
}

test_names_are_played_hinted_and_reviewed() {
    echo red,red,blue,green >secret
    board '--symbols red,green,blue,black secret'
    press 'black black black black' Enter F3
    shows 'Row 1'
    press F3 F3
    shows 'Not in: .4'
    press 'red red blue green' Enter
    shows 'solved it'
    press r
    shows '256 codes to 81'
    quit
    played 'black,black,black,black 0 0' 'red,red,blue,green 4 0'
}

test_wrong_marks_are_corrected_by_the_secret() {
    board '--scoring marks -p 2 -c 3 --maker human --breaker computer:first'
    press Enter .. Enter .. Enter .. Enter
    shows 'No code fits'
    press 23 Enter
    shows 'Row 2 should be G\., not \.\.'
    press Enter
    shows 'solved it'
    quit
    played '11 ..' '22 G.' '33 .G' '23 GG'
}

test_a_match_of_blacks_with_twelve_colours() {
    board '--scoring blacks -p 2 -c 12 --rounds 1 --seed a --maker computer:first'
    press "$(mm-secret -p 2 -c 12 --seed a)" Enter Enter Enter 1 Enter 2 Enter
    shows 'Player wins the match'
    quit
    equal "$(tail -n 2 out)" "$(printf '00 1\n01 2')"
}

test_a_board_too_large_to_search_is_refused_to_the_computer() {
    start 'mm-board --scoring marks -p 8 --breaker computer 2>err'
    ends 2
    contains "$(cat err)" 'at most 65536'
}
