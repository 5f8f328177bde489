#include "board/app.h"

#include <stdlib.h>

#include "board/pages/quest.h"

enum { LEAST_WIDTH = 30, LEAST_HEIGHT = 10 };

/* Unusual rules take the place of the stored ones for this run. Hard mode is a separate choice. */
static void load_choices(struct app *app, const struct rules *given)
{
    struct rules board = *given;
    board.hard = false;
    app->chosen = storage_load_choices(&app->storage);
    if (preset_of(&board) == PRESET_OWN)
        choices_set_board(&app->chosen, PRESET_OWN, &board);
    else if (preset_of(&board) != 0)
        choices_set_board(&app->chosen, preset_of(&board), NULL);
    if (given->hard)
        app->chosen.checking = CHECKING_HARD;
    app->storage.choices = app->chosen; /* so that the given rules are no change to store */
}

struct app *app_new(const struct rules *rules, const struct rule_options *lists,
                    struct random random, FILE *transcript)
{
    struct app *app = calloc(1, sizeof *app);
    if (!app)
        return NULL;
    app->top = app->stack;
    app->storage.lists = *lists;
    app->session.storage = &app->storage;
    app->session.transcript = transcript;
    app->session.unseeded = random;
    app->light_terminal = theme_suggests_light(getenv("COLORFGBG"));
    storage_load(&app->storage);
    load_choices(app, rules);
    page_open(app, PAGE_HOME, &app->notice);
    return app;
}

bool app_start(struct app *app, const struct setup *setup, const char *seed,
               struct game_reader *input, struct problem *problem)
{
    const struct player *breaker = &setup->players[ROLE_BREAKER];
    struct setup played = *setup;
    if (input)
        played.rules = input->parser.header.rules;
    if (input && input->record.kind != RECORD_CODE)
        session_replay(&app->session, input,
                       breaker->kind == PLAYER_HUMAN ? breaker
                                                     : &(struct player){.kind = PLAYER_HUMAN});
    else if (!session_start(&app->session, &played, seed, input, problem))
        return false;
    return page_open(app, PAGE_GAME, problem);
}

struct string app_end(struct app *app)
{
    const struct play *play = &app->session.play;
    const struct position position = play_position(play);
    const bool solved =
        play->phase == PHASE_OVER && play_is_counted(play) && position_won(position);
    const bool kept = play_is_under_way(play) && app->storage.file.number != 0;
    struct string line = {""};
    if (kept)
        line = string_format("Your game is kept for next time. ");
    else if (solved && play_is_puzzle(play))
        line = string_format("Puzzle solved. ");
    else if (solved)
        line = string_format("Solved in %s. ", count_tries(position.count).text);
    string_append(&line, "Thanks for playing!");
    session_end(&app->session);
    return line;
}

void app_free(struct app *app)
{
    session_end(&app->session);
    quest_free(app);
    storage_free(&app->storage);
    free(app->unfinished);
    free(app);
}

static bool dispatch(struct app *app, struct key key, struct problem *problem)
{
    if (key.action == DO_HELP || key.action == DO_STATISTICS) {
        const enum page_id id = key.action == DO_HELP ? PAGE_HELP : PAGE_STATISTICS;
        return app->top->id == id ? page_close(app, problem) : page_open(app, id, problem);
    }
    if (key.action == DO_MENU)
        return quest_may_leave(app, problem) && page_open(app, PAGE_HOME, problem);
    app->quit = key.action == DO_QUIT || app->quit;
    app->top->scroll += key.action == DO_SCROLL ? key.value : 0;
    return app->quit || page_table[app->top->id]->key(app, key, problem);
}

static void show_refusal(struct app *app, const struct problem *problem)
{
    app->notice = *problem;
    app->notice_is_news = false;
}

/* Letting the button go is the end of a click, and must not hide what the click said. */
static void handle_key(struct app *app, struct key key)
{
    struct problem problem;
    if (key.action != DO_DROP)
        app->notice.text[0] = '\0';
    if (key.action != DO_NOTHING && !dispatch(app, key, &problem))
        show_refusal(app, &problem);
}

