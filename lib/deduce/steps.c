#include "deduce/steps.h"

#include <stdlib.h>

/* Trying a choice of turns costs about as much as a pass over a set and over OVERHEAD_WORDS more.
 * The budget comes to a fraction of a second on any board. */
enum { BUDGET_WORDS = 1 << 24, OVERHEAD_WORDS = 32, UNBUDGETED_WIDTH = 2 };

/* With fewer turns, there are too few choices to repay the start of the witnesses. */
enum { MANY_TURNS = 10 };

/* Turns add nothing to the notes if each thing that those leave possible, such as "3 is first" or
 * "there are as many as two 5s", has a witness: a live secret that has it and fits the turns. One
 * is usually found in the first few words, where intersecting the turns' sets would read them all.
 * Without this, 99 turns that each tell little can take over twenty times as long. */
struct possibility {
    struct fact_set holds;
    uint32_t *words; /* those of the live set in which it holds for some secret */
    uint32_t count;
};

struct witnesses {
    int count;
    struct possibility at[MAX_NOTED_FACTS];
    uint32_t words[];
};

static void add_possibility(const struct deduction *deduction, struct fact fact)
{
    struct witnesses *witnesses = deduction->witnesses;
    const struct code_sets *sets = &deduction->sets;
    const struct fact_set holds = set_of_fact(sets, fact);
    const uint64_t *live = deduction->live;
    uint32_t *words = witnesses->words + (size_t)witnesses->count * sets->words;
    uint32_t count = 0;
    for (size_t i = 0, end = sets->words; i < end; i++)
        if (live[i] && live[i] & (holds.set[i] ^ holds.flip))
            words[count++] = (uint32_t)i;
    witnesses->at[witnesses->count++] = (struct possibility){holds, words, count};
}

static void witnesses_start(const struct deduction *deduction)
{
    const struct code_sets *sets = &deduction->sets;
    const struct code_notes *notes = &deduction->notes;
    deduction->witnesses->count = 0;
    for (int color = 0; color < sets->rules->colors; color++) {
        if (notes->least[color] < notes->most[color]) {
            add_possibility(deduction, fact_of(FACT_AT_LEAST, color, notes->most[color]));
            add_possibility(deduction, fact_of(FACT_AT_MOST, color, notes->least[color]));
        }
        for (int peg = 0; peg < sets->rules->pegs; peg++)
            if (notes->allowed[peg] >> color & 1)
                add_possibility(deduction, fact_of(FACT_FIXED, color, peg));
    }
}

static bool has_witness(struct possibility *possibility, const uint64_t *live,
                        const uint64_t *const *fitting, int count)
{
    for (uint32_t at = 0; at < possibility->count; at++) {
        const uint32_t word = possibility->words[at];
        uint64_t secrets = live[word] & (possibility->holds.set[word] ^ possibility->holds.flip);
        for (int i = 0; secrets && i < count; i++)
            secrets &= fitting[i][word];
        if (secrets) {
            /* Words that give witnesses move forward, and stay in the cache. */
            possibility->words[at] = possibility->words[at / 2];
            possibility->words[at / 2] = word;
            return true;
        }
    }
    return false;
}

struct turn_list turn_list_of(const bool chosen[MAX_TRIES])
{
    struct turn_list turns = {0};
    for (int turn = 0; turn < MAX_TRIES; turn++)
        if (chosen[turn])
            turns.at[turns.count++] = (uint8_t)turn;
    return turns;
}

struct turn_list turn_list_without(struct turn_list turns, int index)
{
    turns.count--;
    memmove(&turns.at[index], &turns.at[index + 1], (size_t)(turns.count - index));
    return turns;
}

bool deduction_init(struct deduction *deduction, const struct rules *rules, size_t turns)
{
    *deduction = (struct deduction){0};
    struct code_sets *sets = &deduction->sets;
    if (!code_sets_init(sets, rules) || !(deduction->live = code_sets_allocate(sets, turns + 2)))
        return false;
    deduction->scratch = deduction->live + sets->words;
    deduction->fitting = deduction->scratch + sets->words;
    const size_t words = (size_t)rules->colors * ((size_t)rules->pegs + 2) * sets->words;
    deduction->witnesses = malloc(sizeof(struct witnesses) + words * sizeof(uint32_t));
    return deduction->witnesses;
}

void deduction_free(struct deduction *deduction)
{
    free(deduction->live);
    code_sets_free(&deduction->sets);
    free(deduction->witnesses);
}

void deduction_start(struct deduction *deduction, int turn_count)
{
    const struct code_sets *sets = &deduction->sets;
    deduction->turn_count = turn_count;
    deduction->notes = sets->start;
    deduction->budget = BUDGET_WORDS / ((int64_t)sets->words + OVERHEAD_WORDS);
    set_copy(sets, deduction->live, sets->all);
}

static const uint64_t *fitting_turn(const struct deduction *deduction, int turn)
{
    return deduction->fitting + (size_t)turn * deduction->sets.words;
}

bool deduction_fitting(const struct deduction *deduction, uint64_t *set, const uint64_t *from,
                       const struct turn_list *turns)
{
    if (turns->count == 0)
        return set_intersect(&deduction->sets, set, from, from);
    bool any = true;
    for (int i = 0; any && i < turns->count; i++)
        any = set_intersect(&deduction->sets, set, i == 0 ? from : set,
                            fitting_turn(deduction, turns->at[i]));
    return any;
}

