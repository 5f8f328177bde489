/* Passes what a player writes on stderr in one game on to the match's stderr. */
#ifndef MM_MATCH_RELAY_H
#define MM_MATCH_RELAY_H

#include "spool.h"

/* Starts as all zeros but for the first two fields. */
struct relay {
    struct spool *spool;
    const char *label; /* put before each line; NULL to pass the bytes on as they come */
    size_t relayed;
    size_t length;
    char line[4096]; /* held until it ends, so that players' lines do not mix */
};

/* A stderr_handler, whose context is the relay. */
void relay_take(void *context, const char *bytes, size_t length);

/* Passes on a last line that has no end. */
void relay_finish(struct relay *relay);

#endif
