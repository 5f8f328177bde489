#include "board/modes/mode.h"

#include <inttypes.h>

static const struct snapshot new_game;

static bool can_be_saved(const struct session *session)
{
    return setup_can_be_saved(&session->setup) && setup_has(&session->setup, PLAYER_HUMAN);
}

bool mode_begin_game(struct session *session, const struct setup *setup,
                     const struct snapshot *snapshot, struct problem *problem)
{
    const struct setup game = setup_for_game(setup, session->match.played);
    const uint64_t evil_seed = setup_has(&game, PLAYER_EVIL) ? random_next(&session->random) : 0;
    play_end(&session->play);
    session->asks_for_room = can_be_saved(session) && !storage_has_room(session->storage);
    return setup_check_rules(&game, problem) &&
           play_start(&session->play, &game, snapshot ? snapshot : &new_game, evil_seed, problem);
}

bool mode_load_game(struct session *session, int file, struct problem *problem)
{
    struct saved_game saved;
    if (!storage_resume(session->storage, file, &saved, problem))
        return false;
    session->setup = saved.setup;
    session->match = saved.match;
    session->random = saved.random;
    session->seed = NULL;
    session->input = NULL;
    return mode_begin_game(session, &session->setup, &saved.snapshot, problem);
}

static struct saved_game saved_game_of(const struct session *session, struct snapshot snapshot)
{
    struct saved_game saved = {session->setup, session->match, session->random, snapshot};
    saved.setup.rules = session->play.setup.rules;
    saved.setup.checking = session->play.setup.checking;
    saved.setup.puzzle = session->play.setup.puzzle;
    return saved;
}

/* An untouched game is not saved, or --resume would pick it instead of the previous one. */
bool mode_save_game(struct session *session)
{
    const struct play *play = &session->play;
    const bool touched = (play_position(play).count > 0 && !play_is_puzzle(play)) ||
                         play->hints_used > 0 || !notes_are_empty(&play->notes) ||
                         (play->has_secret && play_is_human(play, ROLE_MAKER)) ||
                         session->match.played > 0 || session->storage->file.number;
    if (!touched || !can_be_saved(session))
        return true;
    const struct saved_game saved = saved_game_of(session, play_snapshot(play));
    session->asks_for_room = !storage_save(session->storage, &saved);
    return !session->asks_for_room;
}

bool mode_game_is_decided(const struct session *session)
{
    const struct play *play = &session->play;
    const bool may_be_corrected = play_is_scored_by_hand(play) && !game_won(&play->referee.game);
    return play->phase == PHASE_OVER ||
           (play->phase == PHASE_WAITING && play->referee.stage > STAGE_SCORE &&
            (play->given_up || !may_be_corrected));
}

/* Returns the game line, which points into `names`. */
static struct header write_out_game(const struct session *session, const struct code *secret,
                                    struct player_spelling names[ROLE_COUNT])
{
    const struct referee *referee = &session->play.referee;
    struct header line = setup_header(&session->play.setup, names);
    line.hints = session->play.hints_used;
    if (referee->offender == ROLE_BREAKER)
        line.forfeit = forfeit_names[referee->forfeit];
    if (referee->game.count > 0 || secret)
        write_game(session->transcript, &line, &referee->game, secret);
    return line;
}

/* If the maker or the computer's own solver failed, the game does not count as a loss. */
static bool was_aborted(const struct play *play)
{
    const struct referee *referee = &play->referee;
    return referee->forfeit != FORFEIT_NONE &&
           (referee->offender == ROLE_MAKER ||
            play->setup.players[ROLE_BREAKER].kind == PLAYER_COMPUTER);
}

/* The history has more keys than the transcript, whose lines must not depend on the clock. */
void mode_finish_game(struct session *session)
{
    const struct play *play = &session->play;
    const struct code *secret = was_aborted(play) ? NULL : play_secret(play);
    struct player_spelling names[ROLE_COUNT];
    struct header line = write_out_game(session, secret, names);
    const bool was_counted = session->finished;
    session->finished = true;
    session->asks_for_room = false;
    if (was_counted || was_aborted(play)) {
        held_file_release(&session->storage->file);
        return;
    }
    const struct date today = clock_today();
    const struct string seconds = string_format("%" PRId64, play->played_ms / 1000);
    line.date = today.text;
    line.seconds = seconds.text;
    const bool goes_on = session->mode->record && session->mode->record(session, &line);
    const struct saved_game next = saved_game_of(session, new_game);
    storage_finish(session->storage, &session->storage->file, &line, &play->referee.game, secret,
                   goes_on && can_be_saved(session) ? &next : NULL);
}

/* The secret of an unfinished game is not written out, since the game may be resumed. */
void mode_leave_game(struct session *session)
{
    struct player_spelling names[ROLE_COUNT];
    if (session->play.phase != PHASE_NO_GAME && !session->finished) {
        if (mode_game_is_decided(session))
            mode_finish_game(session);
        else
            write_out_game(session, NULL, names);
        if (!session->finished && !mode_save_game(session)) /* for the time since its row */
            storage_warn_of_room(session->storage);
    }
    storage_record(session->storage, -1);
    play_end(&session->play);
    subprocess_end(&session->puzzle_maker);
    review_clear(&session->review);
    session->finished = session->asks_for_room = false;
    session->to_confirm = DO_NOTHING;
    session->timed_since_ms = 0;
}
