#include "deduce/code_sets.h"

#include <inttypes.h>
#include <stdlib.h>

enum { WORD_BITS = 64 };

bool code_sets_check(const struct rules *rules, struct problem *problem)
{
    if (!rules_check_searchable(rules, problem))
        return false;
    return rules_code_count(rules) <= MAX_DEDUCE_CODES ||
           refuse(problem,
                  "puzzles and explanations take at most %d codes, and this board has %" PRIu64
                  "; use fewer pegs or colours",
                  MAX_DEDUCE_CODES, rules_code_count(rules));
}

static uint64_t *fixed_set(const struct code_sets *sets, int color, int peg)
{
    return sets->by_fact + (size_t)(color * (2 * sets->rules->pegs + 1) + peg) * sets->words;
}

/* `count` goes from 1 to one more than the pegs. */
static uint64_t *at_least_set(const struct code_sets *sets, int color, int count)
{
    return fixed_set(sets, color, sets->rules->pegs + count - 1);
}

struct fact_set set_of_fact(const struct code_sets *sets, struct fact fact)
{
    const struct fact positive = fact_is_positive(fact) ? fact : fact_opposite(fact);
    return (struct fact_set){positive.kind == FACT_FIXED
                                 ? fixed_set(sets, fact.color, positive.number)
                                 : at_least_set(sets, fact.color, positive.number),
                             fact_is_positive(fact) ? 0 : UINT64_MAX};
}

uint64_t *code_sets_allocate(const struct code_sets *sets, size_t count)
{
    return calloc(count * sets->words, sizeof(uint64_t));
}

static void count_color(const struct code_sets *sets, int color)
{
    for (int peg = 0; peg < sets->rules->pegs; peg++) {
        const uint64_t *here = fixed_set(sets, color, peg);
        for (int count = peg + 1; count > 0; count--) {
            const uint64_t *fewer = count > 1 ? at_least_set(sets, color, count - 1) : sets->all;
            uint64_t *set = at_least_set(sets, color, count);
            for (size_t i = 0; i < sets->words; i++)
                set[i] |= fewer[i] & here[i];
        }
    }
}

bool code_sets_init(struct code_sets *sets, const struct rules *rules)
{
    const size_t codes = (size_t)rules_code_count(rules);
    *sets = (struct code_sets){.rules = rules, .words = (codes + WORD_BITS - 1) / WORD_BITS};
    sets->all = code_sets_allocate(sets, 1);
    sets->by_fact = code_sets_allocate(sets, (size_t)rules->colors * (2 * (size_t)rules->pegs + 1));
    sets->used_words = calloc(sets->words, sizeof *sets->used_words);
    if (!sets->all || !sets->by_fact || !sets->used_words)
        return false;

    struct code code = code_first(rules);
    for (size_t rank = 0; rank < codes; rank++, code_next(rules, &code)) {
        const uint64_t bit = UINT64_C(1) << rank % WORD_BITS;
        sets->all[rank / WORD_BITS] |= bit;
        for (int peg = 0; peg < rules->pegs; peg++)
            fixed_set(sets, code.peg[peg], peg)[rank / WORD_BITS] |= bit;
    }
    for (int color = 0; color < rules->colors; color++)
        count_color(sets, color);
    sets->start = notes_blank(rules);
    code_sets_notes(sets, sets->all, &sets->start);
    return true;
}

void code_sets_free(struct code_sets *sets)
{
    free(sets->all);
    free(sets->by_fact);
    free(sets->used_words);
}

/* Keeps the secrets that are in exactly `total` of the terms, of which there is one for each peg.
 * Each secret has a counter of four bits, spread over four words, that starts at -total. */
static void keep_total(const struct code_sets *sets, uint64_t *set, const uint64_t *const *terms,
                       int total)
{
    _Static_assert(MAX_PEGS < 16, "a count of pegs fits in four bits");
    const uint64_t start = -(uint64_t)total;
    const int pegs = sets->rules->pegs;
    for (size_t i = 0; i < sets->words; i++) {
        uint64_t ones = -(start & 1), twos = -(start >> 1 & 1);
        uint64_t fours = -(start >> 2 & 1), eights = -(start >> 3 & 1);
        for (int peg = 0; set[i] && peg < pegs; peg++) {
            const uint64_t term = terms[peg][i];
            eights ^= term & ones & twos & fours;
            fours ^= term & ones & twos;
            twos ^= term & ones;
            ones ^= term;
        }
        set[i] &= ~(ones | twos | fours | eights);
    }
}

static void keep_marked(const struct code_sets *sets, uint64_t *set, const struct turn *turn)
{
    const struct rules *rules = sets->rules;
    int marked[MAX_COLORS] = {0};
    color_mask unmarked = 0;
    for (int peg = 0; peg < rules->pegs; peg++) {
        const int color = turn->guess.peg[peg];
        const enum mark mark = score_mark(rules, turn->score, peg);
        set_keep(sets, set, fact_of(mark == MARK_RIGHT ? FACT_FIXED : FACT_NOT, color, peg));
        if (mark == MARK_ELSEWHERE && unmarked >> color & 1)
            memset(set, 0, sets->words * sizeof *set); /* Y marks are given from the left */
        if (mark == MARK_NEITHER)
            unmarked |= color_bit(color);
        else
            set_keep(sets, set, fact_of(FACT_AT_LEAST, color, ++marked[color]));
    }
    for (int color = 0; color < rules->colors; color++)
        if (unmarked >> color & 1)
            set_keep(sets, set, fact_of(FACT_AT_MOST, color, marked[color]));
}

