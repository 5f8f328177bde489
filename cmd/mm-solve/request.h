/* What mm-solve was asked to do, and the modes that do it. */
#ifndef MM_SOLVE_REQUEST_H
#define MM_SOLVE_REQUEST_H

#include "cli/options.h"
#include "cli/progress.h"
#include "cli/report.h"
#include "solve/solver.h"
#include "text/book.h"

/* Each but the first is also the id of its option. Those from MODE_PLAY on take no operand. */
enum solve_mode {
    MODE_DIALOGUE = LONG_ONLY,
    MODE_AGAIN,
    MODE_NEXT,
    MODE_REMAINING,
    MODE_LIST,
    MODE_FACTS,
    MODE_EXPLAIN,
    MODE_RANK,
    MODE_MOVES,
    MODE_LEAST_TRIES,
    MODE_TOTALS,
    MODE_PLAY,
    MODE_STATS,
    MODE_TREE,
    MODE_END,
};

static inline bool takes_guesses(enum solve_mode mode)
{
    return mode == MODE_RANK || mode == MODE_TOTALS;
}

struct solve_request {
    enum solve_mode mode;
    const char *mode_name;       /* of its option, or NULL */
    struct rules rules;          /* until a game line changes them */
    struct rule_options options; /* the rules that a game line may not contradict */
    char **operands;             /* guesses, or else files */
    int operand_count;
    const char *from; /* the file with the position, or NULL */
    uint64_t below;   /* 0 for no limit */
    const char *name; /* for --play, or NULL */
    bool quiet;
    bool keep_going;
    bool has_tries; /* from an option or a variable, and not only from a game line */

    /* What depends on the board is settled later, by request_settings(). */
    struct settings settings;
    bool has_strategy;
    const char *seed;
    const char *opening;
    const char *book_path;
    struct book book;
    bool has_left_book, has_left_list;
    int threads; /* 0 for one for each processor */
    struct progress progress;
    const char *checkpoint_path;
    struct checkpoint *checkpoint; /* NULL until the rules are known */
    struct solver *solver;         /* kept from game to game, with all that it has worked out */
    struct rules solver_rules;
};

/* How to play under these rules. Fatal if the request cannot be met there. */
struct settings request_settings(struct solve_request *request, const struct rules *rules);

int request_threads(const struct solve_request *request, const struct rules *rules);

/* The request's solver, for these rules. It is valid until the next call. */
struct solver *request_solver(struct solve_request *request, const struct rules *rules);

/* Call after each search. Returns whether a code fits; any other failure is fatal. */
bool request_outcome(struct solve_request *request, enum outcome outcome);

/* Each is said once: that the guesses have taken the place of the secrets; that the book ended. */
void request_note_unlisted(struct solve_request *request, bool unlisted);
void request_note_leaving_book(struct solve_request *request);

/* An operand as the next guess. Fatal if it is none, or if hard mode forbids it. */
struct code request_operand(const struct solve_request *request, struct position position, int i);

/* That solver's guess. Returns whether a code fits, as above. */
bool request_guess(struct solve_request *request, struct position position, struct code *guess);

/* Fatal if play from the book at this position would break --max-depth. */
void request_check_book(struct solve_request *request, struct position position);

/* Fatal if the board is too large to search, or lacks its lists. */
void request_check_rules(const struct solve_request *request, const struct rules *rules);

/* Explains on stderr why no code fits. Under --facts, also writes `suspect` lines. */
void explain_contradiction(const struct solve_request *request, struct position position,
                           bool typed);

/* Fatal if the file cannot be used. Call it before any thread starts. */
void checkpoint_open(struct solve_request *request, const struct rules *rules);

/* Saves once more, and says whether that worked. No search may still use it. Takes NULL too. */
bool checkpoint_close(struct checkpoint *checkpoint);

/* These return the exit status. The last is for every mode that starts from a position. */
int run_dialogue(struct solve_request *request);
int play_secrets(struct solve_request *request);
int answer_questions(struct solve_request *request);

/* --totals; --stats and --tree. Each returns whether a code fits. */
bool write_totals(struct solve_request *request, struct position position);
bool write_whole_strategy(struct solve_request *request, struct position position);

#endif
