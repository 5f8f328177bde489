# shellcheck shell=sh
# Holds the README, the man pages, --help and the completions to what the tools do.

# Splits a document's examples into N.sh, a line after "$ ", and N.out, the lines that follow it.
# A command goes on after a line that ends in | or \. A script is saved under the name that its
# second line gives, as "# NAME".
extract_examples() {
    sed 's/\\&//g; s/\\e/\\/g' "$1" | awk '
        /^(\.Ed|```)/ { n_open = 0; script = "" }
        /^#!/ && !n_open { first = $0; getline; script = $2; print first >script; print script >"scripts" }
        script { print >script; next }
        /^\$ / { n_open = 1; n++; printf "" >(n ".out"); $0 = substr($0, 3); goes_on = 1 }
        goes_on { print >(n ".sh"); goes_on = /[|\\]$/; next }
        n_open { print >(n ".out") }'
    [ ! -e scripts ] || xargs chmod +x -- <scripts
}

# In N.out, a last line of "..." stands for the rest.
check_examples() (
    mkdir "$(basename "$1")" && cd "$(basename "$1")" || exit
    extract_examples "$1"
    n=1
    while [ -e $n.sh ]; do
        got=$(sh $n.sh) || :
        wanted=$(cat $n.out)
        case $wanted in
        *...) case $got in "${wanted%...}"*) got=$wanted ;; esac ;;
        esac
        [ "$got" = "$wanted" ] || fail "$1: $(cat $n.sh)" "got:" "$got" "wanted:" "$wanted"
        n=$((n + 1))
    done
    echo $((n - 1))
)

test_examples() {
    examples=0
    for document in "$ROOT/README.md" "$ROOT"/man/*; do
        count=$(check_examples "$document")
        examples=$((examples + count))
    done
    equal "$examples" "$(cat "$ROOT/README.md" "$ROOT"/man/* | grep -c '^\$ ')"
}

tools() {
    for tool in "$BUILD"/bin/*; do basename "$tool"; done
}

# The options named in a text, sorted.
options() {
    grep -oE -e '(^|[^[:alnum:]-])(-[[:alpha:]]|--[a-z][a-z-]+)\b' | sed 's/^[^-]//' | sort -u | xargs
}

test_help_fits_a_screen_and_has_an_example() {
    for tool in $(tools); do
        "$tool" --help >help
        "$tool" -h | cmp - help
        grep -q '^Example: .*mm-' help || fail "$tool: no example"
        # mm-solve has more options than a small screen has lines.
        if [ "$tool" = mm-solve ]; then lines=60; else lines=24; fi
        awk -v lines=$lines 'length > 80 || NR > lines { exit 1 }' help || fail "$tool: --help is too large"
        "$tool" --version | grep -qE "^$tool .* [0-9]+\.[0-9]+\.[0-9]+$"
    done
}

zsh_specs() {
    zsh -fc '_arguments() { shift; print -rl -- "$@"; }; service=$1; . $2' zsh "$1" "$ROOT/cmd/completion/_mastermind"
}

# The options that a page describes, from stdin.
page_options() {
    grep -ohE 'Fl -?[[:alpha:]][a-z-]*' | sed 's/Fl /-/'
}

# A tool's page leaves the options that all tools share to mastermind(6).
test_help_pages_and_completions_list_the_same_options() {
    rules=$(mm-secret --help | sed -n '/^Rules:/,/^Example/p' | grep -v '^Example' | options)
    for option in $rules; do
        page_options <"$ROOT/man/mastermind.6" | grep -qx -e "$option" || fail "mastermind.6 lacks $option"
    done
    for tool in $(tools); do
        listed=$("$tool" --help | grep -v '^Example' | options)
        page_options <"$(echo "$ROOT/man/$tool".?)" >page
        echo -h --help --version >>page
        if "$tool" --help | grep -q '^Rules:'; then echo "$rules" >>page; fi
        equal "$tool page: $(options <page)" "$tool page: $listed"
        equal "$tool bash: $(bash "$ROOT/tests/complete.bash" "$tool" - | options)" "$tool bash: $listed"
        equal "$tool zsh: $(zsh_specs "$tool" | sed 's/[:[].*//' | options)" "$tool zsh: $listed"
    done
}

test_every_strategy_is_completed_and_described() {
    for name in $(mm-solve -s none 2>&1 | sed -n 's/.*choose one of//p'); do
        contains " $(bash "$ROOT/tests/complete.bash" mm-solve -s '' | xargs) " " $name "
        zsh_specs mm-solve | grep -q -e "^--strategy=.*(.*$name" || fail "zsh lacks $name"
        grep -qE "^\.It .*$name" "$ROOT/man/mm-solve.1" || fail "mm-solve.1 lacks $name"
    done
    [ -n "${name:-}" ] || fail 'no strategy is named'
}

test_bash_completes_values() {
    equal "$(bash "$ROOT/tests/complete.bash" mm-solve -s e | xargs)" 'expected entropy'
    equal "$(bash "$ROOT/tests/complete.bash" mm-quest --roster r de)" delete
}
