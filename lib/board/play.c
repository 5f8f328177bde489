#include "board/play.h"

#include <fcntl.h>
#include <unistd.h>

#include "board/pace.h"
#include "sys/clock.h"

bool play_is_human(const struct play *play, enum role role)
{
    return play->setup.players[role].kind == PLAYER_HUMAN;
}

bool play_is_scored_by_hand(const struct play *play)
{
    return play_is_human(play, ROLE_MAKER) && !play->has_secret;
}

bool play_is_about_to_ask(const struct play *play)
{
    if (play->moment == AT_HIDING)
        return !play_is_human(play, ROLE_MAKER);
    return play->moment == AT_WAITING &&
           (play_is_human(play, ROLE_BREAKER) || play_is_scored_by_hand(play) ||
            play->referee.stage > STAGE_SCORE);
}

struct position play_position(const struct play *play)
{
    return (struct position){&play->setup.rules, play->referee.game.turns,
                             play->referee.game.count};
}

const struct code *play_secret(const struct play *play)
{
    if (play->has_secret)
        return &play->secret;
    return play->referee.secret_known ? &play->referee.secret : NULL;
}

struct headway play_headway(const struct play *play)
{
    const struct position position = play_position(play);
    struct headway headway = {
        .count = position.count,
        .has_secret = play->has_secret,
        .secret = play->secret,
        .hints = play->hints,
    };
    for (size_t i = 0; i < position.count; i++)
        headway.turns[i] = position.turns[i];
    return headway;
}

/* The partner sees the end of its input when the referee closes the copy, so stdout must let go. */
static struct seat seat_on_standard_streams(void)
{
    const struct seat seat = {
        .kind = SEAT_DESCRIPTORS,
        .from = fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1),
        .to = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1),
    };
    int nowhere = open("/dev/null", O_RDWR | O_CLOEXEC);
    dup2(nowhere, STDIN_FILENO);
    dup2(nowhere, STDOUT_FILENO);
    pipe_close(&nowhere);
    return seat;
}

/* `solver` is the computer's argv. */
static struct seat seat_for(const struct play *play, enum role role, const char *const *solver)
{
    static const char *const evil[] = {"mm-score", "--evil", NULL};
    const struct player *player = &play->setup.players[role];
    if (role == ROLE_MAKER && play->has_secret)
        return (struct seat){.kind = SEAT_SECRET, .secret = play->secret};
    if (player->kind == PLAYER_HUMAN || play->given_up)
        return (struct seat){.kind = SEAT_PERSON};
    if (player->kind == PLAYER_PIPE)
        return seat_on_standard_streams();

    struct seat seat = {.kind = SEAT_PROGRAM, .program.capture_errors = true};
    if (player->kind == PLAYER_COMMAND)
        seat.program.command = player->text;
    else
        seat.program.tool = player->kind == PLAYER_EVIL ? evil : solver;
    return seat;
}

void play_rows_changed(struct play *play)
{
    const bool watched = !play_is_human(play, ROLE_BREAKER);
    const bool by_hand = play_is_scored_by_hand(play);
    const bool over = game_over(&play->referee.game);
    advice_clear(&play->advice);
    if (by_hand || (watched && !over))
        play->advice.wanted = play->setup.assist && !over ? ADVICE_GUESS : ADVICE_COUNT;
    play->due_ms = watched && !by_hand && !over ? clock_ms() + PACE_MS : 0;
    play->at = play->referee.game.count;
    play->moment = AT_WAITING;
    play->unsaved = true;
}

bool play_seat(struct play *play, struct position past, struct problem *problem)
{
    const enum strategy strategy = player_strategy(&play->setup.players[ROLE_BREAKER], past.rules);
    const char *const solver[] = {"mm-solve", "--strategy", strategy_name(strategy), NULL};
    const struct seat maker = seat_for(play, ROLE_MAKER, solver);
    const struct seat breaker = seat_for(play, ROLE_BREAKER, solver);
    struct referee referee;
    if (!referee_start(&referee, past, &maker, &breaker, problem))
        return false;
    referee_end(&play->referee);
    play->referee = referee;
    play_rows_changed(play);
    if (play->given_up)
        referee_give_up(&play->referee);
    return true;
}

