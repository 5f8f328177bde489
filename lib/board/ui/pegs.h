/* Pegs, tiles and scores, as a game's rules make them look. Each function advances the pen. */
#ifndef BOARD_UI_PEGS_H
#define BOARD_UI_PEGS_H

#include "board/ui/shapes.h"
#include "game/game.h"

/* In a word game, these are for a letter that has no mark yet. */
enum ink peg_ink(const struct rules *rules, int color);
void draw_peg(struct pen *pen, enum peg_size size, const struct rules *rules, int color);

/* A letter in the colour of its mark. */
void draw_tile(struct pen *pen, enum peg_size size, enum mark mark, wchar_t sign);

/* A peg of a row that has been scored. */
void draw_scored_peg(struct pen *pen, enum peg_size size, const struct rules *rules,
                     const struct turn *turn, int peg);

/* Small pegs, on as many lines as they need. Ends the line. */
void write_pegs(struct pen *pen, const struct rules *rules, struct code code);

/* By enum mark: no match, wrong place and right place. */
#define MARK_SIGNS L"·○●"

int score_width(const struct rules *rules, enum peg_size size);
void draw_score(struct pen *pen, enum peg_size size, const struct rules *rules, struct score score);

/* The score in words, a line for each kind of sign in it. */
void write_score(struct pen *pen, const struct rules *rules, struct score score);

/* The last row's number, and its score in words. Writes nothing if there is no row. */
void write_last_score(struct pen *pen, struct position position);

/* What each tile means. A click on one gives that mark, to a score that is being typed. */
void write_tile_legend(struct pen *pen, enum peg_size size);

#endif
