/* Plays a campaign, and saves it after each action. */
#include "quest/campaign.h"

#include "cli/seed.h"
#include "quest/roster_file.h"
#include "runs.h"
#include "text/write.h"

struct campaign_run {
    struct quest *quest;
    struct teller *teller;
    struct campaign campaign;
    struct character stored; /* the hero, as the roster last had it */
    bool unsaved;            /* the last save failed, and that has been reported */
    bool ended_elsewhere;
};

/* False if the roster's campaign is no longer this one, which then takes the roster's place. */
static bool save(struct campaign_run *run)
{
    struct campaign *campaign = &run->campaign;
    struct roster_change change = {CHANGE_PROGRESS, campaign->hero, .from = run->stored.progress};
    struct problem problem;
    change.values.experience -= run->stored.experience;
    change.values.victories -= run->stored.victories;
    if (campaign->phase == CAMPAIGN_WON || campaign->phase == CAMPAIGN_LOST)
        change.values.progress = (struct campaign_progress){0};
    const bool saved = roster_change(run->quest->file, &change, &problem);
    if (change.outdated || (!saved && !run->unsaved))
        report("%s", problem.text);
    run->unsaved = !saved && !change.outdated;
    if (!run->unsaved)
        run->stored = change.values;
    run->ended_elsewhere = change.outdated && run->stored.progress.fight == 0;
    if (change.outdated && !run->ended_elsewhere && !campaign_open(campaign, &run->stored, 0))
        fail_memory();
    return !change.outdated;
}

static void tell_hero(struct teller *teller, const struct campaign *campaign)
{
    const struct character *hero = &campaign->hero;
    const struct hero_stats stats = hero_stats(hero);
    tell(teller, "hero %d %d %d %d %d %s %s", campaign_life(campaign), stats.life,
         campaign_attack(campaign), stats.defense, stats.level,
         class_traits(hero->hero_class)->name, hero->name.text);
}

static void tell_fight(struct teller *teller, const struct campaign *campaign)
{
    const struct campaign_progress *progress = &campaign->hero.progress;
    const struct rules *rules = &campaign->rules;
    tell(teller, "fight %d %s", progress->fight, campaign->stage->twist);
    tell_hero(teller, campaign);
    tell(teller, "rules -p %d -c %d --scoring %s %s", rules->pegs, rules->colors,
         rule_text(rules, RULE_SCORING).text, rules->unique ? "--unique" : "--no-unique");
    tell(teller, "enemy %d %d %d %s", progress->enemy_life, rules->pegs, rules->colors,
         enemy_flavor(campaign->stage->enemy)->name.text);
    for (int i = 0; i < progress->guess_count; i++)
        tell(teller, "turn %s", format_turn(rules, campaign->turns[i]).text);
    tell_clues(teller, rules, progress->clues, progress->secret);
}

static void tell_offers(struct teller *teller, const struct campaign *campaign)
{
    const int next = campaign->hero.progress.fight + 1;
    tell(teller, "next %d %s", next, stage_of(next)->twist);
    tell_hero(teller, campaign);
    for (enum reward reward = 0; reward < REWARD_COUNT; reward++)
        tell(teller, "offer %s %d", reward_name(reward), campaign_reward_amount(campaign, reward));
}

static void tell_move(struct teller *teller, const struct campaign *campaign,
                      const struct exchange *exchange)
{
    const struct character *hero = &campaign->hero;
    const struct campaign_progress *progress = &hero->progress;
    const int level = level_of(hero->experience);
    tell_exchange(teller, exchange,
                  (struct aftermath){&campaign->rules, progress->secret, true,
                                     campaign_life(campaign), progress->enemy_life,
                                     progress->attacks_to_special, progress->beaten});
    if (exchange->won)
        tell(teller, "experience %d %d", exchange->experience, hero->experience);
    if (level > level_of(hero->experience - exchange->experience)) {
        tell(teller, "level %d", level);
        tell_hero(teller, campaign);
    }
}

/* Shows the campaign as it stands. False if it has ended elsewhere. */
static bool show_anew(struct campaign_run *run)
{
    if (!run->ended_elsewhere && run->campaign.phase == CAMPAIGN_FIGHTING)
        tell_fight(run->teller, &run->campaign);
    return !run->ended_elsewhere;
}

/* These two are false if the player leaves. Each saves before it tells, so that an interrupt can
 * neither lose a win nor undo a blow. */
static bool play_move(struct campaign_run *run)
{
    struct campaign *campaign = &run->campaign;
    tell(run->teller, "ask move %d %d %d", campaign->hero.progress.attacks_to_special,
         campaign_plain_damage(campaign), campaign_next_blow(campaign));
    const struct hero_action action = quest_read_action(run->quest, &campaign->rules);
    struct exchange exchange;
    if (action.kind == ACTION_QUIT)
        return false;
    if (!campaign_act(campaign, action, &exchange))
        fail_memory();
    const struct campaign after = *campaign;
    if (exchange.fled && !campaign_next_fight(campaign))
        fail_memory();
    if (!exchange.too_early && !save(run))
        return show_anew(run);
    tell_move(run->teller, &after, &exchange);
    if (exchange.fled)
        tell_fight(run->teller, campaign);
    return true;
}

static bool play_choice(struct campaign_run *run)
{
    tell_offers(run->teller, &run->campaign);
    tell(run->teller, "ask reward");
    const struct hero_action action = quest_read_action(run->quest, NULL);
    if (action.kind == ACTION_QUIT)
        return false;
    if (!campaign_choose(&run->campaign, action.reward))
        fail_memory();
    save(run);
    return show_anew(run);
}

enum status play_campaign(struct quest *quest, struct teller *teller, const struct character *hero)
{
    struct campaign_run run = {.quest = quest, .teller = teller, .stored = *hero};
    const struct campaign *campaign = &run.campaign;
    const struct campaign_progress *progress = &campaign->hero.progress;
    if (!campaign_open(&run.campaign, hero, seed_random(quest->seed).state))
        fail_memory();
    show_anew(&run);
    while (campaign->phase == CAMPAIGN_FIGHTING   ? play_move(&run)
           : campaign->phase == CAMPAIGN_CHOOSING ? play_choice(&run)
                                                  : false)
        continue;
    if (run.unsaved)
        save(&run); /* the trouble may have passed */
    const bool begun = progress->fight > 1 || progress->enemy_life < campaign->stage->life;
    const bool failed = run.unsaved || run.ended_elsewhere;
    if (campaign->phase == CAMPAIGN_WON && !run.ended_elsewhere)
        tell(teller, "victory");
    else if (campaign->phase != CAMPAIGN_LOST && begun && !failed)
        tell(teller, "saved");
    tell(teller, "over %d", progress->beaten);
    return failed ? STATUS_ERROR : STATUS_DONE;
}
