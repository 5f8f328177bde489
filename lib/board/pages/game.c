/* The page of a game, in every mode. */
#include "board/pages/side_text.h"

static bool takes(const struct app *app, int character)
{
    return play_takes_letter(&app->session.play, character);
}

static bool key(struct app *app, struct key key, struct problem *problem)
{
    struct session *session = &app->session;
    if (key.action == DO_SCROLL || (key.action == DO_DROP && !play_is_under_way(&session->play)))
        return true;
    app->top->scroll = 0;
    if (key.action == DO_REVIEW)
        return page_open(app, PAGE_REVIEW, problem);
    if (key.action == DO_ENTER && match_is_over(&session->match, &session->setup))
        return page_open(app, PAGE_STANDINGS, problem);
    if (key.action == DO_ESCAPE && session->to_confirm != DO_NOTHING)
        key.action = DO_NOTHING; /* it answers the question, and leaves the row alone */
    if (!session_key(session, key, problem))
        return false;
    app->notice_is_news = key.action == DO_CHECKS && play_is_under_way(&session->play);
    if (app->notice_is_news)
        refuse(&app->notice, "Impossible guesses: %s",
               checking_title(session->play.setup.checking));
    return true;
}

static bool tick(struct app *app, struct poll_set *waits, struct problem *problem)
{
    (void)waits;
    app->busy = session_is_busy(&app->session);
    app->holds_keys = play_is_about_to_ask(&app->session.play);
    return app->session.play.phase != PHASE_NO_GAME || page_open(app, PAGE_HOME, problem);
}

static void mark_rows(const struct play *play, struct board_view *view)
{
    const size_t count = min(view->position.count, MAX_TRIES), clash = play_contradicted_row(play);
    view->band_ink = INK_ACCENT;
    for (size_t row = 0; row < count; row++)
        if (row_is_suspect(play, row))
            view->flags[row] = play->phase == PHASE_CORRECTING ? '!' : '?';
    if (clash < count) {
        view->banded[clash] = true;
        view->band_ink = INK_BAD;
    } else if (play->phase == PHASE_PICKING_ROW || play->phase == PHASE_CORRECTING) {
        view->current = play->phase == PHASE_CORRECTING ? first_suspect_row(play) : play->at;
        view->banded[view->current] = true;
    } else if (position_won(view->position) && count == view->position.count) {
        view->banded[count - 1] = true;
        view->band_ink = INK_GOOD;
    } else if (play->hint.text.text[0]) {
        memcpy(view->banded, play->hint.rows, sizeof view->banded);
    }
}

static struct board_view view_of(const struct play *play)
{
    const struct position position = play_position(play);
    const bool hiding = play->phase == PHASE_HIDING && play_is_human(play, ROLE_MAKER);
    const bool guesses = play_is_human(play, ROLE_BREAKER) && play->phase != PHASE_REPLAYING;
    const bool advised = play->setup.mode == MODE_ASSIST && !play->notes_editor.open &&
                         notes_are_empty(&play->notes);
    struct board_view view = {
        .position = position,
        .current = position.count - (position.count > 0),
        .is_secret = hiding || play->phase == PHASE_REVEALING,
        .masked = hiding,
        .correctable = play_is_under_way(play) && play_is_scored_by_hand(play),
        .notes = advised ? &play->advice.facts : &play->notes,
        .notes_editor = play->phase == PHASE_GUESSING ? &play->notes_editor : NULL,
    };
    view.has_tray = view.is_secret || (guesses && play->phase != PHASE_OVER);
    if (view.is_secret || play->phase == PHASE_GUESSING) {
        view.editor = &play->row;
    } else if (play->phase == PHASE_SCORING) {
        view.guess = &play->guess;
        view.score = &play->score_editor;
    } else if (play->phase == PHASE_WAITING && play->referee.stage == STAGE_SCORE) {
        view.guess = &play->referee.guess;
    }
    if (view.editor || view.guess)
        view.current = view.is_secret ? position.count : play->at;
    mark_rows(play, &view);
    return view;
}

static void add_key(struct key_line *line, const char *name, const char *word, enum action action)
{
    key_line_add(line, name, word, (struct key){action, 0});
}

/* Returns whether help and the menu are to follow. */
static bool add_guessing_keys(struct key_line *line, const struct app *app)
{
    const struct play *play = &app->session.play;
    const bool has_hint = play->hint.text.text[0] || play->hint.presses > 0;
    const bool assists = play->setup.mode == MODE_ASSIST;
    if (play->notes_editor.open) {
        add_key(line, "Arrows", "move", DO_RIGHT);
        key_line_add(line, "Space", "cross out, confirm, clear", (struct key){DO_TYPE, ' '});
        add_key(line, "Tab", "close", DO_TAB);
        return false;
    }
    key_line_add_symbols(line, &play->setup.rules);
    add_key(line, "Enter", assists ? "score" : "guess", DO_ENTER);
    key_line_add_command(line, app, DO_HINT,
                         assists || (has_hint && play->hint.stage == HINT_GUESS) ? "use it"
                         : has_hint                                              ? "tell me more"
                                                                                 : "hint");
    if (has_hint)
        add_key(line, "Esc", "close", DO_ESCAPE);
    else if (assists && play->at > 0)
        key_line_add_command(line, app, DO_CORRECT, "correct");
    else if (!rules_are_words(&play->setup.rules) || !scores_are_marks(&play->setup.rules))
        add_key(line, "Tab", "notes", DO_TAB);
    return !has_hint;
}

