#include "board/play/evil_maker.h"

#include <inttypes.h>
#include <stdio.h>

#include "board/play/query.h"
#include "text/notation.h"

/* A code is drawn from a group in proportion to its size, so a large group soon turns up. */
enum { MOST_DRAWS = 24 };

static const char solver[] = "mm-solve";

static bool is_nearly_largest(const struct evil_maker *evil)
{
    return evil->best_size > 0 && 3 * evil->best_size >= 2 * evil->largest;
}

static bool draw(struct evil_maker *evil, struct position position, struct problem *problem)
{
    char seed[24];
    snprintf(seed, sizeof seed, "%" PRIu64, random_next(&evil->random));
    const char *const tool[] = {solver, "--next", "--strategy", "random", "--seed", seed, NULL};
    evil->stage = EVIL_DRAWING;
    evil->draws++;
    return query_start(&evil->subprocess, tool, position, problem);
}

static bool count_group(struct evil_maker *evil, struct position position, struct code guess,
                        struct problem *problem)
{
    struct turn turns[MAX_TRIES + 1];
    memcpy(turns, position.turns, position.count * sizeof *turns);
    turns[position.count] = turn_against(position.rules, evil->drawn, guess);
    evil->stage = EVIL_COUNTING;
    return query_start(&evil->subprocess, (const char *const[]){solver, "--remaining", NULL},
                       (struct position){position.rules, turns, position.count + 1}, problem);
}

/* Takes an answer and asks the next question, or goes idle if there is none. */
static bool go_on(struct evil_maker *evil, struct position position, const struct code *guess,
                  struct problem *problem)
{
    const char *output = evil->subprocess.output;
    const struct text line = query_take_line(&output);
    uint64_t size = 0;
    if (evil->subprocess.status != 0)
        return query_refuse(&evil->subprocess, solver, problem);
    if (evil->stage == EVIL_RANKING) {
        evil->largest = query_largest_group(&evil->subprocess);
    } else if (evil->stage == EVIL_DRAWING) {
        if (!code_from_text(position.rules, line, &evil->drawn, problem))
            return false;
        if (evil->best_size == 0)
            evil->best = evil->drawn;
        if (guess && !code_equal(evil->drawn, *guess))
            return count_group(evil, position, *guess, problem);
    } else if (text_to_number(line, 0, UINT64_MAX, &size) && size > evil->best_size) {
        evil->best = evil->drawn;
        evil->best_size = size;
    }
    evil->stage = EVIL_IDLE;
    return !guess || is_nearly_largest(evil) || evil->draws == MOST_DRAWS ||
           draw(evil, position, problem);
}

enum evil_answer evil_maker_step(struct evil_maker *evil, struct position position,
                                 const struct code *guess, struct problem *problem)
{
    bool fine = true;
    if (evil->stage == EVIL_IDLE) {
        evil->draws = 0;
        evil->best_size = 0;
        evil->stage = EVIL_RANKING;
        fine = guess ? query_rank(&evil->subprocess, position, *guess, problem)
                     : draw(evil, position, problem);
    } else if (subprocess_step(&evil->subprocess)) {
        fine = go_on(evil, position, guess, problem);
    }
    if (!fine)
        evil_maker_stop(evil);
    return !fine ? EVIL_FAILED : evil->stage == EVIL_IDLE ? EVIL_ANSWERED : EVIL_THINKING;
}

void evil_maker_stop(struct evil_maker *evil)
{
    subprocess_end(&evil->subprocess);
    evil->stage = EVIL_IDLE;
}
