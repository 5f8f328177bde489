#include "board/store/storage.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "text/write.h"

/* Text that is collected in memory, to be stored in one write. */
struct memory_file {
    FILE *out;
    char *bytes;
    size_t length;
};

static void warn_of_errno(struct storage *storage, const struct path *file)
{
    if (!storage->warned)
        refuse(&storage->warning, "Warning: games may not be saved: %s: %s",
               escape(text_of(file->text)).text, strerror(errno));
    storage->warned = true;
}

static void set_aside(struct storage *storage, const struct path *file, const struct problem *why)
{
    struct path aside;
    if (!store_set_aside(file->text, &aside)) {
        warn_of_errno(storage, file);
        return;
    }
    if (!storage->warned)
        refuse(&storage->warning, "Warning: a damaged file was set aside as %s: %s",
               escape(text_of(aside.text)).text, why->text);
    storage->warned = true;
}

static bool find_file(const char *name, struct path *file)
{
    *file = (struct path){"the state folder"};
    return store_path(STORE_STATE, name, file);
}

void storage_load(struct storage *storage)
{
    struct path file;
    struct problem problem;
    char *bytes;
    size_t length;
    if (!find_file("history", &file) ||
        !store_read(file.text, MAX_HISTORY_BYTES, &bytes, &length)) {
        if (errno != ENOENT)
            warn_of_errno(storage, &file);
        return;
    }
    statistics_free(&storage->statistics);
    if (!statistics_read(&storage->statistics, (struct text){bytes, length}, &problem)) {
        statistics_free(&storage->statistics);
        set_aside(storage, &file, &problem);
    }
    free(bytes);
}

static bool memory_file_open(struct memory_file *memory)
{
    *memory = (struct memory_file){0};
    memory->out = open_memstream(&memory->bytes, &memory->length);
    return memory->out != NULL;
}

static bool memory_file_store(struct memory_file *memory, const struct path *file,
                              bool (*store)(const char *, const char *, size_t))
{
    const bool stored = fclose(memory->out) == 0 && store_make_folders(file->text) &&
                        store(file->text, memory->bytes, memory->length);
    const int error = errno;
    free(memory->bytes);
    errno = error;
    return stored;
}

void storage_record(struct storage *storage, const struct header *header, const struct game *game,
                    const struct code *secret)
{
    struct path file;
    struct memory_file memory;
    statistics_add(&storage->statistics, header, game);
    if (find_file("history", &file) && memory_file_open(&memory)) {
        write_game(memory.out, header, game, secret);
        if (memory_file_store(&memory, &file, store_append))
            return;
    }
    warn_of_errno(storage, &file);
}

struct saved_file {
    struct path path;
    bool exists;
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
        struct stat status;
        files[i].exists = stat(files[i].path.text, &status) == 0;
        files[i].changed = files[i].exists ? status.st_mtim : (struct timespec){0};
    }
    qsort(files, SAVED_FILES, sizeof files[0], compare_ages);
    return true;
}

enum saved_content { CONTENT_NONE, CONTENT_GAME, CONTENT_UNUSABLE };

/* The file must be locked. A damaged one is set aside, which leaves CONTENT_NONE. */
static enum saved_content read_saved_file(struct storage *storage, const struct path *file,
                                          struct saved_game *saved)
{
    struct problem problem = {"it is too long"};
    char *bytes;
    size_t length;
    const bool read = store_read(file->text, MAX_SAVED_BYTES, &bytes, &length);
    if (!read && errno != EFBIG)
        return errno == ENOENT ? CONTENT_NONE : CONTENT_UNUSABLE;
    const struct text text = {bytes, length};
    const bool newer = read && saved_game_is_newer(text);
    const bool playable = read && saved_game_read(text, saved, &problem);
    free(bytes);
    if (playable || newer)
        return playable ? CONTENT_GAME : CONTENT_UNUSABLE;
    set_aside(storage, file, &problem);
    return access(file->text, F_OK) == 0 ? CONTENT_UNUSABLE : CONTENT_NONE;
}

static bool claim_file(struct storage *storage)
{
    struct saved_file files[SAVED_FILES];
    const bool listed = list_saved_files(files);
    storage->file = files[0].path;
    if (!listed || !store_make_folders(storage->file.text))
        return false;
    for (int i = 0; i < SAVED_FILES && !storage->holds_file; i++) {
        struct saved_game old;
        storage->file = files[i].path;
        if (!store_try_lock(storage->file.text, &storage->lock))
            continue;
        storage->holds_file = true;
        if (read_saved_file(storage, &storage->file, &old) == CONTENT_UNUSABLE)
            storage_release(storage);
    }
    return storage->holds_file;
}

void storage_save(struct storage *storage, const struct saved_game *saved)
{
    struct memory_file memory;
    if ((storage->holds_file || claim_file(storage)) && memory_file_open(&memory)) {
        saved_game_write(memory.out, saved);
        if (memory_file_store(&memory, &storage->file, store_replace))
            return;
    }
    warn_of_errno(storage, &storage->file);
}

bool storage_has_saved(void)
{
    struct saved_file files[SAVED_FILES];
    return list_saved_files(files) && files[SAVED_FILES - 1].exists;
}

bool storage_resume(struct storage *storage, struct saved_game *saved)
{
    struct saved_file files[SAVED_FILES];
    if (!list_saved_files(files))
        return false;
    for (int i = SAVED_FILES - 1; i >= 0 && files[i].exists; i--) {
        struct store_lock lock;
        if (!store_try_lock(files[i].path.text, &lock)) {
            if (errno != EWOULDBLOCK)
                warn_of_errno(storage, &files[i].path);
        } else if (read_saved_file(storage, &files[i].path, saved) != CONTENT_GAME) {
            store_unlock(&lock);
        } else {
            storage_release(storage);
            storage->holds_file = true;
            storage->file = files[i].path;
            storage->lock = lock;
            return true;
        }
    }
    return false;
}

void storage_release(struct storage *storage)
{
    if (storage->holds_file)
        store_unlock(&storage->lock);
    storage->holds_file = false;
}

void storage_discard(struct storage *storage)
{
    if (storage->holds_file)
        unlink(storage->file.text);
    storage_release(storage);
}
