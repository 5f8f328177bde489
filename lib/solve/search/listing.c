#include "solve/search/listing.h"

#include <stdlib.h>

#include "base/vector.h"
#include "game/unroll.h"

enum {
    BLOCK_BYTES = 1 << 18, /* a table that stays in the cache */
    BLOCK_COLUMNS = 1024,
};

/* Blacks and whites ascend by the pegs unmatched. Others say nothing about the kind. */
static enum group_kind kind_of(const struct move_list *list, int answer)
{
    const int pegs = list->kind_pegs;
    return answer <= pegs ? ALL_MATCHED : answer <= 2 * pegs ? ONE_UNMATCHED : OTHER_GROUP;
}

/* Lists a guess, given the sizes of its groups, unless the limit or the cut rules it out. */
static void consider(struct move_list *list, int guess, const int *sizes, int answers)
{
    search_count(list->worker, 1);
    struct move move = {.guess = guess, .fits = sizes[WIN] > 0};
    int64_t least = list->node.candidates.count;
    for (int answer = WIN + 1; answer < answers; answer++) {
        least += list->least[sizes[answer]];
        move.estimate += list->estimates[sizes[answer]][kind_of(list, answer)].total;
    }
    move.least = (int)min(least, IMPOSSIBLE);
    if (list->cuts) {
        struct choice entropy = {0, codes_of(list)->codes[guess], move.fits};
        for (int answer = WIN + 1; answer < answers; answer++)
            entropy.cost += list->worker->search->estimates.entropy_costs[sizes[answer]];
        move_cut_offer(&list->cut, move, entropy);
    } else if (move.least < list->limit) {
        list->moves[list->count++] = move;
    } else {
        list->least_left_out = min(list->least_left_out, move.least);
    }
}

ALWAYS_INLINE int size_in_strip(const struct strip_groups *groups, bool large, int answer, int lane)
{
    return groups->low[answer][lane] | (large ? groups->high[answer][lane] << 8 : 0);
}

/* The columns of a strip that the cut may keep, as bits. */
ALWAYS_INLINE uint64_t strip_within_cut(const struct move_list *list,
                                        const struct strip_groups *groups, bool large, int answers)
{
    enum { TOGETHER = 8 };
    uint64_t kept = 0;
    for (int first = 0; first < (int)groups->columns; first += TOGETHER) {
        /* Neither half of an estimate can carry, so one addition does for both. */
        uint64_t sums[TOGETHER] = {0};
        for (int answer = WIN + 1; answer < answers; answer++) {
            const enum group_kind kind = kind_of(list, answer);
            UNROLL
            for (int i = 0; i < TOGETHER; i++) {
                uint64_t both;
                memcpy(&both,
                       &list->estimates[size_in_strip(groups, large, answer, first + i)][kind],
                       sizeof both);
                sums[i] += both;
            }
        }
        UNROLL
        for (int i = 0; i < TOGETHER; i++) {
            struct group_estimate estimate;
            memcpy(&estimate, &sums[i], sizeof estimate);
            kept |= (uint64_t)move_cut_may_keep(&list->cut, estimate) << (first + i);
        }
    }
    return kept;
}

uint64_t strip_within_limit(struct move_list *list, const struct strip_groups *groups,
                            const uint8_t *merits, int unsaved)
{
    const int highest = list->limit - 1;
    int shortfall = list->least_left_out - highest;
    const uint64_t open = KERNEL_PICK(codes_of(list)->kernel, strip_saving)(
        groups, codes_of(list)->answers, merits,
        4 * list->node.candidates.count - highest - unsaved, &shortfall);
    list->least_left_out = highest + shortfall;
    return open;
}

uint64_t strip_open(struct move_list *list, const struct strip_groups *groups, const int *guesses,
                    const uint8_t *merits)
{
    const struct code_table *code_table = codes_of(list);
    /* A cut has to see every guess, even one that the limit rules out. */
    uint64_t open = UINT64_MAX >> (STRIP - groups->columns);
    open &= !list->cuts     ? strip_within_limit(list, groups, merits, 0)
            : groups->large ? strip_within_cut(list, groups, true, code_table->answers)
                            : strip_within_cut(list, groups, false, code_table->answers);
    for (uint64_t rest = open; rest; rest &= rest - 1)
        if (!node_keeps(&list->symmetry, &code_table->codes[guesses[__builtin_ctzll(rest)]]))
            open ^= rest & -rest;
    return open;
}

