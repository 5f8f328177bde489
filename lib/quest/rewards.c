/* The rewards of the campaign. */
#include "base/hash.h"
#include "base/minmax.h"
#include "quest/run.h"

static const struct reward_row {
    const char *name;
    int amount[CLASS_COUNT];
    const char *summary; /* follows the amount, in the rewards up to REWARD_SCOUT */
    const char *plural;  /* NULL, or replaces it after any amount but 1 */
} rewards[REWARD_COUNT] = {
    [REWARD_HEAL] = {"heal", {21, 21, 21}, "life comes back", NULL},
    [REWARD_SHARPEN] = {"sharpen",
                        {SHARPEN_ATTACK, SHARPEN_ATTACK, SHARPEN_ATTACK},
                        "more attack",
                        NULL},
    [REWARD_ARMOR] = {"armor", {8, 4, 4}, "more defense", NULL},
    [REWARD_CLUE] = {"clue", {1, 2, 1}, "peg is shown", "pegs are shown"},
    [REWARD_STRIKE] = {"strike", {2, 4, 2}, "colours out", NULL},
    [REWARD_SCOUT] = {"scout", {1, 2, 1}, "free row", "free rows"},
    [REWARD_LENS] = {"lens", {1, 1, 1}, "each peg gets a mark", NULL},
    [REWARD_BIND] = {"bind", {1, 1, 1}, "it cannot dodge", NULL},
    [REWARD_RETRY] = {"retry", {1, 1, 1}, "a second guess", NULL},
    [REWARD_FOCUS] = {"focus", {1, 1, 1}, "special is ready", NULL},
};

const char *reward_name(enum reward reward)
{
    return rewards[reward].name;
}

/* Whether a reward that is not always on offer would be of use in the next fight. */
static bool suits(const struct run *run, enum reward reward)
{
    const struct quest_stage *next = stage_of(run->state.fight + 1);
    const struct rules rules = stage_rules(next);
    const bool puzzle = next->maker == MAKER_PUZZLE;
    switch (reward) {
    case REWARD_STRIKE:
        return !puzzle && next->colors > next->pegs;
    case REWARD_LENS:
        return next->maker == MAKER_FAIR && !scores_are_marks(&rules);
    case REWARD_BIND:
        return next->maker == MAKER_EVIL;
    case REWARD_RETRY:
        return puzzle;
    case REWARD_FOCUS:
        return run->state.attacks_to_special > 0;
    default:
        return reward == REWARD_ARMOR || reward == REWARD_SCOUT;
    }
}

enum reward reward_offered(const struct run *run, int place)
{
    struct random random = {hash_mix(run->fight.random.state)};
    enum reward drawn;
    do
        drawn = (enum reward)random_below(&random, REWARD_COUNT);
    while (!suits(run, drawn));
    const enum reward offers[OFFER_COUNT] = {REWARD_HEAL, REWARD_CLUE, REWARD_SHARPEN, drawn};
    return offers[place];
}

int reward_amount(const struct run *run, enum reward reward)
{
    const int amount = rewards[reward].amount[run->hero.hero_class];
    return reward == REWARD_HEAL ? min(amount, run->state.wounds) : amount;
}

struct string reward_summary(const struct run *run, enum reward reward)
{
    const struct reward_row *row = &rewards[reward];
    const int amount = reward_amount(run, reward);
    if (reward > REWARD_SCOUT)
        return string_format("%s", row->summary);
    return string_format("%s%d %s", reward == REWARD_STRIKE ? "up to " : "", amount,
                         amount != 1 && row->plural ? row->plural : row->summary);
}

bool reward_take(struct run *run, enum reward reward)
{
    struct run_state *state = &run->state;
    const int amount = reward_amount(run, reward);
    state->wounds -= reward == REWARD_HEAL ? amount : 0;
    state->sharpened += reward == REWARD_SHARPEN;
    state->armor += reward == REWARD_ARMOR ? amount : 0;
    state->attacks_to_special = reward == REWARD_FOCUS ? 0 : state->attacks_to_special;
    state->reward = reward;
    if (!run_next_fight(run))
        return false;
    const size_t codes = run->fight.candidate_count;
    if (reward == REWARD_STRIKE)
        fight_strike_colors(&run->fight, amount);
    for (int i = 0; i < amount && reward == REWARD_CLUE; i++)
        fight_show_peg(&run->fight);
    for (int i = 0; i < amount && reward == REWARD_SCOUT; i++)
        fight_free_row(&run->fight);
    /* Blows follow the enemy's life, so help that left it whole would only make them harder. */
    run->fight.life -= campaign_damage(&run->fight, codes, USUAL_FORCE);
    return true;
}
