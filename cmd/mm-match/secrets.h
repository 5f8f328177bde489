/* The secrets on stdin, read without holding up the games that are being played. */
#ifndef MM_MATCH_SECRETS_H
#define MM_MATCH_SECRETS_H

#include "cli/input.h"
#include "spool.h"

struct secrets {
    struct input input;
    struct spool *spool;
    bool ended;
    bool failed; /* `problem` says why; it is reported after the games before it are written */
    struct problem problem;
};

void secrets_open(struct secrets *secrets, const struct rules *rules,
                  const struct rule_options *options, struct spool *spool);

/* The next secret, under input_rules(); false if there is none for now. A person is asked for one,
 * and waited for, only when the match is `idle`. */
bool secrets_next(struct secrets *secrets, bool idle, struct code *secret);

/* Makes the wait end when secrets_next() may have more. */
void secrets_watch(const struct secrets *secrets, struct poll_set *set);

#endif
