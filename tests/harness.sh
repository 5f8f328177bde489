# shellcheck shell=sh
# What a shell test can call. A test is a function named test_*; tests/run.sh runs each in a
# scratch folder, with the tools on PATH, the source tree in $ROOT, and `set -eu`.

fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

# skip REASON: for a test that cannot run here.
skip() {
    printf '%s\n' "$*" >&2
    exit 77
}

# equal GOT WANTED
equal() {
    [ "$1" = "$2" ] || fail "got:" "$1" "wanted:" "$2"
}

# contains TEXT PART
contains() {
    case $1 in *"$2"*) ;; *) fail "got:" "$1" "which lacks: $2" ;; esac
}

# run COMMAND INPUT STATUS: leaves the output in .out and .err. INPUT may hold \n and the like.
run() {
    printf '%b' "$2" >.in
    status=0
    sh -c "$1" <.in >.out 2>.err || status=$?
    [ "$status" = "$3" ] || fail "$1 <<< $2" "status $status, not $3" "$(cat .err)"
}

# gives COMMAND INPUT OUTPUT [STATUS]
gives() {
    run "$1" "$2" "${4:-0}"
    printf '%b' "$3" | cmp -s - .out || fail "$1 <<< $2" "got:" "$(head -n 20 .out)" "wanted: $3"
}

# refuses COMMAND INPUT PART_OF_MESSAGE [STATUS]
refuses() {
    run "$1" "$2" "${4:-2}"
    grep -qF -e "$3" .err || fail "$1 <<< $2" "the message lacks: $3" "$(cat .err)"
}

# agree COMMAND COMMAND: both succeed, with the same output, and there is some.
agree() {
    run "$1" '' 0
    mv .out .first
    run "$2" '' 0
    { [ -s .out ] && cmp -s .first .out; } || fail "these differ:" "$1" "$2"
}

# eventually COMMAND...: waits up to 30 seconds for it to succeed.
eventually() {
    waited=0
    until "$@"; do
        [ $((waited += 1)) -le 600 ] || fail "never came true: $*"
        sleep 0.05
    done
}

# The rest drives a terminal, in a private tmux server.

terminal() {
    tmux -u -f /dev/null -S "$PWD/socket" "$@"
}

session_has_ended() {
    ! pgrep --session "$1" --runstates D,R,S,T,t >/dev/null
}

# Waits for the programs on the terminal to end, because a sanitizer reports leaks at exit.
close_terminal() {
    sessions=$(terminal list-panes -a -F '#{pane_pid}' 2>/dev/null) || return 0
    terminal kill-server
    for session in $sessions; do eventually session_has_ended "$session"; done
}

# open COMMAND: runs it at 80x24, and then shows its status.
open() {
    trap close_terminal EXIT
    terminal new-session -d -x 80 -y 24 sh -c "trap : INT; $1; echo \"status \$?\"; read -r _"
}

on_screen() {
    terminal capture-pane -p >screen && grep -q -e "$1" screen
}

# answer SHOWN LINE...: waits for the screen to show a pattern, then types the lines.
answer() {
    (eventually on_screen "$1") || fail "$(cat screen)"
    shift
    for line; do terminal send-keys "$line" Enter; done
}

shows() {
    for pattern; do answer "$pattern"; done
}
