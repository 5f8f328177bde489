/* The page of a game, in every mode. */
#include "base/array.h"
#include "board/pages/games.h"

static bool takes(const struct app *app, wchar_t character)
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
    if (!session_key(session, key, problem))
        return false;
    app->notice_is_news = key.action == DO_CHECKS && play_is_under_way(&session->play);
    if (app->notice_is_news)
        refuse(&app->notice, "Impossible guesses: %s",
               checking_titles[session->play.setup.checking]);
    return true;
}

static void mark_rows(const struct play *play, struct board_view *view)
{
    const size_t count = min(view->position.count, MAX_TRIES), clash = play_contradicted_row(play);
    view->band_ink = INK_ACCENT;
    for (size_t row = 0; row < count; row++)
        if (row_is_suspect(play, row))
            view->flags[row] = play->phase == PHASE_CORRECTING ? '!' : '?';
    if (clash < count && !play->given_up) {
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

/* Those of a phase that come before help and the menu. */
static const struct phase_key {
    enum action action;
    const char *word;
} phase_keys[PHASE_OVER][3] = {
    [PHASE_HIDING] = {{DO_ENTER, "done"}},
    [PHASE_HANDOVER] = {{DO_ENTER, "ready"}},
    [PHASE_WAITING] = {{DO_ENTER, "hurry"}},
    [PHASE_SCORING] = {{DO_ENTER, "confirm"}, {DO_ERASE, "clear"}, {DO_CORRECT, "correct"}},
    [PHASE_REVEALING] = {{DO_ENTER, "done"}},
    [PHASE_CORRECTING] = {{DO_ENTER, "correct"}, {DO_ESCAPE, "back"}},
    [PHASE_PICKING_ROW] = {{DO_DOWN, "pick"}, {DO_ENTER, "correct"}, {DO_ESCAPE, "back"}},
    [PHASE_REPLAYING] = {{DO_RIGHT, "step"}, {DO_TYPE, "pause or go on"}, {DO_NEW, "next game"}},
};

static void add_guessing_keys(struct app *app, bool has_hint)
{
    const struct play *play = &app->session.play;
    const bool assists = play->setup.mode == MODE_ASSIST;
    offer_key(app, DO_ENTER, assists ? "score" : "guess");
    offer_key(app, DO_HINT,
              assists || (has_hint && play->hint.stage == ADVICE_GUESS) ? "use it"
              : has_hint                                                ? "tell me more"
                                                                        : "hint");
    if (has_hint)
        offer_key(app, DO_ESCAPE, "close");
    else if (assists && play->at > 0)
        offer_key(app, DO_CORRECT, "correct");
    else if (!rules_are_words(&play->setup.rules) || !scores_are_marks(&play->setup.rules))
        offer_key(app, DO_TAB, "notes");
}

static void add_result_keys(struct app *app)
{
    const struct session *session = &app->session;
    const bool match_over = match_is_over(&session->match, &session->setup);
    const bool replays = session->play.setup.mode == MODE_REPLAY;
    if (session->setup.rounds > 0)
        offer_key(app, DO_ENTER, match_over ? "all rounds" : "swap sides");
    if ((session->setup.rounds == 0 || match_over) && session_next_word(session))
        offer_key(app, DO_NEW, session_next_word(session));
    if (!play_is_puzzle(&session->play))
        offer_key(app, DO_REVIEW, "review");
    offer_key(app, replays ? DO_LEFT : DO_STATISTICS, replays ? "step back" : "statistics");
    if (session->play.setup.daily.text[0])
        offer_key(app, DO_QUIT, "quit and share");
    offer_key(app, DO_MENU, "menu");
}

/* While a program answers, the keys stay those of the move that follows. */
static void add_phase_keys(struct app *app)
{
    const struct play *play = &app->session.play;
    const bool has_hint = play->hint.text.text[0] || play->hint.presses > 0;
    const bool asks_soon = play_is_about_to_ask(play) && play_is_human(play, ROLE_BREAKER);
    const enum phase phase = asks_soon ? PHASE_GUESSING : play->phase;
    if (phase == PHASE_GUESSING || phase == PHASE_HIDING || phase == PHASE_REVEALING)
        offer_symbols(app, &play->setup.rules);
    if (phase == PHASE_GUESSING)
        add_guessing_keys(app, has_hint);
    for (size_t i = 0; i < LENGTH(phase_keys[phase]) && phase_keys[phase][i].word; i++)
        offer_key(app, phase_keys[phase][i].action, phase_keys[phase][i].word);
    if (!has_hint) {
        offer_key(app, DO_HELP, "help");
        offer_key(app, DO_MENU, "menu");
    }
}

static void draw_rest(struct app *app, struct canvas *canvas, const struct board_view *view,
                      const struct layout *layout)
{
    const struct session *session = &app->session;
    app->session.play.hint.columns = layout->narrow ? HINT_COLUMNS : layout->side.width;
    draw_side_text(app, canvas, view, layout);
    if (session->asks_for_room || session->to_confirm != DO_NOTHING) {
        offer_key(app, session->asks_for_room ? DO_GIVE_UP : session->to_confirm,
                  session->asks_for_room ? "give up the oldest" : "give up");
        offer_key(app, DO_ESCAPE, "play on");
    } else if (session->play.phase == PHASE_OVER) {
        add_result_keys(app);
    } else if (session->play.notes_editor.open) {
        offer(app, "Arrows", "move", (struct key){DO_RIGHT, 0});
        offer_key(app, DO_TYPE, "cross out, confirm, clear");
        offer_key(app, DO_TAB, "close");
    } else {
        add_phase_keys(app);
    }
}

static void draw(struct app *app, struct canvas *canvas)
{
    const struct board_view view = view_of(&app->session.play);
    page_draw_board(app, canvas, &view, draw_rest);
}

const struct page game_page = {.key = key, .draw = draw, .takes = takes};
