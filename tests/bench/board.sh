# shellcheck shell=sh disable=SC2154 # run.sh sets $other and $seconds
# The board, on a terminal of tmux's.

# Each run reads the history, draws the menu, and takes one of the keys q that were typed ahead.
row_board_menu() {
    if ! command -v tmux >/dev/null || ! command -v mm-board >/dev/null; then
        echo 'menu with 100,000 games: skipped, since it needs tmux and mm-board'
        return
    fi
    mkdir -p state/mastermind
    mm-secret -n 100000 --seed bench | mm-solve --play | awk '/^game/ {
        n++
        printf "game pegs=4 colors=6 tries=10 breaker=name%d seconds=%d date=2026-%02d-%02d skill=%d\n",
            n % 3, n % 300, 1 + n / 10000, 1 + n % 28, n % 101
        next
    } 1' >state/mastermind/history
    measure_other 5 mm-review --summary state/mastermind/history
    XDG_STATE_HOME=$PWD/state tmux -f /dev/null -S socket new -d \
        "tmux wait typed; '$BUILD/tests/bench/measure' '$baseline_path' 5 mm-board >measured; tmux wait -S ended" \; \
        send-keys qqqqqqqqqq \; wait -S typed \; wait ended
    # shellcheck disable=SC2034 # report reads them
    read -r seconds megabytes baseline_seconds <measured
    report 'menu with 100,000 games' "$other" 'other: mm-review --summary'
}
