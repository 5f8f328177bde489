/* The text beside a game: what it asks or tells, a hint, or a question. */
#include "board/pages/games.h"

enum { MOST_SECONDS = 3600 };

/* Where the players take turns, the title says whose it is. */
static struct string title_of(const struct play *play, int columns)
{
    const struct setup *setup = &play->setup;
    const bool hiding = play->phase == PHASE_HIDING && play_is_human(play, ROLE_MAKER);
    const enum role role = hiding ? ROLE_MAKER : ROLE_BREAKER;
    const bool alone = play_is_human(play, ROLE_BREAKER) && !setup_is_between_people(setup);
    if (setup->mode == MODE_REPLAY || (alone && setup->rounds == 0))
        return game_title(setup);
    const char *verb = hiding ? "hides" : "guesses";
    if (setup->players[role].kind == PLAYER_COMPUTER)
        return string_format("Computer guesses");
    if (!setup_name(setup, role).text[0])
        return string_format(hiding ? "You hide" : "You guess");
    return string_format("%s %s", player_title(setup, role, columns - 1 - (int)strlen(verb)).text,
                         verb);
}

/* A transcript names a person, a seat or a strategy as the one who guessed. */
static struct string describe_replay(const struct replay *replay)
{
    const char *name = replay->recorded.header.breaker ? replay->recorded.header.breaker : "";
    enum strategy strategy;
    if (strategy_named(text_starts_with(text_of(name), "computer:") ? strchr(name, ':') + 1 : name,
                       &strategy))
        name = strategy_table[strategy].title;
    return string_format("Game %d\n%s", replay->number, shorten(name, NAME_COLUMNS).text);
}

static struct string subtitle_of(const struct session *session)
{
    const struct play *play = &session->play;
    const struct setup *setup = &play->setup;
    const int seconds = (int)min(play->played_ms / 1000, 100 * MOST_SECONDS);
    const int game = session->match.played - (play->phase == PHASE_OVER && session->finished);
    const struct player *breaker = &setup->players[ROLE_BREAKER];
    if (setup->mode == MODE_REPLAY)
        return describe_replay(&session->replay);
    struct string line = {""};
    if (play->phase == PHASE_OVER && play_is_counted(play) && seconds >= MOST_SECONDS)
        line = string_format("Time %d h %d min", seconds / MOST_SECONDS, seconds / 60 % 60);
    else if (play->phase == PHASE_OVER && play_is_counted(play))
        line = string_format("Time %d:%02d", seconds / 60, seconds % 60);
    else if (play_is_puzzle(play))
        line = as_title(strcmp(setup->puzzle.text, ANY_PUZZLE) == 0 ? "" : setup->puzzle.text);
    else if (play->phase == PHASE_OVER || play->phase == PHASE_HIDING ||
             play->phase == PHASE_REVEALING || play->phase == PHASE_CORRECTING)
        line = describe_codes(&setup->rules);
    else
        line = string_format("Try %zu of %d", min(play->at + 1, (size_t)setup->rules.tries),
                             setup->rules.tries);
    if (setup->rounds > 0)
        string_append(&line, "\nRound %d of %d", max(game, 0) / GAMES_PER_ROUND + 1, setup->rounds);
    if (breaker->kind == PLAYER_COMPUTER && (setup->rounds == 0 || !setup_has(setup, PLAYER_HUMAN)))
        string_append(&line, "\n%s", strategy_table[player_strategy(breaker, &setup->rules)].title);
    else if (setup->rounds == 0 && play_offers_checks(play) &&
             (play->phase == PHASE_OVER ? setup->rules.hard : setup->checking == CHECKING_HARD))
        string_append(&line, "\nHard mode");
    return line;
}

static void write_question(struct pen *pen, const char *question, const char *text)
{
    write_heading(pen, INK_ACCENT, "%s", question);
    write_text(pen, INK_TEXT, "%s", text);
}

