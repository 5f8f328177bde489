#define _GNU_SOURCE /* memmem */
#include "board/store/history.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "board/store/game_reader.h"

enum { MAX_HISTORY_BYTES = 256 << 20, MAX_WAITING_BYTES = 1 << 20 };

#define NOT_YET_APPENDED UINT64_MAX

/* A game in memory. Its saved file is a row behind, so it is held lest anyone resume it. */
struct unwritten_game {
    struct unwritten_game *later;
    struct held_file saved;
    char text[];
};

/* A game in a journal or a finished file. `offset` is the size that the history had before the game
 * was last offered to it. */
struct waiting_game {
    uint64_t offset;
    struct text game, next;
    char *bytes;
};

/* The caller frees `bytes`, even after a failure. A damaged file reads as an empty game. */
static bool read_waiting(const struct path *file, struct waiting_game *waiting)
{
    size_t size;
    uint64_t length;
    *waiting = (struct waiting_game){.game = text_of(""), .next = text_of("")};
    if (!store_read(file->text, MAX_WAITING_BYTES, &waiting->bytes, &size))
        return false;
    const char *end = memchr(waiting->bytes, '\n', size);
    struct text line = {waiting->bytes, end ? (size_t)(end - waiting->bytes) : 0};
    if (end && text_to_number(text_take_word(&line), 0, UINT64_MAX, &waiting->offset) &&
        text_to_number(line, 0, size - (size_t)(end + 1 - waiting->bytes), &length)) {
        waiting->game = (struct text){end + 1, (size_t)length};
        waiting->next = text_after((struct text){waiting->bytes, size},
                                   (size_t)(end + 1 - waiting->bytes) + (size_t)length);
    }
    return true;
}

/* A full disk has no room for a new file, but the block that a saved game has may do. */
static bool reuse_file(const struct path *saved, const struct path *file, struct text bytes)
{
    struct stat status;
    const int fd = errno == EFBIG ? -1 : open(saved->text, O_WRONLY | O_CLOEXEC);
    const bool reused =
        fd >= 0 && fstat(fd, &status) == 0 && bytes.length <= (size_t)status.st_blocks * 512 &&
        write(fd, bytes.bytes, bytes.length) == (ssize_t)bytes.length &&
        ftruncate(fd, (off_t)bytes.length) == 0 && rename(saved->text, file->text) == 0;
    if (fd >= 0)
        close(fd);
    return reused;
}

/* `spare` is a file that may be used up, or NULL. */
static bool write_waiting(const struct path *file, const struct waiting_game *waiting,
                          const struct path *spare)
{
    char *bytes;
    const int length =
        asprintf(&bytes, "%" PRIu64 " %zu\n%.*s%.*s", waiting->offset, waiting->game.length,
                 (int)waiting->game.length, waiting->game.bytes, (int)waiting->next.length,
                 waiting->next.bytes);
    if (length < 0)
        return false;
    const bool written = store_replace(file->text, bytes, (size_t)length) ||
                         (spare && reuse_file(spare, file, text_of(bytes)));
    free(bytes);
    return written;
}

/* The number follows those of all the games that are waiting, so that they keep their order. */
static bool take_finished_file(struct held_file *file)
{
    struct numbered *files;
    const int count = state_list(FINISHED_FILE, &files);
    const int first = count > 0 ? files[count - 1].number + 1 : 1;
    free(files);
    return held_file_take_unused(file, FINISHED_FILE, first, INT_MAX - 1);
}

static bool move_on(const struct held_file *saved, struct text next)
{
    return next.length > 0 ? store_replace(saved->path.text, next.bytes, next.length)
                           : unlink(saved->path.text) == 0;
}

void history_keep(struct history *history, struct held_file *saved, struct text game,
                  struct text next)
{
    const struct waiting_game waiting = {NOT_YET_APPENDED, game, next, NULL};
    const struct path journal = state_numbered_path(JOURNAL_FILE, saved->number);
    held_file_release(&history->latest);
    history->is_due = true;
    const bool kept =
        take_finished_file(&history->latest) &&
        (saved->number ? write_waiting(&journal, &waiting, next.length > 0 ? NULL : &saved->path)
                       : write_waiting(&history->latest.path, &waiting, NULL));
    if (kept && saved->number) {
        move_on(saved, next);
        rename(journal.text, history->latest.path.text);
    }
    struct unwritten_game **last = &history->unwritten;
    while (*last)
        last = &(*last)->later;
    if (!kept && (*last = calloc(1, sizeof **last + game.length + 1))) {
        memcpy((*last)->text, game.bytes, game.length);
        if (next.length == 0) {
            (*last)->saved = *saved;
            saved->number = 0;
        }
    }
    if (next.length == 0)
        held_file_release(saved);
}

void history_recover(struct held_file *saved)
{
    const struct path journal = state_numbered_path(JOURNAL_FILE, saved->number);
    struct waiting_game waiting;
    struct held_file finished;
    if (read_waiting(&journal, &waiting) && take_finished_file(&finished)) {
        if (waiting.game.length + waiting.next.length > 0)
            move_on(saved, waiting.next);
        rename(journal.text, finished.path.text);
        held_file_release(&finished);
    }
    free(waiting.bytes);
}

