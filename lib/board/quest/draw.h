/* What each of the draw_ files draws. draw.c puts them together. */
#ifndef BOARD_QUEST_DRAW_H
#define BOARD_QUEST_DRAW_H

#include "board/quest/figures.h"
#include "board/quest/state.h"
#include "board/view/parts.h"

/* draw.c: a frame with a title, in the middle of the screen. The pen is for what is inside. */
struct pen draw_card(struct canvas *canvas, int width, int height, const char *title);

/* Under a card: the notice or else the prompt, and the keys. */
void draw_card_footer(const struct pen *card, const struct quest_page *page, const char *prompt,
                      const struct tip *tips, int count);

/* The notice, if there is one, or else the words. */
void draw_quest_status(struct canvas *canvas, struct box box, const struct quest_page *page,
                       struct style style, const char *words);

/* The key is a letter, which a click on the tip types. */
struct tip letter_tip(char letter, const char *label);

/* Starts a line of a list, and highlights it if it is the chosen one. */
void mark_line(struct pen *pen, bool chosen);

/* Ends at the right edge of the pen's box. */
void write_at_right(struct pen *pen, enum ink ink, const char *words);

/* A name on the left and the life on the right, over a bar. */
void write_life(struct pen *pen, const struct fighter *fighter, struct bar bar);

void write_experience(struct pen *pen, int experience);

/* draw_heroes.c */
void draw_heroes(struct canvas *canvas, const struct quest_page *page);
void draw_hero_form(struct canvas *canvas, const struct quest_page *page);

/* draw_fight.c */
void draw_fight(struct canvas *canvas, struct quest_page *page);

/* draw_arena.c: the two fighters, their lives and their blows. Figures have the given scale. */
int arena_height(int scale);
void draw_arena(struct canvas *canvas, struct box frame, const struct quest_session *session,
                int scale);

/* draw_cards.c */
void draw_rewards(struct canvas *canvas, const struct quest_page *page);
void draw_ending(struct canvas *canvas, const struct quest_page *page);
void draw_quest_help(struct canvas *canvas, const struct quest_page *page);

#endif
