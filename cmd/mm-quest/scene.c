/* A run as a scene that is drawn anew after each action: what has just happened, the enemy, the
 * guesses so far, both lives, and the keys. */
#include <stdio.h>

#include "base/minmax.h"
#include "quest/enemies.h"
#include "text/write.h"
#include "view.h"

enum { NAME_COLUMNS = 20, GUESS_ROWS = 8 };

static void draw_title(const struct display *display, const struct run *run)
{
    char title[80];
    snprintf(title, sizeof title, "Beaten %d   Best %d", run->beaten,
             max(run->beaten, run->hero->best));
    display_clear(display);
    display_heading(display, title);
}

static void describe_attack(const struct display *display, const struct run *run,
                            const struct exchange *exchange)
{
    const struct rules *rules = &run->fight.rules;
    const struct score score = exchange->turn.score;
    if (exchange->kind == ACTION_ATTACK) {
        printf("  You attack for");
    } else if (exchange->kind == ACTION_SPECIAL) {
        printf("  You unleash your special for");
    } else if (exchange->cracked) {
        printf("  ");
        display_code(display, rules, exchange->turn.guess);
        printf(" %sYou crack the code!%s It hits for", display_style(display, STYLE_BOLD),
               display_style(display, STYLE_PLAIN));
    } else {
        printf("  You aim %s: %d in place, %d misplaced. It hits for",
               format_code(rules, exchange->turn.guess).text, score_blacks(score),
               score_whites(score));
    }
    printf(" %s%d%s.\n", display_style(display, STYLE_GREEN), exchange->damage,
           display_style(display, STYLE_PLAIN));
}

static void describe_counterattack(const struct display *display, const struct run *run,
                                   const struct exchange *exchange)
{
    const struct character *enemy = run->fight.enemy;
    if (!exchange->won)
        printf("  %s %s for %s%d%s.\n", enemy->name.text, enemy_flavor(enemy)->strikes,
               display_style(display, STYLE_RED), exchange->hurt,
               display_style(display, STYLE_PLAIN));
    else
        printf("  %s%s %s.%s\n", display_style(display, STYLE_GREEN), enemy->name.text,
               enemy_flavor(enemy)->falls, display_style(display, STYLE_PLAIN));
    if (exchange->won && !exchange->cracked)
        printf("  Its code was %s.\n", format_code(&run->fight.rules, run->fight.secret).text);
}

static void draw_portrait_row(const struct display *display, const struct fight *fight, int row)
{
    printf("  %s%-*s%s   ", display_style(display, STYLE_CYAN), PORTRAIT_COLUMNS,
           enemy_flavor(fight->enemy)->portrait[row], display_style(display, STYLE_PLAIN));
}

static void draw_enemy(const struct display *display, const struct fight *fight)
{
    putchar('\n');
    draw_portrait_row(display, fight, 0);
    printf("%sFight %d: %s%s\n", display_style(display, STYLE_BOLD), fight->number,
           fight->enemy->name.text, display_style(display, STYLE_PLAIN));
    draw_portrait_row(display, fight, 1);
    printf("It hides a code of %d pegs from ", fight->rules.pegs);
    const struct rules one_peg = rules_of_size(1, fight->rules.colors);
    for (uint8_t color = 0; color < one_peg.colors; color++)
        display_code(display, &one_peg, (struct code){{color}});
    putchar('\n');
    draw_portrait_row(display, fight, 2);
    fputs(display_style(display, STYLE_FAINT), stdout);
    display_glyphs(display, GLYPH_BLACK, 1);
    printf(" right place   ");
    display_glyphs(display, GLYPH_WHITE, 1);
    printf(" wrong place   colours may repeat%s\n\n", display_style(display, STYLE_PLAIN));
}

/* Down one column, then down a second. */
static void draw_guesses(const struct display *display, const struct fight *fight)
{
    const size_t count = fight->turn_count;
    const size_t rows = count > 2 * (size_t)GUESS_ROWS ? (count + 1) / 2 : GUESS_ROWS;
    for (size_t row = 0; row < rows && row < count; row++) {
        for (size_t i = row; i < count; i += rows) {
            printf("%s%6zu%s  ", display_style(display, STYLE_FAINT), i + 1,
                   display_style(display, STYLE_PLAIN));
            display_code(display, &fight->rules, fight->turns[i].guess);
            printf("  ");
            display_score(display, &fight->rules, fight->turns[i].score);
        }
        putchar('\n');
    }
    if (count > 0)
        putchar('\n');
}

