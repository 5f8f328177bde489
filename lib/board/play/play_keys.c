/* What a key does in each phase of a game. */
#include "base/minmax.h"
#include "base/unicode.h"
#include "board/play/play.h"
#include "game/hard.h"

static bool is_assisted(const struct play *play)
{
    return play->setup.mode == MODE_ASSIST;
}

static bool is_part_of_score(const struct play *play, struct key key)
{
    return key.action == DO_BLACKS || key.action == DO_WHITES || key.action == DO_MARK ||
           (key.action == DO_TYPE && score_editor_takes(&play->setup.rules, key_character(key)));
}

static bool edit_secret(struct play *play, struct key key, struct problem *problem)
{
    if (key.action == DO_ESCAPE)
        play->row = row_empty();
    if (key_character(key) == ' ') /* it holds no peg here, but still ends a name */
        key.value = ',';
    return key.action == DO_HOLD || row_editor_key(&play->row, &play->setup.rules, key, problem);
}

static bool key_hiding(struct play *play, struct key key, struct problem *problem)
{
    const struct rules *rules = &play->setup.rules;
    const bool against_a_person = play_is_human(play, ROLE_BREAKER);
    struct code secret;
    if (key.action != DO_ENTER)
        return edit_secret(play, key, problem);
    if (row_is_empty(&play->row, rules) && !against_a_person)
        return play_set_secret(play, NULL, problem);
    if (!row_secret(&play->row, rules, false, &secret, problem) ||
        !play_set_secret(play, &secret, problem))
        return false;
    if (against_a_person)
        play->phase = PHASE_HANDOVER;
    return true;
}

static void hand_in_guess(struct play *play)
{
    play->setup.rules.hard &=
        play->setup.checking == CHECKING_HARD && hard_allows(play_position(play), &play->guess);
    referee_guess(&play->referee, play->guess);
}

/* Goes on from rows that were corrected. A program cannot take a score back, so it is restarted. A
 * partner on the pipe cannot be restarted, so a correction ends that game. */
static bool play_on_from(struct play *play, const struct snapshot *corrected,
                         struct problem *problem)
{
    struct position past = {&play->setup.rules, corrected->turns, 0};
    for (; past.count < corrected->count && !position_won(past); past.count++)
        play->setup.rules.hard &= hard_allows(past, &past.turns[past.count].guess);
    play->given_up = setup_has(&play->setup, PLAYER_PIPE);
    play->row = row_empty();
    return play_seat_players(play, past, problem);
}

/* Scores every row against the revealed secret. The board scores the rest of the game too. */
static bool rescore_all(struct play *play, struct problem *problem)
{
    struct snapshot corrected = play_snapshot(play);
    for (size_t i = 0; i < corrected.count; i++)
        corrected.turns[i] =
            turn_against(&play->setup.rules, play->revealed, corrected.turns[i].guess);
    play->secret = play->revealed;
    play->has_secret = true;
    play->has_secret = play_on_from(play, &corrected, problem);
    return play->has_secret;
}

static bool pick_row(struct play *play, size_t row, struct problem *problem)
{
    const size_t count = play_position(play).count;
    if (!play_is_scored_by_hand(play))
        return refuse(problem, "The board scores this game, so there is nothing to correct.");
    if (count == 0)
        return refuse(problem, "There is no score to correct yet.");
    play->at = min(row, count - 1);
    play->phase = PHASE_PICKING_ROW;
    return true;
}

static bool key_scoring(struct play *play, struct key key, struct problem *problem)
{
    const struct rules *rules = &play->setup.rules;
    struct score score;
    if (key.action != DO_ENTER)
        return score_editor_key(&play->score_editor, rules, key, problem);
    if (!score_editor_read(&play->score_editor, rules, play->guess, &score, problem))
        return false;
    if (correction_is_under_way(play)) {
        struct snapshot corrected = play_snapshot(play);
        corrected.turns[play->at] = (struct turn){play->guess, score};
        return play_on_from(play, &corrected, problem);
    }
    if (is_assisted(play))
        hand_in_guess(play);
    referee_score(&play->referee, score);
    play->row = row_after(&play->row, &play->setup.rules);
    play_rows_changed(play);
    return true;
}

static void ask_for_score(struct play *play)
{
    play->score_editor =
        correction_is_under_way(play)
            ? score_editor_of(&play->setup.rules, play_position(play).turns[play->at].score)
            : (struct score_editor){0};
    play->phase = PHASE_SCORING;
}

