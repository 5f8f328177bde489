/* The board's evil maker. It answers as some code that fits would, and picks one whose group is
 * nearly the largest. The very largest would be the same in every game, and could be learnt. */
#ifndef BOARD_PLAY_EVIL_MAKER_H
#define BOARD_PLAY_EVIL_MAKER_H

#include "game/random.h"
#include "seat/subprocess.h"

enum evil_stage { EVIL_IDLE, EVIL_RANKING, EVIL_DRAWING, EVIL_COUNTING };

/* Starts as all zeros but for `random`. */
struct evil_maker {
    struct random random;
    enum evil_stage stage;
    int draws;
    uint64_t largest;  /* of the guess's groups */
    struct code drawn; /* whose group is being counted */
    struct code best;  /* the one with the largest group so far */
    uint64_t best_size;
    struct subprocess subprocess;
};

enum evil_answer { EVIL_THINKING, EVIL_ANSWERED, EVIL_FAILED };

/* Works towards a code to score `guess` by, and leaves it in `best`. Without a guess, any code that
 * fits will do. The arguments must stay the same until it has answered or been stopped. */
enum evil_answer evil_maker_step(struct evil_maker *evil, struct position position,
                                 const struct code *guess, struct problem *problem);
void evil_maker_stop(struct evil_maker *evil);

#endif
