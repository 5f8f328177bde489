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

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    check_round_trip(rewrite, data, size);
    return 0;
}
