/* mm-puzzle: makes puzzles that have one answer. */
#include "base/minmax.h"
#include "cli/display.h"
#include "cli/options.h"
#include "cli/report.h"
#include "deduce/code_sets.h"
#include "deduce/puzzle.h"
#include "sys/clock.h"
#include "text/header.h"
#include "text/write.h"

enum { OPTION_SEED = LONG_ONLY, OPTION_DAILY, OPTION_LEVEL, OPTION_REVEAL };

const struct tool tool = {
    .name = "mm-puzzle",
    .usage = "usage: mm-puzzle [OPTION...]\n"
             "Prints puzzles: scored guesses that exactly one code fits.",
    .options =
        (const struct tool_option[]){
            {'n', "count", "N", "how many (1)"},
            {OPTION_LEVEL, "level", "LEVEL", "easy, medium or hard (any)"},
            {OPTION_SEED, "seed", "TEXT", "the same puzzles every time, on every machine"},
            {OPTION_DAILY, "daily", NULL, "seed with today's UTC date"},
            {OPTION_REVEAL, "reveal", NULL, "write each answer too"},
            {0},
        },
    .example = "mm-puzzle --level medium | mm-solve --explain",
    .takes_rules = true,
};

struct puzzle_request {
    struct rules rules;
    uint64_t count;
    enum puzzle_level level;
    const char *seed;
    bool daily;
    bool reveal;
};

static struct puzzle_request read_request(int argc, char **argv)
{
    struct puzzle_request request = {.count = 1, .level = PUZZLE_ANY};
    struct options options;
    const char *source = NULL;
    options_start(&options, argc, argv);
    for (int id; (id = options_next(&options)) != OPTIONS_END;) {
        if (id == 'n') {
            request.count = options_number(&options, 0, INT64_MAX);
        } else if (id == OPTION_LEVEL) {
            if (!puzzle_level_named(options.argument, &request.level))
                fail_usage("unknown level %s; choose easy, medium or hard",
                           quote(text_of(options.argument)).text);
        } else if (id == OPTION_REVEAL) {
            request.reveal = true;
        } else {
            options_exclusive(&options, &source);
            request.daily = id == OPTION_DAILY;
            request.seed = request.daily ? NULL : options.argument;
        }
    }
    if (options.operand_count > 0)
        fail_usage("unexpected operand %s", quote(text_of(options.operands[0])).text);
    request.rules = options_rules(&options);
    struct problem problem;
    if (!code_sets_check(&request.rules, &problem))
        fail("%s", problem.text);
    return request;
}

static void write_puzzle(const struct puzzle_request *request, const struct puzzle *puzzle)
{
    struct header header = {.rules = request->rules, .puzzle = puzzle_levels[puzzle->level]};
    header.rules.tries = max(header.rules.tries, puzzle->count + 1);
    header_write(stdout, &header);
    for (int i = 0; i < puzzle->count; i++)
        write_turn(stdout, &request->rules, puzzle->turns[i]);
    if (request->reveal)
        write_secret(stdout, &request->rules, puzzle->secret);
}

static void draw_puzzle(const struct display *display, const struct puzzle_request *request,
                        const struct puzzle *puzzle, uint64_t number)
{
    const struct rules *rules = &request->rules;
    if (number == 1)
        printf("%s\n%s\n", display_rules(rules).text, display_key(display, rules).text);
    printf("\nPuzzle %llu (%s)\n", (unsigned long long)number, puzzle_levels[puzzle->level]);
    for (int i = 0; i < puzzle->count; i++) {
        printf("%6d  ", i + 1);
        display_turn(display, rules, puzzle->turns[i]);
        putchar('\n');
    }
    if (request->reveal) {
        fputs("Answer  ", stdout);
        display_pegs(display, rules, puzzle->secret, NULL);
        putchar('\n');
    }
}

int main(int argc, char **argv)
{
    const struct puzzle_request request = read_request(argc, argv);
    const struct display display = display_detect(stdout);
    struct random random = options_random(request.daily ? clock_today().text : request.seed);
    random.state = random_next(&random); /* or the daily code would give the daily puzzle away */
    struct puzzle_maker *maker = allocated(puzzle_maker_new(&request.rules));

    uint64_t made = 0;
    struct puzzle puzzle;
    while (made < request.count && puzzle_make(maker, &random, request.level, &puzzle)) {
        made++;
        if (display.terminal)
            draw_puzzle(&display, &request, &puzzle, made);
        else
            write_puzzle(&request, &puzzle);
        output_check();
    }
    puzzle_maker_free(maker);
    if (made < request.count && request.level == PUZZLE_ANY)
        report("found no puzzle of at most %d turns under these rules", MAX_PUZZLE_TURNS);
    else if (made < request.count)
        report("found no %s puzzle under these rules; %s", puzzle_levels[request.level],
               puzzles_are_all_easy(&request.rules) ? "with marks, or one peg, every puzzle is easy"
                                                    : "try another level or board");
    return output_finish(made < request.count ? STATUS_NO : STATUS_DONE);
}
