/* The page of a fight: the hero left of the tray, and the enemy in the side text. */
#include <inttypes.h>

#include "board/pages/quest.h"

enum { USUAL_ROWS = 10, NEWS_LINES = 7 };

/* An endless run does not list its codes, since only the board tells how many are left. */
static uint64_t count_codes(const struct fight *fight)
{
    uint64_t count = 0;
    struct code code = code_first(&fight->rules);
    if (fight->candidate_count > 0)
        return fight->candidate_count;
    do
        count += position_fits(fight_position(fight), code);
    while (code_next(&fight->rules, &code));
    return count;
}

/* Clues go into the notes, and a peg that is known is held in the row. */
static void note_clues(struct fight_screen *screen, const struct fight *fight)
{
    const struct clues clues = screen->last.clues;
    for (int color = 0; color < fight->rules.colors; color++)
        if (clues.absent & color_bit(color))
            notes_set(&screen->notes, WHOLE_CODE, color, NOTE_CROSSED);
    for (int peg = 0; peg < fight->rules.pegs; peg++) {
        if (clues.fixed >> peg & 1) {
            notes_set(&screen->notes, peg + 1, fight->secret.peg[peg], NOTE_CONFIRMED);
            screen->row.color[peg] = fight->secret.peg[peg];
            screen->row.held[peg] = true;
        }
    }
    screen->row = row_after(&screen->row, &fight->rules);
}

static bool enter(struct app *app, struct problem *problem)
{
    (void)problem;
    const struct fight *fight = &app->quest->stored.run.fight;
    const int colors = fight->rules.colors;
    struct fight_screen *screen = &app->quest->screen;
    if (screen->codes_left == 0) {
        for (int i = 0; fight->notes.digits[i]; i++)
            screen->notes.note[i / colors][i % colors] = (uint8_t)(fight->notes.digits[i] - '0');
        screen->codes_left = screen->codes_before = count_codes(fight);
        screen->last.clues = fight->clues;
        note_clues(screen, fight);
    }
    return true;
}

static bool make_move(struct app *app, struct hero_move move, struct problem *problem)
{
    struct run *run = &app->quest->stored.run;
    struct fight_screen *screen = &app->quest->screen;
    const struct exchange exchange = run_move(run, move);
    const int charge = run->state.attacks_to_special;
    if (exchange.too_early)
        return refuse(problem, "Your special needs %d more move%s.", charge, plural(charge));
    screen->last = exchange;
    screen->codes_before = screen->codes_left;
    screen->codes_left = count_codes(&run->fight);
    screen->notes_editor.open = false;
    if (move.kind != MOVE_ATTACK)
        note_clues(screen, &run->fight);
    return quest_save(app, problem);
}

/* A campaign saves its notes whenever they change. */
static bool save_notes(struct app *app, struct problem *problem)
{
    struct run *run = &app->quest->stored.run;
    const struct rules *rules = &run->fight.rules;
    struct fight_notes notes = {""};
    for (int i = 0; run_is_campaign(run) && i < (rules->pegs + 1) * rules->colors; i++)
        notes.digits[i] =
            (char)('0' + app->quest->screen.notes.note[i / rules->colors][i % rules->colors]);
    const bool changed = strcmp(notes.digits, run->fight.notes.digits) != 0;
    run->fight.notes = notes;
    return !changed || quest_save(app, problem);
}

/* A warning is given once, and the same guess is then let through. It would give a puzzle away. */
static bool passes_checks(struct quest_state *quest, struct code guess, bool insists,
                          struct problem *problem)
{
    const struct fight *fight = &quest->stored.run.fight;
    const enum checking checking =
        fight->stage.maker == MAKER_PUZZLE ? CHECKING_OFF : quest->checking;
    quest->screen.objecting_row =
        objecting_row(fight_position(fight), guess, checking, insists, problem);
    return quest->screen.objecting_row == fight->turn_count &&
           (checking != CHECKING_WARNS || insists || fight_fits_clues(fight, &guess) ||
            refuse(problem, "A clue rules this out. Enter plays it anyway."));
}

