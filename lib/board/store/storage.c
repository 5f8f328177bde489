#include "board/store/storage.h"

#include <errno.h>
#include <stdlib.h>

#include "game/builtin_words.h"

static void warn(struct storage *storage, enum storage_warning kind, struct string warning)
{
    if (!storage->warned[kind])
        refuse(&storage->warnings[storage->warning_count++], "Warning: %s", warning.text);
    storage->warned[kind] = true;
}

static struct string name_of(struct path file)
{
    return escape(text_of(file.text[0] ? file.text : "the state folder"));
}

static void warn_of_errno(struct storage *storage, enum storage_warning kind)
{
    const char *why = strerror(errno);
    const bool unsaved = kind == STORAGE_UNSAVED;
    warn(storage, kind,
         string_format("%s: %s: %s",
                       unsaved ? "games may not be saved"
                               : "cannot use the history, but finished games are kept",
                       name_of(state_path(unsaved ? "" : "history")).text, why));
}

/* Closes a stream from fmemopen(), which may be NULL. Returns what was written, which is empty
 * after a failure. */
static struct text close_memory(FILE *memory, const char *bytes)
{
    const long length = memory && fflush(memory) == 0 ? ftell(memory) : 0;
    if (memory)
        fclose(memory);
    return (struct text){bytes, (size_t)length};
}

static struct text saved_text(const struct saved_game *saved, char bytes[MAX_SAVED_BYTES])
{
    FILE *memory = saved ? fmemopen(bytes, MAX_SAVED_BYTES, "w") : NULL;
    if (memory)
        saved_game_write(memory, saved);
    return close_memory(memory, bytes);
}

static void replace_file(struct storage *storage, struct path file, struct text text)
{
    if (text.length == 0 || !store_make_folders(file.text) ||
        !store_replace(file.text, text.bytes, text.length))
        warn_of_errno(storage, STORAGE_UNSAVED);
}

void storage_record(struct storage *storage, int skill)
{
    if (storage->history.is_due && !history_flush(&storage->history, skill))
        warn_of_errno(storage, storage->history.unwritten ? STORAGE_UNSAVED : STORAGE_UNRECORDED);
}

void storage_refresh(struct storage *storage)
{
    const struct history *history = &storage->history;
    if (!history_count(&storage->history, &storage->statistics))
        warn_of_errno(storage, STORAGE_UNRECORDED);
    if (history->bad_games > 0)
        warn(storage, STORAGE_HISTORY,
             string_format("left out %zu damaged game%s of %s: %s", history->bad_games,
                           plural((long long)history->bad_games),
                           name_of(state_path("history")).text, history->first_problem.text));
}

void storage_load(struct storage *storage)
{
    struct numbered *journals;
    struct held_file file;
    for (int i = 0, count = state_list(JOURNAL_FILE, &journals); i < count; i++) {
        if (held_file_take(&file, SAVED_FILE, journals[i].number))
            history_recover(&file);
        held_file_release(&file);
    }
    free(journals);
    storage->history.is_due = true;
    storage_record(storage, -1);
    storage_refresh(storage);
}

void storage_free(struct storage *storage)
{
    history_flush(&storage->history, -1);
    history_free(&storage->history);
    held_file_release(&storage->file);
    statistics_free(&storage->statistics);
}

/* A list that was not given may be the words of the system's dictionary. */
static bool attach_lists(const struct storage *storage, struct rules *rules,
                         struct problem *problem)
{
    struct list_file *words = storage->lists.system_words;
    return rule_options_attach_lists(&storage->lists, rules, problem) ||
           (words && (words->text.bytes || list_file_load(words, IGNORED_PROBLEM)) &&
            rule_options_attach_lists(&(struct rule_options){.codes = words}, rules,
                                      IGNORED_PROBLEM));
}

bool storage_renew_words(const struct storage *storage, struct rules *rules)
{
    struct rules renewed = *rules;
    if (!builtin_words_of(rules))
        renewed.secrets.codes = NULL;
    if (!rule_options_attach_lists(&storage->lists, &renewed, IGNORED_PROBLEM)) {
        renewed.secrets = builtin_words;
        if (!builtin_words_of(&renewed) ||
            !rule_options_attach_lists(&storage->lists, &renewed, IGNORED_PROBLEM))
            return false;
    }
    *rules = renewed;
    return true;
}

