#!/bin/sh
# usage: fit_sampled.sh WEIGHTS...
# Tries values of TOTAL_WEIGHTS for lib/solve/sampled/total_estimate.c, as in: fit_sampled.sh 73,8,10,26,3
# For each it prints the mean length of lookahead's games at 10x8. GAMES says how many to play.
set -eu
cd "$(dirname "$0")/../.."
for weights; do
    rm -f build/fit/lib/solve/sampled/total_estimate.o
    make -s BUILD=build/fit CPPFLAGS="-DTOTAL_WEIGHTS=$weights" build/fit/libmastermind.a
    "${CC:-cc}" -O2 -Ilib -o build/fit/fit_sampled tests/bench/fit_sampled.c \
        build/fit/libmastermind.a -lm -pthread
    echo "$weights $(build/fit/fit_sampled 10 8 "${GAMES:-2000}" 2 lookahead)"
done