/* A warning is given once, and the same guess is then let through. */
static bool passes_checks(struct play *play, struct code guess, struct problem *problem)
{
    const bool insists = play->objected && code_equal(guess, play->guess);
    const enum checking checking = play_offers_checks(play) ? play->setup.checking : CHECKING_OFF;
    play->guess = guess;
    play->objected = objecting_row(play_position(play), guess, checking, insists, problem) <
                     play_position(play).count;
    return !play->objected;
}

/* A puzzle that was piped in may have several answers, and each of them is right. */
static bool accept_any_answer(struct play *play, struct problem *problem)
{
    if (!play_is_puzzle(play) || !position_fits(play_position(play), play->guess))
        return true;
    play->secret = play->guess;
    return play_seat_players(play, play_position(play), problem);
}

/* With --assist the referee gets a guess only with its score, so both can still be changed. */
static bool submit_guess(struct play *play, struct problem *problem)
{
    struct code guess;
    if (!row_guess(&play->row, &play->setup.rules, is_assisted(play), &guess, problem) ||
        !passes_checks(play, guess, problem) || !accept_any_answer(play, problem))
        return false;
    if (is_assisted(play)) {
        ask_for_score(play);
        return true;
    }
    hand_in_guess(play);
    play_drop_hints(play);
    play->row = row_after(&play->row, &play->setup.rules);
    play->phase = PHASE_WAITING;
    return true;
}

/* With --assist the advice is on view already, so a press only takes its guess. */
static bool ask_for_hint(struct play *play, struct problem *problem)
{
    const bool guess_is_shown = is_assisted(play) || play->hint.stage == ADVICE_GUESS;
    if (!rules_check_searchable(&play->setup.rules, problem))
        return false;
    if (advice_found_no_code(&play->advice))
        return refuse(problem, "No %s fits these scores, so there is no hint to give.",
                      code_noun(&play->setup.rules));
    if (guess_is_shown && play->advice.known == ADVICE_GUESS)
        play->row = row_of_code(&play->setup.rules, play->advice.guess);
    else if (guess_is_shown)
        play->advice.wanted = ADVICE_GUESS;
    else
        play->hint.presses++;
    return true;
}

/* A hint may suggest what the new setting refuses, so it is dropped. */
static bool change_checking(struct play *play, struct problem *problem)
{
    struct setup *setup = &play->setup;
    const bool program_sits = setup_has(setup, PLAYER_COMMAND) || setup_has(setup, PLAYER_PIPE);
    if (!play_offers_checks(play))
        return refuse(problem, "That is for a game in which you guess on this board.");
    if (program_sits && play->referee.game.rules.hard)
        return refuse(problem, "The other program is playing in hard mode, so that stays on.");
    setup->checking = (setup->checking + 1) % CHECKING_COUNT;
    if (play_position(play).count == 0 && play->referee.stage == STAGE_GUESS)
        setup->rules.hard = setup->checking == CHECKING_HARD;
    play_drop_hints(play);
    play->objected = false;
    play->unsaved = true;
    return true;
}

/* With --assist, a score may be typed straight after its guess. */
static bool starts_score(const struct play *play, struct key key)
{
    const struct rules *rules = &play->setup.rules;
    const bool goes_on_with_name = rules->named && unicode_is_letter(key_character(key));
    return is_assisted(play) && play->row.cursor == rules->pegs && !goes_on_with_name &&
           (key_character(key) == ' ' || is_part_of_score(play, key));
}

/* While the notes are open they take the keyboard. A click on the board closes them. */
static bool is_for_notes(struct play *play, struct key key)
{
    if (key.action == DO_COLOR || key.action == DO_HOLE || key.action == DO_HOLD)
        play->notes_editor.open = false;
    return key.action == DO_TAB || key.action == DO_NOTE ||
           (play->notes_editor.open && key.action != DO_HINT);
}

static void close_hint(struct play *play)
{
    if (play->hint.presses > 0)
        advice_cancel(&play->advice);
    play->hint.text.text[0] = '\0';
    play->hint.presses = 0;
}

static bool key_guessing(struct play *play, struct key key, struct problem *problem)
{
    const struct rules *rules = &play->setup.rules;
    if (is_for_notes(play, key)) {
        close_hint(play);
        play->unsaved = true;
        return notes_editor_key(&play->notes_editor, &play->notes, rules, key, problem);
    }
    if (starts_score(play, key))
        return submit_guess(play, problem) && key_scoring(play, key, problem);
    if (key.action == DO_ENTER)
        return submit_guess(play, problem);
    if (key.action == DO_HINT)
        return ask_for_hint(play, problem);
    if (key.action != DO_ESCAPE)
        return row_editor_key(&play->row, rules, key, problem);
    if (!play->hint.text.text[0] && play->hint.presses == 0)
        play->row = row_empty();
    close_hint(play);
    return true;
}

