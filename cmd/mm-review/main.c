/* mm-review: reads finished games, and gives grades, totals or standings. */
#include <unistd.h>

#include "cli/options.h"
#include "cli/report.h"
#include "review.h"
#include "sys/processors.h"

enum { OPTION_SUMMARY = LONG_ONLY, OPTION_STANDINGS };

const struct tool tool = {
    .name = "mm-review",
    .usage = "usage: mm-review [--summary | --standings] [OPTION...] [FILE...]\n"
             "Reads transcripts, names any wrong score, and grades each turn as\n"
             "TURN GUESS BLACK WHITE BEFORE AFTER BEST SKILL LUCK.",
    .options =
        (const struct tool_option[]){
            {OPTION_SUMMARY, "summary", NULL, "totals, and how many games took each length"},
            {OPTION_STANDINGS, "standings", NULL, "RANK GAMES SOLVED FORFEITS MEAN NAME"},
            {'q', "quiet", NULL, "show no progress"},
            {0},
        },
    .example = "mm-secret --all | mm-solve --play | mm-review --summary",
    .takes_rules = true,
};

/* Each file starts afresh, under the rules of the command line. */
static void read_file(struct review *review, const char *path, const struct options *options)
{
    const struct rules rules = options_rules(options);
    struct input input;
    input_open(&input, path, &rules, &options->rules);
    input.prompt = "turn: ";
    if (input_is_terminal(&input))
        review->progress = progress_start(true);
    review_read(review, &input);
    input_close(&input);
}

int main(int argc, char **argv)
{
    struct review review = {
        .on_terminal = isatty(STDOUT_FILENO),
        .grader.threads = processors_allowed(),
    };
    bool quiet = false;
    const char *mode_name = NULL;
    struct options options;
    options_start(&options, argc, argv);
    for (int id; (id = options_next(&options)) != OPTIONS_END;) {
        if (id == 'q') {
            quiet = true;
        } else {
            options_exclusive(&options, &mode_name);
            review.mode = id == OPTION_SUMMARY ? MODE_SUMMARY : MODE_STANDINGS;
        }
    }
    review.progress = progress_start(quiet);

    if (options.operand_count == 0)
        read_file(&review, NULL, &options);
    for (int i = 0; i < options.operand_count; i++)
        read_file(&review, options.operands[i], &options);
    review_finish(&review);
    return output_finish(review.any_wrong_score ? STATUS_NO : STATUS_DONE);
}
