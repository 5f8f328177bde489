# shellcheck shell=sh
# The line tools, with a person at the terminal.

test_the_maker_explains_a_bad_guess_and_asks_again() {
    open 'mm-score -g 3632'
    answer 'Guess 1 of 10' 1127
    answer 'not one of 123456' 1122
    answer 'Guess 2 of 10' 3632
    shows '^1122 1 0' '^3632 4 0' 'Solved in 2' 'status 0'
}

test_the_solver_stays_open_for_undo() {
    open 'mm-solve'
    answer '^1122' 2B
    answer ambiguous '0 4'
    answer '^2211' '0 0'
    answer 'turn 2: 2211 0 0' '4 0'
    answer 'type undo' undo '4 0'
    shows 'status 0'
}

test_a_secret_is_typed_unseen() {
    open 'mm-secret --ask -H >secret; stty -a >modes'
    answer 'will not show' 3639
    answer 'Try again' '3 6 3 2'
    shows 'status 0'
    if grep -e 363 -e '3 6' screen; then fail 'the secret was shown'; fi
    equal "$(xargs <secret)" 'game pegs=4 colors=6 tries=10 3632'
    grep -q ' echo ' modes
}

test_an_interrupt_brings_the_echo_back() {
    open 'mm-secret --ask; stty -a >modes'
    shows 'will not show'
    terminal send-keys C-c
    shows 'status 0'
    grep -q ' echo ' modes
}

test_long_searches_show_progress_and_stop_at_once() {
    open 'mm-solve --stats -p 10 -c 4; echo "survey $?"; mm-solve --stats -s optimal -p 5 -c 7'
    shows 'of 1048576 secrets solved'
    terminal send-keys C-c
    shows 'survey 130' 'total.* steps'
    terminal send-keys C-c
    shows 'status 130'
}

test_progress_fits_a_narrow_terminal() {
    open 'read -r _; echo above; mm-solve --stats -s optimal -p 5 -c 7 -j 1'
    terminal resize-window -x 24 -y 4
    terminal send-keys Enter
    shows '^mm-solve: .\{13\}$'
    terminal capture-pane -p >screen
    equal "$(grep -c . screen)" 2
}

test_a_summary_has_bars() {
    open 'mm-solve --stats'
    shows '^length 5 694  *####' 'status 0'
}
