/* Writes a run in sentences, for a terminal that has no board. */
#include "quest.h"
#include "text/write.h"

static void say_rows(const struct fight *fight, size_t first)
{
    const struct rules *rules = &fight->rules;
    for (size_t i = first; i < fight->turn_count; i++) {
        const struct score score = fight->turns[i].score;
        const struct formatted guess = format_code(rules, fight->turns[i].guess);
        if (score_wins(rules, score))
            puts("You crack the code!");
        else if (scores_are_marks(rules))
            printf("%s gets the marks %s\n", guess.text, format_score(rules, score).text);
        else if (!scores_count_whites(rules))
            printf("%s has %d in place.\n", guess.text, score_blacks(score));
        else
            printf("%s has %d in place and %d misplaced.\n", guess.text, score_blacks(score),
                   score_whites(score));
    }
}

static void say_clues(const struct fight *fight, struct clues clues)
{
    if (clues.fixed || clues.absent)
        puts(fight_describe_clues(fight, clues).text);
}

static void say_fight(const struct run *run)
{
    const struct fight *fight = &run->fight;
    printf("\nFight %d: %s %s.\n", run->state.fight, fight->name,
           enemy_flavors[fight->stage.enemy].enters);
    if (run_is_campaign(run))
        printf("\"%s\"\n%s.\n", enemy_flavors[fight->stage.enemy].says, fight->stage.rule);
    if (fight->stage.maker == MAKER_PUZZLE)
        printf("%s miss costs %d life, and ends the fight.\n",
               run->state.reward == REWARD_RETRY ? "A second" : "A", MISS_COST);
    printf("Guess %d pegs from %s, or type 1 to attack, 2 for the special, or q.\n",
           fight->rules.pegs, format_colors(&fight->rules).text);
    if (scores_are_marks(&fight->rules))
        puts("G marks a peg in place, Y one that belongs elsewhere, and a dot neither.");
    say_rows(fight, 0);
    say_clues(fight, fight->clues);
}

static void ask_move(const struct run *run)
{
    printf("You have %d life, and %s has %d.\n", run_life(run), run->fight.name, run->fight.life);
}

static void say_move(const struct run *run, const struct exchange *exchange)
{
    const struct fight *fight = &run->fight;
    const struct enemy_flavor *flavor = &enemy_flavors[fight->stage.enemy];
    const int charge = run->state.attacks_to_special;
    if (exchange->too_early) {
        printf("Your special needs %d more attack%s. You lose no turn.\n", charge, plural(charge));
        return;
    }
    say_rows(fight, fight->turn_count - exchange->has_row);
    const bool counts = run_is_campaign(run) && exchange->has_row &&
                        fight->stage.maker != MAKER_PUZZLE && !exchange->cracked;
    if (counts && fight->candidate_count == fight->count_before)
        puts("That tells you nothing new.");
    else if (counts)
        printf("%zu code%s left, from %zu.\n", fight->candidate_count,
               plural((long long)fight->candidate_count), fight->count_before);
    if (exchange->kind != MOVE_SPECIAL)
        printf("You hit for %d.\n", exchange->damage);
    else
        printf("Your special %shits for %d%s.\n", exchange->has_row ? "plays that row. It " : "",
               exchange->damage, exchange->won || exchange->hurt ? "" : ", and stuns");
    if (!exchange->won)
        say_clues(fight, exchange->clues);
    if (exchange->became_ready)
        puts("Your special is ready.");
    if (exchange->won)
        printf("%s %s.\n", fight->name, flavor->falls);
    if (exchange->hurt > 0)
        printf("%s %s for %d.\n", fight->name, flavor->strikes, exchange->hurt);
    if (exchange->missed && run->phase != RUN_LOST)
        puts(exchange->fled ? "It leaves, and you get no reward." : "It lets you try once more.");
    if (run->phase != RUN_FIGHTING && !exchange->cracked)
        printf("The code was %s.\n", format_code(&fight->rules, fight->secret).text);
    if (exchange->experience > 0)
        printf("You gain %d experience.\n", exchange->experience);
    if (exchange->levelled)
        printf("You reach level %d!\n", run_stats(run).level);
}

static void ask_reward(const struct run *run)
{
    const struct quest_stage *next = stage_of(run->state.fight + 1);
    printf("Next comes %s.\n%s.\n", enemy_flavors[next->enemy].name, next->rule);
    for (int place = 0; place < OFFER_COUNT; place++) {
        const enum reward reward = reward_offered(run, place);
        printf("  %d %s: %s\n", place + 1, reward_name(reward), reward_summary(run, reward).text);
    }
    printf("You have %d life of %d. Choose a reward.\n", run_life(run), run_stats(run).life);
}

static void say_end(const struct run *run, bool saved)
{
    const int beaten = run->state.beaten;
    if (saved)
        puts("The campaign is saved.");
    if (run_is_campaign(run) && (run->phase == RUN_WON || run->phase == RUN_LOST))
        printf("Codes cracked: %d. Guesses: %d. Life lost: %d. Level: %d.\n", run->state.cracked,
               run->state.guesses, run->state.life_lost, run_stats(run).level);
    if (run->phase == RUN_WON)
        printf("The Locked Halls stand open. %s has won the campaign!\n", run->hero.name.text);
    else
        printf("%s %s, having beaten %d %s.%s\n", run->hero.name.text,
               run->phase == RUN_LOST ? "falls" : "retreats", beaten,
               beaten == 1 ? "enemy" : "enemies",
               !run_is_campaign(run) && beaten > run->hero.best ? " A new best!" : "");
}

const struct run_writer sentence_writer = {say_fight, ask_move, say_move, ask_reward, say_end};
