#!/bin/sh
# usage: fit.sh WEIGHTS...
# Tries values of ESTIMATE_WEIGHTS for lib/solve/search/estimate.c, as in: fit.sh '70,{80,44,36},130'
# For each it prints the totals of the quickest lookahead on some boards, and their sum. Change one
# weight at a time, and keep what lowers the sum.
set -eu
cd "$(dirname "$0")/../.."
for weights; do
    rm -f build/fit/lib/solve/search/estimate.o
    make -s BUILD=build/fit CPPFLAGS="'-DESTIMATE_WEIGHTS=$weights'" build/fit/bin/mm-solve
    for board in '-c 10' '-p 5 -c 7' '-p 7 -c 4'; do
        # shellcheck disable=SC2086 # a board is several words
        build/fit/bin/mm-solve -s lookahead --effort 1 --stats $board
    done | awk -v weights="$weights" '$1 == "total" { line = line " " $2; sum += $2 }
        END { print weights line, sum }'
done
