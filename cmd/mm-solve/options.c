/* Reads the command line, and the book that it names. */
#include "request.h"

#include "cli/input.h"
#include "solve/core/thread_pool.h"
#include "sys/processors.h"

enum {
    OPTION_OPENING = MODE_END,
    OPTION_FITTING,
    OPTION_MAX_DEPTH,
    OPTION_BOOK,
    OPTION_EXACT,
    OPTION_EFFORT,
    OPTION_SEED,
};

const struct tool tool = {
    .name = "mm-solve",
    .usage = "usage: mm-solve [OPTION...]   (writes a guess, reads its score, and so on)",
    .options =
        (const struct tool_option[]){
            {MODE_NEXT, "next", NULL, "read a game's turns, and write the next guess;"},
            {MODE_REMAINING, "remaining", NULL, "  or how many codes still fit;"},
            {MODE_LIST, "list", NULL, "  or those codes;"},
            {MODE_FACTS, "facts", NULL, "  or what holds for all of them;"},
            {MODE_RANK, "rank", NULL, "  or the worth of the operands, or of the ten best"},
            {MODE_PLAY, "play", NULL, "read secrets, and write a whole game for each"},
            {MODE_STATS, "stats", NULL, "sum up the strategy over every secret"},
            {MODE_TREE, "tree", NULL, "write out the whole strategy"},
            {'s', "strategy", "NAME", &STRATEGY_NAMES[1]},
            {OPTION_OPENING, "opening", "CODE", "the first guess"},
            {OPTION_FITTING, "fitting", NULL, "guess only codes that still fit"},
            {OPTION_MAX_DEPTH, "max-depth", "N", "with optimal: no game longer than N"},
            {OPTION_BOOK, "book", "FILE", "play the strategy that --tree wrote"},
            {OPTION_EXACT, "exact", NULL, "never estimate, however long it takes"},
            {OPTION_EFFORT, "effort", "N", "work per move on large boards, 1 to 9 (5)"},
            {OPTION_SEED, "seed", "TEXT", "for random, and for sampling"},
            {'j', "threads", "N", "how many (one for each processor)"},
            {'q', "quiet", NULL, "show no progress"},
            {0},
        },
    .example = "mm-secret | mm-solve --play",
    .takes_rules = true,
};

static void read_book(struct solve_request *request, const char *path)
{
    struct input file;
    struct text line;
    struct problem problem;
    input_open(&file, path, &request->rules, &request->options);
    while (input_line(&file, &line))
        if (!book_read_line(&request->book, &file.parser, line, &problem))
            input_reject(&file, "%s", problem.text);
    if (!book_finish(&request->book, &problem))
        fail("%s: %s", escape(text_of(path)).text, problem.text);
    request->rules = *input_rules(&file);
    request->settings.book = &request->book.tree;
    input_close(&file);
}

static void take_setting(struct solve_request *request, const struct options *options, int id)
{
    struct settings *settings = &request->settings;
    switch (id) {
    case 's':
        if (!strategy_named(options->argument, &settings->strategy))
            fail_usage("unknown strategy %s; choose one of" STRATEGY_NAMES,
                       quote(text_of(options->argument)).text);
        request->has_strategy = true;
        break;
    case OPTION_OPENING:
        request->opening = options->argument;
        break;
    case OPTION_FITTING:
        settings->fitting = true;
        break;
    case OPTION_MAX_DEPTH:
        settings->max_depth = (int)options_number(options, 1, MAX_TRIES);
        break;
    case OPTION_EXACT:
        settings->exact = true;
        break;
    case OPTION_EFFORT:
        settings->effort = (int)options_number(options, MIN_EFFORT, MAX_EFFORT);
        break;
    case OPTION_SEED:
        request->seed = options->argument;
        break;
    default:
        request->threads = (int)options_number(options, 1, INT32_MAX);
    }
}

void request_read(struct solve_request *request, int argc, char **argv)
{
    const struct rules classic = rules_of_size(DEFAULT_PEGS, DEFAULT_COLORS);
    *request = (struct solve_request){.mode = MODE_DIALOGUE,
                                      .settings = solver_defaults(&classic),
                                      .threads = processors_allowed()};
    struct options options;
    const char *mode = NULL;
    const char *book = NULL;
    bool quiet = false;
    options_start(&options, argc, argv);
    for (int id; (id = options_next(&options)) != OPTIONS_END;) {
        if (id > MODE_DIALOGUE && id < MODE_END) {
            options_exclusive(&options, &mode);
            request->mode = (enum solve_mode)id;
        } else if (id == OPTION_BOOK) {
            book = options.argument;
        } else if (id == 'q') {
            quiet = true;
        } else {
            take_setting(request, &options, id);
        }
    }
    if (options.operand_count > 0 && request->mode != MODE_RANK)
        fail_usage("unexpected operand %s; input comes on stdin, and only --rank takes guesses",
                   quote(text_of(options.operands[0])).text);
    if (request->settings.max_depth > 0 && request->settings.strategy != STRATEGY_OPTIMAL)
        fail_usage("--max-depth needs -s optimal");

    if (request->threads > MAX_THREADS)
        request->threads = MAX_THREADS;
    request->guesses = options.operands;
    request->guess_count = options.operand_count;
    request->options = options.rules;
    request->rules = options_rules(&options);
    request->progress = progress_start(quiet);
    if (book)
        read_book(request, book);
}
