#include "deduce/puzzle.h"

#include <stdlib.h>

#include "base/minmax.h"
#include "deduce/steps.h"
#include "game/hard.h"

enum {
    MAX_DRAFT_TURNS = 160,
    MAX_IDLE_DRAWS = 16, /* guesses in a row that rule nothing out */
    CHANGES_PER_START = 48,
    MAX_SECRETS = 12,
    /* A draft costs the square of its length, plus DRAFT_EFFORT. See puzzle_make(). */
    DRAFT_EFFORT = 16,
    EFFORT = 1 << 29,
    EFFORT_CODES = 2048,
    EFFORT_PER_CODE = 128,
    LEAST_EFFORT = 4096,
    SECOND_SEARCH_FACTOR = 24,
};

struct puzzle_maker {
    struct rules guesses;
    struct deduction deduction;
    struct code secret;

    /* The draft. */
    int count;
    struct turn turns[MAX_DRAFT_TURNS];
    uint64_t *left; /* for each count of turns, the secrets that fit the first so many */
};

const char *const puzzle_levels[] = {"easy", "medium", "hard"};

bool puzzle_level_named(const char *name, enum puzzle_level *level)
{
    for (*level = PUZZLE_EASY; *level < PUZZLE_ANY; ++*level)
        if (strcmp(name, puzzle_levels[*level]) == 0)
            return true;
    return false;
}

struct puzzle_maker *puzzle_maker_new(const struct rules *rules)
{
    struct puzzle_maker *maker = calloc(1, sizeof *maker);
    if (!maker)
        return NULL;
    /* The system's dictionary would make a seed's puzzle differ from machine to machine. */
    maker->guesses = list_is_stated(&rules->guesses) ? rules_of_guesses(rules) : *rules;
    if (deduction_init(&maker->deduction, rules, MAX_DRAFT_TURNS))
        maker->left = code_sets_allocate(&maker->deduction.sets, MAX_DRAFT_TURNS + 1);
    if (maker->left)
        return maker;
    puzzle_maker_free(maker);
    return NULL;
}

void puzzle_maker_free(struct puzzle_maker *maker)
{
    deduction_free(&maker->deduction);
    free(maker->left);
    free(maker);
}

static uint64_t *nth_set(const struct puzzle_maker *maker, uint64_t *first, int index)
{
    return first + (size_t)index * maker->deduction.sets.words;
}

/* Adds the guess to the draft, if it is legal, rules out a secret and does not win. */
static bool add_guess(struct puzzle_maker *maker, struct code guess)
{
    const struct code_sets *sets = &maker->deduction.sets;
    const uint64_t *left = nth_set(maker, maker->left, maker->count);
    uint64_t *fitting = nth_set(maker, maker->deduction.fitting, maker->count);
    if (!hard_allows((struct position){sets->rules, maker->turns, (size_t)maker->count}, &guess))
        return false;
    const struct turn turn = turn_against(sets->rules, maker->secret, guess);
    code_sets_fitting(sets, &turn, fitting);
    if (code_equal(guess, maker->secret) || set_within(sets, left, fitting))
        return false;
    maker->turns[maker->count++] = turn;
    set_intersect(sets, nth_set(maker, maker->left, maker->count), left, fitting);
    return true;
}

/* As a guess, a code that still fits rules out at least itself. */
static struct code draw_member(const struct code_sets *sets, const uint64_t *set,
                               struct random *random)
{
    uint64_t skipped = random_below(random, set_count(sets, set));
    uint32_t rank = 0;
    while (set_next(sets, set, &rank) && skipped-- > 0)
        rank++;
    return code_at(sets->rules, rank);
}

/* Goes from the last turn to the first, with `later` as the secrets that fit those kept. */
static void drop_spare_turns(struct puzzle_maker *maker)
{
    const struct code_sets *sets = &maker->deduction.sets;
    uint64_t *later = nth_set(maker, maker->left, maker->count);
    set_copy(sets, later, sets->all);
    for (int i = maker->count - 1; i >= 0; i--) {
        uint64_t *without = nth_set(maker, maker->left, i);
        uint64_t *fitting = nth_set(maker, maker->deduction.fitting, i);
        set_intersect(sets, without, without, later);
        if (!set_within(sets, without, fitting)) {
            set_intersect(sets, later, later, fitting);
            continue;
        }
        /* The last turn fills the gap, except in hard mode, where the order makes them legal. */
        maker->count--;
        for (int to = i, from; to < maker->count; to = from) {
            from = sets->rules->hard ? to + 1 : maker->count;
            maker->turns[to] = maker->turns[from];
            set_copy(sets, nth_set(maker, maker->deduction.fitting, to),
                     nth_set(maker, maker->deduction.fitting, from));
        }
    }
}

