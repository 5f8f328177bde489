#include "board/modes/session.h"

static const struct mode *const modes[MODE_COUNT] = {
    [MODE_PRACTICE] = &practice_mode, [MODE_DAILY] = &daily_mode,   [MODE_PUZZLE] = &puzzle_mode,
    [MODE_MATCH] = &match_mode,       [MODE_ASSIST] = &assist_mode, [MODE_REPLAY] = &replay_mode,
};

void session_end(struct session *session)
{
    mode_leave_game(session);
    replay_end(session);
    held_file_release(&session->storage->file);
    session->replay.number = session->puzzles_made = 0;
    session->wants_next = false;
    session->match = (struct match){0};
    session->input = NULL;
}

/* A game that cannot get its secret or its players is taken off the board. */
static bool drop_game_unless(struct session *session, bool fine)
{
    if (!fine && session->play.phase == PHASE_HIDING && !play_is_human(&session->play, ROLE_MAKER))
        play_end(&session->play);
    return fine;
}

static bool start_game(struct session *session, struct problem *problem)
{
    session->mode = modes[session->setup.mode];
    return drop_game_unless(session, session->mode->start(session, problem));
}

static bool check_pipe(const struct session *session, struct problem *problem)
{
    return !setup_has(&session->setup, PLAYER_PIPE) ||
           refuse(problem, "The pipe sits for one game only.");
}

bool session_start(struct session *session, const struct setup *setup, const char *seed,
                   struct game_reader *secrets, struct problem *problem)
{
    struct setup complete = *setup;
    if (!check_pipe(session, problem) ||
        !rule_options_attach_lists(&session->storage->lists, &complete.rules, problem) ||
        !setup_complete(&complete, problem) || !setup_check_rules(&complete, problem))
        return false;
    if (play_is_under_way(&session->play) && setup_is_same_daily(&complete, &session->play.setup))
        return true;
    session_end(session);
    session->setup = complete;
    session->seed = seed;
    session->input = secrets;
    session->random =
        seed ? random_from_text(seed) : (struct random){random_next(&session->unseeded)};
    return start_game(session, problem);
}

bool session_resume(struct session *session, int file, struct problem *problem)
{
    if (!check_pipe(session, problem))
        return false;
    session_end(session);
    const bool loaded = mode_load_game(session, file, problem);
    session->mode = modes[session->setup.mode];
    return loaded;
}

void session_replay(struct session *session, struct game_reader *games, const struct player *person)
{
    session_end(session);
    session->setup = (struct setup){.mode = MODE_REPLAY, .players[ROLE_BREAKER] = *person};
    session->input = games;
    start_game(session, IGNORED_PROBLEM);
}

static bool start_next_game(struct session *session, struct problem *problem)
{
    session->wants_next = false;
    if (!check_pipe(session, problem))
        return false;
    session->setup.checking = session->play.setup.checking;
    mode_leave_game(session);
    storage_renew_words(session->storage, &session->setup.rules);
    if (session->mode->next)
        session->mode->next(session);
    return start_game(session, problem);
}

static bool give_up(struct session *session, enum action action, bool confirmed,
                    struct problem *problem)
{
    struct play *play = &session->play;
    if (play->phase == PHASE_HIDING || play->phase == PHASE_HANDOVER)
        return refuse(problem, "This game has not begun yet.");
    if (session->setup.rounds > 0 && !play_is_human(play, ROLE_BREAKER))
        return refuse(problem, "The computer does not give up.");
    if (confirmed)
        play_give_up(play);
    session->to_confirm = confirmed ? DO_NOTHING : action;
    session->wants_next = confirmed && action == DO_NEW && session->setup.mode != MODE_MATCH;
    return true;
}

bool session_key(struct session *session, struct key key, struct problem *problem)
{
    const bool confirmed = key.action == session->to_confirm, asked = session->asks_for_room;
    const bool declined = key.action == DO_ESCAPE && (asked || session->to_confirm != DO_NOTHING);
    if (session->play.phase == PHASE_NO_GAME)
        return true;
    if (key.action != DO_DROP) {
        session->to_confirm = DO_NOTHING;
        session->asks_for_room = false;
    }
    if (asked && key.action == DO_GIVE_UP) {
        storage_give_up_oldest(session->storage);
        mode_save_game(session);
        return true;
    }
    if (declined || (session->mode->key && session->mode->key(session, key)))
        return true;
    if (session->play.phase != PHASE_OVER)
        return key.action == DO_NEW || key.action == DO_GIVE_UP
                   ? give_up(session, key.action, confirmed, problem)
                   : play_key(&session->play, key, problem);
    session->wants_next |= key.action == DO_NEW;
    return !(key.action == DO_TYPE || key.action == DO_HINT || key.action == DO_GIVE_UP) ||
           refuse(problem, "This game is over.");
}

