/* What is to be played, and by whom. */
#ifndef BOARD_PLAY_SETUP_H
#define BOARD_PLAY_SETUP_H

#include "game/strategy.h"
#include "review/standings.h"
#include "seat/referee.h"
#include "sys/clock.h"
#include "text/header.h"

enum { MAX_ROUNDS = 99, GAMES_PER_ROUND = 2, MAX_PLAYER_TEXT = 2000 };

/* Each has a row in modes/session.c. */
enum mode_id {
    MODE_PRACTICE,
    MODE_DAILY,
    MODE_PUZZLE,
    MODE_MATCH,
    MODE_ASSIST, /* the game is played elsewhere, and a person types both sides of it */
    MODE_REPLAY,
    MODE_COUNT
};

/* What happens to a guess that the rows rule out. Saved games hold these numbers. */
enum checking { CHECKING_OFF, CHECKING_WARNS, CHECKING_HARD, CHECKING_COUNT };

enum player_kind { PLAYER_COMPUTER, PLAYER_HUMAN, PLAYER_EVIL, PLAYER_COMMAND, PLAYER_PIPE };

struct player {
    enum player_kind kind;
    char text[MAX_PLAYER_TEXT + 1]; /* a name, a strategy or a command; maybe empty */
};

/* A puzzle's level, as its game line gives it. */
struct puzzle_name {
    char text[16];
};

/* The level of a puzzle that was asked for without one. */
#define ANY_PUZZLE "any"

/* NULL gives an empty one, and a level that is not a short word gives ANY_PUZZLE. */
struct puzzle_name puzzle_name_of(const char *level);

struct setup {
    enum mode_id mode;
    struct rules rules;
    struct player players[ROLE_COUNT];
    int rounds; /* of a match; 0 for single games */
    enum checking checking;
    struct puzzle_name puzzle; /* empty unless all rows but the last try are given */
    struct date daily;         /* empty unless this is the game of that day */
};

/* The score of a match. The players swap roles, so each is known by their side: the role that they
 * had in the first game. Starts as all zeros. */
struct match {
    int played;
    struct result results[GAMES_PER_ROUND * MAX_ROUNDS];
};

static inline bool match_is_over(const struct match *match, const struct setup *setup)
{
    return setup->rounds > 0 && match->played == GAMES_PER_ROUND * setup->rounds;
}

/* The side that breaks the code in a game, counted from 0. */
static inline enum role match_breaker(int game)
{
    return game % GAMES_PER_ROUND == 0 ? ROLE_BREAKER : ROLE_MAKER;
}

/* The setup for a game, counted from 0, where the players swap roles after each. */
struct setup setup_for_game(const struct setup *setup, int game);

/* A player as an option or a transcript spells it. */
struct player_spelling {
    char text[sizeof "computer:" + MAX_PLAYER_TEXT];
};

/* Reads the argument of --maker or --breaker. */
bool player_read(const char *spelling, struct player *player, struct problem *problem);
struct player_spelling player_spell(const struct player *player);

enum strategy player_strategy(const struct player *player, const struct rules *rules);

/* Whether the computer plays this strategy fast enough to be watched. */
bool strategy_is_fast(enum strategy strategy, const struct rules *rules);

/* Refuses players who cannot sit together, and gives names where two must be told apart. A date, a
 * level or a number of rounds decides the mode, and hard rules decide the checking. */
bool setup_complete(struct setup *setup, struct problem *problem);

/* Refuses rules whose lists are missing, or that are too large for a player who searches. */
bool setup_check_rules(const struct setup *setup, struct problem *problem);

/* Whether one person breaks single codes of the computer's, as in a daily or a puzzle. */
bool setup_is_solitaire(const struct setup *setup);

/* Whether both have the same secrets, and so the same daily, however it is written or scored. */
bool rules_share_daily(const struct rules *a, const struct rules *b);
bool setup_is_same_daily(const struct setup *a, const struct setup *b);

/* Whether one person hides the code and another guesses it, both at this board. */
bool setup_is_between_people(const struct setup *setup);

bool setup_has(const struct setup *setup, enum player_kind kind);

/* What the screen calls a player; empty for a person with no name. */
struct string setup_name(const struct setup *setup, enum role role);

/* The game line for a transcript. It points into `names` and `setup`, which must outlive it. */
struct header setup_header(const struct setup *setup, struct player_spelling names[ROLE_COUNT]);

/* The name of the person who guessed, which may be empty. NULL if the game line names no person as
 * the breaker, or is of --assist. */
const char *header_person(const struct header *header);

#endif
