#include "board/store/storage.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <unistd.h>

#include "board/store/history.h"
#include "board/store/journal.h"
#include "text/write.h"

/* Text that is collected in memory, to be stored in one write. */
struct memory_file {
    FILE *out;
    char *bytes;
    size_t length;
};

PRINTF_LIKE(3, 4)
static void warn(struct storage *storage, enum storage_warning kind, const char *format, ...)
{
    if (storage->warned[kind])
        return;
    va_list arguments;
    va_start(arguments, format);
    storage->warnings[storage->warning_count++] = problem_format(format, arguments);
    va_end(arguments);
    storage->warned[kind] = true;
}

static struct escaped name_of(const struct path *file)
{
    return escape(text_of(file->text));
}

static void warn_of_errno(struct storage *storage, const struct path *file)
{
    const char *why = strerror(errno);
    warn(storage, STORAGE_UNSAVED, "Warning: games may not be saved: %s: %s", name_of(file).text,
         why);
}

static bool find_file(const char *name, struct path *file)
{
    *file = (struct path){"the state folder"};
    return store_path(STORE_STATE, name, file);
}

static bool memory_file_open(struct memory_file *memory)
{
    *memory = (struct memory_file){0};
    memory->out = open_memstream(&memory->bytes, &memory->length);
    return memory->out != NULL;
}

static void memory_file_free(struct memory_file *memory)
{
    if (memory->out)
        fclose(memory->out);
    free(memory->bytes);
}

static bool append_game(const struct storage *storage, const struct path *history, struct text game,
                        struct text next)
{
    if (storage->holds_file)
        return journal_commit(history, &storage->file, game, next);
    return store_make_folders(history->text) &&
           store_append(history->text, game.bytes, game.length);
}

static void add_to_history(struct storage *storage, const struct header *header,
                           const struct game *game, const struct code *secret,
                           const struct saved_game *next)
{
    struct path history;
    struct memory_file memory = {0};
    if (game)
        statistics_add(&storage->statistics, header, game, secret);
    bool stored = find_file("history", &history) && memory_file_open(&memory);
    if (stored) {
        if (game)
            write_game(memory.out, header, game, secret);
        const size_t length = (size_t)ftell(memory.out);
        if (next)
            saved_game_write(memory.out, next);
        stored = fflush(memory.out) == 0 &&
                 append_game(storage, &history, (struct text){memory.bytes, length},
                             (struct text){memory.bytes + length, memory.length - length});
    }
    if (!stored)
        warn_of_errno(storage, &history);
    memory_file_free(&memory);
}

void storage_record(struct storage *storage, const struct header *header, const struct game *game,
                    const struct code *secret, const struct saved_game *next)
{
    add_to_history(storage, header, game, secret, next);
    if (!next)
        storage_release(storage);
    else if (!storage->holds_file)
        storage_save(storage, next);
}

struct saved_file {
    struct path path;
    int error; /* 0 if the file exists */
    struct timespec changed;
};

/* Sorts unused names first, then the games from the oldest to the latest. */
static int compare_ages(const void *left, const void *right)
{
    const struct saved_file *a = left, *b = right;
    if (a->changed.tv_sec != b->changed.tv_sec)
        return a->changed.tv_sec < b->changed.tv_sec ? -1 : 1;
    if (a->changed.tv_nsec != b->changed.tv_nsec)
        return a->changed.tv_nsec < b->changed.tv_nsec ? -1 : 1;
    return strcmp(a->path.text, b->path.text);
}

static bool list_saved_files(struct saved_file files[SAVED_FILES])
{
    for (int i = 0; i < SAVED_FILES; i++) {
        char name[] = "saved-N";
        name[strlen("saved-")] = (char)('1' + i);
        if (!find_file(name, &files[i].path))
            return false;
        files[i].changed = (struct timespec){0};
        files[i].error = store_modified(files[i].path.text, &files[i].changed) ? 0 : errno;
    }
    qsort(files, SAVED_FILES, sizeof files[0], compare_ages);
    return true;
}

/* Takes a saved file's lock, and completes what a killed board was doing to it. */
static bool lock_saved_file(struct storage *storage, const struct path *file,
                            struct store_lock *lock)
{
    struct path history;
    if (!store_try_lock(file->text, lock))
        return false;
    if (find_file("history", &history) && !journal_recover(&history, file))
        warn_of_errno(storage, &history);
    return true;
}

static void recover(struct storage *storage)
{
    struct saved_file files[SAVED_FILES];
    struct store_lock lock;
    if (!list_saved_files(files))
        return;
    for (int i = 0; i < SAVED_FILES; i++)
        if (journal_exists(&files[i].path) && lock_saved_file(storage, &files[i].path, &lock))
            store_unlock(&lock);
}

