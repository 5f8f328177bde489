/* The page of a fight: its keys. quest_fight_view.c draws it. */
#include "board/pages/quest.h"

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

static bool key_in_fight(struct app *app, struct key key, int letter, struct problem *problem)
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
        refuse(&app->notice, "Impossible guesses: %s", checking_title(quest->checking));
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
    const int letter = quest_letter(app, key);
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

static bool takes(const struct app *app, int character)
{
    (void)app;
    return character && wcschr(L"smSM", character);
}

const struct page fight_page = {
    .enter = enter,
    .key = key,
    .draw = draw_fight,
    .takes = takes,
    .help =
        "The right guess fells the enemy. In the campaign, a guess hurts by how much it narrows "
        "the codes that fit, and blows grow with each move but shrink with the enemy's life. "
        "Press a for a plain attack, and s for the special, which takes three moves to get ready.",
};
