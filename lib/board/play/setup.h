/* What is to be played, and by whom. */
#ifndef BOARD_PLAY_SETUP_H
#define BOARD_PLAY_SETUP_H

#include "game/strategy.h"
#include "seat/referee.h"
#include "text/header.h"

enum { MAX_ROUNDS = 99, MAX_PLAYER_TEXT = 2000 };

enum player_kind { PLAYER_COMPUTER, PLAYER_HUMAN, PLAYER_EVIL, PLAYER_COMMAND, PLAYER_PIPE };

struct player {
    enum player_kind kind;
    char text[MAX_PLAYER_TEXT + 1]; /* a name, a strategy or a command; maybe empty */
};

struct setup {
    struct rules rules;
    struct player players[ROLE_COUNT];
    int rounds;  /* of a match; 0 for single games */
    bool assist; /* the game is played elsewhere, and a person types both sides of it */
};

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

/* Refuses players who cannot sit together, and gives names where two must be told apart. */
bool setup_complete(struct setup *setup, struct problem *problem);

/* Refuses rules whose lists are missing, or that are too large for a player who searches. */
bool setup_check_rules(const struct setup *setup, struct problem *problem);

bool setup_has(const struct setup *setup, enum player_kind kind);

/* What the screen calls a player. */
struct escaped setup_name(const struct setup *setup, enum role role);

/* The game line for a transcript. Its texts are kept in `names`. */
struct header setup_header(const struct setup *setup, struct player_spelling names[ROLE_COUNT]);

/* Whether a game line names a person as the breaker, outside --assist. */
bool header_has_human_breaker(const struct header *header);

#endif
