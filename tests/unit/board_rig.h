/* A board with a state folder of its own, keys to press, and a screen to read. */
#ifndef BOARD_RIG_H
#define BOARD_RIG_H

#include <ftw.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "board/events.h"
#include "board/view/pieces.h"
#include "board/view/view.h"
#include "support.h"
#include "sys/clock.h"
#include "text/write.h"

static struct {
    char folder[32];
    FILE *transcript;
    struct canvas canvas;
    char screen[1 << 17];
} rig;

static inline void set_up(void)
{
    strcpy(rig.folder, "/tmp/board-XXXXXX");
    ck_assert(mkdtemp(rig.folder) && setenv("XDG_STATE_HOME", rig.folder, 1) == 0);
    rig.transcript = fopen("/dev/null", "w");
    rig.canvas.unicode = true;
}

static inline int remove_one(const char *path, const struct stat *status, int kind,
                             struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

static inline void tear_down(void)
{
    nftw(rig.folder, remove_one, 4, FTW_DEPTH | FTW_PHYS);
    fclose(rig.transcript);
    canvas_free(&rig.canvas);
}

static inline struct board *at_menu(struct rules rules)
{
    return board_new(&rules, &(struct rule_options){0}, random_from_text("menu"), rig.transcript);
}

/* \n is Enter, \b Backspace, \t Tab, \033 Esc, and < > ^ _ are the arrows. */
static inline void type(struct board *game, const char *keys)
{
    static const char signs[] = "\n\b<>^_\t\033";
    static const enum action actions[] = {DO_ENTER, DO_ERASE, DO_LEFT, DO_RIGHT,
                                          DO_UP,    DO_DOWN,  DO_TAB,  DO_ESCAPE};
    for (; *keys; keys++) {
        const char *sign = strchr(signs, *keys);
        board_key(game, sign ? (struct key){actions[sign - signs], 0}
                             : (struct key){DO_TYPE, (unsigned char)*keys});
    }
}

/* A game between two people, with the secret typed and the keyboard handed over. */
static inline struct board *against(struct rules rules, const char *secret)
{
    struct board *game = at_menu(rules);
    const struct setup setup = {.rules = rules,
                                .players = {{PLAYER_HUMAN, "Ana"}, {PLAYER_HUMAN, "Rui"}},
                                .rounds = 0,
                                .assist = false};
    struct problem problem;
    ck_assert(board_play(game, &setup, random_from_text(""), NULL, &problem));
    type(game, secret);
    type(game, "\n\n");
    return game;
}

static inline const char *screen(struct board *game, int width, int height)
{
    ck_assert(canvas_clear(&rig.canvas, width, height));
    view_draw(&rig.canvas, game);
    char *end = rig.screen;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++)
            end = stpcpy(end, canvas_at(&rig.canvas, x, y)->text);
        end = stpcpy(end, "\n");
    }
    return rig.screen;
}

static inline bool shows(struct board *game, const char *words)
{
    return strstr(screen(game, 80, 24), words) != NULL;
}

static inline bool last_guess_is(const struct board *game, const char *code)
{
    const struct position position = board_position(game);
    return position.count > 0 &&
           strcmp(format_code(position.rules, position.turns[position.count - 1].guess).text,
                  code) == 0;
}

static inline struct path state_file(const char *name)
{
    struct path path;
    ck_assert(store_path(STORE_STATE, name, &path) && store_make_folders(path.text));
    return path;
}

static inline void put_file(const char *name, const char *text)
{
    ck_assert(store_replace(state_file(name).text, text, strlen(text)));
}

#endif
