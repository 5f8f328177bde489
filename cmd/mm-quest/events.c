/* Writes a run as the event lines that mm-quest(6) gives. */
#include "quest.h"
#include "text/write.h"

static void write_hero(const struct run *run)
{
    const struct hero_stats stats = run_stats(run);
    printf("hero %d %d %d %d %d %s %s\n", run_life(run), stats.life, stats.attack, stats.defense,
           stats.level, hero_classes[run->hero.hero_class].name, run->hero.name.text);
}

static void write_rows(const struct fight *fight, size_t first)
{
    for (size_t i = first; i < fight->turn_count; i++)
        printf("turn %s\n", format_turn(&fight->rules, fight->turns[i]).text);
}

static void write_clues(const struct fight *fight, struct clues clues)
{
    const struct rules *rules = &fight->rules;
    for (int peg = 0; peg < rules->pegs; peg++)
        if (clues.fixed >> peg & 1)
            printf("fixed %d %s\n", peg + 1, rules->names[fight->secret.peg[peg]]);
    for (int color = 0; color < rules->colors; color++)
        if (clues.absent & color_bit(color))
            printf("absent %s\n", rules->names[color]);
}

static void write_fight(const struct run *run)
{
    const struct fight *fight = &run->fight;
    const struct rules *rules = &fight->rules;
    if (run_is_campaign(run)) {
        printf("fight %d %s\n", run->state.fight, fight->stage.twist);
        write_hero(run);
        printf("rules -p %d -c %d --scoring %s %s\n", rules->pegs, rules->colors,
               scoring_of(rules)->name, rules->unique ? "--unique" : "--no-unique");
    }
    printf("enemy %d %d %d %s\n", fight->life, rules->pegs, rules->colors, fight->name);
    write_rows(fight, 0);
    write_clues(fight, fight->clues);
}

static void ask_move(const struct run *run)
{
    if (run_is_campaign(run))
        printf("ask move %d %d %d\n", run->state.attacks_to_special, run->kind->plain_damage(run),
               campaign_next_blow(run));
}

static void write_move(const struct run *run, const struct exchange *exchange)
{
    const struct fight *fight = &run->fight;
    if (exchange->too_early) {
        printf("wait %d\n", run->state.attacks_to_special);
        return;
    }
    write_rows(fight, fight->turn_count - exchange->has_row);
    printf("%s %d %d\n", exchange->kind == MOVE_SPECIAL ? "special" : "hit", exchange->damage,
           fight->life);
    if (!exchange->won)
        write_clues(fight, exchange->clues);
    if (exchange->became_ready)
        puts("ready");
    if (exchange->won)
        printf("won %d\n", run->state.beaten);
    if (exchange->hurt > 0 || (!exchange->won && exchange->kind != MOVE_SPECIAL))
        printf("hurt %d %d\n", exchange->hurt, run_life(run));
    if (exchange->fled)
        puts("fled");
    if (run_is_campaign(run) && run->phase != RUN_FIGHTING)
        printf("secret %s\n", format_code(&fight->rules, fight->secret).text);
    if (exchange->experience > 0)
        printf("experience %d %d\n", exchange->experience, run->hero.experience);
    if (exchange->levelled) {
        printf("level %d\n", run_stats(run).level);
        write_hero(run);
    }
}

static void ask_reward(const struct run *run)
{
    const int next = run->state.fight + 1;
    printf("next %d %s\n", next, stage_of(next)->twist);
    write_hero(run);
    for (int place = 0; place < OFFER_COUNT; place++) {
        const enum reward reward = reward_offered(run, place);
        printf("offer %s %d\n", reward_name(reward), reward_amount(run, reward));
    }
    puts("ask reward");
}

static void write_end(const struct run *run, bool saved)
{
    if (saved || run->phase == RUN_WON)
        puts(saved ? "saved" : "victory");
    printf("over %d\n", run->state.beaten);
}

const struct run_writer event_writer = {write_fight, ask_move, write_move, ask_reward, write_end};
