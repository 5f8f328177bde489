# shellcheck shell=sh
# The daily and puzzles from the command line, and what they leave on stdout.
# shellcheck source=tests/board.sh
. "$ROOT/tests/board.sh"

test_a_daily_leaves_a_grid_on_a_terminal_and_a_transcript_in_a_file() {
    secret=$(mm-secret --daily -p 6)
    start 'mm-board --daily -p 6'
    shows 'Guess the code'
    press "$secret" Enter
    shows 'solved it'
    quit
    shows "Mastermind $(date -u +%Y-%m-%d), 6x6: 1/"
    if terminal capture-pane -p | grep -q "$secret"; then fail 'the answer was left on view'; fi
    board '--daily -p 6'
    shows 'Streak 1 day'
    quit
    played "$secret 6 0"
    equal "$(grep -Ec 'date=|daily=' out || :)" 0
    equal "$(grep -c daily=1 "$XDG_STATE_HOME/mastermind/history")" 1
}

test_seeded_puzzles_are_those_of_mm_puzzle() {
    mm-puzzle --seed a -n 2 --level medium --reveal >puzzles
    board '--puzzle=medium --seed a'
    shows 'Puzzle: medium'
    press "$(awk '/^secret/ { print $2; exit }' puzzles)" Enter n
    shows 'You have one guess'
    press "$(awk 'END { print $2 }' puzzles)" Enter
    shows 'Solved 2 of 2'
    quit
    played "$(sed -e '/^game/d' -e 's/^secret \(.*\)/\1 4 0/' puzzles)"
}

test_piped_puzzles_are_solved_among_games_that_are_replayed() {
    printf '%s\n' 'game pegs=2 colors=3 puzzle=easy' '11 0 0' '23 0 2' \
        'game pegs=2 colors=3' '11 2 0' 'game pegs=2 colors=3 puzzle=easy' '11 1 0' >games
    board games
    shows 'You have one guess'
    press 22 Enter
    shows 'contradicts row 2.* It was 32'
    press n
    shows 'Solved in 1 try'
    press n
    shows 'You have one guess'
    press 31 Enter n
    shows 'That was the last game'
    quit
    played '11 0 0' '23 0 2' '22 1 0' 'secret 32' '11 2 0' '11 1 0' '31 2 0'
}

test_a_puzzle_that_cannot_be_had_says_why() {
    printf '%s\n' 'game pegs=2 colors=3 puzzle=easy' '11 0 0' '11 1 0' >puzzle
    board puzzle
    shows 'No code fits the rows'
    quit
    start 'mm-board --puzzle=tough 2>err'
    ends 2
    contains "$(cat err)" 'easy, medium or hard'
}
