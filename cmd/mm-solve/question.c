/* The modes that read one game's transcript, and answer a question about its position. */
#include "modes.h"

#include <inttypes.h>
#include <stdlib.h>

#include "cli/input.h"
#include "text/write.h"

struct game read_position(const struct solve_request *request)
{
    struct input input;
    input_open(&input, request->from, &request->rules, &request->options);
    input.prompt = request->rules.scoring == SCORING_PEGS ? "Guess, black and white (Ctrl-D ends): "
                                                          : "Guess and score (Ctrl-D ends): ";

    struct game game = {.rules = request->rules};
    bool opened = false;
    struct record record;
    while (input_record(&input, EXPECT_TRANSCRIPT, &record)) {
        if (record.opens_game && opened) {
            input_report(&input, input.lines.number, "a second game starts here; give just one");
            exit(STATUS_ERROR);
        }
        if (!opened)
            game.rules = *input_rules(&input);
        opened |= record.opens_game;
        if (record.kind == RECORD_TURN && !game_add(&game, record.turn))
            fail_memory();
    }
    input_close(&input);
    request_check_rules(request, &game.rules);
    return game;
}

static bool write_candidate(void *rules, struct code code)
{
    write_code(stdout, rules, code);
    output_check();
    return true;
}

static void write_colors(const struct rules *rules, const char *fact, color_mask colors)
{
    for (int color = 0; color < rules->colors; color++)
        if (colors >> color & 1)
            printf("%s %s\n", fact, format_color(rules, color).text);
}

static void write_facts(const struct rules *rules, struct candidates candidates)
{
    struct facts facts;
    if (!candidates_facts(candidates, rules, &facts))
        fail_memory();
    write_colors(rules, "absent", facts.absent);
    write_colors(rules, "present", facts.present);
    for (int peg = 0; peg < rules->pegs; peg++)
        if (facts.fixed[peg] >= 0)
            printf("fixed %d %s\n", peg + 1, format_color(rules, facts.fixed[peg]).text);
}

/* Each of these returns whether a code fits. */

static bool ask_counter(enum solve_mode mode, struct game *game)
{
    struct candidates candidates;
    if (!candidates_find(&candidates, game_position(game)))
        fail_memory();
    const uint64_t count = candidates.count;
    if (mode == MODE_REMAINING)
        printf("%" PRIu64 "\n", count);
    else if (mode == MODE_LIST)
        candidates_each(candidates, write_candidate, &game->rules);
    else if (count > 0)
        write_facts(&game->rules, candidates);
    candidates_free(&candidates);
    return count > 0;
}

static bool write_next(struct solve_request *request, struct solver *solver,
                       struct position position)
{
    struct code guess;
    request_check_book(request, position);
    if (!request_guess(request, solver, position, &guess))
        return false;
    write_code(stdout, position.rules, guess);
    return true;
}

static bool write_rank(struct solve_request *request, struct solver *solver,
                       struct position position, struct code guess, bool estimated)
{
    struct split split;
    if (!request_outcome(request, solver_split(solver, position, guess, &split)))
        return false;
    printf("%s %" PRIu64 " %.2f %.3f %d %s %s\n", format_code(position.rules, guess).text,
           split.largest, split.expected, split.entropy, split.parts,
           position_fits(position, guess) ? "yes" : "no", estimated ? "estimate" : "exact");
    return true;
}

static bool rank_operands(struct solve_request *request, struct solver *solver,
                          struct position position)
{
    for (int i = 0; i < request->guess_count; i++) {
        const struct code guess = options_code(position.rules, "guess", request->guesses[i]);
        if (!write_rank(request, solver, position, guess, false))
            return false;
    }
    return true;
}

static bool rank_best(struct solve_request *request, struct solver *solver,
                      struct position position)
{
    struct shortlist shortlist = {.limit = MAX_SHORTLIST};
    if (!request_outcome(request, solver_rank(solver, position, &shortlist)))
        return false;
    for (int i = 0; i < shortlist.count; i++)
        write_rank(request, solver, position, shortlist.best[i].guess, shortlist.estimated);
    return true;
}

static bool ask_solver(struct solve_request *request, struct position position)
{
    struct solver *solver = request_solver(request, position.rules);
    bool fits;
    if (request->mode == MODE_NEXT)
        fits = write_next(request, solver, position);
    else if (request->guess_count > 0)
        fits = rank_operands(request, solver, position);
    else
        fits = rank_best(request, solver, position);
    solver_free(solver);
    return fits;
}

static bool ask(struct solve_request *request, struct game *game)
{
    switch (request->mode) {
    case MODE_NEXT:
    case MODE_RANK:
        return ask_solver(request, game_position(game));
    case MODE_EXPLAIN:
        return write_explanation(game_position(game));
    case MODE_MOVES:
        return write_moves(request, game_position(game));
    case MODE_TOTALS:
        return write_totals(request, game_position(game));
    default:
        return ask_counter(request->mode, game);
    }
}

int answer_question(struct solve_request *request)
{
    struct game game = read_position(request);
    const bool fits = ask(request, &game);
    if (!fits)
        explain_contradiction(game_position(&game), request->mode == MODE_FACTS);
    game_free(&game);
    return output_finish(fits ? STATUS_DONE : STATUS_NO);
}
