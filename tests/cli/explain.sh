# shellcheck shell=sh
# The wording of --explain, against the corpus in tests/explanations. After a change, renew it with
#     RENEW=1 make check TESTS=tests/cli/explain.sh
# and read each sentence of the difference. The facts, which are indented, must not change.

corpus=$ROOT/tests/explanations

# A line "? OPTIONS: TURN; TURN" gives a position, and the lines below it are its explanation.
explain_each() {
    sed -n 's/^? //p' "$1" | while IFS=: read -r options turns; do
        echo "? $options:$turns"
        # shellcheck disable=SC2086 # they are several words
        echo "$turns" | tr ';' '\n' | mm-solve --explain $options 2>/dev/null | awk '
            /^(step|secret)/ { printf "%s%s\n", facts ? "\n" : "", $0; facts = 0; next }
            { printf "%s%s", facts++ ? ", " : "    ", $0 }
            END { print facts ? "\n" : "" }'
    done
}

test_the_corpus() {
    cp "$corpus"/*.list .
    for file in "$corpus"/*.txt; do
        explain_each "$file" >explained
        [ -z "${RENEW:-}" ] || cp explained "$file"
        diff "$file" explained >&2
    done
}

# The strings of the rules, and those that the other files say, cut at their fields. One is left out:
# it is for notes that contradict each other in a way that no rule sees, and no position is known to.
test_the_corpus_has_every_sentence() {
    cd "$ROOT/lib/deduce" || exit
    { grep -hv '^ \*\|^/\*\|^#' infer*.c; grep -hv '^ \*\|^/\*\|^#\|strn*cmp\|refuse' sentences.c explainer.c; } |
        grep -oE '"[^"]*"' | sed -E 's/\{[^}]*\}|%[.*a-z]*|"/\n/g' | grep '[a-z].* ' | sed 's/ $//' | sort -u |
        grep -v 'no code can be made' |
        while IFS= read -r words; do
            grep -qiF -e "$words" "$corpus"/*.txt || fail "no explanation says: $words"
        done
}
