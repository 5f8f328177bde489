# shellcheck shell=sh
# mm-quest on a terminal.

test_a_newcomer_plays_from_the_menu() {
    open 'mm-quest --seed 1'
    answer 'Your choice' 2
    answer Name João
    answer Attack 25
    answer Defense 25
    answer 'ready to play' 1
    shows 'Fight 1: Ink Slime' '3 pegs' 'João  *█* 100/100' '1 attack for 31' '2 special'
    answer '^>' 112 134
    shows '1   1  1  2   ●··' '2   1  3  4   ···' 'Ink Slime  *██*░░* 49/70' 'splatters you for'
    answer '^>' 77
    answer 'no action' 1
    answer 'ready!' 2
    answer 'Fight 2' q
    shows 'João retreats' 'You beat 1 enemy. A new best!'
    answer 'Your choice' 7
    shows 'status 0'
}

test_several_heroes_give_a_choice_and_the_run_ends_at_life_0() {
    mm-quest new Ana 5 5
    mm-quest new Rita 1 1
    mm-quest edit 10 --life 1
    open 'mm-quest play --seed 1'
    answer 'Which hero' 1
    answer 'built-in enemy' 10
    answer 'Rita goes down' 1
    shows 'Rita  *░* 0/1' 'Rita falls. The code was' 'status 0'
}

test_a_best_survives_ctrl_c() {
    mm-quest new Ana 50 50
    open 'mm-quest play --seed 1'
    answer '^>' 1 1
    shows 'Fight 2'
    terminal send-keys C-c
    shows 'status 130'
    contains "$(mm-quest show 9)" 'best 1'
}

test_wide_names_keep_tables_and_bars_aligned() {
    mm-quest new João 5 50
    mm-quest new 勇者勇者勇者勇者勇者勇者 50 5
    open 'mm-quest list; read -r _; mm-quest play 10 --seed 1'
    shows '^ Id Life Attack Defense Special Best  Name' \
        '^  9  100      5      50      50    0  João' \
        '^ 10  100     50       5      50    0  勇者'
    terminal send-keys Enter
    shows '^  Ink Slime            █' '^  勇者勇者勇者勇者\.\.\.  █'
}

test_a_plain_terminal_gets_plain_ascii() {
    mm-quest new Ana 25 25
    open 'echo 112 | LC_ALL=C NO_COLOR=1 mm-quest play --seed 1'
    shows '1  1  2   \*\.\.' 'Ink Slime  *\[##*\.\.*\] 50/70' 'status 0'
    equal "$(terminal capture-pane -p -e | LC_ALL=C tr -d ' -~\n')" ''
}
