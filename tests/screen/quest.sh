# shellcheck shell=sh
# The quest on a terminal: handing over to the board, and sentences where there is none.

# shellcheck source=tests/board.sh
. "$ROOT/tests/board.sh"

test_play_opens_the_board_and_a_campaign_goes_on() {
    mm-quest --roster r new Ana 25 25
    echo 112 | mm-quest --roster r play --campaign --seed 1
    start 'mm-quest --roster r play --campaign'
    shows 'Fight 1 of 11' '9./100' 'codes left'
    quit
}

test_play_without_a_hero_opens_the_board() {
    start 'mm-quest play --campaign'
    shows 'New hero'
    quit
}

test_the_numbered_menu_goes_on_after_the_board() {
    start 'mm-quest --campaign'
    answer 'Your choice' 2
    answer Name Ana
    answer Attack 25
    answer Defense 25
    answer 'Class?' thief
    answer 'must be knight' rogue
    answer 'A rogue of level 1' 1
    shows 'Fight 1 of 11'
    press q
    answer 'Your choice? *$' 7
    ends 0
}

test_a_best_survives_ctrl_c() {
    mm-quest new Ana 50 50
    start 'mm-quest play --seed 1'
    shows 'Fight 1'
    press a a
    shows Beaten
    press C-c
    ends 130
    contains "$(mm-quest show 9)" 'best 1'
}

test_without_the_board_a_run_is_told_in_sentences() {
    cp "$BUILD/bin/mm-quest" .
    open 'PATH=/nowhere ./mm-quest --seed 1'
    answer 'Your choice' 2
    answer Name João
    answer Attack 25
    answer Defense 25
    answer 'ready to play' 1
    shows 'Fight 1: Ink Slime' '3 pegs from 12345'
    answer '^>' 112 77
    shows '112 has 1 in place and 0 misplaced' 'You hit for 20' 'splatters you for'
    answer 'no action' 1 1
    answer 'Fight 2' q
    shows 'João retreats, having beaten 1 enemy. A new best!'
    answer 'Your choice' 7
    shows 'status 0'
}

test_sentences_tell_a_campaign() {
    printf 'mm-quest roster 2\n9 1 100 25 25 0 "Ana"\ncampaign 1 3 2 0 3 0 150 0 0 0 156\nnext 10\n' >r
    open 'TERM=dumb mm-quest --roster r play --campaign'
    shows 'bead by bead' '^Each peg gets a mark' 'G marks a peg in place'
    answer '^>' 125
    shows '^125 gets the marks G\.Y$' '^6 codes left, from 512'
    answer '^>' 125
    shows '^That tells you nothing new'
    answer '^>' 156
    shows 'You crack the code' '^Next comes Riddle Moth' '3 sharpen: 4 more attack'
}

test_wide_names_keep_the_table_aligned() {
    mm-quest new João 5 50
    mm-quest new 勇者勇者勇者勇者勇者勇者 50 5
    open 'mm-quest list'
    shows '^ Id Life Attack Defense Special Best  Name' \
        '^  9  100      5      50      50    0  João' \
        '^ 10  100     50       5      50    0  勇者'
}
