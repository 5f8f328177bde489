#include "board/series.h"

#include "text/write.h"

static const struct snapshot new_game;

bool series_is_playing(const struct series *series)
{
    return series->play.phase != PHASE_NO_GAME && series->play.phase != PHASE_OVER;
}

/* An untouched game is not saved, or --resume would pick it instead of the previous one. */
static bool is_worth_saving(const struct series *series, const struct snapshot *snapshot)
{
    const bool hidden_by_a_person =
        snapshot->has_secret && play_is_human(&series->play, ROLE_MAKER);
    return setup_can_be_saved(&series->setup) && setup_has(&series->setup, PLAYER_HUMAN) &&
           (snapshot->count > 0 || snapshot->hints_used > 0 || hidden_by_a_person ||
            series->match.played > 0 || series->storage->holds_file);
}

/* False if the game is not worth saving. */
static bool describe(const struct series *series, const struct snapshot *snapshot,
                     struct saved_game *saved)
{
    *saved = (struct saved_game){series->setup, series->match, series->random, *snapshot};
    saved->setup.rules = series->play.setup.rules;
    return is_worth_saving(series, snapshot);
}

/* The secret of an unfinished game is left out, since the game may be resumed. */
static void write_out_game(struct series *series, bool finished)
{
    const struct play *play = &series->play;
    const struct referee *referee = &play->referee;
    const struct code *secret = finished ? play_secret(play) : NULL;
    struct player_spelling names[ROLE_COUNT];
    struct header header = setup_header(&play->setup, names);
    header.hints = play->hints_used;
    if (referee->offender == ROLE_BREAKER)
        header.forfeit = forfeit_name(referee->forfeit);
    const bool empty = referee->game.count == 0 && !secret;
    if (!empty)
        write_game(series->transcript, &header, &referee->game, secret);
    if (!finished)
        return;
    struct saved_game next;
    const bool goes_on = series->setup.rounds > 0 &&
                         !match_is_over(&series->match, &series->setup) &&
                         describe(series, &new_game, &next);
    storage_record(series->storage, &header, empty ? NULL : &referee->game, secret,
                   goes_on ? &next : NULL);
}

/* If the maker or the computer's own solver failed, the game does not count as a loss. */
static bool was_aborted(const struct play *play)
{
    const struct referee *referee = &play->referee;
    return referee->forfeit != FORFEIT_NONE &&
           (referee->offender == ROLE_MAKER ||
            play->setup.players[ROLE_BREAKER].kind == PLAYER_COMPUTER);
}

static void record(struct series *series)
{
    const bool finished = !was_aborted(&series->play);
    const struct game *game = &series->play.referee.game;
    series->recorded = true;
    if (finished && series->setup.rounds > 0)
        series->match.results[series->match.played++] = (struct result){
            .guesses = game->count, .tries = game->rules.tries, .solved = game_won(game)};
    write_out_game(series, finished);
    if (!finished)
        storage_release(series->storage);
}

/* Whether the result is final, though a program may not have exited yet. */
static bool is_decided(const struct play *play)
{
    const bool may_be_corrected = play_is_scored_by_hand(play) && !game_won(&play->referee.game);
    return play->phase == PHASE_OVER ||
           (play->phase == PHASE_WAITING && play->referee.stage > STAGE_SCORE &&
            (play->given_up || !may_be_corrected));
}

static void leave_game(struct series *series)
{
    if (series->play.phase != PHASE_NO_GAME && !series->recorded) {
        if (is_decided(&series->play))
            record(series);
        else
            write_out_game(series, false);
    }
    play_end(&series->play);
    series->recorded = false;
}

static bool begin_game(struct series *series, const struct snapshot *snapshot,
                       struct problem *problem)
{
    const struct setup setup = match_next_game(&series->match, &series->setup);
    return setup_check_rules(&setup, problem) &&
           play_start(&series->play, &setup, snapshot, problem);
}

void series_end(struct series *series)
{
    leave_game(series);
    storage_release(series->storage);
}

bool series_start(struct series *series, const struct setup *setup, struct random random,
                  struct problem *problem)
{
    series_end(series);
    series->setup = *setup;
    series->match = (struct match){0};
    series->random = random;
    return setup_complete(&series->setup, problem) && begin_game(series, &new_game, problem);
}

bool series_resume(struct series *series, struct problem *problem)
{
    struct saved_game saved;
    series_end(series);
    if (!storage_resume(series->storage, &saved, problem))
        return false;
    series->setup = saved.setup;
    series->match = saved.match;
    series->random = saved.random;
    return begin_game(series, &saved.snapshot, problem);
}

bool series_next(struct series *series, struct problem *problem)
{
    if (setup_has(&series->setup, PLAYER_PIPE))
        return refuse(problem, "The pipe sits for one game only.");
    leave_game(series);
    if (match_is_over(&series->match, &series->setup))
        series->match = (struct match){0};
    return begin_game(series, &new_game, problem);
}

static bool use_piped_secret(struct series *series, struct problem *problem)
{
    struct game_reader *reader = series->secrets;
    struct setup setup = series->setup;
    setup.rules = reader->parser.header.rules;
    if (!setup_check_rules(&setup, problem)) {
        series->secrets = NULL;
        return false;
    }
    series->setup.rules = series->play.setup.rules = setup.rules;
    game_reader_take(reader);
    return play_set_secret(&series->play, &reader->record.code, problem);
}

static bool supply_secret(struct series *series, struct problem *problem)
{
    struct game_reader *reader = series->secrets;
    if (reader && game_reader_peek(reader) == READER_WAITING)
        return true;
    if (reader && reader->state == READER_READY)
        return use_piped_secret(series, problem);

    series->secrets = NULL;
    if (!play_is_human(&series->play, ROLE_MAKER)) {
        const struct code secret = random_code(&series->random, &series->setup.rules);
        if (!play_set_secret(&series->play, &secret, problem))
            return false;
    }
    return !reader || refuse(problem, "%s; this is a new one.",
                             reader->state == READER_BAD ? reader->problem.text
                                                         : "The input has no more secrets");
}

bool series_step(struct series *series, struct problem *problem)
{
    struct play *play = &series->play;
    bool fine = play->phase != PHASE_HIDING || supply_secret(series, problem);
    if (!fine && play->phase == PHASE_HIDING && !play_is_human(play, ROLE_MAKER))
        play_end(play); /* the breaker could not be started */
    fine &= play_step(play, problem);

    if (play->phase == PHASE_OVER && !series->recorded) {
        record(series);
    } else if (play->unsaved && series_is_playing(series) && !is_decided(play)) {
        const struct snapshot snapshot = play_snapshot(play);
        struct saved_game saved;
        if (describe(series, &snapshot, &saved))
            storage_save(series->storage, &saved);
    }
    play->unsaved = false;
    return fine;
}

void series_watch(const struct series *series, struct poll_set *waits)
{
    if (series->play.phase == PHASE_HIDING && series->secrets)
        game_reader_watch(series->secrets, waits);
    play_watch(&series->play, waits);
}