void list_strip(struct move_list *list, const struct strip_groups *groups, const int *guesses,
                uint64_t open)
{
    const int answers = codes_of(list)->answers;
    for (; open; open &= open - 1) {
        const int lane = __builtin_ctzll(open);
        int sizes[MAX_DENSE_ANSWERS];
        sizes[WIN] = groups->low[WIN][lane];
        for (int answer = WIN + 1; answer < answers; answer++)
            sizes[answer] = size_in_strip(groups, groups->large, answer, lane);
        consider(list, guesses[lane], sizes, answers);
    }
}

/* Where the answers are not dense: counts the groups of one guess after another. */
static bool list_by_columns(struct move_list *list, const struct score_table *table,
                            struct candidate_set candidates, const uint8_t *merits)
{
    const struct guess_columns *columns = table->columns;
    const size_t possible = table->words ? UINT16_MAX + 1 : UINT8_MAX + 1;
    int *counts = calloc(possible + 2 * (size_t)candidates.count + 2, sizeof *counts);
    if (!counts)
        return false;
    search_count(list->worker, (size_t)candidates.count * columns->width / STRIP);
    int *answers = counts + possible, *sizes = answers + candidates.count;
    for (int column = 0; column < columns->count; column++) {
        const int guess = columns->guesses[column];
        const int least = merits ? 3 * candidates.count - merits[column] : 0;
        if (least >= list->limit)
            list->least_left_out = min(list->least_left_out, least);
        if (least >= list->limit || !node_keeps(&list->symmetry, &table->code_table->codes[guess]))
            continue;
        for (int i = 0; i < candidates.count; i++) {
            const uint8_t *cell = table->cells + candidates.at[i].row * table->stride + column;
            answers[i] = cell[0] | (table->words ? cell[columns->width] << 8 : 0);
            counts[answers[i]]++;
        }
        sizes[WIN] = counts[WIN];
        counts[WIN] = 0;
        int groups = WIN + 1;
        for (int i = 0; i < candidates.count; i++) {
            sizes[groups] = counts[answers[i]];
            groups += sizes[groups] > 0;
            counts[answers[i]] = 0;
        }
        consider(list, guess, sizes, groups);
    }
    free(counts);
    return true;
}

bool list_from_table(struct move_list *list, const struct score_table *table,
                     struct candidate_set candidates, uint8_t *merits)
{
    const struct guess_columns *columns = table->columns;
    if (!table->code_table->dense)
        return list_by_columns(list, table, candidates, merits);
    search_count(list->worker, (size_t)candidates.count * (size_t)columns->count / STRIP);
    for (struct column_range range = {.end = (size_t)columns->count}; range.first < range.end;
         range.first += STRIP) {
        const int *guesses = columns->guesses + range.first;
        struct strip_groups groups;
        KERNEL_PICK(table->code_table->kernel, score_table_count)
        (table, candidates, range, &groups);
        if (merits)
            memcpy(merits + range.first, groups.merit, groups.columns);
        list_strip(list, &groups, guesses, strip_open(list, &groups, guesses, list->class_merits));
    }
    return true;
}

bool list_by_blocks(struct move_list *list, const struct guess_columns *all)
{
    const struct code_table *code_table = codes_of(list);
    const int count = list->node.candidates.count;
    const int most = min(max(BLOCK_BYTES / count / STRIP, 1) * STRIP, BLOCK_COLUMNS);
    struct candidate *rows = malloc((size_t)count * sizeof *rows);
    bool ok = rows != NULL;
    if (ok)
        memcpy(rows, list->node.candidates.at, (size_t)count * sizeof *rows);
    for (int next = 0; ok && next < all->count;) {
        int guesses[BLOCK_COLUMNS], taken = 0;
        for (; next < all->count && taken < most; next++)
            if (node_keeps(&list->symmetry, &code_table->codes[all->guesses[next]]))
                guesses[taken++] = all->guesses[next];
        if (taken == 0)
            break;
        struct guess_columns columns;
        struct score_table table = {0};
        ok = columns_of_guesses(&columns, code_table, guesses, taken) &&
             score_table_fill(&table, code_table, &columns, rows, count) &&
             list_from_table(list, &table, (struct candidate_set){rows, count}, NULL);
        score_table_free(&table);
        columns_free(&columns);
    }
    free(rows);
    return ok;
}