static void write_hint(struct pen *pen, const struct play *play)
{
    const struct hint *hint = &play->hint;
    write_heading(pen, INK_ACCENT, "Hint");
    if (hint->presses > 0) {
        write_text(pen, INK_SOFT, "Thinking. Play on, or press Esc to cancel.");
        return;
    }
    write_text(pen, INK_TEXT, "%s", hint->text.text);
    write_gap(pen);
    if (hint->stage == ADVICE_GUESS) {
        pen->click = (struct key){DO_HINT, 0};
        write_pegs(pen, &play->setup.rules, play->advice.guess);
    } else if (hint->noted) {
        write_text(pen, INK_SOFT, "Saved in notes.");
    }
}

static void write_fitting(struct pen *pen, const struct play *play)
{
    const uint64_t fitting = play->advice.fitting;
    if (play->advice.known >= ADVICE_COUNT)
        write_heading(pen, INK_TEXT, "%s fit%s", count_of_codes(&play->setup.rules, fitting).text,
                      fitting > 1 ? "" : "s");
}

/* The tray shows the colours that are certainly in or out, so only the places are left to tell. */
static void write_advice(struct pen *pen, const struct play *play)
{
    const struct rules *rules = &play->setup.rules;
    struct string placed = {""};
    for (int peg = 1; peg <= rules->pegs; peg++)
        for (int color = 0; color < rules->colors; color++)
            if (notes_get(&play->advice.facts, peg, color) == NOTE_CONFIRMED)
                string_append(&placed, "%s#%d is %s", placed.text[0] ? ", " : "", peg,
                              color_text(rules, color).text);
    if (play->at == 0 || correction_is_under_way(play)) {
        write_text(pen, INK_TEXT, "Type the guess in row %zu of your board.", play->at + 1);
        write_gap(pen);
    }
    write_fitting(pen, play);
    if (play->advice.known == ADVICE_GUESS) {
        write_text(pen, INK_SOFT, "A good guess is");
        write_gap(pen);
        pen->click = (struct key){DO_HINT, 0};
        write_pegs(pen, rules, play->advice.guess);
        pen->click = (struct key){0};
        write_gap(pen);
    }
    if (placed.text[0] && play->advice.fitting > 1 && lines_left(pen) > 0)
        write_text(pen, INK_SOFT, "%s %s.", symbols_are_letters(rules) ? "Letter" : "Peg",
                   placed.text);
}

static void write_first_steps(struct pen *pen, const struct play *play)
{
    const struct rules *rules = &play->setup.rules;
    const bool words = symbols_are_letters(rules);
    if (row_is_full(&play->row, rules))
        write_text(pen, INK_ACCENT, "Press Enter to guess.");
    else if (play->at == 0 && words)
        write_text(pen, INK_TEXT, "Find the hidden word. Type any word of %d letter%s to start.",
                   rules->pegs, plural(rules->pegs));
    else if (play->at == 0)
        write_text(pen, INK_TEXT, "Find the hidden code. Type %s%d %s%s to start.",
                   pen->flows ? "" : "or click ", rules->pegs,
                   rules_are_words(rules) ? "symbol" : "colour", plural(rules->pegs));
    else if (play->at > 1)
        write_text(pen, INK_SOFT, "Guess again, or ask for a hint.");
    else if (scores_are_marks(rules))
        write_text(pen, INK_SOFT, "Each sign is about the %s in its place. Now guess again.",
                   words ? "letter" : "peg");
    else if (scores_count_whites(rules))
        write_text(pen, INK_SOFT,
                   "Each ● or ○ is a colour that is in the code. A score does not say which. "
                   "Now guess again.");
    else if (scores_count_matches(rules))
        write_text(pen, INK_SOFT,
                   "Each ○ is a %s that is in the %s, in any place. Now guess again.",
                   words ? "letter" : "colour", code_noun(rules));
    else
        write_text(pen, INK_SOFT, "%s", scoring_of(rules)->meaning);
}

