#include "deduce/steps.h"

#include <stdlib.h>

/* Trying a choice of turns costs about as much as a pass over a set and over OVERHEAD_WORDS more.
 * The budget comes to a fraction of a second on any board. */
enum { BUDGET_WORDS = 1 << 24, OVERHEAD_WORDS = 32, UNBUDGETED_WIDTH = 2 };

/* With fewer turns, there are too few choices to repay the start of the witnesses. */
enum { MANY_TURNS = 10 };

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

bool deduction_init(struct deduction *deduction, const struct code_sets *sets)
{
    *deduction = (struct deduction){
        .sets = sets, .live = code_sets_allocate(sets, 1), .scratch = code_sets_allocate(sets, 1)};
    return deduction->live && deduction->scratch && witnesses_init(&deduction->witnesses, sets);
}

void deduction_free(struct deduction *deduction)
{
    free(deduction->live);
    free(deduction->scratch);
    witnesses_free(&deduction->witnesses);
}

void deduction_start(struct deduction *deduction, const uint64_t *fitting, int turn_count)
{
    const struct code_sets *sets = deduction->sets;
    deduction->fitting = fitting;
    deduction->turn_count = turn_count;
    deduction->notes = sets->start;
    deduction->budget = BUDGET_WORDS / ((int64_t)sets->words + OVERHEAD_WORDS);
    set_copy(sets, deduction->live, sets->all);
}

static const uint64_t *fitting_turn(const struct deduction *deduction, int turn)
{
    return deduction->fitting + (size_t)turn * deduction->sets->words;
}

bool deduction_fitting(const struct deduction *deduction, uint64_t *set, const uint64_t *from,
                       const struct turn_list *turns)
{
    if (turns->count == 0)
        return set_intersect(deduction->sets, set, from, from);
    bool any = true;
    for (int i = 0; any && i < turns->count; i++)
        any = set_intersect(deduction->sets, set, i == 0 ? from : set,
                            fitting_turn(deduction, turns->at[i]));
    return any;
}

/* Fills in the step from its turns, and returns whether it tells anything new. */
static bool try_step(const struct deduction *deduction, struct step *step)
{
    step->notes = deduction->notes;
    step->clash = !deduction_fitting(deduction, deduction->scratch, deduction->live, &step->turns);
    return step->clash || code_sets_notes(deduction->sets, deduction->scratch, &step->notes);
}

/* Whether a step of these turns would tell anything new. */
static bool adds_to_notes(struct deduction *deduction, const struct turn_list *turns)
{
    const uint64_t *fitting[MAX_TRIES];
    for (int i = 0; i < turns->count; i++)
        fitting[i] = fitting_turn(deduction, turns->at[i]);
    return !witnesses_found(&deduction->witnesses, fitting, turns->count);
}

/* The turns that some live secret does not fit, without those that repeat another. */
static struct turn_list open_turns(const struct deduction *deduction)
{
    const struct code_sets *sets = deduction->sets;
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
    witnesses_start(&deduction->witnesses, deduction->sets, &deduction->notes, deduction->live);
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
    set_keep_notes(deduction->sets, deduction->live, &deduction->notes, &step->notes);
    deduction->notes = step->notes;
}

uint32_t deduction_exhaust(struct deduction *deduction, int width)
{
    for (int next = 1; next <= width;) {
        const struct turn_list open = open_turns(deduction);
        struct step step;
        if (open.count >= MANY_TURNS)
            witnesses_start(&deduction->witnesses, deduction->sets, &deduction->notes,
                            deduction->live);
        if (steps_of_width(deduction, &open, next, &step, 1) > 0) {
            deduction_take(deduction, &step);
            next = 1;
        } else {
            next++;
        }
    }
    return set_count(deduction->sets, deduction->live);
}
