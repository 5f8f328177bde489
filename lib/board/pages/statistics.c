/* The statistics, of one name at a time. The page's `chosen` is that person's number. */
#include <inttypes.h>

#include "base/array.h"
#include "board/pages/games.h"

enum { WIDTH = 64, AXIS = sizeof "100% " - 1, LATELY = 10, CHART_LINES = 3, EIGHTHS = 8 };

/* It opens on the person at the board, or else on the name in the options. */
static bool enter(struct app *app, struct problem *problem)
{
    (void)problem;
    const struct statistics *statistics = &app->storage.statistics;
    storage_refresh(&app->storage);
    const bool in_a_game = app->top[-1].id == PAGE_GAME && play_is_counted(&app->session.play);
    const size_t person = statistics_find(
        statistics, in_a_game ? session_breaker(&app->session).name : app->chosen.name);
    app->top->chosen = person < statistics->people_count ? (int)person : 0;
    return true;
}

static bool key(struct app *app, struct key key, struct problem *problem)
{
    const int last = max((int)app->storage.statistics.people_count - 1, 0);
    if (key.action == DO_LEFT || key.action == DO_RIGHT)
        app->top->chosen = step_within(app->top->chosen, key.action == DO_LEFT ? -1 : +1, 0, last);
    return page_read_key(app, key, problem);
}

static void write_figures(struct pen *pen, const struct person *person)
{
    static const char *const labels[] = {"games", "won", "streak", "best"};
    const uint64_t figures[] = {person->games, person->wins, person->streak, person->best_streak};
    for (int i = 0; i < (int)LENGTH(labels); i++) {
        struct pen column = *pen;
        column.box.width /= (int)LENGTH(labels);
        column.x = column.box.x += i * column.box.width;
        write_centered(&column, (struct style){.fore = INK_TEXT, .bold = true},
                       shorten(count_text(figures[i]).text, column.box.width).text);
        write_centered(&column, (struct style){.fore = INK_SOFT}, labels[i]);
    }
    pen->y += 2;
}

/* A heading, and its figures in words on the same line if they fit. */
static void write_section(struct pen *pen, const char *heading, struct string text)
{
    write_gap(pen);
    pen_bold(pen, INK_TEXT, "%s", shorten(heading, pen->box.width).text);
    const int width = text_width(text_of(text.text));
    if (width + 2 <= pen_room(pen))
        pen->x += pen_room(pen) - width;
    else
        pen_next_line(pen);
    write_text(pen, INK_SOFT, "%s", text.text);
}

/* A column for each recent game, the oldest first. The last ten stand out. */
static void write_skills(struct pen *pen, const struct person *person)
{
    static const wchar_t columns[] = L" ▁▂▃▄▅▆▇█";
    const uint64_t shown = min(person->graded, (uint64_t)min(RECENT_SKILLS, pen->box.width - AXIS));
    const int step = (int)shown * 2 <= pen->box.width - AXIS ? 2 : 1;
    uint64_t total = 0;
    for (uint64_t ago = 1; ago <= min(person->graded, LATELY); ago++)
        total += person->skills[(person->graded - ago) % RECENT_SKILLS];
    struct string mean =
        string_format("%" PRIu64 "%% on average", person->skill_total / person->graded);
    if (person->graded > LATELY)
        string_append(&mean, ", %" PRIu64 "%% in the last %d", total / LATELY, LATELY);
    write_section(pen, "Skill", mean);
    for (int line = CHART_LINES - 1; line >= 0 && shown > 1; line--) {
        pen_print(pen, INK_SOFT, "%4s ", line == CHART_LINES - 1 ? "100%" : line == 0 ? "0" : "");
        for (uint64_t game = person->graded - shown; game < person->graded; game++) {
            const int skill = person->skills[game % RECENT_SKILLS];
            const int height = 1 + skill * (CHART_LINES * EIGHTHS - 1) / 100 - line * EIGHTHS;
            pen_repeat(pen, game + LATELY >= person->graded ? INK_GOOD : INK_LIVE,
                       unicode_encode(columns[min(max(height, 0), EIGHTHS)]).text, 1);
            pen->x += step - 1;
        }
        pen_next_line(pen);
    }
}

