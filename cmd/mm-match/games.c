#include "games.h"

#include <stdlib.h>

#include "cli/report.h"
#include "text/write.h"

/* How far the other games may run ahead of a slow one. This bounds the memory. */
enum { MAX_QUEUED = 4096 };

struct match_game {
    const char *command;
    struct referee referee;
    struct match_game *next;
};

bool games_have_room(const struct games *games)
{
    return games->playing_count < games->jobs && games->queued < MAX_QUEUED;
}

static void enqueue(struct games *games, struct match_game *game)
{
    if (games->queued++ == 0)
        games->oldest = game;
    else
        games->newest->next = game;
    games->newest = game;
    games->playing[games->playing_count++] = game;
}

bool games_start(struct games *games, const char *command, const struct rules *rules,
                 struct code secret)
{
    const struct seat maker = {.kind = SEAT_SECRET, .secret = secret};
    const struct seat breaker = {
        .kind = SEAT_PROGRAM,
        .program.command = command,
        .timeout_ms = games->timeout_ms,
    };
    const struct position opening = {.rules = rules};
    struct problem problem = {"out of memory"};
    struct match_game *game = calloc(1, sizeof *game);
    if (game && referee_start(&game->referee, opening, &maker, &breaker, &problem)) {
        game->command = command;
        enqueue(games, game);
        return true;
    }
    free(game);
    if (games->playing_count == 0)
        fail("%s", problem.text);
    games->jobs = games->playing_count;
    return false;
}

static void write_transcript(const struct match_game *game)
{
    const struct referee *referee = &game->referee;
    const struct header header = {
        .rules = referee->game.rules,
        .breaker = game->command,
        .forfeit = forfeit_name(referee->forfeit),
    };
    write_game(stdout, &header, &referee->game, NULL);
    if (header.forfeit)
        printf("# %s\n", referee->details.text);
    if (!game_won(&referee->game))
        write_secret(stdout, &header.rules, referee->secret);
}

static void write_finished(struct games *games)
{
    for (; games->queued > 0 && games->oldest->referee.stage == STAGE_OVER; games->queued--) {
        struct match_game *game = games->oldest;
        write_transcript(game);
        games->any_forfeit |= game->referee.forfeit != FORFEIT_NONE;
        games->oldest = game->next;
        referee_end(&game->referee);
        free(game);
    }
    if (!output_try_flush()) {
        children_end();
        exit_by_sigpipe();
    }
}

bool games_step(struct games *games)
{
    size_t still_playing = 0;
    for (size_t i = 0; i < games->playing_count; i++) {
        struct match_game *game = games->playing[i];
        while (referee_step(&game->referee))
            continue;
        if (game->referee.stage != STAGE_OVER)
            games->playing[still_playing++] = game;
    }
    if (still_playing == games->playing_count)
        return false;
    games->playing_count = still_playing;
    write_finished(games);
    return true;
}

void games_watch(const struct games *games, struct poll_set *set)
{
    for (size_t i = 0; i < games->playing_count; i++)
        referee_watch(&games->playing[i]->referee, set);
}