static bool key_in_fight(struct app *app, struct key key, wchar_t letter, struct problem *problem)
{
    struct quest_state *quest = app->quest;
    struct fight_screen *screen = &quest->screen;
    const struct rules *rules = &quest->stored.run.fight.rules;
    const bool insists = screen->objected;
    struct hero_move move = {.kind = letter == KEY_ATTACK    ? MOVE_ATTACK
                                     : letter == KEY_SPECIAL ? MOVE_SPECIAL
                                                             : MOVE_GUESS};
    screen->objected = false;
    if (key.action == DO_COLOR || key.action == DO_HOLE || key.action == DO_HOLD)
        screen->notes_editor.open = false;
    if (move.kind != MOVE_GUESS)
        return make_move(app, move, problem);
    if (key.action == DO_CHECKS) {
        quest->checking = (quest->checking + 1) % CHECKING_COUNT;
        app->notice_is_news = true;
        refuse(&app->notice, "Impossible guesses: %s", checking_titles[quest->checking]);
        return true;
    }
    if (key.action == DO_HINT)
        return refuse(problem, "There are no hints in a fight, but your special helps.");
    if (key.action == DO_TAB || key.action == DO_NOTE || screen->notes_editor.open)
        return notes_editor_key(&screen->notes_editor, &screen->notes, rules, key, problem) &&
               save_notes(app, problem);
    if (key.action == DO_ESCAPE)
        screen->row = row_empty();
    if (key.action != DO_ENTER)
        return row_editor_key(&screen->row, rules, key, problem);
    if (!row_guess(&screen->row, rules, false, &move.guess, problem))
        return false;
    screen->objected = !passes_checks(quest, move.guess, insists, problem);
    return !screen->objected && make_move(app, move, problem);
}

static bool key(struct app *app, struct key key, struct problem *problem)
{
    struct run *run = &app->quest->stored.run;
    const wchar_t letter = quest_letter(app, key);
    if (letter == KEY_HEROES)
        return quest_may_leave(app, problem) && page_close(app, problem);
    if (key.action == DO_SCROLL ||
        (key.action == DO_DROP && (run->phase != RUN_FIGHTING || app->quest->screen.objected)))
        return true;
    app->top->scroll = 0;
    if (run->phase == RUN_FIGHTING)
        return key_in_fight(app, key, letter, problem);
    if (letter >= '0' && letter <= '9') /* a guess typed too late would go on to choose a reward */
        return true;
    if (run->phase == RUN_BETWEEN && !run_next_fight(run))
        return page_close(app, problem) && refuse(problem, "out of memory");
    return quest_show_run(app, problem);
}

static void write_outcome(struct pen *pen, const struct run *run, const struct exchange *last)
{
    write_heading(pen, last->won ? INK_GOOD : INK_BAD, "%s",
                  last->cracked ? "Cracked!"
                  : last->won   ? "Beaten"
                  : last->fled  ? "Wrong answer"
                                : "You fall");
    if (last->won)
        write_text(pen, INK_TEXT, "It %s.", enemy_flavors[run->fight.stage.enemy].falls);
    else if (last->fled)
        write_text(pen, INK_TEXT, "It leaves, and you get no reward.");
    if (!last->cracked) {
        write_text(pen, INK_SOFT, "The code was");
        write_pegs(pen, &run->fight.rules, run->fight.secret);
    }
}

