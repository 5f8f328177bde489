#include "review/standings.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/minmax.h"

void totals_add(struct totals *totals, struct result result)
{
    totals->games++;
    totals->hints += (uint64_t)result.hints;
    totals->solved += result.solved;
    totals->forfeits += result.forfeited;
    totals->total += result.solved ? result.guesses : (uint64_t)result.tries + 1;
}

static int compare(uint64_t a, uint64_t b)
{
    return (a > b) - (a < b);
}

int totals_compare(const struct totals *a, const struct totals *b)
{
    if (a->games == 0 || b->games == 0)
        return compare(b->games, a->games);
    /* Whole parts first, so that the products stay small. */
    const int by_whole = compare(a->total / a->games, b->total / b->games);
    return by_whole != 0 ? by_whole
                         : compare(a->total % a->games * b->games, b->total % b->games * a->games);
}

/* The row with this name, which is added if it is new. NULL when memory runs out. */
static struct standing *find_row(struct standings *standings, const char *name)
{
    uint64_t key = hash_bytes(HASH_START, name, strlen(name));
    if (!hash_table_reserve(&standings->index, standings->count + 1))
        return NULL;
    for (uint32_t row; (row = hash_table_find(&standings->index, key)) != NOT_FOUND; key++)
        if (strcmp(standings->rows[row].name, name) == 0)
            return &standings->rows[row];

    struct standing *rows =
        array_reserve(standings->rows, &standings->capacity, standings->count + 1, sizeof *rows);
    if (!rows)
        return NULL;
    standings->rows = rows;
    rows[standings->count] = (struct standing){.name = strdup(name), .arrival = standings->count};
    if (!rows[standings->count].name)
        return NULL;
    hash_table_add(&standings->index, key);
    return &rows[standings->count++];
}

bool standings_add(struct standings *standings, const char *name, struct result result)
{
    struct standing *row = find_row(standings, name);
    if (!row)
        return false;
    const uint64_t guesses = result.solved ? result.guesses : 0;
    totals_add(&row->totals, result);
    row->solved_guesses += guesses;
    standings->most_tries = max(standings->most_tries, max(guesses, (uint64_t)result.tries));
    return true;
}

static int compare_rows(const void *first, const void *second)
{
    const struct standing *a = first, *b = second;
    const int by_mean = totals_compare(&a->totals, &b->totals);
    return by_mean != 0 ? by_mean : compare(a->arrival, b->arrival);
}

void standings_rank(struct standings *standings)
{
    if (standings->count == 0)
        return;
    struct standing *rows = standings->rows;
    for (size_t i = 0; i < standings->count; i++) {
        const uint64_t unsolved = rows[i].totals.games - rows[i].totals.solved;
        rows[i].totals.total = rows[i].solved_guesses + unsolved * (standings->most_tries + 1);
    }
    qsort(rows, standings->count, sizeof *rows, compare_rows);
    for (size_t i = 0; i < standings->count; i++) {
        const bool tied = i > 0 && totals_compare(&rows[i - 1].totals, &rows[i].totals) == 0;
        rows[i].rank = tied ? rows[i - 1].rank : i + 1;
    }
}

void standings_free(struct standings *standings)
{
    for (size_t i = 0; i < standings->count; i++)
        free(standings->rows[i].name);
    free(standings->rows);
    hash_table_free(&standings->index);
    *standings = (struct standings){0};
}
