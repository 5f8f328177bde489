# shellcheck shell=sh
# shellcheck disable=SC2154 # measure() sets $seconds

row_review_summary() {
    mm-secret --seed bench -n 1000000 | mm-solve --play >games
    measure_other 3 wc -w games
    measure 3 mm-review --summary games
    report 'summary of 1,000,000 games' "$other" 'other: wc -w'

    measure_other 3 sh -c 'cat games | mm-review --summary'
    measure 1 sh -c 'for i in 1 2 3 4 5 6 7 8 9 10; do cat games; done | mm-review --summary'
    report 'summary of 10,000,000 games, piped' "$other" 'other: 1,000,000 of them'
    rm games
}

row_review_grades() {
    mm-secret --seed bench -n 100000 | mm-solve --play >games
    measure 3 mm-review games
    report 'grades of 100,000 games' ''
}

row_match() {
    mm-secret --all >secrets
    measure_other 3 sh -c 'while read -r _; do sh -c "mm-solve --next </dev/null"; done <secrets'
    measure 3 sh -c 'mm-match mm-solve <secrets'
    report 'mm-match mm-solve, 1296 games' "$other" 'other: only starting it as often'
}
