# shellcheck shell=sh
# Hints, the mouse, resizing, the state folder, and every way out.
# shellcheck source=tests/board.sh
. "$ROOT/tests/board.sh"

test_hints_come_in_steps_and_end_the_streak() {
    printf '1111\n3632\n' >secrets
    board secrets
    press 1111 Enter
    shows 'Streak 1'
    press n 1111 Enter h
    shows 'Row 1 scored nothing'
    shows 'Streak 0'
    press h
    shows '625 codes fit'
    press h
    shows 'Not in: .1'
    press h
    shows 'Try:'
    press 3632 Enter s
    shows 'Games 2  *Wins 2  *Streak 0  *Best streak 1'
    quit
    contains "$(cat out)" 'hints=4'
}

test_the_mouse_plays_a_game() {
    echo 1122 >secret
    board '--ascii secret'
    for offset in 0 0 4 4; do click_on '1   2   3   4   5   6' $offset; done
    shows 'Press Enter to try'
    click_on 'Enter submit'
    shows 'solved it'
    click_on 'q quit'
    ends 0
    played '1122 4 0'
}

test_the_keypad_types_digits_and_enter() {
    echo 0789 >secret
    for type in screen xterm vt100; do
        start "TERM=$type mm-board -c 10 secret >out"
        shows 'Guess the code'
        press KP1 KP2 KP3 KP4 KPEnter KP5 KP6 KP5 KP6 KPEnter KP0 KP7 KP8 KP9 KPEnter
        shows 'solved it'
        quit
        played '1234 0 0' '5656 0 0' '0789 4 0'
    done
}

# screen's terminfo entry promises the old form of report, and xterm's the new one.
test_a_burst_of_clicks_keeps_its_order_in_either_form() {
    echo 1234 >secret
    for type in screen xterm-256color; do
        start "TERM=$type mm-board --ascii secret >out"
        shows '1   2   3   4   5   6'
        place=$(awk '{ x = index($0, "1   2   3   4   5   6") } x { print x, NR }' screen)
        press -l "$(echo "$place" | awk '{
            for (x = $1 + 12; x >= $1; x -= 4) printf "\033[<0;%d;%dM\033[<0;%d;%dm", x, $2, x, $2
            printf "\r"
            for (x = $1; x <= $1 + 12; x += 4)
                printf "\033[M %c%c\033[M#%c%c", x + 32, $2 + 32, x + 32, $2 + 32
        }')"
        press Enter
        shows 'solved it'
        quit
        played '4321 0 4' '1234 4 0'
    done
}

test_escdelay_lets_an_arrow_key_come_slowly() {
    echo 1124 >secret
    start 'ESCDELAY=20000 mm-board secret >out'
    shows 'Guess the code'
    press 1123 Escape
    sleep 0.3 # longer than the board's own delay
    press OA Enter
    shows 'solved it'
    quit
}

size_is() {
    [ "$(stty size <"$(terminal display -p '#{pane_tty}')")" = "$1" ]
}

# The board is stopped in the middle of drawing, by a terminal that takes no output.
test_a_resize_during_drawing_is_not_lost() {
    board '--seed a'
    shows 'Guess the code'
    press C-s 1
    terminal resize-window -x 30 -y 6
    eventually size_is '6 30'
    press C-q
    shows 'enlarge'
    quit
}

test_an_unknown_key_places_no_peg() {
    echo 1122 >secret
    board secret
    press -l "$(printf '\033[4;3;2~')"
    press 1122 Enter
    shows 'solved it'
    quit
}

test_resizing_keeps_the_game() {
    board '-p 10 -c 8 --seed a'
    press 1122334455 Enter
    shows '17 tries left'
    terminal resize-window -x 30 -y 6
    shows 'enlarge'
    terminal resize-window -x 200 -y 90
    shows '17 tries left'
    shows '╭───╮'
    quit
}

test_a_killed_game_is_resumed() {
    board '--seed a -p 5'
    press 11223 Enter
    shows '10 tries left'
    kill -9 "$(cat pid)"
    eventually test -e status
    board --resume
    press "$(mm-secret --seed a -p 5)" Enter
    shows 'solved it in 2 tries'
    quit
    start 'mm-board --resume'
    ends 1
}

