/* mm-solve: the codebreaker. Reads the command line, and the book that it names. */
#include "request.h"

#include "cli/input.h"

enum {
    OPTION_OPENING = MODE_END,
    OPTION_FITTING,
    OPTION_MAX_DEPTH,
    OPTION_BOOK,
    OPTION_EXACT,
    OPTION_CHECKPOINT,
    OPTION_EFFORT,
    OPTION_SEED,
    OPTION_FROM,
    OPTION_BELOW,
    OPTION_NAME,
    OPTION_KEEP_GOING,
    OPTION_UNLISTED,
};

/* Short enough that any game line can hold it. */
enum { MAX_BREAKER_NAME = 1000 };

const struct tool tool = {
    .name = "mm-solve",
    .usage = "usage: mm-solve                  break your code: it guesses, and you score\n"
             "       mm-solve --rules words    help with today's Wordle, in the same way\n"
             "       mm-solve --next [FILE]    the next guess, after the turns in FILE",
    .options =
        (const struct tool_option[]){
            {0, "", NULL, "The dialogue, which is the default:"},
            {MODE_AGAIN, "again", NULL, "play game after game"},
            {OPTION_KEEP_GOING, "keep-going", NULL, "answer a bad line with a comment, and go on"},
            {0, "", NULL, "Questions about the turns in FILE, or on stdin:"},
            {MODE_NEXT, "next", NULL, "the next guess"},
            {MODE_REMAINING, "remaining", NULL, "how many codes still fit"},
            {MODE_LIST, "list", NULL, "those codes"},
            {MODE_FACTS, "facts", NULL, "what holds for all of them"},
            {MODE_EXPLAIN, "explain", NULL, "the reasoning, step by step"},
            {MODE_MOVES, "moves", NULL, "the guesses worth trying"},
            {MODE_LEAST_TRIES, "least-tries", NULL, "the fewest tries that are sure to win"},
            {0, "", NULL, "Questions about the guesses that are given as operands:"},
            {MODE_RANK, "rank", NULL, "what each would leave; with none, the ten best"},
            {MODE_TOTALS, "totals", NULL, "the total of guesses, if each is next"},
            {OPTION_BELOW, "below", "N", "give up on a total of N or more"},
            {0, "", NULL, "Whole games:"},
            {MODE_PLAY, "play", NULL, "read secrets, and write a whole game for each"},
            {OPTION_NAME, "name", "TEXT", "the breaker's name in those games"},
            {MODE_STATS, "stats", NULL, "sum up the strategy over every secret"},
            {MODE_TREE, "tree", NULL, "write out the whole strategy"},
            {OPTION_FROM, "from", "FILE", "start these two, or a question, from the turns in FILE"},
            {0, "", NULL, "How to choose guesses:"},
            {'s', "strategy", "NAME", &STRATEGY_NAMES[1]},
            {OPTION_OPENING, "opening", "CODE", "the first guess"},
            {OPTION_FITTING, "fitting", NULL, "guess only codes that still fit"},
            {OPTION_MAX_DEPTH, "max-depth", "N", "with a search or a book: no game longer than N"},
            {OPTION_BOOK, "book", "FILE", "play the strategy that --tree wrote"},
            {OPTION_UNLISTED, "unlisted", NULL, "allow for words that the lists lack"},
            {OPTION_SEED, "seed", "TEXT", "for random, and for sampling"},
            {0, "", NULL, "How much work to do:"},
            {OPTION_EXACT, "exact", NULL, "never estimate, however long it takes"},
            {OPTION_EFFORT, "effort", "N", "work per move, 1 to 9 (5)"},
            {OPTION_CHECKPOINT, "checkpoint", "FILE", "keep a proof in FILE, and go on from there"},
            {'j', "threads", "N", "how many (one for each processor)"},
            {'q', "quiet", NULL, "show no progress, and no note on leaving a book or a list"},
            {0},
        },
    .example = "mm-secret | mm-solve --play",
    .takes_rules = true,
};

static void read_book(struct solve_request *request, const char *path, bool has_hard)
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
    /* A referee gives its tries and hard mode as variables, and no book can change those. */
    const struct rules given = request->rules;
    request->rules = *input_rules(&file);
    if (request->has_tries)
        request->rules.tries = given.tries;
    if (has_hard)
        request->rules.hard = given.hard;
    request->settings.book = &request->book.tree;
    input_close(&file);
}

