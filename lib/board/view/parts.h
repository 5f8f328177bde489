/* What each file of the view draws. view.c puts them together. */
#ifndef BOARD_VIEW_PARTS_H
#define BOARD_VIEW_PARTS_H

#include "board/view/layout.h"
#include "board/view/words.h"

enum { MAX_TIPS = 16 };

struct tips {
    int count;
    struct tip list[MAX_TIPS];
};

/* rows.c: the board itself. `scroll` is brought into range. */
void draw_rows(struct canvas *canvas, const struct layout *layout, const struct board *board,
               int *scroll);

/* The same for rows that no play owns. `row` is the one being filled in, or NULL. `secret` is NULL
 * while it is hidden. */
void draw_position(struct canvas *canvas, const struct layout *layout, struct position position,
                   const struct row_editor *row, const struct code *secret, enum ink edge,
                   int *scroll);

/* The peg under the pointer, if one is being dragged. It is drawn last. */
void draw_dragged_peg(struct canvas *canvas, const struct layout *layout, const struct rules *rules,
                      const struct row_editor *row);

/* panel.c: what stands beside the board, or under it. `scroll` moves a step of reasoning that is
 * too long for it, and is brought into range. Returns whether there was one. */
bool draw_panel(struct canvas *canvas, const struct layout *layout, const struct board *board,
                int *scroll);

/* Two lines that say what the parts of a score mean. */
void write_legend(struct pen *pen, const struct rules *rules);

/* On a small terminal the entries of the panel share one line. */
struct panel_pen {
    struct pen *pen;
    bool compact;
};

/* hints.c: what is known about the game, an entry to a line. */
void write_hints(struct panel_pen out, const struct board *board);
void end_entry(struct panel_pen out);

/* notes.c: the lines round the cursor, if there is no room for all. */
void write_notes(struct pen *pen, const struct play *play, int most_lines);

/* card.c: the end of a person's game. The card is one line on a small terminal. */
void draw_flourish(struct canvas *canvas, const struct layout *layout, const struct series *series);
bool card_is_shown(const struct board *board);
void write_card(struct pen *pen, const struct board *board);
void write_card_line(struct pen *pen, const struct board *board);
struct problem describe_streak(const struct board *board);
struct problem describe_wait(void); /* for the next daily */

/* choices.c: the colours to click on, or the parts of a score while one is being given. `large`
 * allows pegs of several lines. */
void write_choices(struct panel_pen out, const struct board *board, int most_lines, bool large);

/* prompt.c: what the game page asks or tells, and the keys that are of use on it. */
struct problem game_prompt(const struct board *board);
struct tips game_tips(const struct board *board);
struct problem match_outcome(const struct series *series);

/* menu.c: the menu, within `room`. Returns its frame. */
struct box draw_menu(struct canvas *canvas, struct box room, const struct board *board);
struct problem menu_explanation(const struct board *board);
const char *scoring_label(enum scoring_id scoring);

/* reports.c, review.c, statistics.c and help.c: the pages that are only read. Each starts at the
 * pen's line. */
void write_handover(struct pen *pen, const struct board *board);
void write_result(struct pen *pen, const struct board *board);
void write_review(struct pen *pen, const struct board *board);
void write_statistics(struct pen *pen, const struct board *board);
void write_help(struct pen *pen, const struct board *board);

#endif
