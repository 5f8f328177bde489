# shellcheck shell=sh
# The quest on a terminal: on the board, and in sentences where there is no board.

# shellcheck source=tests/board.sh
. "$ROOT/tests/board.sh"

saved_secret() {
    awk '$1 == "campaign" { print $12 }' data/mastermind/roster
}

# saved_hero CLASS LIFE CAMPAIGN: a roster whose one hero has this saved campaign.
saved_hero() {
    mkdir -p data/mastermind
    printf 'mm-quest roster 2\n9 1 %s 25 25 0 "Ana"\nclass %s 550 0\ncampaign %s\nnext 10\n' \
        "$2" "$1" "$3" >data/mastermind/roster
}

test_a_newcomer_makes_a_hero_and_fights() {
    board '--quest --seed 1'
    shows 'no hero yet'
    press Enter Enter
    shows 'The name is blank'
    press 'João q' BSpace BSpace Down Right Down 30 Enter
    shows 'João  *seer, level 1' 'Attack  *30' 'Defense  *20'
    press Enter
    shows 'Fight 1 of 11' 'Latch Rat' 'João  *100/100'
    press 112 Enter s
    shows 'needs 2 more attacks'
    press a
    shows 'Special ●●○'
    press "$(saved_secret)" Enter
    shows 'You crack the code' 'secret' 'Latch Rat  *0/' 'Press Enter'
    press 123 Enter # a guess that comes too late chooses nothing
    shows 'Choose a reward' 'Next: Tumbler Crab'
    press 2
    shows 'Fight 2 of 11'
    press 1123 Enter
    shows 'No repeats'
    press m
    shows 'saved at fight 2 of 11'
    quit
    equal "$(cat out err)" ''
    contains "$(mm-quest show 9 | xargs)" 'name João life 100 attack 30 defense 20'
}

test_play_opens_the_board_and_a_campaign_goes_on() {
    mm-quest --roster r new Ana 25 25
    echo 112 | mm-quest --roster r play --campaign --seed 1
    start 'mm-quest --roster r play --campaign'
    shows 'Fight 1 of 11' '1   *1   *1   *2' 'Ana  *9./100'
    press m r
    shows 'Press r again'
    press r
    shows 'Ana  *100/100'
    quit
}

test_heroes_are_edited_and_deleted_by_key_and_mouse() {
    mm-quest new Ana 25 25
    mm-quest new Rita 5 5
    board '--quest --ascii'
    click_on Rita
    click_on 'e edit'
    click_on 'knight >'
    press Down Down 120 Enter
    shows 'Rita  *seer, level 1'
    press k d
    shows 'Press d again'
    press d
    quit
    equal "$(mm-quest list | sed 1,8d)" '10 1 0 Rita'
    contains "$(mm-quest show 10 | xargs)" 'life 120'
}

test_a_fight_and_its_reward_are_played_by_mouse() {
    saved_hero knight 100 '1 1 0 0 0 0 120 0 0 0 112'
    board '--quest=campaign --ascii'
    click_on 's special'
    shows 'hits for 50, and stuns. The code has no 3, 4 or 5\.' 'Latch Rat  *70/300'
    for further in 0 0 4; do click_on '1   2   x   x   x   6' $further; done
    click_on Enter
    shows 'You crack the code' '1   *1   *2  *secret'
    click 1 1
    click_on sharpen
    shows 'Fight 2 of 11' 'a attack 23'
    quit
}

test_each_class_s_special_tells_what_it_did() {
    saved_hero seer 100 '1 1 0 0 0 0 120 0 0 0 666'
    board --quest=campaign
    press s
    shows 'Peg 1 is 6' '6   *?   *?'
    quit
    saved_hero rogue 100 '1 10 9 0 0 0 190 0 0 0 66666'
    board --quest=campaign
    press s
    shows 'Your special plays that row' '▸ 2'
    quit
}

test_a_missed_puzzle_shows_its_code_until_a_key() {
    saved_hero knight 100 '1 4 3 0 3 0 150 0 0 0 5235 5155 6451 2264'
    board --quest=campaign
    shows 'A miss costs 3 blows'
    press 1111 Enter
    shows 'It leaves' '5.*2.*3.*5.*secret'
    press Space
    shows 'Fight 5 of 11'
    quit
}

test_the_last_win_ends_the_campaign() {
    saved_hero seer 100 '1 11 10 40 3 0 10 0 0 0 1234'
    board --quest=campaign
    press a
    shows 'lowers the shield' 'You reach level 4' 'Ana  *72/112'
    press Enter
    shows 'V.*I.*C.*T.*O.*R.*Y' 'Attack 28, defense 28'
    press Enter
    shows 'Campaigns won  *1' 'The campaign has 11 fights'
    quit
}

test_a_small_terminal_keeps_the_lives_and_the_card_whole() {
    saved_hero knight 100 '1 1 0 0 3 0 20 0 0 0 112'
    board '--quest=campaign --ascii'
    terminal resize-window -x 50 -y 20
    shows 'You 108  Enemy 20'
    press a Enter
    shows 'sharpen 4' '^+--*+$'
    quit
}

test_the_menu_leads_to_the_quest_and_back() {
    board --ascii
    press m
    click_on Quest
    shows 'The Locked Halls'
    press '?'
    shows 'Make, edit or delete a hero'
    press Escape
    click_on 'm menu'
    shows Quest Daily
    quit
}

test_play_without_a_hero_opens_the_board() {
    start 'mm-quest play --campaign'
    shows 'no hero yet'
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

test_an_endless_run_ends_at_life_0() {
    mm-quest new Ana 5 5
    mm-quest new Rita 1 1
    mm-quest edit 10 --life 1
    start 'mm-quest play --seed 1'
    shows 'Choose a hero for an endless run'
    press j Enter
    shows 'Ink Slime  *70/70'
    press a
    shows 'Rita  *0/1' 'You fall'
    press Enter
    shows 'Rita falls, having beaten 0'
    quit
}

test_a_best_survives_ctrl_c() {
    mm-quest new Ana 50 50
    start 'mm-quest play --seed 1'
    shows 'Fight 1'
    press a a
    shows 'dries to a smudge'
    press C-c
    ends 130
    contains "$(mm-quest show 9)" 'best 1'
}

test_the_board_tells_why_mm_quest_will_not_play() {
    mm-quest new Ana 5 5
    for id in $(seq 8); do mm-quest delete "$id"; done
    board --quest=endless:9
    shows 'every enemy has been deleted'
    quit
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

test_sentences_explain_the_marks() {
    saved_hero knight 100 '1 3 2 0 3 0 150 0 0 0 156'
    open 'TERM=dumb mm-quest play --campaign'
    shows '^It gives each peg its own mark' 'G marks a peg in place'
    answer '^>' 125
    shows '^125 gets the marks G\.Y$'
}

test_wide_names_keep_the_table_aligned() {
    mm-quest new João 5 50
    mm-quest new 勇者勇者勇者勇者勇者勇者 50 5
    open 'mm-quest list'
    shows '^ Id Life Attack Defense Special Best  Name' \
        '^  9  100      5      50      50    0  João' \
        '^ 10  100     50       5      50    0  勇者'
}
