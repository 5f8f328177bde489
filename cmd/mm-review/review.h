/* Reads games from transcripts, checks their scores, and grades or counts them. */
#ifndef MM_REVIEW_REVIEW_H
#define MM_REVIEW_REVIEW_H

#include "cli/input.h"
#include "cli/progress.h"
#include "review/grade.h"
#include "review/standings.h"
#include "text/summary.h"

enum review_mode { MODE_GRADES, MODE_SUMMARY, MODE_STANDINGS, MODE_CSV };

struct numbered_turn {
    struct turn turn;
    long line;
};

/* The game being read. Its header is a copy, since the game may end only at the next game line. */
struct open_game {
    bool open;
    bool won;
    struct header header;
    struct header_store store;
    struct numbered_turn *turns;
    size_t count, capacity;
};

/* Starts as all zeros but for the first six fields and the grader's settings. */
struct review {
    enum review_mode mode;
    bool on_terminal;
    bool csv; /* the standings are written as that */
    struct progress progress;
    char *const *later_files; /* ends with NULL */
    bool tries_known;         /* an option, a variable or a game line has given the rules */

    struct open_game game;
    uint64_t games;
    uint64_t earlier_bytes; /* of the files that have been read */
    struct rules first_rules;
    bool boards_differ;
    bool any_unlisted;    /* no secret of the list fitted a game */
    bool any_late_win;    /* a game was won after its last try */
    bool any_wrong_score; /* a score contradicted its secret */

    struct grader grader;
    struct summary summary;
    struct standings standings;
};

/* Reads a transcript to its end. Grades and rows of CSV are written as they are made. */
void review_read(struct review *review, struct input *input);

/* Writes the summary or the standings, and frees everything. */
void review_finish(struct review *review);

#endif
