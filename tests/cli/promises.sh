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

test_the_tests_leave_no_temporary_file() {
    mkdir tmp
    echo 'test_litter() { mktemp -d; }' >litter.sh
    TMPDIR=$PWD/tmp sh "$ROOT/tests/run.sh" "$BUILD" "$PWD/litter.sh" >log || fail "$(cat log)"
    equal "$(ls -A tmp)" ''
}
