#include "quest.h"

struct roster quest_load(const struct quest *quest)
{
    struct roster roster;
    struct problem problem;
    if (!roster_load(quest->file, &roster, &problem))
        fail("%s", problem.text);
    return roster;
}

bool quest_change(const struct quest *quest, struct roster_change *change)
{
    struct problem problem;
    if (roster_change(quest->file, change, &problem))
        return true;
    report("%s", problem.text);
    return false;
}

bool quest_read_line(struct quest *quest, const char *prompt, struct text *line)
{
    quest->input.prompt = quest->typing ? prompt : NULL;
    quest->input_ended = !input_line(&quest->input, line);
    if (quest->input_ended)
        return false;
    *line = text_trim(*line);
    return true;
}

bool quest_ask(struct quest *quest, const char *question, struct text *answer)
{
    if (!quest->typing)
        printf("%.*s\n", (int)text_trim(text_of(question)).length, question);
    return quest_read_line(quest, question, answer);
}

const struct character *quest_ask_character(struct quest *quest, const struct roster *roster,
                                            bool hero)
{
    const char *question =
        hero ? "Which hero's id (Enter goes back)? " : "Which id (Enter goes back)? ";
    struct text answer;
    while (quest_ask(quest, question, &answer) && answer.length > 0) {
        struct problem problem;
        struct character wanted = {0};
        const struct character *character = !character_set(&wanted, STAT_ID, answer, &problem)
                                                ? NULL
                                            : hero ? roster_find_hero(roster, wanted.id, &problem)
                                                   : roster_find(roster, wanted.id, &problem);
        if (character)
            return character;
        report("%s", problem.text);
    }
    return NULL;
}
