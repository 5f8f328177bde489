#include "solve/sampled/opening.h"

#include <stdlib.h>

#include "solve/core/moves.h"

enum { CODES_PER_MULTISET = 64 };

struct openings {
    const struct sample *sample;
    struct trial trial;
    struct shortlist *shortlist;
};

void opening_sample(struct code *codes, size_t count, int pegs, struct random *random)
{
    const size_t kept = count / CODES_PER_MULTISET;
    for (size_t i = kept; i < count; i++) {
        for (int peg = 0; peg < pegs; peg++) {
            const uint64_t place = random_below(random, (uint64_t)peg + 1);
            codes[i].peg[peg] = codes[i].peg[place];
            codes[i].peg[place] = codes[i - kept].peg[peg];
        }
    }
}

static bool offer(void *context, struct code guess)
{
    struct openings *openings = context;
    openings->trial.guess = guess;
    sample_evaluate(openings->sample, NULL, &openings->trial);
    shortlist_offer(openings->shortlist, (struct choice){openings->trial.cost, guess, true});
    return true;
}

bool opening_choose(const struct sample *sample, struct position empty, struct shortlist *shortlist)
{
    struct openings openings = {sample, {.scores = malloc(sample->stride)}, shortlist};
    if (!openings.trial.scores)
        return false;
    struct symmetry symmetry;
    symmetry_of_colors(&symmetry, board_symmetry_of(empty.rules), empty, ~(color_mask)0);
    symmetry_add_twins(&symmetry, empty);
    moves_each(&symmetry, empty, true, offer, &openings);
    shortlist->estimated = true;
    free(openings.trial.scores);
    return true;
}
