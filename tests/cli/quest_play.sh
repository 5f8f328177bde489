# shellcheck shell=sh
# mm-quest's endless runs, through pipes.

attacks() {
    yes "$(printf '1\n1\n1\n2')" | head -n "$1"
}

best_of() {
    mm-quest show "$1" | sed -n 's/^best //p'
}

test_a_run_needs_a_hero_and_an_enemy() {
    refuses 'mm-quest play' '' 'mm-quest new' 1
    mm-quest new Ana 5 5
    refuses 'mm-quest play 1' '' 'built-in enemy'
    refuses 'mm-quest play 99' '' 'id 99'
    gives 'mm-quest play | cut -d" " -f1' '' 'enemy\nover\n'
    mm-quest new Rita 5 5
    refuses 'mm-quest play' '9\n' '10 1 0 Rita'
    gives 'mm-quest play 10 | tail -n 1' '' 'over 0\n'
    for id in $(seq 8); do mm-quest delete "$id"; done
    refuses 'mm-quest play 9' '' 'every enemy' 1
}

test_the_menu_offers_the_heroes_and_forgives_a_bad_action() {
    mm-quest new Ana 5 5
    mm-quest new Rita 50 5
    run 'mm-quest --seed 1' '1\n3\n10\nfly\n1\n1\nq\n7\n' 0
    contains "$(cat .out)" 'over 1'
    contains "$(cat .err)" '"fly" is no action'
    equal "$(best_of 9) $(best_of 10)" '0 1'
}

test_the_special_needs_three_attacks_of_either_kind() {
    mm-quest new Ana 1 50
    printf '%s\n' 2 1 2 111 2 1 1 2 2 1 1 1 | mm-quest play --seed 1 >events
    equal "$(awk '/^wait|^ready/; /^hit/ { print $1 } /^special/ { print $1, $2 }' events | xargs)" \
        'wait 3 hit wait 2 hit wait 1 hit ready hit special 50 wait 3 hit hit hit ready'
}

test_actions_are_read_as_people_type_them() {
    mm-quest new Ana 1 50
    run 'mm-quest play --seed 1' '1\n123\n123\n' 0
    gives 'mm-quest play --seed 1' 'game pegs=3\n 1 # hit\r\n\n1 2 3\r\n[1, 2, 3]' "$(cat .out)\n"
    for line in 3 12 1234 126 attack; do
        refuses 'mm-quest play --seed 1' "1\n$line\n1\n" "line 2: \"$line\" is no action"
        equal "$(grep -c '^hit' .out)" 1
    done
}

test_the_events_add_up() {
    mm-quest new Ana 25 25
    attacks 400 | mm-quest play --seed sums >events
    awk -v hero=100 '
        function less(life, damage) { return life > damage ? life - damage : 0 }
        $1 == "enemy" { enemy = $2 }
        $1 == "hit" || $1 == "special" { if ((enemy = less(enemy, $2)) != $3) bad++ }
        $1 == "hurt" { if (!enemy || (hero = less(hero, $2)) != $3) bad++ }
        $1 == "won" { if (enemy || $2 != ++won) bad++ }
        END { exit bad || hero || !won || $0 != "over " won }' events || fail "$(cat events)"
}

test_a_seed_repeats_a_run_and_others_differ() {
    mm-quest new Ana 25 25
    attacks 400 >moves
    agree 'mm-quest play --seed 7 <moves' 'MM_PEGS=9 mm-quest play --seed 7 <moves'
    equal "$(for _ in $(seq 30); do mm-quest play </dev/null; done | sort -u | sed -n '4s/.*/many/p')" many
}

test_only_a_higher_best_is_kept() {
    mm-quest new Ana 25 25
    score=$(attacks 400 | mm-quest play --seed 1 | sed -n 's/^over //p')
    equal "$(best_of 9)" "$score"
    gives 'mm-quest play --seed 1 | tail -n 1' '1\n1\n1\n' 'over 1\n'
    equal "$(best_of 9)" "$score"
}

test_a_run_keeps_what_others_changed_meanwhile() {
    mm-quest new Ana 50 50
    mkfifo moves
    mm-quest play --seed 1 <moves >events &
    exec 3>moves
    eventually grep -q '^enemy' events
    mm-quest new Rita 5 5
    mm-quest edit 9 --name Anna
    attacks 2 >&3
    eventually grep -q '^won 1' events
    kill -KILL $!
    equal "$(mm-quest list | sed 1,8d | xargs)" '9 1 1 Anna 10 1 0 Rita'
}

test_a_best_that_cannot_be_saved_is_reported_and_play_goes_on() {
    mm-quest new Ana 50 50
    said=$(ulimit -f 0 && { attacks 400 | mm-quest play --seed 1 2>&1 || echo "status $?"; })
    contains "$said" 'won 2'
    contains "$said" 'cannot save'
    contains "$said" 'status 2'
}
