/* How the people at this board have done as breakers, and at the dailies. */
#ifndef BOARD_STORE_STATISTICS_H
#define BOARD_STORE_STATISTICS_H

#include "base/hash_table.h"
#include "board/play/play.h"
#include "text/summary.h"

enum { RECENT_SKILLS = 50 };

/* The games of one board, as rules_same_board() tells boards apart. */
struct board_summary {
    struct rules rules; /* of the first of them */
    struct summary summary;
};

/* The figures of one name. Puzzles count apart from games. */
struct person {
    char *name; /* empty for whoever gave none */
    uint64_t games, wins;
    uint64_t streak, best_streak; /* games in a row that were solved without a hint */
    uint64_t puzzles, puzzles_solved;
    uint64_t graded, skill_total;
    uint8_t skills[RECENT_SKILLS]; /* of the graded game n, at n modulo their number */
    struct board_summary *boards;  /* by pegs, then by colours */
    size_t board_count, capacity;
};

/* A game of the day that was finished. */
struct daily {
    struct rules rules;
    struct puzzle_name level; /* empty for the daily code */
    int64_t day;              /* counted from 1970 */
    struct snapshot rows;
    bool won;
    size_t person; /* who played it, by their number */
};

/* Starts as all zeros. */
struct statistics {
    uint64_t games; /* of everyone */
    struct person *people;
    size_t people_count, people_capacity;
    struct hash_table names; /* from the hash of a name to the number of its person */
    struct daily *dailies;   /* the earliest first */
    size_t daily_count, daily_capacity;
};

/* Counts a finished game, if a person broke it. `secret` is NULL if it is unknown. False when
 * memory runs out. */
bool statistics_add(struct statistics *statistics, const struct header *header,
                    const struct game *game, const struct code *secret);

/* The number of the person with this name, which may be NULL; `people_count` if there is none. */
size_t statistics_find(const struct statistics *statistics, const char *name);

/* How the daily codes, or the daily puzzles, of one set of codes stand on some day. */
struct daily_record {
    const struct daily *finished; /* that day's; else NULL */
    uint64_t
        streak; /* days in a row solved without a hint, up to that one, which may be unplayed */
    uint64_t best_streak;
};

struct daily_record statistics_daily(const struct statistics *statistics, const struct rules *rules,
                                     bool puzzle, int64_t day);

/* The same for the daily that a setup names. */
struct daily_record statistics_daily_of(const struct statistics *statistics,
                                        const struct setup *setup);

/* Whether no later day has a daily of the same kind. */
bool statistics_is_latest(const struct statistics *statistics, const struct daily *daily);

/* Leaves them as all zeros. */
void statistics_free(struct statistics *statistics);

#endif
