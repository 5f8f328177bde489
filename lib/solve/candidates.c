#include "solve/candidates.h"

#include <stdlib.h>

bool candidates_list(struct candidates *candidates, struct position position)
{
    const struct rules *rules = position.rules;
    const size_t all = (size_t)rules_code_count(rules);
    struct code *codes = malloc(all * sizeof *codes);
    *candidates = (struct candidates){.codes = codes};
    if (!codes)
        return false;
    if (rules->secrets.codes) {
        memcpy(codes, rules->secrets.codes, all * sizeof *codes);
    } else {
        struct code code = code_first(rules);
        for (size_t i = 0; i < all; i++, code_next(rules, &code))
            codes[i] = code;
    }

    size_t count = all;
    for (size_t turn = 0; turn < position.count; turn++) {
        const size_t before = count;
        count = 0;
        for (size_t i = 0; i < before; i++)
            if (turn_fits(rules, &position.turns[turn], &codes[i]))
                codes[count++] = codes[i];
    }
    candidates->count = count;
    return true;
}

bool candidates_find(struct candidates *candidates, struct position position)
{
    if (rules_need_listing(position.rules))
        return candidates_list(candidates, position);
    struct counter *counter = counter_new(position);
    *candidates = (struct candidates){NULL, counter ? counter_count(counter) : 0, counter};
    return counter != NULL;
}

void candidates_free(struct candidates *candidates)
{
    free(candidates->codes);
    counter_free(candidates->counter);
    *candidates = (struct candidates){0};
}

struct code candidates_nth(struct candidates candidates, uint64_t rank)
{
    if (candidates.codes)
        return candidates.codes[rank];
    struct code code;
    counter_nth(candidates.counter, rank, &code);
    return code;
}

void candidates_each(struct candidates candidates, counter_visit *visit, void *context)
{
    if (!candidates.codes)
        counter_each(candidates.counter, visit, context);
    else
        for (size_t i = 0; i < candidates.count && visit(context, candidates.codes[i]);)
            i++;
}

/* `sizes` has the size of each group, by the number of its score. */
static struct split split_of(const uint64_t *sizes, int scores, uint64_t total)
{
    struct split split = {.total = total};
    const double all_bits = bits_in(total);
    for (int score = 0; score < scores; score++) {
        const double size = (double)sizes[score];
        if (sizes[score] == 0)
            continue;
        if (sizes[score] > split.largest) {
            split.largest = sizes[score];
            split.largest_score.number = (uint16_t)score;
        }
        /* Named, so that no compiler fuses them with the sums and changes the last digit. */
        const double square = size * size, bits = size * (all_bits - bits_in(sizes[score]));
        split.parts++;
        split.expected += square;
        split.entropy += bits;
    }
    split.expected /= (double)total;
    split.entropy /= (double)total;
    return split;
}

bool candidates_split(struct candidates candidates, const struct rules *rules, struct code guess,
                      struct split *split)
{
    if (!candidates.codes) {
        struct groups groups;
        if (!counter_groups(candidates.counter, guess, &groups))
            return false;
        *split = split_of(groups.size, SCORE_NUMBERS, candidates.count);
        return true;
    }
    uint64_t *sizes = calloc((size_t)score_count(rules), sizeof *sizes);
    if (!sizes)
        return false;
    for (size_t i = 0; i < candidates.count; i++)
        sizes[score_guess(rules, &candidates.codes[i], &guess).number]++;
    *split = split_of(sizes, score_count(rules), candidates.count);
    free(sizes);
    return true;
}

bool candidates_facts(struct candidates candidates, const struct rules *rules, struct facts *facts)
{
    if (!candidates.codes)
        return counter_facts(candidates.counter, facts);
    const color_mask all = color_bit(rules->colors) - 1;
    *facts = (struct facts){.absent = all, .present = all};
    for (int peg = 0; peg < MAX_PEGS; peg++)
        facts->fixed[peg] = peg < rules->pegs ? candidates.codes[0].peg[peg] : -1;
    for (const struct code *code = candidates.codes; code < candidates.codes + candidates.count;
         code++) {
        const color_mask colors = code_colors(rules->pegs, code);
        facts->absent &= ~colors;
        facts->present &= colors;
        for (int peg = 0; peg < rules->pegs; peg++)
            if (facts->fixed[peg] != code->peg[peg])
                facts->fixed[peg] = -1;
    }
    return true;
}

bool find_suspect_turns(struct position position, bool *suspect)
{
    if (!rules_need_listing(position.rules))
        return counter_suspects(position, suspect);
    for (size_t i = 0; i < position.count; i++)
        suspect[i] = false;
    struct code code = code_first(position.rules);
    do {
        const size_t failed = position_only_misfit(position, &code);
        if (failed < position.count)
            suspect[failed] = true;
    } while (code_next(position.rules, &code));
    return true;
}
