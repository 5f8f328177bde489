#include "game/game.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/hash.h"

struct turn turn_against(const struct rules *rules, struct code secret, struct code guess)
{
    return (struct turn){guess, score_guess(rules, &secret, &guess)};
}

uint64_t turn_hash(uint64_t parent, const struct turn *turn)
{
    return hash_mix(
        hash_bytes(hash_mix(parent << 16 | turn->score.number), turn->guess.peg, MAX_PEGS));
}

bool turn_fits(const struct rules *rules, const struct turn *turn, const struct code *code)
{
    return score_equal(score_guess(rules, code, &turn->guess), turn->score);
}

bool position_fits(struct position position, struct code code)
{
    for (size_t i = 0; i < position.count; i++)
        if (!turn_fits(position.rules, &position.turns[i], &code))
            return false;
    return code_is_secret(position.rules, code);
}

size_t position_only_misfit(struct position position, const struct code *code)
{
    size_t misfit = position.count;
    for (size_t i = 0; i < position.count; i++) {
        if (turn_fits(position.rules, &position.turns[i], code))
            continue;
        if (misfit < position.count)
            return position.count;
        misfit = i;
    }
    return misfit;
}

bool game_add(struct game *game, struct turn turn)
{
    struct turn *turns = array_reserve(game->turns, &game->capacity, game->count + 1, sizeof turn);
    if (!turns)
        return false;
    game->turns = turns;
    game->turns[game->count++] = turn;
    return true;
}

bool game_won(const struct game *game)
{
    return position_won(game_position(game));
}

bool game_over(const struct game *game)
{
    return game_won(game) || game->count >= (size_t)game->rules.tries;
}

struct position game_position(const struct game *game)
{
    return (struct position){&game->rules, game->turns, game->count};
}

void game_free(struct game *game)
{
    free(game->turns);
    *game = (struct game){.rules = game->rules};
}
