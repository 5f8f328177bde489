# shellcheck shell=sh
# Names, scorings and lists, as options, variables and keys of the game line.

test_many_colours_and_names() {
    gives 'mm-score -c 36 Z0A9 a9zz' '' 'A9ZZ 0 3\n'
    gives 'mm-score --symbols red,Green,blue red-green-blue' 'Blue green RED\n' 'blue,Green,red 1 2\n'
    gives 'MM_SYMBOLS=on,off mm-secret -H -p 1 --all' '' \
        'game pegs=1 colors=2 tries=10 symbols=on,off\non\noff\n'
    refuses 'mm-secret -c 37' '' '2 to 36'
    refuses 'mm-secret -p 8 -c 24' '' '10^11'
    refuses 'mm-secret --symbols red,,blue' '' '1 to 16'
}

test_scorings() {
    gives 'mm-score -H --scoring blacks 3632 3123' '' \
        'game pegs=4 colors=6 tries=10 scoring=blacks\n3123 1\n'
    gives 'MM_SCORING=marks mm-score --pairs' '3632 3323\n' '3632 3323 GYY.\n'
    gives 'mm-score --evil --scoring marks -p 2 -c 2' '12\n22\n' '12 .G\n22 GG\n'
    refuses 'mm-score --evil --scoring marks -p 10' '' '65536'
    refuses 'mm-score --scoring marks 1234' 'game pegs=4\n' 'an option says marks'
}

# Stored games hold the checksum, so these values must never change.
test_the_checksum_depends_only_on_the_set() {
    printf 'gale\ngame\nundo\n' >list
    printf '\357\273\277# mine\r\nUNDO\r\n\r\ng a m e\r\n"Gale"\r\nundo' >same
    echo tame >extra
    for options in '--codes list' '--codes same' '--codes same --symbols UNDOGAMELT'; do
        contains "$(sh -c "mm-secret -H -n 0 $options --guesses extra")" \
            ' codes=3:f0e2236460785d16 guesses=4:0c7ab85bf89ed403'
    done
    agree 'mm-secret -H --all --codes list' 'mm-secret -H --all --codes - --guesses list <same'
}

test_secrets_and_guesses_come_from_the_lists() {
    printf 'game\nundo\n' >list
    echo gale >extra
    export MM_CODES=list MM_SCORING=marks
    gives 'mm-secret --all' '' 'game\nundo\n'
    gives 'mm-score --guesses extra -g game' 'gale\nundo\nGame\n' 'gale GG.G\nundo ....\ngame GGGG\n'
    gives 'mm-score --pairs' 'game undo\nGame,game\n' 'game undo ....\ngame game GGGG\n'
    gives 'mm-score --evil -t 1' 'game\n' 'game ....\nsecret undo\n' 1
    gives "mm-secret --codes '' -p 1 -c 2 --all" '' '1\n2\n'
    refuses 'mm-score game' 'gale\n' 'line 1: "gale" is not in the list'
    refuses 'mm-score --guesses extra gale game' '' 'cannot be the secret'
}

test_a_game_line_finds_its_list() {
    printf '190\n087\n' >list
    echo 191 >other
    mm-secret -H -n 0 -c 10 --codes list >line
    echo 087 | cat line - >guesses
    gives 'mm-score --codes list 190 <guesses | tail -n 1' '' '087 0 1\n'
    gives 'MM_CODES=list mm-score -g 087 <guesses' '' '087 3 0\n'
    refuses 'mm-score --codes list 190' '087\n' 'list: line 1: '
    refuses 'mm-score 190 <guesses' '' 'give it with --codes'
    refuses 'MM_CODES=other mm-score -g <guesses' '' 'other is a different list'
    refuses 'mm-score --pairs --codes list' 'game colors=10\n' 'has no list'
}

test_a_table_of_several_games() {
    printf 'player,guess,white,black,secret\nAna,1122,0,1,3632\nRui,1122,0,0,\nRui,3456,0,4,\n' >table
    gives 'mm-review --csv <table | cut -d, -f1,4,5' '' 'breaker,secret,guesses\nAna,3632,1\nRui,3456,2\n'
    refuses 'mm-score 3632' '#1 1122\n' 'line 1: '
    refuses 'mm-match mm-solve' 'game color=8\n' 'the key for that rule is colors'
}

test_a_zero_byte_is_not_only_called_utf16() {
    refuses 'mm-solve --remaining' '1122 1 0\0000\n' 'or has a zero byte'
}
