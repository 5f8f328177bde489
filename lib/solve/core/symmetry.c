#include "solve/core/symmetry.h"

#include <stdlib.h>

#include "game/random.h"

enum { UNNAMED = 255 };

static struct code swap_colors(int pegs, struct code code, uint8_t a, uint8_t b)
{
    for (int peg = 0; peg < pegs; peg++)
        if (code.peg[peg] == a || code.peg[peg] == b)
            code.peg[peg] ^= a ^ b;
    return code;
}

static struct code swap_pegs(int pegs, struct code code, uint8_t a, uint8_t b)
{
    (void)pegs;
    const uint8_t color = code.peg[a];
    code.peg[a] = code.peg[b];
    code.peg[b] = color;
    return code;
}

typedef struct code code_swap(int pegs, struct code code, uint8_t a, uint8_t b);

static bool keeps_list(const struct code_list *list, int pegs, code_swap *swap, uint8_t a,
                       uint8_t b)
{
    for (uint32_t i = 0; i < list->count; i++) {
        const struct code image = swap(pegs, list->codes[i], a, b);
        if (!code_equal(image, list->codes[i]) &&
            !bsearch(&image, list->codes, list->count, sizeof image, code_order))
            return false;
    }
    return true;
}

/* Being swappable is transitive, so it sorts the `count` colours or pegs into classes. */
static uint64_t largest_class(const struct rules *rules, code_swap *swap, uint8_t count)
{
    uint64_t largest = 0;
    for (uint64_t left = (UINT64_C(1) << count) - 1; left;) {
        const uint8_t first = (uint8_t)__builtin_ctzll(left);
        uint64_t class = UINT64_C(1) << first;
        for (uint8_t other = first + 1; other < count; other++)
            if (left >> other & 1 && keeps_list(&rules->secrets, rules->pegs, swap, first, other) &&
                keeps_list(&rules->guesses, rules->pegs, swap, first, other))
                class |= UINT64_C(1) << other;
        if (__builtin_popcountll(class) > __builtin_popcountll(largest))
            largest = class;
        left &= ~class;
    }
    return largest;
}

struct board_symmetry board_symmetry_of(const struct rules *rules)
{
    return (struct board_symmetry){largest_class(rules, swap_colors, (uint8_t)rules->colors),
                                   (unsigned)largest_class(rules, swap_pegs, (uint8_t)rules->pegs)};
}

void symmetry_of_colors(struct symmetry *symmetry, struct board_symmetry board,
                        struct position position, color_mask used)
{
    const struct rules *rules = position.rules;
    color_mask guessed = 0;
    for (size_t i = 0; i < position.count; i++)
        guessed |= code_colors(rules->pegs, &position.turns[i].guess);

    symmetry->board = board;
    symmetry->pegs = rules->pegs;
    symmetry->unique = rules->unique;
    /* A list may lack the guess in which one absent colour stands for another. */
    symmetry->absent = rules_have_list(rules) ? 0 : board.colors & ~used;
    symmetry->unguessed = board.colors & ~symmetry->absent & ~guessed;
    memset(symmetry->twin, -1, sizeof symmetry->twin);
    symmetry->twinned = 0;
    symmetry->by_counts = false;
    symmetry->automorphism_count = 0;
}

/* Whether the lists and the marks let peg `a` take the place of peg `b`. */
static bool may_move(const struct symmetry *symmetry, struct position position, int a, int b)
{
    const struct rules *rules = position.rules;
    for (size_t i = 0; scores_are_marks(rules) && i < position.count; i++)
        if (score_mark(rules, position.turns[i].score, a) !=
            score_mark(rules, position.turns[i].score, b))
            return false;
    return a == b || symmetry->board.pegs >> a & symmetry->board.pegs >> b & 1;
}

static bool guessed_alike(struct position position, int a, int b)
{
    for (size_t i = 0; i < position.count; i++)
        if (position.turns[i].guess.peg[a] != position.turns[i].guess.peg[b])
            return false;
    return true;
}

void symmetry_add_twins(struct symmetry *symmetry, struct position position)
{
    for (int peg = 1; peg < symmetry->pegs; peg++) {
        for (int left = 0; left < peg; left++)
            if (guessed_alike(position, left, peg) && may_move(symmetry, position, left, peg))
                symmetry->twin[peg] = (int8_t)left;
        symmetry->twinned |= (unsigned)(symmetry->twin[peg] >= 0) << peg;
    }
}

