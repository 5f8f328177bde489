# shellcheck shell=sh
# shellcheck disable=SC2016 # the players expand their own variables

game='game pegs=4 colors=6 tries=10'

# player NAME SCRIPT
player() {
    printf '#!/bin/sh\n%s\n' "$2" >"$1"
    chmod +x "$1"
}

# from_manual NAME: saves the script in mm-match(1) whose second line starts `# NAME`.
from_manual() {
    player "$1" "$(sed -n "/^# $1/,/^\.Ed/p" "$ROOT/man/mm-match.1" | sed '$d; s/\\e/\\/g')"
}

# A process that was killed but not yet reaped by init counts as ended.
has_ended() {
    ! ps -o stat= -p "$(cat "$1")" | grep -qv Z
}

# forfeits SCRIPT CAUSE PART_OF_COMMENT [OPTIONS]: and the next player is not harmed.
forfeits() {
    player bot "$1"
    run "mm-match ${4:-} ./bot" '3632\n' 1
    equal "$(head -n 1 .out)" "$game breaker=./bot forfeit=$2"
    contains "$(grep '^# ' .out)" "$3"
    equal "$(tail -n 1 .out)" 'secret 3632'
    equal "$(mm-review --standings .out)" '1 1 0 1 11.0000 ./bot'
}

test_plays_as_the_solver_does() {
    mm-secret --seed match -n 12 >secrets
    agree 'mm-match mm-solve <secrets' 'mm-solve --play <secrets | sed s/=knuth/=mm-solve/'
}

test_each_secret_meets_each_command_in_order() {
    gives "mm-match -t 1 'echo 1111' 'echo 2222'" '1111\n2222\n' \
        "game pegs=4 colors=6 tries=1 breaker=\"echo 1111\"\n1111 4 0
game pegs=4 colors=6 tries=1 breaker=\"echo 2222\"\n2222 0 0\nsecret 1111
game pegs=4 colors=6 tries=1 breaker=\"echo 1111\"\n1111 0 0\nsecret 2222
game pegs=4 colors=6 tries=1 breaker=\"echo 2222\"\n2222 4 0\n"
}

test_jobs_never_change_the_output() {
    mm-secret --seed jobs -n 8 >secrets
    set -- "mm-solve 'sleep 0.03; exit 3' 'yes 1234' 'echo 12' <secrets || [ \$? = 1 ]"
    agree "mm-match $1" "mm-match -j 5 $1"
    agree "mm-match $1" "mm-match -j 1000 $1"
}

test_jobs_run_at_once() {
    player a 'touch a.up; until [ -e b.up ]; do sleep 0.02; done; echo 1111'
    player b 'touch b.up; until [ -e a.up ]; do sleep 0.02; done; echo 1111'
    run 'mm-match -j 2 --timeout 60 ./a ./b' '1111\n' 0
}

test_carries_on_with_few_descriptors() {
    mm-secret --seed few -n 30 >secrets
    agree 'mm-match mm-solve <secrets' '(ulimit -n 20; exec mm-match -j 30 mm-solve) <secrets'
    [ -n "${SANITIZED:-}" ] || refuses 'ulimit -n 5; exec mm-match mm-solve' '1111\n' 'cannot start'
}

test_rules_overwrite_the_environment() {
    player bot 'env | grep ^MM_ | sort >>seen; echo "$(echo "$MM_SYMBOLS" | cut -c 1-"$MM_PEGS")"'
    run 'MM_PEGS=9 MM_COLORS=9 MM_UNIQUE=1 MM_TRIES=3 mm-match -p 2 ./bot' \
        '12\ngame pegs=2 symbols=RGB\nrg\n' 0
    equal "$(tr '\n' ' ' <seen)" "MM_CODES= MM_COLORS=9 MM_DICTIONARY= MM_GUESSES= MM_HARD=0 \
MM_PEGS=2 MM_RULES= MM_SCORING=pegs MM_SYMBOLS=123456789 MM_TRIES=3 MM_UNIQUE=1 \
MM_CODES= MM_COLORS=3 MM_DICTIONARY= MM_GUESSES= MM_HARD=0 \
MM_PEGS=2 MM_RULES= MM_SCORING=pegs MM_SYMBOLS=RGB MM_TRIES=10 MM_UNIQUE=0 "
}

