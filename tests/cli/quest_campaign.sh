# shellcheck shell=sh
# mm-quest's campaign, through pipes.

stat_of() {
    mm-quest show "$1" | sed -n "s/^$2 //p"
}

make_autoplay() {
    sed -n '/^#!\/bin\/sh/,/^done/{ s/\\e/\\/g; p; }' "$ROOT/man/mm-quest.6" >autoplay
}

# Prints the secret of the saved campaign.
saved_secret() {
    awk '$1 == "campaign" { print $12 }' data/mastermind/roster
}

# win_fights COUNT: cracks each code from the save, or wears the enemy down, and then heals.
win_fights() {
    until [ "$(stat_of 9 fight)" -gt "$1" ]; do
        if mm-quest play --campaign </dev/null | grep -q '^ask reward'; then move=heal; else move=$(saved_secret); fi
        echo "${move:-1}" | mm-quest play --campaign >/dev/null
    done
}

test_the_manual_s_script_wins_with_each_class() {
    make_autoplay
    for class in knight seer rogue; do
        id=$(mm-quest new Ana 25 25 --class $class)
        sh autoplay "$id" --seed 1 2>$class
        equal "$(tail -n 2 $class | xargs)" 'victory over 11'
        contains "$(mm-quest show "$id" | xargs)" "best 0 own 1 class $class level 4 experience 660 victories 1 fight 0"
    done
    equal "$(awk '$1 == "fight" { print $3 }' seer | xargs)" \
        'short unique marks puzzle blacks evil colors marks puzzle long evil'
    equal "$(grep -l '^absent' knight seer rogue) $(grep -l '^fixed' knight seer rogue)" 'knight seer'
    grep -B1 '^special' rogue | grep -q '^turn' || fail "a rogue's special played no guess"
    equal "$(awk '$1 == "special" { print $2 }' knight seer rogue | sort -u)" 50
}

test_a_hero_who_only_attacks_falls_and_keeps_the_experience() {
    mm-quest new Ana 50 1
    yes 1 | mm-quest play --campaign --seed 1 >events
    equal "$(tail -n 3 events | awk '{ print $1, $3 }' | xargs)" 'hurt 0 secret over'
    equal "$(stat_of 9 fight)" 0
    equal "$(stat_of 9 experience)" "$(awk '$1 == "experience" { total += $2 } END { print total }' events)"
}

test_a_blow_that_does_no_harm_still_has_its_line() {
    mm-quest new Ana 25 25 --class rogue
    gives 'mm-quest play --campaign | grep -A 1 ^hit' '1\n' 'hit 20 280\nhurt 0 100\n'
}

test_the_campaign_does_not_use_an_edited_life() {
    mm-quest new Ana 25 25
    mm-quest edit 9 --life 999
    yes 1 | mm-quest play --campaign --seed 1 >events
    equal "$(grep -m 1 ^hero events)" 'hero 100 100 25 25 1 knight Ana'
    [ "$(sed -n 's/^over //p' events)" -le 3 ] || fail "$(tail -n 1 events)"
}

test_attack_and_defense_share_a_budget() {
    for stats in '50 50' '1 1' '10 30' '50 1'; do
        # shellcheck disable=SC2086 # two operands
        mm-quest play --campaign "$(mm-quest new A $stats)" </dev/null
    done >events
    equal "$(awk '$1 == "hero" { print $4 ":" $5 }' events | xargs)" '25:25 25:25 13:37 49:1'
}

test_leaving_after_any_action_changes_nothing() {
    printf '%s\n' 112 1 1 2 1 1 2 1 1 1 2 1 2 1 1 2 1 1 1 2 1 1 1 2 >moves
    for class in knight seer rogue; do
        rm -f whole parts
        mm-quest --roster whole new Ana 25 25 --class $class
        cp whole parts
        mm-quest --roster whole play --campaign --seed 3 <moves >once
        while read -r move; do echo "$move" | mm-quest --roster parts play --campaign --seed 3; done <moves >often
        cmp whole parts
        equal "$(grep -E '^(hit|special|hurt|won|secret)' often)" "$(grep -E '^(hit|special|hurt|won|secret)' once)"
        equal "$(tail -n 2 once | head -n 1)" saved
    done
}

test_another_seed_needs_a_restart() {
    mm-quest new Ana 25 25
    run 'mm-quest play --campaign --seed 1' '112\n' 0
    refuses 'mm-quest play --campaign --seed 2' '' 'add --restart'
    gives 'mm-quest play --campaign | grep -c ^turn' '' '1\n'
    gives 'mm-quest play --campaign --restart --seed 2 | tail -n 2 | cut -c1-8' '' 'ask move\nover 0\n'
    equal "$(stat_of 9 fight)" 0
}

