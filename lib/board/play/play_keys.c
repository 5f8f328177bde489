/* What a key does in each phase of a game. */
#include "base/minmax.h"
#include "board/play/correction.h"
#include "board/play/play.h"

bool play_offers_checks(const struct play *play)
{
    return play_earns_card(play) && !play_is_puzzle(play);
}

static bool is_typed(struct key key, char byte)
{
    return key.action == DO_TYPE && key.value == byte;
}

static bool is_part_of_score(const struct play *play, struct key key)
{
    return key.action == DO_BLACKS || key.action == DO_WHITES || key.action == DO_MARK ||
           (key.action == DO_TYPE && score_editor_takes(&play->setup.rules, key.value));
}

static bool edit_secret(struct play *play, struct key key, struct problem *problem)
{
    if (key.action == DO_ESCAPE)
        play->row = row_empty();
    if (is_typed(key, ' ')) /* it holds no peg here, but still ends a name */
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
    if (!row_secret(&play->row, rules, &secret, problem) ||
        !play_set_secret(play, &secret, problem))
        return false;
    if (against_a_person)
        play->phase = PHASE_HANDOVER;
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
    if (correction_is_under_way(play))
        return correction_set_turn(play, (struct turn){play->guess, score}, problem);
    if (play->setup.assist)
        referee_guess(&play->referee, play->guess);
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
    const bool warns = play->setup.checking == CHECKING_WARNS;
    struct problem why;
    play->guess = guess;
    play->objected = play->setup.checking != CHECKING_OFF && play_offers_checks(play) &&
                     !(warns && insists) && !check_guess(play_position(play), guess, &why);
    return !play->objected ||
           refuse(problem, "%s %s", why.text, warns ? "Enter plays it." : "Hard mode refuses it.");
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
    if (!row_guess(&play->row, &play->setup.rules, &guess, problem) ||
        !passes_checks(play, guess, problem) || !accept_any_answer(play, problem))
        return false;
    if (play->setup.assist) {
        ask_for_score(play);
        return true;
    }
    referee_guess(&play->referee, play->guess);
    hint_clear(&play->hint);
    explanation_clear(&play->explanation);
    play->row = row_after(&play->row, &play->setup.rules);
    play->phase = PHASE_WAITING;
    return true;
}

/* A game gets one step of reasoning for each row, and a puzzle as many as it has. */
static bool next_hint_is_a_step(const struct play *play)
{
    const struct explanation *explanation = &play->explanation;
    return play->hint.wanted == HINT_NONE && play->at > 0 && !play->setup.assist &&
           (play_is_puzzle(play) ? !explanation->exhausted : !explanation->asked);
}

static bool ask_for_hint(struct play *play, struct problem *problem)
{
    struct hint *hint = &play->hint;
    if (!rules_check_searchable(&play->setup.rules, problem))
        return false;
    if (subprocess_running(&play->explanation.subprocess))
        return true;
    explanation_hide(&play->explanation);
    hint->must_fit = play->setup.checking == CHECKING_REFUSES;
    if (next_hint_is_a_step(play)) {
        if (!explanation_ask(&play->explanation, play_position(play), problem))
            return false;
        play->hints_used++;
        play->unsaved = true;
    } else if (hint->known == HINT_GUESS) {
        play->row = row_of_code(&play->setup.rules, hint->guess);
    } else if (hint_found_no_code(hint)) {
        return refuse(problem, "No code fits these scores, so there is no hint to give.");
    } else if (hint->wanted < HINT_GUESS) {
        hint->wanted++;
        play->hints_used += !play->setup.assist;
        play->unsaved = true;
    }
    return true;
}

/* A hint that was never seen is not counted. */
static void cancel_hint(struct play *play)
{
    struct hint *hint = &play->hint;
    const bool passed_over_facts = hint->known == HINT_FACTS && !hint->facts.any;
    const bool explaining = subprocess_running(&play->explanation.subprocess);
    const int unseen = explaining ? 1 : (int)hint->wanted - (int)hint->known;
    if (explaining)
        explanation_clear(&play->explanation);
    play->hints_used -= min(unseen, play->hints_used);
    play->unsaved = true;
    hint->known -= passed_over_facts;
    hint_cancel(hint);
}

