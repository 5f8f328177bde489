# shellcheck shell=sh
# shellcheck disable=SC2154 # measure() sets $seconds

row_book_check() {
    measure_other 1 sh -c 'mm-solve -p 6 -c 8 --tree -q >book'
    measure 3 mm-book --check book
    report 'mm-book --check, 6x8' "$other" 'other: mm-solve --tree'
    rm book
}

row_shards() {
    measure_other 1 mm-solve -c 9 -s optimal --stats -q
    measure 1 sh -c 'mm-solve -c 9 --moves </dev/null |
        xargs -n 1 mm-solve -c 9 -s optimal -q --below 34667 --totals'
    report 'optimal 4x9, shard by shard' "$other" 'other: undivided'
}

# The answers are ready in a file, so no round trip is counted.
row_again() {
    mm-secret --seed bench -n 10000 >secrets
    mm-solve --play <secrets | sed '/^game/d; s/^.... //' >answers
    measure_other 10 sh -c 'mm-solve --play <secrets'
    measure 10 sh -c 'mm-solve --again <answers'
    report '10,000 games through --again' "$other" 'other: --play'
}
