#include "review/standings.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "game/random.h"

void totals_add(struct totals *totals, struct result result)
{
    totals->games++;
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

/* The place in the index that holds this name, or else the free place where it belongs. */
static size_t *place_of(const struct standings *standings, const char *name)
{
    struct random hash = random_from_text(name);
    for (uint64_t at = random_next(&hash);; at++) {
        size_t *place = &standings->index[at & (standings->index_size - 1)];
        if (*place == 0 || strcmp(standings->rows[*place - 1].name, name) == 0)
            return place;
    }
}

static void fill_index(struct standings *standings)
{
    memset(standings->index, 0, standings->index_size * sizeof *standings->index);
    for (size_t row = 0; row < standings->count; row++)
        *place_of(standings, standings->rows[row].name) = row + 1;
}

/* Makes room for one more row, and keeps the index at most half full. */
static bool make_room(struct standings *standings)
{
    struct standing *rows =
        array_reserve(standings->rows, &standings->capacity, standings->count + 1, sizeof *rows);
    if (!rows)
        return false;
    standings->rows = rows;
    if (2 * standings->count < standings->index_size)
        return true;
    const size_t size = standings->index_size > 0 ? 2 * standings->index_size : 16;
    size_t *index = realloc(standings->index, size * sizeof *index);
    if (!index)
        return false;
    standings->index = index;
    standings->index_size = size;
    fill_index(standings);
    return true;
}

bool standings_add(struct standings *standings, const char *name, struct result result)
{
    if (!make_room(standings))
        return false;
    size_t *place = place_of(standings, name);
    if (*place == 0) {
        char *copy = strdup(name);
        if (!copy)
            return false;
        standings->rows[standings->count] =
            (struct standing){.name = copy, .arrival = standings->count};
        *place = ++standings->count;
    }
    totals_add(&standings->rows[*place - 1].totals, result);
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
    qsort(rows, standings->count, sizeof *rows, compare_rows);
    for (size_t i = 0; i < standings->count; i++) {
        const bool tied = i > 0 && totals_compare(&rows[i - 1].totals, &rows[i].totals) == 0;
        rows[i].rank = tied ? rows[i - 1].rank : i + 1;
    }
    fill_index(standings);
}

void standings_free(struct standings *standings)
{
    for (size_t i = 0; i < standings->count; i++)
        free(standings->rows[i].name);
    free(standings->rows);
    free(standings->index);
    *standings = (struct standings){0};
}
