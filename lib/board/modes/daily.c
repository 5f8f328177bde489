/* The daily: one attempt at a code or a puzzle that the date decides. Practice follows it. */
#include <stdlib.h>

#include "board/modes/mode.h"

static const struct mode *plain_mode(const struct session *session)
{
    return session->setup.puzzle.text[0] ? &puzzle_mode : &practice_mode;
}

/* NULL unless it is over. Another board may have ended it just now. */
static const struct daily *finished_daily(const struct session *session)
{
    const struct setup *setup = &session->setup;
    storage_refresh(session->storage);
    return dailies_on(
        statistics_dailies(&session->storage->statistics, &setup->rules, setup->puzzle.text[0]),
        &setup->daily);
}

/* It is shown under the rules that it was played by, which have the same codes. */
static bool show_again(struct session *session, const struct daily *daily, struct problem *problem)
{
    struct setup setup = session->setup;
    struct snapshot rows = snapshot_of(&(struct header){.hints = daily->hints},
                                       game_position(&daily->game), &daily->secret);
    rows.seconds = daily->seconds;
    setup.rules = daily->game.rules;
    setup.rules.secrets = session->setup.rules.secrets;
    setup.rules.guesses = session->setup.rules.guesses;
    setup.puzzle = daily->level;
    if (!mode_begin_game(session, &setup, &rows, problem))
        return false;
    if (!game_over(&daily->game))
        play_give_up(&session->play);
    random_code(&session->random, &setup.rules); /* the next game has the next secret */
    session->puzzles_made = 1;
    session->shown_daily = daily->date;
    session->finished = true; /* so it goes to the transcript, but not to the history again */
    mode_finish_game(session);
    return true;
}

static bool start(struct session *session, struct problem *problem)
{
    const struct daily *daily = finished_daily(session);
    if (daily)
        return show_again(session, daily, problem);
    struct unfinished *games;
    int file = 0;
    for (size_t i = storage_list_unfinished(&games); i-- > 0;)
        if (setup_is_same_daily(&games[i].setup, &session->setup))
            file = games[i].file;
    free(games);
    return file ? mode_load_game(session, file, problem)
                : plain_mode(session)->start(session, problem);
}

/* Without a seed, the secrets that follow the day's are fresh ones. */
static bool step(struct session *session, struct problem *problem)
{
    const struct random fresh = session->random;
    const bool draws = session->play.phase == PHASE_HIDING && !session->seed;
    if (draws)
        session->random = random_from_text(session->setup.daily.text);
    const bool fine = plain_mode(session)->step(session, problem);
    if (draws)
        session->random = fresh;
    return fine;
}

/* If another board has finished it meanwhile, this attempt was practice. */
static bool mark_as_daily(struct session *session, struct header *line)
{
    session->shown_daily = session->setup.daily;
    if (!finished_daily(session)) {
        line->date = session->setup.daily.text;
        line->daily = "1";
    }
    return false;
}

static void go_on_to_practice(struct session *session)
{
    session->setup.daily.text[0] = '\0';
    session->setup.mode = session->setup.puzzle.text[0] ? MODE_PUZZLE : MODE_PRACTICE;
}

const struct mode daily_mode = {"practise", start, step, NULL, mark_as_daily, go_on_to_practice};
