# shellcheck shell=sh
# mm-book, and what mm-solve says of a book.

test_a_check_agrees_with_the_solver() {
    mm-solve --tree >book
    agree 'mm-book --check book' 'mm-solve --stats'
    contains "$(mm-book --check <book)" 'total 5801'
    agree "mm-book '$ROOT/tests/fixtures/book-1'" "cat '$ROOT/tests/fixtures/book-1'"
}

test_a_check_names_the_gaps() {
    mm-solve --tree | head -n 3 >book
    refuses 'mm-book --check book' '' 'no move after 1122 2 0 (114 secrets)' 1
    equal "$(head -n 3 .out | xargs)" 'games 1296 solved 2 total 3'
    equal "$(wc -l <.err | xargs)" 6
    gives 'mm-solve --tree | mm-book --check --depth 4 2>/dev/null | sed -n 2p' '' 'solved 602\n'
}

test_transcripts_and_books_merge_in_any_order() {
    mm-solve --tree >book
    mm-secret --all | sort -r | mm-solve --play >games
    agree 'mm-book games' 'cat book'
    head -n 500 book >part
    agree 'cat part games part | mm-book' 'cat book'
    agree 'mm-book part - book <games' 'cat book'
    agree 'mm-book --depth 2 book' "awk '\$1 == \"game\" || \$1 <= 2' book"
    gives 'mm-book' 'guess,black,white\n1122,1,0\n1344,0,1\nsecret 3632\n' \
        'game pegs=4 colors=6 tries=10\n1 - - 1296 1122\n2 1 0 256 1344\n'
}

test_codes_are_counted_afresh() {
    gives 'mm-book' 'depth,black,white,codes,guess\n1,-,-,7,1122\n2,0,0,7,3345\n' \
        'game pegs=4 colors=6 tries=10\n1 - - 1296 1122\n2 0 0 256 3345\n'
    gives 'mm-book -p 10 -c 10 | tail -n 2' '0011223344 1 4\n0123456789 0 5\n' \
        '1 - - 10000000000 0011223344\n2 1 4 1110420940 0123456789\n'
    refuses 'mm-book' '1 - - 9 1111\n2 0 1 9 2222\n' 'line 2: warning: no code fits after 1111 0 1' 0
    equal "$(tail -n 1 .out)" '1 - - 1296 1111'
}

test_disagreements_name_both_lines() {
    printf '1122 1 0\n1344 0 1\n' >a
    printf 'game tries=12\n1 - - 1296 1122\n2 1 0 256 1345\n' >b
    refuses 'mm-book a b' '' 'a: line 2 plays 1344, but b: line 3 plays 1345, after 1122 1 0' 1
    [ ! -s .out ]
    refuses 'mm-book a -' 'game colors=7\n1122 1 0\n' 'the rules are not those of a: line 1'
    refuses 'mm-book a -' 'game symbols=ABCDEF\nAABB 1 0\n' 'the rules are not those'
}

test_what_is_no_book_is_told_why() {
    other='1296(1122: 1, 16(1213))\n'
    refuses 'mm-book' "$other" 'is neither a line of a book'
    refuses 'mm-book' '1129 1 0\n' '-c 9'
    refuses 'mm-solve --stats --book -' "$other" 'is not a line of a book'
    refuses 'mm-book' '' 'no guess in it'
    refuses 'mm-book' '1 - - 32768 11223\n' 'has 5 pegs'
    refuses 'mm-book' 'hello\n' 'line 1: '
    refuses 'mm-book' '2 0 0 256 3345\n' 'no line of depth 1'
    refuses 'mm-book' '1 - - 1296 1122\n3 0 0 256 3345\n' 'line 2: depth 3'
    refuses 'mm-book' '1 - - 1296 1122\n2 0 0 256 33' 'line 2: '
    refuses 'mm-book --check -p 10 -c 10' '0011223344 1 4\n' 'boards of up to 67108864 codes'
    refuses "yes '1111 0 0' | mm-book" '' 'line 100: a book is at most 99 guesses deep'
}

test_a_drawing_has_a_node_for_each_line() {
    mm-solve --tree -c 3 >book
    mm-book --dot book | dot -Tplain >plain 2>warnings
    [ ! -s warnings ]
    lines=$(grep -vc ^game book)
    equal "$(grep -c '^node' plain) $(grep -c '^edge' plain)" "$lines $((lines - 1))"
    echo blue,red 0 0 | mm-book --symbols blue,red,moss -p 2 --dot >names
    grep -q 'bgcolor="#1f5fd6"><font color="white"><b>blue<' names
}

test_books_under_every_rule() {
    printf '%s\n' game undo gale male mile mule >words
    mm-secret -p 3 -c 4 --all >any
    grep -v '^1\|22' any >some
    for rules in '-p 2 -c 14' '-p 3 --symbols red,green,blue' '-p 3 -c 4 --scoring blacks' \
        '-p 6 -c 3 --scoring marks' '-c 4 --codes some --guesses any' '--codes words --scoring marks'; do
        sh -c "mm-solve $rules --tree >book"
        agree "mm-book $rules book" 'cat book'
        agree "mm-book $rules --check book" "mm-solve $rules --stats"
        agree "mm-secret $rules --all | mm-solve $rules --play | mm-book $rules" 'cat book'
        agree "mm-solve $rules --book book -s first --tree 2>&1" 'cat book'
        agree "mm-book $rules --dot --depth 2 book | dot -Tplain 2>&1 | head -c 5" 'printf graph'
    done
    contains "$(sed -n 2p book)" '1 - 6 '
    refuses 'mm-book book' '' '--codes'
}

