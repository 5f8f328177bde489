# shellcheck shell=sh
# The tools wired together, and what happens when a partner or a disk fails them.

test_two_programs_in_a_loop() {
    mkfifo f
    for maker in '-g' '-gH' ''; do
        gives "mm-solve <f | mm-score $maker 3632 | tee f | tail -n 2" '' '1462 1 1\n3632 4 0\n'
    done
    gives 'mm-solve <f | mm-score --evil | tee f | wc -l' '' '5\n'
}

# loop BREAKER_OPTIONS MAKER_OPTIONS: prints both statuses.
loop() {
    sh -c "mm-solve $1 >g <f & mm-score $2 3632 <g >f; maker=\$?; wait \$!; echo \$? \$maker"
}

test_either_side_may_run_out_of_tries() {
    mkfifo f g
    for _ in 1 2 3 4 5 6 7 8 9 10; do
        equal "$(loop '' '-g')" '0 0'
        equal "$(loop '' '-g -t 2')" '1 1'
        equal "$(loop '-t 2' '-g')" '1 1'
    done
}

# unheard COMMAND INPUT: runs it once its reader has gone; prints its status and its messages.
unheard() {
    printf '%b' "$2" >input
    mkfifo out
    : <out &
    exec 3>out
    wait
    sh -c "$1" <input >&3 2>errors && echo 0 || echo $?
    cat errors
    rm out
}

test_a_partner_may_leave_when_the_game_is_over() {
    equal "$(unheard 'mm-score -g 3632' '3632\n')" 0
    equal "$(unheard 'mm-score -g 3632' '')" 1
    equal "$(unheard 'mm-solve' 'secret 3632\n')" 1
}

test_a_filter_dies_silently_with_its_reader() {
    equal "$(unheard 'mm-secret --all -p 10 -c 10' '')" 141
    equal "$(unheard 'trap "" PIPE; mm-secret -n 9999999999' '')" 141
    equal "$(unheard 'mm-solve --list -p 10 -c 10' '')" 141
    equal "$(unheard 'mm-score 3632' '1122\n')" 141
    equal "$(unheard 'mm-solve' '1 0\n')" 141
}

test_a_full_disk_is_an_error() {
    for command in mm-secret 'mm-secret --all -p 10' 'mm-score 3632' 'mm-score -g 1122' mm-solve \
        'mm-solve --play' 'mm-solve --tree' 'mm-solve --help' 'mm-solve --list -p 10 </dev/null'; do
        refuses "$command >/dev/full" '1122\n' 'No space left'
    done
    refuses 'mm-secret >&-' '' 'cannot write'
}

test_a_failed_read_is_an_error() {
    refuses 'mm-solve --next <.' '' 'cannot read'
    refuses 'mm-score 3632 <&-' '' 'cannot read'
    refuses 'mm-solve --remaining </dev/zero' '' 'over 4096 bytes'
}

test_output_is_flushed_before_waiting() {
    mkfifo guesses
    for command in 'mm-score 3632' 'mm-solve --play'; do
        : >out
        $command <guesses >out &
        exec 3>guesses
        echo 1122 >&3
        eventually grep -q 1122 out
        exec 3>&-
        wait
    done
}