test_player_hears_turns_and_the_secret() {
    player bot 'exec 3>heard; echo 1122; echo 1344; while read -r line; do echo "$line" >&3; done'
    run 'mm-match -t 2 ./bot' '3632\n' 0
    equal "$(cat heard)" "$(printf '1122 1 0\n1344 0 1\nsecret 3632')"
}

test_written_lines_are_played() {
    player bot "exec <&-; printf '# hello\n\n1 1 2 2\r\n3632'"
    gives 'mm-match ./bot' '3632\n' "$game breaker=./bot\n1122 1 0\n3632 4 0\n"
}

test_losing_is_no_forfeit() {
    gives "mm-match -t 99 'yes 1111' | mm-review --standings" '2222\n' '1 1 0 0 100.0000 yes 1111\n'
}

test_late() {
    forfeits 'exec sleep 100' late 'flush stdout' '--timeout 0.1'
    forfeits 'exec yes "# thinking"' late 'over 0.2 s' '--timeout 0.2'
    forfeits 'printf 1122; exec sleep 100' late 'flush' '--timeout 0.3'
    forfeits 'kill -STOP $$' late 'guess 1' '--timeout 0.1'
}

test_bad() {
    forfeits 'echo 1122; echo 1127' bad 'guess 2'
    forfeits 'exec cat /dev/zero' bad 'guess 1'
    forfeits 'printf "\033[2J\n"' bad '\x1'
    forfeits 'echo game pegs=5; echo 11223' bad 'not the board in play'
}

test_gone() {
    forfeits 'exit 3' gone 'status 3 before guess 1'
    forfeits 'echo 1122; kill -KILL $$' gone 'status 137 (Killed) before guess 2'
    forfeits './no-such-bot' gone 'command not found'
}

test_stderr_is_passed_on_up_to_a_limit() {
    refuses "mm-match 'echo hooray >&2; echo 3632'" '3632\n' hooray 0
    run "mm-match 'head -c 3000000 /dev/zero >&2; echo 3632'" '3632\n' 0
    equal "$(wc -c <.err)" 1048576
}

test_stderr_is_labelled_when_there_are_several_players() {
    player a 'printf "one " >&2; printf "line\\n\\nno end" >&2; echo 3632'
    player b 'head -c 5000 /dev/zero | tr "\\0" x >&2; echo 3632'
    run 'mm-match -j 2 ./a ./b' '3632\n' 0
    equal "$(grep -v '^./b: xx*$' .err)" "$(printf './a: one line\n./a: \n./a: no end')"
    equal "$(tr -cd x <.err | wc -c)" 5000
    run 'mm-match ./a' '3632\n' 0
    equal "$(cat .err)" "$(printf 'one line\n\nno end')"
    run "mm-match 'yes >&2 & sleep 0.2; echo 3632' ./a" '3632\n' 0
    [ "$(wc -c <.err)" -lt 1049000 ]
}

# The reader takes nothing until the player has finished.
test_a_slow_stderr_holds_up_no_player() {
    player bot 'head -c 200000 /dev/zero >&2; echo 3632; read -r _; : >finished'
    echo 3632 | mm-match ./bot 2>&1 >games | { eventually test -e finished && wc -c; } >count
    equal "$(cat count games)" "$(printf '%s\n' 200000 "$game breaker=./bot" '3632 4 0')"
}

