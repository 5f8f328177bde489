#include "fuzz.h"
#include "text/book.h"

static bool read_book(struct text source, struct book *book, struct parser *parser,
                      struct problem *problem)
{
    static struct lines lines;
    lines_start(&lines);
    for (;;) {
        struct text line;
        const enum line_status status = lines_next(&lines, &line, problem);
        if (status == LINE_INCOMPLETE)
            lines_feed(&lines, &source);
        else if (status == LINE_END)
            return book_finish(book, problem);
        else if (status == LINE_BAD || !book_read_line(book, parser, line, problem))
            return false;
    }
}

/* Every line of a book is reached by the turns that lead to it. */
static void check_reachable(const struct tree *tree, const struct rules *rules)
{
    struct turn turns[MAX_BOOK_DEPTH + 1];
    for (size_t i = 0; i < tree->count; i++) {
        const struct tree_node *node = &tree->nodes[i];
        turns[node->depth - 1].score = node->answer;
        turns[node->depth].guess = node->guess;
        struct code guess;
        require(tree_guess(tree, (struct position){rules, turns + 1, node->depth - 1}, &guess) &&
                    code_equal(guess, node->guess),
                "a book's line is found");
    }
}

static char *rewrite(struct text input)
{
    static struct parser parser;
    const struct rules classic = rules_of_size(DEFAULT_PEGS, DEFAULT_COLORS);
    struct book book = {0};
    struct problem problem;
    char *text = NULL;
    parser_start(&parser, &classic, NULL);
    if (read_book(input, &book, &parser, &problem)) {
        size_t size;
        FILE *out = open_memstream(&text, &size);
        header_write(out, &(struct header){.rules = parser.header.rules});
        for (size_t i = 0; i < book.tree.count; i++)
            book_write_line(out, &parser.header.rules, &book.tree.nodes[i]);
        fclose(out);
        check_reachable(&book.tree, &parser.header.rules);
    } else {
        check_problem(&problem);
    }
    tree_free(&book.tree);
    return text;
}

/* As mm-book reads it. Reading goes on after a bad line, as it does when a person is typing. */
static void check_moves(struct text source)
{
    static struct parser parser;
    static struct lines lines;
    const struct rules classic = rules_of_size(DEFAULT_PEGS, DEFAULT_COLORS);
    parser_start(&parser, &classic, NULL);
    lines_start(&lines);
    struct strategy_reader reader = {0};
    struct problem problem;
    struct text line;
    uint32_t deepest = 0;
    for (enum line_status status; (status = lines_next(&lines, &line, &problem)) != LINE_END;) {
        struct tree_node move;
        if (status == LINE_INCOMPLETE) {
            lines_feed(&lines, &source);
        } else if (status == LINE_BAD ||
                   !strategy_read_line(&reader, &parser, line, lines.number, &move, &problem)) {
            check_problem(&problem);
        } else {
            require(move.depth <= deepest + 1 && move.depth <= MAX_BOOK_DEPTH,
                    "a move follows one that was read");
            deepest += move.depth > deepest;
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    check_round_trip(rewrite, data, size);
    check_moves((struct text){(const char *)data, size});
    return 0;
}
