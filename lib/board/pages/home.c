/* Home: the six ways to start. */
#include <inttypes.h>
#include <stdlib.h>

#include "board/pages/games.h"
#include "board/pages/quest.h"

enum { ENTRY_PLAY, ENTRY_DAILY, ENTRY_PUZZLE, ENTRY_WORDS, ENTRY_QUEST, ENTRY_MORE, ENTRY_COUNT };

enum { OPTIONS_KEY = 'o', WIDEST_VALUE = 21 };

static struct daily_record record_of(const struct app *app, enum game_kind game)
{
    const struct setup setup = choices_setup(&app->chosen, game);
    return statistics_daily_of(&app->storage.statistics, &setup);
}

/* NULL unless it has been finished. */
static const struct daily *todays(const struct app *app, enum game_kind game)
{
    return record_of(app, game).finished;
}

static bool streak_is_waiting(const struct app *app, enum game_kind game)
{
    return record_of(app, game).streak > 0 && !todays(app, game);
}

static int seconds_to_midnight(void)
{
    return SECONDS_IN_A_DAY - (int)(clock_seconds() % SECONDS_IN_A_DAY);
}

static bool can_continue(const struct app *app)
{
    return play_is_under_way(&app->session.play) || app->unfinished_count > 0;
}

static struct unfinished latest_game(const struct app *app)
{
    const struct play *play = &app->session.play;
    if (!play_is_under_way(play))
        return app->unfinished[0];
    return (struct unfinished){.setup = play->setup,
                               .rows = play_position(play).count,
                               .games_played = app->session.match.played};
}

static bool enter(struct app *app, struct problem *problem)
{
    (void)problem;
    storage_refresh(&app->storage);
    free(app->unfinished);
    app->unfinished_count = storage_list_unfinished(&app->unfinished);
    app->offers_to_continue = can_continue(app);
    app->quest_summary = quest_summary(app);
    const bool puzzle_is_next =
        !todays(app, GAME_DAILY_PUZZLE) && !streak_is_waiting(app, GAME_DAILY) &&
        (todays(app, GAME_DAILY) || streak_is_waiting(app, GAME_DAILY_PUZZLE));
    app->daily = puzzle_is_next ? GAME_DAILY_PUZZLE : GAME_DAILY;
    if (play_is_under_way(&app->session.play))
        app->top->chosen = ENTRY_PLAY;
    else if (streak_is_waiting(app, app->daily))
        app->top->chosen = ENTRY_DAILY;
    else if (app->chosen.words == GAME_DAILY_WORD && streak_is_waiting(app, GAME_DAILY_WORD))
        app->top->chosen = ENTRY_WORDS;
    return true;
}

static void describe_play(const struct app *app, struct menu_item *entry)
{
    if (app->offers_to_continue) {
        const struct unfinished game = latest_game(app);
        describe_unfinished(&game, entry);
        entry->value = string_format("%s, %s", entry->label.text, entry->value.text);
        if (strlen(entry->value.text) > WIDEST_VALUE)
            entry->value = entry->label;
        entry->label = string_format("Continue");
        entry->sentence = string_format("Go on where you left off. Right gives a new game.");
        return;
    }
    const struct rules rules = choices_rules(&app->chosen);
    entry->value = string_format("%s", preset_name(app->chosen.board));
    entry->sentence = string_format("The computer hides a %s. You find it.", code_noun(&rules));
    if (app->chosen.board != 0)
        string_append(&entry->sentence, "\n%s, %s.", describe_codes(&rules).text,
                      count_tries((uint64_t)rules.tries).text);
}

static bool has_begun(const struct app *app, enum game_kind game)
{
    const struct setup setup = choices_setup(&app->chosen, game);
    bool begun = false;
    for (size_t i = 0; i < app->unfinished_count; i++)
        begun |= setup_is_same_daily(&setup, &app->unfinished[i].setup);
    return begun;
}

static void describe_daily(const struct app *app, enum game_kind game, struct menu_item *entry)
{
    const struct daily *daily = todays(app, game);
    const struct rules rules = choices_setup(&app->chosen, game).rules;
    const char *noun = game == GAME_DAILY_PUZZLE ? "puzzle" : code_noun(&rules);
    const int minutes = (seconds_to_midnight() + 59) / 60;
    const uint64_t days = record_of(app, game).streak;
    entry->value = string_format("%s", game == GAME_DAILY_PUZZLE ? "puzzle, "
                                       : game == GAME_DAILY_WORD ? "Daily, "
                                                                 : "");
    if (!daily) {
        entry->ink = INK_ACCENT;
        string_append(&entry->value, has_begun(app, game) ? "begun" : "new today");
        entry->sentence = string_format("Today's %s is the same for everyone.", noun);
    } else {
        entry->ink = daily->won ? INK_GOOD : INK_PAGE;
        string_append(&entry->value, daily->won ? "solved" : "not solved");
        if (daily->won && game != GAME_DAILY_PUZZLE)
            string_append(&entry->value, " in %zu", daily->rows.count);
        entry->sentence =
            string_format("The next %s comes in %d h %d min.", noun, minutes / 60, minutes % 60);
    }
    if (days > 0)
        string_append(&entry->sentence, " Your streak is %" PRIu64 " day%s.", days,
                      plural((long long)days));
}

