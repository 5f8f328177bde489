/* What the pages share: the state of the whole board, and the table that holds a row for each page.
 * To add a page, write its file and name it in PAGE_TABLE. */
#ifndef BOARD_PAGES_PAGE_H
#define BOARD_PAGES_PAGE_H

#include "board/modes/session.h"
#include "board/ui/menu.h"
#include "board/ui/prose.h"
#include "board/ui/rows.h"

/* Only `key` and `draw` are needed. A refusal becomes the notice. */
struct page {
    /* When the page comes to the top, for the first time or again. If it refuses, it stays shut. */
    bool (*enter)(struct app *app, struct problem *problem);
    /* Gets every key but the commands for help, statistics, the menu and quitting. */
    bool (*key)(struct app *app, struct key key, struct problem *problem);
    /* For a page that changes by itself: adds when it is to be drawn again. */
    void (*tick)(const struct app *app, struct poll_set *waits);
    /* The canvas is blank. The loop then draws the keys that this has offered. */
    void (*draw)(struct app *app, struct canvas *canvas);
    /* Whether a character is to come as DO_TYPE, though it is a command's letter or the prefix. */
    bool (*takes)(const struct app *app, wchar_t character);
    const wchar_t *letters; /* the same for a fixed set, in lower case */
    /* For a menu: the entries; their count, if that varies; what the chosen one does, where `step`
     * is -1 or +1 for one that changes; and whose name the last one holds. */
    struct menu menu;
    int (*count)(const struct app *app);
    bool (*choose)(struct app *app, int index, int step, struct problem *problem);
    enum { NAME_OF_NOBODY, NAME_OF_PLAYER, NAME_OF_FRIEND } name_of;
    /* A paragraph that How to play starts with, when it is opened from this page. */
    const char *help;
};

#define PAGE_TABLE(ROW)                   \
    ROW(PAGE_HOME, home_page)             \
    ROW(PAGE_MORE, more_page)             \
    ROW(PAGE_MATCH, match_page)           \
    ROW(PAGE_UNFINISHED, unfinished_page) \
    ROW(PAGE_OPTIONS, options_page)       \
    ROW(PAGE_RULES, rules_page)           \
    ROW(PAGE_GAME, game_page)             \
    ROW(PAGE_REVIEW, review_page)         \
    ROW(PAGE_STANDINGS, standings_page)   \
    ROW(PAGE_STATISTICS, statistics_page) \
    ROW(PAGE_HELP, help_page)             \
    ROW(PAGE_HEROES, heroes_page)         \
    ROW(PAGE_HERO, hero_page)             \
    ROW(PAGE_FIGHT, fight_page)           \
    ROW(PAGE_REWARDS, rewards_page)       \
    ROW(PAGE_ENDING, ending_page)

#define PAGE_CONSTANT(constant, row) constant,
enum page_id { PAGE_TABLE(PAGE_CONSTANT) PAGE_COUNT };

#define PAGE_DECLARATION(constant, row) extern const struct page row;
PAGE_TABLE(PAGE_DECLARATION)

/* A page that is open. Its numbers are 0 at first, and are kept while other pages lie over it. */
struct open_page {
    enum page_id id;
    int chosen;  /* the entry of a menu */
    int scroll;  /* the loop adds DO_SCROLL to it */
    bool typing; /* a name is being typed, so every character belongs to it */
};

struct key_label {
    struct string name, word;
    struct key click;
};

enum { MOST_KEYS = 6, MAX_HELD_KEYS = 256 };

struct app {
    struct open_page stack[PAGE_COUNT]; /* Home is at the bottom */
    struct open_page *top;
    struct problem notice; /* shown until the next key */
    bool notice_is_news;   /* and not a refusal */
    bool after_prefix;     /* the last key was COMMAND_PREFIX */
    bool quit;
    struct key_label keys[MOST_KEYS]; /* that the page offers as it is drawn */
    int key_count;
    struct key held[MAX_HELD_KEYS]; /* typed while a program answers */
    size_t held_count;

    struct storage storage;
    int warnings_shown; /* of the storage's */
    struct session session;
    struct choices chosen;
    bool light_terminal;

    /* What Home found when it was opened, and which of it is on offer. */
    struct unfinished *unfinished;
    size_t unfinished_count;
    bool offers_to_continue;
    enum game_kind daily;
    struct string quest_summary;

    struct quest_state *quest; /* NULL until the quest is opened */
};

extern const struct page *const page_table[PAGE_COUNT];

/* The menu of the page on top, which describes its entries from the app. */
struct menu page_menu(const struct app *app);

/* Puts a page on top. If it is open already, those above it are closed. */
bool page_open(struct app *app, enum page_id id, struct problem *problem);

/* Closes the page on top, unless that is Home. */
bool page_close(struct app *app, struct problem *problem);

/* Whether a character is to be typed on the top page, though it may be a command's letter. */
bool page_takes(const struct app *app, wchar_t character);

/* For a page that is only read: the arrows scroll it, and other keys close it. A command then
 * goes to the page below. */
bool page_read_key(struct app *app, struct key key, struct problem *problem);

/* Draws such a page. Its own keys follow those that have been offered. */
void page_draw_sheet(struct app *app, struct canvas *canvas, const struct sheet *sheet);

/* Draws a board, and has `draw_rest` add the side text and the keys, if the window can hold it. */
typedef void board_rest(struct app *, struct canvas *, const struct board_view *,
                        const struct layout *);
void page_draw_board(struct app *app, struct canvas *canvas, const struct board_view *view,
                     board_rest *draw_rest);

/* These add to the key line, and leave out a seventh key. A command has its letter, or its function
 * key where the page takes the letter. DO_RIGHT and DO_DOWN stand for pairs of arrows, and DO_TYPE
 * for Space. The symbols are the keys that place pegs, as "1-6 place". */
void offer_key(struct app *app, enum action action, const char *word);
void offer_letter(struct app *app, char letter, const char *word);
void offer_symbols(struct app *app, const struct rules *rules);
void offer(struct app *app, const char *name, const char *word, struct key click);

/* A narrow window drops keys from before the last, but keeps the one for help. */
void draw_key_line(struct app *app, struct canvas *canvas);

#endif
