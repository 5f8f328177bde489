/* A match: the players swap roles after each game, and a rematch follows the last. */
#include "board/modes/mode.h"

struct totals match_totals(const struct match *match, enum role side)
{
    struct totals totals = {0};
    for (int game = side == ROLE_MAKER; game < match->played; game += GAMES_PER_ROUND)
        totals_add(&totals, match->results[game]);
    return totals;
}

struct match_outcome match_outcome(const struct match *match, const struct setup *setup)
{
    const struct totals maker = match_totals(match, ROLE_MAKER);
    const struct totals breaker = match_totals(match, ROLE_BREAKER);
    const int order = totals_compare(&maker, &breaker);
    const enum role winner = order < 0 ? ROLE_MAKER : ROLE_BREAKER;
    const struct string name = setup_name(setup, winner);
    struct match_outcome outcome = {"The match is a tie.",
                                    order != 0 && setup->players[winner].kind == PLAYER_HUMAN};
    if (order != 0 && !outcome.is_celebrated && setup_has(setup, PLAYER_HUMAN))
        strcpy(outcome.text, "The computer wins the match.");
    else if (order != 0)
        stpcpy(stpcpy(outcome.text, name.text),
               name.text[0] ? " wins the match!" : "You win the match!");
    return outcome;
}

static bool go_on_at_enter(struct session *session, struct key key)
{
    const bool goes_on = key.action == DO_ENTER && session->finished &&
                         !match_is_over(&session->match, &session->setup);
    session->wants_next |= goes_on;
    return goes_on;
}

static bool add_result(struct session *session, struct header *line)
{
    const struct game *game = &session->play.referee.game;
    struct match *match = &session->match;
    match->results[match->played++] = (struct result){.guesses = game->count,
                                                      .tries = game->rules.tries,
                                                      .solved = game_won(game),
                                                      .hints = line->hints};
    return !match_is_over(match, &session->setup);
}

static void begin_rematch(struct session *session)
{
    if (match_is_over(&session->match, &session->setup))
        session->match = (struct match){0};
}

const struct mode match_mode = {"rematch",      practice_start, practice_step,
                                go_on_at_enter, add_result,     begin_rematch};
