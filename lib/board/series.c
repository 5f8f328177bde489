#include "board/series.h"

#include <inttypes.h>

#include "text/write.h"

enum { FLOURISH_FRAME_MS = 50 };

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
    const bool has_own_rows = snapshot->count > 0 && !play_is_puzzle(&series->play);
    return setup_can_be_saved(&series->setup) && setup_has(&series->setup, PLAYER_HUMAN) &&
           (has_own_rows || snapshot->hints_used > 0 || !notes_are_empty(&snapshot->notes) ||
            hidden_by_a_person || series->match.played > 0 || series->storage->holds_file);
}

/* False if the game is not worth saving. */
static bool describe(const struct series *series, const struct snapshot *snapshot,
                     struct saved_game *saved)
{
    *saved = (struct saved_game){series->setup, series->match, series->random, *snapshot};
    saved->setup.rules = series->play.setup.rules;
    saved->setup.checking = series->play.setup.checking;
    saved->setup.puzzle = series->play.setup.puzzle;
    return is_worth_saving(series, snapshot);
}

static void save(struct series *series)
{
    const struct snapshot snapshot = play_snapshot(&series->play);
    struct saved_game saved;
    if (describe(series, &snapshot, &saved))
        storage_save(series->storage, &saved);
}

/* NULL unless the setup is of a daily that is over. Another board may have ended it just now. */
static const struct daily *finished_daily(struct series *series)
{
    const struct setup *setup = &series->setup;
    if (!setup->daily.text[0])
        return NULL;
    storage_refresh(series->storage);
    const struct daily *daily =
        statistics_daily(&series->storage->statistics, &setup->rules, setup->puzzle.text[0]);
    return daily_is_over(daily, &setup->daily) ? daily : NULL;
}

/* The history has more keys than the transcript, whose lines must not depend on the clock. */
static void add_to_history(struct series *series, struct header header, const struct game *game,
                           const struct code *secret)
{
    const struct date date = series->setup.daily.text[0] ? series->setup.daily : clock_today();
    const int mean = grades_skill(&series->card.grades);
    char seconds[24], skill[16];
    snprintf(seconds, sizeof seconds, "%" PRId64, series->play.played_ms / 1000);
    snprintf(skill, sizeof skill, "%d", mean);
    header.date = date.text;
    header.seconds = seconds;
    header.skill = mean >= 0 ? skill : NULL;
    header.daily = series->setup.daily.text[0] ? "1" : NULL;
    if (header.daily)
        series->shown_daily = date;
    struct saved_game next;
    const bool goes_on = series->setup.rounds > 0 &&
                         !match_is_over(&series->match, &series->setup) &&
                         describe(series, &new_game, &next);
    storage_record(series->storage, &header, finished_daily(series) ? NULL : game, secret,
                   goes_on ? &next : NULL);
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
    if (finished && !series->recorded)
        add_to_history(series, header, empty ? NULL : &referee->game, secret);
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
    if (finished && series->setup.rounds > 0) {
        series->match.hints[series->match.played] = series->play.hints_used;
        series->match.results[series->match.played++] = (struct result){
            .guesses = game->count, .tries = game->rules.tries, .solved = game_won(game)};
    }
    write_out_game(series, finished);
    series->recorded = true;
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
        if (is_decided(&series->play)) {
            record(series);
        } else {
            write_out_game(series, false);
            if (series->storage->holds_file) /* for the time since the last row */
                save(series);
        }
    }
    play_end(&series->play);
    puzzle_source_clear(&series->puzzle);
    card_clear(&series->card);
    series->ended = series->recorded = false;
    series->flourish_ends_ms = series->timed_since_ms = 0;
}

static bool begin_game(struct series *series, const struct snapshot *snapshot,
                       struct problem *problem)
{
    const struct setup setup = match_next_game(&series->match, &series->setup);
    const struct random random = {setup_has(&setup, PLAYER_EVIL) ? random_next(&series->random)
                                                                 : 0};
    return setup_check_rules(&setup, problem) &&
           play_start(&series->play, &setup, snapshot, random, problem);
}

static bool begin_new_game(struct series *series, struct problem *problem)
{
    const struct setup *setup = &series->setup;
    if (setup->puzzle.text[0]) {
        char drawn[24];
        snprintf(drawn, sizeof drawn, "%" PRIu64, random_next(&series->random));
        const char *seed = setup->daily.text[0] ? setup->daily.text : series->seed;
        series->puzzles_made = seed ? series->puzzles_made + 1 : 1;
        if (!puzzle_source_make(&series->puzzle, setup, seed ? seed : drawn, series->puzzles_made,
                                problem))
            return false;
    }
    return begin_game(series, &new_game, problem);
}

void series_end(struct series *series)
{
    leave_game(series);
    storage_release(series->storage);
}

static bool show_daily(struct series *series, const struct daily *daily, struct problem *problem)
{
    struct play *play = &series->play;
    series->setup.rules.tries = daily->rules.tries;
    series->setup.puzzle = daily->puzzle;
    if (!begin_game(series, &daily->game, problem))
        return false;
    if (!game_over(&play->referee.game))
        play_give_up(play);
    series->recorded = true; /* so it goes to the transcript, but not to the history again */
    write_out_game(series, true);
    series->puzzles_made = 1;
    series->shown_daily = daily->date;
    return true;
}

