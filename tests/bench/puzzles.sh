# shellcheck shell=sh disable=SC2154 # run.sh sets $seconds
# mm-puzzle and --explain, beside /bin/true.

# slowest_seed WORK FUNCTION: reports the slowest of 20 seeds, each of which the function measures.
slowest_seed() {
    for seed in $(seq 20); do
        "$2" "$seed"
        echo "$seconds $megabytes $baseline_seconds"
    done | sort -g | tail -n 1 >slowest
    read -r seconds megabytes baseline_seconds <slowest
    measure_other 200 /bin/true
    report "$1" "$other" 'slowest of 20 seeds; other: /bin/true'
}

make_easy() { measure 20 mm-puzzle --level easy --seed "$1"; }
make_medium() { measure 20 mm-puzzle --level medium --seed "$1"; }

explain_hard() {
    mm-puzzle --level hard --seed "$1" >puzzle
    measure 20 mm-solve --explain --from puzzle
}

row_puzzle_easy() { slowest_seed 'easy puzzle 4x6' make_easy; }
row_puzzle_medium() { slowest_seed 'medium puzzle 4x6' make_medium; }
row_explain_hard() { slowest_seed '--explain of a hard puzzle 4x6' explain_hard; }

# mean_puzzle PEGS COLORS LEVEL
mean_puzzle() {
    measure_other 200 /bin/true
    measure 3 mm-puzzle -p "$1" -c "$2" --level "$3" --seed bench -n 100
    per 100
    report "$3 puzzle $1x$2" "$other" 'mean of 100; other: /bin/true'
}

row_puzzle_hard() { mean_puzzle 4 6 hard; }

row_puzzle_5x8() {
    for level in easy medium hard; do mean_puzzle 5 8 "$level"; done
}

# explain_weak_turns SECRET: guesses that all have three blacks tell little alone, so the steps are
# wide.
explain_weak_turns() {
    secret=$1
    set -- -p "${#secret}" -c 4 --scoring blacks
    mm-secret "$@" --seed bench -n 2000 | sed "s/^/$secret /" | mm-score "$@" --pairs |
        awk '$3 == 3 && ++turns <= 99 { print $2, $3 }' >turns
    measure_other 200 /bin/true
    measure 3 mm-solve "$@" --explain --from turns
    report "--explain of 99 turns ${#secret}x4" "$other" 'other: /bin/true'
}

row_explain_99_turns() {
    explain_weak_turns 12341234
    explain_weak_turns 1234123412
}
