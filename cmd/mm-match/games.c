#include "games.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/minmax.h"
#include "cli/report.h"
#include "text/header.h"
#include "text/write.h"

/* How far games may run ahead of a slow one, or of a slow reader. These bound the memory. */
enum { MAX_QUEUED = 4096, MAX_BACKLOG_BYTES = 65536 };

/* Keeps a flood on a player's stderr from filling the memory or the disk, or burying messages. */
enum { MAX_RELAYED = 1 << 20 };

struct backlog_chunk {
    struct backlog_chunk *next;
    int fd;
    size_t length, written;
    char bytes[];
};

/* Passes what a player writes on stderr in one game on to the match's stderr. */
struct relay {
    struct backlog *backlog;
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

static void backlog_add(struct backlog *backlog, int fd, const char *bytes, size_t length)
{
    struct backlog_chunk *chunk = allocated(malloc(sizeof *chunk + length));
    *chunk = (struct backlog_chunk){.fd = fd, .length = length};
    memcpy(chunk->bytes, bytes, length);
    *(backlog->first ? &backlog->last->next : &backlog->first) = chunk;
    backlog->last = chunk;
    backlog->bytes += length;
}

void games_write(struct games *games, bool wait)
{
    struct backlog *backlog = &games->backlog;
    for (struct backlog_chunk *chunk;
         (chunk = backlog->first) && (wait || is_ready(chunk->fd, POLLOUT));) {
        if (wait)
            wait_until_ready(chunk->fd, POLLOUT);
        const ssize_t count = pipe_write(chunk->fd, chunk->bytes + chunk->written,
                                         min(chunk->length - chunk->written, PIPE_BUF));
        const int error = count < 0 && errno != EAGAIN ? errno : 0;
        if (error && chunk->fd == STDOUT_FILENO) {
            children_end();
            fail_writing(error);
        }
        chunk->written += (size_t)max(count, 0);
        if (error || chunk->written == chunk->length) {
            backlog->first = chunk->next;
            backlog->bytes -= chunk->length;
            free(chunk);
        }
    }
}

static void pass_on(struct relay *relay, const char *bytes, size_t length)
{
    length = min(length, MAX_RELAYED - relay->relayed);
    relay->relayed += length;
    if (length > 0)
        backlog_add(relay->backlog, STDERR_FILENO, bytes, length);
}

static void pass_on_line(struct relay *relay)
{
    char line[sizeof(struct string) + sizeof ": \n" + sizeof relay->line];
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

bool games_have_room(const struct games *games)
{
    return games->playing_count < games->jobs && games->queued < MAX_QUEUED &&
           games->backlog.bytes < MAX_BACKLOG_BYTES;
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

bool games_start(struct games *games, struct match_player *player, const struct rules *rules,
                 struct code secret)
{
    struct match_game *game = allocated(calloc(1, sizeof *game));
    game->player = player;
    game->relay.backlog = &games->backlog;
    game->relay.label = games->labels ? player->command : NULL;
    const struct seat maker = {.kind = SEAT_SECRET, .secret = secret};
    const struct seat breaker = {
        .kind = SEAT_PROGRAM,
        .program = {.command = player->command, .on_stderr = {relay_take, &game->relay}},
        .timeout_ms = games->timeout_ms,
    };
    struct problem problem;
    if (player->dropped) {
        drop_game(game, *rules, secret);
    } else if (!referee_start(&game->referee, (struct position){.rules = rules}, &maker, &breaker,
                              &problem)) {
        free(game);
        games->jobs = games->playing_count;
        if (games->jobs > 0)
            return false;
        games_write(games, true);
        fail("%s", problem.text);
    }
    *(games->queued++ == 0 ? &games->oldest : &games->newest->next) = game;
    games->newest = games->playing[games->playing_count++] = game;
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

static void write_transcript(struct games *games, const struct match_game *game)
{
    char *bytes = NULL;
    size_t length = 0;
    FILE *out = allocated(open_memstream(&bytes, &length));
    const struct referee *referee = &game->referee;
    const int64_t waited_ms = referee->waited_ms[ROLE_BREAKER];
    char seconds[32];
    snprintf(seconds, sizeof seconds, "%.3f", (double)waited_ms / 1000);
    const struct header header = {
        .rules = referee->game.rules,
        .breaker = game->player->command,
        .forfeit = forfeit_names[referee->forfeit],
        .seconds = games->writes_seconds ? seconds : NULL,
    };
    write_game(out, &header, &referee->game, NULL);
    if (header.forfeit)
        fprintf(out, "# %s\n", referee->details.text);
    if (!game_won(&referee->game))
        write_secret(out, &header.rules, referee->secret);
    check_memory(fclose(out) == 0);
    backlog_add(&games->backlog, STDOUT_FILENO, bytes, length);
    free(bytes);
}

static void write_finished(struct games *games)
{
    for (; games->queued > 0 && games->oldest->referee.stage == STAGE_OVER; games->queued--) {
        struct match_game *game = games->oldest;
        write_transcript(games, game);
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
    if (games->backlog.first)
        poll_set_add(set, games->backlog.first->fd, POLLOUT);
    for (size_t i = 0; i < games->playing_count; i++)
        referee_watch(&games->playing[i]->referee, set);
}