# The pipe is full from the start, and the second player guesses once the first has been reaped.
test_a_slow_stdout_holds_up_no_player() {
    player first 'echo $$ >pid.new; mv pid.new pid; echo 3632'
    player second 'until [ -e pid ] && ! kill -0 "$(cat pid)" 2>/dev/null; do sleep 0.02; done
        echo 1111; read -r _; echo 3632; read -r _; : >finished'
    {
        head -c 65536 /dev/zero
        echo 3632 | mm-match -j 2 'exec ./first' ./second
    } | { eventually test -e finished && tr -d '\0'; } >games
    equal "$(grep -c '^3632 4 0' games)" 2
}

test_a_player_that_closes_its_output_is_not_waited_for() {
    run "mm-match 'exec >&-; sleep 1.5; exit 3'" '3632\n' 1
    contains "$(cat .out)" 'closed its output before guess 1'
}

test_seconds() {
    run "mm-match --seconds --timeout 0.3 'sleep 0.1; echo 1111; exec sleep 100'" '3632\n' 1
    seconds=$(sed -n 's/^game.* forfeit=late seconds=\([0-9]*\.[0-9][0-9][0-9]\)$/\1/p' .out)
    [ "$(echo "$seconds" | tr -d .)" -ge 300 ] || fail "$(cat .out)"
}

test_drop() {
    # It forfeits if the secret has a 1, and fastest on the secrets that come late.
    player bot 'echo >>starts; echo 1111; read -r _ black _
        [ "$black" = 1 ] && sleep 0.05; [ "$black" = 0 ] && echo 2222'
    printf '%s\n' 1222 2222 1222 1122 2222 1122 2222 >secrets
    run "mm-match --drop 2 ./bot mm-solve <secrets | mm-review --csv | grep bot | cut -d , -f 7" '' 0
    equal "$(tr '\n' / <.out)" gone//gone/gone/dropped/dropped/dropped/
    equal "$(wc -l <starts)" 4
    for jobs in 2 20; do
        set -- "--drop 2 ./bot mm-solve <secrets || [ \$? = 1 ]"
        agree "mm-match $1" "mm-match -j $jobs $1"
    done
    refuses 'mm-match --drop 0 mm-solve' '' drop
}

test_a_forfeit_harms_no_other_game() {
    run "mm-match 'exit 1' 'kill -KILL 0' mm-solve | mm-review --standings" '3632\n1122\n' 0
    equal "$(head -n 1 .out)" '1 2 2 0 3.0000 mm-solve'
}

test_children_end_with_the_game() {
    run "mm-match 'sleep 100 & echo \$! >left; echo 3632'" '3632\n' 0
    eventually has_ended left
    run "mm-match 'trap \"\" TERM; echo \$\$ >stayed; echo 3632; exec sleep 100'" '3632\n' 0
    has_ended stayed
}

test_players_end_with_the_match() {
    echo 3632 >secrets
    player bot 'sleep 100 & echo $! >pid.new; mv pid.new pid; wait'
    for signal in INT TERM HUP; do
        rm -f pid
        env --default-signal=INT mm-match --timeout 100 ./bot <secrets &
        eventually test -e pid
        kill -s $signal $!
        wait $! || equal "$(kill -l $?)" $signal
        eventually has_ended pid
    done
}

test_players_end_when_a_write_fails() {
    player slow 'echo $$ >pid.new; mv pid.new pid; exec sleep 100'
    player quick 'until [ -e pid ]; do sleep 0.02; done; echo 3632'
    refuses 'mm-match -j 2 --timeout 100 ./quick ./slow >/dev/full' '3632\n' 'No space'
    eventually has_ended pid
}

test_players_end_when_the_reader_leaves() {
    player slow 'echo $$ >pid.new; mv pid.new pid; exec sleep 100'
    player quick 'until [ -e pid ] && [ -e left ]; do sleep 0.02; done; echo 3632'
    for action in - "''"; do
        rm -f pid left
        run "trap $action PIPE; mm-match -j 2 --timeout 100 ./quick ./slow | (exec <&-; : >left)" \
            '3632\n' 0
        equal "$(cat .err)" ''
        has_ended pid
    done
}