static struct string name_board(const struct rules *rules)
{
    if (preset_of(rules) != PRESET_OWN)
        return string_format("%s", preset_name(preset_of(rules)));
    struct string name = describe_codes(rules);
    if (rules->guesses.count > 0)
        string_append(&name, " (%s guesses)", count_text(rules->guesses.count).text);
    if (rules->unique)
        string_append(&name, ", no repeats");
    if (!scores_count_whites(rules))
        string_append(&name, ", %s", scoring_of(rules)->label);
    return name;
}

/* A bar for each number of tries, from the fewest that a game took. */
static void write_board(struct pen *pen, const struct board_summary *board)
{
    const struct summary *summary = &board->summary;
    const size_t longest = min(summary->longest, MAX_TRIES);
    struct string won =
        string_format("won %" PRIu64 " of %" PRIu64, summary->solved, summary->games);
    if (summary->solved > 0)
        string_append(&won, ", in %.1f tries on average",
                      (double)summary->total / (double)summary->solved);
    write_section(pen, name_board(&board->rules).text, won);
    uint64_t most = 1;
    for (size_t i = 0; i < longest; i++)
        most = max(most, summary->lengths[i]);
    const int room = max(pen->box.width - AXIS - 1 - (int)strlen(count_text(most).text), 1);
    uint64_t seen = 0;
    for (size_t i = 0; i < longest; i++) {
        const uint64_t games = summary->lengths[i];
        seen += games;
        if (seen == 0)
            continue;
        pen_print(pen, INK_SOFT, "%4zu ", i + 1);
        pen_repeat(pen, games == most ? INK_GOOD : INK_SOFT, "━",
                   max((int)(games * (uint64_t)room / most), games > 0));
        if (games > 0)
            pen_print(pen, INK_TEXT, " %s", count_text(games).text);
        pen_next_line(pen);
    }
}

/* A daily is on the page of whoever played it last. */
static void write_dailies(struct pen *pen, const struct statistics *statistics, size_t person)
{
    for (size_t i = 0; i < statistics->daily_count; i++) {
        const struct daily *daily = &statistics->dailies[i];
        const bool puzzle = daily->level.text[0];
        if (daily->person != person || !statistics_is_latest(statistics, daily))
            continue;
        const struct daily_record record =
            statistics_daily(statistics, &daily->rules, puzzle, date_day(clock_today().text));
        const struct string title =
            string_format("Daily %s, %s", puzzle ? "puzzle" : code_noun(&daily->rules),
                          rules_title(&daily->rules).text);
        write_section(pen, title.text,
                      string_format("%" PRIu64 " day%s in a row, best %" PRIu64, record.streak,
                                    plural((long long)record.streak), record.best_streak));
    }
}

static struct person person_of(const struct app *app)
{
    const struct statistics *statistics = &app->storage.statistics;
    return (size_t)app->top->chosen < statistics->people_count
               ? statistics->people[app->top->chosen]
               : (struct person){.name = ""};
}

static void write_statistics(const void *data, struct pen *pen)
{
    const struct app *app = data;
    const struct statistics *statistics = &app->storage.statistics;
    const struct person person = person_of(app);
    write_figures(pen, &person);
    if (person.graded > 0)
        write_skills(pen, &person);
    for (size_t i = 0; i < person.board_count; i++)
        write_board(pen, &person.boards[i]);
    write_dailies(pen, statistics, (size_t)app->top->chosen);
    if (person.puzzles > 0)
        write_section(
            pen, "Puzzles",
            string_format("solved %" PRIu64 " of %" PRIu64, person.puzzles_solved, person.puzzles));
    write_gap(pen);
    write_text(pen, INK_SOFT, "A streak counts wins in a row without a hint.");
    if (statistics->people_count > 1)
        write_text(pen, INK_SOFT, "All names together have %" PRIu64 " game%s.", statistics->games,
                   plural((long long)statistics->games));
}

static void draw(struct app *app, struct canvas *canvas)
{
    const char *name = person_of(app).name;
    const struct string title = string_format("Statistics%s%s", name[0] ? " for " : "",
                                              shorten(name, NAME_COLUMNS - 1).text);
    if (app->storage.statistics.people_count > 1)
        offer_key(app, DO_RIGHT, "other names");
    page_draw_sheet(app, canvas, &(struct sheet){title.text, WIDTH, write_statistics, app});
}

const struct page statistics_page = {.enter = enter, .key = key, .draw = draw};
