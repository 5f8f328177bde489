/* --stats and --tree: the strategy over every secret. */
#include "modes.h"

#include <inttypes.h>
#include <unistd.h>

#include "solve/strategy_tree.h"
#include "text/summary.h"

static void write_node(void *context, const struct tree_node *node)
{
    struct solve_request *request = context;
    if (node->depth == 1) {
        progress_clear(&request->progress);
        header_write(stdout, &(struct header){.rules = request->rules});
    }
    book_write_line(stdout, &request->rules, node);
    output_check();
}

static void write_summary(const struct strategy_result *result)
{
    struct summary summary = {0};
    for (size_t length = 1; length <= MAX_TREE_DEPTH; length++)
        if (result->solved_in[length] > 0 &&
            !summary_add_solved(&summary, length, result->solved_in[length]))
            fail_memory();
    summary_write(stdout, &summary, isatty(STDOUT_FILENO));
    summary_free(&summary);
}

int write_whole_strategy(struct solve_request *request)
{
    const struct rules *rules = &request->rules;
    const struct settings settings = request_settings(request, rules);
    if (rules_code_count(rules) > MAX_LISTED_CODES)
        fail("--stats and --tree take boards of up to %d codes, and this has %" PRIu64
             "; try a sample: mm-secret -n 100 | mm-solve --play | mm-review --summary",
             MAX_LISTED_CODES, rules_code_count(rules));

    struct strategy_result result = {.visit = request->mode == MODE_TREE ? write_node : NULL,
                                     .context = request};
    request_outcome(request, strategy_tree_build(&result, rules, &settings, request->threads));
    if (request->mode == MODE_STATS)
        write_summary(&result);
    return output_finish(STATUS_DONE);
}
