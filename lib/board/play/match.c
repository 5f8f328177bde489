#include "board/play/match.h"

bool match_is_over(const struct match *match, const struct setup *setup)
{
    return setup->rounds > 0 && match->played == GAMES_PER_ROUND * setup->rounds;
}

enum role match_breaker(int game)
{
    return game % GAMES_PER_ROUND == 0 ? ROLE_BREAKER : ROLE_MAKER;
}

struct setup match_next_game(const struct match *match, const struct setup *setup)
{
    struct setup next = *setup;
    if (match_breaker(match->played) != ROLE_BREAKER) {
        next.players[ROLE_MAKER] = setup->players[ROLE_BREAKER];
        next.players[ROLE_BREAKER] = setup->players[ROLE_MAKER];
    }
    return next;
}

struct totals match_totals(const struct match *match, enum role side)
{
    struct totals totals = {0};
    for (int game = 0; game < match->played; game++)
        if (match_breaker(game) == side)
            totals_add(&totals, match->results[game]);
    return totals;
}

int match_hints(const struct match *match, enum role side)
{
    int hints = 0;
    for (int game = 0; game < match->played; game++)
        hints += match_breaker(game) == side ? match->hints[game] : 0;
    return hints;
}

bool match_winner(const struct match *match, enum role *side)
{
    const struct totals maker = match_totals(match, ROLE_MAKER);
    const struct totals breaker = match_totals(match, ROLE_BREAKER);
    const int order = totals_compare(&maker, &breaker);
    *side = order < 0 ? ROLE_MAKER : ROLE_BREAKER;
    return order != 0;
}
