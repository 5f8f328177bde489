#include "board/store/statistics.h"

#include "base/minmax.h"
#include "board/play/setup.h"
#include "board/store/game_reader.h"

bool statistics_add(struct statistics *statistics, const struct header *header,
                    const struct game *game)
{
    if (!header_has_human_breaker(header))
        return true;
    const struct rules *rules = &header->rules;
    const bool won = game_won(game);
    statistics->games++;
    statistics->wins += won;
    statistics->streak = won && header->hints == 0 ? statistics->streak + 1 : 0;
    statistics->best_streak = max(statistics->best_streak, statistics->streak);
    return summary_add(&statistics->boards[rules->pegs][rules->colors][rules->unique], game->count,
                       won);
}

bool statistics_read(struct statistics *statistics, struct text history, struct problem *problem)
{
    struct game_reader reader;
    struct recorded_game recorded = {0};
    game_reader_open_memory(&reader, history);
    while (game_reader_peek(&reader) == READER_READY) {
        game_reader_read_game(&reader, &recorded, SIZE_MAX);
        if (recorded.begun && reader.state != READER_BAD)
            statistics_add(statistics, &recorded.header, &recorded.game);
        recorded_game_clear(&recorded);
    }
    return reader.state == READER_ENDED || refuse(problem, "%s", reader.problem.text);
}

void statistics_free(struct statistics *statistics)
{
    for (int pegs = 0; pegs <= MAX_PEGS; pegs++)
        for (int colors = 0; colors <= MAX_COLORS; colors++)
            for (int unique = 0; unique <= 1; unique++)
                summary_free(&statistics->boards[pegs][colors][unique]);
    *statistics = (struct statistics){0};
}