static void take_option(struct solve_request *request, struct options *options, int id)
{
    struct settings *settings = &request->settings;
    if (id == 's' && !strategy_named(options->argument, &settings->strategy))
        fail_usage("unknown strategy %s; choose one of" STRATEGY_NAMES,
                   quote(text_of(options->argument)).text);
    if (id > MODE_DIALOGUE && id < MODE_END) {
        options_exclusive(options, &request->mode_name);
        request->mode = (enum solve_mode)id;
    }

    if (id == OPTION_OPENING)
        request->opening = options->argument;
    else if (id == OPTION_BOOK)
        request->book_path = options->argument;
    else if (id == OPTION_CHECKPOINT)
        request->checkpoint_path = options->argument;
    else if (id == OPTION_SEED)
        request->seed = options->argument;
    else if (id == OPTION_FROM)
        request->from = options->argument;
    else if (id == OPTION_NAME)
        request->name = options->argument;
    else if (id == OPTION_MAX_DEPTH)
        settings->max_depth = (int)options_number(options, 1, MAX_TRIES);
    else if (id == OPTION_EFFORT)
        settings->effort = (int)options_number(options, MIN_EFFORT, MAX_EFFORT);
    else if (id == OPTION_BELOW)
        request->below = options_number(options, 1, INT64_MAX);
    else if (id == 'j')
        request->threads = (int)options_number(options, 1, INT32_MAX);
    options->rules.values.unlisted |= id == OPTION_UNLISTED;
    settings->fitting |= id == OPTION_FITTING;
    settings->exact |= id == OPTION_EXACT;
    request->keep_going |= id == OPTION_KEEP_GOING;
    request->has_strategy |= id == 's';
    request->quiet |= id == 'q';
}

static void check_combination(const struct solve_request *request)
{
    const bool has_book = request->book_path;
    const enum solve_mode mode = request->mode;
    const bool dialogue = mode == MODE_DIALOGUE || mode == MODE_AGAIN;
    const bool takes_none = dialogue || mode >= MODE_PLAY;
    if (request->operand_count > 0 && (takes_none || (request->from && !takes_guesses(mode))))
        fail_usage("unexpected operand %s; %s", quote(text_of(request->operands[0])).text,
                   takes_none ? "only a question such as --next takes a file"
                              : "--from names the file already");
    if (request->operand_count == 0 && mode == MODE_TOTALS)
        fail_usage("--totals needs guesses as operands; --moves lists those worth trying");
    if (request->keep_going && !dialogue)
        fail_usage("--keep-going is for the dialogue, and goes with no mode but --again");
    if (request->below > 0 && mode != MODE_TOTALS)
        fail_usage("--below needs --totals");
    if (request->from && (dialogue || mode == MODE_PLAY))
        fail_usage("--from needs --stats, --tree or a question such as --next");
    if (request->checkpoint_path && request->settings.strategy != STRATEGY_OPTIMAL)
        fail_usage("--checkpoint needs -s optimal or --least-tries");
    if (mode == MODE_LEAST_TRIES && (has_book || request->settings.strategy != STRATEGY_OPTIMAL))
        fail_usage(
            "--least-tries considers every strategy; for the longest game of one, use --stats");
    if (request->settings.max_depth > 0 && !has_book &&
        strategy_method(request->settings.strategy) != METHOD_SEARCH)
        fail_usage("--max-depth needs -s optimal, -s lookahead or --book");
    if (!request->name)
        return;
    if (mode != MODE_PLAY)
        fail_usage("--name needs --play");
    if (!*request->name || !text_is_printable(text_of(request->name)) ||
        strlen(request->name) > MAX_BREAKER_NAME)
        fail_usage("--name must be 1 to %d bytes of printable text, not %s", MAX_BREAKER_NAME,
                   quote(text_of(request->name)).text);
}

static void read_request(struct solve_request *request, int argc, char **argv)
{
    const struct rules classic = rules_of_size(DEFAULT_PEGS, DEFAULT_COLORS);
    *request = (struct solve_request){.mode = MODE_DIALOGUE, .settings = solver_defaults(&classic)};
    struct options options;
    options_start(&options, argc, argv);
    options.rules.values.offers_unlisted = true;
    for (int id; (id = options_next(&options)) != OPTIONS_END;)
        take_option(request, &options, id);
    request->operands = options.operands;
    request->operand_count = options.operand_count;
    request->options = options.rules;
    request->rules = options_initial_rules(&options);
    request->has_tries = options_with_environment(&options).given[RULE_TRIES];
    request->progress = progress_start(request->quiet);
    if (request->mode == MODE_LEAST_TRIES && !request->has_strategy) {
        request->settings.strategy = STRATEGY_OPTIMAL;
        request->has_strategy = true;
    }
    check_combination(request);
    if (request->book_path)
        read_book(request, request->book_path, options_with_environment(&options).given[RULE_HARD]);
}

int main(int argc, char **argv)
{
    struct solve_request request;
    read_request(&request, argc, argv);
    const int status = request.mode <= MODE_AGAIN  ? run_dialogue(&request)
                       : request.mode == MODE_PLAY ? play_secrets(&request)
                                                   : answer_questions(&request);
    solver_free(request.solver);
    tree_free(&request.book.tree);
    return checkpoint_close(request.checkpoint) ? status : STATUS_ERROR;
}
