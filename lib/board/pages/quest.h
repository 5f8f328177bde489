/* What the quest's pages share: the roster, and the run that is being played. */
#ifndef BOARD_PAGES_QUEST_H
#define BOARD_PAGES_QUEST_H

#include "board/pages/games.h"
#include "quest/roster_file.h"

enum { KEY_ATTACK = 'a', KEY_SPECIAL = 's', KEY_HEROES = 'm' };

/* What the board adds to a fight. */
struct fight_screen {
    struct row_editor row;
    struct player_notes notes;
    struct notes_editor notes_editor;
    bool objected; /* to the guess that is in the row */
    size_t objecting_row;
    struct exchange last;              /* before any move, only its clues: all that the fight has */
    uint64_t codes_left, codes_before; /* after and before the last move */
};

struct hero_form {
    struct character hero; /* a new one has the id 0 */
    unsigned edited;       /* as in struct roster_change */
    int typed;             /* the number that the last keys spelt */
};

struct quest_state {
    struct path file;
    const char *seed;
    bool prefers_endless; /* as `mm-quest play` does, when it leaves the hero to be chosen */
    struct roster roster;
    int hero_id;        /* of the chosen hero */
    wchar_t to_confirm; /* the letter that must be pressed again */
    struct hero_form form;
    struct stored_run stored;
    enum checking checking;
    struct fight_screen screen;
};

/* Skips Home. `run` is "campaign" or "endless", then maybe ":ID"; without it the list of heroes
 * opens. All three may be NULL, and the seed must outlive the app. */
bool quest_start(struct app *app, const char *run, const char *roster, const char *seed,
                 struct problem *problem);
void quest_free(struct app *app);

/* For Home, as "Ana, fight 2 of 11"; empty if no campaign is under way. */
struct string quest_summary(const struct app *app);

/* Reads the roster afresh, which ends any run. Makes `app->quest` if there is none. */
bool quest_load_roster(struct app *app, struct problem *problem);

/* Plays a run with the chosen hero. */
bool quest_play(struct app *app, bool campaign, bool restart, struct problem *problem);

/* Opens the page for the run as it stands, with a fresh screen for its fight. */
bool quest_show_run(struct app *app, struct problem *problem);

/* Saves the run. If it had gone on elsewhere, that is what is shown. */
bool quest_save(struct app *app, struct problem *problem);

/* Refuses with a question, unless the last key was the same letter. */
bool quest_confirm(struct app *app, wchar_t letter, const char *deed, struct problem *problem);

/* Asks first if leaving for a menu would end an endless run. */
bool quest_may_leave(struct app *app, struct problem *problem);

/* The letter of a key in lower case, or 0. Any other key withdraws a question. */
wchar_t quest_letter(struct app *app, struct key key);

/* The fight at which a hero's campaign goes on, or 1. */
static inline int next_fight_of(const struct character *hero)
{
    return hero->saved.state.fight + (hero->saved.enemy_life == 0);
}

/* quest_art.c: the pictures, and a fighter as the pages show one. */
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
