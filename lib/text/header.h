/* The game line: the rules, who plays, and how the game went. */
#ifndef TEXT_HEADER_H
#define TEXT_HEADER_H

#include <stdio.h>

#include "game/game.h"
#include "text/lines.h"
#include "text/rule_options.h"

enum { PLAYER_TEXTS = 2, HEADER_TEXTS = 8 };

/* A text that does not apply is NULL. */
struct header {
    struct rules rules;
    bool gives_rules; /* the line that was read had a rule among its keys */
    int hints;        /* holds for one game, as do the texts after the players' names */
    union {
        struct {
            const char *maker, *breaker;
            const char *forfeit, *seconds, *date, *daily, *puzzle, *skill;
        };
        const char *texts[HEADER_TEXTS];
    };
};

/* Where the texts of a header that was read are kept. */
struct header_store {
    char bytes[MAX_LINE + 1];
};

/* Reads the KEY=VALUE words after `game`. With no rule among them, `header->rules` stays. */
bool header_read(struct text keys, const struct rule_options *options, struct header *header,
                 struct header_store *store, struct problem *problem);

/* Copies a header, or only its texts, to outlive the next game line. It must pass header_fits(). */
void header_copy_texts(struct header *copy, struct header_store *store,
                       const struct header *header);
void header_copy(struct header *copy, struct header_store *store, const struct header *header);

/* Whether the written line is short enough to be read again. */
bool header_fits(const struct header *header);

void header_write(FILE *out, const struct header *header);

/* The game line, the turns and, unless they win or `secret` is NULL, the secret line. */
void write_game(FILE *out, const struct header *header, const struct game *game,
                const struct code *secret);

#endif
