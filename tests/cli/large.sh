# shellcheck shell=sh
# Boards with too many codes to list.

test_counts_are_exact() {
    gives 'mm-solve -p 10 -c 10 --remaining' '' '10000000000\n'
    gives 'mm-solve -p 10 -c 10 -u --remaining' '0123456789 0 10\n' '1334961\n'
    gives 'mm-solve -p 10 -c 8 --remaining' '1122334455 0 0\n' '59049\n'
    gives 'mm-solve -p 10 -c 8 --remaining' '1111111111 3 0\n1111111111 4 0\n' '0\n' 1
}

test_a_list_is_streamed_in_order() {
    gives 'mm-solve -p 10 -c 10 --list | head -n 2' '0000000000 3 0\n' '0001111111\n0001111112\n'
    gives 'mm-solve -p 10 -c 8 --next -s first' '1111111111 3 0\n' '1112222222\n'
}

test_facts() {
    gives 'mm-solve -p 10 -c 8 --facts' '1111122222 0 0\n3333333333 1 0\n3111111111 1 0\n' \
        'absent 1\nabsent 2\npresent 3\nfixed 1 3\n'
}

test_a_slip_among_twenty_turns_is_named() {
    mm-secret -p 10 -c 10 -n 20 --seed slip | mm-score -c 10 3141592653 |
        awk 'NR == 7 { $3 = $3 == 2 ? 3 : 2 } 1' >turns
    gives 'mm-solve -p 10 -c 10 --facts <turns' '' 'suspect 7\n' 1
}

test_thousands_of_useless_turns() {
    mm-secret -p 10 --symbols 078 -n 5000 --seed idle | mm-score -c 10 3141592653 >turns
    gives 'mm-solve -p 10 -c 10 --remaining <turns' '' '282475249\n'
    echo '0000000007 1 0' >>turns
    gives 'mm-solve -p 10 -c 10 --facts <turns' '' 'suspect 5001\n' 1
}

test_evil_keeps_the_most_codes() {
    gives 'mm-score --evil -p 10 -c 8 | head -n 1' '1111111111\n' '1111111111 1 0\n'
}

test_the_opening_is_exact() {
    gives 'mm-solve -p 10 -c 8 --next' '' '1112223344\n'
    gives 'mm-solve -p 10 -c 8 --rank | head -n 1 | cut -d" " -f1,4,7' '' '1112223344 4.419 exact\n'
    gives 'mm-solve -p 6 -c 8 -s knuth --next' '' '112233\n'
}

test_an_estimate_says_so() {
    how='--rank | cut -d" " -f7 | uniq -c | tr -d " "'
    gives "mm-solve -p 7 -c 6 --effort 1 $how" '1112233 0 5\n' '10estimate\n'
    gives "mm-solve -p 7 -c 6 --effort 1 --exact $how" '1112233 0 5\n' '10exact\n'
    gives "mm-solve -p 10 -c 8 $how" '1234567812 10 0\n' '10exact\n'
}

test_rank_is_in_order_and_starts_with_the_move() {
    echo '1112223344 2 3' >turns
    mm-solve -p 10 -c 8 --rank <turns >ranks
    equal "$(cut -d' ' -f1 ranks | sort -u | wc -l)" 10
    cut -d' ' -f4 ranks | sort -c -r
    equal "$(sed 's/ .*//; q' ranks)" "$(mm-solve -p 10 -c 8 --next <turns)"
}

test_every_game_is_an_honest_win() {
    for rules in '-p 10 -c 10' '-p 10 -c 10 -u' '-p 10 -c 4' '-p 6 -c 9'; do
        for way in '-s knuth' '-s parts' '-s expected --fitting' '-s entropy' '-s random'; do
            run "mm-secret $rules -H --seed '$way' | mm-solve --play --effort 1 $way |
                mm-review --summary" '' 0
            contains "$(cat .out)" 'solved 1'
        done
    done
}

test_a_game_is_the_same_however_it_is_played() {
    play='mm-solve -p 9 -c 8 --effort 4 --seed x'
    agree "echo 314152653 | $play --play -j 1" \
        "echo 314152653 | MM_KERNEL=portable $play --play -j 3"
    mkfifo answers
    agree "echo 314152653 | $play --play | sed 1d" \
        "$play <answers | mm-score -c 8 -g 314152653 | tee turns >answers; cat turns"
}

test_a_seed_fixes_the_hill_climbs() {
    gives 'mm-solve -p 8 -c 7 --effort 2 --seed r --play | sed 1d | cut -c1-8 | xargs' '31415265\n' \
        '11223344 52362632 37634161 43537271 34436551 61435125 31415265\n'
}

test_an_exact_move_counts_more_codes_than_a_list_holds() {
    gives 'mm-solve -p 7 -c 6 --scoring blacks --exact --rank | head -n 1' '1111111 0\n' \
        "$(echo 1111111 0 | mm-solve -p 7 -c 6 --scoring blacks --rank 2222222)\n"
    gives 'mm-solve -p 7 -c 6 --scoring blacks --exact -s knuth --next' '1111111 0\n' '2222222\n'
}
