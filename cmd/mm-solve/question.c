/* The modes that read transcripts, and answer a question about the position of each game. */
#include "request.h"

#include <inttypes.h>
#include <stdlib.h>

#include "cli/advice.h"
#include "text/write.h"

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
            printf("%s %s\n", fact, rules->names[color]);
}

static void write_facts(const struct rules *rules, struct candidates candidates)
{
    struct facts facts;
    check_memory(candidates_facts(candidates, rules, &facts));
    write_colors(rules, "absent", facts.absent);
    write_colors(rules, "present", facts.present);
    for (int peg = 0; peg < rules->pegs; peg++)
        if (facts.fixed[peg] >= 0)
            printf("fixed %d %s\n", peg + 1, rules->names[facts.fixed[peg]]);
}

/* One line gives both bounds of a colour. */
static void write_count(const struct rules *rules, const struct explained_step *explained,
                        int color)
{
    const struct code_notes *notes = &explained->step->notes;
    const char *name = rules->names[color];
    bool bounded = notes->least[color] > 1;
    for (int i = 0; i < explained->fact_count; i++)
        bounded |= explained->facts[i].color == color && explained->facts[i].kind == FACT_AT_MOST;
    if (notes->most[color] == 0)
        printf("absent %s\n", name);
    else if (bounded)
        printf("count %s %d %d\n", name, notes->least[color], notes->most[color]);
    else
        printf("present %s\n", name);
}

static void write_step(const struct rules *rules, const struct explained_step *explained)
{
    fputs("step", stdout);
    for (int i = 0; i < explained->step->turns.count; i++)
        printf(" %d", explained->step->turns.at[i] + 1);
    printf(" # %s\n", explained->text);

    color_mask counted = 0;
    for (int i = 0; i < explained->fact_count; i++) {
        const struct fact fact = explained->facts[i];
        if (fact.kind == FACT_FIXED || fact.kind == FACT_NOT) {
            printf("%s %d %s\n", fact.kind == FACT_FIXED ? "fixed" : "not", fact.number + 1,
                   rules->names[fact.color]);
        } else if (!(counted & color_bit(fact.color))) {
            counted |= color_bit(fact.color);
            write_count(rules, explained, fact.color);
        }
    }
}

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

static void write_moves(const struct solve_request *request, struct position position,
                        struct candidates candidates)
{
    struct symmetry symmetry;
    check_memory(candidates_symmetry(candidates, position, &symmetry));
    const bool fitting = request->settings.fitting || (request->has_tries && is_last_try(position));
    symmetry_add_all(&symmetry, position);
    moves_each(&symmetry, position.rules, write_move,
               &(struct move_writer){position, candidates, fitting});
}

/* Each of these returns whether a code fits. */

static bool write_explanation(struct position position)
{
    struct problem problem;
    struct explainer *explainer = explain_position(position, &problem);
    if (!explainer)
        fail("%s", problem.text);
    struct explained_step explained;
    while (explainer_next(explainer, &explained))
        write_step(position.rules, &explained);
    struct code secret;
    const uint32_t left = explainer_left(explainer, &secret);
    if (left == 1)
        write_secret(stdout, position.rules, secret);
    explainer_free(explainer);
    return left > 0;
}

static bool ask_counter(const struct solve_request *request, struct game *game)
{
    const enum solve_mode mode = request->mode;
    struct candidates candidates = find_candidates(game_position(game));
    const uint64_t count = candidates.count;
    if (mode == MODE_REMAINING)
        printf("%" PRIu64 "\n", count);
    else if (mode == MODE_LIST)
        candidates_each(candidates, write_candidate, &game->rules);
    else if (count > 0 && mode == MODE_MOVES)
        write_moves(request, game_position(game), candidates);
    else if (count > 0)
        write_facts(&game->rules, candidates);
    candidates_free(&candidates);
    return count > 0;
}

static bool write_next(struct solve_request *request, struct position position)
{
    struct code guess;
    request_solver(request, position.rules);
    request_check_book(request, position);
    if (!request_guess(request, position, &guess))
        return false;
    write_code(stdout, position.rules, guess);
    return true;
}

