/* The two kinds of page that are one panel under a title: a menu, and a sheet of text. */
#ifndef BOARD_UI_MENU_H
#define BOARD_UI_MENU_H

#include "board/ui/canvas.h"

struct menu_item {
    struct string label, value;
    struct string sentence; /* stands below the menu while the entry is chosen */
    const char *verb;       /* what Enter does to it; NULL for the usual */
    enum ink ink;           /* of the value; INK_PAGE for the usual one */
    bool changes;           /* Left and Right step through its values */
    bool typing;            /* the value is a text that is being typed */
};

struct app;

struct menu {
    const char *title;
    bool numbered; /* each of the first ten entries has a peg, whose digit picks it */
    int count;
    /* Fills in an entry that is all zeros. */
    void (*describe)(const struct app *app, int index, struct menu_item *entry);
    const struct app *app; /* only passed on */
};

struct menu_item menu_entry(const struct menu *menu, int index);

/* What a key asks of the chosen entry. */
struct menu_choice {
    bool picked;
    int step; /* -1 or +1 for another value; else 0 */
};

/* Moves `chosen` as the key or the click says. */
struct menu_choice menu_key(const struct menu *menu, int *chosen, struct key key);

/* A `notice` that is not empty takes the place of the sentence. Returns the chosen entry. */
struct menu_item draw_menu(struct canvas *canvas, const struct menu *menu, int chosen,
                           const char *notice);

/* Steps within a range, and wraps round at its ends. */
int step_within(int value, int step, int least, int most);

/* Applies DO_TYPE or DO_ERASE to a UTF-8 string in a buffer of `size` bytes. */
void edit_text(char *text, size_t size, struct key key);

struct sheet {
    const char *title;
    int width;
    /* Is called twice, first to count the lines. */
    void (*write)(const void *data, struct pen *pen);
    const void *data;
};

/* Keeps `scroll`, in lines, within range. Returns whether there is more below. */
bool draw_sheet(struct canvas *canvas, const struct sheet *sheet, int *scroll);

/* All that is shown in a window that cannot hold the page. */
void draw_too_small(struct canvas *canvas);

#endif
