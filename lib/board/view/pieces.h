/* The things that pages are built of: pegs, scores, frames, buttons and the names of keys. */
#ifndef BOARD_VIEW_PIECES_H
#define BOARD_VIEW_PIECES_H

#include "base/minmax.h"
#include "board/board.h"
#include "board/view/canvas.h"

#define LOGO "MASTERMIND"
enum { LOGO_LETTERS = sizeof LOGO - 1 };

enum shape {
    SHAPE_DOT,
    SHAPE_BEAD, /* beside its sign, so that pegs on adjacent lines do not touch */
    SHAPE_NARROW,
    SHAPE_FLAT,
    SHAPE_ROUND,
    SHAPE_LARGE,
};

/* The size of a score, as the columns from one of its pegs to the next. */
enum tray { TRAY_TIGHT = 1, TRAY_SPACED = 2, TRAY_LARGE = 3 };

int shape_width(enum shape shape);
int shape_height(enum shape shape);

/* The ink of a letter that has a mark. */
enum ink mark_ink(enum mark mark);

/* These advance the pen. A shape of several lines is centred on the pen's line. */
void draw_block(struct pen *pen, enum shape shape, enum ink ink, char sign);
void draw_peg(struct pen *pen, enum shape shape, const struct rules *rules, int color);
void draw_code(struct pen *pen, enum shape shape, const struct rules *rules, struct code code);

/* A block in the outline of this game's pegs. */
void draw_piece(struct pen *pen, enum shape shape, const struct rules *rules, enum ink ink,
                char sign);

/* A mark is a pair of brackets round the sign, so that it needs no colour: [A] is right, and (A)
 * is elsewhere. A letter takes the mark's ink too. */
void draw_marked_peg(struct pen *pen, enum shape shape, const struct rules *rules, int color,
                     enum mark mark);

/* A peg of a guess, with its mark if the scoring has marks. */
void draw_scored_peg(struct pen *pen, enum shape shape, const struct rules *rules,
                     const struct turn *turn, int peg);

void draw_button(struct pen *pen, const char *label, struct key click);

void write_bar(struct pen *pen, enum ink ink, int length);

/* A percentage, and a bar that is `width` columns at 100. */
void write_skill(struct pen *pen, int skill, int width);
enum ink skill_ink(int skill);

/* Under marks, a word's letters are its whole score. */
bool scores_have_tray(const struct rules *rules);

/* The black and white pegs in their tray. Marks keep their places. */
int score_width(const struct rules *rules, enum tray tray);
void draw_score(struct pen *pen, const struct rules *rules, const struct score *score,
                enum tray tray);

/* The same in a tray of another colour, which a NULL score leaves empty. */
void draw_tray(struct pen *pen, const struct rules *rules, const struct score *score,
               enum tray tray, enum ink ink);

/* What stands for a mark in this game's scores, three columns wide. */
void draw_legend_peg(struct pen *pen, const struct rules *rules, enum mark mark);

/* A frame is an outline that is filled with the board's colour. A divider is a line across it. */
void draw_outline(struct canvas *canvas, struct box box, enum ink ink);
void draw_frame(struct canvas *canvas, struct box box, enum ink ink);
void draw_divider(struct canvas *canvas, struct box frame, int y, enum ink ink);

/* Spells a word on pegs, `gap` columns apart, in the middle of the pen's line. */
void draw_banner(struct pen *pen, enum shape shape, int gap, const char *word);

/* A clickable label that names a key and what it does. */
struct tip {
    char key[MAX_COLORS + 1];
    const char *label;
    struct key click;
};

/* Names the letter, or the function key where the letter is taken. */
struct tip command_tip(const struct board *board, enum action action, const char *label);
int tip_width(const struct tip *tip);
void draw_tip(struct pen *pen, const struct tip *tip);

/* As many as fit, in the middle of the pen's line. The last is never left out. */
void draw_tip_line(struct pen *pen, const struct tip *tips, int count);

/* As "4 pegs, 6 colours" or "2,315 words of 5 letters". */
struct problem describe_codes(const struct rules *rules);

/* With commas between the thousands. */
struct escaped format_count(uint64_t count);

/* Cut to so many columns, with a mark if it was longer. */
struct escaped shorten(struct escaped text, int columns);

/* A player's name, short enough for a sentence. */
struct escaped name_of(const struct setup *setup, enum role role);

#endif
