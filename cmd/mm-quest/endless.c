/* Plays an endless run, and keeps the hero's best score. */
#include "cli/seed.h"
#include "quest/run.h"
#include "runs.h"

static bool save_best(const struct quest *quest, const struct run *run)
{
    struct roster_change change = {.kind = CHANGE_BEST,
                                   .values = {.id = run->hero->id, .best = run->beaten}};
    return run->beaten <= run->hero->best || quest_change(quest, &change);
}

static void tell_enemy(struct teller *teller, const struct fight *fight)
{
    tell(teller, "enemy %d %d %d %s", fight->life, fight->rules.pegs, fight->rules.colors,
         fight->enemy->name.text);
}

enum status play_endless(struct quest *quest, struct teller *teller, const struct roster *roster,
                         const struct character *hero)
{
    bool saved = true;
    struct run run;
    const struct fight *fight = &run.fight;
    run_start(&run, roster, hero, seed_random(quest->seed));
    tell_enemy(teller, fight);
    while (run.life > 0) {
        const struct hero_action action = quest_read_action(quest, &fight->rules);
        if (action.kind == ACTION_QUIT)
            break;
        const struct exchange exchange = run_act(&run, action);
        /* Saved before it is shown, so no signal can lose a win that the player has seen. */
        if (exchange.won && saved)
            saved = save_best(quest, &run);
        tell_exchange(teller, &exchange,
                      (struct aftermath){&fight->rules, fight->secret, teller->in_sentences,
                                         run.life, fight->life, run.attacks_to_special,
                                         run.beaten});
        if (exchange.won) {
            run_next_fight(&run);
            tell_enemy(teller, fight);
        }
    }
    tell(teller, "over %d", run.beaten);
    /* A second try: the trouble may have passed. */
    return saved || save_best(quest, &run) ? STATUS_DONE : STATUS_ERROR;
}
