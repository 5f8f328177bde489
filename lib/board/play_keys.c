/* What a key does at each moment of a game. */
#include "board/mend.h"
#include "board/play.h"

static bool types(struct key key, char byte)
{
    return key.action == DO_TYPE && key.value == byte;
}

static bool types_digit(struct key key)
{
    return key.action == DO_TYPE && ascii_is_digit((char)key.value);
}

static bool edit_secret(struct play *play, struct key key, struct problem *problem)
{
    return types(key, ' ') || key.action == DO_HOLD ||
           row_key(&play->row, &play->setup.rules, key, problem);
}

static bool key_hiding(struct play *play, struct key key, struct problem *problem)
{
    const struct rules *rules = &play->setup.rules;
    const bool against_a_person = play_is_human(play, ROLE_BREAKER);
    struct code secret;
    if (key.action != DO_ENTER)
        return edit_secret(play, key, problem);
    if (row_is_empty(&play->row, rules) && !against_a_person)
        return play_hide(play, NULL, problem);
    if (!row_code(&play->row, rules, &secret, problem) || !play_hide(play, &secret, problem))
        return false;
    if (against_a_person)
        play->moment = AT_HANDOVER;
    return true;
}

static bool key_scoring(struct play *play, struct key key, struct problem *problem)
{
    const int pegs = play->setup.rules.pegs;
    struct score score;
    if (key.action != DO_ENTER)
        return scoring_key(&play->scoring, pegs, key, problem);
    if (!scoring_score(&play->scoring, pegs, &score, problem))
        return false;
    if (mend_is_under_way(play))
        return mend_row(play, (struct turn){play->guess, score}, problem);
    if (play->setup.assist)
        referee_guess(&play->referee, play->guess);
    referee_score(&play->referee, score);
    play->row = row_after(&play->row, &play->setup.rules);
    play_rows_changed(play);
    return true;
}

static void ask_for_score(struct play *play)
{
    play->scoring = mend_is_under_way(play) ? scoring_of(play_position(play).turns[play->at].score)
                                            : (struct scoring){0};
    play->moment = AT_SCORING;
}

/* With --assist the referee hears a guess only with its score, so both can still be changed. */
static bool submit_guess(struct play *play, struct problem *problem)
{
    if (!row_code(&play->row, &play->setup.rules, &play->guess, problem))
        return false;
    if (play->setup.assist) {
        ask_for_score(play);
        return true;
    }
    referee_guess(&play->referee, play->guess);
    advice_clear(&play->advice);
    play->row = row_after(&play->row, &play->setup.rules);
    play->moment = AT_WAITING;
    return true;
}

static bool hint(struct play *play, struct problem *problem)
{
    struct advice *advice = &play->advice;
    if (advice->known == ADVICE_GUESS) {
        play->row = row_of_code(&play->setup.rules, advice->guess);
    } else if (advice_is_impossible(advice)) {
        return refuse(problem, "No code fits these scores, so there is no hint to give.");
    } else if (advice->wanted < ADVICE_GUESS) {
        advice->wanted++;
        play->hints += !play->setup.assist;
        play->unsaved = true;
    }
    return true;
}

/* A hint that was never seen is not counted. */
static void cancel_hint(struct play *play)
{
    struct advice *advice = &play->advice;
    const bool passed_over_facts = advice->known == ADVICE_FACTS && !advice->facts.any;
    const int unseen = (int)advice->wanted - (int)advice->known;
    play->hints -= unseen < play->hints ? unseen : play->hints;
    play->unsaved = true;
    advice->known -= passed_over_facts;
    advice_cancel(advice);
}

