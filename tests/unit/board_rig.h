/* A board with a state folder of its own, keys to press, and a screen to read. The other tools run
 * as its children. */
#ifndef BOARD_RIG_H
#define BOARD_RIG_H

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "board/app.h"
#include "game/named_rules.h"
#include "support.h"
#include "text/write.h"

static const struct look DARK = {DEPTH_256, false, true}, BASIC = {DEPTH_8, false, true},
                         PLAIN = {DEPTH_NONE, false, true}, ASCII = {DEPTH_256, false, false};

/* These replace sys/clock.c. It is always noon on 2026-12-31, and no pause ever ends by itself. */
time_t clock_seconds(void)
{
    return 1798718400;
}

int64_t clock_ms(void)
{
    return 1000000;
}

static struct {
    const char *folder;
    FILE *transcript;
    char *games;
    size_t games_length;
    struct game_reader reader;
    struct canvas canvas;
    char text[1 << 17];
} rig;

static inline void set_up(void)
{
    rig.folder = scratch_folder();
    ck_assert(setenv("XDG_STATE_HOME", rig.folder, 1) == 0 &&
              setenv("XDG_DATA_HOME", rig.folder, 1) == 0 && unsetenv("COLORFGBG") == 0 &&
              setenv("MM_SYSTEM_WORDS", "/nonexistent", 1) == 0);
    rig.transcript = open_memstream(&rig.games, &rig.games_length);
    rig.canvas.look = DARK;
}

static inline void tear_down(void)
{
    fclose(rig.transcript);
    free(rig.games);
    canvas_free(&rig.canvas);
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

static inline bool computer_is_due(const struct play *play)
{
    return play->phase == PHASE_WAITING && play->due_ms == 0 &&
           play->setup.players[ROLE_BREAKER].kind == PLAYER_COMPUTER;
}

/* Waits until no child is left to answer. */
static inline void settle(struct app *app)
{
    struct poll_set waits;
    for (app_tick(app, &waits); app_is_busy(app) || computer_is_due(&app->session.play);
         app_tick(app, &waits)) {
        poll_set_deadline(&waits, clock_ms() + 20);
        poll_set_wait(&waits);
    }
}

/* \n is Enter, \b Backspace, \t Tab, \033 Esc, and < > ^ _ are the arrows. */
static inline void press(struct app *app, const char *keys, bool waits)
{
    static const wchar_t signs[] = L"\n\b<>^_\t\033";
    static const enum action actions[] = {DO_ENTER, DO_ERASE, DO_LEFT, DO_RIGHT,
                                          DO_UP,    DO_DOWN,  DO_TAB,  DO_ESCAPE};
    while (*keys) {
        const struct utf8_char typed = text_first_char(text_of(keys));
        const wchar_t *sign = wcschr(signs, typed.point);
        app_key(app,
                sign ? (struct key){actions[sign - signs], 0} : (struct key){DO_TYPE, typed.point});
        keys += typed.length;
        if (waits)
            settle(app);
    }
}

static inline void type(struct app *app, const char *keys)
{
    press(app, keys, true);
}

static inline struct app *at_home(struct rules rules)
{
    struct app *app =
        app_new(&rules, &(struct rule_options){0}, random_from_text("menu"), rig.transcript);
    settle(app);
    return app;
}

/* Starts as the command line does. `input` has secrets or a transcript, and may be NULL. */
static inline struct app *start(struct setup setup, const char *input)
{
    struct app *app = at_home(setup.rules);
    struct problem problem;
    static const struct rule_options no_options;
    int ends[2];
    if (input) {
        ck_assert(pipe(ends) == 0 && write(ends[1], input, strlen(input)) > 0);
        close(ends[1]);
        game_reader_open(&rig.reader, ends[0], &setup.rules, &no_options);
        while (game_reader_peek(&rig.reader) == LINE_INCOMPLETE)
            continue;
        ck_assert_msg(rig.reader.state == LINE_READY, "%s", rig.reader.problem.text);
    }
    ck_assert_msg(app_start(app, &setup, "seed", input ? &rig.reader : NULL, &problem), "%s",
                  problem.text);
    settle(app);
    return app;
}

/* A person guesses the computer's secret. */
static inline struct app *against(struct rules rules, const char *secret)
{
    return start((struct setup){.rules = rules, .players[ROLE_BREAKER].kind = PLAYER_HUMAN},
                 secret);
}

static inline void draw(struct app *app, int width, int height)
{
    if (!canvas_clear(&rig.canvas, width, height))
        ck_abort();
    app_draw(app, &rig.canvas);
}

static inline const char *cell_text(const struct cell *cell)
{
    return cell->text[0] || cell->covered ? cell->text : " ";
}

static inline const char *screen(struct app *app, int width, int height)
{
    draw(app, width, height);
    char *end = rig.text;
    for (int i = 0; i < width * height; i++)
        end = stpcpy(stpcpy(end, cell_text(&rig.canvas.cells[i])), (i + 1) % width ? "" : "\n");
    return rig.text;
}

/* The text of each region at 80x24, with its lines joined and one blank between its words. */
static inline const char *words_on(struct app *app)
{
    draw(app, 80, 24);
    char *end = stpcpy(rig.text, " ");
    for (const struct box *box = rig.canvas.regions;
         box < rig.canvas.regions + rig.canvas.region_count; box++) {
        for (int i = 0; i < (box->width + 1) * box->height; i++) {
            const int x = i % (box->width + 1);
            const struct cell *cell =
                canvas_at(&rig.canvas, box->x + x, box->y + i / (box->width + 1));
            if (x < box->width && cell->written)
                end = stpcpy(end, cell->text);
            else if (end[-1] != ' ')
                end = stpcpy(end, " ");
        }
    }
    return rig.text;
}

#define assert_says(app, words) \
    ck_assert_msg(strstr(words_on(app), words), "no \"%s\" in:%s", words, rig.text)
#define assert_lacks(app, words) \
    ck_assert_msg(!strstr(words_on(app), words), "\"%s\" in:%s", words, rig.text)

/* Clicks on the first cell of some text on the screen. */
static inline void click(struct app *app, const char *words)
{
    const char *text = screen(app, 80, 24), *found = strstr(text, words);
    ck_assert_msg(found, "no %s in\n%s", words, text);
    int cell = 0;
    for (; text < found; text++)
        cell += *text != '\n' && (*text & 0xC0) != 0x80;
    app_key(app, rig.canvas.cells[cell].click);
    settle(app);
}

/* Frees the app, and returns its transcript without the game lines. */
static inline const char *played(struct app *app)
{
    app_free(app);
    fflush(rig.transcript);
    char *end = stpcpy(rig.text, "");
    for (char *line = strtok(rig.games, "\n"); line; line = strtok(NULL, "\n"))
        if (!text_starts_with(text_of(line), "game"))
            end = stpcpy(stpcpy(end, line), "\n");
    return rig.text;
}

static inline struct string last_guess(const struct app *app)
{
    const struct position position = play_position(&app->session.play);
    ck_assert(position.count > 0);
    return string_format(
        "%s", format_code(position.rules, position.turns[position.count - 1].guess).text);
}

#endif