static bool write_ranks(struct solve_request *request, struct position position)
{
    struct solver *solver = request_solver(request, position.rules);
    const struct display display = display_detect(stdout);
    const bool given = request->operand_count > 0;
    struct shortlist best = {.limit = MAX_SHORTLIST};
    bool fits =
        given ||
        request_outcome(request, display.terminal ? solver_rank_distinct(solver, position, &best)
                                                  : solver_rank(solver, position, &best));
    for (int i = 0; fits && i < (given ? request->operand_count : best.count); i++) {
        const struct code guess =
            given ? request_operand(request, position, i) : best.best[i].guess;
        fits = request_outcome(
            request, write_rank(&display, solver, position, guess, best.estimated, i == 0));
    }
    return fits;
}

static bool write_least_tries(struct solve_request *request, struct position position)
{
    int tries;
    if (!request_outcome(
            request, solver_least_tries(request_solver(request, position.rules), position, &tries)))
        return false;
    printf("%d\n", tries);
    return true;
}

static bool ask(struct solve_request *request, struct game *game)
{
    const struct position position = game_position(game);
    switch (request->mode) {
    case MODE_NEXT:
        return write_next(request, position);
    case MODE_RANK:
        return write_ranks(request, position);
    case MODE_EXPLAIN:
        return write_explanation(position);
    case MODE_LEAST_TRIES:
        return write_least_tries(request, position);
    case MODE_TOTALS:
        return write_totals(request, position);
    case MODE_STATS:
    case MODE_TREE:
        return write_whole_strategy(request, position);
    default:
        return ask_counter(request, game);
    }
}

/* A game is answered when the next one opens, so its header is a copy. */
struct questions {
    struct solve_request *request;
    bool several; /* there is more than one game */
    bool all_fit;
    struct game game;
    struct header header;
    struct header_store store;
};

static void answer(struct questions *questions)
{
    struct solve_request *request = questions->request;
    request_check_rules(request, &questions->game.rules);
    if (request->has_tries && request->mode >= MODE_MOVES)
        questions->game.rules.tries = request->rules.tries;
    request_note_unlisted(request, secrets_are_unlisted(game_position(&questions->game)));
    if (questions->several)
        header_write(stdout, &questions->header);
    if (!ask(request, &questions->game)) {
        explain_contradiction(request, game_position(&questions->game), false);
        questions->all_fit = false;
    }
    questions->game.count = 0;
    output_check();
}

static void take_header(struct questions *questions, const struct input *input)
{
    header_copy(&questions->header, &questions->store, &input->parser.header);
    questions->game.rules = *input_rules(input);
}

/* A file with no turn is a game in which no guess has been made. */
static void answer_file(struct questions *questions, const char *path)
{
    const struct solve_request *request = questions->request;
    struct input input;
    input_open(&input, path, &request->rules, &request->options);
    const struct string help = string_format(
        "Type each guess and then its score. undo takes one back, and quit ends them.\n%s",
        score_help(&request->rules).text);
    input.prompt = "Guess and score (Ctrl-D ends): ";
    input.help = help.text;
    take_header(questions, &input);

    const unsigned expected = EXPECT_TRANSCRIPT | (input_is_terminal(&input) ? RECORD_UNDO : 0);
    bool opened = false;
    for (struct record record; input_record(&input, expected, &record);) {
        if (record.opens_game && opened) {
            if (request->mode == MODE_STATS || request->mode == MODE_TREE) {
                input_report(&input, input.lines.number,
                             "a second game starts here; give just one");
                exit(STATUS_ERROR);
            }
            questions->several = true;
            answer(questions);
        }
        if (!opened || record.opens_game)
            take_header(questions, &input);
        opened |= record.opens_game;
        if (record.kind == RECORD_UNDO && questions->game.count > 0)
            questions->game.count--;
        if (record.kind == RECORD_TURN)
            check_memory(game_add(&questions->game, record.turn));
    }
    input_close(&input);
    answer(questions);
}

int answer_questions(struct solve_request *request)
{
    const int files = takes_guesses(request->mode) ? 0 : request->operand_count;
    struct questions questions = {
        .request = request, .several = files > 1, .all_fit = true, .game.rules = request->rules};
    for (int i = 0; i < files; i++)
        answer_file(&questions, request->operands[i]);
    if (!request->from && (request->mode == MODE_STATS || request->mode == MODE_TREE))
        answer(&questions);
    else if (files == 0)
        answer_file(&questions, request->from);
    game_free(&questions.game);
    return output_finish(questions.all_fit ? STATUS_DONE : STATUS_NO);
}
