# shellcheck shell=sh
# shellcheck disable=SC2016 # the players expand their own variables
# mm-match and mm-review with many colours, names, other scorings and lists.

make_lists() {
    printf '%s\n' abide speed erase steal crepe guess black >words
    printf '%s\n' salet adieu >extra
    mkdir temporary
    export TMPDIR="$PWD/temporary"
}

test_every_rule_reaches_the_player_and_the_review() {
    make_lists
    for rules in '-p 2 -c 36' '--symbols red,green,blue' '--scoring blacks -t 20' '--scoring marks' \
        '--codes words' '--codes words --guesses extra --scoring marks'; do
        sh -c "mm-secret -H --seed rules -n 4 $rules" >secrets
        agree "mm-match $rules 'cd / && mm-solve -s entropy' <secrets | grep -v '^game '" \
            "mm-solve $rules -s entropy --play <secrets | tee games | grep -v '^game '"
        run "mm-review $rules games" '' 0
        equal "$(awk '$1 != "game" && ($2 != $(NF - 2) || $(NF - 1) != 100)' .out)" ''
        gives 'mm-review --summary games | head -n 2' '' 'games 4\nsolved 4\n'
    done
}

test_the_longest_names() {
    name=abcdefghijklmno
    export MM_PEGS=10 MM_TRIES=99 MM_SYMBOLS="${name}a,${name}b" MM_SCORING=marks
    mm-secret --all | sed -n '1p;$p' >secrets
    run "tail -n 1 secrets | mm-match 'yes \$(head -n 1 secrets) | head -n 99; exec cat >heard'" '' 0
    equal "$(grep -cxF "$(head -n 1 secrets) .........." heard)" 99
    equal "$(tail -n 1 heard)" "secret $(tail -n 1 secrets)"
    equal "$(mm-review .out | sed -n 2p | cut -d ' ' -f 2-5)" "$(head -n 1 heard) 1024 1"
}

test_grades_have_one_score_column() {
    gives 'mm-review -p 2 -c 2 --scoring blacks' '11 1\n' '1 11 1 4 2 11 100 -0.50\n'
    gives 'mm-review -p 2 -c 2 --scoring marks' '11 G.\n' '1 11 G. 4 1 11 100 +0.00\n'
}

test_secrets_and_guesses_must_be_listed() {
    make_lists
    refuses "mm-match --codes words --guesses extra 'echo abide'" 'abide\nsalet\n' 'line 2'
    run "mm-match --codes words --guesses extra 'echo salet; echo zzzzz'" 'abide\n' 1
    contains "$(cat .out)" forfeit=bad
    contains "$(cat .out)" 'guess 2'
}

test_only_grades_need_the_list() {
    make_lists
    echo speed | mm-match --codes words --scoring marks 'echo speed' >games
    gives 'mm-review --standings games' '' '1 1 1 0 1.0000 echo speed\n'
    gives 'mm-review --csv games | tail -n 1' '' 'echo speed,5,26,speed,1,1,,\r\n'
    refuses 'mm-review games' '' codes
    refuses 'mm-review --codes extra games' '' codes
    refuses 'mm-match mm-solve' "$(head -n 1 games)\nspeed\n" codes
}

test_a_list_from_a_pipe_is_copied_once_and_removed() {
    make_lists
    head -n 3 words >secrets
    agree "mm-match --codes words --guesses extra mm-solve <secrets | grep -v '^game '" \
        "bash -c 'mm-match -j 2 --codes <(cat words) --guesses <(cat extra) \
            \"ls temporary >>seen; mm-solve\"' <secrets | grep -v '^game '"
    equal "$(sort -u seen | wc -l) $(ls temporary)" '2 '
}

test_the_copy_is_removed_on_every_way_out() {
    make_lists
    match='exec mm-match --codes <(cat words)'
    run "bash -c '$match \"echo abide\"' >/dev/full" 'abide\n' 2
    run "bash -c '$match \"echo abide\"'" 'abide\nbad\n' 2
    run "yes abide | bash -c '$match \"echo abide\"' | head -n 1" '' 0
    run "bash -c '$match \"kill \\\$PPID; sleep 9\"'; exit \$?" 'abide\n' 143
    equal "$(ls temporary)" ''
    refuses "TMPDIR=missing bash -c '$match mm-solve'" 'abide\n' TMPDIR
}
