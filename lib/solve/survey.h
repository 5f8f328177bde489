/* Plays a strategy against every secret at once, exactly, on boards of up to MAX_LISTED_CODES. */
#ifndef SOLVE_SURVEY_H
#define SOLVE_SURVEY_H

#include "solve/settings.h"

/* No strategy comes near this, even after the longest book. */
enum { MAX_SURVEY_DEPTH = 255 };

/* Called in preorder, with answers ascending. */
typedef void survey_visit(void *context, const struct tree_node *node);

struct survey {
    survey_visit *visit; /* NULL if the tree is not wanted, which saves its memory */
    void *context;
    uint64_t solved_in[MAX_SURVEY_DEPTH + 1]; /* the secrets, by the length of their games */
};

/* Nothing is visited unless the whole survey succeeds. */
enum outcome survey_run(struct survey *survey, const struct rules *rules,
                        const struct settings *settings, int threads);

#endif