test_each_reward_does_what_it_offers() {
    mm-quest new Ana 25 25
    run 'mm-quest play --campaign --seed 1' '1\n1\n' 0
    saved_secret | mm-quest play --campaign >offers
    life=$(awk '$1 == "hero" { life = $2 } END { print life }' offers)
    attack=$((25 + $(sed -n 's/^offer sharpen //p' offers)))
    for reward in heal 1 3 SHARPEN; do
        cp data/mastermind/roster r
        echo $reward | mm-quest --roster r play --campaign | awk '$1 == "hero" { hero = $2 " " $4 } END { print hero }'
    done >results
    equal "$(xargs <results)" "100 25 100 25 $life $attack $life $attack"
    equal "$(grep -c ^offer offers)" 4
    for reward in clue 2; do
        cp data/mastermind/roster r
        equal "$(echo $reward | mm-quest --roster r play --campaign | grep -c ^fixed)" 1
    done
    refuses 'mm-quest play --campaign' '5\n' 'line 1: "5" is no reward'
    refuses 'mm-quest play --campaign' 'retry\n' '"retry" is no reward on offer; type heal, '
}

test_a_wrong_answer_to_a_puzzle_ends_its_fight() {
    mm-quest new Ana 25 25
    win_fights 3
    mm-quest play --campaign </dev/null >puzzle
    equal "$(sed -n 's/^turn //p' puzzle | mm-solve --list)" "$(saved_secret)"
    awk '$1 == "turn" { print $2; exit }' puzzle | mm-quest play --campaign >events
    equal "$(sed '1,/^ask/d; s/ .*//' events | grep -v ready | head -n 6 | xargs)" 'turn hit hurt fled secret fight'
    equal "$(tail -n 1 events) $(stat_of 9 fight) $(stat_of 9 experience)" 'over 3 5 60'
}

test_a_campaign_that_cannot_be_saved_is_reported_and_goes_on() {
    mm-quest new Ana 25 25
    said=$(ulimit -f 0 && { yes 1 | mm-quest play --campaign --seed 1 2>&1 || echo "status $?"; })
    contains "$said" 'won 1'
    contains "$said" 'cannot save'
    contains "$said" 'status 2'
}

# Opens the campaign, whose moves then go to descriptor 3, and waits until it asks for one.
open_campaign() {
    mkfifo moves
    { mm-quest play 9 --campaign "$@" <moves >events 2>errors || echo "status $?" >>errors; } &
    exec 3>moves
    eventually grep -q '^ask' events
}

last_move() {
    printf '%s\n' "$@" >&3
    exec 3>&-
    wait
}

test_a_campaign_opened_twice_loses_nothing() {
    mm-quest new Ana 25 25
    echo 1 | mm-quest play --campaign --seed 1
    open_campaign
    win_fights 2
    cp data/mastermind/roster before
    last_move 112
    cmp before data/mastermind/roster
    equal "$(grep -E '^(fight|hit|saved|over)' events | xargs)" 'fight 1 short fight 3 marks saved over 2'
    equal "$(cat errors)" 'mm-quest: this campaign has gone on elsewhere; that move was not made'
}

test_a_new_campaign_does_not_replace_one_begun_meanwhile() {
    mm-quest new Ana 25 25
    open_campaign --seed 1
    echo 123 | mm-quest play --campaign --seed 2
    last_move 456 111
    equal "$(mm-quest play --campaign --seed 2 </dev/null | awk '$1 == "turn" { print $2 }' | xargs)" '123 111'
}

test_a_campaign_that_ended_elsewhere_does_not_come_back() {
    mm-quest new Ana 25 25
    echo 1 | mm-quest play --campaign --seed 1
    open_campaign
    yes 1 | mm-quest play --campaign
    cp data/mastermind/roster before
    last_move 1
    cmp before data/mastermind/roster
    equal "$(xargs <errors) $(tail -n 1 events)" 'mm-quest: this campaign has ended elsewhere status 2 over 0'
}

test_a_hero_deleted_meanwhile_stays_deleted() {
    mm-quest new Ana 25 25
    open_campaign
    mm-quest delete 9
    last_move 1
    equal "$(xargs <errors) $(mm-quest list | wc -l)" 'mm-quest: this hero has been deleted status 2 8'
}

test_a_campaign_keeps_edits_and_a_best_made_meanwhile() {
    mm-quest new Ana 50 50
    open_campaign
    mm-quest edit 9 --name Rita --class seer
    printf '1\n1\n' | mm-quest play --seed 1
    last_move 1
    contains "$(mm-quest show 9 | xargs)" 'name Rita life 100 attack 50 defense 50 special 50 best 1 own 1 class seer'
    equal "$(cat errors)$(stat_of 9 fight)" 1
}
