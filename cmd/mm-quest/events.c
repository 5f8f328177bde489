/* A run as one event a line. */
#include "text/write.h"
#include "view.h"

static void write_enemy(const struct display *display, const struct run *run)
{
    (void)display;
    const struct fight *fight = &run->fight;
    printf("enemy %d %d %d %s\n", fight->life, fight->rules.pegs, fight->rules.colors,
           fight->enemy->name.text);
}

static void write_exchange(const struct display *display, const struct run *run,
                           const struct exchange *exchange)
{
    (void)display;
    if (exchange->too_early) {
        printf("wait %d\n", run->attacks_to_special);
        return;
    }
    if (exchange->kind == ACTION_AIM)
        printf("turn %s\n", format_turn(&run->fight.rules, exchange->turn).text);
    printf("%s %d %d\n", exchange->kind == ACTION_SPECIAL ? "special" : "hit", exchange->damage,
           run->fight.life);
    if (exchange->became_ready)
        puts("ready");
    if (exchange->won)
        printf("won %d\n", run->beaten);
    else
        printf("hurt %d %d\n", exchange->hurt, run->life);
}

static void write_over(const struct display *display, const struct run *run)
{
    (void)display;
    printf("over %d\n", run->beaten);
}

const struct run_view event_view = {write_enemy, write_exchange, write_over};
