/* --stats and --tree: the strategy over every secret that fits. */
#include "request.h"

#include <unistd.h>

#include "text/summary.h"

struct tree_writer {
    struct solve_request *request;
    struct position from;
    bool started;
};

/* The given turns are the first lines, which makes the tree a book. */
static void start_book(struct tree_writer *writer)
{
    const struct position from = writer->from;
    writer->started = true;
    progress_clear(&writer->request->progress);
    header_write(stdout, &(struct header){.rules = *from.rules});
    for (size_t i = 0; i < from.count; i++) {
        const struct tree_node node = {
            .guess = from.turns[i].guess,
            .answer = i > 0 ? from.turns[i - 1].score : (struct score){0},
            .depth = (uint32_t)i + 1,
            .codes = count_candidates((struct position){from.rules, from.turns, i})};
        book_write_line(stdout, from.rules, &node);
    }
}

static void write_node(void *context, const struct tree_node *node)
{
    struct tree_writer *writer = context;
    if (!writer->started)
        start_book(writer);
    book_write_line(stdout, writer->from.rules, node);
    output_check();
}

static void write_summary(const struct strategy_result *result)
{
    struct summary summary = {.games = result->lost};
    for (size_t length = 1; length <= MAX_TREE_DEPTH; length++)
        if (result->solved_in[length] > 0 &&
            !summary_add_solved(&summary, length, result->solved_in[length]))
            fail_memory();
    summary_write(stdout, &summary, isatty(STDOUT_FILENO));
    summary_free(&summary);
}

bool write_whole_strategy(struct solve_request *request, struct position position)
{
    struct tree_writer writer = {.request = request, .from = position};
    const struct tree_request tree = {.from = position,
                                      .visit = request->mode == MODE_TREE ? write_node : NULL,
                                      .context = &writer};
    if (tree.visit && position.count >= MAX_BOOK_DEPTH)
        fail("a book is at most %d guesses deep; give fewer turns", MAX_BOOK_DEPTH);

    struct strategy_result result;
    if (!request_outcome(request, request_tree(request, tree, &result)))
        return false;
    if (request->mode == MODE_STATS)
        write_summary(&result);
    else if (!writer.started)
        start_book(&writer);
    return true;
}
