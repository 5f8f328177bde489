#include "request.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/minmax.h"
#include "cli/advice.h"
#include "game/builtin_words.h"
#include "solve/core/thread_pool.h"
#include "solve/plan.h"
#include "solve/strategy_tree.h"
#include "sys/resources.h"
#include "text/write.h"

static void show_progress(void *progress, const char *line, double done)
{
    progress_update(progress, done, line);
}

void request_check_rules(const struct solve_request *request, const struct rules *rules)
{
    struct problem problem;
    options_require_lists(&request->options, rules);
    if (!rules_check_searchable(rules, &problem))
        fail("%s", problem.text);
}

static noreturn void fail_book_rules(const struct rules *book, const struct rules *input)
{
    enum rule rule = 0;
    while (rule < RULE_GUESSES &&
           (rule == RULE_TRIES || rule == RULE_SYMBOLS ||
            strcmp(rule_text(book, rule).text, rule_text(input, rule).text) == 0))
        rule++;
    fail("the book is for %s=%s, but the input has %s=%s; drop --book or the input's game line",
         rule_key(rule), rule_text(book, rule).text, rule_key(rule), rule_text(input, rule).text);
}

struct settings request_settings(struct solve_request *request, const struct rules *rules)
{
    request_check_rules(request, rules);
    if (request->checkpoint_path && !request->checkpoint)
        checkpoint_open(request, rules);
    if (!request->has_strategy)
        request->settings.strategy = strategy_default(rules);
    struct settings settings = request->settings;
    if (settings.book && !rules_same_board(rules, &request->rules))
        fail_book_rules(&request->rules, rules);
    const bool least_tries = request->mode == MODE_LEAST_TRIES;
    if (settings.strategy == STRATEGY_OPTIMAL && rules_code_count(rules) > SMALL_BOARD_CODES)
        fail("%s takes boards of up to %d codes, and this has %" PRIu64 "%s",
             least_tries ? "--least-tries" : "optimal", SMALL_BOARD_CODES, rules_code_count(rules),
             least_tries ? "" : "; try -s entropy");
    if (request->seed || settings.strategy == STRATEGY_RANDOM)
        settings.seed = options_random(request->seed);
    settings.has_opening = request->opening != NULL;
    if (settings.has_opening)
        settings.opening = options_code(rules, AS_GUESS, "--opening", request->opening);
    settings.listener = (struct progress_listener){show_progress, &request->progress};
    return settings;
}

/* A greedy move on a tiny board takes hardly longer than finding out about the processors. */
int request_threads(const struct solve_request *request, const struct rules *rules)
{
    enum { TINY_BOARD_GUESSES = 2048 };
    if (request->threads == 0 && request->mode == MODE_NEXT &&
        strategy_method(request->settings.strategy) != METHOD_SEARCH &&
        rules_guess_count(rules) <= TINY_BOARD_GUESSES)
        return 1;
    return min(request->threads > 0 ? request->threads : processors_allowed(), MAX_THREADS);
}

struct solver *request_solver(struct solve_request *request, const struct rules *rules)
{
    /* The symbols matter too, since they say what --opening means. */
    const struct rules *old = &request->solver_rules;
    if (request->solver && rules_same_board(old, rules) && rules_same_symbols(old, rules))
        return request->solver;
    const struct settings settings = request_settings(request, rules);
    solver_free(request->solver);
    request->solver_rules = *rules;
    request->solver = allocated(solver_new(rules, &settings, request_threads(request, rules)));
    if (request->mode <= MODE_AGAIN || request->mode == MODE_PLAY)
        request_check_book(request, (struct position){.rules = rules});
    return request->solver;
}

