/* Asks the other tools about a position, as children, and reads their answers. Nothing blocks. */
#ifndef BOARD_PLAY_QUERY_H
#define BOARD_PLAY_QUERY_H

#include "board/input/notes.h"
#include "game/game.h"
#include "seat/subprocess.h"

enum answer { ANSWER_DUE, ANSWER_READY, ANSWER_FAILED };

/* `tool` is an argv of up to eight words, and gets the turns as its input. Whatever the child was
 * running is cancelled. */
bool query_start(struct subprocess *child, const char *const *tool, struct position position,
                 struct problem *problem);

/* Steps a child that was started. Status 1, which says that no code fits, is an answer too. */
enum answer query_step(struct subprocess *child, const char *tool, struct problem *problem);

/* Both of those. The answer is kept, and the question is not asked again until subprocess_end(). */
enum answer query_ask(struct subprocess *child, const char *const *tool, struct position position,
                      struct problem *problem);

/* The same, for the most codes that a guess could leave. */
enum answer query_worst_case(struct subprocess *child, struct position position, struct code guess,
                             uint64_t *codes, struct problem *problem);

/* Takes the first line from the front of an answer. */
struct text query_take_line(const char **answer);

/* Adds a line of --facts or --explain to the notes. False if it tells nothing that they lack. */
bool notes_add_line(struct player_notes *notes, const struct rules *rules, struct text line);

/* Each level includes those below it, and gives more away. Hints follow the same order. */
enum advice_level { ADVICE_NONE, ADVICE_STEPS, ADVICE_COUNT, ADVICE_FACTS, ADVICE_GUESS };

/* The children that follow those of the levels. */
enum { ASK_WORST_CASE = ADVICE_GUESS + 1, ASK_EVIL_RANK, ASK_EVIL_DRAW, ASK_EVIL_COUNT, ASK_END };

/* All that mm-solve has said about the position on the board. Starts as all zeros. */
struct advice {
    enum advice_level known, wanted;
    const char *steps; /* the lines of --explain that no hint has used yet; NULL for none */
    uint64_t fitting;
    struct player_notes facts; /* what holds for every code that fits */
    bool suspect[MAX_TRIES];   /* if none fits: the rows without which one would */
    struct code guess;
    uint64_t worst_case; /* of the computer's last guess; else 0 */
    struct {
        int draws;
        struct code code; /* the one that was drawn with the largest group */
        uint64_t group;
    } evil;
    struct subprocess children[ASK_END];
};

static inline bool advice_is_pending(const struct advice *advice)
{
    return advice->known < advice->wanted;
}

static inline bool advice_found_no_code(const struct advice *advice)
{
    return advice->known >= ADVICE_COUNT && advice->fitting == 0;
}

/* Works towards the wanted level, which is lowered after a failure. */
bool advice_step(struct advice *advice, struct position position, bool with_steps,
                 bool guess_must_fit, struct problem *problem);

/* Stops asking, and keeps the levels that are known. */
void advice_cancel(struct advice *advice);

/* In evil_maker.c: works towards a code to score `guess` by, and leaves it in `evil.code`. Without
 * a guess, any code that fits will do. */
enum answer evil_maker_step(struct advice *advice, struct position position,
                            const struct code *guess, uint64_t seed, struct problem *problem);

#endif
