#include "board/store/statistics.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/minmax.h"
#include "board/play/setup.h"

static bool is_larger(const struct rules *a, const struct rules *b)
{
    return a->pegs != b->pegs ? a->pegs > b->pegs : a->colors > b->colors;
}

/* Adds the board if it is new. NULL when memory runs out. */
static struct summary *summary_of(struct statistics *statistics, const struct rules *rules)
{
    size_t at = 0;
    for (; at < statistics->board_count && !is_larger(&statistics->boards[at].rules, rules); at++)
        if (rules_same_board(&statistics->boards[at].rules, rules))
            return &statistics->boards[at].summary;

    struct board_summary *boards = array_reserve(statistics->boards, &statistics->capacity,
                                                 statistics->board_count + 1, sizeof *boards);
    if (!boards)
        return NULL;
    statistics->boards = boards;
    memmove(boards + at + 1, boards + at, (statistics->board_count++ - at) * sizeof *boards);
    boards[at] = (struct board_summary){.rules = *rules};
    return &boards[at].summary;
}

bool statistics_add(struct statistics *statistics, const struct header *header,
                    const struct game *game)
{
    if (!header_has_human_breaker(header))
        return true;
    const bool won = game_won(game);
    statistics->games++;
    statistics->wins += won;
    statistics->streak = won && header->hints == 0 ? statistics->streak + 1 : 0;
    statistics->best_streak = max(statistics->best_streak, statistics->streak);
    struct summary *summary = summary_of(statistics, &header->rules);
    return summary && summary_add(summary, game->count, won);
}

void statistics_free(struct statistics *statistics)
{
    for (size_t i = 0; i < statistics->board_count; i++)
        summary_free(&statistics->boards[i].summary);
    free(statistics->boards);
    *statistics = (struct statistics){0};
}
