# shellcheck shell=sh

game='game pegs=4 colors=6 tries=10'
knuth='1122 1 0\n1344 0 1\n3526 1 2\n1462 1 1\n3632 4 0\n'

test_grades_of_knuths_game() {
    gives mm-review "$game maker=Ana\n$knuth" "$game maker=Ana
1 1122 1 0 1296 256 1234 94 -0.55
2 1344 0 1 256 44 1345 99 -0.68
3 3526 1 2 44 7 3525 100 -0.79
4 1462 1 1 7 1 1462 100 +0.00
5 3632 4 0 1 1 3632 100 +0.00\n"
}

test_best_is_what_entropy_plays() {
    for rules in '-p 4 -c 6' '-p 4 -c 10 -u' '-p 7 -c 7'; do
        run "mm-secret --seed best $rules -H | mm-solve --play -s entropy | mm-review" '' 0
        equal "$(awk 'NR > 1 && ($2 != $7 || $8 != 100)' .out)" ''
        equal "$(tail -n 1 .out | cut -d ' ' -f 6)" 1
    done
}

test_earlier_games_change_no_grade() {
    mm-secret --seed cache -n 6000 | mm-solve --play -s random --seed cache >many
    mm-secret --seed other -n 20 | mm-solve --play -s random --seed cache >few
    agree 'mm-review few' "mm-review many few | tail -n $(wc -l <few)"
}

test_the_largest_board() {
    run 'mm-review -p 10 -c 10' '0000000000 0 0\n' 0
    equal "$(cut -d ' ' -f 1-6 .out)" '1 0000000000 0 0 10000000000 3486784401'
}

test_one_code_left() {
    gives 'mm-review -p 1 -c 2' '1 0 0\n1 0 0\n2 1 0\n' \
        '1 1 0 0 2 1 1 100 +0.00\n2 1 0 0 1 1 2 0 +0.00\n3 2 1 0 1 1 2 100 +0.00\n'
}

test_nothing_fits() {
    gives 'mm-review -p 1 -c 2' '1 0 0\n2 0 0\n1 0 0\n' \
        '1 1 0 0 2 1 1 100 +0.00\n2 2 0 0 1 0 2 100 -\n3 1 0 0 0 0 - - -\n'
    contains "$(cat .err)" 'secret CODE'
}

test_boards_and_symbols_may_change() {
    run mm-review 'game symbols=RGBYOP\nrrgg 4 0\ngame pegs=1 colors=2\n2 1 0\ngame pegs=4\n1122 4 0\n' 0
    equal "$(grep '^1' .out | cut -d ' ' -f 2,5,7 | tr '\n' ,)" 'RRGG 1296 RGBY,2 2 1,1122 1296 1234,'
}

test_an_endless_game() {
    run "yes '1111 0 0' | head -n 20000 | mm-review | tail -n 1 | cut -d ' ' -f 1,5,6,8,9" '' 0
    equal "$(cat .out)" '20000 625 625 0 +0.00'
}

test_names_a_wrong_score() {
    for mode in '' --summary --standings; do
        refuses "mm-review $mode" '1122 1 0\n\n3526 1 1\n3632 4 0\n' 'line 3: turn 2' 1
        contains "$(cat .err)" '"3526 1 2"'
        refuses "mm-review $mode" '1122 0 0\nsecret 3632\n1111 4 0\n' '"1122 1 0"' 1
        test -s .out
    done
}

test_a_revealed_secret_outweighs_a_win() {
    refuses 'mm-review --summary' '1344 0 1\n1122 4 0\nsecret 3632\n' '"1122 1 0"' 1
    equal "$(wc -l <.err)" 1
}

test_where_games_end() {
    gives 'mm-review --summary' \
        "1111 4 0\nsecret 1111\n1122 1 0\n$game\n$game\nsecret 2222\nGame 4\n1122 1 0\n1111 0 0\n3632 4 0\n1122 1 0" \
        'games 5\nsolved 2\ntotal 4\nmean 2.0000\nmax 3\nlength 1 1\nlength 2 0\nlength 3 1\n'
}

test_no_games() {
    gives 'mm-review --summary' "$game\n" 'games 0\nsolved 0\ntotal 0\nmean -\nmax -\n'
    gives 'mm-review --standings' '' ''
    gives mm-review '' ''
}

