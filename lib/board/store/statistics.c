#include "board/store/statistics.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/minmax.h"
#include "board/play/setup.h"

static bool is_larger(const struct rules *a, const struct rules *b)
{
    return a->pegs != b->pegs ? a->pegs > b->pegs : a->colors > b->colors;
}

/* Adds the board if it is new. NULL when memory runs out. */
static struct summary *summary_of(struct person *person, const struct rules *rules)
{
    size_t at = 0;
    for (; at < person->board_count && !is_larger(&person->boards[at].rules, rules); at++)
        if (rules_same_board(&person->boards[at].rules, rules))
            return &person->boards[at].summary;

    struct board_summary *boards =
        array_reserve(person->boards, &person->capacity, person->board_count + 1, sizeof *boards);
    if (!boards)
        return NULL;
    person->boards = boards;
    memmove(boards + at + 1, boards + at, (person->board_count++ - at) * sizeof *boards);
    boards[at] = (struct board_summary){.rules = *rules};
    return &boards[at].summary;
}

/* A match against the computer calls a person with no name "Player". */
static const char *person_name(const char *breaker)
{
    return !breaker || strcmp(breaker, "Player") == 0 ? "" : breaker;
}

/* Finds a name's number, or else the key that is free for it. */
static size_t find_name(const struct statistics *statistics, const char *name, uint64_t *key)
{
    *key = hash_bytes(HASH_START, name, strlen(name));
    for (uint32_t at; statistics->people_count > 0 &&
                      (at = hash_table_find(&statistics->names, *key)) != NOT_FOUND;
         ++*key)
        if (strcmp(statistics->people[at].name, name) == 0)
            return at;
    return statistics->people_count;
}

size_t statistics_find(const struct statistics *statistics, const char *name)
{
    uint64_t key;
    return find_name(statistics, person_name(name), &key);
}

/* Adds the person if the name is new. NULL when memory runs out. */
static struct person *person_of(struct statistics *statistics, const char *name)
{
    uint64_t key;
    const size_t at = find_name(statistics, name, &key);
    if (at < statistics->people_count)
        return &statistics->people[at];
    struct person *people =
        array_reserve(statistics->people, &statistics->people_capacity, at + 1, sizeof *people);
    if (!people)
        return NULL;
    statistics->people = people;
    if (!hash_table_reserve(&statistics->names, at + 1))
        return NULL;
    people[at] = (struct person){.name = strdup(name)};
    if (!people[at].name)
        return NULL;
    hash_table_add(&statistics->names, key);
    statistics->people_count++;
    return &people[at];
}

static size_t find_daily(const struct statistics *statistics, const struct rules *rules,
                         bool puzzle)
{
    size_t at = 0;
    while (at < statistics->daily_count &&
           !((statistics->dailies[at].puzzle.text[0] != '\0') == puzzle &&
             rules_share_daily(&statistics->dailies[at].rules, rules, puzzle)))
        at++;
    return at;
}

const struct daily *statistics_daily(const struct statistics *statistics, const struct rules *rules,
                                     bool puzzle)
{
    const size_t at = find_daily(statistics, rules, puzzle);
    return at < statistics->daily_count ? &statistics->dailies[at] : NULL;
}

static bool add_daily(struct statistics *statistics, const struct person *person,
                      const struct header *header, const struct game *game,
                      const struct code *secret)
{
    const size_t at = find_daily(statistics, &header->rules, header->puzzle != NULL);
    struct daily *dailies =
        array_reserve(statistics->dailies, &statistics->daily_capacity, at + 1, sizeof *dailies);
    if (!dailies)
        return false;
    statistics->dailies = dailies;
    if (at == statistics->daily_count)
        dailies[at] = (struct daily){0};
    if (daily_add(&dailies[at], header, game, secret)) {
        dailies[at].person = (size_t)(person - statistics->people);
        statistics->daily_count += at == statistics->daily_count;
    }
    return true;
}

bool statistics_add(struct statistics *statistics, const struct header *header,
                    const struct game *game, const struct code *secret)
{
    if (!header_has_human_breaker(header))
        return true;
    struct person *person = person_of(statistics, person_name(header->breaker));
    if (!person ||
        (header->daily && header->date && !add_daily(statistics, person, header, game, secret)))
        return false;
    const bool won = game_won(game);
    if (header->puzzle) {
        person->puzzles++;
        person->puzzles_solved += won;
        return true;
    }
    uint64_t skill;
    if (header->skill && text_to_number(text_of(header->skill), 0, 100, &skill)) {
        person->skills[person->graded++ % RECENT_SKILLS] = (uint8_t)skill;
        person->skill_total += skill;
    }
    statistics->games++;
    person->games++;
    person->wins += won;
    person->streak = won && header->hints == 0 ? person->streak + 1 : 0;
    person->best_streak = max(person->best_streak, person->streak);
    struct summary *summary = summary_of(person, &header->rules);
    return summary && summary_add(summary, game->count, won);
}

void statistics_free(struct statistics *statistics)
{
    for (size_t at = 0; at < statistics->people_count; at++) {
        struct person *person = &statistics->people[at];
        for (size_t i = 0; i < person->board_count; i++)
            summary_free(&person->boards[i].summary);
        free(person->boards);
        free(person->name);
    }
    free(statistics->people);
    free(statistics->dailies);
    hash_table_free(&statistics->names);
    *statistics = (struct statistics){0};
}
