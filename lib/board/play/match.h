/* The score of a match. The players swap roles, so each is known by their side: the role that they
 * had in the first game. */
#ifndef BOARD_PLAY_MATCH_H
#define BOARD_PLAY_MATCH_H

#include "board/play/setup.h"
#include "review/standings.h"

enum { GAMES_PER_ROUND = 2 };

/* Starts as all zeros. */
struct match {
    int played;
    struct result results[GAMES_PER_ROUND * MAX_ROUNDS];
    int hints[GAMES_PER_ROUND * MAX_ROUNDS];
};

bool match_is_over(const struct match *match, const struct setup *setup);

/* The side that breaks the code in a game, counted from 0. */
enum role match_breaker(int game);

/* The setup for the match's next game, with the players in the roles that they then have. */
struct setup match_next_game(const struct match *match, const struct setup *setup);

struct totals match_totals(const struct match *match, enum role side);

int match_hints(const struct match *match, enum role side);

/* False for a tie. */
bool match_winner(const struct match *match, enum role *side);

/* Whether a person won. */
bool match_is_celebrated(const struct match *match, const struct setup *setup);

/* A sentence that says who won. */
struct string match_outcome(const struct match *match, const struct setup *setup);

#endif