struct turn_list deduction_clashing_turns(const struct deduction *deduction, const uint64_t *set,
                                          struct turn_list turns)
{
    for (int i = turns.count - 1; i >= 0; i--) {
        const struct turn_list fewer = turn_list_without(turns, i);
        if (!deduction_fitting(deduction, deduction->scratch, set, &fewer))
            turns = fewer;
    }
    return turns;
}

/* Fills in the step from its turns, and returns whether it tells anything new. */
static bool try_step(const struct deduction *deduction, struct step *step)
{
    step->notes = deduction->notes;
    step->clash = !deduction_fitting(deduction, deduction->scratch, deduction->live, &step->turns);
    return step->clash || code_sets_notes(&deduction->sets, deduction->scratch, &step->notes);
}

/* Whether a step of these turns would tell anything new: some possibility has no witness. */
static bool adds_to_notes(struct deduction *deduction, const struct turn_list *turns)
{
    const uint64_t *fitting[MAX_TRIES];
    for (int i = 0; i < turns->count; i++)
        fitting[i] = fitting_turn(deduction, turns->at[i]);

    struct witnesses *witnesses = deduction->witnesses;
    for (int i = 0; i < witnesses->count; i++) {
        if (!has_witness(&witnesses->at[i], deduction->live, fitting, turns->count)) {
            /* Similar turns are likely to rule out the same thing. */
            const struct possibility missing = witnesses->at[i];
            witnesses->at[i] = witnesses->at[0];
            witnesses->at[0] = missing;
            return true;
        }
    }
    return false;
}

/* The turns that some live secret does not fit, without those that repeat another. */
static struct turn_list open_turns(const struct deduction *deduction)
{
    const struct code_sets *sets = &deduction->sets;
    struct turn_list open = {0};
    for (int turn = 0; turn < deduction->turn_count; turn++) {
        const uint64_t *fitting = fitting_turn(deduction, turn);
        bool wanted = !set_within(sets, deduction->live, fitting);
        for (int i = 0; wanted && i < open.count; i++)
            wanted = memcmp(fitting, fitting_turn(deduction, open.at[i]),
                            sets->words * sizeof *fitting) != 0;
        if (wanted)
            open.at[open.count++] = (uint8_t)turn;
    }
    return open;
}

/* Steps to the next ascending choice of numbers below `limit`; false after the last. */
static bool next_choice(struct turn_list *choice, int limit)
{
    int i = choice->count - 1;
    while (i >= 0 && choice->at[i] == limit - choice->count + i)
        i--;
    if (i < 0)
        return false;
    for (uint8_t next = choice->at[i] + 1; i < choice->count; i++)
        choice->at[i] = next++;
    return true;
}

static int steps_of_width(struct deduction *deduction, const struct turn_list *open, int width,
                          struct step *steps, int room)
{
    if (width > open->count)
        return 0;
    struct turn_list choice = {.count = width};
    for (int i = 0; i < width; i++)
        choice.at[i] = (uint8_t)i;
    int found = 0;
    do {
        if (width > UNBUDGETED_WIDTH && --deduction->budget < 0)
            break;
        steps[found].turns.count = width;
        for (int i = 0; i < width; i++)
            steps[found].turns.at[i] = open->at[choice.at[i]];
        if (open->count < MANY_TURNS || adds_to_notes(deduction, &steps[found].turns))
            found += try_step(deduction, &steps[found]);
    } while (found < room && next_choice(&choice, open->count));
    return found;
}

/* Drops each turn without which the others still tell something. */
static struct turn_list needed_turns(struct deduction *deduction, struct turn_list turns)
{
    for (int i = turns.count - 1; i >= 0; i--) {
        const struct turn_list fewer = turn_list_without(turns, i);
        if (adds_to_notes(deduction, &fewer))
            turns = fewer;
    }
    return turns;
}

int deduction_find_steps(struct deduction *deduction, struct step *steps, int room)
{
    const struct turn_list open = open_turns(deduction);
    witnesses_start(deduction);
    if (!adds_to_notes(deduction, &open))
        return 0;
    for (int width = 1; width < open.count; width++) {
        const int found = steps_of_width(deduction, &open, width, steps, room);
        if (found > 0)
            return found;
    }
    steps[0].turns = needed_turns(deduction, open);
    return try_step(deduction, &steps[0]);
}

void deduction_take(struct deduction *deduction, const struct step *step)
{
    set_keep_notes(&deduction->sets, deduction->live, &deduction->notes, &step->notes);
    deduction->notes = step->notes;
}

uint32_t deduction_exhaust(struct deduction *deduction, int width)
{
    for (int next = 1; next <= width;) {
        const struct turn_list open = open_turns(deduction);
        struct step step;
        if (open.count >= MANY_TURNS)
            witnesses_start(deduction);
        if (steps_of_width(deduction, &open, next, &step, 1) > 0) {
            deduction_take(deduction, &step);
            next = 1;
        } else {
            next++;
        }
    }
    return set_count(&deduction->sets, deduction->live);
}
