/* Temporary files for children to read. */
#include "sys/child.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "sys/store.h"

enum { MAX_TEMPORARY_FILES = 16 };

/* Global because a signal handler reads them. */
static struct temporary_file {
    uint64_t key;
    struct path path;
} files[MAX_TEMPORARY_FILES];
static volatile sig_atomic_t file_count;

/* No signal may come between making the file and counting it. */
static int create_and_count(struct path *path)
{
    const char *folder = getenv("TMPDIR");
    char absolute[PATH_MAX];
    if (!realpath(folder && *folder ? folder : "/tmp", absolute) ||
        !path_format(path, "%s/mastermind-XXXXXX", absolute))
        return -1;
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    const int fd = mkstemp(path->text);
    if (fd >= 0)
        file_count++;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return fd;
}

const char *temporary_make(uint64_t key, void (*fill)(FILE *out, const void *context),
                           const void *context)
{
    for (int i = 0; i < file_count; i++)
        if (files[i].key == key)
            return files[i].path.text;
    if (file_count == MAX_TEMPORARY_FILES) {
        errno = EMFILE;
        return NULL;
    }
    struct temporary_file *file = &files[file_count];
    file->key = key;
    const int fd = create_and_count(&file->path);
    if (fd < 0)
        return NULL;

    FILE *out = fdopen(fd, "w");
    if (out)
        fill(out, context);
    const bool written = out && !ferror(out);
    if ((out ? fclose(out) : close(fd)) == 0 && written)
        return file->path.text;
    const int error = errno;
    unlink(file->path.text);
    file_count--;
    errno = error;
    return NULL;
}

void temporary_remove_all(void)
{
    for (; file_count > 0; file_count--)
        unlink(files[file_count - 1].path.text);
}