/* With --assist, a score may be typed straight after its guess. */
static bool starts_score(const struct play *play, struct key key)
{
    const struct rules *rules = &play->setup.rules;
    const bool goes_on_with_name =
        rules->named && key.action == DO_TYPE && ascii_is_letter((char)key.value);
    return play->setup.assist && play->row.cursor == rules->pegs && !goes_on_with_name &&
           (is_typed(key, ' ') || is_part_of_score(play, key));
}

/* While the notes are open they take the keyboard. A click on the board closes them. */
static bool is_for_notes(struct play *play, struct key key)
{
    if (key.action == DO_COLOR || key.action == DO_HOLE || key.action == DO_HOLD)
        play->notes_editor.open = false;
    return key.action == DO_TAB || key.action == DO_NOTE ||
           (play->notes_editor.open && key.action != DO_HINT);
}

static bool key_guessing(struct play *play, struct key key, struct problem *problem)
{
    const struct rules *rules = &play->setup.rules;
    if (is_for_notes(play, key)) {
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
    if (play_awaits_hint(play))
        cancel_hint(play);
    else if (play->explanation.text[0])
        explanation_hide(&play->explanation);
    else
        play->row = row_empty();
    return true;
}

static bool key_handover(struct play *play, struct key key, struct problem *problem)
{
    if (key.action != DO_ENTER && key.action != DO_TYPE)
        return true;
    play->phase = PHASE_GUESSING;
    const bool places_a_peg =
        key.action == DO_TYPE && (color_typed(&play->setup.rules, key.value) != NO_PEG ||
                                  colors_use(&play->setup.rules, key.value));
    return !places_a_peg || key_guessing(play, key, problem);
}

static bool key_revealing(struct play *play, struct key key, struct problem *problem)
{
    const struct rules *rules = &play->setup.rules;
    struct code secret;
    if (key.action != DO_ENTER)
        return edit_secret(play, key, problem);
    if (!row_is_empty(&play->row, rules))
        return row_secret(&play->row, rules, &secret, problem) &&
               correction_check_secret(play, secret, problem);
    play->phase = PHASE_WAITING;
    return !hint_found_no_code(&play->hint) ||
           correction_pick_row(play, first_suspect_row(play), problem);
}

static bool key_correcting(struct play *play, struct key key, struct problem *problem)
{
    if (key.action == DO_ESCAPE || key.action == DO_ERASE)
        play->phase = PHASE_REVEALING;
    return key.action != DO_ENTER || correction_rescore_all(play, problem);
}

static bool key_picking(struct play *play, struct key key, struct problem *problem)
{
    const struct position position = play_position(play);
    play->guess = position.turns[play->at].guess;
    if (key.action == DO_UP) {
        play->at -= play->at > 0;
    } else if (key.action == DO_DOWN) {
        play->at += play->at + 1 < position.count;
    } else if (key.action == DO_ENTER && play->setup.assist) {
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
    if (key.action == DO_ENTER || is_typed(key, ' '))
        play->due_ms = 0;
    else if (key.action == DO_TYPE)
        return refuse(problem, "It is not your move. Enter hurries the game along.");
    return true;
}

/* Cancels a correction or, with --assist, goes back from a score to its guess. False if the key
 * does neither. */
static bool step_back(struct play *play, struct key key)
{
    const bool scoring_own_guess = play->phase == PHASE_SCORING && play->setup.assist;
    if (key.action == DO_ESCAPE && correction_is_under_way(play)) {
        correction_cancel(play);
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
    if (play->phase == PHASE_OVER || play->phase == PHASE_NO_GAME || step_back(play, key))
        return true;
    if (key.action == DO_CHECKS) {
        if (!play_offers_checks(play))
            return refuse(problem, "Checks are for a game in which you guess on this board.");
        play->setup.checking = (play->setup.checking + 1) % CHECKING_COUNT;
        play->objected = false;
        play->unsaved = true;
        return true;
    }
    if (key.action == DO_CORRECT || key.action == DO_ROW)
        return correction_pick_row(play, key.action == DO_ROW ? (size_t)key.value : MAX_TRIES,
                                   problem);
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