bool app_is_busy(const struct app *app)
{
    return app->top->id == PAGE_GAME ? session_is_busy(&app->session)
                                     : review_is_pending(&app->session.review);
}

/* While a program answers, keys wait until the person is asked. */
static bool holds_keys(const struct app *app)
{
    return app->top->id == PAGE_GAME && play_is_about_to_ask(&app->session.play);
}

static void tick_once(struct app *app, struct poll_set *waits)
{
    const struct play *play = &app->session.play;
    const bool on_view = app->top->id == PAGE_GAME, was_over = play->phase == PHASE_OVER;
    struct problem problem;
    if (!session_step(&app->session, on_view, &problem))
        show_refusal(app, &problem);
    else if (!was_over && play->phase == PHASE_OVER)
        app->notice.text[0] = '\0'; /* it would hide the result */
    if (on_view && play->phase == PHASE_NO_GAME)
        page_open(app, PAGE_HOME, IGNORED_PROBLEM);
    poll_set_clear(waits);
    session_watch(&app->session, on_view, waits);
    if (page_table[app->top->id]->tick)
        page_table[app->top->id]->tick(app, waits);
}

void app_tick(struct app *app, struct poll_set *waits)
{
    for (tick_once(app, waits); app->held_count > 0 && !holds_keys(app); tick_once(app, waits)) {
        const struct key key = app->held[0];
        memmove(app->held, app->held + 1, --app->held_count * sizeof key);
        handle_key(app, key);
    }
    if (app->warnings_shown < app->storage.warning_count)
        show_refusal(app, &app->storage.warnings[app->storage.warning_count - 1]);
    app->warnings_shown = app->storage.warning_count;
}

/* Turns a command's letter into the command. A prefix, and a stray key after one, do nothing. */
static struct key translate(struct app *app, struct key key)
{
    const wchar_t character = key_character(key);
    const bool prefixed = app->after_prefix, typed = key.action == DO_TYPE;
    const bool is_free = typed && !page_takes(app, character);
    app->after_prefix = is_free && character == COMMAND_PREFIX && !prefixed;
    const enum action command = shortcut_find((struct shortcut){.letter = character}).action;
    if (is_free && command != DO_NOTHING)
        return (struct key){command, 0};
    const bool stray = prefixed && (typed || key.action == DO_ESCAPE || key.action == DO_ERASE);
    return app->after_prefix || stray ? (struct key){0} : key;
}

/* The keys that must get through even if a program never answers. */
static bool is_urgent(const struct app *app, struct key key)
{
    return key.action == DO_QUIT || key.action == DO_HELP || key.action == DO_MENU ||
           key.action == DO_SCROLL || (key.action == DO_GIVE_UP && app->held_count == 0);
}

void app_key(struct app *app, struct key key)
{
    key = translate(app, key);
    const bool waits_its_turn = holds_keys(app) && !is_urgent(app, key);
    if (key.action == DO_HELP || key.action == DO_MENU || key.action == DO_ESCAPE)
        app->held_count = 0;
    if (!waits_its_turn)
        handle_key(app, key);
    else if (key.action != DO_ESCAPE && app->held_count < MAX_HELD_KEYS)
        app->held[app->held_count++] = key;
    struct poll_set unused;
    app_tick(app, &unused);
}

void app_draw(struct app *app, struct canvas *canvas)
{
    canvas->look.light = app->chosen.theme == CHOSEN_LIGHT ||
                         (app->chosen.theme == CHOSEN_AUTOMATIC && app->light_terminal);
    app->key_count = 0;
    if (canvas->width < LEAST_WIDTH || canvas->height < LEAST_HEIGHT)
        draw_too_small(canvas);
    else
        page_table[app->top->id]->draw(app, canvas);
    if (app->key_count > 0)
        draw_key_line(app, canvas);
}