static void draw_life(const struct display *display, const struct character *character, int life,
                      int full_life)
{
    const enum text_style health = life > full_life / 2   ? STYLE_GREEN
                                   : life > full_life / 5 ? STYLE_YELLOW
                                                          : STYLE_RED;
    printf("  ");
    display_name(character->name.text, NAME_COLUMNS);
    putchar(' ');
    display_bar(display, character->own ? health : STYLE_CYAN, life, full_life);
    printf(" %d/%d\n", life, full_life);
}

static void draw_key(const struct display *display, const char *key, const char *meaning)
{
    printf("  %s%s%s %s", display_style(display, STYLE_BOLD), key,
           display_style(display, STYLE_PLAIN), meaning);
}

static void draw_keys(const struct display *display, const struct run *run)
{
    const struct rules *rules = &run->fight.rules;
    struct code example = {0};
    for (int peg = 0; peg < rules->pegs; peg++)
        example.peg[peg] = (uint8_t)(peg / 2);

    putchar('\n');
    draw_key(display, "1", "attack");
    printf(" for %d ", combat_attack(run->hero, run->fight.enemy));
    draw_key(display, "2", "special");
    if (run->attacks_to_special > 0)
        printf(" for %d, after %d more attack%s ", SPECIAL_DAMAGE, run->attacks_to_special,
               plural(run->attacks_to_special));
    else
        printf(" for %d, %sready!%s ", SPECIAL_DAMAGE, display_style(display, STYLE_YELLOW),
               display_style(display, STYLE_PLAIN));
    draw_key(display, "q", "retreat\n");
    printf("  Or aim: type a guess, like %s%s%s. Closer hits harder; a match fells it.\n",
           display_style(display, STYLE_BOLD), format_code(rules, example).text,
           display_style(display, STYLE_PLAIN));
}

static void draw_fight(const struct display *display, const struct run *run)
{
    const struct fight *fight = &run->fight;
    draw_enemy(display, fight);
    draw_guesses(display, fight);
    draw_life(display, fight->enemy, fight->life, fight->full_life);
    draw_life(display, run->hero, run->life, run->hero->life);
    if (run->life > 0)
        draw_keys(display, run);
}

/* After a win this goes on from the lines that told of it. */
static void show_enemy(const struct display *display, const struct run *run)
{
    if (run->beaten == 0) {
        draw_title(display, run);
        printf("  %s goes down into the Locked Halls.\n", run->hero->name.text);
    }
    printf("  %s %s.\n", run->fight.enemy->name.text, enemy_flavor(run->fight.enemy)->enters);
    draw_fight(display, run);
}

static void show_exchange(const struct display *display, const struct run *run,
                          const struct exchange *exchange)
{
    draw_title(display, run);
    if (exchange->too_early) {
        printf("  Your special is not ready: it needs %d more attack%s.\n  You lose no turn.\n",
               run->attacks_to_special, plural(run->attacks_to_special));
    } else {
        describe_attack(display, run, exchange);
        describe_counterattack(display, run, exchange);
    }
    if (!exchange->won)
        draw_fight(display, run);
}

static void show_over(const struct display *display, const struct run *run)
{
    printf("\n  %s%s %s.%s The code was ", display_style(display, STYLE_BOLD), run->hero->name.text,
           run->life > 0 ? "retreats" : "falls", display_style(display, STYLE_PLAIN));
    display_code(display, &run->fight.rules, run->fight.secret);
    printf("\n  You beat %d %s. ", run->beaten, run->beaten == 1 ? "enemy" : "enemies");
    if (run->beaten > run->hero->best)
        printf("%sA new best!%s\n", display_style(display, STYLE_YELLOW),
               display_style(display, STYLE_PLAIN));
    else
        printf("Your best is %d.\n", run->hero->best);
}

const struct run_view scene_view = {show_enemy, show_exchange, show_over};
