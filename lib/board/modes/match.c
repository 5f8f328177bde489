/* A match: the players swap roles after each game, and a rematch follows the last. */
#include "board/modes/mode.h"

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
    match->hints[match->played] = line->hints;
    match->results[match->played++] = (struct result){
        .guesses = game->count, .tries = game->rules.tries, .solved = game_won(game)};
    return !match_is_over(match, &session->setup);
}

static void begin_rematch(struct session *session)
{
    if (match_is_over(&session->match, &session->setup))
        session->match = (struct match){0};
}

const struct mode match_mode = {"rematch",      practice_start, practice_step,
                                go_on_at_enter, add_result,     begin_rematch};