static bool key_guessing(struct play *play, struct key key, struct problem *problem)
{
    const struct rules *rules = &play->setup.rules;
    const bool score_follows = play->setup.assist && play->row.cursor == rules->pegs;
    if (score_follows && (types(key, ' ') || types_digit(key)))
        return submit_guess(play, problem) && key_scoring(play, key, problem);
    if (key.action == DO_ENTER)
        return submit_guess(play, problem);
    if (key.action == DO_HINT)
        return hint(play, problem);
    if (key.action != DO_ESCAPE)
        return row_key(&play->row, rules, key, problem);
    if (advice_is_pending(&play->advice))
        cancel_hint(play);
    else
        play->row = row_empty();
    return true;
}

static bool key_handover(struct play *play, struct key key, struct problem *problem)
{
    if (key.action != DO_ENTER && key.action != DO_TYPE)
        return true;
    play->moment = AT_GUESSING;
    const bool places_a_peg =
        key.action == DO_TYPE && row_color_typed(&play->setup.rules, key.value) != NO_PEG;
    return !places_a_peg || key_guessing(play, key, problem);
}

static bool key_revealing(struct play *play, struct key key, struct problem *problem)
{
    const struct rules *rules = &play->setup.rules;
    struct code secret;
    if (key.action != DO_ENTER)
        return edit_secret(play, key, problem);
    if (!row_is_empty(&play->row, rules))
        return row_code(&play->row, rules, &secret, problem) && mend_check(play, secret, problem);
    play->moment = AT_WAITING;
    return !advice_is_impossible(&play->advice) || mend_pick(play, mend_first_doubt(play), problem);
}

static bool key_correcting(struct play *play, struct key key, struct problem *problem)
{
    if (key.action == DO_ESCAPE || key.action == DO_ERASE)
        play->moment = AT_REVEALING;
    return key.action != DO_ENTER || mend_all(play, problem);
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
        play->moment = AT_GUESSING;
    } else if (key.action == DO_ENTER) {
        ask_for_score(play);
    } else if (types_digit(key) || key.action == DO_BLACKS || key.action == DO_WHITES) {
        ask_for_score(play);
        return key_scoring(play, key, problem);
    }
    return true;
}

static bool key_waiting(struct play *play, struct key key, struct problem *problem)
{
    if (key.action == DO_ENTER || types(key, ' '))
        play->due_ms = 0;
    else if (key.action == DO_TYPE)
        return refuse(problem, "It is not your move. Enter hurries the game along.");
    return true;
}

/* Backs out of a mend or, with --assist, from a score to its guess. False for any other key. */
static bool steps_back(struct play *play, struct key key)
{
    const bool scoring_own_guess = play->moment == AT_SCORING && play->setup.assist;
    if (key.action == DO_ESCAPE && mend_is_under_way(play)) {
        mend_cancel(play);
    } else if (scoring_own_guess &&
               (key.action == DO_ESCAPE || (key.action == DO_ERASE && !play->scoring.given))) {
        play->row = row_of_code(&play->setup.rules, play->guess);
        play->row.cursor = play->setup.rules.pegs;
        play->row.typed_count = -1;
        play->moment = AT_GUESSING;
    } else {
        return false;
    }
    return true;
}

bool play_key(struct play *play, struct key key, struct problem *problem)
{
    if (play->moment == AT_OVER || play->moment == AT_NO_GAME || steps_back(play, key))
        return true;
    if (key.action == DO_MEND || key.action == DO_ROW)
        return mend_pick(play, key.action == DO_ROW ? (size_t)key.value : MAX_TRIES, problem);
    if (key.action == DO_HINT && play->moment != AT_GUESSING)
        return refuse(problem, "Hints are for when you are choosing a guess.");

    static bool (*const at_moment[])(struct play *, struct key, struct problem *) = {
        [AT_HIDING] = key_hiding,         [AT_HANDOVER] = key_handover,
        [AT_WAITING] = key_waiting,       [AT_GUESSING] = key_guessing,
        [AT_SCORING] = key_scoring,       [AT_REVEALING] = key_revealing,
        [AT_CORRECTING] = key_correcting, [AT_PICKING] = key_picking,
    };
    return at_moment[play->moment](play, key, problem);
}