static bool begin_daily(struct series *series, struct problem *problem)
{
    const struct setup *setup = &series->setup;
    const struct daily *daily = finished_daily(series);
    if (daily) {
        random_code(&series->random, &setup->rules); /* the next game has the next secret */
        return show_daily(series, daily, problem);
    }
    struct unfinished games[SAVED_FILES];
    for (int i = 0, count = storage_list_unfinished(games); i < count; i++)
        if (setup_is_same_daily(&games[i].setup, setup))
            return series_resume(series, &games[i].file, problem);
    return begin_new_game(series, problem);
}

static bool set_up(struct series *series, const struct setup *setup, struct problem *problem)
{
    series_end(series);
    series->setup = *setup;
    series->match = (struct match){0};
    series->puzzles_made = 0;
    return setup_complete(&series->setup, problem);
}

bool series_start(struct series *series, const struct setup *setup, struct random random,
                  struct problem *problem)
{
    if (!set_up(series, setup, problem))
        return false;
    series->random = random;
    return setup->daily.text[0] ? begin_daily(series, problem) : begin_new_game(series, problem);
}

bool series_start_puzzle(struct series *series, const struct setup *setup, struct position rows,
                         struct problem *problem)
{
    return set_up(series, setup, problem) && setup_check_rules(setup, problem) &&
           puzzle_source_give(&series->puzzle, setup, rows, problem) &&
           begin_game(series, &new_game, problem);
}

bool series_resume(struct series *series, const struct path *file, struct problem *problem)
{
    struct saved_game saved;
    series_end(series);
    if (file ? !storage_resume_file(series->storage, file, &saved, problem)
             : !storage_resume(series->storage, &saved, problem))
        return false;
    series->setup = saved.setup;
    series->match = saved.match;
    series->random = saved.random;
    series->seed = NULL;
    return begin_game(series, &saved.snapshot, problem);
}

bool series_next(struct series *series, struct problem *problem)
{
    if (setup_has(&series->setup, PLAYER_PIPE))
        return refuse(problem, "The pipe sits for one game only.");
    leave_game(series);
    series->setup.checking = series->play.setup.checking;
    series->setup.daily.text[0] = '\0';
    if (match_is_over(&series->match, &series->setup))
        series->match = (struct match){0};
    return begin_new_game(series, problem);
}

/* A puzzle is a game that has one try left. */
static bool supply_puzzle(struct series *series, struct problem *problem)
{
    const struct puzzle_source *source = &series->puzzle;
    struct setup setup = series->setup;
    if (!puzzle_source_step(&series->puzzle, &setup.rules, problem))
        return false;
    if (!source->game.has_secret)
        return true;
    setup.rules.tries = (int)source->game.count + 1;
    setup.puzzle = source->level;
    play_end(&series->play);
    return play_start(&series->play, &setup, &source->game, series->random, problem);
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

/* A person's game gets a card. One that was given up, or is only shown again, gets no flourish. */
static void end_game(struct series *series)
{
    const struct play *play = &series->play;
    series->ended = true;
    if (was_aborted(play) || !play_earns_card(play))
        return;
    if (!play_is_puzzle(play))
        card_start(&series->card, play_position(play), play_secret(play));
    if (!play->given_up && !series->recorded)
        series->flourish_ends_ms = clock_ms() + FLOURISH_MS;
}

void series_end_flourish(struct series *series)
{
    series->flourish_ends_ms = 0;
    if (series->ended && !series->recorded)
        record(series);
}

static void step_ending(struct series *series)
{
    const struct grades *grades = &series->card.grades;
    if (!series->ended)
        end_game(series);
    card_step(&series->card, play_position(&series->play));
    if (clock_ms() >= series->flourish_ends_ms)
        series_end_flourish(series);
    else if (!series->recorded && (grades->graded || !subprocess_running(&grades->subprocess)))
        record(series);
}

bool series_step(struct series *series, struct problem *problem)
{
    struct play *play = &series->play;
    bool fine =
        play->phase != PHASE_HIDING ||
        (play_is_puzzle(play) ? supply_puzzle(series, problem) : supply_secret(series, problem));
    if (!fine && play->phase == PHASE_HIDING && !play_is_human(play, ROLE_MAKER))
        play_end(play); /* there is no puzzle, or the breaker could not be started */
    fine &= play_step(play, problem);

    if (play->phase == PHASE_OVER)
        step_ending(series);
    else if (play->unsaved && series_is_playing(series) && !is_decided(play))
        save(series);
    play->unsaved = false;
    return fine;
}

void series_keep_time(struct series *series, bool on_view)
{
    const enum phase phase = series->play.phase;
    const int64_t now = clock_ms();
    if (series->timed_since_ms != 0)
        series->play.played_ms += now - series->timed_since_ms;
    const bool runs = on_view && phase > PHASE_HANDOVER && phase < PHASE_OVER && !series->recorded;
    series->timed_since_ms = runs ? now : 0;
}

void series_watch(const struct series *series, struct poll_set *waits)
{
    if (series->play.phase == PHASE_HIDING && series->secrets)
        game_reader_watch(series->secrets, waits);
    if (series->flourish_ends_ms != 0)
        poll_set_deadline(waits, clock_ms() + FLOURISH_FRAME_MS);
    subprocess_watch(&series->puzzle.subprocess, waits);
    card_watch(&series->card, waits);
    play_watch(&series->play, waits);
}