static void add_result_keys(struct key_line *line, const struct app *app)
{
    const struct session *session = &app->session;
    const bool match_over = match_is_over(&session->match, &session->setup);
    const bool between_games = session->setup.rounds > 0 && !match_over;
    if (session->setup.rounds > 0)
        add_key(line, "Enter", match_over ? "all rounds" : "swap sides", DO_ENTER);
    if (!between_games && session_next_word(session))
        key_line_add_command(line, app, DO_NEW, session_next_word(session));
    if (!play_is_puzzle(&session->play))
        key_line_add_command(line, app, DO_REVIEW, "review");
    if (session->play.setup.mode == MODE_REPLAY)
        add_key(line, "Left", "step back", DO_LEFT);
    else
        key_line_add_command(line, app, DO_STATISTICS, "statistics");
    if (session->play.setup.daily.text[0])
        key_line_add_command(line, app, DO_QUIT, "quit and share");
    key_line_add_command(line, app, DO_MENU, "menu");
}

/* Returns whether help and the menu are to follow. */
static bool add_phase_keys(struct key_line *line, const struct app *app)
{
    const struct play *play = &app->session.play;
    const bool asks_soon = play_is_about_to_ask(play) && play_is_human(play, ROLE_BREAKER);
    switch (asks_soon ? PHASE_GUESSING : play->phase) {
    case PHASE_GUESSING:
        return add_guessing_keys(line, app);
    case PHASE_OVER:
        add_result_keys(line, app);
        return false;
    case PHASE_HIDING:
    case PHASE_REVEALING:
        key_line_add_symbols(line, &play->setup.rules);
        add_key(line, "Enter", "done", DO_ENTER);
        return true;
    case PHASE_HANDOVER:
        add_key(line, "Enter", "ready", DO_ENTER);
        return true;
    case PHASE_SCORING:
        add_key(line, "Enter", "confirm", DO_ENTER);
        add_key(line, "Backspace", "clear", DO_ERASE);
        if (correction_is_under_way(play))
            add_key(line, "Esc", "back", DO_ESCAPE);
        else if (play->at > 0)
            key_line_add_command(line, app, DO_CORRECT, "correct");
        return true;
    case PHASE_PICKING_ROW:
    case PHASE_CORRECTING:
        if (play->phase == PHASE_PICKING_ROW)
            add_key(line, "Up Down", "pick", DO_UP);
        add_key(line, "Enter", "correct", DO_ENTER);
        add_key(line, "Esc", "back", DO_ESCAPE);
        return true;
    case PHASE_REPLAYING:
        add_key(line, "Left Right", "step", DO_RIGHT);
        key_line_add(line, "Space", app->session.replay.paused ? "go on" : "pause",
                     (struct key){DO_TYPE, ' '});
        key_line_add_command(line, app, DO_NEW, "next game");
        return true;
    default:
        add_key(line, "Enter", "hurry", DO_ENTER);
        return true;
    }
}

static struct key_line keys_of(const struct app *app)
{
    const struct session *session = &app->session;
    struct key_line line = {0};
    if (session->asks_for_room || session->to_confirm != DO_NOTHING) {
        key_line_add_command(&line, app, session->asks_for_room ? DO_GIVE_UP : session->to_confirm,
                             session->asks_for_room ? "give up the oldest" : "give up");
        add_key(&line, "Esc", "play on", DO_ESCAPE);
    } else if (add_phase_keys(&line, app)) {
        key_line_add_command(&line, app, DO_HELP, "help");
        key_line_add_command(&line, app, DO_MENU, "menu");
    }
    return line;
}

static void draw(struct app *app, struct canvas *canvas)
{
    const struct board_view view = view_of(&app->session.play);
    const struct key_line line = keys_of(app);
    struct layout layout;
    if (!layout_board(canvas, &view, &layout)) {
        draw_too_small(canvas);
        return;
    }
    draw_board(canvas, &view, &layout, &app->top->scroll);
    draw_side_text(app, canvas, &view, &layout);
    draw_key_line(canvas, &line);
    draw_dragged_peg(canvas, &view, layout.size);
}

const struct page game_page = {.key = key, .tick = tick, .draw = draw, .takes = takes};
