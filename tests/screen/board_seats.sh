# shellcheck shell=sh
# Each seat and each kind of game, on the real board.
# shellcheck source=tests/board.sh
. "$ROOT/tests/board.sh"

test_piped_secrets_are_lost_and_won() {
    printf '3632\n1122\n' >secrets
    board '-t 2 <secrets'
    press 1111 Enter 2222 Enter
    shows 'Out of tries. The secret was 3632'
    press n '1, 1, 2, 2' Enter
    shows 'You solved it in 1 try'
    quit
    played '1111 0 0' '2222 1 0' 'secret 3632' '1122 4 0'
    history=$XDG_STATE_HOME/mastermind/history
    contains "$(cat "$history")" "date=$(date -u +%Y)"
    sed 's/ seconds=.*//' "$history" | cmp - out
}

test_the_menu_starts_the_daily_code() {
    board ''
    shows 'Daily code'
    secret=$(mm-secret --daily)
    press k k Enter "$secret" Enter
    shows 'solved it'
    quit
    played "$secret 4 0"
}

test_the_evil_maker_loses_no_early_key() {
    board '--maker evil'
    press 1122 Enter 3344 Enter
    shows '8 tries left'
    press g g
    shows 'Given up. The secret was'
    quit
    equal "$(grep -Ec '^(1122|3344|secret) ' out)" 3
    mm-review out >/dev/null
}

test_the_computer_breaks_a_typed_secret() {
    board '--maker human --breaker computer'
    press 3632 Enter
    shows '256 codes fit'
    shows ' 1  *1  *2  *2 .*256'
    shows 'Computer solved it in 5 tries'
    press r
    shows 'Row 1 cut 1,296 codes to 256. It was the solver.s choice too'
    quit
    played '1122 1 0' '1344 0 1' '3526 1 2' '1462 1 1' '3632 4 0'
}

test_commands_take_both_seats() {
    board "--maker 'exec:mm-score -g 111' --breaker 'exec:mm-solve -s first' -p 3"
    shows 'solved it in 1 try'
    quit
    played '111 3 0'
}

test_the_pipe_takes_either_seat() {
    mkfifo f
    start 'mm-board --maker - <f | mm-score -g 3632 | tee out >f'
    shows 'Guess the code'
    press 1122 Enter 3632 Enter
    shows 'solved it in 2 tries'
    quit
    played '1122 1 0' '3632 4 0'

    start 'mm-solve <f | mm-board --maker human --breaker - | tee out >f'
    shows 'Type your secret'
    press 1122 Enter
    shows 'solved it in 1 try'
    quit
    played '1122 4 0'
}

test_a_match_has_a_winner_and_then_a_tie() {
    board '--maker human:Ana --breaker human:Rui --rounds 1'
    press 3632 Enter
    shows 'Hand the keyboard to Rui'
    press Enter 1122 Enter 3632 Enter Enter 4444 Enter
    shows 'Hand the keyboard to Ana'
    press Enter 4444 Enter Enter
    shows 'End of the match'
    shows 'Ana wins the match'
    press n 1111 Enter Enter 1111 Enter Enter 2222 Enter Enter 2222 Enter
    shows 'The match is a tie'
    quit
    gives 'mm-review --standings out' '' '1 2 2 0 1.0000 Ana\n2 2 2 0 1.5000 Rui\n'
}

test_a_slip_is_found_by_the_secret() {
    board '--maker human --breaker computer'
    press Enter 10 Enter 01 Enter 00 Enter
    shows 'No code fits'
    press 3632 Enter
    shows 'Row 3 should be 1 black, 2 white, not 0 and 0'
    press Enter
    shows 'solved it'
    quit
    mm-review out >/dev/null
}

test_assist_marks_the_suspects_and_mends_one() {
    board --assist
    press '1111 0 0' Enter 2222 Enter 10 Enter 111110 Enter
    shows 'No code fits'
    press Enter
    shows ' 1? '
    shows ' 3? '
    press Down Down 00 Enter
    shows '256 codes fit'
    quit
    played '1111 0 0' '2222 1 0' '1111 0 0'
}

test_a_transcript_is_replayed() {
    printf '3632\n1122\n' | mm-solve --play >games
    board games
    press Enter
    shows 'Solved in 5 tries'
    press n
    shows 'Solved in 1 try'
    press n
    shows 'That was the last game'
    quit
    cmp games out
    [ ! -e "$XDG_STATE_HOME/mastermind/history" ] || fail 'a replay went into the history'
}
