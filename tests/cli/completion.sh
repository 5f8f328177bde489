# shellcheck shell=sh
# The values that the shells complete. manual.sh holds their options to --help.

# offers WANTED WORD...: bash splits a line into words at each = and :
offers() {
    wanted=$1
    shift
    equal "$(SHOW_COMPOPT=1 bash "$ROOT/tests/complete.bash" "$@" | sed 's/compopt //' | xargs)" "$wanted"
}

test_bash_completes_seats() {
    offers '+o default -o nospace exec:' mm-board --breaker ex
    offers '+o default expected entropy' mm-board --breaker computer : e
    offers '+o default knuth' mm-board --breaker = computer : k
    offers '+o default' mm-board --maker computer :
    offers '+o default' mm-board --breaker human :
    offers '' mm-board --breaker exec : ./
}

test_bash_offers_files_only_where_they_fit() {
    offers '' mm-solve --book ''
    offers '' mm-review --summary ''
    offers '+o default' mm-solve --seed ''
    offers '+o default' mm-solve -p ''
    offers '+o default 1 2 3 4 5 6 7 8 9' mm-solve --effort =
    offers '+o default knuth parts expected entropy' mm-review -s ''
}

test_bash_completes_the_values_that_help_lists() {
    offers '+o default pegs blacks marks total' mm-score --scoring ''
    offers '+o default words' mm-solve --rules = w
}

# Before 4.1, bash could not parse an extended pattern unless they were turned on.
test_bash_needs_no_extended_patterns() {
    if grep -n '[*?+@!](' "$ROOT/cmd/completion/mastermind.bash" | grep '\[\[\|case'; then fail 'found one'; fi
}

# completes TYPED SHOWN: types a line, a tab and a mark, so that an added blank shows.
completes() {
    terminal send-keys C-u "$1" Tab '%'
    shows "> $2%"
}

check_shell() {
    : >words.txt
    shows '^>'
    completes 'mm-board --breaker ex' 'mm-board --breaker exec:'
    completes 'mm-board --breaker=computer:kn' 'mm-board --breaker=computer:knuth '
    completes 'mm-solve --rules jo' 'mm-solve --rules jotto '
    completes 'mm-score --scoring to' 'mm-score --scoring total '
    completes 'mm-solve --next wo' 'mm-solve --next words.txt '
    completes 'mm-solve --book wo' 'mm-solve --book words.txt '
}

test_in_bash() {
    echo "PS1='> '; . '$ROOT/cmd/completion/mastermind.bash'" >rc
    open 'bash --rcfile rc -i'
    check_shell
}

test_in_zsh() {
    echo "PS1='> '; bindkey -e; fpath+='$ROOT/cmd/completion'; autoload compinit; compinit -uD" >.zshrc
    open 'zsh -di'
    check_shell
}
