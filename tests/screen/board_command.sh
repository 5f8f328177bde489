# shellcheck shell=sh
# What the board's command line starts, and what it leaves on stdout.
# shellcheck source=tests/board.sh
. "$ROOT/tests/board.sh"

test_piped_secrets_are_lost_and_won() {
    printf '3632\n1122\n' >secrets
    board '-t 2 <secrets'
    press 1111 Enter 2222 Enter
    shows 'Out of tries'
    press n '1, 1, 2, 2' Enter
    shows 'Solved in 1 try'
    quit
    played '1111 0 0' '2222 1 0' 'secret 3632' '1122 4 0'
    history=$XDG_STATE_HOME/mastermind/history
    contains "$(cat "$history")" "date=$(date -u +%Y)"
    sed 's/ seconds=.*//' "$history" | cmp - out
}

test_a_terminal_gets_one_line_and_no_transcript() {
    start 'echo 3632 | mm-board'
    shows 'Try 1 of'
    press 3632 Enter
    shows 'Solved in 1 try'
    quit
    equal "$(terminal capture-pane -p | grep -v '^status' | grep .)" 'Solved in 1 try. Thanks for playing!'
}

test_a_daily_leaves_a_grid_on_a_terminal_and_a_transcript_in_a_file() {
    secret=$(mm-secret --daily -p 6)
    start 'mm-board --daily -p 6'
    shows 'Daily code'
    press "$secret" Enter
    shows 'Solved in'
    quit
    shows "Mastermind $(date -u +%Y-%m-%d), 6x6: 1/"
    if terminal capture-pane -p | grep -q "$secret"; then fail 'the answer was left on view'; fi
    board '--daily -p 6'
    shows 'Streak 1'
    quit
    played "$secret 6 0"
    equal "$(grep -Ec 'date=|daily=' out || :)" 0
    equal "$(grep -c daily=1 "$XDG_STATE_HOME/mastermind/history")" 1
}

test_seeded_puzzles_are_those_of_mm_puzzle() {
    mm-puzzle --seed a -n 2 --level medium --reveal >puzzles
    board '--puzzle=medium --seed a'
    shows 'Medium'
    press "$(awk '/^secret/ { print $2; exit }' puzzles)" Enter n
    press "$(awk 'END { print $2 }' puzzles)" Enter
    shows '2 of 2'
    quit
    played "$(sed -e '/^game/d' -e 's/^secret \(.*\)/\1 4 0/' puzzles)"
}

test_an_unknown_level_is_refused() {
    refuses 'mm-board --puzzle=tough' '' 'easy, medium or hard'
}

test_a_word_game_is_saved_and_needs_its_list_to_resume() {
    printf '%s\n' abide aside speed queen guess >words
    echo abide >secret
    board '--codes words --scoring marks secret'
    press speed Enter
    shows 'Try 2 of'
    press :q
    ends 0
    start 'mm-board --resume 2>err'
    ends 2
    contains "$(cat err)" 'give it with --codes'
    echo other >other
    start 'mm-board --resume --codes other 2>err'
    ends 2
    contains "$(cat err)" 'different list'
    board '--resume --codes words'
    press abide Enter s
    shows '5 words, mark each peg'
    quit
    played 'speed ..Y.Y' 'abide GGGGG'

    cp out game
    board game
    press Enter r
    shows '--codes'
    quit
    cmp game out
}

test_a_piped_list_serves_the_evil_maker_hints_and_the_review() {
    mkfifo list
    printf '%s\n' abide aside speed queen guess >list &
    mkdir tmp
    start 'TMPDIR=$PWD/tmp mm-board --codes list --scoring marks --maker evil >out'
    shows 'Try 1 of'
    press F3
    shows '5 words fit'
    press guess Enter
    shows 'Try 2 of'
    press F6 F6
    shows 'Given up'
    press r
    shows '5 words down'
    quit
    equal "$(ls tmp)" ''
}

test_a_match_against_the_computer_is_seeded() {
    board '--scoring blacks -p 2 -c 12 --rounds 1 --seed a --maker computer:first'
    press "$(mm-secret -p 2 -c 12 --seed a)" Enter Enter Enter 1 Enter 2 Enter
    shows 'You win'
    quit
    equal "$(tail -n 2 out)" "$(printf '00 1\n01 2')"
}

test_a_seed_serves_a_match_in_which_the_computer_hides_second() {
    board '--scoring blacks -p 2 -c 12 --rounds 1 --seed a --maker human --breaker computer:first'
    press 00 Enter
    shows 'Solved in 1 try'
    press Enter "$(mm-secret -p 2 -c 12 --seed a)" Enter
    quit
    played '00 2' "$(mm-secret -p 2 -c 12 --seed a) 2"
}

test_assist_takes_guesses_and_scores() {
    board --assist
    press '1122 1 0' Enter
    shows '256 codes fit'
    quit
    played '1122 1 0'
}

test_commands_take_both_seats() {
    board "--maker 'exec:mm-score -g 111' --breaker 'exec:mm-solve -s first' -p 3"
    shows 'Solved in 1 try'
    quit
    played '111 3 0'
}

test_the_pipe_takes_either_seat() {
    mkfifo f
    start 'mm-board --maker - <f | mm-score -g 3632 | tee out >f'
    shows 'Try 1 of'
    press 1122 Enter 3632 Enter
    shows 'Solved in 2 tries'
    quit
    played '1122 1 0' '3632 4 0'

    start 'mm-solve <f | mm-board --maker human --breaker - | tee out >f'
    shows 'Type your secret'
    press 1122 Enter
    shows 'Solved in 1 try'
    quit
    played '1122 4 0'
}

test_a_replay_plays_by_itself_and_is_not_recorded() {
    echo 1122 | mm-solve --play >games
    board games
    shows 'Solved in 1 try'
    quit
    cmp games out
    [ ! -e "$XDG_STATE_HOME/mastermind/history" ] || fail 'a replay went into the history'
}

test_a_board_too_large_to_search_is_refused_to_the_computer() {
    start 'mm-board --scoring marks -p 8 --breaker computer 2>err'
    ends 2
    contains "$(cat err)" 'at most 65536'
}
