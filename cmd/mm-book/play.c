/* Plays secrets through the strategy. It uses only the plain scorer, and so checks the solver. */
#include "merged.h"

#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/progress.h"
#include "solve/count/counter.h"
#include "text/summary.h"
#include "text/write.h"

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
    uint64_t out_of_tries; /* secrets that end in no gap, and yet are not solved */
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
            if (node->depth == (uint32_t)merged->rules.tries)
                check->out_of_tries++;
            else
                note_gap(check, move, answer);
            return NO_MOVE;
        }
        move = next;
    }
}

static void path_write(const struct merged *merged, uint32_t move)
{
    if (merged->moves[move].parent != NO_MOVE) {
        path_write(merged, merged->moves[move].parent);
        putchar(',');
    }
    struct formatted guess = format_code(&merged->rules, merged->moves[move].node.guess);
    /* The commas between names would pass for those between guesses. */
    for (char *comma = guess.text; (comma = strchr(comma, ','));)
        *comma = ' ';
    fputs(guess.text, stdout);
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
        check_memory(summary_add(&check.summary, won ? merged->moves[win].node.depth : 0, 1));
        if (writes_paths && won) {
            path_write(merged, win);
            putchar('\n');
            output_check();
        } else if (check.summary.games % SECRETS_PER_REPORT == 0)
            progress_update(&progress, (double)check.summary.games / (double)secrets,
                            string_format("playing %" PRIu64 " secrets", secrets).text);
    } while (code_next(&merged->rules, &secret));
    progress_clear(&progress);
    return check;
}

/* For boards with too many secrets to play. */
static void count_each_position(struct merged *merged, uint32_t depth)
{
    if (!rules_check_searchable(&merged->rules, IGNORED_PROBLEM))
        fail("under %s, a book's board has at most %d codes; list the secrets with --codes",
             scoring_of(&merged->rules)->name, MAX_BOOK_LINES);
    struct progress progress = progress_start(false);
    for (size_t i = 0; i < merged->count; i++) {
        struct book_move *move = &merged->moves[i];
        if (move->node.depth > depth)
            continue;
        struct turn turns[MAX_BOOK_DEPTH];
        struct counter *counter =
            allocated(counter_new(merged_position(merged, move->parent, move->node.answer, turns)));
        move->node.codes = counter_count(counter);
        counter_free(counter);
        progress_update(&progress, (double)i / (double)merged->count, "counting the codes");
    }
    progress_clear(&progress);
}

/* A move that hard mode forbids is fatal, and one that no secret reaches gets a warning. */
static void check_moves(const struct merged *merged, uint32_t depth)
{
    const struct book_move *unreached = NULL;
    long long count = 0;
    for (const struct book_move *move = merged->moves; move < merged->moves + merged->count;
         move++) {
        struct turn turns[MAX_BOOK_DEPTH];
        struct problem problem;
        if (move->node.depth > depth)
            continue;
        if (move->node.codes == 0) {
            unreached = count++ == 0 ? move : unreached;
        } else if (merged->rules.hard &&
                   !code_check_hard(merged_position(merged, move->parent, move->node.answer, turns),
                                    move->node.guess, &problem)) {
            report("%s: %s, %s", origin_text(move->origin).text,
                   position_text(merged, move->parent, move->node.answer).text, problem.text);
            exit(STATUS_NO);
        }
    }
    if (unreached)
        report("%s: warning: no code fits %s; left out %lld such move%s",
               origin_text(unreached->origin).text,
               position_text(merged, unreached->parent, unreached->node.answer).text, count,
               plural(count));
}

void count_codes(struct merged *merged, uint32_t depth)
{
    if (rules_code_count(&merged->rules) > MAX_BOOK_LINES) {
        count_each_position(merged, depth);
    } else {
        struct book_check check = play_every_secret(merged, depth, false);
        summary_free(&check.summary);
    }
    check_moves(merged, depth);
}

static void report_unsolved(const struct merged *merged, const struct book_check *check)
{
    uint64_t unsolved = check->summary.games - check->summary.solved - check->out_of_tries;
    for (const struct book_gap *gap = check->gaps; gap < check->gaps + check->gap_count; gap++) {
        report("no move %s (%" PRIu64 " secret%s)",
               position_text(merged, gap->parent, gap->answer).text, gap->secrets,
               plural((long long)gap->secrets));
        unsolved -= gap->secrets;
    }
    if (unsolved > 0)
        report("other positions with no move leave %" PRIu64 " more unsolved", unsolved);
    if (check->out_of_tries > 0)
        report("the tries run out after guess %d (%" PRIu64 " secret%s)", merged->rules.tries,
               check->out_of_tries, plural((long long)check->out_of_tries));
}

enum status check_strategy(struct merged *merged, uint32_t depth, bool writes_paths)
{
    if (rules_code_count(&merged->rules) > MAX_BOOK_LINES) /* each needs a line that guesses it */
        fail("--%s takes boards of up to %d codes, the most that a book can solve, and this has "
             "%" PRIu64,
             writes_paths ? "paths" : "check", MAX_BOOK_LINES, rules_code_count(&merged->rules));
    if (writes_paths) /* so that nothing is written if a move is illegal */
        count_codes(merged, depth);
    struct book_check check = play_every_secret(merged, depth, writes_paths);
    if (!writes_paths) {
        check_moves(merged, depth);
        summary_write(stdout, &check.summary, isatty(STDOUT_FILENO));
    }
    report_unsolved(merged, &check);
    const bool solves_all = check.summary.solved == check.summary.games;
    summary_free(&check.summary);
    return solves_all ? STATUS_DONE : STATUS_NO;
}