/* Other boards may have added games, so this one need not be right at the offset. */
static bool is_in_history(const struct waiting_game *waiting, struct text history)
{
    return history.bytes && waiting->offset < history.length &&
           memmem(history.bytes + waiting->offset, history.length - (size_t)waiting->offset,
                  waiting->game.bytes, waiting->game.length);
}

static bool append(const struct path *file, struct waiting_game waiting)
{
    const struct path history = state_path("history");
    struct stat status;
    char *bytes = NULL;
    size_t length = 0;
    const uint64_t size = stat(history.text, &status) == 0 ? (uint64_t)status.st_size : 0;
    if (waiting.offset < size && !store_read(history.text, MAX_HISTORY_BYTES, &bytes, &length))
        return false;
    const bool was_appended = is_in_history(&waiting, (struct text){bytes, length});
    free(bytes);
    if (was_appended || waiting.game.length == 0)
        return true;
    waiting.offset = size;
    write_waiting(file, &waiting, NULL); /* if that fails, the game is still worth adding */
    return store_append(history.text, waiting.game.bytes, waiting.game.length);
}

static bool flush_file(const struct path *file, int skill)
{
    struct waiting_game waiting;
    char *graded = NULL;
    if (!read_waiting(file, &waiting))
        return errno == ENOENT;
    const struct text game = waiting.game;
    const char *turns = memchr(game.bytes, '\n', game.length);
    if (skill >= 0 && turns &&
        asprintf(&graded, "%.*s skill=%d%.*s", (int)(turns - game.bytes), game.bytes, skill,
                 (int)(game.bytes + game.length - turns), turns) >= 0)
        waiting.game = text_of(graded);
    const bool flushed = append(file, waiting) && unlink(file->text) == 0;
    free(graded);
    free(waiting.bytes);
    return flushed;
}

static void drop_unwritten(struct history *history)
{
    struct unwritten_game *game = history->unwritten;
    history->unwritten = game->later;
    held_file_release(&game->saved);
    free(game);
}

/* It stops at the first failure, so that the games keep their order. */
bool history_flush(struct history *history, int skill)
{
    struct numbered *files;
    struct held_file file;
    const int count = state_list(FINISHED_FILE, &files);
    bool fine = true;
    for (int i = 0; fine && i < count; i++) {
        if (files[i].number == history->latest.number) {
            fine = flush_file(&history->latest.path, skill);
        } else if (held_file_take(&file, FINISHED_FILE, files[i].number)) {
            fine = flush_file(&file.path, -1);
            held_file_release(&file);
        }
    }
    for (const struct unwritten_game *game; fine && (game = history->unwritten);) {
        fine = store_make_folders(state_path("history").text) &&
               store_append(state_path("history").text, game->text, strlen(game->text));
        if (fine && game->saved.number)
            unlink(game->saved.path.text);
        if (fine)
            drop_unwritten(history);
    }
    const int error = errno;
    free(files);
    held_file_release(&history->latest);
    history->is_due = false;
    errno = error;
    return fine;
}

static void count_games(struct history *history, struct statistics *statistics, struct text games)
{
    struct game_reader reader;
    struct recorded_game recorded = {0};
    game_reader_open_memory(&reader, games);
    for (enum line_status state; (state = game_reader_next(&reader, &recorded)) != LINE_END;)
        if (state == LINE_READY)
            statistics_add(statistics, &recorded.header, &recorded.game,
                           recorded.has_secret ? &recorded.secret : NULL);
        else if (history->bad_games++ == 0)
            history->first_problem = reader.problem;
}

bool history_count(struct history *history, struct statistics *statistics)
{
    const struct path file = state_path("history");
    struct timespec changed = {0};
    struct numbered *files;
    const int count = state_list(FINISHED_FILE, &files);
    store_modified(file.text, &changed);
    if (count <= 0 && !history->had_waiting_games && changed.tv_sec == history->changed.tv_sec &&
        changed.tv_nsec == history->changed.tv_nsec)
        return true;
    char *bytes;
    size_t length;
    const int error = store_read(file.text, MAX_HISTORY_BYTES, &bytes, &length) ? 0 : errno;
    history->changed = changed;
    history->had_waiting_games = count > 0;
    history->bad_games = 0;
    statistics_free(statistics);
    count_games(history, statistics, bytes ? (struct text){bytes, length} : text_of(""));
    for (int i = 0; i < count; i++) {
        const struct path path = state_numbered_path(FINISHED_FILE, files[i].number);
        struct waiting_game waiting;
        if (read_waiting(&path, &waiting) && !is_in_history(&waiting, (struct text){bytes, length}))
            count_games(history, statistics, waiting.game);
        free(waiting.bytes);
    }
    for (const struct unwritten_game *game = history->unwritten; game; game = game->later)
        count_games(history, statistics, text_of(game->text));
    free(files);
    free(bytes);
    errno = error;
    return error == 0 || error == ENOENT;
}

void history_free(struct history *history)
{
    held_file_release(&history->latest);
    while (history->unwritten)
        drop_unwritten(history);
}
