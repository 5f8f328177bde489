/* A run as a scene that is drawn anew after each action: what has just happened, the enemy, the
 * guesses so far, both lives, and the keys. */
#include <stdio.h>

#include "quest/cast.h"
#include "text/write.h"
#include "view.h"

enum { NAME_COLUMNS = 20, GUESS_ROWS = 8 };

static void draw_title(const struct look *look, const struct run *run)
{
    char title[80];
    snprintf(title, sizeof title, "Beaten %d   Best %d", run->beaten,
             run->beaten > run->hero->best ? run->beaten : run->hero->best);
    draw_clear(look);
    draw_heading(look, title);
}

static void tell_blow(const struct look *look, const struct run *run,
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
        draw_code(look, rules, exchange->turn.guess);
        printf(" %sYou crack the code!%s It hits for", ink(look, INK_BOLD), ink(look, INK_PLAIN));
    } else {
        printf("  You aim %s: %d in place, %d misplaced. It hits for",
               format_code(rules, exchange->turn.guess).text, score_blacks(score),
               score_whites(score));
    }
    printf(" %s%d%s.\n", ink(look, INK_GREEN), exchange->damage, ink(look, INK_PLAIN));
}

static void tell_reply(const struct look *look, const struct run *run,
                       const struct exchange *exchange)
{
    const struct character *enemy = run->fight.enemy;
    if (!exchange->won)
        printf("  %s %s for %s%d%s.\n", enemy->name.text, cast_role(enemy)->strikes,
               ink(look, INK_RED), exchange->hurt, ink(look, INK_PLAIN));
    else
        printf("  %s%s %s.%s\n", ink(look, INK_GREEN), enemy->name.text, cast_role(enemy)->falls,
               ink(look, INK_PLAIN));
    if (exchange->won && !exchange->cracked)
        printf("  Its code was %s.\n", format_code(&run->fight.rules, run->fight.secret).text);
}

static void draw_portrait_row(const struct look *look, const struct fight *fight, int row)
{
    printf("  %s%-*s%s   ", ink(look, INK_CYAN), PORTRAIT_COLUMNS,
           cast_role(fight->enemy)->portrait[row], ink(look, INK_PLAIN));
}

static void draw_enemy(const struct look *look, const struct fight *fight)
{
    putchar('\n');
    draw_portrait_row(look, fight, 0);
    printf("%sFight %d: %s%s\n", ink(look, INK_BOLD), fight->number, fight->enemy->name.text,
           ink(look, INK_PLAIN));
    draw_portrait_row(look, fight, 1);
    printf("It hides a code of %d pegs from ", fight->rules.pegs);
    const struct rules one_peg = rules_of_size(1, fight->rules.colors);
    for (uint8_t color = 0; color < one_peg.colors; color++)
        draw_code(look, &one_peg, (struct code){{color}});
    putchar('\n');
    draw_portrait_row(look, fight, 2);
    fputs(ink(look, INK_FAINT), stdout);
    draw_glyphs(look, GLYPH_BLACK, 1);
    printf(" right place   ");
    draw_glyphs(look, GLYPH_WHITE, 1);
    printf(" wrong place   colours may repeat%s\n\n", ink(look, INK_PLAIN));
}

/* Down one column, then down a second. */
static void draw_guesses(const struct look *look, const struct fight *fight)
{
    const size_t count = fight->turn_count;
    const size_t rows = count > 2 * (size_t)GUESS_ROWS ? (count + 1) / 2 : GUESS_ROWS;
    for (size_t row = 0; row < rows && row < count; row++) {
        for (size_t i = row; i < count; i += rows) {
            printf("%s%6zu%s  ", ink(look, INK_FAINT), i + 1, ink(look, INK_PLAIN));
            draw_code(look, &fight->rules, fight->turns[i].guess);
            printf("  ");
            draw_score(look, fight->rules.pegs, fight->turns[i].score);
        }
        putchar('\n');
    }
    if (count > 0)
        putchar('\n');
}

static void draw_life(const struct look *look, const struct character *character, int life,
                      int full_life)
{
    const enum ink health = life > full_life / 2   ? INK_GREEN
                            : life > full_life / 5 ? INK_YELLOW
                                                   : INK_RED;
    printf("  ");
    draw_name(character->name.text, NAME_COLUMNS);
    putchar(' ');
    draw_bar(look, character->own ? health : INK_CYAN, life, full_life);
    printf(" %d/%d\n", life, full_life);
}

static void draw_key(const struct look *look, const char *key, const char *meaning)
{
    printf("  %s%s%s %s", ink(look, INK_BOLD), key, ink(look, INK_PLAIN), meaning);
}

static void draw_keys(const struct look *look, const struct run *run)
{
    const struct rules *rules = &run->fight.rules;
    struct code example = {0};
    for (int peg = 0; peg < rules->pegs; peg++)
        example.peg[peg] = (uint8_t)(peg / 2);

    putchar('\n');
    draw_key(look, "1", "attack");
    printf(" for %d ", combat_attack(run->hero, run->fight.enemy));
    draw_key(look, "2", "special");
    if (run->attacks_to_special > 0)
        printf(" for %d, after %d more attack%s ", SPECIAL_DAMAGE, run->attacks_to_special,
               plural(run->attacks_to_special));
    else
        printf(" for %d, %sready!%s ", SPECIAL_DAMAGE, ink(look, INK_YELLOW), ink(look, INK_PLAIN));
    draw_key(look, "q", "retreat\n");
    printf("  Or aim: type a guess, like %s%s%s. Closer hits harder; a match fells it.\n",
           ink(look, INK_BOLD), format_code(rules, example).text, ink(look, INK_PLAIN));
}

static void draw_fight(const struct look *look, const struct run *run)
{
    const struct fight *fight = &run->fight;
    draw_enemy(look, fight);
    draw_guesses(look, fight);
    draw_life(look, fight->enemy, fight->life, fight->full_life);
    draw_life(look, run->hero, run->life, run->hero->life);
    if (run->life > 0)
        draw_keys(look, run);
}

/* After a win this goes on from the lines that told of it. */
static void show_enemy(const struct look *look, const struct run *run)
{
    if (run->beaten == 0) {
        draw_title(look, run);
        printf("  %s goes down into the Locked Halls.\n", run->hero->name.text);
    }
    printf("  %s %s.\n", run->fight.enemy->name.text, cast_role(run->fight.enemy)->enters);
    draw_fight(look, run);
}

static void show_exchange(const struct look *look, const struct run *run,
                          const struct exchange *exchange)
{
    draw_title(look, run);
    if (exchange->too_early) {
        printf("  Your special is not ready: it needs %d more attack%s.\n  You lose no turn.\n",
               run->attacks_to_special, plural(run->attacks_to_special));
    } else {
        tell_blow(look, run, exchange);
        tell_reply(look, run, exchange);
    }
    if (!exchange->won)
        draw_fight(look, run);
}

static void show_over(const struct look *look, const struct run *run)
{
    printf("\n  %s%s %s.%s The code was ", ink(look, INK_BOLD), run->hero->name.text,
           run->life > 0 ? "retreats" : "falls", ink(look, INK_PLAIN));
    draw_code(look, &run->fight.rules, run->fight.secret);
    printf("\n  You beat %d %s. ", run->beaten, run->beaten == 1 ? "enemy" : "enemies");
    if (run->beaten > run->hero->best)
        printf("%sA new best!%s\n", ink(look, INK_YELLOW), ink(look, INK_PLAIN));
    else
        printf("Your best is %d.\n", run->hero->best);
}

const struct view scene_view = {show_enemy, show_exchange, show_over};
