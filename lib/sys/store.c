#include "sys/store.h"

#include <errno.h>
#include <fcntl.h>
#include <pwd.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/array.h"
#include "base/minmax.h"

enum { MAX_LINKS = 40, READ_SIZE = 65536, MODE_BITS = 0777, NEW_FILE_MODE = 0666 };

static bool fail_with(int error)
{
    errno = error;
    return false;
}

/* Closes a file after a failure, whose errno is the one to keep. */
static bool close_and_fail(int fd)
{
    const int error = errno;
    close(fd);
    return fail_with(error);
}

bool path_format(struct path *path, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(path->text, sizeof path->text, format, arguments);
    va_end(arguments);
    return (size_t)length < sizeof path->text || fail_with(ENAMETOOLONG);
}

/* Not realpath(): the last link may point to a file that is yet to be made. */
static bool follow_links(const char *file, struct path *target)
{
    if (!path_format(target, "%s", file))
        return false;
    for (int links = 0; links < MAX_LINKS; links++) {
        const struct path from = *target;
        struct path to = {0};
        if (readlink(from.text, to.text, sizeof to.text - 1) < 0)
            return true;
        const char *slash = to.text[0] == '/' ? NULL : strrchr(from.text, '/');
        const int kept = slash ? (int)(slash + 1 - from.text) : 0;
        if (!path_format(target, "%.*s%s", kept, from.text, to.text))
            return false;
    }
    return fail_with(ELOOP);
}

static const char *home_folder(void)
{
    const char *home = getenv("HOME");
    if (home && *home)
        return home;
    const struct passwd *user = getpwuid(getuid());
    return user ? user->pw_dir : NULL;
}

bool store_path(enum store_home home, const char *name, struct path *path)
{
    /* The XDG specification says to ignore a relative path. */
    const char *base = getenv(home == STORE_DATA ? "XDG_DATA_HOME" : "XDG_STATE_HOME");
    if (base && base[0] == '/')
        return path_format(path, "%s/mastermind/%s", base, name);
    base = home_folder();
    if (!base)
        return fail_with(ENOENT);
    return path_format(path, "%s/.local/%s/mastermind/%s", base,
                       home == STORE_DATA ? "share" : "state", name);
}

bool store_make_folders(const char *file)
{
    struct path path;
    if (!path_format(&path, "%s", file))
        return false;
    char *slash = path.text + strspn(path.text, "/");
    while ((slash = strchr(slash, '/'))) {
        *slash = '\0';
        if (access(path.text, F_OK) != 0 && mkdir(path.text, S_IRWXU) != 0 && errno != EEXIST)
            return false;
        *slash++ = '/';
    }
    return true;
}

bool store_modified(const char *file, struct timespec *when)
{
    struct stat status;
    if (stat(file, &status) != 0)
        return false;
#ifdef __APPLE__
    *when = status.st_mtimespec;
#else
    *when = status.st_mtim;
#endif
    return true;
}

/* Opens and locks the file that has this name now: whoever held it may have removed or renamed
 * it while this process waited. */
static bool open_locked(const char *file, int open_flags, int lock_flags, int *fd)
{
    for (;;) {
        *fd = open(file, O_RDWR | O_CREAT | O_CLOEXEC | open_flags, NEW_FILE_MODE);
        if (*fd < 0)
            return false;
        while (flock(*fd, LOCK_EX | lock_flags) != 0)
            if (errno != EINTR)
                return close_and_fail(*fd);
        struct stat held, named;
        if (fstat(*fd, &held) != 0)
            return close_and_fail(*fd);
        const bool found = stat(file, &named) == 0;
        if (found && held.st_dev == named.st_dev && held.st_ino == named.st_ino)
            return true;
        if (!found && errno != ENOENT)
            return close_and_fail(*fd);
        close(*fd);
    }
}

bool store_lock(const char *file, enum lock_wait wait, struct store_lock *lock)
{
    struct path target;
    return follow_links(file, &target) && path_format(&lock->path, "%s.lock", target.text) &&
           open_locked(lock->path.text, O_NOFOLLOW, wait == LOCK_WAIT ? 0 : LOCK_NB, &lock->fd);
}

void store_unlock(struct store_lock *lock)
{
    unlink(lock->path.text);
    close(lock->fd);
    lock->fd = -1;
}

