#include "board/store/statistics.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/minmax.h"
#include "board/play/play.h"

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
    return find_name(statistics, name ? name : "", &key);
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

static size_t find_dailies(const struct statistics *statistics, const struct rules *rules,
                           bool puzzle)
{
    size_t at = 0;
    while (at < statistics->daily_count &&
           !(statistics->dailies[at].puzzle == puzzle &&
             rules_share_daily(&statistics->dailies[at].days->game.rules, rules)))
        at++;
    return at;
}

const struct dailies *statistics_dailies(const struct statistics *statistics,
                                         const struct rules *rules, bool puzzle)
{
    const size_t at = find_dailies(statistics, rules, puzzle);
    return at < statistics->daily_count ? &statistics->dailies[at] : NULL;
}

/* A game that has no date, or is not whole, is no day's. */
static bool add_daily(struct statistics *statistics, const struct person *person,
                      const struct header *header, const struct game *game,
                      const struct code *secret)
{
    const int64_t day = header->date ? date_day(header->date) : NO_DAY;
    if (day == NO_DAY || !secret || game->count > (size_t)header->rules.tries)
        return true;
    struct daily daily = {.day = day,
                          .game = {header->rules, game->turns, game->count, 0},
                          .secret = *secret,
                          .level = puzzle_name_of(header->puzzle),
                          .hints = header->hints,
                          .seconds = snapshot_of(header, (struct position){0}, NULL).seconds,
                          .person = (size_t)(person - statistics->people)};
    snprintf(daily.date.text, sizeof daily.date.text, "%s", header->date);
    const size_t at = find_dailies(statistics, &header->rules, header->puzzle != NULL);
    struct dailies *dailies =
        array_reserve(statistics->dailies, &statistics->daily_capacity, at + 1, sizeof *dailies);
    if (!dailies)
        return false;
    statistics->dailies = dailies;
    if (at == statistics->daily_count)
        dailies[at] = (struct dailies){.puzzle = header->puzzle != NULL};
    const bool added = dailies_add(&dailies[at], daily);
    statistics->daily_count += at == statistics->daily_count && dailies[at].count > 0;
    return added;
}

bool statistics_add(struct statistics *statistics, const struct header *header,
                    const struct game *game, const struct code *secret)
{
    const char *name = header_person(header);
    if (!name)
        return true;
    struct person *person = person_of(statistics, name);
    if (!person || (header->daily && !add_daily(statistics, person, header, game, secret)))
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
    for (size_t at = 0; at < statistics->daily_count; at++)
        dailies_free(&statistics->dailies[at]);
    free(statistics->people);
    free(statistics->dailies);
    hash_table_free(&statistics->names);
    *statistics = (struct statistics){0};
}
