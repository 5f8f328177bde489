# shellcheck shell=sh
# The fuzzers' seeds, and every input that ever broke a parser.

test_saved_inputs_break_no_parser() {
    for corpus in "$ROOT"/tests/fuzz/corpus/*; do
        "$BUILD/tests/fuzz/$(basename "$corpus")_replay" "$corpus"/*
    done
}
