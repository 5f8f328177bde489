#include "game/hard.h"

/* No colour, so no guess has it. */
enum { UNMEETABLE = UINT8_MAX };
_Static_assert(MAX_COLORS < UINT8_MAX, "a colour plus one fits in a byte");

void hard_demands_add(struct hard_demands *demands, const struct rules *rules,
                      const struct turn *turn)
{
    const int pegs = rules->pegs;
    uint8_t *needed = demands->needed, found[MAX_COLORS] = {0};
    bool meetable = true;
    for (int peg = 0; peg < pegs; peg++) {
        const enum mark mark = score_mark(rules, turn->score, peg);
        const uint8_t color = turn->guess.peg[peg], held = color + 1;
        if (mark == MARK_RIGHT) {
            meetable &= !demands->fixed[peg] || demands->fixed[peg] == held;
            demands->fixed[peg] = held;
        }
        if (mark == MARK_NEITHER)
            continue;
        int at = 0;
        while (at < pegs && needed[at] > held)
            at++;
        at += found[color]++;
        if (at < pegs && needed[at] == held)
            continue;
        meetable &= !needed[pegs - 1];
        if (meetable) {
            memmove(needed + at + 1, needed + at, (size_t)(pegs - 1 - at));
            needed[at] = held;
        }
    }
    if (!meetable)
        memset(demands, UNMEETABLE, sizeof *demands);
}

struct hard_demands hard_demands_of(struct position position)
{
    struct hard_demands demands = {{0}, {0}};
    for (size_t i = 0; i < position.count; i++)
        hard_demands_add(&demands, position.rules, &position.turns[i]);
    return demands;
}

static bool turn_allows(const struct rules *rules, const struct turn *turn,
                        const struct code *guess)
{
    if (!scores_are_marks(rules))
        return turn_fits(rules, turn, guess);
    const struct hard_demands demands = hard_demands_of((struct position){rules, turn, 1});
    return hard_demands_met(&demands, rules->pegs, guess);
}

size_t hard_forbidding_turn(struct position position, const struct code *guess)
{
    size_t turn = position.rules->hard ? 0 : position.count;
    while (turn < position.count && turn_allows(position.rules, &position.turns[turn], guess))
        turn++;
    return turn;
}
