#include "board/statistics.h"

#include "board/feed.h"
#include "board/setup.h"

bool statistics_add(struct statistics *statistics, const struct header *header,
                    const struct game *game)
{
    if (!header_is_personal(header))
        return true;
    const struct rules *rules = &header->rules;
    const bool won = game_won(game);
    statistics->games++;
    statistics->wins += won;
    statistics->streak = won && header->hints == 0 ? statistics->streak + 1 : 0;
    if (statistics->streak > statistics->best_streak)
        statistics->best_streak = statistics->streak;
    return summary_add(&statistics->boards[rules->pegs][rules->colors][rules->unique], game->count,
                       won);
}

bool statistics_read(struct statistics *statistics, struct text history, struct problem *problem)
{
    struct feed feed;
    struct recording recording = {0};
    feed_open_memory(&feed, history);
    while (feed_peek(&feed) == FEED_READY) {
        feed_record(&feed, &recording, SIZE_MAX);
        if (recording.begun && feed.state != FEED_BAD)
            statistics_add(statistics, &recording.header, &recording.game);
        recording_clear(&recording);
    }
    return feed.state == FEED_ENDED || refuse(problem, "%s", feed.problem.text);
}

void statistics_free(struct statistics *statistics)
{
    for (int pegs = 0; pegs <= MAX_PEGS; pegs++) {
        for (int colors = 0; colors <= MAX_COLORS; colors++) {
            summary_free(&statistics->boards[pegs][colors][false]);
            summary_free(&statistics->boards[pegs][colors][true]);
        }
    }
    *statistics = (struct statistics){0};
}
