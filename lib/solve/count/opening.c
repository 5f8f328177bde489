/* The groups of a first guess, by inclusion and exclusion.
 *
 * It is easy to count codes along with a choice of some of their blacks, called pinned: the other
 * pegs are then free to take any colour. The count is built up a colour at a time. */
#include "solve/count/halves.h"

enum { SIZES = MAX_PEGS + 1 };

struct ways {
    uint64_t count[SIZES][SIZES][SIZES]; /* by pinned pegs, free pegs, and black + white */
};

/* Extends the ways with `pinned` and `loose` pegs by a colour that the guess has `guessed` of. */
static void add_color(const struct rules *rules, uint64_t choose[SIZES][SIZES], int guessed,
                      const uint64_t *from, int pinned, int loose, struct ways *to)
{
    const int room = rules->pegs - pinned - loose;
    const int most = rules->unique && room > 1 ? 1 : room;
    for (int pins = 0; pins <= guessed && pins <= most; pins++) {
        for (int more = 0; pins + more <= most; more++) {
            const uint64_t ways = choose[guessed][pins] * choose[loose + more][more];
            const int gain = pins + more < guessed ? pins + more : guessed;
            uint64_t *into = &to->count[pinned + pins][loose + more][gain];
            for (int matches = pinned; matches <= pinned + loose; matches++)
                into[matches] += from[matches] * ways;
        }
    }
}

struct groups opening_groups(const struct rules *rules, struct code guess)
{
    uint64_t choose[SIZES][SIZES] = {{1}}; /* Pascal's triangle */
    for (int n = 1; n < SIZES; n++)
        for (int k = 0; k <= n; k++)
            choose[n][k] = choose[n - 1][k] + (k > 0 ? choose[n - 1][k - 1] : 0);

    const struct guess_pegs pegs = guess_pegs_of(&guess, rules->pegs);
    struct ways ways = {{{{1}}}};
    int pinnable = 0;
    for (int color = 0; color < rules->colors; color++) {
        const int guessed = PEG_SET_SIZE[pegs.of_field[color + 1]];
        struct ways next = {{{{0}}}};
        for (int pinned = 0; pinned <= pinnable; pinned++)
            for (int loose = 0; pinned + loose <= rules->pegs; loose++)
                add_color(rules, choose, guessed, ways.count[pinned][loose], pinned, loose, &next);
        pinnable += guessed;
        ways = next;
    }

    struct groups groups = {{0}};
    for (int matches = 0; matches <= rules->pegs; matches++) {
        for (int black = 0; black <= matches; black++) {
            const struct score score = counted_score(rules, black, matches);
            for (int pinned = black; pinned <= matches; pinned++) {
                const uint64_t term =
                    choose[pinned][black] * ways.count[pinned][rules->pegs - pinned][matches];
                groups.size[score.number] += (pinned - black) % 2 ? -term : term;
            }
        }
    }
    return groups;
}
