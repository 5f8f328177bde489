/* What the pages of games share: the choices, starting a game from them, and the games' names. */
#ifndef BOARD_PAGES_GAMES_H
#define BOARD_PAGES_GAMES_H

#include "board/pages/page.h"

enum { NAME_COLUMNS = 16 };

/* These open the game's page. `file` is a saved game's number, or 0 for the game on the board. */
bool start_game(struct app *app, enum game_kind game, struct problem *problem);
bool resume_game(struct app *app, int file, struct problem *problem);

/* As "Classic", "Daily puzzle" or "Slippery code". */
struct string game_title(const struct setup *setup);

/* Its title as the label, how far it has got as the value, and a sentence. */
void describe_unfinished(const struct unfinished *game, struct menu_item *entry);

extern const char *const checking_titles[CHECKING_COUNT];

/* As "4 pegs, 6 colours" or "2,315 words". */
struct string describe_codes(const struct rules *rules);

/* As "1 try" or "5 tries". */
struct string count_tries(uint64_t count);

/* A player's name, cut to so many columns; "You" for a person who has none. */
struct string player_title(const struct setup *setup, enum role role, int columns);

/* The text beside a game, in side_text.c and result.c. */
void draw_side_text(const struct app *app, struct canvas *canvas, const struct board_view *view,
                    const struct layout *layout);
void write_result(struct pen *pen, const struct session *session);

/* The entry that holds a name. */
void describe_name(const struct app *app, const char *name, struct menu_item *entry);

/* The row of a page that is a menu of games or choices. Each change is stored at once. */
#define MENU_PAGE .key = menu_page_key, .draw = menu_page_draw, .takes = menu_page_takes
bool menu_page_key(struct app *app, struct key key, struct problem *problem);
void menu_page_draw(struct app *app, struct canvas *canvas);
bool menu_page_takes(const struct app *app, wchar_t character);

#endif