static void write_guessing(struct pen *pen, const struct app *app, enum peg_size size)
{
    const struct play *play = &app->session.play;
    const struct position position = play_position(play);
    const struct rules *rules = position.rules;
    if (play_is_puzzle(play)) {
        write_text(pen, INK_TEXT, "One %s fits all these rows. You have one guess.",
                   code_noun(rules));
        return;
    }
    const bool is_new = app->storage.statistics.people_count == 0;
    const bool is_last = position.count > 0 && position.count + 1 == (size_t)rules->tries;
    if (position.count > 0 && rules_are_words(rules) && scores_are_marks(rules)) {
        write_tile_legend(pen, size);
    } else if (position.count > 0) {
        write_last_score(pen, position);
        write_gap(pen);
    }
    if (lines_left(pen) < 1 + (is_new && !pen->flows))
        return;
    if (is_last)
        write_text(pen, INK_ACCENT, "This is the last try.");
    else if (is_new)
        write_first_steps(pen, play);
    else if (position.count == 0 && setup_has(&play->setup, PLAYER_EVIL))
        write_text(pen, INK_TEXT, "It changes to dodge you, but never lies.");
}

/* The numbers to click on, for one count of a score. */
static void write_counts(struct pen *pen, const struct play *play, int field, enum mark mark,
                         const char *label)
{
    const struct score_editor *editor = &play->score_editor;
    const int pegs = play->setup.rules.pegs;
    const bool roomy = 3 * (pegs + 1) + pen->flows * ((int)strlen(label) + 2) <= pen->box.width;
    make_room(pen, pen->box.width);
    if (editor->cursor == field)
        write_heading(pen, INK_TEXT, "%s?", label);
    else
        write_text(pen, INK_SOFT, "%s", label);
    for (int count = 0; count <= pegs; count++) {
        const bool given = editor->given && editor->value[field] == count;
        const struct string number = string_format(roomy ? " %d " : "%d", count);
        make_room(pen, (int)strlen(number.text));
        pen->click = (struct key){mark == MARK_RIGHT ? DO_BLACKS : DO_WHITES, count};
        pen_write(pen,
                  (struct style){given ? INK_SIGN : INK_TEXT, given ? INK_TEXT : INK_PAGE, given},
                  text_of(number.text));
        pen->x += !roomy;
    }
    pen->click = (struct key){0};
    pen_next_line(pen);
    write_gap(pen);
}

static void write_scoring(struct pen *pen, const struct play *play)
{
    const struct rules *rules = &play->setup.rules;
    if (!pen->flows)
        write_heading(pen, INK_ACCENT, "Score row %zu", play->at + 1);
    if (scores_are_marks(rules)) {
        write_text(pen, INK_TEXT, "Type G, Y or a dot for each.");
        write_gap(pen);
        write_tile_legend(pen, PEG_SMALL);
        return;
    }
    write_gap(pen);
    if (scores_count_blacks(rules)) {
        write_counts(pen, play, FIELD_BLACK, MARK_RIGHT, "● right place");
    } else {
        write_counts(pen, play, FIELD_BLACK, MARK_ELSEWHERE, "○ in common");
        pen->click = (struct key){DO_BLACKS, rules->pegs};
        write_text(pen, INK_TEXT, "Type w for a win.");
        pen->click = (struct key){0};
    }
    if (scores_count_whites(rules))
        write_counts(pen, play, FIELD_WHITE, MARK_ELSEWHERE, "○ wrong place");
    if (lines_left(pen) > 1)
        write_fitting(pen, play);
}

static void write_correcting(struct pen *pen, const struct play *play)
{
    const struct position position = play_position(play);
    const size_t row = first_suspect_row(play);
    write_heading(pen, INK_BAD, "Row %zu should be", row + 1);
    write_score(pen, position.rules,
                turn_against(position.rules, play->revealed, position.turns[row].guess).score);
    write_gap(pen);
    write_text(pen, INK_SOFT, "Enter corrects each row that is marked.");
}

static void write_picking(struct pen *pen, const struct play *play)
{
    write_heading(pen, INK_ACCENT, "Correct a score");
    if (advice_found_no_code(&play->advice) && !advice_is_pending(&play->advice))
        write_text(pen, INK_TEXT,
                   first_suspect_row(play) < play_position(play).count ? "A row marked ? is wrong."
                                                                       : "Several rows are wrong.");
    write_text(pen, INK_SOFT, "Pick a row, and type its right score.");
}

