# shellcheck shell=sh
# Named rules and the built-in words, hard mode in the makers, and Jotto's scoring.

WORDS='game pegs=5 colors=26 tries=6 symbols=abcdefghijklmnopqrstuvwxyz scoring=marks'
JOTTO='game pegs=5 colors=26 tries=20 symbols=abcdefghijklmnopqrstuvwxyz scoring=total'

with_dictionary() {
    printf "Paris\nzzzzz\ncaf\303\251\nit's\nlonger\naahed\nqwert" >dictionary
    export MM_SYSTEM_WORDS="$PWD/dictionary"
}

line_of() {
    mm-secret -H -n 0 "$@"
}

test_each_name_sets_its_rules() {
    equal "$(line_of --rules classic)" 'game pegs=4 colors=6 tries=10'
    equal "$(line_of --rules super)" 'game pegs=5 colors=8 tries=12'
    equal "$(line_of --rules bulls)" 'game pegs=4 colors=10 tries=10 unique=1'
    equal "$(line_of --rules kids)" 'game pegs=3 colors=6 tries=6 scoring=marks'
    equal "$(MM_RULES=Padlock line_of)" 'game pegs=3 colors=10 tries=10'
    equal "$(line_of --rules wordle)" "$(line_of --rules words)"
    refuses 'mm-secret --rules chess' '' 'classic super bulls'
    refuses 'MM_RULES=chess mm-secret' '' MM_RULES
}

# Stored games and dailies hold these checksums. Another list needs another name.
test_the_built_in_words_never_change() {
    equal "$(line_of --rules words)" "$WORDS codes=2091:33e8236604ff654e"
    equal "$(line_of --rules jotto)" "$JOTTO codes=1444:beb0f115d33a3165"
    mm-secret --rules words --all | cmp - "$ROOT/lib/game/builtin_words.txt"
    mm-secret --rules jotto --all >unique
    contains "$(line_of --codes "$ROOT/lib/game/builtin_words.txt")" codes=2091:33e8236604ff654e
    contains "$(line_of --codes unique)" codes=1444:beb0f115d33a3165
}

test_any_option_or_variable_overrides_one_rule() {
    equal "$(line_of -p 3 --rules bulls --no-unique)" 'game pegs=3 colors=10 tries=10'
    equal "$(MM_TRIES=7 line_of --rules super)" 'game pegs=5 colors=8 tries=7'
    equal "$(MM_RULES=super MM_SYMBOLS=RGB line_of)" 'game pegs=5 colors=3 tries=12 symbols=RGB'
    equal "$(MM_RULES=bulls line_of --rules classic)" 'game pegs=4 colors=6 tries=10'
    printf '123\n456\n' >list
    contains "$(line_of --rules words --codes list)" 'pegs=3 colors=6 tries=6 scoring=marks codes=2:'
    contains "$(line_of --rules words -u)" 'codes=1444:'
    refuses 'mm-secret --rules words -p 6' '' '--dictionary'
}

test_a_game_line_overrides_the_variable_but_not_the_option() {
    gives 'MM_RULES=words mm-solve --remaining' 'game pegs=2 colors=3\n' '9\n'
    refuses 'mm-solve --rules super --remaining' 'game pegs=2 colors=3\n' 'drop the option'
    printf 'crane\nslate\n' >list
    refuses 'mm-solve --rules words --remaining' "$(line_of --rules words --codes list)" built-in
}

test_a_game_line_selects_the_built_in_words() {
    printf 'crane\nslate\n' >list
    line_of --rules words >line
    gives 'mm-solve --remaining <line' '' '2091\n'
    gives 'MM_CODES=list mm-solve --remaining <line' '' '2091\n'
    refuses 'mm-solve --codes list --remaining <line' '' 'different list'
}

test_a_maker_takes_the_words_of_the_dictionary() {
    with_dictionary
    gives 'mm-score --rules words crane aahed zzzzz qwert slate' '' \
        'aahed Y..Y.\nzzzzz .....\nqwert ..YY.\nslate ..G.G\n'
    refuses 'mm-score --rules words crane paris' '' 'not in the dictionary'
    refuses 'mm-score --rules words aahed crane' '' 'cannot be the secret'
    refuses 'mm-score --rules words --guesses /dev/null crane aahed' '' 'not in the list'
    equal "$(line_of --rules words)" "$WORDS codes=2091:33e8236604ff654e"
    mm-secret --rules words --all >copy
    gives 'MM_SYSTEM_WORDS=missing mm-score --codes copy crane xxxxx' '' 'xxxxx 0 0\n'
    for file in missing /dev/null; do
        gives "MM_SYSTEM_WORDS=$file mm-score --rules words crane xxxxx" '' 'xxxxx .....\n'
    done
}

