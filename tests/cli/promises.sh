# shellcheck shell=sh
# What a release has offered must keep working: seeded output, and the files that users store.
# The roster's and the saved game's samples are opened in the tests of their tools.

test_seeded_secrets_never_change() {
    while read -r options; do
        echo "# $options"
        sh -c "mm-secret -n 5 $options"
    done >secrets <<'END'
--seed ''
--seed bench
--seed 'João 2026' -p 10 -c 10
--seed a -p 10 -c 10 -u
--seed a -c 10 -u
--seed a -p 1 -c 2
--seed a --symbols RGBYOP
END
    diff "$ROOT/tests/fixtures/secrets" secrets
}

test_a_book_of_version_1_plays() {
    book=$ROOT/tests/fixtures/book-1
    agree "mm-solve --tree --book '$book'" "cat '$book'"
}

test_a_history_of_version_1_opens_whole() {
    mkdir -p state/mastermind
    cp "$ROOT/tests/fixtures/history-1" state/mastermind/history
    gives 'mm-review --summary state/mastermind/history | head -n 2' '' 'games 9\nsolved 8\n'
    open mm-board
    shows statistics
    terminal send-keys F8
    shows 'Statistics$' ' 1  *1  *1  *1$' 'have 5 games'
    terminal send-keys Right
    shows 'Player 2' ' 2  *2  *2  *2$'
    terminal send-keys Right
    shows 'for Player$' ' 1  *0  *0  *0$'
    terminal send-keys Right
    shows 'Player 1' ' 1  *1  *1  *1$'
    cmp "$ROOT/tests/fixtures/history-1" state/mastermind/history
}

test_later_histories_and_a_waiting_game_open_whole() {
    mkdir -p state/mastermind
    cat "$ROOT"/tests/fixtures/history-1-of-* >state/mastermind/history
    cp "$ROOT/tests/fixtures/finished-game-1" state/mastermind/finished-1
    open mm-board
    shows statistics
    terminal send-keys F8
    shows ' 5  *4  *1  *3$' 'average'
    [ ! -e state/mastermind/finished-1 ] || fail 'the game is still waiting'
    gives 'mm-review --summary state/mastermind/history | head -n 3' '' 'games 9\nsolved 6\ntotal 11\n'
}

test_saved_word_games_open_without_a_dictionary() {
    mkdir -p state/mastermind
    cp "$ROOT/tests/fixtures/saved-game-2-words" state/mastermind/saved-1
    cp "$ROOT/tests/fixtures/saved-game-2-unlisted" state/mastermind/saved-2
    touch -t 202601010000 state/mastermind/saved-2
    open 'export MM_SYSTEM_WORDS=/none; mm-board --resume; mm-board --resume'
    answer 'Hard mode' title
    shows 'Solved in 2'
    terminal send-keys F10
    shows 'Your real board' 'Try 2 of 6' ' words fit'
}

test_the_tests_leave_no_temporary_file() {
    mkdir tmp
    echo 'test_litter() { mktemp -d; }' >litter.sh
    TMPDIR=$PWD/tmp sh "$ROOT/tests/run.sh" "$BUILD" "$PWD/litter.sh" >log || fail "$(cat log)"
    equal "$(ls -A tmp)" ''
}
