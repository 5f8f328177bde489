# shellcheck shell=sh
# shellcheck disable=SC2154 # measure() sets $seconds
# -s lookahead at the default effort.

total_in() {
    sed -n 's/^total //p' "$1"
}

row_lookahead_5x8() {
    measure 5 mm-solve -q -p 5 -c 8 -s entropy --stats
    other=${baseline_seconds:-$seconds}
    measure 1 sh -c 'mm-solve -q -p 5 -c 8 -s lookahead --stats >stats'
    report 'lookahead 5x8' "$other" "total $(total_in stats); other: entropy, the baseline's if there is one"
}

# Each board comes with its least total. The share is of the way from entropy's total to that.
row_lookahead_share() {
    for board in 4x6:5625 4x7:11228 4x8:20471 4x9:34666 4x10:55632 3x9:3596 3x10:5242 5x5:13496 \
        5x6:36721 6x4:17281 7x3:8715 8x3:28430 8x2:1104; do
        size=${board%:*}
        solve="mm-solve -q -p ${size%x*} -c ${size#*x} --stats"
        $solve -s entropy >greedy
        measure 1 sh -c "$solve -s lookahead >stats"
        share=$(((100 * ($(total_in greedy) - $(total_in stats))) / ($(total_in greedy) - ${board#*:})))
        report "lookahead $size" '' "total $(total_in stats), $share% of the way"
    done
}