test_the_dictionary_is_read_under_the_rules_in_force() {
    with_dictionary
    refuses 'mm-score --rules words -u crane zzzzz' '' repeats
    gives 'mm-score --rules words -u crane qwert' '' 'qwert ..YY.\n'
    line_of --rules jotto >jotto.line
    { line_of --rules words && echo 'crane aahed' && cat jotto.line && echo 'crane aahed'; } >pairs
    contains "$(mm-score --pairs <pairs)" 'crane aahed 2'
    refuses 'cat pairs - | mm-score --pairs' 'crane abbey\n' 'not in the dictionary'
}

# The first is the only word of this dictionary that fits the row.
test_an_obscenity_can_be_played_but_is_never_suggested() {
    echo 'ovgpu fyhgf juber' | tr ' n-za-m' '\na-z' >rude
    { cat rude && echo zzzzz; } >dictionary
    export MM_SYSTEM_WORDS="$PWD/dictionary"
    run 'mm-score --rules words crane <rude' '' 0
    run 'mm-solve --rules words --list' 'bitcz GGGG.\n' 1
    [ ! -s .out ] || fail "suggested: $(cat .out)"
    gives 'mm-solve --rules words --guesses rude --list' 'bitcz GGGG.\n' "$(head -n 1 rude)\n"
}

test_what_was_played_opens_with_any_dictionary() {
    MM_SYSTEM_WORDS=missing mm-score -H --rules words crane xxxxx crane >game
    with_dictionary
    contains "$(mm-review --summary game)" 'solved 1'
    mm-book game >book
    contains "$(mm-book book)" ' xxxxx'
}

test_players_get_the_same_rules() {
    with_dictionary
    mm-secret -H --rules words --hard --seed 1 -n 3 >secrets
    agree 'mm-solve --play <secrets | grep -v ^game' 'mm-match mm-solve <secrets | grep -v ^game'
    contains "$(mm-match 'echo qwert; echo paris' <secrets || :)" 'guess 2: "paris" is not in the'
    contains "$(echo 3632 | MM_RULES=words MM_HARD=1 mm-match --rules classic --no-hard mm-solve)" '3632 4 0'
}

test_hard_mode_travels_and_its_option_overrides_a_game_line() {
    equal "$(MM_HARD=1 line_of)" 'game pegs=4 colors=6 tries=10 hard=1'
    refuses 'mm-score -g 3632' 'game hard=1\n1122\n1134\n' 'line 3: row 1 forbids 1134'
    refuses 'mm-score --hard -g 3632' 'game tries=5\n1122\n1134\n' 'row 1 forbids'
    run 'mm-score --no-hard -g 3632' 'game hard=1\n1122\n1134\n3632\n' 0
    run 'MM_HARD=1 mm-score -g 3632' 'game tries=5\n1122\n1134\n3632\n' 0
}

test_every_maker_refuses_what_hard_mode_forbids() {
    export MM_SYSTEM_WORDS=missing MM_RULES=words MM_HARD=1
    run 'mm-score -g cynic' 'cecum\ncache\ncocky\ncynic\n' 0
    refuses 'mm-score -g cynic' 'cecum\ncandy\n' 'row 1 forbids candy in hard mode: it needs another c'
    refuses 'mm-score cynic cecum candy' '' 'row 1 forbids candy'
    refuses 'mm-score --hard cynic' 'cecum\ncandy\n' 'line 2: row 1 forbids candy'
    refuses 'mm-score -H cynic' 'cecum\ncandy\n' 'line 2: row 1 forbids candy'
    run 'mm-score --hard cynic' 'cecum\ncynic\ncandy\n' 0
    run 'mm-score cynic' 'cecum\ncandy\n' 0
    refuses 'mm-score --rules classic --evil' '1122\n1122\n' 'row 1 forbids 1122'
    run 'mm-match "echo cecum; echo candy"' 'cynic\n' 1
    contains "$(cat .out)" forfeit=bad
    contains "$(cat .out)" 'row 1 forbids candy'
}

# These codes are too many to compare in pairs, and the numbers of these scores have gaps.
test_optimal_play_under_total_scoring_with_many_codes() {
    gives 'mm-solve --scoring total -p 3 -s optimal --stats | grep total' '' 'total 1271\n'
}

test_an_anagram_does_not_win_at_jotto() {
    gives 'mm-score --rules jotto -g bread' 'beard\ncrane\nbread\n' 'beard 5\ncrane 3\nbread win\n'
    gives 'mm-solve --rules jotto --list' 'beard 5\n' 'bread\n'
    gives 'mm-solve --scoring total -p 2 -c 3 --list' '12 2\n' '21\n'
    gives 'mm-solve --scoring total -p 2 -c 3 --list' '12 WIN\n' '12\n'
    refuses 'mm-solve --scoring total --list' '1122 5\n' 'or the word win'
    refuses 'mm-solve --scoring total --list' '1122 1 0\n' 'one number'
}

test_a_game_line_with_a_misspelt_name_is_refused() {
    refuses 'mm-solve --remaining' 'game rules=bull\n' 'write rules=bulls'
    refuses 'mm-solve --remaining' 'game rules=wordel\n' 'write rules=words'
    gives 'mm-solve --remaining' 'game rules=house\n' '1296\n'
}
