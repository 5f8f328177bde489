#include "sheet.h"

void sheet_line(FILE *out, const struct character *character)
{
    fprintf(out, "%d %d %d %s\n", character->id, character->own, character->best,
            character->name.text);
}

void sheet_keys(const struct character *character)
{
    printf("name %s\nlife %d\nattack %d\ndefense %d\nspecial %d\nbest %d\nown %d\n",
           character->name.text, character->life, character->attack, character->defense,
           SPECIAL_DAMAGE, character->best, character->own);
}

static int columns_for(int number, int least)
{
    const int digits = snprintf(NULL, 0, "%d", number);
    return digits > least ? digits : least;
}

/* The name comes last, so no terminal's idea of its width can bend a column. */
void sheet_side(const struct look *look, const struct roster *roster, bool own)
{
    draw_heading(look, own ? "Your heroes" : "Enemies");
    if (roster_count(roster, own) == 0) {
        puts("  None.");
        return;
    }
    int id_columns = 3, best_columns = 4;
    for (size_t i = 0; i < roster->count; i++) {
        id_columns = columns_for(roster->characters[i].id, id_columns);
        best_columns = columns_for(roster->characters[i].best, best_columns);
    }
    printf("%s%*s Life Attack Defense Special %*s  Name%s\n", ink(look, INK_FAINT), id_columns,
           "Id", best_columns, "Best", ink(look, INK_PLAIN));
    for (size_t i = 0; i < roster->count; i++) {
        const struct character *one = &roster->characters[i];
        if (one->own == own)
            printf("%*d %4d %6d %7d %7d %*d  %s\n", id_columns, one->id, one->life, one->attack,
                   one->defense, SPECIAL_DAMAGE, best_columns, one->best, one->name.text);
    }
}

void sheet_table(const struct look *look, const struct roster *roster)
{
    sheet_side(look, roster, false);
    sheet_side(look, roster, true);
}

static void draw_stat(const struct look *look, const char *label, enum ink color, int value,
                      int most)
{
    printf("  %-8s%4d", label, value);
    if (look->terminal) {
        fputs("  ", stdout);
        draw_bar(look, color, value < most ? value : most, most);
    }
    putchar('\n');
}

void sheet_panel(const struct look *look, const struct character *character)
{
    draw_heading(look, character->name.text);
    printf("  %s, id %d\n", character->own ? "Your hero" : "A built-in enemy", character->id);
    draw_stat(look, "Life", INK_GREEN, character->life, NEW_HERO_LIFE);
    draw_stat(look, "Attack", INK_RED, character->attack, MAX_SKILL);
    draw_stat(look, "Defense", INK_CYAN, character->defense, MAX_SKILL);
    draw_stat(look, "Special", INK_YELLOW, SPECIAL_DAMAGE, SPECIAL_DAMAGE);
    printf("  %-8s%4d\n", "Best", character->best);
}
