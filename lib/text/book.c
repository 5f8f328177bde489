#include "text/book.h"

#include <inttypes.h>

#include "text/notation.h"
#include "text/write.h"

enum { DEPTH_FIELD, BLACK_FIELD, WHITE_FIELD, CODES_FIELD, GUESS_FIELD };

static bool read_node(const struct rules *rules, struct fields fields, struct tree_node *node,
                      struct problem *problem)
{
    uint64_t depth, codes;
    if (fields.count <= GUESS_FIELD ||
        !text_to_number(fields.field[DEPTH_FIELD], 1, UINT32_MAX, &depth) ||
        !text_to_number(fields.field[CODES_FIELD], 1, rules_code_count(rules), &codes))
        return refuse(problem,
                      "%s is not DEPTH BLACK WHITE CODES GUESS; mm-solve --tree writes a book",
                      fields_quote(fields).text);
    if (depth > MAX_BOOK_DEPTH)
        return refuse(problem, "a book is at most %d guesses deep; cut it there", MAX_BOOK_DEPTH);
    *node = (struct tree_node){.depth = (uint32_t)depth, .codes = (uint32_t)codes};

    const struct fields answer = fields_first(fields_after(fields, BLACK_FIELD), 2);
    if (depth == 1 && !(text_is(answer.field[0], "-") && text_is(answer.field[1], "-")))
        return refuse(problem, "%s: the first guess follows no answer; write - -",
                      fields_quote(answer).text);
    return (depth == 1 || score_from_fields(rules, answer, &node->answer, problem)) &&
           code_from_fields(rules, fields_after(fields, GUESS_FIELD), &node->guess, problem);
}

static bool check_position_in_tree(const struct book *book, const struct rules *rules,
                                   const struct tree_node *node, struct problem *problem)
{
    const struct tree *tree = &book->tree;
    const uint32_t last_depth = tree->count > 0 ? tree->nodes[tree->count - 1].depth : 0;
    if (node->depth > last_depth + 1)
        return refuse(problem,
                      "depth %" PRIu32 " has no line of depth %" PRIu32
                      " above it; restore that line",
                      node->depth, node->depth - 1);
    if (node->depth == 1)
        return last_depth == 0 ||
               refuse(problem, "a second line of depth 1; a book has one opening");
    if (score_wins(rules, node->answer))
        return refuse(problem, "no guess follows a winning answer; remove the line");
    if (node->depth <= last_depth &&
        node->answer.number <= tree->nodes[book->path[node->depth]].answer.number)
        return refuse(problem, "the answer %d %d is repeated or out of order; answers must ascend",
                      score_blacks(node->answer), score_whites(node->answer));
    return tree->count < MAX_BOOK_LINES ||
           refuse(problem, "a book has at most %d lines; cut it there", MAX_BOOK_LINES);
}

bool book_read_line(struct book *book, struct parser *parser, struct text line,
                    struct problem *problem)
{
    struct field_store store;
    const struct fields fields = fields_split(line, &store);
    if (fields.count == 0)
        return true;
    if (text_is(fields.field[0], "game")) {
        struct record record;
        if (book->tree.count > 0)
            return refuse(problem, "a book has one game line, at its top; remove this one");
        return parser_read(parser, line, 0, RECORD_GAME, &record, problem);
    }

    const struct rules *rules = &parser->header.rules;
    struct tree_node node = {0};
    if (!read_node(rules, fields, &node, problem) ||
        !check_position_in_tree(book, rules, &node, problem))
        return false;
    book->path[node.depth] = book->tree.count;
    return tree_add(&book->tree, node) || refuse(problem, "out of memory");
}

bool book_finish(struct book *book, struct problem *problem)
{
    tree_link(&book->tree);
    return book->tree.count > 0 || refuse(problem, "no guess in it; mm-solve --tree writes a book");
}

void book_write_line(FILE *out, const struct rules *rules, const struct tree_node *node)
{
    if (node->depth == 1)
        fprintf(out, "1 - - %" PRIu32 " ", node->codes);
    else
        fprintf(out, "%" PRIu32 " %d %d %" PRIu32 " ", node->depth, score_blacks(node->answer),
                score_whites(node->answer), node->codes);
    write_code(out, rules, node->guess);
}
