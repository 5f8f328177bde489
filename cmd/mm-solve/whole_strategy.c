/* --stats, --tree and --totals: the strategy over every secret that fits. */
#include "request.h"

#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/advice.h"
#include "solve/strategy_tree.h"
#include "text/summary.h"
#include "text/write.h"

static uint64_t count_candidates(struct position position)
{
    if (position.count == 0)
        return rules_code_count(position.rules);
    struct candidates candidates = find_candidates(position);
    const uint64_t count = candidates.count;
    candidates_free(&candidates);
    return count;
}

/* There is no limit of tries unless one was given, whatever a game line says. */
static struct rules whole_rules(const struct solve_request *request, const struct rules *rules)
{
    struct rules whole = *rules;
    if (!request->has_tries)
        whole.tries = UNLIMITED_TRIES;
    return whole;
}

static enum outcome build_tree(struct solve_request *request, struct tree_request tree,
                               struct strategy_result *result)
{
    const struct settings settings = request_settings(request, tree.from.rules);
    const uint64_t codes = count_candidates(tree.from);
    if (codes > MAX_LISTED_CODES)
        fail("--stats, --tree and --totals play up to %d codes, and here %" PRIu64
             " fit; try a sample: mm-secret -n 100 | mm-solve --play | mm-review --summary",
             MAX_LISTED_CODES, codes);
    const struct rules rules = whole_rules(request, tree.from.rules);
    tree.from.rules = &rules;
    return strategy_tree_build(result, &tree, &settings, request_threads(request, &rules));
}

void request_check_book(struct solve_request *request, struct position position)
{
    struct strategy_result result;
    if (request->settings.book && request->settings.max_depth > 0 &&
        count_candidates(position) <= MAX_LISTED_CODES)
        request_outcome(request,
                        build_tree(request, (struct tree_request){.from = position}, &result));
}

/* Fatal if the figures of a book would come from a strategy that nobody asked for. */
static enum outcome play_all(struct solve_request *request, struct tree_request tree,
                             struct strategy_result *result)
{
    const bool book_alone =
        request->settings.book && !request->has_strategy && request->mode != MODE_TREE;
    if (book_alone)
        tree.below = 0; /* giving up early could hide a gap */
    const enum outcome outcome = build_tree(request, tree, result);
    if (outcome != SOLVED || !result->unscripted)
        return outcome;
    if (book_alone) {
        progress_clear(&request->progress);
        report("the book lacks positions that these games reach; mm-book --check names them, and "
               "-s gives a strategy to play there");
        exit(output_finish(STATUS_NO));
    }
    request_note_leaving_book(request);
    return SOLVED;
}

/* `prover` is NULL where the total has to come from playing every secret. */
static enum outcome find_total(struct solve_request *request, struct solver *prover,
                               struct position position, struct code guess, uint64_t *total)
{
    struct candidates candidates;
    if (prover &&
        (solver_candidates(prover, position, &candidates) != SOLVED || !candidates.unlisted))
        return solver_total(prover, position, guess, request->below, total);
    const struct tree_request tree = {.from = position, .next = &guess, .below = request->below};
    struct strategy_result result = {.total = 0};
    const enum outcome outcome = play_all(request, tree, &result);
    *total = result.total;
    const bool fails = result.lost > 0 || (request->below > 0 && result.total >= request->below);
    return outcome == SOLVED && fails ? TOO_DEEP : outcome;
}

bool write_totals(struct solve_request *request, struct position position)
{
    const struct rules whole = whole_rules(request, position.rules), *rules = &whole;
    position.rules = rules;
    /* A bad operand is refused before any long search. */
    for (int i = 0; i < request->operand_count; i++)
        request_operand(request, position, i);
    const bool proves = request->settings.strategy == STRATEGY_OPTIMAL && !request->settings.book &&
                        !position_won(position);
    struct solver *prover = proves ? request_solver(request, rules) : NULL;

    bool fits = true;
    for (int i = 0; fits && i < request->operand_count; i++) {
        const struct code guess = request_operand(request, position, i);
        uint64_t total = 0;
        const enum outcome outcome = find_total(request, prover, position, guess, &total);
        fits = request_outcome(request, outcome == TOO_DEEP ? SOLVED : outcome);
        if (outcome == TOO_DEEP)
            printf("%s -\n", format_code(rules, guess).text);
        else if (fits)
            printf("%s %" PRIu64 "\n", format_code(rules, guess).text, total);
        output_flush();
    }
    return fits;
}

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
        if (result->solved_in[length] > 0)
            check_memory(summary_add(&summary, length, result->solved_in[length]));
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
    if (!request_outcome(request, play_all(request, tree, &result)))
        return false;
    if (request->mode == MODE_STATS)
        write_summary(&result);
    else if (!writer.started)
        start_book(&writer);
    return true;
}
