#include "review/grade.h"

#include <stdlib.h>

enum { FULL_SKILL = 100, PAST_GRADES = 1 << 14 };

/* A turn leads from one numbered position to another. No number is used twice, so a match is exact
 * however many entries have been overwritten. */
struct past_grade {
    uint64_t from, to; /* `to` is 0 in an empty entry */
    struct turn turn;
    struct grade grade;
};

bool grader_open_game(struct grader *grader, const struct rules *rules)
{
    const struct rules *old = &grader->game.rules;
    if (!grader->solver || !rules_same_board(rules, old) || rules->tries != old->tries ||
        rules->hard != old->hard) {
        grader_free(grader);
        struct settings settings = solver_defaults(rules);
        settings.strategy = grader->strategy;
        grader->solver = solver_new(rules, &settings, grader->threads);
        grader->past = calloc(PAST_GRADES, sizeof *grader->past);
    }
    grader->game.rules = *rules;
    grader->game.count = 0;
    grader->nothing_fits = false;
    grader->position = 0;
    return grader->solver && grader->past;
}

/* A player may beat the best guess where that is an estimate, or was not chosen by entropy. */
static int skill_of(double bits, double best_bits)
{
    const double half_up = 0.5 + 1e-7; /* an exact half may come out a hair short */
    return bits >= best_bits ? FULL_SKILL : (int)((double)FULL_SKILL * bits / best_bits + half_up);
}

/* Grades the last turn, before which at least one code must fit. */
static bool work_out(struct solver *solver, struct position position, struct grade *grade)
{
    const struct turn turn = position.turns[--position.count];
    struct candidates fit;
    struct split split;
    if (solver_guess(solver, position, &grade->best) != SOLVED ||
        solver_candidates(solver, position, &fit) != SOLVED ||
        !candidates_split(fit, position.rules, turn.guess, &split))
        return false;
    const double bits = split.entropy;
    grade->before = split.total;
    if (code_equal(turn.guess, grade->best)) {
        grade->skill = FULL_SKILL;
    } else if (grade->before > 1) {
        if (!candidates_split(fit, position.rules, grade->best, &split))
            return false;
        grade->skill = skill_of(bits, split.entropy);
    }

    position.count++;
    if (solver_candidates(solver, position, &fit) == OUT_OF_MEMORY)
        return false;
    grade->after = fit.count;
    grade->unlisted = fit.unlisted;
    if (grade->after > 0)
        grade->luck = bits_in(grade->before) - bits_in(grade->after) - bits;
    return true;
}

bool grader_grade(struct grader *grader, struct turn turn, struct grade *grade)
{
    *grade = (struct grade){0};
    if (grader->nothing_fits)
        return true;
    if (!game_add(&grader->game, turn))
        return false;
    struct past_grade *past = &grader->past[turn_hash(grader->position, &turn) % PAST_GRADES];
    if (past->to == 0 || past->from != grader->position || !turn_equal(&past->turn, &turn)) {
        if (!work_out(grader->solver, game_position(&grader->game), grade))
            return false;
        *past = (struct past_grade){grader->position, ++grader->positions, turn, *grade};
    }
    *grade = past->grade;
    grader->position = past->to;
    grader->nothing_fits = grade->after == 0;

    /* Forgetting the idle turns of an endless game keeps the work for each turn bounded. */
    if (grade->after == grade->before && grader->game.count > MAX_TRIES)
        grader->game.count--;
    return true;
}

void grader_free(struct grader *grader)
{
    solver_free(grader->solver);
    free(grader->past);
    game_free(&grader->game);
    *grader = (struct grader){.strategy = grader->strategy, .threads = grader->threads};
}
