#include "solve/candidates.h"

#include <stdlib.h>

#include "game/builtin_words.h"

/* Keeps those of the listed codes that fit the turns from `first` on. */
static void keep_fitting(struct candidates *list, struct position position, size_t first)
{
    for (size_t turn = first; turn < position.count; turn++) {
        size_t kept = 0;
        for (size_t i = 0; i < list->count; i++) {
            list->codes[kept] = list->codes[i];
            kept += turn_fits(position.rules, &position.turns[turn], &list->codes[i]);
        }
        list->count = kept;
    }
}

/* Lists the secrets of `rules` that fit the position. */
static bool list_secrets(struct candidates *list, const struct rules *rules,
                         struct position position)
{
    const size_t all = (size_t)rules_code_count(rules);
    *list = (struct candidates){.codes = malloc(all * sizeof *list->codes), .count = all};
    if (!list->codes)
        return false;
    if (rules->secrets.codes) {
        memcpy(list->codes, rules->secrets.codes, all * sizeof *list->codes);
    } else {
        struct code code = code_first(rules);
        for (size_t i = 0; i < all; i++, code_next(rules, &code))
            list->codes[i] = code;
    }
    keep_fitting(list, position, 0);
    return true;
}

/* Refills a list that has run empty, if the rules allow it. */
static bool list_unlisted(struct candidates *list, struct position position)
{
    if (list->count > 0 || !rules_allow_unlisted(position.rules))
        return true;
    free(list->codes);
    const struct rules guesses = rules_of_guesses(position.rules);
    if (!list_secrets(list, &guesses, position))
        return false;
    if (list->count == 0 && position_won(position)) {
        list->codes[list->count++] = position.turns[position.count - 1].guess;
        keep_fitting(list, position, 0);
    }
    list->unlisted = list->count > 0;
    return true;
}

bool candidates_list(struct candidates *candidates, struct position position)
{
    if (position.count == 0 || rules_code_count(position.rules) <= MAX_LIST_CODES)
        return list_secrets(candidates, position.rules, position) &&
               list_unlisted(candidates, position);
    /* Counting first saves going through the whole board. */
    struct candidates counted;
    struct code *codes = candidates_find(&counted, position) ? candidates_copy(counted, 0) : NULL;
    *candidates = (struct candidates){.codes = codes, .count = counted.count};
    candidates_free(&counted);
    return codes != NULL;
}

bool candidates_narrow(struct candidates *candidates, struct candidates before,
                       struct position position)
{
    *candidates = before;
    if (!(candidates->codes = candidates_copy(before, 0)))
        return false;
    keep_fitting(candidates, position, position.count - 1);
    if (!list_unlisted(candidates, position))
        return false;
    struct code *trimmed =
        realloc(candidates->codes, (candidates_length(*candidates) + 1) * sizeof *trimmed);
    if (trimmed)
        candidates->codes = trimmed;
    return true;
}

bool candidates_find(struct candidates *candidates, struct position position)
{
    if (rules_need_listing(position.rules))
        return candidates_list(candidates, position);
    struct counter *counter = counter_new(position);
    *candidates =
        (struct candidates){.count = counter ? counter_count(counter) : 0, .counter = counter};
    return counter != NULL;
}

void candidates_free(struct candidates *candidates)
{
    free(candidates->codes);
    counter_free(candidates->counter);
    *candidates = (struct candidates){0};
}

bool candidates_have(struct candidates candidates, struct position position, struct code code)
{
    if (!candidates.codes)
        return position_fits(position, code);
    return bsearch(&code, candidates.codes, candidates_length(candidates), sizeof code,
                   code_order) != NULL;
}

static bool take_one(void *context, struct code code)
{
    *(struct code *)context = code;
    return false;
}

struct code candidates_nth(struct candidates candidates, uint64_t rank)
{
    if (candidates.codes)
        return candidates.codes[rank];
    struct code code;
    counter_each(candidates.counter, rank, take_one, &code);
    return code;
}

void candidates_each(struct candidates candidates, code_visitor *visit, void *context)
{
    if (!candidates.codes)
        counter_each(candidates.counter, 0, visit, context);
    else
        for (size_t i = 0; i < candidates.count && visit(context, candidates.codes[i]);)
            i++;
}

static bool append(void *context, struct code code)
{
    struct code **end = context;
    *(*end)++ = code;
    return true;
}

struct code *candidates_copy(struct candidates candidates, size_t more)
{
    const size_t length = candidates_length(candidates);
    struct code *codes = malloc((length + more + 1) * sizeof *codes), *end = codes;
    if (codes && candidates.codes)
        memcpy(codes, candidates.codes, length * sizeof *codes);
    else if (codes)
        candidates_each(candidates, append, &end);
    return codes;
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
        if (!counter_groups(candidates.counter, &guess, 1, &groups))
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

bool candidates_symmetry(struct candidates candidates, struct position position,
                         struct symmetry *symmetry)
{
    struct facts facts = {.absent = 0};
    if (position.count > 0 && !candidates_facts(candidates, position.rules, &facts))
        return false;
    symmetry_of_colors(symmetry, board_symmetry_of(position.rules), position, ~facts.absent);
    symmetry_add_twins(symmetry, position);
    return true;
}

struct turn_range {
    struct position position;
    size_t first, end;
    bool *suspect;
};

/* The code fits every turn outside the range. If it fails just one inside, that is a suspect. */
static bool note_suspect(void *context, struct code code)
{
    const struct turn_range *range = context;
    const struct position inside = {range->position.rules, range->position.turns + range->first,
                                    range->end - range->first};
    const size_t misfit = position_only_misfit(inside, &code);
    if (misfit < inside.count)
        range->suspect[range->first + misfit] = true;
    return true;
}

/* Leaves out a whole range of turns at a time, so that a long game needs few counters. `others` has
 * room for all the turns. */
static bool examine(struct turn_range range, struct turn *others)
{
    enum { MAX_TRIED = 4096 }; /* for more codes, halving the range is quicker than trying each */
    const struct position whole = range.position;
    const size_t length = range.end - range.first;
    memcpy(others, whole.turns, range.first * sizeof *others);
    memcpy(others + range.first, whole.turns + range.end,
           (whole.count - range.end) * sizeof *others);
    struct candidates left;
    if (!candidates_find(&left, (struct position){whole.rules, others, whole.count - length}))
        return false;
    const bool tries_each = left.codes || left.count <= MAX_TRIED;
    if (tries_each)
        candidates_each(left, note_suspect, &range);
    else if (length == 1)
        range.suspect[range.first] = true;
    candidates_free(&left);
    if (tries_each || length == 1)
        return true;

    struct turn_range later = range;
    later.first = range.end = range.first + length / 2;
    return examine(range, others) && examine(later, others);
}

bool find_suspect_turns(struct position position, bool *suspect)
{
    const struct rules guesses = rules_of_guesses(position.rules);
    if (rules_allow_unlisted(position.rules))
        position.rules = &guesses;
    memset(suspect, false, position.count * sizeof *suspect);
    struct turn *others = malloc(position.count * sizeof *others);
    const bool ok =
        others && examine((struct turn_range){position, 0, position.count, suspect}, others);
    free(others);
    return ok;
}