test_summary_equals_the_solvers_own() {
    agree 'mm-secret --all | mm-solve --play | mm-review --summary' 'mm-solve --stats'
}

test_standings() {
    gives 'mm-review --standings' "1122 1 0\n$game breaker=\"Ana Rita\"\n$knuth${knuth}\
game tries=8 breaker=Rui forfeit=late\nsecret 1111\n1111 4 0\n$game breaker=Eva\n1111 4 0\n" \
        '1 1 1 0 1.0000 Eva\n2 2 2 0 5.0000 Ana Rita\n3 2 1 1 6.0000 Rui\n4 1 0 0 11.0000 -\n'
}

test_a_short_loss_ranks_below_a_long_win() {
    gives 'mm-review --standings' "game tries=2 breaker=Ana\n1122 0 0\n3344 0 0\n$game breaker=Rui\n${knuth}\
game tries=7 breaker=Eva\n$knuth" '1 1 1 0 5.0000 Rui\n1 1 1 0 5.0000 Eva\n3 1 0 0 11.0000 Ana\n'
}

test_many_breakers() {
    seq 3000 | sed 's/.*/game breaker=b&\n1111 4 0/' >games
    run 'mm-review --standings games games' '' 0
    equal "$(cat .out)" "$(seq 3000 | sed 's/^/1 2 2 0 1.0000 b/')"
}

test_names_stay_text() {
    gives 'mm-review --standings' 'game breaker="Zé\\x1b[2J"\n1111 4 0\n' '1 1 1 0 1.0000 Zé\\x1b[2J\n'
}

test_warns_once_of_mixed_boards() {
    refuses 'mm-review --summary' '1111 4 0\ngame pegs=3\n111 3 0\ngame pegs=2\n11 2 0\n' \
        'different boards' 0
    equal "$(wc -l <.err)" 1
    run 'mm-review --standings' '1111 4 0\ngame tries=3 symbols=RGBYOP\nRRRR 4 0\n' 0
    equal "$(cat .err)" ''
}

test_each_file_starts_afresh() {
    printf 'game pegs=3 breaker=Ana\n111 0 0\n' >first
    printf '1111 4 0\n' >second
    gives 'mm-review --standings first - second' '2222 4 0\n' '1 2 2 0 1.0000 -\n2 1 0 0 11.0000 Ana\n'
}

test_a_spreadsheets_transcript() {
    printf '%b' "$knuth" >clean
    printf '\357\273\277My game;;;\r\nTurn;White;Black;Guess\r\n' >saved
    awk '{ printf "%d;%s;%s;\"%s\"\r\n", NR, $3, $2, $1 }' clean >>saved
    agree 'mm-review clean' 'mm-review saved'
}

test_bad_input() {
    printf '1122 1 0\n1122 5 0\n' >games
    refuses 'mm-review games' '' 'games: line 2'
    refuses 'mm-review missing' '' missing
    refuses 'mm-review --summary --standings' '' standings
    refuses 'mm-review -p 5' "$game\n" pegs
    refuses 'mm-review --summary >/dev/full' '' 'No space'
}

test_memory_stays_flat() {
    [ -z "${SANITIZED:-}" ] || skip 'sanitizers reserve too much memory'
    run "yes '1111 4 0' | head -n 2000000 | (ulimit -v 16000; mm-review --summary)" '' 0
    equal "$(head -n 1 .out)" 'games 2000000'
}

test_a_win_after_the_last_try_is_no_win() {
    late='game tries=1 breaker=Ana\n1122 1 0\n3632 4 0\n'
    gives 'mm-review --standings' "$late$late" '1 2 0 0 2.0000 Ana\n'
    equal "$(cat .err)" 'mm-review: line 3: a win on turn 2 counts as unsolved, since tries=1'
    gives 'mm-review --summary' "$late" 'games 1\nsolved 0\ntotal 0\nmean -\nmax -\n'
    gives 'mm-review --csv | tail -n 1' "$late" 'Ana,4,6,3632,2,0,,\r\n'
    gives 'mm-review --standings -t 2' "$late" '1 1 1 0 2.0000 Ana\n'
}