test_a_match_scored_by_hand_and_the_evil_maker_are_resumed() {
    board '--maker evil'
    press 1122 Enter
    shows '9 tries left'
    quit
    first_turn=$(grep -v '^game' out)
    board '--breaker human:Ana --rounds 1 --seed a'
    press "$(mm-secret --seed a)" Enter Enter Enter 10 Enter
    shows 'Score row 2'
    quit
    board --resume
    press 40 Enter
    shows 'Ana wins the match'
    quit
    played '1122 1 0' '1344 4 0'
    board --resume
    press 3344 Enter
    shows '8 tries left'
    quit
    equal "$(sed -n 2p out)" "$first_turn"
    contains "$(sed -n 3p out)" '3344 '
    mm-solve --next <out >/dev/null
}

test_escape_cancels_a_hint_that_is_slow_to_come() {
    mkdir bin
    cp "$BUILD/bin/mm-board" bin
    printf '#!/bin/sh\nexec sleep 100\n' >bin/mm-solve
    chmod +x bin/mm-solve
    start 'bin/mm-board --seed a >out'
    shows 'Guess the code'
    press h
    shows 'Looking for a hint'
    press 1122 Escape
    shows 'Press Enter to try'
    press Enter
    shows '9 tries left'
    quit
    equal "$(head -n 1 out)" 'game pegs=4 colors=6 tries=10'
}

test_a_state_folder_that_cannot_be_used_gives_one_warning() {
    : >"$XDG_STATE_HOME"
    board '--seed a'
    shows 'Warning'
    press 1111 Enter "$(mm-secret --seed a)" Enter
    shows 'solved it in 2 tries'
    quit
    equal "$(grep -c Warning err)" 1
}

test_signals_restore_the_terminal_and_end_the_children() {
    for ending in INT:130 TERM:143 HUP:129; do
        rm -f child
        board "--maker 'exec:echo \$\$ >child; read -r g; echo 0 0; exec sleep 100'"
        press 1122 Enter
        shows '9 tries left'
        if [ $ending = INT:130 ]; then press C-c; else kill -"${ending%:*}" "$(cat pid)"; fi
        ends "${ending#*:}"
        played '1122 0 0'
        ! kill -0 "$(cat child)" 2>/dev/null || fail 'the maker was left running'
    done
}

test_ctrl_z_and_back() {
    start 'ENV= sh -i'
    press 'mm-board --seed a' Enter
    shows 'Guess the code'
    press 1122 Enter
    shows '9 tries left'
    press C-z
    eventually flag_is alternate_on 0
    flag_is mouse_any_flag 0 || fail 'the mouse was left on'
    shows 'Stopped'
    press fg Enter
    eventually flag_is alternate_on 1
    press 3344 Enter
    shows '8 tries left'
    flag_is mouse_any_flag 1 || fail 'the mouse was not turned on again'
}

has_ended() {
    ! ps -o stat= -p "$1" | grep -qv Z
}

test_a_closed_terminal_ends_the_board() {
    board '--seed a'
    terminal new-window -d cat ';' kill-pane
    eventually has_ended "$(cat pid)"
}

test_a_closed_pipe_restores_the_terminal() {
    start 'mm-board --seed a | true'
    shows 'Guess the code'
    press 1122 Enter
    quit
}

test_a_dying_child_and_a_name_cannot_act_on_the_terminal() {
    printf '\033]2;owned\007oops\n' >words
    board "--maker 'exec:cat words >&2; exit 3' --breaker \"human:\$(cat words)\""
    press 1122 Enter
    shows 'exited with status 3'
    shows 'oops'
    ! flag_is pane_title owned || fail 'an escape code reached the terminal'
    quit
}

test_bad_input_is_refused_before_the_screen_is_taken() {
    start 'echo 1278 | mm-board 2>err'
    ends 2
    contains "$(cat err)" 'line 1'
    refuses 'mm-board --maker evil --rounds 2' '' 'humans or computers'
    refuses 'mm-board --breaker computer:best' '' 'not a strategy'
    refuses 'mm-board --breaker computer:optimal -p 6' '' 'thinks too long'
    refuses 'mm-board --maker - --breaker -' '' 'only one seat'
}
