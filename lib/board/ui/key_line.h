/* The line at the foot of every page, which names the keys that matter most there. */
#ifndef BOARD_UI_KEY_LINE_H
#define BOARD_UI_KEY_LINE_H

#include "board/ui/canvas.h"

enum { MOST_KEYS = 6 };

struct key_label {
    char name[48];
    const char *word; /* must last until the line is drawn */
    struct key click;
};

/* Starts as all zeros. */
struct key_line {
    int count;
    struct key_label labels[MOST_KEYS];
};

/* A seventh key is left out. For "Up Down" and "Left Right", `click` is the second of the two. */
void key_line_add(struct key_line *line, const char *name, const char *word, struct key click);

/* The keys that place pegs, as "1-6 place". */
void key_line_add_symbols(struct key_line *line, const struct rules *rules);

/* Pages keep above this line. */
int key_line_y(const struct canvas *canvas);

/* A narrow window drops keys from before the last, but keeps the one for help. */
void draw_key_line(struct canvas *canvas, const struct key_line *line);

#endif
