/* How far a review has come, measured in bytes of its input. */
#ifndef MM_REVIEW_PROGRESS_H
#define MM_REVIEW_PROGRESS_H

#include "cli/input.h"
#include "cli/progress.h"

struct review_progress {
    struct progress line;
    uint64_t earlier_bytes; /* of the files that have been read */
    char *const *later_files;
    int later_count;
};

struct review_progress review_progress_start(bool quiet, char *const *files, int count);
void review_progress_update(struct review_progress *progress, const struct input *input,
                            uint64_t games);
void review_progress_end_file(struct review_progress *progress, const struct input *input);

#endif
