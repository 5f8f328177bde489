/* usage: fit_sampled PEGS COLORS GAMES EFFORT STRATEGY
 * Prints the mean length of sampled games, with the luck of each answer taken out: a move is
 * credited with what its groups need on average, in place of what the secret's group needs. Any
 * guess at those needs leaves the mean unbiased, and a fair one removes most of its variance. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "solve/sampled/total_estimate.h"
#include "solve/solver.h"

enum { LONGEST_GAME = 100, SAMPLE = 4096 };

static void require(bool condition)
{
    if (!condition) {
        fputs("fit_sampled: bad arguments, or out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
}

/* About how many guesses each answer leaves to be played, judged from a sample of the codes. */
static void estimate_needs(const struct rules *rules, const struct counter *counter,
                           struct code guess, const struct groups *groups, double *needs)
{
    static struct code codes[SAMPLE];
    static struct alike_code alike[SAMPLE];
    static struct random random;
    const size_t count = counter_count(counter) < SAMPLE ? counter_count(counter) : SAMPLE;
    const double scale = (double)counter_count(counter) / (double)count;
    counter_sample(counter, &random, codes, count);
    const size_t alike_count = list_alike_codes(codes, count, rules->pegs, alike);

    struct groups sampled = {{0}};
    for (size_t i = 0; i < count; i++)
        sampled.size[score_guess(rules, &codes[i], &guess).number]++;
    double bits[SCORE_NUMBERS] = {0};
    for (size_t i = 0; i < alike_count;) {
        int sizes[SCORE_NUMBERS] = {0};
        for (const size_t first = i; i < alike_count && alike[i].first == first; i++)
            sizes[score_guess(rules, &codes[alike[i].place], &guess).number]++;
        for (int score = 0; score < SCORE_NUMBERS; score++)
            bits[score] += sizes[score] > 1
                               ? sizes[score] * log2((sizes[score] * scale + 2) / (scale + 2))
                               : 0;
    }
    for (struct score score = {0}; score.number < SCORE_NUMBERS; score.number++) {
        const double size = (double)groups->size[score.number];
        const double alike_bits = log2((fmin(scale, size) + 2) / 3) +
                                  bits[score.number] / fmax(1, (double)sampled.size[score.number]);
        needs[score.number] =
            size == 0 || score_wins(rules, score)
                ? 0
                : 1 + 0.72 * (1 - 1 / size) + 0.08 * log2((size + 9) / 10) + 0.26 * alike_bits;
    }
}

static double length_without_luck(struct solver *solver, const struct rules *rules,
                                  struct code secret)
{
    struct turn turns[LONGEST_GAME];
    double length = 0;
    for (size_t played = 0;; played++) {
        const struct position position = {rules, turns, played};
        struct code guess = {{0}};
        struct candidates candidates = {0};
        struct groups groups = {{0}};
        require(played < LONGEST_GAME && solver_guess(solver, position, &guess) == SOLVED &&
                solver_candidates(solver, position, &candidates) == SOLVED && candidates.counter &&
                counter_groups(candidates.counter, guess, &groups));
        double needs[SCORE_NUMBERS];
        estimate_needs(rules, candidates.counter, guess, &groups, needs);
        turns[played] = turn_against(rules, secret, guess);
        length += 1 - needs[turns[played].score.number];
        for (int score = 0; score < SCORE_NUMBERS; score++)
            length += needs[score] * (double)groups.size[score] / (double)candidates.count;
        if (score_wins(rules, turns[played].score))
            return length;
    }
}

static int number(const char *text)
{
    return (int)strtol(text, NULL, 10);
}

int main(int argc, char **argv)
{
    require(argc == 6);
    const struct rules rules = rules_of_size(number(argv[1]), number(argv[2]));
    const int games = number(argv[3]);
    struct settings settings = solver_defaults(&rules);
    settings.effort = number(argv[4]);
    require(strategy_named(argv[5], &settings.strategy));
    struct solver *solver = solver_new(&rules, &settings, 1);
    require(solver != NULL);

    struct random random = random_from_text("fit");
    double sum = 0, squares = 0;
    for (int game = 0; game < games; game++) {
        const double length = length_without_luck(solver, &rules, random_code(&random, &rules));
        sum += length;
        squares += length * length;
    }
    const double mean = sum / games;
    printf("%.3f +- %.3f\n", mean, sqrt((squares / games - mean * mean) / games));
    solver_free(solver);
    return EXIT_SUCCESS;
}