/* Extends the renaming so that peg `from` of every guess becomes its peg `to`. */
static bool rename_along(struct position position, struct automorphism *automorphism, int from,
                         int to)
{
    for (size_t i = 0; i < position.count; i++) {
        const struct code *guess = &position.turns[i].guess;
        uint8_t *name = &automorphism->to_color[guess->peg[from]];
        if (*name == UNNAMED && !memchr(automorphism->to_color, guess->peg[to], MAX_COLORS))
            *name = guess->peg[to];
        if (*name != guess->peg[to])
            return false;
    }
    return true;
}

static void keep_automorphism(struct symmetry *symmetry, int colors,
                              struct automorphism automorphism)
{
    color_mask renamed = 0;
    for (int color = 0; color < colors; color++) {
        if (automorphism.to_color[color] == UNNAMED)
            automorphism.to_color[color] = (uint8_t)color;
        if (automorphism.to_color[color] != color)
            renamed |= color_bit(color);
    }
    if (renamed && !(renamed & ~symmetry->board.colors))
        symmetry->automorphisms[symmetry->automorphism_count++] = automorphism;
}

/* Twins are taken in order, since swapping them is already known. */
static void find_automorphisms(struct symmetry *symmetry, struct position position,
                               const struct automorphism *so_far, int peg, unsigned taken)
{
    if (peg == symmetry->pegs) {
        keep_automorphism(symmetry, position.rules->colors, *so_far);
        return;
    }
    for (int from = 0; from < symmetry->pegs && symmetry->automorphism_count < MAX_AUTOMORPHISMS;
         from++) {
        const int twin = (int)symmetry->twin[from];
        if (taken >> from & 1 || (twin >= 0 && !(taken >> twin & 1)))
            continue;
        struct automorphism automorphism = *so_far;
        automorphism.from_peg[peg] = (uint8_t)from;
        if (may_move(symmetry, position, from, peg) &&
            rename_along(position, &automorphism, from, peg))
            find_automorphisms(symmetry, position, &automorphism, peg + 1, taken | 1U << from);
    }
}

void symmetry_add_automorphisms(struct symmetry *symmetry, struct position position)
{
    struct automorphism blank;
    memset(&blank, UNNAMED, sizeof blank);
    find_automorphisms(symmetry, position, &blank, 0, 0);
}

/* If renaming absent and unguessed colours makes `image` lower than `guess`, the pegs it took to
 * see. */
static int renames_lower(const struct symmetry *symmetry, const struct code *image,
                         const struct code *guess)
{
    uint8_t names[MAX_COLORS];
    memset(names, UNNAMED, sizeof names);
    color_mask absent = symmetry->absent;
    color_mask unguessed = symmetry->unguessed;
    for (int peg = 0; peg < symmetry->pegs; peg++) {
        const uint8_t color = image->peg[peg];
        if (symmetry->absent >> color & 1) {
            if (!absent) /* an unfinished guess may repeat a colour that the rules allow once */
                return 0;
            names[color] = (uint8_t)__builtin_ctzll(absent);
            if (symmetry->unique)
                absent &= absent - 1;
        } else if (!(symmetry->unguessed >> color & 1)) {
            names[color] = color;
        } else if (names[color] == UNNAMED) {
            names[color] = (uint8_t)__builtin_ctzll(unguessed);
            unguessed &= unguessed - 1;
        }
        if (names[color] != guess->peg[peg])
            return names[color] < guess->peg[peg] ? peg + 1 : 0;
    }
    return 0;
}

void symmetry_add_all(struct symmetry *symmetry, struct position position)
{
    symmetry_add_automorphisms(symmetry, position);
    symmetry->by_counts = symmetry->unguessed == color_bit(position.rules->colors) - 1 &&
                          symmetry->board.pegs == (1U << symmetry->pegs) - 1;
}

/* Of the openings that are alike, the lowest uses no colour more than the one before. */
static bool counts_descend(const struct code *guess, int pegs)
{
    int used[MAX_COLORS] = {0};
    for (int peg = 0; peg < pegs; peg++)
        used[guess->peg[peg]]++;
    for (int color = 1; color < MAX_COLORS; color++)
        if (used[color] > used[color - 1])
            return false;
    return true;
}

int symmetry_redundant_prefix(const struct symmetry *symmetry, const struct code *guess)
{
    for (int peg = 1; peg < symmetry->pegs; peg++)
        if (symmetry->twin[peg] >= 0 && guess->peg[symmetry->twin[peg]] > guess->peg[peg])
            return peg + 1;
    const int prefix =
        symmetry->absent | symmetry->unguessed ? renames_lower(symmetry, guess, guess) : 0;
    if (prefix > 0)
        return prefix;
    for (int i = 0; i < symmetry->automorphism_count; i++) {
        const struct automorphism *automorphism = &symmetry->automorphisms[i];
        struct code image = {{0}};
        for (int peg = 0; peg < symmetry->pegs; peg++)
            image.peg[peg] = automorphism->to_color[guess->peg[automorphism->from_peg[peg]]];
        if (renames_lower(symmetry, &image, guess))
            return symmetry->pegs;
    }
    return symmetry->by_counts && !counts_descend(guess, symmetry->pegs) ? symmetry->pegs : 0;
}