static void describe(const struct app *app, int index, struct menu_item *entry)
{
    static const struct menu_item entries[ENTRY_COUNT + 1] = {
        {.label = {"Play"}},
        {.label = {"Daily"}},
        {{"Puzzle"}, .sentence = {"The rows are given. One code fits, and you have one guess."}},
        {{"Words"}, {"Practice"}, .sentence = {"Find a word of five letters in six tries."}},
        {{"Quest"},
         {"eleven fights"},
         .sentence = {"A campaign in which a good guess hits harder."}},
        {{"More"},
         {"other games"},
         .sentence = {"Play a friend, watch the computer, or get help."}},
        {{"Words"}, {"Jotto"}, .sentence = {"You are only told how many letters are in common."}},
    };
    *entry = entries[index == ENTRY_WORDS && app->chosen.words == GAME_JOTTO ? ENTRY_COUNT : index];
    entry->changes = index < ENTRY_QUEST;
    if (index == ENTRY_PLAY)
        describe_play(app, entry);
    else if (index == ENTRY_DAILY)
        describe_daily(app, app->daily, entry);
    else if (index == ENTRY_PUZZLE)
        entry->value = as_title(choices_setup(&app->chosen, GAME_PUZZLE).puzzle.text);
    else if (index == ENTRY_QUEST && app->quest_summary.text[0])
        entry->value = app->quest_summary;
    else if (index == ENTRY_WORDS && app->chosen.words == GAME_DAILY_WORD)
        describe_daily(app, GAME_DAILY_WORD, entry);
}

/* Continue stands between the last board and the first. The word games have their own entry. */
static void step_play(struct app *app, int step)
{
    const bool at_end = app->chosen.board == (step > 0 ? PRESET_OWN : 0);
    if (app->offers_to_continue || (at_end && can_continue(app))) {
        app->offers_to_continue = !app->offers_to_continue;
        if (step > 0 && at_end && !app->offers_to_continue)
            choices_set_board(&app->chosen, 0, NULL);
        return;
    }
    struct rules rules;
    do {
        choices_set_board(&app->chosen, step_within(app->chosen.board, step, 0, PRESET_OWN), NULL);
        rules = choices_rules(&app->chosen);
    } while (app->chosen.board != PRESET_OWN && rules_are_words(&rules));
}

static void change(struct app *app, int step)
{
    struct choices *chosen = &app->chosen;
    if (app->top->chosen == ENTRY_PLAY)
        step_play(app, step);
    else if (app->top->chosen == ENTRY_DAILY)
        app->daily = app->daily == GAME_DAILY ? GAME_DAILY_PUZZLE : GAME_DAILY;
    else if (app->top->chosen == ENTRY_PUZZLE)
        chosen->level = (enum puzzle_level)step_within((int)chosen->level, step, 0, PUZZLE_HARD);
    else if (app->top->chosen == ENTRY_WORDS)
        chosen->words =
            (enum game_kind)step_within((int)chosen->words, step, GAME_WORDS, GAME_JOTTO);
    storage_save_choices(&app->storage, &app->chosen);
}

static bool pick(struct app *app, struct problem *problem)
{
    const enum game_kind games[] = {GAME_CODE, app->daily, GAME_PUZZLE, app->chosen.words,
                                    GAME_QUEST};
    if (app->top->chosen == ENTRY_MORE)
        return page_open(app, PAGE_MORE, problem);
    if (app->top->chosen == ENTRY_PLAY && app->offers_to_continue)
        return resume_game(app, latest_game(app).file, problem);
    return start_game(app, games[app->top->chosen], problem);
}

static bool key(struct app *app, struct key key, struct problem *problem)
{
    const struct menu menu = page_menu(app);
    const struct menu_choice choice = menu_key(&menu, &app->top->chosen, key);
    if (unicode_lower(key_character(key)) == OPTIONS_KEY)
        return page_open(app, PAGE_OPTIONS, problem);
    if (key.action == DO_NEW)
        return start_game(app, app->chosen.game, problem);
    if (key.action == DO_ESCAPE && app->session.play.phase != PHASE_NO_GAME)
        return resume_game(app, 0, problem);
    if (choice.step != 0)
        change(app, choice.step);
    return !choice.picked || pick(app, problem);
}

/* The page changes by itself only at midnight, or each minute while it counts down to that. */
static void tick(const struct app *app, struct poll_set *waits)
{
    const bool counts_down = (app->top->chosen == ENTRY_DAILY && todays(app, app->daily)) ||
                             (app->top->chosen == ENTRY_WORDS && todays(app, GAME_DAILY_WORD));
    const int64_t seconds = counts_down ? seconds_to_midnight() % 60 : seconds_to_midnight();
    poll_set_deadline(waits, clock_ms() + 1000 * (seconds + 1));
}

static void draw(struct app *app, struct canvas *canvas)
{
    const struct menu menu = page_menu(app);
    draw_menu(canvas, &menu, app->top->chosen, app->notice.text);
    offer_key(app, DO_ENTER, "start");
    offer_letter(app, OPTIONS_KEY, "options");
    offer_key(app, DO_STATISTICS, "statistics");
    offer_key(app, DO_HELP, "help");
    offer_key(app, DO_QUIT, "quit");
}

const struct page home_page = {.enter = enter,
                               .key = key,
                               .tick = tick,
                               .draw = draw,
                               .menu = {"M A S T E R M I N D", true, ENTRY_COUNT, describe, NULL}};
