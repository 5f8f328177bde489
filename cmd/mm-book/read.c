/* Adds the moves of an input to the merged strategy. */
#include "steps.h"

#include <stdlib.h>

#include "cli/options.h"
#include "text/book.h"
#include "text/write.h"

static void take_rules(struct merged *merged, const struct input *input, struct origin here)
{
    const struct rules *rules = input_rules(input);
    if (merged->count == 0) {
        options_require_lists(&input->parser.options, rules);
        merged->rules = *rules;
    } else if (!rules_same_board(rules, &merged->rules) ||
               !rules_same_symbols(rules, &merged->rules)) {
        fail("%s: the rules are not those of %s; one book has one set of rules",
             origin_text(here).text, origin_text(merged->moves[0].origin).text);
    }
    merged->rules.hard &= rules->hard;
}

static uint32_t add_move(struct merged *merged, uint32_t parent, const struct tree_node *node,
                         struct origin here)
{
    const uint32_t move = merged_add(merged, parent, node->answer, node->guess, here);
    if (move == MAX_BOOK_LINES)
        fail("%s: a book has at most %d lines", origin_text(here).text, MAX_BOOK_LINES);
    const struct book_move *first = &merged->moves[move];
    if (code_equal(first->node.guess, node->guess))
        return move;

    struct turn turns[MAX_BOOK_DEPTH];
    report("%s plays %s, but %s plays %s, %s", origin_text(first->origin).text,
           format_code(&merged->rules, first->node.guess).text, origin_text(here).text,
           format_code(&merged->rules, node->guess).text,
           position_text(merged_position(merged, parent, node->answer, turns)).text);
    exit(STATUS_NO);
}

static void add_path(struct merged *merged, struct input *input, struct text line)
{
    const struct origin here = {input->name, input->lines.number};
    struct secret_path path;
    struct problem problem;
    options_require_lists(&input->parser.options, input_rules(input));
    if (!path_read(input_rules(input), line, &path, &problem)) {
        input_reject(input, "%s", problem.text);
        return;
    }
    take_rules(merged, input, here);
    struct tree_node node = {0};
    for (uint32_t i = 0, move = NO_MOVE; i < path.count; i++) {
        node.guess = path.guesses[i];
        move = add_move(merged, move, &node, here);
        node.answer = score_guess(&merged->rules, &path.guesses[path.count - 1], &node.guess);
    }
}

/* Whether the line is more than a blank, a comment or a game line. */
static bool has_content(struct text line)
{
    struct field_store store;
    const struct fields fields = fields_split(line, &store);
    return fields.count > 0 && !text_is(fields.field[0], "game");
}

void merge_input(struct merged *merged, struct input *input)
{
    struct strategy_reader reader = {0};
    uint32_t path[MAX_BOOK_DEPTH + 1] = {NO_MOVE}; /* the last move at each depth */
    enum { UNKNOWN, PATHS, MOVES } form = UNKNOWN;
    struct text line;
    while (input_line(input, &line)) {
        if (form == UNKNOWN && has_content(line))
            form = is_path(input_rules(input), line) ? PATHS : MOVES;
        if (form == PATHS && has_content(line)) {
            add_path(merged, input, line);
            continue;
        }
        const struct origin here = {input->name, input->lines.number};
        struct tree_node node;
        struct problem problem;
        const bool good =
            strategy_read_line(&reader, &input->parser, line, here.line, &node, &problem);
        if (!good) {
            input_report(input, input->parser.bad_line, "%s", problem.text);
            if (!input_is_terminal(input))
                exit(STATUS_ERROR);
        } else if (node.depth > 0) {
            if (node.depth == 1)
                take_rules(merged, input, here);
            path[node.depth] = add_move(merged, path[node.depth - 1], &node, here);
        }
    }
    /* At the end, the parser refuses the lines that it had taken for a table's titles. */
    input_record(input, EXPECT_TRANSCRIPT, &(struct record){0});
}
