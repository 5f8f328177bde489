# shellcheck shell=sh
# One mm-solve for many games.

test_what_starts_a_new_game() {
    gives 'mm-solve --again' '' '1122\n'
    gives 'mm-solve --again' '1 0\n4 0\n4 0\n' '1122\n1344\n1122\n1122\n'
    gives 'mm-solve --again' '1 0\nsecret 3632\ngame\n1 0\n' '1122\n1344\n1122\n1344\n'
    gives 'mm-solve --again' '4 0\nsecret 1122\ngame tries=9\n1 0\n' '1122\n1122\n1344\n'
    gives 'mm-solve --again' '1 0\ngame pegs=2 colors=2\n0 0\n' '1122\n1344\n11\n22\n'
    gives 'mm-solve --again -t 1' '1 0\nsecret 3632\n4 0\n' '1122\n1122\n1122\n'
    refuses 'mm-solve --again -t 1' '1 0\n1 0\n' 'line 2: the tries are used up'
    refuses 'mm-solve --again' '4 0\ngame pegs=5\n' 'other rules'
    refuses 'mm-solve --again' '0 0\n1111 1 0\n' 'no code fits' 1
}

test_it_plays_as_play_does() {
    mm-secret --all | mm-solve --play -t 4 >games || [ $? = 1 ]
    agree "sed '/^[1-6]/s/^.... //' games | mm-solve --again -t 4 | sed '\$d'" \
        "grep '^[1-6]' games | cut -c 1-4"
}

test_the_maker_may_leave_after_a_game() {
    mkfifo f
    # shellcheck disable=SC2094 # it is a FIFO
    { mm-solve --again <f && echo fine >status; } | mm-score -g 3632 >f
    equal "$(cat status)" fine
}

test_a_game_line_in_one_game_is_refused() {
    refuses 'mm-solve' '1 0\ngame\n4 0\n' 'line 2: a game line follows a score'
    gives 'mm-solve 2>&1' 'game\n4 0\n' '1122\n'
}

test_name() {
    gives "mm-solve --play --name 'my #1' | mm-review --standings" '1122\n' '1 1 1 0 1.0000 my #1\n'
    refuses "mm-solve --play --name 'a
b'" '' 'printable'
    refuses 'mm-solve --stats --name a' '' 'needs --play'
}
