# shellcheck shell=sh
# mm-puzzle on a terminal.

test_a_puzzle_is_drawn_with_pegs() {
    open 'LC_ALL=C mm-puzzle --seed kitchen --level easy --reveal'
    shows 'Each \* is a peg in the right place' 'Puzzle 1 (easy)' '2   4  6  3  4   \*\*o\.' 'Answer   4  6  2  3' 'status 0'
}

# The backgrounds 41, 42 and 44 are red, green and blue.
test_a_pegs_hue_follows_its_symbol() {
    open 'mm-puzzle --symbols BGR --seed kitchen --reveal'
    shows 'status 0'
    terminal capture-pane -p -e | grep -Eo '4[0-9]m [BGR]' | sort -u >hues
    equal "$(cat hues)" "$(printf '41m R\n42m G\n44m B')"
}
