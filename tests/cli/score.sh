# shellcheck shell=sh
# mm-score.

test_filter() {
    gives 'mm-score 3632' '1122\n3632\n1344\n' '1122 1 0\n3632 4 0\n1344 0 1\n'
    gives 'mm-score 12345 54321 "1 1 1 1 1"' '' '54321 1 4\n11111 1 0\n'
    gives 'mm-score -H -c 10 0123456789 0123456789' '' \
        'game pegs=10 colors=10 tries=20\n0123456789 10 0\n'
    gives 'mm-score --pairs' '3632 1122\ngame pegs=2\n12,21\n' '3632 1122 1 0\ngame pegs=2\n12 21 0 2\n'
}

test_game_lines_pass_through_and_set_the_rules() {
    gives 'mm-score 1278' 'game colors=8 mine=1\r\n8721\n' 'game colors=8 mine=1\n8721 0 4\n'
    refuses 'mm-score 1278' '1122\n' '-c 8'
    refuses 'mm-score 1278' '' '-c 8'
    refuses 'mm-score 1234' '1122\ngame pegs=5\n' 'line 2: the secret breaks these rules'
    refuses 'mm-score -c 6 1234' 'game colors=8\n' 'an option says 6'
    refuses 'MM_PEGS=5 mm-score 1234 1234' '' 'has 4 pegs, not 5'
}

test_output_so_far_is_kept() {
    gives 'mm-score 3632' '1122\n112\n1344\n' '1122 1 0\n' 2
    contains "$(cat .err)" 'mm-score: line 2: '
    gives 'mm-score 3632 1122 112' '' '1122 1 0\n' 2
}

test_hosting() {
    gives 'mm-score -g 3632' '1122\n3632\nnot read\n' '1122 1 0\n3632 4 0\n'
    gives 'mm-score -g -t 1 3632' '1122\n3632\n' '1122 1 0\nsecret 3632\n' 1
    gives 'mm-score -gH 363' '' 'game pegs=3 colors=6 tries=10\nsecret 363\n' 1
    gives 'mm-score --seed a' 'game pegs=7\n' "secret $(mm-secret --seed a -p 7)\n" 1
    refuses 'mm-score -g' '1122\ngame pegs=5\n' 'mid-game'
}

test_evil() {
    gives 'mm-score --evil -t 2' '1122\n3344\n' '1122 0 0\n3344 1 1\nsecret 3455\n' 1
    gives 'mm-score --evil -p 1 -c 2' '1\n2\n' '1 0 0\n2 1 0\n'
}

test_secret_file() {
    printf '\357\273\277# mine\r\n36321\r\n' >plain
    gives 'mm-score --secret-file plain 11223' '' '11223 1 2\n'
    mm-secret -H -c 8 -p 3 --seed a >ruled
    gives 'mm-score -g --secret-file ruled' '' "secret $(tail -n 1 ruled)\n" 1
    mm-secret -n 2 >two
    refuses 'mm-score -g --secret-file two' '' 'two: line 2: '
    refuses 'mm-score -g --secret-file /dev/null' '' 'no code'
    refuses 'mm-score -g --secret-file missing' '' 'missing: No such file'
}

test_bad_usage() {
    refuses 'mm-score' '' 'give a SECRET'
    refuses 'mm-score --evil 1234' '' 'unexpected operand'
    refuses 'mm-score -g 1234 1122' '' 'unexpected operand'
    refuses 'mm-score --pairs -g' '' 'do not go together'
    refuses 'mm-score -u 1234 1122' '' 'repeats the colour 1'
    refuses 'mm-score 3 6 3 2 12' '' 'has 2 pegs, not 1'
}

test_an_option_holds_wherever_it_stands() {
    gives 'mm-score --evil -H -t 1' '1122\n' 'game pegs=4 colors=6 tries=1\n1122 0 0\nsecret 3333\n' 1
}

test_keep_going() {
    run 'mm-score --keep-going -g -t 2 --hard 3632' 'game pegs=5\n1122\n11\033[2J\n1122\ngame pegs=3\n3632\n' 0
    equal "$(sed 's/^\(# error: line .\).*/\1/' .out | xargs)" \
        '# error: line 1 1122 1 0 # error: line 3 # error: line 4 # error: line 5 3632 4 0'
    equal "$(grep -c 3632 .out) $(tr -d '[:print:]\n' <.out)$(cat .err)" '1 '
    gives 'mm-score --keep-going -g 3632 | sed 1d' 'game scoring=marks\n1122\n' '1122 1 0\nsecret 3632\n'
    refuses 'mm-score --keep-going 3632' '' 'add -g'
}
