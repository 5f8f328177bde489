#include "board/match.h"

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

struct tally match_tally(const struct match *match, enum role side)
{
    struct tally tally = {0};
    for (int game = 0; game < match->played; game++)
        if (match_breaker(game) == side)
            tally_add(&tally, match->results[game]);
    return tally;
}

bool match_winner(const struct match *match, enum role *side)
{
    const struct tally maker = match_tally(match, ROLE_MAKER);
    const struct tally breaker = match_tally(match, ROLE_BREAKER);
    const int order = tally_compare(&maker, &breaker);
    *side = order < 0 ? ROLE_MAKER : ROLE_BREAKER;
    return order != 0;
}