static bool key_handover(struct play *play, struct key key, struct problem *problem)
{
    if (key.action != DO_ENTER && key.action != DO_TYPE)
        return true;
    play->phase = PHASE_GUESSING;
    const bool places_a_peg =
        key.action == DO_TYPE && (color_typed(&play->setup.rules, key_character(key)) != NO_PEG ||
                                  colors_use(&play->setup.rules, key_character(key)));
    return !places_a_peg || key_guessing(play, key, problem);
}

static bool key_revealing(struct play *play, struct key key, struct problem *problem)
{
    const struct rules *rules = &play->setup.rules;
    struct code secret;
    if (key.action != DO_ENTER)
        return edit_secret(play, key, problem);
    if (row_is_empty(&play->row, rules)) {
        play->phase = PHASE_WAITING;
        return !advice_found_no_code(&play->advice) ||
               pick_row(play, first_suspect_row(play), problem);
    }
    if (!row_secret(&play->row, rules, is_assisted(play) || rules_allow_unlisted(rules), &secret,
                    problem))
        return false;
    play->revealed = secret;
    play->phase = PHASE_CORRECTING;
    return first_suspect_row(play) < play_position(play).count || rescore_all(play, problem);
}

static bool key_correcting(struct play *play, struct key key, struct problem *problem)
{
    if (key.action == DO_ESCAPE || key.action == DO_ERASE)
        play->phase = PHASE_REVEALING;
    return key.action != DO_ENTER || rescore_all(play, problem);
}

static bool key_picking(struct play *play, struct key key, struct problem *problem)
{
    const struct position position = play_position(play);
    play->guess = position.turns[play->at].guess;
    if (key.action == DO_UP) {
        play->at -= play->at > 0;
    } else if (key.action == DO_DOWN) {
        play->at += play->at + 1 < position.count;
    } else if (key.action == DO_ENTER && is_assisted(play)) {
        play->row = row_of_code(position.rules, play->guess);
        play->phase = PHASE_GUESSING;
    } else if (key.action == DO_ENTER) {
        ask_for_score(play);
    } else if (is_part_of_score(play, key)) {
        ask_for_score(play);
        return key_scoring(play, key, problem);
    }
    return true;
}

static bool key_waiting(struct play *play, struct key key, struct problem *problem)
{
    if (key.action == DO_ENTER || key_character(key) == ' ')
        play->due_ms = 0;
    else if (key.action == DO_TYPE)
        return refuse(problem, "It is not your move. Enter hurries the game along.");
    return true;
}

/* Cancels a correction or, with --assist, goes back from a score to its guess. False if the key
 * does neither. */
static bool step_back(struct play *play, struct key key)
{
    const bool scoring_own_guess = play->phase == PHASE_SCORING && is_assisted(play);
    if (key.action == DO_ESCAPE && correction_is_under_way(play)) {
        play->at = play_position(play).count;
        play->row = row_empty();
        play->phase = PHASE_WAITING;
    } else if (scoring_own_guess &&
               (key.action == DO_ESCAPE || (key.action == DO_ERASE && !play->score_editor.given))) {
        play->row = row_of_code(&play->setup.rules, play->guess);
        play->row.cursor = play->setup.rules.pegs;
        play->row.typed_count = -1;
        play->phase = PHASE_GUESSING;
    } else {
        return false;
    }
    return true;
}

bool play_key(struct play *play, struct key key, struct problem *problem)
{
    if (!play_is_under_way(play) || play->phase == PHASE_REPLAYING || step_back(play, key))
        return true;
    if (key.action == DO_CHECKS)
        return change_checking(play, problem);
    if (key.action == DO_CORRECT || key.action == DO_ROW)
        return pick_row(play, key.action == DO_ROW ? (size_t)key.value : MAX_TRIES, problem);
    if (key.action == DO_HINT && play->phase != PHASE_GUESSING)
        return refuse(problem, "Hints are for when you are choosing a guess.");

    static bool (*const handlers[])(struct play *, struct key, struct problem *) = {
        [PHASE_HIDING] = key_hiding,         [PHASE_HANDOVER] = key_handover,
        [PHASE_WAITING] = key_waiting,       [PHASE_GUESSING] = key_guessing,
        [PHASE_SCORING] = key_scoring,       [PHASE_REVEALING] = key_revealing,
        [PHASE_CORRECTING] = key_correcting, [PHASE_PICKING_ROW] = key_picking,
    };
    return handlers[play->phase](play, key, problem);
}
