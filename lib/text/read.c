#include "text/read.h"

#include <errno.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "sys/poll_set.h"

static bool read_once(int fd, struct lines *lines)
{
    size_t size;
    char *room = lines_room(lines, &size);
    const ssize_t count = read(fd, room, size);
    if (count >= 0)
        lines_fed(lines, (size_t)count);
    return count >= 0;
}

/* EAGAIN means that whoever gave us the descriptor left it non-blocking. */
static bool may_retry(void)
{
    return errno == EINTR || errno == EAGAIN;
}

bool read_more(int fd, struct lines *lines)
{
    while (!read_once(fd, lines)) {
        if (!may_retry())
            return false;
        wait_until_ready(fd, POLLIN);
    }
    return true;
}

int64_t bytes_unread(int fd)
{
    struct stat status;
    if (fstat(fd, &status) == 0 && S_ISREG(status.st_mode))
        return status.st_size - lseek(fd, 0, SEEK_CUR);
    struct pollfd pipe_end = {.fd = fd, .events = POLLIN};
    int waiting;
    const bool finished = poll(&pipe_end, 1, 0) > 0 && pipe_end.revents & POLLHUP;
    return finished && ioctl(fd, FIONREAD, &waiting) == 0 ? waiting : -1;
}

enum line_status read_record(int fd, struct lines *lines, struct parser *parser, unsigned expected,
                             struct record *record, struct problem *problem)
{
    const enum line_status status = parser_next(parser, lines, expected, record, problem);
    if (status != LINE_INCOMPLETE || !is_ready(fd, POLLIN))
        return status;
    if (!read_once(fd, lines) && !may_retry())
        return LINE_UNREADABLE;
    return parser_next(parser, lines, expected, record, problem);
}
