#include "games.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/minmax.h"
#include "cli/report.h"
#include "text/write.h"

/* How far the other games may run ahead of a slow one. This bounds the memory. */
enum { MAX_QUEUED = 4096 };

/* Keeps a flood on a player's stderr from filling the memory or the disk, or burying messages. */
enum { MAX_RELAYED = 1 << 20 };

/* Passes what a player writes on stderr in one game on to the match's stderr. */
struct relay {
    struct spool *spool;
    const char *label; /* put before each line; NULL to pass the bytes on as they come */
    size_t relayed;
    size_t length;
    char line[4096]; /* held until it ends, so that players' lines do not mix */
};

struct match_game {
    struct match_player *player;
    struct referee referee;
    struct relay relay;
    struct match_game *next;
};

static void pass_on(struct relay *relay, const char *bytes, size_t length)
{
    length = min(length, MAX_RELAYED - relay->relayed);
    relay->relayed += length;
    if (length > 0)
        spool_add(relay->spool, STDERR_FILENO, (struct text){bytes, length});
}

static void pass_on_line(struct relay *relay)
{
    char line[sizeof(struct escaped) + sizeof ": \n" + sizeof relay->line];
    size_t length = (size_t)snprintf(line, sizeof line, "%s: ", escape(text_of(relay->label)).text);
    memcpy(line + length, relay->line, relay->length);
    length += relay->length;
    line[length++] = '\n';
    relay->length = 0;
    if (length > MAX_RELAYED - relay->relayed)
        relay->relayed = MAX_RELAYED; /* half a line would run into another player's */
    pass_on(relay, line, length);
}

/* A stderr_handler. */
static void relay_take(void *context, const char *bytes, size_t length)
{
    struct relay *relay = context;
    if (!relay->label) {
        pass_on(relay, bytes, length);
        return;
    }
    for (size_t i = 0; i < length && relay->relayed < MAX_RELAYED; i++) {
        if (bytes[i] == '\n' || relay->length == sizeof relay->line)
            pass_on_line(relay);
        if (bytes[i] != '\n')
            relay->line[relay->length++] = bytes[i];
    }
}

bool games_have_room(struct games *games)
{
    return games->playing_count < games->jobs && games->queued < MAX_QUEUED &&
           !spool_is_full(&games->spool);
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

/* Ends the game if it has begun, and leaves it as if it never had. */
static void drop_game(struct match_game *game, struct rules rules, struct code secret)
{
    referee_end(&game->referee);
    game->referee = (struct referee){
        .stage = STAGE_OVER,
        .game.rules = rules,
        .secret = secret,
        .forfeit = FORFEIT_DROPPED,
        .details = {"the breaker was dropped for its earlier forfeits"},
    };
}

static bool start_player(struct games *games, struct match_game *game, const struct rules *rules,
                         struct code secret)
{
    const char *command = game->player->command;
    game->relay.spool = &games->spool;
    game->relay.label = games->labels ? command : NULL;
    const struct seat maker = {.kind = SEAT_SECRET, .secret = secret};
    const struct seat breaker = {
        .kind = SEAT_PROGRAM,
        .program = {.command = command, .on_stderr = {relay_take, &game->relay}},
        .timeout_ms = games->timeout_ms,
    };
    struct problem problem;
    if (referee_start(&game->referee, (struct position){.rules = rules}, &maker, &breaker,
                      &problem))
        return true;
    if (games->playing_count == 0) {
        spool_close(&games->spool);
        fail("%s", problem.text);
    }
    return false;
}

bool games_start(struct games *games, struct match_player *player, const struct rules *rules,
                 struct code secret)
{
    struct match_game *game = calloc(1, sizeof *game);
    if (!game)
        fail_memory();
    game->player = player;
    if (player->dropped) {
        drop_game(game, *rules, secret);
    } else if (!start_player(games, game, rules, secret)) {
        free(game);
        games->jobs = games->playing_count;
        return false;
    }
    enqueue(games, game);
    return true;
}

static uint64_t forfeits_after(const struct match_game *game, uint64_t before)
{
    return game->referee.stage == STAGE_OVER && game->referee.forfeit != FORFEIT_NONE ? before + 1
                                                                                      : 0;
}

/* Forfeits are counted in the order of the secrets, and games that began too soon are dropped
 * afterwards, so that the number of jobs changes no result. */
static void consider_dropping(struct games *games, struct match_player *player)
{
    uint64_t forfeits = player->forfeits;
    for (struct match_game *game = games->oldest; game; game = game->next) {
        if (game->player != player)
            continue;
        if (forfeits >= games->drop_after && game->referee.forfeit != FORFEIT_DROPPED)
            drop_game(game, game->referee.game.rules, game->referee.secret);
        forfeits = forfeits_after(game, forfeits);
    }
    player->dropped = forfeits >= games->drop_after;
}

static void write_transcript(FILE *out, const struct match_game *game, bool with_seconds)
{
    const struct referee *referee = &game->referee;
    const int64_t waited_ms = referee->waited_ms[ROLE_BREAKER];
    char seconds[32];
    snprintf(seconds, sizeof seconds, "%.3f", (double)waited_ms / 1000);
    const struct header header = {
        .rules = referee->game.rules,
        .breaker = game->player->command,
        .forfeit = forfeit_name(referee->forfeit),
        .seconds = with_seconds ? seconds : NULL,
    };
    write_game(out, &header, &referee->game, NULL);
    if (header.forfeit)
        fprintf(out, "# %s\n", referee->details.text);
    if (!game_won(&referee->game))
        write_secret(out, &header.rules, referee->secret);
}

static void spool_transcript(struct games *games, const struct match_game *game)
{
    char *bytes = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&bytes, &length);
    if (!out)
        fail_memory();
    write_transcript(out, game, games->writes_seconds);
    if (fclose(out) != 0)
        fail_memory();
    spool_add(&games->spool, STDOUT_FILENO, (struct text){bytes, length});
    free(bytes);
}

static void write_finished(struct games *games)
{
    for (; games->queued > 0 && games->oldest->referee.stage == STAGE_OVER; games->queued--) {
        struct match_game *game = games->oldest;
        spool_transcript(games, game);
        game->player->forfeits = forfeits_after(game, game->player->forfeits);
        games->any_forfeit |= game->referee.forfeit != FORFEIT_NONE;
        games->oldest = game->next;
        referee_end(&game->referee);
        free(game);
    }
}

bool games_step(struct games *games)
{
    for (size_t i = 0; i < games->playing_count; i++) {
        struct match_game *game = games->playing[i];
        while (referee_step(&game->referee))
            if (games->drop_after > 0 && forfeits_after(game, 0) > 0)
                consider_dropping(games, game->player);
    }

    size_t still_playing = 0;
    for (size_t i = 0; i < games->playing_count; i++) {
        struct match_game *game = games->playing[i];
        if (game->referee.stage != STAGE_OVER)
            games->playing[still_playing++] = game;
        else if (game->relay.length > 0)
            pass_on_line(&game->relay);
    }
    if (still_playing == games->playing_count)
        return false;
    games->playing_count = still_playing;
    write_finished(games);
    return true;
}

void games_watch(const struct games *games, struct poll_set *set)
{
    spool_watch(&games->spool, set);
    for (size_t i = 0; i < games->playing_count; i++)
        referee_watch(&games->playing[i]->referee, set);
}