bool play_start(struct play *play, const struct setup *setup, const struct headway *headway,
                struct problem *problem)
{
    *play = (struct play){
        .setup = *setup,
        .has_secret = headway->has_secret,
        .secret = headway->secret,
        .hints = headway->hints,
        .row = row_empty(),
    };
    const bool keeps_a_secret = setup->players[ROLE_MAKER].kind == PLAYER_COMPUTER ||
                                (play_is_human(play, ROLE_MAKER) && !setup->assist);
    if (keeps_a_secret && !headway->has_secret && headway->count == 0) {
        play->moment = AT_HIDING;
        return true;
    }
    const struct position past = {&play->setup.rules, headway->turns, headway->count};
    return play_seat(play, past, problem);
}

bool play_hide(struct play *play, const struct code *secret, struct problem *problem)
{
    play->has_secret = secret != NULL;
    if (secret)
        play->secret = *secret;
    play->row = row_empty();
    return play_seat(play, play_position(play), problem);
}

/* A score given by hand is checked before the game goes on from it. */
static bool is_checking(const struct play *play)
{
    return play_is_scored_by_hand(play) && play->advice.known == ADVICE_NONE &&
           advice_is_pending(&play->advice);
}

static bool needs_the_secret(const struct play *play)
{
    const struct game *game = &play->referee.game;
    const bool lost = game_over(game) && !game_won(game);
    return play_is_scored_by_hand(play) && !play->given_up &&
           (advice_is_impossible(&play->advice) || (lost && !play->asked_to_reveal));
}

/* Turns to a person, if the next move is theirs. */
static bool stop_waiting(struct play *play)
{
    const struct referee *referee = &play->referee;
    if (needs_the_secret(play)) {
        play->moment = AT_REVEALING;
        play->asked_to_reveal = true;
        play->row = row_empty();
    } else if (referee->stage == STAGE_GUESS && play_is_human(play, ROLE_BREAKER)) {
        play->moment = AT_GUESSING;
    } else if (referee->stage == STAGE_SCORE && play_is_scored_by_hand(play)) {
        play->moment = AT_SCORING;
        play->guess = referee->guess;
        play->scoring = (struct scoring){0};
    } else if (referee->stage == STAGE_OVER) {
        play->moment = AT_OVER;
        advice_clear(&play->advice);
    }
    return play->moment != AT_WAITING;
}

bool play_step(struct play *play, struct problem *problem)
{
    bool advised = true;
    for (;;) {
        advised &= advice_step(&play->advice, play_position(play), problem);
        if (play->moment != AT_WAITING || is_checking(play) || clock_ms() < play->due_ms)
            return advised;
        play->due_ms = 0;
        const size_t rows = play->referee.game.count;
        if (stop_waiting(play) || !referee_step(&play->referee))
            return advised;
        if (play->referee.game.count != rows)
            play_rows_changed(play);
    }
}

void play_watch(const struct play *play, struct poll_set *watch)
{
    subprocess_watch(&play->advice.subprocess, watch);
    if (play->moment != AT_WAITING || is_checking(play))
        return;
    if (play->due_ms != 0)
        poll_set_deadline(watch, play->due_ms);
    else
        referee_watch(&play->referee, watch);
}

bool play_may_be_given_up(const struct play *play)
{
    return play->setup.rounds == 0 || play_is_human(play, ROLE_BREAKER);
}

void play_give_up(struct play *play)
{
    referee_give_up(&play->referee);
    advice_clear(&play->advice);
    play->given_up = true;
    play->at = play->referee.game.count;
    play->due_ms = 0;
    play->moment = AT_WAITING;
}

void play_end(struct play *play)
{
    referee_end(&play->referee);
    advice_clear(&play->advice);
    play->moment = AT_NO_GAME;
}
