# shellcheck shell=sh
# mm-puzzle on a terminal.

test_a_puzzle_is_drawn_with_pegs() {
    open 'LC_ALL=C mm-puzzle --seed kitchen --level easy --reveal'
    shows 'Each \* is a peg in the right place' 'Puzzle 1 (easy)' '2   4  6  3  4   \*\*o\.' 'Answer   4  6  2  3' 'status 0'
}
