/* Plays secrets through the strategy. It uses only the plain scorer, and so checks the solver. */
#include "steps.h"

#include <inttypes.h>
#include <unistd.h>

#include "cli/progress.h"
#include "solve/count/counter.h"
#include "text/summary.h"

enum { GAPS_NAMED = 5, SECRETS_PER_REPORT = 1 << 16 };

/* A position in which the strategy has no move. */
struct book_gap {
    uint32_t parent;
    struct score answer;
    uint64_t secrets;
};

struct book_check {
    struct summary summary;
    struct book_gap gaps[GAPS_NAMED];
    int gap_count;
};

static void note_gap(struct book_check *check, uint32_t parent, struct score answer)
{
    for (int i = 0; i < GAPS_NAMED; i++) {
        struct book_gap *gap = &check->gaps[i];
        if (i == check->gap_count)
            check->gaps[check->gap_count++] = (struct book_gap){parent, answer, 0};
        if (gap->parent == parent && score_equal(gap->answer, answer)) {
            gap->secrets++;
            return;
        }
    }
}

/* The length of the game, or 0 if it is not solved. */
static uint32_t play_secret(struct merged *merged, uint32_t depth, const struct code *secret,
                            struct book_check *check)
{
    for (uint32_t move = 0;;) {
        struct tree_node *node = &merged->moves[move].node;
        node->codes++;
        const struct score answer = score_guess(&merged->rules, secret, &node->guess);
        if (score_wins(&merged->rules, answer))
            return node->depth;
        const uint32_t next = node->depth < depth ? merged_find(merged, move, answer) : NO_MOVE;
        if (next == NO_MOVE) {
            note_gap(check, move, answer);
            return 0;
        }
        move = next;
    }
}

static struct book_check play_every_secret(struct merged *merged, uint32_t depth)
{
    const uint64_t secrets = rules_code_count(&merged->rules);
    struct book_check check = {0};
    struct progress progress = progress_start(false);
    struct code secret = code_first(&merged->rules);
    do {
        const uint32_t length = play_secret(merged, depth, &secret, &check);
        if (!summary_add(&check.summary, length, length > 0))
            fail_memory();
        if (check.summary.games % SECRETS_PER_REPORT == 0)
            progress_update(&progress, (double)check.summary.games / (double)secrets,
                            "playing %" PRIu64 " secrets", secrets);
    } while (code_next(&merged->rules, &secret));
    progress_clear(&progress);
    return check;
}

/* For boards with too many secrets to play. */
static void count_each_position(struct merged *merged, uint32_t depth)
{
    struct problem problem;
    if (!rules_check_searchable(&merged->rules, &problem))
        fail("under marks, a book's board has at most %d codes; list the secrets with --codes",
             MAX_BOOK_LINES);
    struct progress progress = progress_start(false);
    for (size_t i = 0; i < merged->count; i++) {
        struct book_move *move = &merged->moves[i];
        if (move->node.depth > depth)
            continue;
        struct turn turns[MAX_BOOK_DEPTH];
        struct counter *counter =
            counter_new(merged_position(merged, move->parent, move->node.answer, turns));
        if (!counter)
            fail_memory();
        move->node.codes = counter_count(counter);
        counter_free(counter);
        progress_update(&progress, (double)i / (double)merged->count, "counting the codes");
    }
    progress_clear(&progress);
}

static void warn_of_impossible_moves(const struct merged *merged, uint32_t depth)
{
    const struct book_move *first = NULL;
    long long count = 0;
    for (const struct book_move *move = merged->moves; move < merged->moves + merged->count; move++)
        if (move->node.codes == 0 && move->node.depth <= depth && count++ == 0)
            first = move;
    struct turn turns[MAX_BOOK_DEPTH];
    if (first)
        report(
            "%s: warning: no code fits %s; left out %lld such move%s",
            origin_text(first->origin).text,
            position_text(merged_position(merged, first->parent, first->node.answer, turns)).text,
            count, plural(count));
}

void count_codes(struct merged *merged, uint32_t depth)
{
    if (rules_code_count(&merged->rules) > MAX_BOOK_LINES) {
        count_each_position(merged, depth);
    } else {
        struct book_check check = play_every_secret(merged, depth);
        summary_free(&check.summary);
    }
    warn_of_impossible_moves(merged, depth);
}

static void report_gaps(const struct merged *merged, const struct book_check *check)
{
    uint64_t unsolved = check->summary.games - check->summary.solved;
    for (int i = 0; i < check->gap_count; i++) {
        const struct book_gap *gap = &check->gaps[i];
        struct turn turns[MAX_BOOK_DEPTH];
        report("no move %s (%" PRIu64 " secret%s)",
               position_text(merged_position(merged, gap->parent, gap->answer, turns)).text,
               gap->secrets, plural((long long)gap->secrets));
        unsolved -= gap->secrets;
    }
    if (unsolved > 0)
        report("other positions with no move leave %" PRIu64 " more unsolved", unsolved);
}

enum status check_strategy(struct merged *merged, uint32_t depth)
{
    /* Each secret needs a line that guesses it. */
    if (rules_code_count(&merged->rules) > MAX_BOOK_LINES)
        fail("--check takes boards of up to %d codes, the most that a book can solve, and this has "
             "%" PRIu64,
             MAX_BOOK_LINES, rules_code_count(&merged->rules));
    struct book_check check = play_every_secret(merged, depth);
    summary_write(stdout, &check.summary, isatty(STDOUT_FILENO));
    warn_of_impossible_moves(merged, depth);
    report_gaps(merged, &check);
    summary_free(&check.summary);
    return check.gap_count > 0 ? STATUS_NO : STATUS_DONE;
}
