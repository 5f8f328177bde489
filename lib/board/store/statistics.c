#include "board/store/statistics.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/minmax.h"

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

static bool is_of(const struct daily *daily, const struct rules *rules, bool puzzle)
{
    return (daily->level.text[0] != '\0') == puzzle && rules_share_daily(&daily->rules, rules);
}

struct daily_record statistics_daily(const struct statistics *statistics, const struct rules *rules,
                                     bool puzzle, int64_t day)
{
    struct daily_record record = {0};
    int64_t last_day = NO_DAY;
    for (uint64_t at = 0, run = 0; at < statistics->daily_count; at++) {
        const struct daily *daily = &statistics->dailies[at];
        if (!is_of(daily, rules, puzzle))
            continue;
        run = daily->won && daily->rows.hints_used == 0 ? 1 + (daily->day == last_day + 1 ? run : 0)
                                                        : 0;
        last_day = daily->day;
        record.best_streak = max(record.best_streak, run);
        if (daily->day == day || daily->day == day - 1)
            record.streak = run;
        if (daily->day == day)
            record.finished = daily;
    }
    return record;
}

struct daily_record statistics_daily_of(const struct statistics *statistics,
                                        const struct setup *setup)
{
    return statistics_daily(statistics, &setup->rules, setup->puzzle.text[0],
                            date_day(setup->daily.text));
}

bool statistics_is_latest(const struct statistics *statistics, const struct daily *daily)
{
    for (const struct daily *later = daily + 1;
         later < statistics->dailies + statistics->daily_count; later++)
        if (is_of(later, &daily->rules, daily->level.text[0]))
            return false;
    return true;
}

/* A day's first game counts. A game that has no date, or is not whole, is no day's. */
static bool add_daily(struct statistics *statistics, const struct person *person,
                      const struct header *header, const struct game *game,
                      const struct code *secret)
{
    const int64_t day = header->date ? date_day(header->date) : NO_DAY;
    const struct puzzle_name level = puzzle_name_of(header->puzzle);
    if (day == NO_DAY || !secret || game->count > (size_t)header->rules.tries)
        return true;
    struct daily *dailies = array_reserve(statistics->dailies, &statistics->daily_capacity,
                                          statistics->daily_count + 1, sizeof *dailies);
    if (!dailies)
        return false;
    statistics->dailies = dailies;
    size_t at = statistics->daily_count;
    while (at > 0 && dailies[at - 1].day > day)
        at--;
    for (size_t same = at; same > 0 && dailies[same - 1].day == day; same--)
        if (is_of(&dailies[same - 1], &header->rules, level.text[0]))
            return true;
    memmove(dailies + at + 1, dailies + at, (statistics->daily_count++ - at) * sizeof *dailies);
    dailies[at] = (struct daily){header->rules,
                                 level,
                                 day,
                                 snapshot_of(header, game_position(game), secret),
                                 game_won(game),
                                 (size_t)(person - statistics->people)};
    return true;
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
    return summary && summary_add(summary, won ? game->count : 0, 1);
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
