#include "board/series.h"

#include "text/write.h"

static const struct headway no_headway;

bool series_is_playing(const struct series *series)
{
    return series->play.moment != AT_NO_GAME && series->play.moment != AT_OVER;
}

/* A game that nobody has put anything into yet would only hide the last one from --resume. */
static bool is_worth_saving(const struct series *series, const struct headway *headway)
{
    const bool hidden_by_a_person = headway->has_secret && play_is_human(&series->play, ROLE_MAKER);
    return saved_can_hold(&series->setup) && setup_has(&series->setup, PLAYER_HUMAN) &&
           (headway->count > 0 || headway->hints > 0 || hidden_by_a_person ||
            series->match.played > 0 || series->archive->holds_file);
}

static void save(struct series *series, const struct headway *headway)
{
    if (!is_worth_saving(series, headway))
        return;
    struct saved saved = {series->setup, series->match, series->random, *headway};
    saved.setup.rules = series->play.setup.rules;
    archive_save(series->archive, &saved);
}

static void score_match(struct series *series)
{
    const struct game *game = &series->play.referee.game;
    series->match.results[series->match.played++] = (struct result){
        .guesses = game->count, .tries = game->rules.tries, .solved = game_won(game)};
}

/* An unfinished game keeps its secret to itself, since it may be resumed. */
static void keep_game(struct series *series, bool finished)
{
    const struct play *play = &series->play;
    const struct referee *referee = &play->referee;
    const struct code *secret = finished ? play_secret(play) : NULL;
    struct player_spelling names[ROLE_COUNT];
    struct header header = setup_header(&play->setup, names);
    header.hints = play->hints;
    if (referee->offender == ROLE_BREAKER)
        header.forfeit = forfeit_name(referee->forfeit);
    if (referee->game.count == 0 && !secret)
        return;
    write_game(series->transcript, &header, &referee->game, secret);
    if (finished)
        archive_record(series->archive, &header, &referee->game, secret);
}

/* A game that one of our own tools, or any maker, walked out of is not the breaker's loss. */
static bool was_cut_off(const struct play *play)
{
    const struct referee *referee = &play->referee;
    return referee->forfeit != FORFEIT_NONE &&
           (referee->offender == ROLE_MAKER ||
            play->setup.players[ROLE_BREAKER].kind == PLAYER_COMPUTER);
}

static void record(struct series *series)
{
    const bool finished = !was_cut_off(&series->play);
    series->recorded = true;
    keep_game(series, finished);
    if (!finished) {
        archive_release(series->archive);
        return;
    }
    if (series->setup.rounds > 0)
        score_match(series);
    if (series->setup.rounds > 0 && !match_is_over(&series->match, &series->setup))
        save(series, &no_headway);
    else
        archive_discard(series->archive);
}

/* Whether the result stands, though a program may still be taking its leave. */
static bool is_decided(const struct play *play)
{
    const bool may_be_mended = play_is_scored_by_hand(play) && !game_won(&play->referee.game);
    return play->moment == AT_OVER ||
           (play->moment == AT_WAITING && play->referee.stage > STAGE_SCORE &&
            (play->given_up || !may_be_mended));
}

static void leave_game(struct series *series)
{
    if (series->play.moment != AT_NO_GAME && !series->recorded) {
        if (is_decided(&series->play))
            record(series);
        else
            keep_game(series, false);
    }
    play_end(&series->play);
    series->recorded = false;
}

static bool begin_game(struct series *series, const struct headway *headway,
                       struct problem *problem)
{
    const struct setup setup = match_next_game(&series->match, &series->setup);
    return play_start(&series->play, &setup, headway, problem);
}

void series_end(struct series *series)
{
    leave_game(series);
    archive_release(series->archive);
}

bool series_start(struct series *series, const struct setup *setup, struct random random,
                  struct problem *problem)
{
    series_end(series);
    series->setup = *setup;
    series->match = (struct match){0};
    series->random = random;
    return setup_complete(&series->setup, problem) && begin_game(series, &no_headway, problem);
}

bool series_resume(struct series *series, struct problem *problem)
{
    struct saved saved;
    series_end(series);
    if (!archive_resume(series->archive, &saved))
        return refuse(problem, "there is no unfinished game to resume");
    series->setup = saved.setup;
    series->match = saved.match;
    series->random = saved.random;
    return begin_game(series, &saved.headway, problem);
}

bool series_next(struct series *series, struct problem *problem)
{
    if (setup_has(&series->setup, PLAYER_PIPE))
        return refuse(problem, "The pipe sits for one game only.");
    leave_game(series);
    if (match_is_over(&series->match, &series->setup))
        series->match = (struct match){0};
    return begin_game(series, &no_headway, problem);
}

static bool deal_piped_secret(struct series *series, struct problem *problem)
{
    struct feed *feed = series->secrets;
    series->setup.rules = series->play.setup.rules = feed->parser.header.rules;
    feed_take(feed);
    return play_hide(&series->play, &feed->record.code, problem);
}

static bool deal(struct series *series, struct problem *problem)
{
    struct feed *feed = series->secrets;
    if (feed && feed_peek(feed) == FEED_WAITING)
        return true;
    if (feed && feed->state == FEED_READY)
        return deal_piped_secret(series, problem);

    series->secrets = NULL;
    if (!play_is_human(&series->play, ROLE_MAKER)) {
        const struct code secret = random_code(&series->random, &series->setup.rules);
        if (!play_hide(&series->play, &secret, problem))
            return false;
    }
    return !feed ||
           refuse(problem, "%s; this is a new one.",
                  feed->state == FEED_BAD ? feed->problem.text : "The input has no more secrets");
}

bool series_step(struct series *series, struct problem *problem)
{
    struct play *play = &series->play;
    bool fine = play->moment != AT_HIDING || deal(series, problem);
    if (!fine && play->moment == AT_HIDING && !play_is_human(play, ROLE_MAKER))
        play_end(play); /* the breaker could not be started */
    fine &= play_step(play, problem);

    if (play->moment == AT_OVER && !series->recorded) {
        record(series);
    } else if (play->unsaved && series_is_playing(series) && !is_decided(play)) {
        const struct headway headway = play_headway(play);
        save(series, &headway);
    }
    play->unsaved = false;
    return fine;
}

void series_watch(const struct series *series, struct poll_set *watch)
{
    if (series->play.moment == AT_HIDING && series->secrets)
        feed_watch(series->secrets, watch);
    play_watch(&series->play, watch);
}
