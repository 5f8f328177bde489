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
    if (match_breaker(match->played) != ROLE_BREAKER)
        setup_swap_players(&next);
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

bool match_is_celebrated(const struct match *match, const struct setup *setup)
{
    enum role winner;
    return match_winner(match, &winner) && setup->players[winner].kind == PLAYER_HUMAN;
}

struct string match_outcome(const struct match *match, const struct setup *setup)
{
    enum role winner;
    if (!match_winner(match, &winner))
        return string_format("The match is a tie.");
    if (!match_is_celebrated(match, setup) && setup_has(setup, PLAYER_HUMAN))
        return string_format("The computer wins the match.");
    const struct escaped name = setup_name(setup, winner);
    return name.text[0] ? string_format("%s wins the match!", name.text)
                        : string_format("You win the match!");
}