/* Drafts a puzzle from all but one of the turns of `base`, and from random guesses. */
static bool draft(struct puzzle_maker *maker, struct random *random, const struct puzzle *base)
{
    const struct code_sets *sets = &maker->deduction.sets;
    maker->count = 0;
    set_copy(sets, maker->left, sets->all);
    const int dropped = base->count > 0 ? (int)random_below(random, (uint64_t)base->count) : 0;
    for (int i = 0; i < base->count; i++)
        if (i != dropped)
            add_guess(maker, base->turns[i].guess);

    for (const uint64_t *left;
         set_count(sets, left = nth_set(maker, maker->left, maker->count)) > 1;) {
        if (maker->count == MAX_DRAFT_TURNS)
            return false;
        int idle = 0;
        while (!add_guess(maker, idle < MAX_IDLE_DRAWS ? random_code(random, &maker->guesses)
                                                       : draw_member(sets, left, random)))
            idle++;
    }
    drop_spare_turns(maker);
    return maker->count <= MAX_PUZZLE_TURNS;
}

/* Grades the draft, and returns how far it is from the level that is wanted: 0 if it has it. */
static uint32_t grade(struct puzzle_maker *maker, enum puzzle_level wanted,
                      enum puzzle_level *level)
{
    deduction_start(&maker->deduction, maker->count);
    const uint32_t after_singles = deduction_exhaust(&maker->deduction, 1);
    if (wanted == PUZZLE_EASY && after_singles > 1)
        return after_singles;
    const uint32_t after_pairs = deduction_exhaust(&maker->deduction, 2);
    *level = after_singles == 1 ? PUZZLE_EASY : after_pairs == 1 ? PUZZLE_MEDIUM : PUZZLE_HARD;
    if (wanted == PUZZLE_ANY || wanted == *level)
        return 0;
    return wanted == PUZZLE_HARD ? UINT32_MAX - after_singles : after_pairs;
}

/* Hill climbing: changes a turn at a time, and keeps each draft no further from the level. */
static bool search(struct puzzle_maker *maker, struct random *random, enum puzzle_level level,
                   int effort, struct puzzle *puzzle)
{
    maker->secret = puzzle->secret;
    uint32_t nearest = UINT32_MAX;
    for (int drafts = 0; effort > 0 && nearest > 0; drafts++) {
        if (drafts % CHANGES_PER_START == 0) {
            puzzle->count = 0;
            nearest = UINT32_MAX;
        }
        const bool drafted = draft(maker, random, puzzle);
        effort -= maker->count * maker->count + DRAFT_EFFORT;
        if (!drafted)
            continue;
        const uint32_t distance = grade(maker, level, &puzzle->level);
        if (distance <= nearest) {
            nearest = distance;
            puzzle->count = maker->count;
            memcpy(puzzle->turns, maker->turns, (size_t)maker->count * sizeof *maker->turns);
        }
    }
    return nearest == 0;
}

/* The secret is drawn first and then kept, so that a level does not favour the secrets for which
 * it comes easily. If the level is not found for it but is for another, it gets a longer search. */
bool puzzle_make(struct puzzle_maker *maker, struct random *random, enum puzzle_level level,
                 struct puzzle *puzzle)
{
    const struct rules *rules = maker->deduction.sets.rules;
    if (puzzles_are_all_easy(rules) && (level == PUZZLE_MEDIUM || level == PUZZLE_HARD))
        return false;
    /* Small boards have few puzzles to try, and on large ones each draft takes long. */
    const int codes = (int)rules_code_count(rules);
    const int effort =
        max(min(EFFORT_PER_CODE * codes, EFFORT / (codes + EFFORT_CODES)), LEAST_EFFORT);
    puzzle->secret = random_code(random, rules);
    if (search(maker, random, level, effort, puzzle))
        return true;
    for (int secrets = 1; secrets < MAX_SECRETS; secrets++) {
        struct puzzle other = {.secret = random_code(random, rules)};
        if (search(maker, random, level, effort, &other)) {
            if (!search(maker, random, level, SECOND_SEARCH_FACTOR * effort, puzzle))
                *puzzle = other;
            return true;
        }
    }
    return false;
}