/* The strategy that the hints follow, or the one that played if mm-review can grade by it. */
static bool start_review(struct session *session, struct problem *problem)
{
    const struct play *play = &session->play;
    const struct player *breaker = &play->setup.players[ROLE_BREAKER];
    enum strategy strategy = player_strategy(breaker, &play->setup.rules);
    if (breaker->kind != PLAYER_COMPUTER || strategy_method(strategy) != METHOD_GREEDY)
        strategy = strategy_default(&play->setup.rules);
    return review_start(&session->review, play_position(play), play_secret(play), strategy,
                        problem);
}

bool session_review(struct session *session, struct problem *problem)
{
    const struct play *play = &session->play;
    if (play->phase != PHASE_OVER)
        return refuse(problem, "The review opens when the game is over.");
    if (play_is_puzzle(play))
        return refuse(problem, "A puzzle has only one guess, so there is nothing to review.");
    if (play_position(play).count == 0)
        return refuse(problem, "This game has no rows to review.");
    return session->review.graded || review_is_pending(&session->review) ||
           start_review(session, problem);
}

static bool step_game(struct session *session, struct problem *problem)
{
    struct play *play = &session->play;
    bool fine = drop_game_unless(session, session->mode->step(session, problem));
    const bool was_over = play->phase == PHASE_OVER;
    do
        fine &= play_step(play, problem);
    while (hint_step(play));
    if (play->phase == PHASE_OVER && !session->finished)
        mode_finish_game(session);
    else if (play->unsaved && play_is_under_way(play) && !mode_game_is_decided(session))
        mode_save_game(session);
    play->unsaved = false;
    if (play->phase == PHASE_OVER && !was_over && play_is_counted(play) && !play_is_puzzle(play) &&
        play->referee.forfeit == FORFEIT_NONE)
        start_review(session, IGNORED_PROBLEM);
    return fine;
}

static void keep_time(struct session *session, bool on_view)
{
    const enum phase phase = session->play.phase;
    const int64_t now = clock_ms();
    if (session->timed_since_ms != 0)
        session->play.played_ms += now - session->timed_since_ms;
    const bool runs = on_view && phase > PHASE_HANDOVER && phase < PHASE_OVER && !session->finished;
    session->timed_since_ms = runs ? now : 0;
}

bool session_step(struct session *session, bool on_view, struct problem *problem)
{
    bool fine = true;
    keep_time(session, on_view);
    if (on_view && session->play.phase != PHASE_NO_GAME)
        fine = step_game(session, problem);
    if (session->wants_next && session->play.phase == PHASE_OVER &&
        session->setup.mode != MODE_REPLAY)
        fine = start_next_game(session, problem) && step_game(session, problem);
    fine &= review_step(&session->review, &session->play.setup.rules, problem);
    if (session->play.given_up || !subprocess_running(&session->review.grader))
        storage_record(session->storage,
                       session->play.given_up ? -1 : review_skill(&session->review));
    keep_time(session, on_view);
    return fine;
}

void session_watch(const struct session *session, bool on_view, struct poll_set *waits)
{
    subprocess_watch(&session->review.grader, waits);
    subprocess_watch(&session->review.solver, waits);
    if (!on_view || session->play.phase == PHASE_NO_GAME)
        return;
    if (session->setup.mode == MODE_REPLAY)
        replay_watch(session, waits);
    else if (session->play.phase == PHASE_HIDING && session->input)
        game_reader_watch(session->input, waits);
    subprocess_watch(&session->puzzle_maker, waits);
    play_watch(&session->play, waits);
}

bool session_is_busy(const struct session *session)
{
    const struct play *play = &session->play;
    bool busy = review_is_pending(&session->review) || play_is_about_to_ask(play);
    for (int i = 0; i < ASK_END; i++)
        busy |= subprocess_running(&play->advice.children[i]);
    return busy;
}

const char *session_next_word(const struct session *session)
{
    if (!session->mode || setup_has(&session->setup, PLAYER_PIPE))
        return NULL;
    if (session->setup.mode == MODE_MATCH && !match_is_over(&session->match, &session->setup))
        return "go on";
    return session->mode->next_word;
}

struct person session_breaker(const struct session *session)
{
    const struct statistics *statistics = &session->storage->statistics;
    const size_t at = statistics_find(statistics, session->play.setup.players[ROLE_BREAKER].text);
    return at < statistics->people_count ? statistics->people[at] : (struct person){0};
}
