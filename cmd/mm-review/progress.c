#include "progress.h"

#include <inttypes.h>
#include <sys/stat.h>

#include "sys/clock.h"
#include "sys/read.h"

struct review_progress review_progress_start(bool quiet, char *const *files, int count)
{
    return (struct review_progress){
        .line = progress_start(quiet),
        .later_files = files + (count > 0),
        .later_count = count - 1,
    };
}

/* Negative while the size of some input is unknown. */
static double share_done(const struct review_progress *progress, const struct input *input)
{
    const int64_t unread = bytes_unread(input->fd);
    if (unread < 0)
        return -1;
    const uint64_t fed = progress->earlier_bytes + input->lines.bytes_fed;
    uint64_t total = fed + (uint64_t)unread;
    for (int i = 0; i < progress->later_count; i++) {
        struct stat status;
        if (stat(progress->later_files[i], &status) != 0 || !S_ISREG(status.st_mode))
            return -1;
        total += (uint64_t)status.st_size;
    }
    return (double)(fed - (input->lines.end - input->lines.start)) / (double)total;
}

void review_progress_update(struct review_progress *progress, const struct input *input,
                            uint64_t games)
{
    /* Measuring takes system calls, so it waits until the line is due. */
    if (progress->line.wanted && clock_ms() >= progress->line.due_ms)
        progress_update(&progress->line, share_done(progress, input), "%" PRIu64 " game%s", games,
                        plural((long long)games));
}

void review_progress_end_file(struct review_progress *progress, const struct input *input)
{
    progress->earlier_bytes += input->lines.bytes_fed;
    if (progress->later_count-- > 0)
        progress->later_files++;
}
