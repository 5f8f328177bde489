#include "quest/fight.h"

enum { TRIED_GUESSES = 2 };

void fight_open(struct fight *fight, const struct quest_stage *stage, const char *name)
{
    fight->stage = *stage;
    fight->name = name;
    fight->rules = stage_rules(stage);
    fight->life = stage->life;
    fight->moves = 0;
    fight->clues = (struct clues){0};
    fight->notes = (struct fight_notes){""};
    fight->turn_count = fight->candidate_count = 0;
}

struct position fight_position(const struct fight *fight)
{
    return (struct position){&fight->rules, fight->turns, fight->turn_count};
}

bool fight_fits_clues(const struct fight *fight, const struct code *code)
{
    for (int peg = 0; peg < fight->rules.pegs; peg++)
        if (fight->clues.fixed >> peg & 1 && code->peg[peg] != fight->secret.peg[peg])
            return false;
    return !(code_colors(fight->rules.pegs, code) & fight->clues.absent);
}

/* Keeps the candidates that fit this turn or, for NULL, the clues. */
static void narrow(struct fight *fight, const struct turn *turn)
{
    const struct code *end = fight->candidates + fight->candidate_count;
    fight->count_before = fight->candidate_count;
    fight->candidate_count = 0;
    for (const struct code *code = fight->candidates; code < end; code++)
        if (turn ? turn_fits(&fight->rules, turn, code) : fight_fits_clues(fight, code))
            fight->candidates[fight->candidate_count++] = *code;
}

void fight_list_candidates(struct fight *fight)
{
    struct code code = code_first(&fight->rules);
    do
        fight->candidates[fight->candidate_count++] = code;
    while (code_next(&fight->rules, &code));
}

void fight_add_clues(struct fight *fight, struct clues clues)
{
    fight->clues.fixed |= clues.fixed;
    fight->clues.absent |= clues.absent;
    narrow(fight, NULL);
}

struct string fight_describe_clues(const struct fight *fight, struct clues clues)
{
    const struct rules *rules = &fight->rules;
    struct string text = {""};
    for (int peg = 0; peg < rules->pegs; peg++)
        if (clues.fixed >> peg & 1)
            string_append(&text, "%sPeg %d is %s.", text.text[0] ? " " : "", peg + 1,
                          rules->names[fight->secret.peg[peg]]);
    const char *before = text.text[0] ? " It has no" : "It has no";
    for (int color = 0; color < rules->colors; color++) {
        const color_mask later = clues.absent >> (color + 1);
        if (clues.absent & color_bit(color)) {
            string_append(&text, "%s %s%s", before, rules->names[color], later ? "" : ".");
            before = later & (later - 1) ? "," : " or";
        }
    }
    return text;
}

void fight_add_row(struct fight *fight, struct code guess)
{
    fight->turns[fight->turn_count] = turn_against(&fight->rules, fight->secret, guess);
    narrow(fight, &fight->turns[fight->turn_count++]);
}

static struct code draw_candidate(const struct fight *fight, struct random *random)
{
    return fight->candidates[random_below(random, fight->candidate_count)];
}

/* How a guess would group the candidates by their scores. */
struct grouping {
    size_t pairs;       /* of candidates that share a group; the fewer, the more the guess tells */
    struct code member; /* of the largest group, or of the one with the lowest score among those */
};

static struct grouping group_by(const struct fight *fight, struct code guess)
{
    struct grouping grouping = {0};
    size_t sizes[MAX_FIGHT_SCORES] = {0}, largest = 0;
    for (size_t i = 0; i < fight->candidate_count; i++) {
        const size_t score = score_guess(&fight->rules, &fight->candidates[i], &guess).number;
        grouping.pairs += sizes[score]++;
        if (sizes[score] > sizes[largest] || (sizes[score] == sizes[largest] && score <= largest)) {
            largest = score;
            grouping.member = fight->candidates[i];
        }
    }
    return grouping;
}

void fight_guess(struct fight *fight, struct code guess)
{
    const bool evil = fight->stage.maker == MAKER_EVIL;
    if (evil)
        fight->secret = group_by(fight, guess).member;
    fight_add_row(fight, guess);
    if (evil) {
        struct random random = random_for_position(fight->random, fight_position(fight));
        fight->secret = draw_candidate(fight, &random);
    }
}

void fight_show_peg(struct fight *fight)
{
    size_t fewest = SIZE_MAX;
    unsigned shown = 0;
    for (int peg = 0; peg < fight->rules.pegs; peg++) {
        size_t agreeing = 0;
        for (size_t i = 0; i < fight->candidate_count; i++)
            agreeing += fight->candidates[i].peg[peg] == fight->secret.peg[peg];
        if (agreeing < fewest && !(fight->clues.fixed >> peg & 1)) {
            fewest = agreeing;
            shown = 1U << peg;
        }
    }
    fight_add_clues(fight, (struct clues){.fixed = shown});
}

void fight_strike_colors(struct fight *fight, int count)
{
    const struct rules *rules = &fight->rules;
    size_t holding[MAX_COLORS] = {0};
    for (size_t i = 0; i < fight->candidate_count; i++) {
        const color_mask colors = code_colors(rules->pegs, &fight->candidates[i]);
        for (int color = 0; color < rules->colors; color++)
            holding[color] += colors >> color & 1;
    }
    for (int struck = 0; struck < count; struck++) {
        const color_mask spared = code_colors(rules->pegs, &fight->secret) | fight->clues.absent;
        int best = -1;
        for (int color = 0; color < rules->colors; color++)
            if (!(spared & color_bit(color)) && (best < 0 || holding[color] > holding[best]))
                best = color;
        fight->clues.absent |= best < 0 ? 0 : color_bit(best);
    }
    narrow(fight, NULL);
}

void fight_free_row(struct fight *fight)
{
    struct random random = {random_for_position(fight->random, fight_position(fight)).state + 1};
    struct code best = {{0}};
    size_t fewest = SIZE_MAX;
    for (int tried = 0; tried < TRIED_GUESSES; tried++) {
        struct code guess = fight->secret;
        while (code_equal(guess, fight->secret))
            guess = fight->candidate_count > 1 ? draw_candidate(fight, &random)
                                               : random_code(&random, &fight->rules);
        const size_t pairs = group_by(fight, guess).pairs;
        if (pairs < fewest) {
            fewest = pairs;
            best = guess;
        }
    }
    fight_guess(fight, best);
}
