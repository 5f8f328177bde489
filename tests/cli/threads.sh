# shellcheck shell=sh
# Neither threads nor kernels change any output. `make races` runs these under ThreadSanitizer.

# steady COMMAND
steady() {
    agree "$1 -j 5" "export MM_KERNEL=portable; $1 -j 1"
}

test_trees() {
    for options in '-p 5 -c 7' '-p 5 -c 7 -s entropy' '-p 8 -c 3 -s expected' '-c 10 -u -s parts' \
        '-p 6 -c 7 -u --fitting' '-s random --seed a'; do
        steady "mm-solve --tree $options"
    done
}

test_single_moves() {
    steady 'mm-solve --rank -p 5 -c 8'
    steady 'echo 112234 1 2 | mm-solve --next -p 6 -c 7 --exact'
}

test_estimated_games() {
    steady 'mm-secret -H -p 10 -c 8 -n 2 --seed a | mm-solve --play'
    steady 'mm-secret -H -p 8 -c 10 -u -n 2 --seed a | mm-solve --play -s knuth'
}

test_proofs() {
    steady 'mm-solve --tree -s optimal'
    steady 'mm-solve --tree -s optimal -p 3 -c 9 --max-depth 7'
}

test_a_match_passes_on_what_its_players_say_at_once() {
    mm-secret -n 6 --seed spool >secrets
    run "mm-match -j 3 'head -c 99999 /dev/zero >&2; echo 1111' -t 1 <secrets" '' 0
    equal "$(grep -c '^game' .out) $(wc -c <.err)" '6 599994'
}