test_bare_turns_have_no_limit_of_tries() {
    yes '1111 0 0' | head -n 11 >long
    echo '2222 4 0' >>long
    gives 'mm-review --standings long' '' '1 1 1 0 12.0000 -\n'
    equal "$(cat .err)" ''
    gives 'mm-review --standings long -' 'game breaker=Ana\n1111 0 0\n' '1 1 1 0 12.0000 -\n2 1 0 0 13.0000 Ana\n'
    gives '{ echo game breaker=Ana; cat long; } | mm-review --standings' '' '1 1 1 0 12.0000 Ana\n'
    gives 'MM_TRIES=10 mm-review --standings long' '' '1 1 0 0 11.0000 -\n'
}

test_csv() {
    headings='breaker,pegs,colors,secret,guesses,solved,forfeit,seconds\r\n'
    gives 'mm-review --csv' '' "$headings"
    gives 'mm-review --csv' "1122 1 0\n$game breaker=Ana seconds=1.250\n${knuth}1111 4 0
game pegs=3 colors=9 breaker=Rui forfeit=late\nsecret 987\n" \
        "$headings,4,6,,1,0,,\r\nAna,4,6,3632,5,1,,1.250\r\nAna,4,6,1111,1,1,,\r\nRui,3,9,987,0,0,late,\r\n"
}

test_standings_as_csv() {
    headings='rank,breaker,games,solved,forfeited,mean\r\n'
    gives 'mm-review --standings --csv' '' "$headings"
    gives 'mm-review --csv --standings' "1111 4 0\n$game breaker=\"=Ana, Rita\" forfeit=late\nsecret 1111\n$knuth" \
        "${headings}1,,1,1,0,1.0000\r\n2,\"'=Ana, Rita\",2,1,1,8.0000\r\n"
    refuses 'mm-review --summary --csv' '' 'do not go together'
}

# shellcheck disable=SC2086 # the guesses are several words
test_the_best_guess_is_legal_in_hard_mode() {
    for rules in words jotto classic; do
        export MM_RULES=$rules
        for secret in $(mm-secret --seed hard -n 3); do
            echo "$secret" | mm-solve --hard --play -s first -t 99 | mm-review >grades
            # mm-score refuses a best guess that the guesses before it forbid.
            awk 'NR > 1 { print played, $(NF - 2); played = played " " $2 }' grades >lines
            [ -s lines ]
            while read -r guesses; do mm-score --hard "$secret" $guesses >scored; done <lines
        done
    done
}

test_grades_line_up_at_a_terminal() {
    printf '%s\n' crane slate >words
    open 'echo 1122 1 0 | mm-review; echo crane ..G.G | mm-review --codes words --scoring marks'
    shows '^turn  guess black white before  after   best skill   luck$' \
        '^   1   1122     1     0   1296    256   1234    94  -0.55$' \
        '^turn  guess  marks before  after   best skill   luck$' \
        '^   1  crane  ..G.G      2      1  crane   100  +0.00$'
}

test_csv_keeps_names_as_text() {
    while IFS='|' read -r name field; do
        printf 'game breaker="%s"\n1111 4 0\n' "$name" >game
        equal "$(mm-review --csv game | tail -n 1)" "$(printf '%s,4,6,1111,1,1,,\r' "$field")"
    done <<'END'
=1+1, x|"'=1+1, x"
 @SUM(A1)|' @SUM(A1)
-2|'-2
a;=1|"a;=1"
say \"Zé\"|"say ""Zé"""
\x1b[2J|\x1b[2J
END
}

test_best_follows_the_strategy() {
    for strategy in knuth parts expected; do
        run "echo 3632 | mm-solve --play -s $strategy | mm-review -s $strategy" '' 0
        equal "$(awk 'NR > 1 && ($2 != $7 || $8 != 100)' .out)" ''
    done
    refuses 'mm-review -s optimal' '' 'knuth, parts, expected or entropy'
}

# The grades go to a pipe that is read slowly, so the work lasts as long as the test needs.
test_progress_shows_the_time_left() {
    yes '1111 4 0' | head -n 200000 >games
    open 'mm-review games | while head -c 30000 >chunk && [ -s chunk ]; do sleep 0.05; done'
    shows 'mm-review: [0-9]* games; [0-9.]*%, about [0-9]* .* left'
}
