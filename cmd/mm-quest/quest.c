#include "quest.h"

#include "base/minmax.h"

const struct roster *quest_load(struct quest *quest)
{
    struct problem problem;
    roster_free(&quest->roster);
    if (!roster_load(quest->file, &quest->roster, &problem))
        fail("%s", problem.text);
    return &quest->roster;
}

bool quest_read_line(struct quest *quest, const char *prompt, struct text *line)
{
    quest->input.prompt = quest->typing ? prompt : NULL;
    quest->input_ended = !input_line(&quest->input, line);
    if (!quest->input_ended)
        *line = text_trim(*line);
    return !quest->input_ended;
}

bool quest_ask(struct quest *quest, const char *question, struct text *answer)
{
    if (!quest->typing)
        printf("%.*s\n", (int)text_trim(text_of(question)).length, question);
    return quest_read_line(quest, question, answer);
}

const struct character *quest_ask_character(struct quest *quest, bool hero)
{
    const char *question =
        hero ? "Which hero's id (Enter goes back)? " : "Which id (Enter goes back)? ";
    struct text answer;
    while (quest_ask(quest, question, &answer) && answer.length > 0) {
        struct problem problem;
        struct character wanted = {0};
        const struct character *character = NULL;
        if (character_set(&wanted, STAT_ID, answer, &problem))
            character =
                (hero ? roster_find_hero : roster_find)(&quest->roster, wanted.id, &problem);
        if (character)
            return character;
        report("%s", problem.text);
    }
    return NULL;
}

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
    if (character->own)
        printf("class %s\nlevel %d\nexperience %d\nvictories %d\nfight %d\n",
               hero_classes[character->hero_class].name, level_of(character->experience),
               character->experience, character->victories, character->saved.state.fight);
}

/* The name comes last, so no terminal's idea of its width can bend a column. */
void print_character_table(const struct roster *roster, bool own)
{
    puts(own ? "Your heroes" : "Enemies");
    if (roster_count(roster, own) == 0) {
        puts("  None.");
        return;
    }
    int id_columns = 3, best_columns = 4;
    for (size_t i = 0; i < roster->count; i++) {
        id_columns = max(snprintf(NULL, 0, "%d", roster->characters[i].id), id_columns);
        best_columns = max(snprintf(NULL, 0, "%d", roster->characters[i].best), best_columns);
    }
    printf("%*s Life Attack Defense Special %*s  Name\n", id_columns, "Id", best_columns, "Best");
    for (size_t i = 0; i < roster->count; i++) {
        const struct character *one = &roster->characters[i];
        if (one->own == own)
            printf("%*d %4d %6d %7d %7d %*d  %s\n", id_columns, one->id, one->life, one->attack,
                   one->defense, SPECIAL_DAMAGE, best_columns, one->best, one->name.text);
    }
}

void print_roster(const struct roster *roster)
{
    print_character_table(roster, false);
    print_character_table(roster, true);
}

void print_character(const struct character *character)
{
    printf("%s\n  %s, id %d\n", character->name.text,
           character->own ? "Your hero" : "A built-in enemy", character->id);
    printf("  Life    %4d\n  Attack  %4d\n  Defense %4d\n  Special %4d\n  Best    %4d\n",
           character->life, character->attack, character->defense, SPECIAL_DAMAGE, character->best);
    if (!character->own)
        return;
    printf("  A %s of level %d, with %d experience\n", hero_classes[character->hero_class].name,
           level_of(character->experience), character->experience);
    if (character->saved.state.fight > 0)
        printf("  In fight %d of a campaign\n", character->saved.state.fight);
}