static void write_news(struct pen *pen, const struct run *run, const struct fight_screen *screen)
{
    const struct fight *fight = &run->fight;
    const struct enemy_flavor *flavor = &enemy_flavors[fight->stage.enemy];
    const struct clues clues = screen->last.clues;
    const bool puzzle = fight->stage.maker == MAKER_PUZZLE;
    if (fight->moves == 0 && run_is_campaign(run)) {
        write_text(pen, INK_TEXT, "\"%s\"", flavor->says);
    } else if (fight->moves == 0) {
        write_text(pen, INK_TEXT, "It %s.", flavor->enters);
    } else if (screen->last.missed) {
        write_text(pen, INK_ACCENT, "Wrong, but you may try once more.");
    } else if (!puzzle) {
        const bool fewer = screen->codes_left < screen->codes_before;
        write_heading(pen, INK_TEXT, "%" PRIu64 " code%s left%s", screen->codes_left,
                      plural((long long)screen->codes_left), fewer ? "," : "");
        if (fewer)
            write_text(pen, INK_TEXT, "from %" PRIu64, screen->codes_before);
    }
    if (lines_left(pen) > 2)
        write_gap(pen);
    if (clues.fixed || clues.absent)
        write_text(pen, INK_ACCENT, "%s", fight_describe_clues(fight, clues).text);
    else if (screen->last.has_row && !puzzle && !pen->flows)
        write_score(pen, &fight->rules, fight->turns[fight->turn_count - 1].score);
    else if (run->state.guesses == 0 && lines_left(pen) > 1)
        write_text(pen, INK_SOFT, "Guess its code. A good guess hurts.");
}

static void write_hero_status(struct pen *pen, const struct run *run, const struct exchange *last)
{
    const int charge = run->state.attacks_to_special;
    pen->click = (struct key){run->phase == RUN_FIGHTING ? DO_TYPE : DO_NOTHING, KEY_SPECIAL};
    if (last->experience > 0)
        write_text(pen, INK_SOFT, "Experience\n+%d", last->experience);
    else if (run->phase == RUN_FIGHTING && charge > 0)
        write_text(pen, INK_SOFT, "Special in\n%d move%s", charge, plural(charge));
    else if (run->phase == RUN_FIGHTING)
        write_heading(pen, INK_ACCENT, "Special\nis ready");
    if (last->levelled)
        write_heading(pen, INK_ACCENT, "Level %d!", run_stats(run).level);
}

/* With less room the pictures go, then the hero's column, and then the bars. */
static void draw_fighters(struct canvas *canvas, const struct layout *layout, struct pen *side,
                          const struct quest_state *quest)
{
    const struct run *run = &quest->stored.run;
    const struct fight *fight = &run->fight;
    const struct exchange *last = &quest->screen.last;
    const int lines = side->flows ? 0 : lines_left(side) - NEWS_LINES, top = side->y;
    const int width = min(layout->left.width - 1, FIGHTER_WIDTH);
    const bool has_bars = lines >= BAR_LINES, has_pictures = lines >= FIGHTER_HEIGHT;
    if (has_bars)
        draw_fighter(side, (struct fighter){has_pictures ? (int)fight->stage.enemy : NO_PICTURE,
                                            fight->name, INK_BAD, fight->life, fight->stage.life,
                                            last->damage});
    if (has_bars && width >= PICTURE_WIDTH) {
        const int x = max(layout->left.width - width - 1 - 2 * (layout->size == PEG_LARGE), 0);
        struct pen pen =
            canvas_region(canvas, (struct box){x, top, width, key_line_y(canvas) - top});
        draw_fighter(&pen,
                     (struct fighter){has_pictures ? FIRST_CLASS_PICTURE + (int)run->hero.hero_class
                                                   : NO_PICTURE,
                                      run->hero.name.text, INK_GOOD, run_life(run),
                                      run_stats(run).life, last->hurt});
        write_gap(&pen);
        write_hero_status(&pen, run, last);
    } else if (has_bars) {
        write_text(side, INK_SOFT, "Your life: %d", run_life(run));
    } else {
        write_text(side, INK_SOFT, "You %d, enemy %d.", run_life(run), fight->life);
    }
    if (run->phase != RUN_FIGHTING || !run_is_campaign(run) || quest->screen.notes_editor.open)
        write_gap(side);
    else if (fight->stage.maker != MAKER_PUZZLE)
        write_text(side, INK_SOFT, "Next blow: %d%s", campaign_next_blow(run),
                   side->flows ? "." : "");
    else
        write_text(side, INK_SOFT,
                   run->state.reward == REWARD_RETRY ? "One miss is free" : "A miss costs %d",
                   MISS_COST);
    if (has_bars && width >= PICTURE_WIDTH)
        write_gap(side);
}

