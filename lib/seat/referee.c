#include "seat/referee.h"

#include "base/array.h"
#include "seat/connection.h"
#include "text/write.h"

enum {
    REVEAL_MS = 5000, /* for a maker to show its secret */
    PARTING_MS = 200, /* for a program to read the last lines and leave */
    DYING_MS = 2000,  /* for one that has closed its output to give its exit status */
};

static const char *const role_names[ROLE_COUNT] = {"maker", "breaker"};
static const char *const move_names[ROLE_COUNT] = {"answer", "guess"};

static void begin_parting(struct referee *referee)
{
    struct partner *breaker = referee->partners[ROLE_BREAKER];
    if (breaker && referee->secret_known && !game_won(&referee->game))
        partner_tell_secret(breaker, referee->secret);
    for (enum role role = 0; role < ROLE_COUNT; role++) {
        if (!referee->partners[role])
            continue;
        const bool dying = referee->forfeit == FORFEIT_GONE && referee->offender == role;
        partner_tell_end(referee->partners[role]);
        partner_allow(referee->partners[role], dying ? DYING_MS : PARTING_MS);
    }
    referee->stage = STAGE_EXIT;
}

static void end_play(struct referee *referee)
{
    struct partner *maker = referee->partners[ROLE_MAKER];
    const bool maker_failed = referee->forfeit != FORFEIT_NONE && referee->offender == ROLE_MAKER;
    if (!maker || maker_failed || referee->secret_known) {
        begin_parting(referee);
        return;
    }
    partner_tell_end(maker);
    partner_allow(maker, REVEAL_MS);
    referee->stage = STAGE_REVEAL;
}

static void learn_secret(struct referee *referee, struct code secret)
{
    referee->secret = secret;
    referee->secret_known = true;
}

static void begin_turn(struct referee *referee)
{
    const struct game *game = &referee->game;
    if (game_won(game))
        learn_secret(referee, game->turns[game->count - 1].guess);
    struct partner *breaker = referee->partners[ROLE_BREAKER];
    referee->stage = STAGE_GUESS;
    if (game_over(game))
        end_play(referee);
    else if (breaker)
        partner_allow(breaker, breaker->timeout_ms);
}

void referee_guess(struct referee *referee, struct code guess)
{
    struct partner *maker = referee->partners[ROLE_MAKER];
    referee->guess = guess;
    referee->stage = STAGE_SCORE;
    if (maker) {
        partner_tell_code(maker, guess);
        partner_allow(maker, maker->timeout_ms);
    }
}

/* referee_start() has made room for every turn. */
static void record_turn(struct referee *referee, struct turn turn)
{
    game_add(&referee->game, turn);
    if (referee->partners[ROLE_BREAKER])
        partner_tell_turn(referee->partners[ROLE_BREAKER], turn);
}

void referee_score(struct referee *referee, struct score score)
{
    record_turn(referee, (struct turn){referee->guess, score});
    begin_turn(referee);
}

void referee_give_up(struct referee *referee)
{
    if (referee->stage == STAGE_SCORE && referee->partners[ROLE_MAKER])
        referee->partners[ROLE_MAKER]->stale_moves++;
    if (referee->stage == STAGE_GUESS || referee->stage == STAGE_SCORE)
        end_play(referee);
}

static void replay(struct referee *referee, struct position past)
{
    for (size_t i = 0; i < past.count; i++) {
        referee_guess(referee, past.turns[i].guess);
        record_turn(referee, past.turns[i]);
    }
    for (enum role role = 0; role < ROLE_COUNT; role++)
        if (referee->partners[role])
            referee->partners[role]->stale_moves = past.count;
}

bool referee_start(struct referee *referee, struct position past, const struct seat *maker,
                   const struct seat *breaker, struct problem *problem)
{
    *referee = (struct referee){.game.rules = *past.rules};
    struct game *game = &referee->game;
    game->turns = array_reserve(NULL, &game->capacity, past.count + (size_t)game->rules.tries,
                                sizeof *game->turns);
    if (!game->turns)
        return refuse(problem, "out of memory");

    const struct seat *const seats[ROLE_COUNT] = {maker, breaker};
    for (enum role role = 0; role < ROLE_COUNT; role++) {
        if (seats[role]->kind != SEAT_PROGRAM && seats[role]->kind != SEAT_DESCRIPTORS)
            continue;
        referee->partners[role] = partner_new(seats[role], &game->rules, problem);
        if (!referee->partners[role]) {
            referee_end(referee);
            return false;
        }
    }
    referee->scores_itself = maker->kind == SEAT_SECRET;
    if (referee->scores_itself)
        learn_secret(referee, maker->secret);
    replay(referee, past);
    begin_turn(referee);
    return true;
}

static const char *advice_on_lateness(const struct partner *partner)
{
    if (partner_is_mid_line(partner))
        return "; end each line with a newline, and flush it";
    return partner->lines.bytes_fed > 0
               ? ""
               : "; it wrote nothing at all, so flush stdout after each line";
}