void storage_load(struct storage *storage)
{
    struct path file;
    char *bytes;
    size_t length;
    recover(storage);
    if (!find_file("history", &file) || !store_modified(file.text, &storage->history_changed) ||
        !store_read(file.text, MAX_HISTORY_BYTES, &bytes, &length)) {
        if (errno != ENOENT)
            warn_of_errno(storage, &file);
        return;
    }
    statistics_free(&storage->statistics);
    struct history history;
    history_open(&history, (struct text){bytes, length});
    for (const struct recorded_game *recorded = &history.recorded; history_next(&history);)
        statistics_add(&storage->statistics, &recorded->header, &recorded->game,
                       recorded->has_secret ? &recorded->secret : NULL);
    if (history.bad_games > 0)
        warn(storage, STORAGE_HISTORY, "Warning: left out %zu damaged game%s of %s: %s",
             history.bad_games, plural((long long)history.bad_games), name_of(&file).text,
             history.first_problem.text);
    free(bytes);
}

/* After an error, some games may be in memory only, and must not be forgotten. */
void storage_refresh(struct storage *storage)
{
    struct path file;
    struct timespec changed;
    if (!storage->warned[STORAGE_UNSAVED] && find_file("history", &file) &&
        store_modified(file.text, &changed) &&
        (changed.tv_sec != storage->history_changed.tv_sec ||
         changed.tv_nsec != storage->history_changed.tv_nsec))
        storage_load(storage);
}

void storage_free(struct storage *storage)
{
    statistics_free(&storage->statistics);
    dictionary_free(&storage->dictionary);
}

static bool attach_lists(const struct storage *storage, struct rules *rules,
                         struct problem *problem)
{
    return dictionary_attach(&storage->dictionary, rules) ||
           rule_options_attach_lists(&storage->lists, rules, problem);
}

struct choices storage_load_choices(const struct storage *storage)
{
    struct choices choices = choices_default();
    struct problem ignored;
    struct path file;
    char *bytes;
    size_t length;
    if (!find_file("choices", &file) || !store_read(file.text, MAX_SAVED_BYTES, &bytes, &length))
        return choices;
    choices_read((struct text){bytes, length}, &choices);
    free(bytes);
    if (choices.rules.secrets.count > 0 && !attach_lists(storage, &choices.rules, &ignored))
        choices.rules = choices_default().rules;
    return choices;
}

/* Frees the memory file, which may have failed to open. */
static void replace_file(struct storage *storage, const struct path *file,
                         struct memory_file *memory)
{
    if (!memory->out || fflush(memory->out) != 0 || !store_make_folders(file->text) ||
        !store_replace(file->text, memory->bytes, memory->length))
        warn_of_errno(storage, file);
    memory_file_free(memory);
}

void storage_save_choices(struct storage *storage, const struct choices *choices)
{
    struct path file;
    struct memory_file memory = {0};
    if (find_file("choices", &file) && memory_file_open(&memory))
        choices_write(memory.out, choices);
    replace_file(storage, &file, &memory);
}

enum saved_content { CONTENT_NONE, CONTENT_GAME, CONTENT_UNUSABLE };

static enum saved_content set_aside(struct storage *storage, const struct path *file,
                                    struct problem *problem)
{
    struct path aside;
    const struct problem damage = *problem;
    refuse(problem, "%s is damaged: %s", name_of(file).text, damage.text);
    if (!store_set_aside(file->text, &aside))
        return CONTENT_UNUSABLE;
    warn(storage, STORAGE_SET_ASIDE, "Warning: a damaged file was set aside as %s: %s",
         name_of(&aside).text, damage.text);
    return CONTENT_NONE;
}

/* The file must be locked. A damaged one is set aside. `problem` explains CONTENT_UNUSABLE. */
static enum saved_content read_saved_file(struct storage *storage, const struct path *file,
                                          struct saved_game *saved, struct problem *problem)
{
    char *bytes;
    size_t length;
    if (!store_read(file->text, MAX_SAVED_BYTES, &bytes, &length)) {
        const int error = errno;
        if (error == EFBIG) {
            refuse(problem, "it is too long");
            return set_aside(storage, file, problem);
        }
        refuse(problem, "cannot read %s: %s", name_of(file).text, strerror(error));
        return error == ENOENT ? CONTENT_NONE : CONTENT_UNUSABLE;
    }
    const struct text text = {bytes, length};
    enum saved_content content = CONTENT_GAME;
    if (saved_game_is_newer(text)) {
        refuse(problem, "%s was saved by a later version of mm-board; resume it with that one",
               name_of(file).text);
        content = CONTENT_UNUSABLE;
    } else if (!saved_game_read(text, saved, problem)) {
        content = set_aside(storage, file, problem);
    }
    free(bytes);
    return content;
}

/* Else leaving a game would be a way never to lose it. The file must be held. */
static void record_as_lost(struct storage *storage, struct saved_game *saved)
{
    const struct setup setup = match_next_game(&saved->match, &saved->setup);
    struct snapshot *snapshot = &saved->snapshot;
    struct player_spelling names[ROLE_COUNT];
    struct header header = setup_header(&setup, names);
    const struct game game = {setup.rules, snapshot->turns, snapshot->count, 0};
    header.hints = snapshot->hints_used;
    if (game.count > 0 && !header.puzzle && header_has_human_breaker(&header))
        add_to_history(storage, &header, &game, snapshot->has_secret ? &snapshot->secret : NULL,
                       NULL);
}

