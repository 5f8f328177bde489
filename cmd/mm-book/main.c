/* mm-book: merges, checks and draws strategies. */
#include <stdlib.h>

#include "base/minmax.h"
#include "cli/options.h"
#include "merged.h"

enum { OPTION_CHECK = LONG_ONLY, OPTION_DOT, OPTION_PATHS, OPTION_DEPTH };

const struct tool tool = {
    .name = "mm-book",
    .usage = "usage: mm-book [OPTION...] [FILE...]\n"
             "Merges books, transcripts and paths into one strategy, and writes it as a book.",
    .options =
        (const struct tool_option[]){
            {OPTION_CHECK, "check", NULL, "play every secret through it, and sum up the games"},
            {OPTION_DOT, "dot", NULL, "draw it, in the language of Graphviz"},
            {OPTION_PATHS, "paths", NULL,
             "write the guesses for each secret, as salet,brond,aback"},
            {OPTION_DEPTH, "depth", "N", "keep only the first N guesses"},
            {0},
        },
    .example = "mm-solve --tree | mm-book --dot --depth 2 | dot -Tsvg >tree.svg",
    .takes_rules = true,
};

static void merge_operands(struct merged *merged, struct options *options,
                           const struct rules *rules)
{
    for (int i = 0; i == 0 || i < options->operand_count; i++) {
        struct input input;
        input_open(&input, options->operand_count > 0 ? options->operands[i] : NULL, rules,
                   &options->rules);
        merge_input(merged, &input);
        input_close(&input);
    }
    if (merged->count == 0)
        fail("the input has no guess in it; give books from mm-solve --tree, or transcripts");
}

static void write_move(const struct merged *merged, uint32_t move)
{
    if (move == 0)
        header_write(stdout, &(struct header){.rules = merged->rules});
    book_write_line(stdout, &merged->rules, &merged->moves[move].node);
}

int main(int argc, char **argv)
{
    struct options options;
    const char *mode_name = NULL;
    int mode = 0;
    uint32_t depth = MAX_BOOK_DEPTH;
    options_start(&options, argc, argv);
    for (int id; (id = options_next(&options)) != OPTIONS_END;) {
        if (id == OPTION_DEPTH) {
            depth = (uint32_t)options_number(&options, 1, MAX_BOOK_DEPTH);
        } else {
            options_exclusive(&options, &mode_name);
            mode = id;
        }
    }

    struct merged merged = {0};
    enum status status = STATUS_DONE;
    const struct rules given = options_initial_rules(&options);
    merge_operands(&merged, &options, &given);
    if (mode == OPTION_CHECK && options_with_environment(&options).given[RULE_TRIES]) {
        merged.rules.tries = given.tries;
        depth = min(depth, (uint32_t)given.tries);
    }
    if (mode == OPTION_CHECK || mode == OPTION_PATHS) {
        status = check_strategy(&merged, depth, mode == OPTION_PATHS);
    } else {
        count_codes(&merged, depth);
        if (mode == OPTION_DOT)
            write_dot(&merged, depth);
        else
            merged_walk(&merged, 0, depth, write_move);
    }
    hash_table_free(&merged.positions);
    free(merged.moves);
    return output_finish(status);
}