/* The details of FORFEIT_GONE wait until it is known how the program ended. */
static void declare_forfeit(struct referee *referee, enum role role, enum hearing hearing,
                            const struct problem *problem)
{
    struct partner *partner = referee->partners[role];
    const size_t turn = referee->game.count + 1;
    referee->offender = role;
    if (hearing == HEARD_END) {
        referee->forfeit = FORFEIT_GONE;
    } else if (hearing == HEARD_TOO_LATE) {
        referee->forfeit = FORFEIT_LATE;
        refuse(&referee->details, "the %s took over %g s for %s %zu%s", role_names[role],
               (double)partner->timeout_ms / 1000, move_names[role], turn,
               advice_on_lateness(partner));
    } else {
        referee->forfeit = FORFEIT_BAD;
        refuse(&referee->details, "the %s wrote a bad line for %s %zu: %s", role_names[role],
               move_names[role], turn, problem->text);
    }
    if (referee->forfeit != FORFEIT_GONE)
        child_end(&partner->child);
    end_play(referee);
}

static bool hear_guess(struct referee *referee, struct partner *breaker)
{
    struct record record;
    struct problem problem;
    const enum hearing hearing = partner_hear(breaker, RECORD_CODE, &record, &problem);
    if (hearing == HEARD_RECORD)
        referee_guess(referee, record.code);
    else if (hearing != HEARD_NOTHING_YET)
        declare_forfeit(referee, ROLE_BREAKER, hearing, &problem);
    return hearing != HEARD_NOTHING_YET;
}

enum { EXPECT_ANSWER = RECORD_TURN | RECORD_SCORE | RECORD_SECRET };

static bool hear_answer(struct referee *referee, struct partner *maker)
{
    struct record record;
    struct problem problem;
    const enum hearing hearing = partner_hear(maker, EXPECT_ANSWER, &record, &problem);
    if (hearing == HEARD_NOTHING_YET)
        return false;
    if (hearing != HEARD_RECORD) {
        declare_forfeit(referee, ROLE_MAKER, hearing, &problem);
    } else if (record.kind == RECORD_SECRET) { /* it allows fewer tries than we do */
        learn_secret(referee, record.code);
        end_play(referee);
    } else if (record.kind == RECORD_TURN && !code_equal(record.turn.guess, referee->guess)) {
        refuse(&problem, "%s does not answer %s", quote(record.line).text,
               format_code(&referee->game.rules, referee->guess).text);
        declare_forfeit(referee, ROLE_MAKER, HEARD_BAD_LINE, &problem);
    } else {
        referee_score(referee, record.turn.score);
    }
    return true;
}

static bool hear_secret(struct referee *referee, struct partner *maker)
{
    struct record record;
    struct problem problem;
    const enum hearing hearing = partner_hear(maker, EXPECT_ANSWER, &record, &problem);
    if (hearing == HEARD_NOTHING_YET)
        return false;
    if (hearing == HEARD_RECORD && record.kind == RECORD_SECRET)
        learn_secret(referee, record.code);
    begin_parting(referee);
    return true;
}

static bool see_off(struct referee *referee)
{
    bool all_left = true;
    for (enum role role = 0; role < ROLE_COUNT; role++)
        if (referee->partners[role] && !partner_has_left(referee->partners[role]))
            all_left = false;
    if (!all_left)
        return false;

    const enum role role = referee->offender;
    const struct partner *offender = referee->partners[role];
    if (offender && referee->forfeit != FORFEIT_NONE)
        referee->last_error = program_last_error(&offender->child);
    if (offender && referee->forfeit == FORFEIT_GONE)
        refuse(&referee->details, "the %s %s before %s %zu", role_names[role],
               program_exit_text(&offender->child).text, move_names[role], referee->game.count + 1);
    referee->stage = STAGE_OVER;
    return true;
}

bool referee_step(struct referee *referee)
{
    struct partner *maker = referee->partners[ROLE_MAKER];
    struct partner *breaker = referee->partners[ROLE_BREAKER];
    for (enum role role = 0; role < ROLE_COUNT; role++)
        if (referee->partners[role])
            child_read_errors(&referee->partners[role]->child);

    switch (referee->stage) {
    case STAGE_GUESS:
        return breaker && hear_guess(referee, breaker);
    case STAGE_SCORE:
        if (!referee->scores_itself)
            return maker && hear_answer(referee, maker);
        referee_score(referee,
                      score_guess(&referee->game.rules, &referee->secret, &referee->guess));
        return true;
    case STAGE_REVEAL:
        return maker && hear_secret(referee, maker);
    case STAGE_EXIT:
        return see_off(referee);
    case STAGE_OVER:
        break;
    }
    return false;
}

void referee_watch(const struct referee *referee, struct poll_set *watch)
{
    const enum role to_move = referee->stage == STAGE_GUESS ? ROLE_BREAKER : ROLE_MAKER;
    for (enum role role = 0; role < ROLE_COUNT; role++) {
        const struct partner *partner = referee->partners[role];
        if (!partner || referee->stage == STAGE_OVER)
            continue;
        poll_set_add(watch, partner->child.errors, POLLIN);
        if (referee->stage == STAGE_EXIT)
            partner_watch_leaving(partner, watch);
        else if (role == to_move)
            partner_watch_move(partner, watch);
    }
}

void referee_end(struct referee *referee)
{
    for (enum role role = 0; role < ROLE_COUNT; role++) {
        partner_free(referee->partners[role]);
        referee->partners[role] = NULL;
    }
    game_free(&referee->game);
    referee->stage = STAGE_OVER;
}
