#include "board/archive.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "text/write.h"

/* Text that is gathered in memory, to be stored all at once. */
struct draft {
    FILE *out;
    char *bytes;
    size_t length;
};

static void warn_of_errno(struct archive *archive, const struct path *file)
{
    if (!archive->warned)
        refuse(&archive->warning, "Warning: games may not be saved: %s: %s",
               escape(text_of(file->text)).text, strerror(errno));
    archive->warned = true;
}

static void set_aside(struct archive *archive, const struct path *file, const struct problem *why)
{
    struct path aside;
    if (!store_set_aside(file->text, &aside)) {
        warn_of_errno(archive, file);
        return;
    }
    if (!archive->warned)
        refuse(&archive->warning, "Warning: a damaged file was set aside as %s: %s",
               escape(text_of(aside.text)).text, why->text);
    archive->warned = true;
}

static bool find_file(const char *name, struct path *file)
{
    *file = (struct path){"the state folder"};
    return store_path(STORE_STATE, name, file);
}

void archive_load(struct archive *archive)
{
    struct path file;
    struct problem problem;
    char *bytes;
    size_t length;
    if (!find_file("history", &file) ||
        !store_read(file.text, MAX_HISTORY_BYTES, &bytes, &length)) {
        if (errno != ENOENT)
            warn_of_errno(archive, &file);
        return;
    }
    statistics_free(&archive->statistics);
    if (!statistics_read(&archive->statistics, (struct text){bytes, length}, &problem)) {
        statistics_free(&archive->statistics);
        set_aside(archive, &file, &problem);
    }
    free(bytes);
}

static bool draft_open(struct draft *draft)
{
    *draft = (struct draft){0};
    draft->out = open_memstream(&draft->bytes, &draft->length);
    return draft->out != NULL;
}

static bool draft_store(struct draft *draft, const struct path *file,
                        bool (*store)(const char *, const char *, size_t))
{
    const bool stored = fclose(draft->out) == 0 && store_make_folders(file->text) &&
                        store(file->text, draft->bytes, draft->length);
    const int error = errno;
    free(draft->bytes);
    errno = error;
    return stored;
}

void archive_record(struct archive *archive, const struct header *header, const struct game *game,
                    const struct code *secret)
{
    struct path file;
    struct draft draft;
    statistics_add(&archive->statistics, header, game);
    if (find_file("history", &file) && draft_open(&draft)) {
        write_game(draft.out, header, game, secret);
        if (draft_store(&draft, &file, store_append))
            return;
    }
    warn_of_errno(archive, &file);
}

struct saved_file {
    struct path path;
    bool exists;
    struct timespec changed;
};

/* Free names first, then the oldest game to the latest. */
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

enum content { CONTENT_NONE, CONTENT_GAME, CONTENT_FOREIGN };

/* For a locked file. A damaged one is set aside, so then there is none. */
static enum content read_saved_file(struct archive *archive, const struct path *file,
                                    struct saved *saved)
{
    struct problem problem = {"it is too long"};
    char *bytes;
    size_t length;
    const bool read = store_read(file->text, MAX_SAVED_BYTES, &bytes, &length);
    if (!read && errno != EFBIG)
        return errno == ENOENT ? CONTENT_NONE : CONTENT_FOREIGN;
    const struct text text = {bytes, length};
    const bool newer = read && saved_is_newer(text);
    const bool playable = read && saved_read(text, saved, &problem);
    free(bytes);
    if (playable || newer)
        return playable ? CONTENT_GAME : CONTENT_FOREIGN;
    set_aside(archive, file, &problem);
    return access(file->text, F_OK) == 0 ? CONTENT_FOREIGN : CONTENT_NONE;
}

static bool claim_file(struct archive *archive)
{
    struct saved_file files[SAVED_FILES];
    const bool listed = list_saved_files(files);
    archive->file = files[0].path;
    if (!listed || !store_make_folders(archive->file.text))
        return false;
    for (int i = 0; i < SAVED_FILES && !archive->holds_file; i++) {
        struct saved old;
        archive->file = files[i].path;
        if (!store_try_lock(archive->file.text, &archive->lock))
            continue;
        archive->holds_file = true;
        if (read_saved_file(archive, &archive->file, &old) == CONTENT_FOREIGN)
            archive_release(archive);
    }
    return archive->holds_file;
}

void archive_save(struct archive *archive, const struct saved *saved)
{
    struct draft draft;
    if ((archive->holds_file || claim_file(archive)) && draft_open(&draft)) {
        saved_write(draft.out, saved);
        if (draft_store(&draft, &archive->file, store_replace))
            return;
    }
    warn_of_errno(archive, &archive->file);
}

bool archive_has_saved(void)
{
    struct saved_file files[SAVED_FILES];
    return list_saved_files(files) && files[SAVED_FILES - 1].exists;
}

bool archive_resume(struct archive *archive, struct saved *saved)
{
    struct saved_file files[SAVED_FILES];
    if (!list_saved_files(files))
        return false;
    for (int i = SAVED_FILES - 1; i >= 0 && files[i].exists; i--) {
        struct store_lock lock;
        if (!store_try_lock(files[i].path.text, &lock)) {
            if (errno != EWOULDBLOCK)
                warn_of_errno(archive, &files[i].path);
        } else if (read_saved_file(archive, &files[i].path, saved) != CONTENT_GAME) {
            store_unlock(&lock);
        } else {
            archive_release(archive);
            archive->holds_file = true;
            archive->file = files[i].path;
            archive->lock = lock;
            return true;
        }
    }
    return false;
}

void archive_release(struct archive *archive)
{
    if (archive->holds_file)
        store_unlock(&archive->lock);
    archive->holds_file = false;
}

void archive_discard(struct archive *archive)
{
    if (archive->holds_file)
        unlink(archive->file.text);
    archive_release(archive);
}

void archive_close(struct archive *archive)
{
    archive_release(archive);
    statistics_free(&archive->statistics);
}