static struct choices read_choices(void)
{
    struct choices choices = choices_default();
    char *bytes;
    size_t length;
    if (store_read(state_path("choices").text, MAX_SAVED_BYTES, &bytes, &length))
        choices_read((struct text){bytes, length}, &choices);
    free(bytes);
    return choices;
}

struct choices storage_load_choices(struct storage *storage)
{
    struct choices *choices = &storage->choices;
    *choices = read_choices();
    if (!storage_renew_words(storage, &choices->own))
        choices->own = choices_default().own;
    if (choices->board == PRESET_OWN && rules_have_list(&choices->own))
        choices->board = preset_of(&choices->own);
    return *choices;
}

void storage_save_choices(struct storage *storage, const struct choices *choices)
{
    char bytes[MAX_SAVED_BYTES];
    struct choices stored = read_choices();
    choices_merge(&stored, &storage->choices, choices);
    storage->choices = *choices;
    FILE *memory = fmemopen(bytes, sizeof bytes, "w");
    if (memory)
        choices_write(memory, &stored);
    replace_file(storage, state_path("choices"), close_memory(memory, bytes));
}

void storage_finish(struct storage *storage, struct held_file *file, const struct header *header,
                    const struct game *game, const struct code *secret,
                    const struct saved_game *next)
{
    char bytes[MAX_SAVED_BYTES], next_bytes[MAX_SAVED_BYTES];
    FILE *memory = fmemopen(bytes, sizeof bytes, "w");
    if (!memory)
        return;
    if (game->count > 0 || secret) {
        statistics_add(&storage->statistics, header, game, secret);
        write_game(memory, header, game, secret);
    }
    history_keep(&storage->history, file, close_memory(memory, bytes),
                 saved_text(next, next_bytes));
    if (next && (!file->number || storage->history.unwritten))
        storage_save(storage, next);
}

bool storage_has_room(const struct storage *storage)
{
    struct numbered *files = NULL;
    const bool has_room = storage->file.number || state_list(SAVED_FILE, &files) < MAX_UNFINISHED;
    free(files);
    return has_room;
}

void storage_warn_of_room(struct storage *storage)
{
    warn(storage, STORAGE_UNSAVED,
         string_format("%d games are unfinished, so the one that you left was not kept",
                       MAX_UNFINISHED));
}

bool storage_save(struct storage *storage, const struct saved_game *saved)
{
    char bytes[MAX_SAVED_BYTES];
    if (!storage_has_room(storage))
        return false;
    if (!storage->file.number &&
        held_file_take_unused(&storage->file, SAVED_FILE, 1, MAX_UNFINISHED))
        history_recover(&storage->file);
    replace_file(storage, storage->file.path,
                 saved_text(storage->file.number ? saved : NULL, bytes));
    return true;
}

static int latest_first(const void *left, const void *right)
{
    const struct numbered *a = left, *b = right;
    if (a->changed.tv_sec != b->changed.tv_sec)
        return a->changed.tv_sec > b->changed.tv_sec ? -1 : 1;
    if (a->changed.tv_nsec != b->changed.tv_nsec)
        return a->changed.tv_nsec > b->changed.tv_nsec ? -1 : 1;
    return b->number - a->number;
}

static int list_saved_files(struct numbered **files)
{
    const int count = state_list(SAVED_FILE, files);
    if (count > 0)
        qsort(*files, (size_t)count, sizeof **files, latest_first);
    return count;
}

enum saved_content { CONTENT_GAME, CONTENT_NONE, CONTENT_DAMAGED, CONTENT_UNUSABLE };

/* Reading needs no lock, since a file is replaced whole. */
static enum saved_content read_saved_file(struct path file, struct saved_game *saved,
                                          struct problem *problem)
{
    char *bytes;
    size_t length;
    if (!store_read(file.text, MAX_SAVED_BYTES, &bytes, &length)) {
        const int error = errno;
        refuse(problem, "cannot read %s: %s", name_of(file).text, strerror(error));
        return error == ENOENT ? CONTENT_NONE : error == EFBIG ? CONTENT_DAMAGED : CONTENT_UNUSABLE;
    }
    const struct text text = {bytes, length};
    enum saved_content content = CONTENT_UNUSABLE;
    if (saved_game_is_newer(text))
        refuse(problem, "%s was saved by a later version of mm-board; resume it with that one",
               name_of(file).text);
    else
        content = saved_game_read(text, saved, problem) ? CONTENT_GAME : CONTENT_DAMAGED;
    free(bytes);
    return content;
}

