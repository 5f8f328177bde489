/* mm-review: reads finished games, and gives grades, totals or standings. */
#include <unistd.h>

#include "cli/options.h"
#include "cli/report.h"
#include "review.h"
#include "sys/resources.h"

enum { OPTION_SUMMARY = LONG_ONLY, OPTION_STANDINGS, OPTION_CSV, OPTION_UNLISTED };

const struct tool tool = {
    .name = "mm-review",
    .usage = "usage: mm-review [--summary | --standings] [--csv] [OPTION...] [FILE...]\n"
             "Reads transcripts, names any wrong score, and grades each turn as\n"
             "TURN GUESS SCORE BEFORE AFTER BEST SKILL LUCK.",
    .options =
        (const struct tool_option[]){
            {OPTION_SUMMARY, "summary", NULL, "totals, and how many games took each length"},
            {OPTION_STANDINGS, "standings", NULL, "RANK GAMES SOLVED FORFEITS MEAN NAME"},
            {OPTION_CSV, "csv", NULL, "a row for each game, or the standings, as CSV"},
            {'s', "strategy", "NAME", "knuth parts expected entropy"},
            {OPTION_UNLISTED, "unlisted", NULL, "allow for words that the lists lack"},
            {'q', "quiet", NULL, "show no progress"},
            {0},
        },
    .example = "mm-secret --all | mm-solve --play | mm-review --summary",
    .takes_rules = true,
};

static enum strategy read_strategy(const char *name)
{
    enum strategy strategy;
    if (!strategy_named(name, &strategy) || strategy_method(strategy) != METHOD_GREEDY)
        fail_usage("--strategy must be knuth, parts, expected or entropy, not %s",
                   quote(text_of(name)).text);
    return strategy;
}

/* Each file starts afresh, under the rules of the command line. */
static void read_file(struct review *review, const char *path, const struct options *options)
{
    const struct rules rules = options_initial_rules(options);
    struct input input;
    input_open(&input, path, &rules, &options->rules);
    input.prompt = "turn: ";
    input.help = "Type each guess and then its score, to have it graded; or quit.\n";
    if (input_is_terminal(&input))
        review->progress.wanted = false;
    review->tries_known = options_with_environment(options).given[RULE_TRIES];
    review_read(review, &input);
    input_close(&input);
}

int main(int argc, char **argv)
{
    struct review review = {
        .on_terminal = isatty(STDOUT_FILENO),
        .grader = {.strategy = STRATEGY_ENTROPY, .threads = processors_allowed()},
    };
    bool quiet = false;
    const char *mode_name = NULL;
    struct options options;
    options_start(&options, argc, argv);
    options.rules.values.offers_unlisted = true;
    for (int id; (id = options_next(&options)) != OPTIONS_END;) {
        if (id == 'q') {
            quiet = true;
        } else if (id == 's') {
            review.grader.strategy = read_strategy(options.argument);
        } else if (id == OPTION_UNLISTED) {
            options.rules.values.unlisted = true;
        } else if (id == OPTION_CSV) {
            review.csv = true;
        } else {
            options_exclusive(&options, &mode_name);
            review.mode = id == OPTION_SUMMARY ? MODE_SUMMARY : MODE_STANDINGS;
        }
    }
    if (review.csv && review.mode == MODE_SUMMARY)
        fail_usage("--summary and --csv do not go together; choose one");
    if (review.csv && review.mode == MODE_GRADES)
        review.mode = MODE_CSV;
    review.progress = progress_start(quiet);

    review.later_files = options.operands;
    do
        read_file(&review, *review.later_files ? *review.later_files++ : NULL, &options);
    while (*review.later_files);
    review_finish(&review);
    return output_finish(review.any_wrong_score ? STATUS_NO : STATUS_DONE);
}
