#include "review/grade.h"

enum { FULL_SKILL = 100 };

bool grader_open_game(struct grader *grader, const struct rules *rules)
{
    if (!grader->solver || !rules_same_board(rules, &grader->game.rules)) {
        grader_free(grader);
        struct settings settings = solver_defaults(rules);
        settings.strategy = STRATEGY_ENTROPY;
        grader->solver = solver_new(rules, &settings, grader->threads);
    }
    grader->game.rules = *rules;
    grader->game.count = 0;
    grader->nothing_fits = false;
    return grader->solver != NULL;
}

/* On a large board the best guess is an estimate, which a player may beat. */
static int skill_of(double bits, double best_bits)
{
    const double half_up = 0.5 + 1e-7; /* an exact half may come out a hair short */
    return bits >= best_bits ? FULL_SKILL : (int)(FULL_SKILL * bits / best_bits + half_up);
}

static bool weigh(struct grader *grader, struct turn turn, const struct groups *played,
                  struct grade *grade)
{
    const struct position position = game_position(&grader->game);
    if (solver_guess(grader->solver, position, &grade->best) != SOLVED)
        return false;
    const double bits = groups_entropy(played);
    if (grade->after > 0)
        grade->luck = bits_in(grade->before) - bits_in(grade->after) - bits;

    if (code_equal(turn.guess, grade->best)) {
        grade->skill = FULL_SKILL;
    } else if (grade->before > 1) {
        struct groups best;
        if (solver_groups(grader->solver, position, grade->best, &best) != SOLVED)
            return false;
        grade->skill = skill_of(bits, groups_entropy(&best));
    }
    return true;
}

bool grader_grade(struct grader *grader, struct turn turn, struct grade *grade)
{
    *grade = (struct grade){0};
    if (grader->nothing_fits)
        return true;
    struct groups played;
    if (solver_groups(grader->solver, game_position(&grader->game), turn.guess, &played) != SOLVED)
        return false;
    grade->before = groups_total(&played);
    grade->after = played.size[score_slot(turn.score)];
    grader->nothing_fits = grade->after == 0;
    if (!weigh(grader, turn, &played, grade))
        return false;

    /* Forgetting the idle turns of an endless game keeps the work for each turn bounded. */
    const bool idle = grade->after == grade->before && grader->game.count >= MAX_TRIES;
    return idle || game_add(&grader->game, turn);
}

void grader_free(struct grader *grader)
{
    if (grader->solver)
        solver_free(grader->solver);
    grader->solver = NULL;
    game_free(&grader->game);
}