static void offer_keys(struct app *app)
{
    const struct run *run = &app->quest->stored.run;
    const struct string attack = string_format("attack for %d", run->kind->plain_damage(run));
    if (run->phase != RUN_FIGHTING) {
        offer_key(app, DO_ENTER, "go on");
    } else if (app->quest->screen.notes_editor.open) {
        offer_key(app, DO_TYPE, "cross out, confirm, clear");
        offer_key(app, DO_TAB, "close");
    } else {
        offer_symbols(app, &run->fight.rules);
        offer_key(app, DO_ENTER, "guess");
        offer_letter(app, KEY_ATTACK, attack.text);
        if (run->state.attacks_to_special == 0)
            offer_letter(app, KEY_SPECIAL, "special");
        else
            offer_key(app, DO_TAB, "notes");
    }
    offer_key(app, DO_HELP, "help");
    offer_letter(app, KEY_HEROES, "menu");
}

static void draw_rest(struct app *app, struct canvas *canvas, const struct board_view *view,
                      const struct layout *layout)
{
    const struct run *run = &app->quest->stored.run;
    const struct fight_screen *screen = &app->quest->screen;
    struct string title = string_format("Fight %d", run->state.fight);
    if (run_is_campaign(run))
        string_append(&title, " of %d", CAMPAIGN_FIGHTS);
    struct pen pen = begin_side_text(canvas, layout, title.text,
                                     run_is_campaign(run) ? run->fight.stage.rule
                                                          : describe_codes(&run->fight.rules).text);
    draw_fighters(canvas, layout, &pen, app->quest);
    if (app->notice.text[0])
        write_text(&pen, app->notice_is_news ? INK_TEXT : INK_BAD, "%s",
                   as_sentence(app->notice.text).text);
    else if (run->phase != RUN_FIGHTING)
        write_outcome(&pen, run, &screen->last);
    else if (screen->notes_editor.open)
        write_notes_summary(&pen, view);
    else
        write_news(&pen, run, screen);
    offer_keys(app);
    if (run->phase != RUN_FIGHTING) { /* a click anywhere above the keys goes on */
        const struct box all = {0, 0, canvas->width, key_line_y(canvas)};
        pen_link(&(struct pen){.canvas = canvas, .box = all}, all, (struct key){DO_ENTER, 0});
    }
}

static void draw(struct app *app, struct canvas *canvas)
{
    const struct fight *fight = &app->quest->stored.run.fight;
    const struct fight_screen *screen = &app->quest->screen;
    const bool goes_on = app->quest->stored.run.phase == RUN_FIGHTING;
    struct rules rules = fight->rules;
    rules.tries = fight->stage.maker == MAKER_PUZZLE ? 1 : USUAL_ROWS;
    struct board_view view = {
        .position = {&rules, fight->turns, fight->turn_count},
        .current = fight->turn_count - (!goes_on && fight->turn_count > 0),
        .editor = goes_on ? &screen->row : NULL,
        .band_ink = goes_on ? INK_BAD : INK_GOOD,
        .has_tray = true,
        .notes = &screen->notes,
        .notes_editor = &screen->notes_editor,
    };
    const size_t banded = screen->objected ? screen->objecting_row : view.current;
    if (banded < min(fight->turn_count, MAX_TRIES))
        view.banded[banded] = screen->objected || screen->last.cracked;
    page_draw_board(app, canvas, &view, draw_rest);
}

const struct page fight_page = {
    .enter = enter,
    .key = key,
    .draw = draw,
    .letters = L"sm",
    .help =
        "The right guess fells the enemy. In the campaign, a guess hurts by how much it narrows "
        "the codes that fit, and blows grow with each move but shrink with the enemy's life. "
        "Press a for a plain attack, and s for the special, which takes three moves to get ready.",
};
