#include "request.h"

#include <inttypes.h>
#include <stdlib.h>

#include "cli/seed.h"

static void show_progress(void *progress, const char *line, double done)
{
    progress_update(progress, done, "%s", line);
}

struct settings request_settings(struct solve_request *request, const struct rules *rules)
{
    struct settings settings = request->settings;
    if (settings.book && !rules_same_board(rules, &request->rules))
        fail("the book is for %d pegs and %d colours%s, unlike the input; drop --book or its game "
             "line",
             request->rules.pegs, request->rules.colors, request->rules.unique ? " under -u" : "");
    if (!request->has_strategy)
        settings.strategy = strategy_default(rules);
    if (settings.strategy == STRATEGY_OPTIMAL && rules_code_count(rules) > SMALL_BOARD_CODES)
        fail("optimal takes boards of up to %d codes, and this has %" PRIu64 "; try -s entropy",
             SMALL_BOARD_CODES, rules_code_count(rules));
    if (request->seed || settings.strategy == STRATEGY_RANDOM)
        settings.seed = seed_random(request->seed);
    settings.has_opening = request->opening != NULL;
    if (settings.has_opening)
        settings.opening = options_code(rules, "--opening", request->opening);
    settings.listener = (struct progress_listener){show_progress, &request->progress};
    return settings;
}

struct solver *request_solver(struct solve_request *request, const struct rules *rules)
{
    const struct settings settings = request_settings(request, rules);
    struct solver *solver = solver_new(rules, &settings, request->threads);
    if (!solver)
        fail_memory();
    return solver;
}

bool request_outcome(struct solve_request *request, enum outcome outcome)
{
    progress_clear(&request->progress);
    if (outcome == OUT_OF_MEMORY)
        fail_memory();
    if (outcome == TOO_DEEP) {
        const int depth = request->settings.max_depth;
        report("no strategy wins every game within %d guess%s; raise --max-depth", depth,
               depth == 1 ? "" : "es");
        exit(output_finish(STATUS_NO));
    }
    return outcome == SOLVED;
}
