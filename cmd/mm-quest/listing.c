#include "listing.h"

#include "base/minmax.h"

void list_character(FILE *out, const struct character *character)
{
    fprintf(out, "%d %d %d %s\n", character->id, character->own, character->best,
            character->name.text);
}

void list_stats(const struct character *character)
{
    printf("name %s\nlife %d\nattack %d\ndefense %d\nspecial %d\nbest %d\nown %d\n",
           character->name.text, character->life, character->attack, character->defense,
           SPECIAL_DAMAGE, character->best, character->own);
}

static int columns_for(int number, int least)
{
    return max(snprintf(NULL, 0, "%d", number), least);
}

/* The name comes last, so no terminal's idea of its width can bend a column. */
void draw_character_table(const struct display *display, const struct roster *roster, bool own)
{
    display_heading(display, own ? "Your heroes" : "Enemies");
    if (roster_count(roster, own) == 0) {
        puts("  None.");
        return;
    }
    int id_columns = 3, best_columns = 4;
    for (size_t i = 0; i < roster->count; i++) {
        id_columns = columns_for(roster->characters[i].id, id_columns);
        best_columns = columns_for(roster->characters[i].best, best_columns);
    }
    printf("%s%*s Life Attack Defense Special %*s  Name%s\n", display_style(display, STYLE_FAINT),
           id_columns, "Id", best_columns, "Best", display_style(display, STYLE_PLAIN));
    for (size_t i = 0; i < roster->count; i++) {
        const struct character *one = &roster->characters[i];
        if (one->own == own)
            printf("%*d %4d %6d %7d %7d %*d  %s\n", id_columns, one->id, one->life, one->attack,
                   one->defense, SPECIAL_DAMAGE, best_columns, one->best, one->name.text);
    }
}

void draw_roster(const struct display *display, const struct roster *roster)
{
    draw_character_table(display, roster, false);
    draw_character_table(display, roster, true);
}

static void draw_stat(const struct display *display, const char *label, enum text_style color,
                      int value, int most)
{
    printf("  %-8s%4d", label, value);
    if (display->terminal) {
        fputs("  ", stdout);
        display_bar(display, color, min(value, most), most);
    }
    putchar('\n');
}

void draw_character(const struct display *display, const struct character *character)
{
    display_heading(display, character->name.text);
    printf("  %s, id %d\n", character->own ? "Your hero" : "A built-in enemy", character->id);
    draw_stat(display, "Life", STYLE_GREEN, character->life, NEW_HERO_LIFE);
    draw_stat(display, "Attack", STYLE_RED, character->attack, MAX_SKILL);
    draw_stat(display, "Defense", STYLE_CYAN, character->defense, MAX_SKILL);
    draw_stat(display, "Special", STYLE_YELLOW, SPECIAL_DAMAGE, SPECIAL_DAMAGE);
    printf("  %-8s%4d\n", "Best", character->best);
}