static void write_hiding(struct pen *pen, const struct play *play)
{
    const char *noun = code_noun(&play->setup.rules);
    if (!play_is_human(play, ROLE_MAKER)) {
        write_text(pen, INK_SOFT,
                   play_is_puzzle(play) ? "Setting up the puzzle."
                                        : "Waiting for the next secret.");
        return;
    }
    write_heading(pen, INK_ACCENT, "Hide a %s", noun);
    write_text(pen, INK_TEXT, "Type your secret. It will not show.");
    write_gap(pen);
    if (!play_is_human(play, ROLE_BREAKER))
        write_text(pen, INK_SOFT, "Or just press Enter, and keep it in your head.");
}

/* While a program guesses. */
static void write_watching(struct pen *pen, const struct play *play)
{
    const struct position position = play_position(play);
    write_last_score(pen, position);
    if (play->advice.worst_case > 0 && position.count > 0)
        write_text(pen, INK_SOFT, "Leaves %s at most.",
                   count_of_codes(position.rules, play->advice.worst_case).text);
    if (position.count > 0)
        write_gap(pen);
    write_fitting(pen, play);
}

static void write_phase(struct pen *pen, const struct app *app, enum peg_size size)
{
    const struct session *session = &app->session;
    const struct play *play = &session->play;
    const bool no_code = advice_found_no_code(&play->advice);
    switch (play->phase) {
    case PHASE_HIDING:
        write_hiding(pen, play);
        break;
    case PHASE_HANDOVER:
        write_heading(pen, INK_ACCENT, "It is hidden");
        write_text(pen, INK_TEXT, "Hand the keyboard to %s.",
                   player_title(&play->setup, ROLE_BREAKER, 2 * NAME_COLUMNS).text);
        break;
    case PHASE_SCORING:
        write_scoring(pen, play);
        break;
    case PHASE_REVEALING:
        write_heading(pen, INK_BAD, no_code ? "No %s fits" : "Out of tries",
                      code_noun(&play->setup.rules));
        write_text(pen, INK_TEXT, "Type the secret to %s, or just press Enter.",
                   no_code ? "find the wrong score" : "show it");
        break;
    case PHASE_CORRECTING:
        write_correcting(pen, play);
        break;
    case PHASE_PICKING_ROW:
        write_picking(pen, play);
        break;
    case PHASE_REPLAYING:
        write_last_score(pen, play_position(play));
        write_gap(pen);
        if (session->replay.paused)
            write_text(pen, INK_ACCENT, "Paused");
        break;
    case PHASE_OVER:
        write_result(pen, session);
        break;
    default:
        if (play->setup.mode == MODE_ASSIST)
            write_advice(pen, play);
        else if (play_is_human(play, ROLE_BREAKER))
            write_guessing(pen, app, size);
        else
            write_watching(pen, play);
    }
}

void draw_side_text(const struct app *app, struct canvas *canvas, const struct board_view *view,
                    const struct layout *layout)
{
    const struct session *session = &app->session;
    const struct play *play = &session->play;
    const bool guessing = play->phase == PHASE_GUESSING;
    struct pen pen = begin_side_text(canvas, layout, title_of(play, layout->side.width).text,
                                     subtitle_of(session).text);
    if (app->after_prefix)
        write_question(&pen, "Command", "Press its letter, or Esc.");
    else if (session->asks_for_room)
        write_question(&pen, "No room to keep it", "999 games are unfinished. Give up the oldest?");
    else if (session->to_confirm != DO_NOTHING)
        write_question(&pen, "Give up?", "Press that key again, and this game counts as lost.");
    else if (app->notice.text[0])
        write_text(&pen, app->notice_is_news ? INK_TEXT : INK_BAD, "%s",
                   as_sentence(app->notice.text).text);
    else if (session->wants_next && session->setup.mode == MODE_REPLAY)
        write_text(&pen, INK_SOFT, "Waiting for the next game.");
    else if (view->editor && !view->masked && play->row.name[0] && !play->row.name_placed)
        write_text(&pen, INK_TEXT, "%s… Type more of the name.", play->row.name);
    else if (guessing && (play->hint.presses > 0 || play->hint.text.text[0]))
        write_hint(&pen, play);
    else if (guessing && play->notes_editor.open)
        write_notes_summary(&pen, view);
    else
        write_phase(&pen, app, layout->size);
}