static noreturn void fail_depth(const struct settings *settings)
{
    const int depth = settings->max_depth;
    if (depth == 0)
        fail("a game takes over %d guesses; choose another strategy", MAX_TREE_DEPTH);
    const bool looked_ahead = !settings->book && settings->strategy == STRATEGY_LOOKAHEAD;
    report("%s every game within %d guess%s; raise --max-depth%s",
           settings->book ? "play from this book does not win"
           : looked_ahead ? "no strategy was found that wins"
                          : "no strategy wins",
           depth, depth == 1 ? "" : "es",
           looked_ahead && settings->effort < MAX_EFFORT ? " or --effort" : "");
    exit(output_finish(STATUS_NO));
}

bool request_outcome(struct solve_request *request, enum outcome outcome)
{
    progress_clear(&request->progress);
    check_memory(outcome != OUT_OF_MEMORY);
    if (outcome == TOO_DEEP) {
        checkpoint_close(request->checkpoint);
        fail_depth(&request->settings);
    }
    return outcome == SOLVED;
}

void request_note_leaving_book(struct solve_request *request)
{
    if (!request->settings.book || request->has_left_book || request->quiet)
        return;
    request->has_left_book = true;
    progress_clear(&request->progress);
    report("play has left the book, and -s %s takes over; mm-book --check shows what it lacks",
           strategy_name(request->settings.strategy));
}

void request_note_unlisted(struct solve_request *request, bool unlisted)
{
    if (!unlisted || request->has_left_list || request->quiet)
        return;
    request->has_left_list = true;
    report("%s", UNLISTED_NOTE);
}

struct code request_operand(const struct solve_request *request, struct position position, int i)
{
    const struct code guess = options_code(position.rules, AS_GUESS, "guess", request->operands[i]);
    struct problem problem;
    if (!code_check_hard(position, guess, &problem))
        fail("guess: %s", problem.text);
    return guess;
}

bool request_guess(struct solve_request *request, struct position position, struct code *guess)
{
    if (!request_outcome(request, solver_guess(request->solver, position, guess)))
        return false;
    struct candidates candidates;
    if (rules_allow_unlisted(position.rules) &&
        solver_candidates(request->solver, position, &candidates) == SOLVED)
        request_note_unlisted(request, candidates.unlisted);
    if (!request->settings.book)
        return true;
    const int max_depth = request->settings.max_depth;
    if (max_depth > 0 && !position_won(position) && position.count >= (size_t)max_depth)
        fail_depth(&request->settings);
    const bool opens = position.count == 0 && request->opening;
    if (!opens && !scripted_guess(&request->settings, position, &(struct code){{0}}))
        request_note_leaving_book(request);
    return true;
}

void explain_contradiction(const struct solve_request *request, struct position position,
                           bool typed)
{
    bool *suspect = allocated(calloc(position.count, sizeof *suspect));
    check_memory(find_suspect_turns(position, suspect));
    size_t suspects = 0;
    for (size_t i = 0; i < position.count; i++) {
        suspects += suspect[i];
        if (suspect[i] && request->mode == MODE_FACTS)
            printf("suspect %zu\n", i + 1);
    }

    const struct string unlisted = unlisted_cause(position);
    const bool slip = !unlisted.text[0];
    if (!slip)
        report("%s", unlisted.text);
    else if (suspects == 0)
        report("no code fits, and more than one turn is scored wrongly");
    else
        report("no code fits; one would without %s:",
               suspects == 1 ? "this turn" : "any one of these turns");
    for (size_t i = 0; slip && i < position.count; i++) {
        const struct formatted turn = format_turn(position.rules, position.turns[i]);
        if (typed && (suspect[i] || suspects == 0))
            fprintf(stderr, "  turn %zu: %s\n", i + 1, turn.text);
        else if (suspect[i])
            report("  turn %zu: %s", i + 1, turn.text);
    }
    if (slip && rules_have_list(position.rules) && rules_allow_unlisted(position.rules))
        report("or else every score is right, and the secret is in no list");
    if (slip && !typed)
        report("mm-review finds the slip, given the turns and then a line \"secret CODE\"");
    free(suspect);
}