/* Today's daily is never replaced, since it could then be started afresh. */
static bool claim_file(struct storage *storage)
{
    struct saved_file files[SAVED_FILES];
    const bool listed = list_saved_files(files);
    storage->file = files[0].path;
    if (!listed || !store_make_folders(storage->file.text))
        return false;
    for (int i = 0; i < SAVED_FILES && !storage->holds_file; i++) {
        struct saved_game old;
        struct problem ignored;
        storage->file = files[i].path;
        if (!lock_saved_file(storage, &storage->file, &storage->lock))
            continue;
        storage->holds_file = true;
        const enum saved_content content = read_saved_file(storage, &storage->file, &old, &ignored);
        if (content == CONTENT_UNUSABLE ||
            (content == CONTENT_GAME && strcmp(old.setup.daily.text, clock_today().text) == 0))
            storage_release(storage);
        else if (content == CONTENT_GAME)
            record_as_lost(storage, &old);
    }
    return storage->holds_file;
}

void storage_save(struct storage *storage, const struct saved_game *saved)
{
    struct memory_file memory = {0};
    if ((storage->holds_file || claim_file(storage)) && memory_file_open(&memory))
        saved_game_write(memory.out, saved);
    replace_file(storage, &storage->file, &memory);
}

/* Reading needs no lock, since a file is replaced whole. */
int storage_list_unfinished(struct unfinished games[SAVED_FILES])
{
    struct saved_file files[SAVED_FILES];
    int count = 0;
    for (int i = list_saved_files(files) ? SAVED_FILES - 1 : -1; i >= 0; i--) {
        struct saved_game saved;
        struct problem ignored;
        char *bytes;
        size_t length;
        if (!store_read(files[i].path.text, MAX_SAVED_BYTES, &bytes, &length))
            continue;
        if (saved_game_read((struct text){bytes, length}, &saved, &ignored))
            games[count++] =
                (struct unfinished){files[i].path, match_next_game(&saved.match, &saved.setup),
                                    saved.snapshot.count, saved.match.played};
        free(bytes);
    }
    return count;
}

/* Locks and reads a saved file. Only CONTENT_GAME leaves it locked. */
static enum saved_content open_saved_file(struct storage *storage, const struct path *file,
                                          struct saved_game *saved, struct problem *problem)
{
    if (!lock_saved_file(storage, file, &storage->lock)) {
        const int error = errno;
        if (error == EWOULDBLOCK)
            refuse(problem, "another board is playing the unfinished game");
        else
            refuse(problem, "cannot resume %s, because its folder cannot be written: %s",
                   name_of(file).text, strerror(error));
        return CONTENT_UNUSABLE;
    }
    enum saved_content content = read_saved_file(storage, file, saved, problem);
    struct problem why;
    if (content == CONTENT_GAME && !attach_lists(storage, &saved->setup.rules, &why)) {
        refuse(problem, "cannot resume %s: %s", name_of(file).text, why.text);
        storage->lacks_list = true;
        content = CONTENT_UNUSABLE;
    }
    if (content != CONTENT_GAME)
        store_unlock(&storage->lock);
    return content;
}

bool storage_resume_file(struct storage *storage, const struct path *file, struct saved_game *saved,
                         struct problem *problem)
{
    storage_release(storage);
    storage->file = *file;
    storage->holds_file = open_saved_file(storage, file, saved, problem) == CONTENT_GAME;
    return storage->holds_file;
}

bool storage_resume(struct storage *storage, struct saved_game *saved, struct problem *problem)
{
    struct saved_file files[SAVED_FILES];
    bool passed_over = false;
    storage_release(storage);
    storage->lacks_list = false;
    const bool listed = list_saved_files(files);
    for (int i = SAVED_FILES - 1; listed && i >= 0; i--) {
        struct problem why;
        if (files[i].error != 0 && files[i].error != ENOENT && !passed_over)
            return refuse(problem, "cannot read %s: %s", name_of(&files[i].path).text,
                          strerror(files[i].error));
        if (files[i].error != 0)
            continue;
        const enum saved_content content = open_saved_file(storage, &files[i].path, saved, &why);
        if (content == CONTENT_GAME) {
            if (passed_over)
                warn(storage, STORAGE_PASSED_OVER, "Warning: this is not the latest game: %s",
                     problem->text);
            storage->holds_file = true;
            storage->file = files[i].path;
            return true;
        }
        if (content == CONTENT_UNUSABLE && !passed_over)
            *problem = why;
        passed_over |= content == CONTENT_UNUSABLE;
    }
    return !passed_over && refuse(problem, "there is no unfinished game to resume");
}

void storage_release(struct storage *storage)
{
    if (storage->holds_file)
        store_unlock(&storage->lock);
    storage->holds_file = false;
}
