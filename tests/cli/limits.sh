# shellcheck shell=sh
# Past a limit the refusal is clear; short of resources a tool is right, or says that it failed.

need_ulimit() {
    [ -z "${SANITIZED:-}" ] || skip 'the sanitizers need more address space'
}

test_refusals_need_no_memory() {
    need_ulimit
    small='ulimit -v 20000;'
    refuses "$small mm-solve --stats -p 10 -c 10" '' 'up to 16777216 codes'
    refuses "$small mm-solve --next -s optimal -p 10 -c 10" '' 'up to 65536 codes'
    for tool in 'mm-score 1122' mm-solve 'mm-solve --book -' mm-review 'mm-match true'; do
        refuses "$small $tool </dev/zero" '' 'over 4096 bytes'
    done
    refuses "$small mm-quest list --roster /dev/zero" '' /dev/zero
    refuses "$small mm-solve --stats -p 8 -c 8" '' 'out of memory'
}

test_filters_keep_their_memory_flat() {
    need_ulimit
    small='ulimit -v 20000;'
    gives "$small mm-secret -n 3000000 | mm-score 1122 | wc -l" '' '3000000\n'
    gives "$small mm-secret -n 500000 | mm-solve --play | mm-review --summary | head -n 2" '' \
        'games 500000\nsolved 500000\n'
    gives "$small mm-solve --list -p 7 -c 9 | wc -l" '' '4782969\n'
}

# squeeze COMMAND INPUT [KILOBYTES]: under ever less memory, the output is the same or the status is 2.
squeeze() {
    run "$1" "$2" 0
    mv .out wanted
    for kilobytes in ${3:-60000 30000 20000 14000 10000 8000 6000 5000 4500 4000}; do
        status=0
        sh -c "ulimit -v $kilobytes; exec $1" <.in >got 2>complaint || status=$?
        case $status in
        0) cmp -s wanted got || fail "$1 is wrong in $kilobytes KB" ;;
        2) grep -q 'out of memory' complaint || fail "$1 in $kilobytes KB: $(cat complaint)" ;;
        *) fail "$1 in $kilobytes KB: status $status" "$(cat complaint)" ;;
        esac
    done
}

test_short_of_memory_and_threads() {
    need_ulimit
    squeeze 'mm-solve --tree -p 5 -c 8 -j 8' ''
    squeeze 'mm-solve --tree -s optimal -j 8' ''
    squeeze 'mm-solve --play -p 10 -c 10 -j 8' '0123456789\n'
    squeeze 'mm-solve --facts -p 10 -c 10' '0011223344 1 4\n5566778899 2 2\n'
    squeeze 'mm-review -p 9 -c 9' '112233445 1 4\n123456789 9 0\n'
}

# The limits are close together, so that under one of them the heap leaves no room for the stack.
test_the_stack_is_not_short_of_memory() {
    need_ulimit
    squeeze 'mm-solve --next -p 7 -c 4 -j 8' '1112223 1 3\n' "$(seq 4000 50 9000)"
    squeeze 'mm-solve --stats -p 5 -c 8 -j 8' '' "$(seq 4000 50 7500)"
}

test_a_small_stack_will_do() {
    need_ulimit
    gives 'ulimit -s 400; mm-solve --next' '' '1122\n'
}