static bool read_all(int fd, size_t limit, char **bytes, size_t *length)
{
    struct stat status;
    const off_t size = fstat(fd, &status) == 0 && S_ISREG(status.st_mode) ? status.st_size : 0;
    for (size_t capacity = 0; *length <= limit && size <= (off_t)limit;) {
        char *larger = array_reserve(*bytes, &capacity, max(*length, (size_t)size) + READ_SIZE, 1);
        if (!larger)
            return fail_with(ENOMEM);
        *bytes = larger;
        const ssize_t count = read(fd, *bytes + *length, min(capacity, limit + 1) - *length);
        if (count == 0)
            return true;
        if (count > 0)
            *length += (size_t)count;
        else if (errno != EINTR)
            return false;
    }
    return fail_with(EFBIG);
}

bool store_read(const char *file, size_t limit, char **bytes, size_t *length)
{
    *bytes = NULL;
    *length = 0;
    const int fd = file ? open(file, O_RDONLY | O_CLOEXEC) : dup(STDIN_FILENO);
    if (fd < 0)
        return false;
    if (!read_all(fd, limit, bytes, length)) {
        free(*bytes);
        *bytes = NULL;
        *length = 0;
        return close_and_fail(fd);
    }
    close(fd);
    return true;
}

/* Ignores SIGXFSZ, so that a limit on file size fails the write as a full disk does. */
static bool write_all(int fd, const char *bytes, size_t length)
{
    struct sigaction before;
    sigaction(SIGXFSZ, &(struct sigaction){.sa_handler = SIG_IGN}, &before);
    size_t written = 0;
    while (written < length) {
        const ssize_t count = write(fd, bytes + written, length - written);
        if (count >= 0)
            written += (size_t)count;
        else if (errno != EINTR)
            break;
    }
    sigaction(SIGXFSZ, &before, NULL);
    return written == length;
}

/* Gives the new file the mode of the file that it will replace, if that may be replaced. */
static bool inherit_mode(int temporary, const char *file)
{
    struct stat old;
    if (stat(file, &old) != 0)
        return errno == ENOENT;
    if (!S_ISREG(old.st_mode))
        return fail_with(S_ISDIR(old.st_mode) ? EISDIR : ENOTSUP);
    return access(file, W_OK) == 0 && fchmod(temporary, old.st_mode & MODE_BITS) == 0;
}

bool store_replace(const char *file, const char *bytes, size_t length)
{
    /* The temporary file has a fixed name, so the next save reuses one that a kill left behind. */
    struct path target, temporary;
    int fd;
    if (!follow_links(file, &target) || !path_format(&temporary, "%s.saving", target.text) ||
        !open_locked(temporary.text, O_NOFOLLOW, 0, &fd))
        return false;
    const bool replaced = inherit_mode(fd, target.text) && ftruncate(fd, 0) == 0 &&
                          write_all(fd, bytes, length) && fsync(fd) == 0 &&
                          rename(temporary.text, target.text) == 0;
    const int error = errno;
    if (!replaced)
        unlink(temporary.text);
    close(fd);
    return replaced || fail_with(error);
}

static bool end_last_line(int fd, off_t size)
{
    char last = '\n';
    if (size > 0 && pread(fd, &last, 1, size - 1) < 0)
        return false;
    return last == '\n' || write_all(fd, "\n", 1);
}

bool store_append(const char *file, const char *bytes, size_t length)
{
    int fd;
    if (!open_locked(file, O_APPEND, 0, &fd))
        return false;
    struct stat before;
    if (fstat(fd, &before) != 0)
        return close_and_fail(fd);
    if (end_last_line(fd, before.st_size) && write_all(fd, bytes, length))
        return close(fd) == 0;
    const int error = errno;
    if (ftruncate(fd, before.st_size) == 0)
        errno = error;
    return close_and_fail(fd);
}

bool store_set_aside(const char *file, struct path *aside)
{
    /* rename() overwrites, so the name is first reserved by an empty file. */
    for (int number = 1; path_format(aside, "%s.damaged-%d", file, number); number++) {
        const int fd = open(aside->text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, NEW_FILE_MODE);
        if (fd < 0 && errno == EEXIST)
            continue;
        if (fd < 0)
            return false;
        close(fd);
        if (rename(file, aside->text) == 0)
            return true;
        const int error = errno;
        unlink(aside->text);
        return fail_with(error);
    }
    return false;
}