size_t storage_list_unfinished(struct unfinished **games)
{
    struct numbered *files;
    const int count = list_saved_files(&files);
    size_t found = 0;
    *games = count > 0 ? malloc((size_t)count * sizeof **games) : NULL;
    for (int i = 0; *games && i < count; i++) {
        struct saved_game saved;
        if (read_saved_file(state_numbered_path(SAVED_FILE, files[i].number), &saved,
                            IGNORED_PROBLEM) == CONTENT_GAME)
            (*games)[found++] = (struct unfinished){
                files[i].number, setup_for_game(&saved.setup, saved.match.played),
                saved.snapshot.count, saved.match.played};
    }
    free(files);
    return found;
}

/* Locks and reads a saved file, and sets a damaged one aside. The caller releases it. */
static enum saved_content open_saved_file(struct storage *storage, int number,
                                          struct held_file *file, struct saved_game *saved,
                                          struct problem *problem)
{
    struct path aside;
    if (!held_file_take(file, SAVED_FILE, number)) {
        const int error = errno;
        if (error == EWOULDBLOCK)
            refuse(problem, "another board is playing the unfinished game");
        else
            refuse(problem, "cannot resume %s, because its folder cannot be written: %s",
                   name_of(file->path).text, strerror(error));
        return CONTENT_UNUSABLE;
    }
    history_recover(file);
    const enum saved_content content = read_saved_file(file->path, saved, problem);
    if (content != CONTENT_DAMAGED)
        return content;
    const bool is_aside = store_set_aside(file->path.text, &aside);
    if (is_aside)
        warn(storage, STORAGE_SET_ASIDE,
             string_format("a damaged file was set aside as %s: %s", name_of(aside).text,
                           problem->text));
    refuse(problem, "%s is damaged: %s", name_of(file->path).text, problem->text);
    return is_aside ? CONTENT_NONE : CONTENT_UNUSABLE;
}

void storage_give_up_oldest(struct storage *storage)
{
    struct numbered *files;
    struct held_file file;
    struct saved_game saved;
    const struct date today = clock_today();
    for (int i = list_saved_files(&files) - 1; i >= 0 && !storage_has_room(storage); i--) {
        if (open_saved_file(storage, files[i].number, &file, &saved, IGNORED_PROBLEM) ==
                CONTENT_GAME &&
            strcmp(saved.setup.daily.text, today.text) != 0) {
            const struct setup setup = setup_for_game(&saved.setup, saved.match.played);
            struct snapshot *rows = &saved.snapshot;
            struct player_spelling names[ROLE_COUNT];
            struct header header = setup_header(&setup, names);
            header.hints = rows->hints_used;
            header.date = today.text;
            storage_finish(storage, &file, &header,
                           &(struct game){setup.rules, rows->turns, rows->count, 0},
                           rows->has_secret ? &rows->secret : NULL, NULL);
            storage_record(storage, -1);
        }
        held_file_release(&file);
    }
    free(files);
}

static enum saved_content resume_file(struct storage *storage, int number, struct saved_game *saved,
                                      struct problem *problem)
{
    enum saved_content content = open_saved_file(storage, number, &storage->file, saved, problem);
    if (content == CONTENT_GAME && !attach_lists(storage, &saved->setup.rules, problem)) {
        refuse(problem, "cannot resume %s: %s", name_of(storage->file.path).text, problem->text);
        storage->lacks_list = true;
        content = CONTENT_UNUSABLE;
    }
    if (content != CONTENT_GAME)
        held_file_release(&storage->file);
    return content;
}

bool storage_resume(struct storage *storage, int file, struct saved_game *saved,
                    struct problem *problem)
{
    held_file_release(&storage->file);
    storage->lacks_list = false;
    if (file)
        return resume_file(storage, file, saved, problem) == CONTENT_GAME;
    struct numbered *files;
    const int count = list_saved_files(&files);
    bool passed_over = false;
    if (count < 0)
        return refuse(problem, "cannot read %s: %s", name_of(state_path("")).text, strerror(errno));
    refuse(problem, "there is no unfinished game to resume");
    for (int i = 0; i < count && !storage->file.number; i++) {
        struct problem why;
        if (resume_file(storage, files[i].number, saved, &why) == CONTENT_UNUSABLE &&
            !passed_over) {
            *problem = why;
            passed_over = true;
        }
    }
    free(files);
    if (storage->file.number && passed_over)
        warn(storage, STORAGE_PASSED_OVER,
             string_format("this is not the latest game: %s", problem->text));
    return storage->file.number != 0;
}