void code_sets_fitting(const struct code_sets *sets, const struct turn *turn, uint64_t *set)
{
    const struct rules *rules = sets->rules;
    set_copy(sets, set, sets->all);
    if (scores_are_marks(rules)) {
        keep_marked(sets, set, turn);
        return;
    }
    const uint64_t *places[MAX_PEGS];
    const uint64_t *colors[MAX_PEGS];
    uint8_t seen[MAX_COLORS] = {0};
    for (int peg = 0; peg < rules->pegs; peg++) {
        const int color = turn->guess.peg[peg];
        places[peg] = fixed_set(sets, color, peg);
        colors[peg] = at_least_set(sets, color, ++seen[color]);
    }
    if (scores_count_matches(rules))
        keep_total(sets, set, colors, score_matches(turn->score));
    if (scores_count_blacks(rules) || score_wins(rules, turn->score)) {
        keep_total(sets, set, places, score_blacks(turn->score));
        return;
    }
    /* All that such a score says about places is that the guess itself would have won. */
    for (size_t i = 0; score_matches(turn->score) == rules->pegs && i < sets->words; i++) {
        uint64_t guess = set[i];
        for (int peg = 0; peg < rules->pegs; peg++)
            guess &= places[peg][i];
        set[i] &= ~guess;
    }
}

/* Whether the fact holds for some member of a set, given the words that have any. */
static bool occurs(const struct code_sets *sets, const uint64_t *set, size_t used, struct fact fact)
{
    const struct fact_set holds = set_of_fact(sets, fact);
    for (size_t i = 0; i < used; i++)
        if (set[sets->used_words[i]] & (holds.set[sets->used_words[i]] ^ holds.flip))
            return true;
    return false;
}

bool code_sets_notes(const struct code_sets *sets, const uint64_t *set, struct code_notes *notes)
{
    size_t used = 0;
    for (size_t i = 0; i < sets->words; i++) {
        sets->used_words[used] = (uint32_t)i;
        used += set[i] != 0;
    }

    bool changed = false;
    for (int color = 0; color < sets->rules->colors; color++) {
        uint8_t *least = &notes->least[color];
        uint8_t *most = &notes->most[color];
        for (; *most > *least && !occurs(sets, set, used, fact_of(FACT_AT_LEAST, color, *most));
             changed = true)
            notes_add(notes, fact_of(FACT_AT_MOST, color, *most - 1));
        for (; *least < *most && !occurs(sets, set, used, fact_of(FACT_AT_MOST, color, *least));
             changed = true)
            ++*least;
    }
    for (int peg = 0; peg < sets->rules->pegs; peg++) {
        for (color_mask rest = notes->allowed[peg]; rest; rest &= rest - 1) {
            const int color = __builtin_ctzll(rest);
            if (!occurs(sets, set, used, fact_of(FACT_FIXED, color, peg))) {
                notes->allowed[peg] &= ~color_bit(color);
                changed = true;
            }
        }
        if (!(notes->allowed[peg] & (notes->allowed[peg] - 1)))
            notes->fixed |= (uint16_t)(1 << peg);
    }
    return changed;
}

void set_copy(const struct code_sets *sets, uint64_t *set, const uint64_t *from)
{
    memcpy(set, from, sets->words * sizeof *set);
}

bool set_intersect(const struct code_sets *sets, uint64_t *set, const uint64_t *a,
                   const uint64_t *b)
{
    uint64_t any = 0;
    for (size_t i = 0, words = sets->words; i < words; i++)
        any |= set[i] = a[i] & b[i];
    return any;
}

bool set_keep(const struct code_sets *sets, uint64_t *set, struct fact fact)
{
    const struct fact_set holds = set_of_fact(sets, fact);
    uint64_t dropped = 0;
    for (size_t i = 0, words = sets->words; i < words; i++) {
        dropped |= set[i] & ~(holds.set[i] ^ holds.flip);
        set[i] &= holds.set[i] ^ holds.flip;
    }
    return dropped;
}

void set_keep_notes(const struct code_sets *sets, uint64_t *set, const struct code_notes *before,
                    const struct code_notes *after)
{
    struct fact facts[MAX_NOTED_FACTS];
    const int count = notes_difference(sets->rules, before, after, facts);
    for (int i = 0; i < count; i++)
        set_keep(sets, set, facts[i]);
}

bool set_obeys(const struct code_sets *sets, const uint64_t *set, struct fact fact)
{
    const struct fact_set holds = set_of_fact(sets, fact);
    for (size_t i = 0; i < sets->words; i++)
        if (set[i] & ~(holds.set[i] ^ holds.flip))
            return false;
    return true;
}

bool set_within(const struct code_sets *sets, const uint64_t *set, const uint64_t *other)
{
    for (size_t i = 0; i < sets->words; i++)
        if (set[i] & ~other[i])
            return false;
    return true;
}

uint32_t set_count(const struct code_sets *sets, const uint64_t *set)
{
    uint32_t count = 0;
    for (size_t i = 0; i < sets->words; i++)
        if (set[i])
            count += (uint32_t)__builtin_popcountll(set[i]);
    return count;
}

bool set_next(const struct code_sets *sets, const uint64_t *set, uint32_t *rank)
{
    for (; *rank / WORD_BITS < sets->words; *rank += WORD_BITS - *rank % WORD_BITS) {
        const uint64_t rest = set[*rank / WORD_BITS] >> *rank % WORD_BITS;
        if (rest) {
            *rank += (uint32_t)__builtin_ctzll(rest);
            return true;
        }
    }
    return false;
}

struct few_codes few_codes_of(const struct code_sets *sets, const uint64_t *set)
{
    struct few_codes codes = {.count = set_count(sets, set)};
    for (uint32_t i = 0, rank = 0; i < MAX_NAMED_CODES && set_next(sets, set, &rank); rank++)
        codes.at[i++] = code_at(sets->rules, rank);
    return codes;
}
