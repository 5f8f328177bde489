/* A node of the search, and the state that goes with it. */
#ifndef SOLVE_SEARCH_NODE_H
#define SOLVE_SEARCH_NODE_H

#include <stdatomic.h>

#include "base/hash.h"
#include "game/hard.h"
#include "solve/greedy/greedy.h"
#include "solve/search/cut.h"
#include "solve/search/scan/score_table.h"
#include "solve/search/transposition.h"

/* The outermost loops: the root's guesses, the groups of one, and the next guesses at one group. */
enum search_stage { GUESS_STAGE, GROUP_STAGE, REPLY_STAGE, STAGES };

struct search_progress {
    struct progress_listener listener;
    atomic_int best; /* total so far, or IMPOSSIBLE */
    int depth;       /* that is being tried, in a search for the least; else 0 */
    struct {
        atomic_int at, of; /* `of` is 0 outside the loop */
    } stages[STAGES];
    _Atomic uint64_t steps;
    atomic_bool reporting;
};

/* What all threads share. */
struct search {
    struct code_table code_table;
    struct guess_columns columns; /* every code */
    struct score_table indexed;   /* of those columns, if they have an index */
    struct transposition_table *transpositions;
    uint64_t game_hash; /* goes into each key if other searches share that table; else 0 */
    struct estimates estimates;
    struct widths widths;
    int required_depth; /* that `lookahead` must meet if any strategy does; or 0 */
    struct search_progress progress;
    struct greedy *_Atomic knuth; /* made when a limit of depth first needs it */
    struct core *_Atomic cores;   /* a list; see cores.h */
    atomic_size_t core_bytes;
    atomic_bool failed; /* memory ran out, so totals mean nothing and none is cached */
};

/* One thread's part. */
struct worker {
    struct search *search;
    struct thread_pool *pool; /* NULL inside one of its jobs */
    bool in_job;
    struct widths widths;
    bool any_total; /* the first strategy found will do, so a total is only an upper bound */
    size_t steps;   /* not yet added to the progress */
};

static inline struct worker worker_for_job(const struct worker *parent)
{
    return (struct worker){.search = parent->search,
                           .in_job = true,
                           .widths = parent->widths,
                           .any_total = parent->any_total};
}

enum { MAX_PATH_TURNS = 6 };

/* The turns so far, for their symmetry. Once there are too many, they are only counted. */
struct search_path {
    size_t count;
    struct turn turns[MAX_PATH_TURNS];
    struct turn last;
    struct hard_demands demands; /* in hard mode, under marks */
    uint64_t limits;             /* in hard mode, a hash that decides the legal guesses; else 0 */
};

void search_path_add(struct search_path *path, const struct code_table *code_table,
                     struct turn turn);

/* A set of codes to be told apart. In hard mode its table and columns are its parent's, with
 * guesses that the last turn forbids, until it has a move list. So its merit is only an upper
 * bound. */
struct node {
    struct candidate_set candidates;
    const struct score_table *table; /* with a row for each candidate; NULL if there is none yet */
    const struct guess_columns *columns; /* every guess that may be needed */
    const struct guess_columns *own; /* NULL, or the candidates as columns, to split them faster */
    int depth;                       /* guesses left */
    int merit;                       /* no guess has more */
    bool merit_is_reached;           /* by some guess */
    int level;                       /* guesses made since the root */
    const uint8_t *class_merits;     /* NULL, or by multiset and answer: no group has more merit */
    struct search_path path;
};

struct node_symmetry {
    struct symmetry whole;
    int pegs_apart; /* 0, or the pegs if each one's colours can be renamed on their own */
    color_mask needless[MAX_PEGS]; /* then: the colours for which a lower one can stand there */
};

/* False if a symmetry makes the guess lower. */
static inline bool node_keeps(const struct node_symmetry *symmetry, const struct code *guess)
{
    for (int peg = 0; peg < symmetry->pegs_apart; peg++)
        if (symmetry->needless[peg] >> guess->peg[peg] & 1)
            return false;
    return symmetry_keeps(&symmetry->whole, guess);
}

/* For a `ranking`, finds only the symmetry which symmetry_offer() undoes. */
void node_symmetry(const struct node *node, const struct code_table *code_table, bool ranking,
                   struct node_symmetry *symmetry);

/* Runs a scan, counts its steps, and returns the best merit. */
int search_scan(struct worker *worker, struct merit_scan scan);

/* Notes where a loop stands, counting from 1, and that those inside it have not begun. */
void search_stage(struct search *search, enum search_stage stage, int at, int of);

/* Hands in the worker's steps, and tells the listener if that is due. */
void search_report(struct worker *worker);

enum { STEPS_TO_A_REPORT = 1 << 17 };

/* A step is one candidate against one guess, or against one vector of guesses. */
static inline void search_count(struct worker *worker, size_t steps)
{
    if ((worker->steps += steps) >= STEPS_TO_A_REPORT)
        search_report(worker);
}

/* Whether only some of the guesses are tried on so many codes. */
static inline bool search_cuts(const struct worker *worker, int count)
{
    return worker->widths.root > 0 && count > worker->widths.proved_codes;
}

/* The key of a node's total. That depends on the legal guesses, and on the width if it is cut. */
static inline struct position_hash
search_key(const struct worker *worker, struct candidate_set candidates, int depth, uint64_t limits)
{
    const struct search *search = worker->search;
    const int width = search_cuts(worker, candidates.count) ? worker->widths.below_root : 0;
    struct position_hash key = canonical_hash(&search->code_table, candidates, depth,
                                              limits + (uint64_t)width * HASH_STEP);
    key.high += search->game_hash + worker->any_total;
    return key;
}

/* Notes that memory ran out, and returns IMPOSSIBLE so that the search unwinds. */
static inline int search_fail(struct worker *worker)
{
    atomic_store(&worker->search->failed, true);
    return IMPOSSIBLE;
}

static inline bool search_failed(const struct worker *worker)
{
    return atomic_load(&worker->search->failed);
}

#endif
