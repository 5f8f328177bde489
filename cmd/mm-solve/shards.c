/* --moves and --totals, which split a proof into independent parts. */
#include "request.h"

#include <inttypes.h>

#include "text/write.h"

struct move_writer {
    struct position position;
    struct candidates candidates;
    bool fitting;
};

static bool write_move(void *context, struct code guess)
{
    const struct move_writer *writer = context;
    if (writer->fitting ? candidates_have(writer->candidates, writer->position, guess)
                        : hard_allows(writer->position, &guess))
        write_code(stdout, writer->position.rules, guess);
    output_check();
    return true;
}

void write_moves(const struct solve_request *request, struct position position,
                 struct candidates candidates)
{
    struct symmetry symmetry;
    if (!candidates_symmetry(candidates, position, &symmetry))
        fail_memory();
    const bool fitting = request->settings.fitting || (request->has_tries && is_last_try(position));
    symmetry_add_all(&symmetry, position);
    moves_each(&symmetry, position.rules, write_move,
               &(struct move_writer){position, candidates, fitting});
}

/* `prover` is NULL where the total has to come from playing every secret. */
static enum outcome find_total(struct solve_request *request, struct solver *prover,
                               struct position position, struct code guess, uint64_t *total)
{
    struct candidates candidates;
    if (prover &&
        (solver_candidates(prover, position, &candidates) != SOLVED || !candidates.unlisted))
        return solver_total(prover, position, guess, request->below, total);
    const struct tree_request tree = {.from = position, .next = &guess, .below = request->below};
    struct strategy_result result = {.total = 0};
    const enum outcome outcome = request_tree(request, tree, &result);
    *total = result.total;
    const bool fails = result.lost > 0 || (request->below > 0 && result.total >= request->below);
    return outcome == SOLVED && fails ? TOO_DEEP : outcome;
}

bool write_totals(struct solve_request *request, struct position position)
{
    const struct rules whole = request_whole_rules(request, position.rules), *rules = &whole;
    position.rules = rules;
    /* A bad operand is refused before any long search. */
    for (int i = 0; i < request->operand_count; i++)
        request_operand(request, position, i);
    const bool proves = request->settings.strategy == STRATEGY_OPTIMAL && !request->settings.book &&
                        !position_won(position);
    struct solver *prover = proves ? request_solver(request, rules) : NULL;

    bool fits = true;
    for (int i = 0; fits && i < request->operand_count; i++) {
        const struct code guess = request_operand(request, position, i);
        uint64_t total = 0;
        const enum outcome outcome = find_total(request, prover, position, guess, &total);
        fits = request_outcome(request, outcome == TOO_DEEP ? SOLVED : outcome);
        if (outcome == TOO_DEEP)
            printf("%s -\n", format_code(rules, guess).text);
        else if (fits)
            printf("%s %" PRIu64 "\n", format_code(rules, guess).text, total);
        output_flush();
    }
    return fits;
}
