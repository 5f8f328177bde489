#include "bouts.h"

#include <stdlib.h>

#include "cli/report.h"
#include "text/write.h"

/* How far the other games may run ahead of a slow one. This bounds the memory. */
enum { MAX_QUEUED = 4096 };

struct bout {
    const char *command;
    struct referee referee;
    struct bout *next;
};

bool bouts_have_room(const struct bouts *bouts)
{
    return bouts->playing_count < bouts->jobs && bouts->queued < MAX_QUEUED;
}

static void enqueue(struct bouts *bouts, struct bout *bout)
{
    if (bouts->queued++ == 0)
        bouts->oldest = bout;
    else
        bouts->newest->next = bout;
    bouts->newest = bout;
    bouts->playing[bouts->playing_count++] = bout;
}

bool bouts_start(struct bouts *bouts, const char *command, const struct rules *rules,
                 struct code secret)
{
    const struct seat maker = {.kind = SEAT_SECRET, .secret = secret};
    const struct seat breaker = {
        .kind = SEAT_PROGRAM,
        .program.command = command,
        .timeout_ms = bouts->timeout_ms,
    };
    const struct position opening = {.rules = rules};
    struct problem problem = {"out of memory"};
    struct bout *bout = calloc(1, sizeof *bout);
    if (bout && referee_start(&bout->referee, opening, &maker, &breaker, &problem)) {
        bout->command = command;
        enqueue(bouts, bout);
        return true;
    }
    free(bout);
    if (bouts->playing_count == 0)
        fail("%s", problem.text);
    bouts->jobs = bouts->playing_count;
    return false;
}

static void write_bout(const struct bout *bout)
{
    const struct referee *referee = &bout->referee;
    const struct header header = {
        .rules = referee->game.rules,
        .breaker = bout->command,
        .forfeit = forfeit_name(referee->forfeit),
    };
    write_game(stdout, &header, &referee->game, NULL);
    if (header.forfeit)
        printf("# %s\n", referee->details.text);
    if (!game_won(&referee->game))
        write_secret(stdout, &header.rules, referee->secret);
}

static void write_finished(struct bouts *bouts)
{
    for (; bouts->queued > 0 && bouts->oldest->referee.stage == STAGE_OVER; bouts->queued--) {
        struct bout *bout = bouts->oldest;
        write_bout(bout);
        bouts->any_forfeit |= bout->referee.forfeit != FORFEIT_NONE;
        bouts->oldest = bout->next;
        referee_end(&bout->referee);
        free(bout);
    }
    if (!output_offer()) {
        children_end();
        output_abandoned();
    }
}

bool bouts_step(struct bouts *bouts)
{
    size_t still_playing = 0;
    for (size_t i = 0; i < bouts->playing_count; i++) {
        struct bout *bout = bouts->playing[i];
        while (referee_step(&bout->referee))
            continue;
        if (bout->referee.stage != STAGE_OVER)
            bouts->playing[still_playing++] = bout;
    }
    if (still_playing == bouts->playing_count)
        return false;
    bouts->playing_count = still_playing;
    write_finished(bouts);
    return true;
}

void bouts_watch(const struct bouts *bouts, struct poll_set *watch)
{
    for (size_t i = 0; i < bouts->playing_count; i++)
        referee_watch(&bouts->playing[i]->referee, watch);
}
