#include "game/code.h"

#include <stdlib.h>

#include "game/builtin_words.h"

int code_matches(int pegs, const struct code *a, const struct code *b)
{
    uint8_t unused[MAX_COLORS] = {0};
    for (int peg = 0; peg < pegs; peg++)
        unused[a->peg[peg]]++;
    int matches = 0;
    for (int peg = 0; peg < pegs; peg++) {
        const bool found = unused[b->peg[peg]] > 0;
        unused[b->peg[peg]] -= found;
        matches += found;
    }
    return matches;
}

int code_repeated_color(int pegs, struct code code)
{
    color_mask seen = 0;
    for (int peg = 0; peg < pegs; peg++) {
        if (seen >> code.peg[peg] & 1)
            return code.peg[peg];
        seen |= color_bit(code.peg[peg]);
    }
    return -1;
}

int code_order(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(struct code));
}

/* `from` is sorted, and may be `to`. Returns how many were kept. */
static size_t copy_distinct(struct code *to, const struct code *from, size_t count)
{
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        if (kept == 0 || !code_equal(to[kept - 1], from[i]))
            to[kept++] = from[i];
    return kept;
}

/* A radix sort, a peg at a time: qsort() would take longer than all the rest of a move. */
bool codes_sort(int pegs, struct code *codes, size_t *count)
{
    struct code *spare = malloc(*count * sizeof *spare + 1), *from = codes, *to = spare;
    if (!spare)
        return false;
    for (int peg = pegs - 1; peg >= 0; peg--) {
        size_t start[MAX_COLORS + 1] = {0};
        for (size_t i = 0; i < *count; i++)
            start[from[i].peg[peg] + 1]++;
        for (int color = 1; color < MAX_COLORS; color++)
            start[color] += start[color - 1];
        for (size_t i = 0; i < *count; i++)
            to[start[from[i].peg[peg]]++] = from[i];
        from = to;
        to = from == spare ? codes : spare;
    }
    *count = copy_distinct(codes, from, *count);
    free(spare);
    return true;
}

struct code_list code_list_of(struct code *codes, size_t count)
{
    qsort(codes, count, sizeof *codes, code_order);
    return (struct code_list){.count = (uint32_t)copy_distinct(codes, codes, count),
                              .codes = codes};
}

static const struct code *find(const struct code_list *list, const struct code *code)
{
    return bsearch(code, list->codes, list->count, sizeof *code, code_order);
}

bool code_is_secret(const struct rules *rules, struct code code)
{
    return !rules->secrets.codes || find(&rules->secrets, &code);
}

bool code_is_guess(const struct rules *rules, struct code code)
{
    if (rules->guesses.count == 0)
        return rules->secrets.builtin || code_is_secret(rules, code);
    return !rules->guesses.codes || find(&rules->guesses, &code) ||
           (rules->guesses.unstated && word_is_offensive(code.peg));
}

struct rules rules_of_guesses(const struct rules *rules)
{
    struct rules guesses = *rules;
    if (rules->guesses.count > 0)
        guesses.secrets = rules->guesses;
    return guesses;
}

/* The lowest colour from `color` up that the pegs left of `peg` leave for it. */
static int allowed_from(const struct rules *rules, const struct code *code, int peg, int color)
{
    while (rules->unique && memchr(code->peg, color, (size_t)peg))
        color++;
    return color;
}

static void fill_lowest(const struct rules *rules, struct code *code, int from)
{
    for (int peg = from; peg < rules->pegs; peg++)
        code->peg[peg] = (uint8_t)allowed_from(rules, code, peg, 0);
}

struct code code_first(const struct rules *rules)
{
    if (rules->secrets.codes)
        return rules->secrets.codes[0];
    struct code code = {{0}};
    fill_lowest(rules, &code, 0);
    return code;
}

bool code_next(const struct rules *rules, struct code *code)
{
    const struct code_list *list = &rules->secrets;
    if (list->codes) {
        const struct code *next = find(list, code) + 1;
        if (next < list->codes + list->count)
            *code = *next;
        return next < list->codes + list->count;
    }
    for (int peg = rules->pegs - 1; peg >= 0; peg--) {
        const int color = allowed_from(rules, code, peg, code->peg[peg] + 1);
        if (color < rules->colors) {
            code->peg[peg] = (uint8_t)color;
            fill_lowest(rules, code, peg + 1);
            return true;
        }
    }
    return false;
}

struct code code_at(const struct rules *rules, uint64_t rank)
{
    if (rules->secrets.codes)
        return rules->secrets.codes[rank];
    struct code code = {{0}};
    uint64_t endings = rules_code_count(rules);
    for (int peg = 0; peg < rules->pegs; peg++) {
        endings /= (uint64_t)(rules->unique ? rules->colors - peg : rules->colors);
        int color = allowed_from(rules, &code, peg, 0);
        for (; rank >= endings; rank -= endings)
            color = allowed_from(rules, &code, peg, color + 1);
        code.peg[peg] = (uint8_t)color;
    }
    return code;
}
