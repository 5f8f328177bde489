# shellcheck shell=sh
# The line tools, with a person at the terminal.

test_the_maker_explains_a_bad_guess_and_asks_again() {
    open 'mm-score -g 3632'
    answer 'Guess 1 of 10' 1127
    answer 'not one of 123456' 1122
    answer 'Guess 2 of 10' 3632
    shows '^1122 1 0' '^3632 4 0' 'Solved in 2' 'status 0'
}

test_the_maker_advises_but_keeps_its_secret() {
    open 'mm-score -g 3632'
    answer 'Guess 1 of 10' 1122 1344 3526
    answer '^7 codes fit\.$' 1462
    answer '^1 code fits\.$' list best undo
    answer 'cannot be taken back' why
    answer '^Row 2 has no black'
    if grep 3632 screen; then fail 'the secret was shown'; fi
    answer 'would give it away' quit
    shows '^secret 3632' 'status 1'
}

test_why_stops_short_of_the_secret() {
    open 'mm-score -g -p 2 -c 3 33'
    answer 'Guess 1 of' 12 why
    answer 'would give the secret away' quit
}

test_a_colon_tells_a_command_from_a_word() {
    printf '%s\n' help list quit >words
    open 'mm-score -g --codes words list'
    answer 'Guess 1 of' quit
    answer '^quit 1 1' :help
    answer 'give up' :quit
    shows '^secret list' 'status 1'
}

test_the_solver_says_what_fits() {
    open 'mm-solve -t 5'
    answer '^1122$' 2B
    answer ambiguous '1 0'
    answer '^256 codes fit\.$' why
    answer '^Row 1 has no white' why
    answer '^No more follows' '0 1' list
    answer '^44 codes fit: 3523 3525 ' '1 2'
    answer '^7 codes fit: 3632 3662 4562 4625 5532 6425 6623$'
    answer '^The next guess cannot win' best
    answer '^guess  worst  expected' '1 1'
    answer '^This is the last try' '4 0'
    shows '^3632$' '^Solved in 5' 'status 0'
}

test_a_slip_is_retyped_or_undone() {
    open 'mm-solve'
    answer '^1122' '0 4'
    answer '^2211' '0 0'
    answer 'turn 2: 2211 0 0' 1
    answer '^Turn 1 was 1122 0 4' '0 9' '0 0'
    answer '^256 codes fit' 'fix 2 3456 0 0'
    answer 'turn 2: 3456 0 0' '2: 1 3'
    answer '^8 codes fit' undo 6543
    answer '^You play 6543' '0 4'
    answer '^9 codes fit' quit
    shows 'status 1'
}

test_marks_are_coloured_unless_that_is_unwanted() {
    open 'mm-solve --rules words; NO_COLOR=1 mm-solve --rules words'
    answer 'try 1 of 6' 'crane ..y.g'
    answer '^47 words fit' quit 'crane g....'
    answer '^2[0-9] words fit'
    terminal capture-pane -pe >screen
    grep -q '\[103m a .*\[42m e ' screen
    equal "$(grep -c '\[42m' screen)" 1
}

test_impossible_marks_are_no_guess() {
    open 'mm-solve --rules words'
    answer 'try 1 of 6' ggggy
    answer '^mm-solve: "ggggy"' quit
}

test_a_sum_is_no_word() {
    printf '%s\n' 12/3=4 12-4=8 7+5=12 9*4=36 >sums
    open 'mm-solve --codes sums --scoring marks'
    answer 'try 1 of' list
    shows '^4 codes fit'
    if grep -e word -e letter screen; then fail 'a sum was called a word'; fi
}

test_the_reviewer_takes_quit() {
    open 'mm-review --summary'
    answer '^turn:' '1122 4 0' quit
    shows '^solved 1' 'status 0'
}

test_a_guess_never_follows_the_prompt_on_its_line() {
    open 'until [ -e go ]; do sleep 0.05; done; mm-solve; mm-solve | cat'
    terminal send-keys '1 0' Enter '4 0' Enter
    shows '^4 0'
    : >go
    shows '^1344$' 'Solved in 2' 'try 1 of 10):$'
    if grep '): *1[13]' screen; then fail 'a guess follows a prompt'; fi
}

test_rank_has_one_guess_of_each_symmetric_set() {
    open 'mm-solve --rank </dev/null'
    shows '^guess  worst  expected  entropy  parts  fits       how$' \
        '^ 1122    256    204.54    2.885     13   yes     exact$' 'status 0'
    equal "$(awk '/exact/ { print $1 }' screen | xargs)" '1122 1123 1234 1112 1111'
}

test_a_strategy_without_symmetries_ranks_only_the_moves() {
    open 'echo 1122 1 1 | mm-solve --rank -s first'
    shows 'status 0'
    equal "$(awk '/exact/ { print $1 }' screen | xargs)" '1233 1234'
}

test_a_word_that_the_list_lacks_may_be_a_slip() {
    echo roses >dictionary
    open 'MM_SYSTEM_WORDS=dictionary mm-solve --rules words'
    answer 'try 1 of 6' 'loser .gggy'
    answer '^1 word fits: roses' best
    shows 'mistyped, fix' '^Worst and'
    equal "$(grep -c exact screen)" 1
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
    shows 'of 1048576 secrets played'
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
