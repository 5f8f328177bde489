# shellcheck shell=sh
# What needs a real terminal: the keypad, the mouse, resizing, and every way out.
# shellcheck source=tests/board.sh
. "$ROOT/tests/board.sh"

test_the_keypad_types_digits_and_enter() {
    echo 0789 >secret
    for type in screen xterm vt100; do
        start "TERM=$type mm-board -c 10 secret >out"
        shows 'Try 1 of'
        press KP1 KP2 KP3 KP4 KPEnter KP5 KP6 KP5 KP6 KPEnter KP0 KP7 KP8 KP9 KPEnter
        shows 'Solved in'
        quit
        played '1234 0 0' '5656 0 0' '0789 4 0'
    done
}

# screen's terminfo entry promises the old form of report, and xterm's the new one.
test_a_burst_of_clicks_keeps_its_order_in_either_form() {
    echo 1234 >secret
    for type in screen xterm-256color; do
        start "TERM=$type mm-board --ascii secret >out"
        shows 'Try 1 of'
        # The tray's colours are in column 19, from line 7.
        press -l "$(awk 'BEGIN {
            for (y = 13; y >= 7; y -= 2) printf "\033[<0;19;%dM\033[<0;19;%dm", y, y
            printf "\r"
            for (y = 7; y <= 13; y += 2) printf "\033[M 3%c\033[M#3%c", y + 32, y + 32
        }')"
        click_on 'Enter guess'
        shows 'Solved in'
        quit
        played '4321 0 4' '1234 4 0'
    done
}

test_escdelay_lets_an_arrow_key_come_slowly() {
    echo 1124 >secret
    start 'ESCDELAY=20000 mm-board secret >out'
    shows 'Try 1 of'
    press 1123 Escape
    sleep 0.3 # longer than the board's own delay
    press OA Enter
    shows 'Solved in'
    quit
}

size_is() {
    [ "$(stty size <"$(terminal display -p '#{pane_tty}')")" = "$1" ]
}

# The board is stopped in the middle of drawing, by a terminal that takes no output.
test_a_resize_during_drawing_is_not_lost() {
    board '--seed a'
    shows 'Try 1 of'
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
    shows 'Solved in'
    quit
}

test_resizing_keeps_the_game() {
    board '-p 10 -c 8 --seed a'
    press 1122334455 Enter
    shows 'Try 2 of 18'
    terminal resize-window -x 30 -y 6
    shows 'enlarge'
    terminal resize-window -x 200 -y 90
    shows 'Try 2 of 18'
    shows 'Row 1'
    quit
}

test_a_killed_game_is_resumed() {
    board '--seed a -p 5'
    press 11223 Enter
    shows 'Try 2 of 11'
    kill -9 "$(cat pid)"
    eventually test -e status
    board --resume
    press "$(mm-secret --seed a -p 5)" Enter
    shows 'Solved in 2 tries'
    quit
    start 'mm-board --resume'
    ends 1
}

test_escape_cancels_a_hint_that_is_slow_to_come() {
    mkdir bin
    cp "$BUILD/bin/mm-board" bin
    printf '#!/bin/sh\nexec sleep 100\n' >bin/mm-solve
    chmod +x bin/mm-solve
    start 'bin/mm-board --seed a >out'
    shows 'Try 1 of'
    press h
    shows 'Thinking'
    press 1122 Escape
    shows 'h hint'
    press Enter
    shows 'Try 2 of 10'
    quit
    equal "$(head -n 1 out)" 'game pegs=4 colors=6 tries=10'
}

test_a_state_folder_that_cannot_be_used_gives_one_warning() {
    : >"$XDG_STATE_HOME"
    board '--seed a'
    press 1111 Enter
    shows 'Warning'
    press "$(mm-secret --seed a)" Enter
    shows 'Solved in 2 tries'
    quit
    equal "$(grep -c Warning err)" 1
}

test_signals_restore_the_terminal_and_end_the_children() {
    for ending in INT:130 TERM:143 HUP:129; do
        rm -f child
        board "--maker 'exec:echo \$\$ >child; read -r g; echo 0 0; exec sleep 100'"
        press 1122 Enter
        shows 'Try 2 of 10'
        if [ $ending = INT:130 ]; then press C-c; else kill -"${ending%:*}" "$(cat pid)"; fi
        ends "${ending#*:}"
        played '1122 0 0'
        ! kill -0 "$(cat child)" 2>/dev/null || fail 'the maker was left running'
    done
}

test_ctrl_z_and_back() {
    start 'ENV= sh -i'
    press 'mm-board --seed a' Enter
    shows 'Try 1 of'
    press 1122 Enter
    shows 'Try 2 of 10'
    press C-z
    eventually flag_is alternate_on 0
    flag_is mouse_any_flag 0 || fail 'the mouse was left on'
    shows 'Stopped'
    press fg Enter
    eventually flag_is alternate_on 1
    press 3344 Enter
    shows 'Try 3 of 10'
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
    shows 'Try 1 of'
    press 1122 Enter
    quit
}

test_a_dying_child_and_a_name_cannot_act_on_the_terminal() {
    printf '\033]2;owned\007 oops\n' >words
    board "--maker 'exec:cat words >&2; exit 3' --breaker \"human:\$(cat words)\""
    press 1122 Enter
    shows 'Game over' 'status' '3'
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

test_a_key_repaints_only_what_changed() {
    start 'TERM=xterm-256color mm-board --seed a >out'
    shows 'Try 1 of'
    terminal pipe-pane "cat >'$PWD/sent'"
    press 6
    eventually grep -q 6 sent
    [ "$(wc -c <sent)" -lt 500 ] || fail "one peg took $(wc -c <sent) bytes"
    quit
}

test_letters_of_any_alphabet_are_typed_and_shown_in_the_c_locale() {
    printf '%s\n' книга слово вилка место >words
    echo книга >secret
    start 'LC_ALL=C mm-board --codes words --scoring marks secret >out'
    shows 'Try 1 of'
    press -l 'СЛово'
    press Enter
    press -l 'книга'
    press Enter
    shows 'С  *Л  *О  *В  *О' 'Solved in 2'
    quit
    played 'слово .....' 'книга GGGGG'
}
