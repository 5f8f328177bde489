#include "solve/search/cut.h"

#include <limits.h>
#include <stdlib.h>

#include "base/array.h"
#include "base/hash.h"
#include "solve/core/settings.h"

/* A row for each effort at 5x8, where each takes several times as long as the one before. A
 * board with an eighth of the pairs of a secret and a guess starts one row further down. */
static const struct widths WIDTHS[] = {
    {1, 1, 0, 12},     {1, 1, 0, 28},      {1, 1, 0, 40},       {1, 2, 1, 45},
    {1, 3, 2, 50},     {1, 16, 60, 90},    {2, 24, 100, 120},   {3, 32, 100, 120},
    {4, 64, 100, 130}, {8, 128, 200, 300}, {16, 256, 300, 400},
};
enum {
    PAIRS_AT_5X8 = 1 << 30,
    BRANCHING_AT_5X8 = 75,
    SAMPLED_GUESSES = 32,
    FEWEST_PROVED_CODES = 6,
    PAIRS_FOR_A_GUESS = 1 << 25
};

/* A long proof gains most from starting with the right guess, so it compares several. */
struct widths widths_before_proof(int codes)
{
    const int root = (int)min(1 + (int64_t)codes * codes / PAIRS_FOR_A_GUESS, MAX_SHORTLIST);
    return (struct widths){1, root, ESTIMATE_UNIT, FEWEST_PROVED_CODES};
}

/* In tenths: the most by which one of a sample of openings divides the secrets, on average. */
static bool find_branching(const struct code_table *code_table, int64_t *branching)
{
    const int count = code_table->secrets;
    struct candidate *all = malloc((size_t)count * sizeof *all);
    uint16_t *given = malloc((size_t)count * sizeof *given);
    int *sizes = malloc(most_sizes(count) * sizeof *sizes);
    for (int i = 0; all && i < count; i++)
        all[i] = (struct candidate){.code = (uint16_t)i};
    *branching = 0;
    for (int i = 0; all && given && sizes && i < SAMPLED_GUESSES; i++) {
        const int guess = (int)(hash_mix((uint64_t)i) % (uint64_t)count);
        const int answers = KERNEL_PICK(code_table->kernel, code_table_split)(
            code_table, (struct candidate_set){all, count}, guess, given, sizes);
        int64_t squares = 0;
        for (int answer = 0; answer < answers; answer++)
            squares += (int64_t)sizes[answer] * sizes[answer];
        *branching = max(*branching, (int64_t)10 * count * count / max(squares, 1));
    }
    free(all);
    free(given);
    free(sizes);
    return *branching > 0;
}

bool widths_for(const struct code_table *code_table, int effort, struct widths *widths)
{
    size_t row = (size_t)(effort - MIN_EFFORT);
    for (int64_t pairs = (int64_t)code_table->secrets * code_table->count;
         pairs * 8 <= PAIRS_AT_5X8 && row + 1 < LENGTH(WIDTHS); pairs *= 8)
        row++;
    *widths = WIDTHS[row];

    /* Where answers tell little, games are long, and a proof grows very steeply with the codes. */
    int64_t branching;
    if (!find_branching(code_table, &branching))
        return false;
    const int64_t share = min(100 * branching / BRANCHING_AT_5X8, 100);
    widths->proved_codes =
        max((int)(widths->proved_codes * share * share * share / 1000000), FEWEST_PROVED_CODES);
    return true;
}

void move_cut_init(struct move_cut *cut, struct move *moves, int width, int narrow, int margin)
{
    *cut = (struct move_cut){.width = width,
                             .narrow = narrow,
                             .margin = margin,
                             .highest = {INT_MAX, INT_MAX},
                             .moves = moves,
                             .entropy_choice.cost = UINT64_MAX};
}

static void offer_by_estimate(struct move_cut *cut, struct move move)
{
    struct move *moves = cut->moves;
    int place = 0;
    while (place < cut->count && moves[place].estimate < move.estimate)
        place++;
    if (place < cut->count && moves[place].estimate == move.estimate) {
        if (move.guess < moves[place].guess)
            moves[place] = move;
        return;
    }
    memmove(&moves[place + 1], &moves[place], (size_t)(cut->count - place) * sizeof move);
    moves[place] = move;
    cut->count = min(cut->count + 1, cut->width);

    if (cut->count >= cut->narrow)
        cut->highest.total = max(moves[cut->narrow - 1].estimate, moves[0].estimate + cut->margin);
    if (cut->count == cut->width)
        cut->highest.total = min(cut->highest.total, moves[cut->width - 1].estimate);
}

void move_cut_offer(struct move_cut *cut, struct move move, struct choice entropy)
{
    if (move.estimate <= cut->highest.total)
        offer_by_estimate(cut, move);
    if (choice_beats(&entropy, &cut->entropy_choice)) {
        cut->entropy_choice = entropy;
        cut->by_entropy = move;
        cut->highest.entropy_cost = entropy_cost_in_units(entropy.cost);
    }
}

int move_cut_finish(struct move_cut *cut)
{
    int count = 0;
    bool has_entropy = cut->count == 0;
    for (; count < cut->count && cut->moves[count].estimate <= cut->highest.total; count++)
        has_entropy |= cut->moves[count].guess == cut->by_entropy.guess;
    if (!has_entropy)
        cut->moves[count++] = cut->by_entropy;
    return count;
}
