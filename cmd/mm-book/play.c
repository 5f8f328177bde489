/* Plays secrets through the strategy. It uses only the plain scorer, and so checks the solver. */
#include "steps.h"

#include <inttypes.h>
#include <stdlib.h>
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

/* The move that wins, or NO_MOVE. */
static uint32_t play_secret(struct merged *merged, uint32_t depth, const struct code *secret,
                            struct book_check *check)
{
    for (uint32_t move = 0;;) {
        struct tree_node *node = &merged->moves[move].node;
        node->codes++;
        const struct score answer = score_guess(&merged->rules, secret, &node->guess);
        if (score_wins(&merged->rules, answer))
            return move;
        const uint32_t next = node->depth < depth ? merged_find(merged, move, answer) : NO_MOVE;
        if (next == NO_MOVE) {
            note_gap(check, move, answer);
            return NO_MOVE;
        }
        move = next;
    }
}

static struct book_check play_every_secret(struct merged *merged, uint32_t depth, bool writes_paths)
{
    const uint64_t secrets = rules_code_count(&merged->rules);
    struct book_check check = {0};
    struct progress progress = progress_start(false);
    struct code secret = code_first(&merged->rules);
    do {
        const uint32_t win = play_secret(merged, depth, &secret, &check);
        const bool won = win != NO_MOVE;
        if (!summary_add(&check.summary, won ? merged->moves[win].node.depth : 0, won))
            fail_memory();
        if (writes_paths && won) {
            path_write(merged, win);
            putchar('\n');
            output_check();
        } else if (check.summary.games % SECRETS_PER_REPORT == 0)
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
        fail("under %s, a book's board has at most %d codes; list the secrets with --codes",
             scoring_of(&merged->rules)->name, MAX_BOOK_LINES);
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

/* Only the moves that some secret reaches matter. */
static void require_hard_mode(const struct merged *merged, uint32_t depth)
{
    for (size_t i = 0; merged->rules.hard && i < merged->count; i++) {
        const struct book_move *move = &merged->moves[i];
        if (move->node.codes == 0 || move->node.depth > depth)
            continue;
        struct turn turns[MAX_BOOK_DEPTH];
        struct problem problem;
        const struct position before =
            merged_position(merged, move->parent, move->node.answer, turns);
        if (!code_check_hard(before, move->node.guess, &problem)) {
            report("%s: %s, %s", origin_text(move->origin).text, position_text(before).text,
                   problem.text);
            exit(STATUS_NO);
        }
    }
}

void count_codes(struct merged *merged, uint32_t depth)
{
    if (rules_code_count(&merged->rules) > MAX_BOOK_LINES) {
        count_each_position(merged, depth);
    } else {
        struct book_check check = play_every_secret(merged, depth, false);
        summary_free(&check.summary);
    }
    require_hard_mode(merged, depth);
    warn_of_impossible_moves(merged, depth);
}

/* Names the positions that have no move, and frees the check. */
static enum status finish_check(const struct merged *merged, struct book_check *check)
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
    summary_free(&check->summary);
    return check->gap_count > 0 ? STATUS_NO : STATUS_DONE;
}

/* Each secret needs a line that guesses it. */
static void require_solvable(const struct rules *rules, const char *option)
{
    if (rules_code_count(rules) > MAX_BOOK_LINES)
        fail("%s takes boards of up to %d codes, the most that a book can solve, and this has "
             "%" PRIu64,
             option, MAX_BOOK_LINES, rules_code_count(rules));
}

enum status check_strategy(struct merged *merged, uint32_t depth)
{
    require_solvable(&merged->rules, "--check");
    struct book_check check = play_every_secret(merged, depth, false);
    require_hard_mode(merged, depth);
    summary_write(stdout, &check.summary, isatty(STDOUT_FILENO));
    warn_of_impossible_moves(merged, depth);
    return finish_check(merged, &check);
}

enum status write_paths(struct merged *merged, uint32_t depth)
{
    require_solvable(&merged->rules, "--paths");
    count_codes(merged, depth); /* so that nothing is written if a move is illegal */
    struct book_check check = play_every_secret(merged, depth, true);
    return finish_check(merged, &check);
}
