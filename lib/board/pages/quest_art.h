/* The pictures of heroes and enemies, and a fighter as the quest's pages show one. */
#ifndef BOARD_PAGES_QUEST_ART_H
#define BOARD_PAGES_QUEST_ART_H

#include "board/ui/canvas.h"
#include "quest/enemies.h"

enum {
    PICTURE_WIDTH = 11,
    PICTURE_HEIGHT = 5,
    FIGHTER_WIDTH = 12,
    BAR_LINES = 3, /* the name, the bar and the life */
    FIGHTER_HEIGHT = PICTURE_HEIGHT + 1 + BAR_LINES
};

/* A picture is an enum enemy_kind, or FIRST_CLASS_PICTURE plus a hero's class. */
enum { NO_PICTURE = -1, FIRST_CLASS_PICTURE = CODEMAKER + 1 };

/* At the pen, which then moves below it. A pen that is too narrow draws nothing. */
void draw_picture(struct pen *pen, int picture, bool fallen);

struct fighter {
    int picture;
    const char *name;
    enum ink ink; /* of its bar */
    int life, full_life;
    int last_blow; /* that it took; 0 for none */
};

void draw_fighter(struct pen *pen, struct fighter fighter);

/* Call this after draw_menu(), with -1 for its left or +1 for its right. Where so many lines have
 * no room, the pen is too narrow to draw. */
struct pen pen_beside_menu(struct canvas *canvas, int side, int lines);

#endif
