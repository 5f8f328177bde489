# shellcheck shell=sh
# What the board's screen tests add to harness.sh: keys, clicks, and a terminal left as it was.

# start COMMAND: runs it on a fresh terminal. Its status lands in the file `status`.
start() {
    close_terminal
    rm -f socket status
    open "stty -g >before; $1; echo \$? >ending; stty -g >after; mv ending status"
}

# board ARGUMENTS: starts the board with its number in `pid` and its transcript in `out`.
board() {
    start "sh -c 'echo \$\$ >pid; exec mm-board \"\$@\"' sh $1 >out 2>err"
    eventually flag_is alternate_on 1
}

flag_is() {
    [ "$(terminal display -p "#{$1}")" = "$2" ]
}

press() {
    terminal send-keys "$@"
}

# click COLUMN LINE, counted from 1, in the form that the terminal's type promises.
click() {
    if [ "$(tput -T "$(terminal show -gv default-terminal)" kmous)" = "$(printf '\033[M')" ]; then
        place="$(printf '%x %x' $(($1 + 32)) $(($2 + 32)))"
        # shellcheck disable=SC2086
        press -H 1b 5b 4d 20 $place 1b 5b 4d 23 $place
    else
        press -l "$(printf '\033[<0;%d;%dM\033[<0;%d;%dm' "$1" "$2" "$1" "$2")"
    fi
}

# click_on TEXT [COLUMNS_FURTHER]: for a screen in ASCII.
click_on() {
    shows "$1"
    place=$(terminal capture-pane -p | awk -v text="$1" -v further="${2:-0}" \
        'index($0, text) { print index($0, text) + further, NR; exit }')
    click "${place% *}" "${place#* }"
}

# ends STATUS: waits for the command, which must have left the terminal as it found it.
ends() {
    eventually test -e status
    equal "$(cat status)" "$1"
    eventually flag_is alternate_on 0
    flag_is mouse_any_flag 0 || fail 'the mouse was left on'
    flag_is cursor_flag 1 || fail 'the cursor was left hidden'
    equal "$(cat after)" "$(cat before)"
}

quit() {
    press q
    ends 0
}

# played LINE...: the transcript, without its game lines.
played() {
    equal "$(grep -v '^game' out)" "$(printf '%s\n' "$@")"
}
