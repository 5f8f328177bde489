/* The board: its rows, the tray of colours or the keyboard, the notes, and the place of the side
 * text. A page says what is on it in a struct board_view, and writes the side text itself. */
#ifndef BOARD_UI_ROWS_H
#define BOARD_UI_ROWS_H

#include "board/input/notes.h"
#include "board/input/row_editor.h"
#include "board/input/score_editor.h"
#include "board/ui/pegs.h"

/* Only the position is needed. */
struct board_view {
    struct position position;

    size_t current; /* the row that is kept in view, and that shows `editor` or `guess` */
    const struct row_editor *editor;
    const struct code *guess;         /* waits for its score */
    const struct score_editor *score; /* of `guess`, if a person is giving it */
    bool is_secret;                   /* the editor holds a secret, so its row has no number */
    bool masked;                      /* and its pegs are not to be seen */

    bool banded[MAX_TRIES];
    enum ink band_ink;     /* of their numbers */
    char flags[MAX_TRIES]; /* a sign beside a row's number; 0 for none */
    bool correctable;      /* a click on a score is DO_ROW */

    bool has_tray; /* or a keyboard, in a word game */
    const struct player_notes *notes;
    const struct notes_editor *notes_editor; /* needs `notes` */
};

/* A box that the window has no room for has no width. */
struct layout {
    enum peg_size size;
    int pegs_x, score_x;
    int step;                /* columns from one peg to the next */
    int rows;                /* all of them */
    int shown;               /* of the rows */
    int first, hidden_below; /* draw_board() sets the first in view, and the played ones after */
    struct box board, tray, keyboard, notes;
    struct box left; /* free for the page, left of the tray */
    struct box side; /* starts level with row 1 */
    bool narrow;     /* the side text is below the board */
};

/* In layout.c. False if the window is too small. */
bool layout_board(const struct canvas *canvas, const struct board_view *view,
                  struct layout *layout);

/* Moves the board left, to widen the side text as far as `width`. */
void layout_widen_side(const struct canvas *canvas, struct layout *layout, int width);

enum { MOST_KEY_ROWS = 12, MOST_ROW_KEYS = 13, TRAY_ROWS = 10 };

/* The colours of a word game, as keys. */
struct keyboard {
    int rows, widest;
    int count[MOST_KEY_ROWS];
    int color[MOST_KEY_ROWS][MOST_ROW_KEYS];
};

struct keyboard keyboard_of(const struct rules *rules);

/* The columns from one key to the next. In a tray of several columns, pegs are as near as they can
 * be. */
static inline int key_step(enum peg_size size)
{
    return peg_width(size) + 1;
}

static inline int tray_step(enum peg_size size)
{
    return peg_width(size) + (size == PEG_LARGE);
}

/* `scroll` counts lines from where the current row is in view, and is kept within range. */
void draw_board(struct canvas *canvas, const struct board_view *view, struct layout *layout,
                int *scroll);

/* The line of a row that is in view, counted from 0. */
int row_y(const struct layout *layout, int row);

/* Call this after draw_board(). It writes the title and the soft line, and says which rows are out
 * of view. The pen is then level with row 3. In a small window it flows, and there is no title.
 * While the notes take the side text's place, the pen writes nothing. */
struct pen begin_side_text(struct canvas *canvas, const struct layout *layout, const char *title,
                           const char *subtitle);

/* In tray.c. The first is part of draw_board(). The second is side text: what the notes say of the
 * column under their cursor. */
void draw_tray(struct canvas *canvas, const struct board_view *view, const struct layout *layout);
void write_notes_summary(struct pen *pen, const struct board_view *view);

/* Draw this last, since it lies over everything. */
void draw_dragged_peg(struct canvas *canvas, const struct board_view *view, enum peg_size size);

#endif
