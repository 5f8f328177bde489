/* Scoring one pair at a time, which is a kernel for the sake of the popcount instruction. */
#include "solve/lanes.h"
#include "solve/optimal/kernels.h"

ALWAYS_INLINE int answer_between(int last, struct marks a, struct marks b)
{
    static const uint8_t triangle[MAX_PEGS + 1] = {0, 1, 3, 6, 10, 15, 21, 28, 36, 45, 55};
    return last - triangle[__builtin_popcountll(a.counts & b.counts)] -
           __builtin_popcountll(a.places & b.places);
}

void KERNEL(answers)(const struct catalog *catalog, struct members members, int guess,
                     uint8_t *answers, int *sizes)
{
    const struct marks *marks = catalog->marks;
    const struct marks guessed = marks[guess];
    const int last = catalog->answers - 1;
    memset(sizes, 0, (size_t)catalog->answers * sizeof *sizes);
    for (int i = 0; i < members.count; i++) {
        const int answer = answer_between(last, guessed, marks[members.at[i].code]);
        if (answers)
            answers[i] = (uint8_t)answer;
        sizes[answer]++;
    }
}

int KERNEL(fitting_merit)(const struct catalog *catalog, struct members members)
{
    const struct marks *marks = catalog->marks;
    const int last = catalog->answers - 1;
    int most = 0;
    for (int guess = 0; guess < members.count && most < members.count; guess++) {
        const struct marks guessed = marks[members.at[guess].code];
        /* Only ten pegs have answers beyond 63, and those share a bit: that can only understate. */
        uint64_t seen = 0;
        for (int i = 0; i < members.count; i++)
            seen |= UINT64_C(1) << (answer_between(last, guessed, marks[members.at[i].code]) & 63);
        const int parts = __builtin_popcountll(seen);
        most = parts > most ? parts : most;
    }
    return most + 1;
}