/* Offers each guess that one change at `peg` makes of the choice. */
static void offer_changes(const struct symmetry *symmetry, struct shortlist *shortlist,
                          const struct choice *choice, int peg)
{
    const uint8_t color = choice->guess.peg[peg];
    struct choice changed = *choice;
    for (int twin = (int)symmetry->twin[peg]; twin >= 0; twin = (int)symmetry->twin[twin]) {
        changed.guess = choice->guess;
        changed.guess.peg[peg] = changed.guess.peg[twin];
        changed.guess.peg[twin] = color;
        symmetry_offer(symmetry, shortlist, changed);
    }
    const bool absent = symmetry->absent >> color & 1;
    const color_mask alike = absent ? symmetry->absent : symmetry->unguessed;
    for (color_mask rest = alike >> color & 1 ? alike : 0; rest; rest &= rest - 1) {
        const uint8_t other = (uint8_t)__builtin_ctzll(rest);
        changed.guess = choice->guess;
        if (absent && !symmetry->unique)
            changed.guess.peg[peg] = other;
        else
            changed.guess = swap_colors(symmetry->pegs, changed.guess, color, other);
        symmetry_offer(symmetry, shortlist, changed);
    }
}

void symmetry_offer(const struct symmetry *symmetry, struct shortlist *shortlist,
                    struct choice choice)
{
    if (shortlist->distinct && !symmetry_keeps(shortlist->distinct, &choice.guess))
        return;
    if (!shortlist_offer(shortlist, choice) || shortlist->limit == 1)
        return;
    for (int peg = symmetry->pegs - 1; peg >= 0; peg--)
        offer_changes(symmetry, shortlist, &choice, peg);
}

/* Writes the colours that the peg may take after those before it, and returns how many. The later
 * pegs get the highest colour, so that no twin among them hides what makes the first ones lower. */
static int next_colors(const struct symmetry *symmetry, const struct rules *rules,
                       struct code guess, int peg, uint8_t *colors)
{
    int count = 0;
    memset(guess.peg + peg, rules->colors - 1, (size_t)(rules->pegs - peg));
    for (uint8_t color = 0; color < (uint8_t)rules->colors; color++) {
        guess.peg[peg] = color;
        const int prefix = symmetry_redundant_prefix(symmetry, &guess);
        if ((prefix == 0 || prefix > peg + 1) &&
            !(rules->unique && memchr(guess.peg, color, (size_t)peg)))
            colors[count++] = color;
    }
    return count;
}

static bool complete(const struct symmetry *symmetry, const struct rules *rules, struct code guess,
                     int peg, code_visitor *visit, void *context)
{
    if (peg == rules->pegs)
        return visit(context, guess);
    uint8_t colors[MAX_COLORS];
    const int count = next_colors(symmetry, rules, guess, peg, colors);
    for (int i = 0; i < count; i++) {
        guess.peg[peg] = colors[i];
        if (!complete(symmetry, rules, guess, peg + 1, visit, context))
            return false;
    }
    return true;
}

void moves_each(const struct symmetry *symmetry, const struct rules *rules, code_visitor *visit,
                void *context)
{
    const struct code_list guesses = rules_of_guesses(rules).secrets;
    if (guesses.count == 0)
        complete(symmetry, rules, (struct code){{0}}, 0, visit, context);
    for (uint32_t i = 0; i < guesses.count; i++)
        if (symmetry_keeps(symmetry, &guesses.codes[i]) && !visit(context, guesses.codes[i]))
            return;
}

/* Knuth's estimate of the leaves of a tree: the mean product of the choices on a random path. */
double moves_estimate(const struct symmetry *symmetry, const struct rules *rules)
{
    enum { PROBES = 32768 };
    struct random random = {0};
    double sum = 0;
    for (int probe = 0; probe < PROBES; probe++) {
        struct code guess = {{0}};
        double product = 1;
        for (int peg = 0; peg < rules->pegs && product > 0; peg++) {
            uint8_t colors[MAX_COLORS];
            const int count = next_colors(symmetry, rules, guess, peg, colors);
            if (count > 0)
                guess.peg[peg] = colors[random_below(&random, (uint64_t)count)];
            product *= count;
        }
        sum += product;
    }
    return sum / (double)PROBES;
}