test_leaving_a_book_is_said_once() {
    mm-solve --tree >book
    head -n 2 book >part
    for mode in '--stats -s knuth' --tree --play '--totals -s knuth 1122 1123 </dev/null' \
        '--next --from turn'; do
        echo 1122 1 0 >turn
        refuses "mm-solve --book part $mode" '3632\n1111\n' 'left the book, and -s knuth takes over' 0
        equal "$(wc -l <.err | xargs)" 1
        gives "mm-solve --book part -q $mode 2>&1 >/dev/null" '3632\n' ''
    done
    refuses 'mm-solve --book part' '1 0\n4 0\n' 'left the book' 0
    gives 'mm-solve --book book --stats 2>&1 >/dev/null' '' ''
    gives 'mm-solve --book book --play 2>&1 >/dev/null' '3632\n' ''
}

test_a_book_keeps_to_the_depth() {
    mm-solve --tree >book
    for mode in --stats --tree --play '--next </dev/null' ''; do
        refuses "mm-solve --book book -s optimal --max-depth 4 $mode" '1122\n' 'within 4 guesses' 1
    done
    agree 'mm-solve --book book --max-depth 5 --stats' 'mm-solve --stats'
}

test_the_check_tells_the_truth_about_tries() {
    mm-solve -t 4 --tree >short
    refuses 'mm-book --check short' '' 'the tries run out after guess 4 (663 secrets)' 1
    equal "$(cat .out)" "$(mm-solve -t 4 --stats)"
    equal "$(wc -l <.err)" 1
    # Tries that are given are a limit, and those of a game line are not.
    mm-solve --tree | sed 1s/tries=10/tries=4/ >long
    gives 'mm-book --check long | sed -n 2p' '' 'solved 1296\n'
    for limited in 'mm-book -t 4' 'MM_TRIES=4 mm-book'; do
        refuses "$limited --check long" '' 'the tries run out after guess 4 (694 secrets)' 1
    done
}

test_paths_may_be_all_brackets() {
    mm-solve -p 3 --symbols '[]()' --tree >book
    agree "mm-book --paths book | mm-book -p 3 --symbols '[]()'" 'cat book'
}

test_paths_are_written_and_read() {
    for rules in '--rules classic' '-p 1' '-p 2 -c 4' '--rules kids' '--scoring total -p 3 -c 3' \
        '-p 2 --symbols red,green,blue' '-p 3 -c 10 --scoring marks' '-p 3 -c 4 --scoring marks'; do
        run "mm-solve $rules --tree | mm-book >book && mm-book --paths book >paths" '' 0
        agree "mm-book $rules paths" 'cat book'
        agree "sed 's/.*,//; s/ /,/g' paths" "mm-secret $rules --all"
    done
    mm-solve --tree >book
    contains "$(mm-book --paths book)" '1122,1344,3526,1462,3632'
    gives 'mm-book -p 2 -c 2 --paths --depth 2' '11\n11,12\n11,12,21\n11,22\n' '11\n11,12\n11,22\n' 1
}

test_paths_as_people_save_them() {
    gives 'mm-book -p 2 -c 2 --paths' '# mine\r\n11, 12, 21\r\n\r\n"11","22",\r\n' '11\n11,12\n11,12,21\n11,22\n'
    refuses 'mm-book' 'salet,brond,aback\n' 'line 1: "salet"'
    refuses 'mm-book' '1122,1344\n1122,1344,1122\n' 'line 2: guess 1 is the secret already'
    refuses 'mm-book' '1122,1344\n1123,1344\n' 'line 1 plays 1122, but line 2 plays 1123' 1
    # A line that may be a turn or a path is what the first clear line is, and else a turn.
    contains "$(printf '12,11\n21,22\n' | mm-book -p 2 -c 3 --scoring marks)" '2 YY 1 21'
    gives 'mm-book -p 2 -c 2 --scoring marks --paths' '12,11\n\n12,22\n12\n12,21\n' '12,11\n12\n12,21\n12,22\n'
    printf 'salet\naback\n' >list
    refuses 'mm-book --codes list' 'salet,brond,aback\n' '"brond" is not in the list'
    contains "$(printf 'guess,score\ncrane,ggggg\n' | mm-book --rules words)" '1 - 2091 crane'
}

test_hard_mode_is_checked() {
    mm-solve --tree >easy
    mm-solve -s first --tree >fitting
    for mode in --check --paths --dot ''; do
        refuses "mm-book --hard $mode easy" '' 'forbids' 1
        [ ! -s .out ] || fail "$mode wrote a strategy that breaks the rules"
        run "mm-book --hard $mode fitting" '' 0
    done
    refuses 'sed "1s/$/ hard=1/" easy | mm-book --check' '' 'forbids' 1
    mm-book --hard fitting >hard
    contains "$(mm-book hard hard | head -n 1)" hard=1
    agree 'mm-book hard fitting' 'mm-book fitting'
}
