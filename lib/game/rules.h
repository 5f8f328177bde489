/* The rules of a game: the board, its symbols, the scoring, any lists of codes, and the tries. */
#ifndef GAME_RULES_H
#define GAME_RULES_H

#include <limits.h>
#include <stdbool.h>
#include <stdint.h>
#include <wchar.h>

#include "base/problem.h"

enum {
    MAX_PEGS = 10,
    MIN_COLORS = 2,
    MAX_COLORS = 63,
    MAX_BOARD_COLORS = 36, /* on a board that has no list */
    MAX_TRIES = 99,
    MAX_COLOR_NAME = 16, /* letters */
    MAX_LIST_CODES = 65536,
    DEFAULT_PEGS = 4,
    DEFAULT_COLORS = 6,
};

/* The most codes on a board that has no list. */
#define MAX_BOARD_CODES UINT64_C(100000000000)

#define ALPHABET L"abcdefghijklmnopqrstuvwxyz"

/* A set of colours, with a bit for each. */
typedef uint64_t color_mask;
_Static_assert(MAX_COLORS < 64, "a set of colours fits in a word");

static inline color_mask color_bit(int color)
{
    return (color_mask)1 << color;
}

/* Each scoring has a constant, and a row that scoring_NAME.c defines: see scoring.h. The first is
 * the default. */
#define SCORING_TABLE(ROW)              \
    ROW(SCORING_PEGS, scoring_pegs)     \
    ROW(SCORING_BLACKS, scoring_blacks) \
    ROW(SCORING_MARKS, scoring_marks)   \
    ROW(SCORING_TOTAL, scoring_total)

#define SCORING_CONSTANT(constant, row) constant,
enum scoring_id { SCORING_TABLE(SCORING_CONSTANT) SCORING_COUNT };

/* A set of codes. A count of 0 means that there is no list. A game line gives only the count and
 * the checksum, so `codes` is NULL unless the tool has read the list. Copies share the codes. */
struct code_list {
    uint32_t count;
    uint64_t checksum;
    const struct code *codes; /* ascending */
    const char *path;         /* absolute; NULL if the list cannot be read from a file again */
    bool builtin;             /* the built-in words: see builtin_words.h */
    bool unstated;            /* the system's dictionary: it is in no game line, and no rule */
};

struct rules {
    int pegs;
    int colors;
    int tries;
    bool unique; /* no colour twice, in secrets and in guesses */
    bool hard;   /* the scores so far limit the guesses: see hard.h */
    /* These two say how to read, and are no rules: see builtin_words.h. */
    bool unlisted, offers_unlisted; /* whether --unlisted was given; whether the tool has it */
    enum scoring_id scoring;
    wchar_t symbols[MAX_COLORS + 1]; /* the default ones, if the colours have names */
    bool named;
    bool one_byte; /* each peg is written as one byte: the symbols are ASCII, and have no names */
    char names[MAX_COLORS][MAX_COLOR_NAME + 1]; /* each colour's text: its name, or its symbol */
    uint8_t byte_colors[UCHAR_MAX + 1]; /* for each byte that is a symbol, its colour plus one */
    struct code_list secrets;
    struct code_list guesses; /* the secrets too; no list if only the secrets may be guessed */
};

/* A board of this size with repeats allowed, and the default symbols and tries. */
struct rules rules_of_size(int pegs, int colors);

/* Whether a game line names the list. */
static inline bool list_is_stated(const struct code_list *list)
{
    return list->count > 0 && !list->unstated;
}

static inline bool rules_have_list(const struct rules *rules)
{
    return rules->secrets.count > 0;
}

/* A board with a colour for each of these symbols, and the default tries. */
struct rules rules_of_symbols(int pegs, const wchar_t *symbols);

/* Gives the rules a colour for each of these symbols, and no names. */
void rules_set_symbols(struct rules *rules, const wchar_t *symbols);

bool rules_have_default_symbols(const struct rules *rules);

/* Whether this is a word game: the symbols spell something, and do not stand for colours. */
bool rules_are_words(const struct rules *rules);

/* Whether the codes are words, and not sums or the like, which are shown and typed as words are. */
bool symbols_are_letters(const struct rules *rules);

/* Whether both have the same codes and the same scoring, however they write them. The tries and
 * hard mode may differ. */
bool rules_same_board(const struct rules *a, const struct rules *b);

bool rules_same_symbols(const struct rules *a, const struct rules *b);
bool rules_equal(const struct rules *a, const struct rules *b);

/* How many secrets there are, and how many legal guesses. */
uint64_t rules_code_count(const struct rules *rules);
uint64_t rules_guess_count(const struct rules *rules);

/* Refuses a board that is too large for any tool. */
bool rules_check_size(const struct rules *rules, struct problem *problem);

/* The colour that a symbol stands for, in either case, or -1. */
int rules_color_of(const struct rules *rules, wchar_t symbol);

#endif
