# shellcheck shell=sh
# shellcheck disable=SC2154 # measure() sets $seconds
# Wordle. WORDLE_SECRETS and WORDLE_GUESSES name its two lists, without which these rows do nothing.
# WORDLE_PEER is the program `wordle` from alex1770/wordle.

# wordle RUNS WORK PEER_OPTIONS OPTIONS
wordle() {
    [ -n "${WORDLE_SECRETS:-}" ] || return 0
    other=''
    [ -z "${WORDLE_PEER:-}" ] || [ -z "$3" ] ||
        measure_other 1 sh -c "$WORDLE_PEER -a $WORDLE_GUESSES -h $WORDLE_SECRETS $3 >peer"
    measure "$1" sh -c "mm-solve -q --scoring marks --codes $WORDLE_SECRETS --guesses $WORDLE_GUESSES $4 >ours"
    report "Wordle, $2" "$other" "$(grep '^total' ours || :)"
}

row_wordle_salet() { wordle 3 'prove salet, -j 1' '-w salet' '-s optimal --opening salet --stats -j 1'; }
row_wordle_trace() { wordle 3 'prove trace, -j 1' '-w trace' '-s optimal --opening trace --stats -j 1'; }
row_wordle_hard() {
    for word in salet crate; do
        wordle 3 "hard, prove $word, -j 1" "-H -w $word" "--hard -t 6 -s optimal --opening $word --stats -j 1"
    done
}
row_wordle_least_tries() { wordle 1 'least tries, -j 1' '' '--least-tries -j 1 </dev/null'; }
row_wordle_lookahead() { wordle 3 'lookahead, -j 1' -n10 '-s lookahead --stats -j 1'; }

row_long_wordle() { wordle 1 'the whole proof, -j 1' '' '-s optimal --stats -j 1'; }

row_long_lants() {
    secrets=${WORDLE_SECRETS:-} WORDLE_SECRETS=${WORDLE_GUESSES:-}
    wordle 1 'all words within 6, -j 1' '' '-s lookahead --opening lants --max-depth 6 --stats -j 1'
    WORDLE_SECRETS=$secrets
}

row_wordle_refute() {
    [ -n "${WORDLE_SECRETS:-}" ] || return 0
    awk 'NR % 260 == 1' "$WORDLE_GUESSES" >openings
    wordle 1 'refute 50 openings, -j 1' '-s -b7921 -t openings' \
        "-s optimal -j 1 --below 7921 --totals $(xargs <openings) </dev/null"
}

# After the first turn, fuzzy leaves many more words than salet.
row_wordle_next() {
    [ -n "${WORDLE_SECRETS:-}" ] || return 0
    measure_other 200 /bin/true
    for guess in salet fuzzy; do
        echo "$guess ....." >turn
        measure 100 mm-solve --scoring marks --codes "$WORDLE_SECRETS" --guesses "$WORDLE_GUESSES" --from turn --next
        report "Wordle, --next after $guess" "$other" 'other: /bin/true'
    done
}

# The built-in words, with the system's dictionary. The second turn is the largest that the opening
# can leave.
row_words_next() {
    measure_other 200 /bin/true
    : >turn
    for turn in first second; do
        measure 100 mm-solve --rules words --from turn --next
        report "built-in words, $turn --next" "$other" 'other: /bin/true'
        opening=$(mm-solve --rules words --next </dev/null)
        mm-secret --rules words --all | sed "s/\$/ $opening/" | mm-score --rules words --pairs |
            cut -d' ' -f2- | sort | uniq -c | sort -rn | awk 'NR == 1 { print $2, $3 }' >turn
    done
}

# The built-in words were chosen without this list, so some of its secrets are not among them.
row_words_wordle() {
    [ -n "${WORDLE_SECRETS:-}" ] || return 0
    measure 1 sh -c "mm-solve --rules words --play <$WORDLE_SECRETS >games 2>/dev/null"
    report "built-in words, Wordle's secrets" '' \
        "$(mm-review --summary games | grep -e ^games -e ^solved | xargs)"
}

# Debian's package wbrazilian has 275,000 lines.
row_dictionary() {
    dictionary=/usr/share/dict/brazilian
    [ -r $dictionary ] || return 0
    : >turn
    measure_other 20 wc -w $dictionary
    measure 20 mm-solve --rules words --dictionary $dictionary --from turn --remaining
    report 'a dictionary, --remaining' "$other" 'other: wc -w'
}
