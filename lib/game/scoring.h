/* The table of scorings. Each has a row, which its file scoring_NAME.c defines. Code that depends
 * on the scoring asks the questions below, and never which scoring it is. */
#ifndef GAME_SCORING_H
#define GAME_SCORING_H

#include "game/code.h"

/* The answer to a guess, as a small number. Scores ascend by their numbers, up to the win. */
struct score {
    uint16_t number;
};

/* What a score says. The vector scorer, the win, the number of scores and the notation follow. */
struct score_parts {
    bool marks;   /* a mark for each peg, and no counts */
    bool blacks;  /* how many pegs are in the right place */
    bool matches; /* how many have a peg of their colour in the secret: blacks plus whites */
};

struct scoring {
    const char *name;    /* for --scoring and the game line */
    const char *label;   /* for a menu or a prompt, in lower case */
    const char *form;    /* words that complete "write" */
    const char *meaning; /* a sentence that explains a score */
    struct score_parts parts;
    /* The plain scorer, which every faster one is tested against. */
    struct score (*score)(const struct rules *rules, const struct code *secret,
                          const struct code *guess);
};

extern const struct scoring *const scoring_table[SCORING_COUNT];

static inline const struct scoring *scoring_of(const struct rules *rules)
{
    return scoring_table[rules->scoring];
}

/* Whether a score is a mark for each peg. If not, it is one or two counts. */
static inline bool scores_are_marks(const struct rules *rules)
{
    return scoring_of(rules)->parts.marks;
}

/* Whether score_blacks() is the number of pegs in the right place. */
static inline bool scores_count_blacks(const struct rules *rules)
{
    return scoring_of(rules)->parts.blacks;
}

/* Whether score_matches() is the number of pegs whose colour is right. Where it is, a code can be
 * ruled out by its multiset of colours alone. */
static inline bool scores_count_matches(const struct rules *rules)
{
    return scoring_of(rules)->parts.matches;
}

/* Whether a score is two numbers, the blacks and the whites, as in the classic game. */
static inline bool scores_count_whites(const struct rules *rules)
{
    return scores_count_blacks(rules) && scores_count_matches(rules);
}

/* Whether the codes that fit can be found only by trying each secret. Without a list they can be
 * counted instead, as long as the scores count blacks. */
static inline bool rules_need_listing(const struct rules *rules)
{
    return rules_have_list(rules) || !scores_count_blacks(rules);
}

/* Refuses a board that is too large, or lacks its lists, for a tool that searches. */
bool rules_check_searchable(const struct rules *rules, struct problem *problem);

#endif
