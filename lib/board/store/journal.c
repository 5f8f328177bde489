#include "board/store/journal.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* A journal is the line `OFFSET LENGTH`, then LENGTH bytes of the game, then the next saved game.
 * OFFSET is the size that the history had before. */
struct commit {
    uint64_t offset;
    struct text game, next;
};

enum { MAX_JOURNAL_BYTES = 1 << 20, FIRST_LINE_BYTES = 48 };

static struct path journal_of(const struct path *saved)
{
    struct path journal;
    if (snprintf(journal.text, sizeof journal.text, "%s.journal", saved->text) >= PATH_MAX)
        journal.text[0] = '\0';
    return journal;
}

static bool write_journal(const struct path *saved, const struct commit *commit)
{
    const size_t size = FIRST_LINE_BYTES + commit->game.length + commit->next.length;
    char *bytes = malloc(size);
    if (!bytes)
        return false;
    const int length = snprintf(bytes, size, "%ju %zu\n%.*s%.*s", (uintmax_t)commit->offset,
                                commit->game.length, (int)commit->game.length, commit->game.bytes,
                                (int)commit->next.length, commit->next.bytes);
    const bool written = store_replace(journal_of(saved).text, bytes, (size_t)length);
    free(bytes);
    return written;
}

static bool take_number(struct text *rest, char end, uint64_t *number)
{
    const char *found = memchr(rest->bytes, end, rest->length);
    if (!found)
        return false;
    const struct text digits = {rest->bytes, (size_t)(found - rest->bytes)};
    *rest = text_after(*rest, digits.length + 1);
    return text_to_number(digits, 0, UINT64_MAX, number);
}

static bool read_journal(struct text rest, struct commit *commit)
{
    uint64_t length;
    if (!take_number(&rest, ' ', &commit->offset) || !take_number(&rest, '\n', &length) ||
        length > rest.length)
        return false;
    commit->game = (struct text){rest.bytes, (size_t)length};
    commit->next = text_after(rest, (size_t)length);
    return true;
}

/* Other boards may have added games, so this one need not be right at the offset. */
static bool was_appended(const struct path *history, const struct commit *commit)
{
    char *bytes;
    size_t length;
    bool found = false;
    if (!store_read(history->text, MAX_HISTORY_BYTES, &bytes, &length))
        return false;
    for (uint64_t at = commit->offset; !found && at < length && commit->game.length <= length - at;
         at++)
        found = memcmp(bytes + at, commit->game.bytes, commit->game.length) == 0;
    free(bytes);
    return found;
}

/* The saved file moves on even if the history cannot be written, since its game is over. */
static bool apply(const struct path *history, const struct path *saved, const struct commit *commit,
                  bool appended)
{
    appended = appended || store_append(history->text, commit->game.bytes, commit->game.length);
    const int append_error = errno;
    const bool moved_on = commit->next.length > 0
                              ? store_replace(saved->text, commit->next.bytes, commit->next.length)
                              : unlink(saved->text) == 0 || errno == ENOENT;
    const int error = appended ? errno : append_error;
    unlink(journal_of(saved).text);
    errno = error;
    return appended && moved_on;
}

bool journal_commit(const struct path *history, const struct path *saved, struct text game,
                    struct text next)
{
    struct stat status;
    const bool exists = stat(history->text, &status) == 0;
    const struct commit commit = {exists ? (uint64_t)status.st_size : 0, game, next};
    write_journal(saved, &commit); /* without one, the game is still worth recording */
    return apply(history, saved, &commit, false);
}

bool journal_exists(const struct path *saved)
{
    return access(journal_of(saved).text, F_OK) == 0;
}

bool journal_recover(const struct path *history, const struct path *saved)
{
    char *bytes;
    size_t length;
    struct commit commit;
    if (!store_read(journal_of(saved).text, MAX_JOURNAL_BYTES, &bytes, &length))
        return errno == ENOENT;
    const bool done = read_journal((struct text){bytes, length}, &commit)
                          ? apply(history, saved, &commit, was_appended(history, &commit))
                          : unlink(journal_of(saved).text) == 0;
    const int error = errno;
    free(bytes);
    errno = error;
    return done;
}