test_player_gets_no_descriptor_of_ours() {
    echo 3632 >secrets
    player bot 'cat <&7 >stolen; echo "$0 $*" >>stolen; env >>stolen; echo 3632'
    run 'env -i PATH="$PATH" ASAN_OPTIONS="$ASAN_OPTIONS" UBSAN_OPTIONS="$UBSAN_OPTIONS" \
        mm-match ./bot 7<secrets' '3632\n' 0
    equal "$(grep -cw 3632 stolen)" 0
}

test_answers_before_its_input_ends() {
    mkfifo secrets
    mm-match mm-solve <secrets >games &
    exec 3>secrets
    echo 1122 >&3
    eventually grep -q '1122 4 0' games
    exec 3>&-
    wait $!
}

test_games_before_a_bad_secret_are_written() {
    refuses 'mm-match -j 4 mm-solve' '1122\n1127\n1122\n' 'line 2'
    equal "$(cat .out)" "$(printf '%s\n' "$game breaker=mm-solve" '1122 4 0')"
}

test_any_command_survives_the_transcript() {
    player 'two' 'exec mm-match "$(printf "echo \"1122\" # \\\\ a\n:")"'
    gives './two | mm-review --standings' '1122\n' '1 1 1 0 1.0000 echo "1122" # \\ a\\x0a:\n'
}

test_bad_usage() {
    gives 'mm-match mm-solve' '' ''
    refuses 'mm-match' '' 'name a command'
    refuses 'mm-match -j 0 mm-solve' '' '0'
    for seconds in 0 -1 soon nan 1e3 1.2.3 "''"; do
        refuses "mm-match --timeout $seconds mm-solve" '' 'such as 2 or 0.5'
    done
    refuses "mm-match $(printf '%05000d' 0)" '' 'put it in a script'
}

test_the_manuals_player() {
    from_manual mybot
    mm-secret -H --seed bot -n 3 -p 3 --symbols RGBYO >secrets
    printf 'game pegs=4 colors=6 tries=2\n3632\n' >>secrets
    agree 'mm-match ./mybot <secrets' 'mm-solve --play -s first <secrets | sed s,=first,=./mybot,'
}

test_the_manuals_class() {
    from_manual grade
    mkdir class
    player 'class/Ana Rita' 'echo hello >&2; exec mm-solve'
    player "class/O'Neil;touch oops" 'echo 12'
    run './grade class 5' '' 0
    contains "$(head -n 1 .out | cut -d ' ' -f 1-4,6-)" "1 5 5 0 'class/Ana Rita'"
    contains "$(tail -n 1 .out)" '2 5 0 5 11.0000'
    equal "$(grep -c forfeit=bad games.txt)" 3
    equal "$(grep -c ',0,dropped,0.000' grades.csv)" 2
    equal "$(grep -c "^'class/Ana Rita',4,6,....,.,1,,[0-9]*\.[0-9]" grades.csv)" 5
    equal "$(sort -u errors.txt)" "'class/Ana Rita': hello"
    [ ! -e oops ]
}

# The login `:` is this machine, without ssh.
test_shards_add_up() {
    command -v parallel >/dev/null || skip 'GNU parallel is not installed'
    mm-secret -p 3 -c 4 --all >secrets
    whole='mm-match -p 3 -c 4 mm-solve <secrets | mm-review --summary'
    agree "$whole" 'parallel --pipe -N 25 mm-match -p 3 -c 4 mm-solve <secrets | mm-review --summary'
    agree "$whole" 'MM_PEGS=3 MM_COLORS=4 parallel --pipe -N 25 --sshlogin 2/: \
        --env MM_PEGS --env MM_COLORS mm-match mm-solve <secrets | mm-review --summary'
    contains "$(cat .out)" 'solved 64'
}
