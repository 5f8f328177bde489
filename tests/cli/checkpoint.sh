# shellcheck shell=sh
# mm-solve --checkpoint.

size_of() {
    wc -c <"$1" | tr -d ' '
}

test_a_checkpoint_changes_no_output_and_is_kept() {
    tree='mm-solve -s optimal --tree'
    agree "$tree" "$tree --checkpoint saved"
    [ "$(size_of saved)" -gt 2000 ]
    agree "$tree" "$tree --checkpoint saved -j 3"
    gives 'mm-solve -s optimal --checkpoint saved --totals 1122' '' '1122 5702\n'
    gives 'mm-solve --least-tries --checkpoint saved' '' '5\n'
}

test_a_run_keeps_what_the_last_one_proved() {
    mm-solve -s optimal --stats --checkpoint saved >stats
    before=$(size_of saved)
    gives 'mm-solve -s optimal --checkpoint saved --next' '1122 4 0\n' '1122\n'
    [ "$(size_of saved)" -gt $((before * 8 / 10)) ]
}

# The solver waits for a score here, so the signal comes after some work and before the end.
test_a_signal_saves_and_then_ends_the_run() {
    mkfifo scores
    mm-solve -s optimal --checkpoint saved <scores >guesses &
    exec 3>scores
    eventually grep -q 1123 guesses
    [ "$(size_of saved)" -lt 100 ]
    kill $!
    status=0
    wait $! || status=$?
    equal "$status" 143
    [ "$(size_of saved)" -gt 2000 ]
}

test_games_under_other_rules_in_one_run_share_no_totals() {
    printf 'game pegs=4 colors=6\ngame pegs=4 colors=6 hard=1\n' >games
    agree 'mm-solve -s optimal --totals 1123 <games' \
        'mm-solve -s optimal --totals 1123 --checkpoint saved <games'
}

test_a_file_that_cannot_be_used_is_refused_and_left_alone() {
    proof='mm-solve -s optimal -c 4 --stats --checkpoint'
    : >saved
    $proof saved >stats
    cp saved copy
    for rules in '-p 3' -u --hard --fitting '--scoring marks' '-t 5'; do
        refuses "$proof saved $rules" '' 'saved is for other rules'
    done
    cmp saved copy
    head -c 200 saved >short
    refuses "$proof short" '' 'short is damaged'
    { printf 'mm-solve checkpoint 0' && tail -c +22 saved; } >older
    refuses "$proof older" '' 'another version'
    refuses "$proof stats" '' 'stats is not a checkpoint'
    refuses "$proof missing/saved" '' 'cannot write missing/saved'
    refuses 'mm-solve --stats --checkpoint saved' '' 'needs -s optimal'
}
