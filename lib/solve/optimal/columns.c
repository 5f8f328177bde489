#include "solve/optimal/columns.h"

#include <stdlib.h>

#include "solve/optimal/kernels.h"

static bool allocate(struct columns *columns, const struct rules *rules, int count)
{
    const size_t width = ((size_t)count + STRIP - 1) / STRIP * STRIP;
    *columns = (struct columns){.count = count,
                                .width = width,
                                .guesses = malloc(width * sizeof *columns->guesses),
                                .planes = malloc(width * (size_t)(rules->pegs + rules->colors)),
                                .ceilings = malloc(width / STRIP)};
    if (!columns->guesses || !columns->planes || !columns->ceilings)
        return false;
    memset(columns->ceilings, MAX_MERIT, width / STRIP);
    return true;
}

static void lay_out(struct columns *columns, const struct catalog *catalog)
{
    const size_t width = columns->width;
    const struct code *codes = catalog->codes;
    uint16_t *guesses = columns->guesses;
    for (size_t column = (size_t)columns->count; column < width; column++)
        guesses[column] = guesses[column - 1];
    for (int peg = 0; peg < catalog->rules.pegs; peg++) {
        uint8_t *plane = columns->planes + (size_t)peg * width;
        for (size_t column = 0; column < width; column++)
            plane[column] = codes[guesses[column]].peg[peg];
    }
    KERNEL_PICK(catalog->kernel, columns_count_colors)(columns, &catalog->rules);
}

bool columns_of_board(struct columns *columns, const struct catalog *catalog)
{
    if (!allocate(columns, &catalog->rules, catalog->count))
        return false;
    for (int code = 0; code < catalog->count; code++)
        columns->guesses[code] = (uint16_t)code;
    lay_out(columns, catalog);
    return true;
}

bool columns_of_members(struct columns *columns, const struct catalog *catalog,
                        struct members members)
{
    if (!allocate(columns, &catalog->rules, members.count))
        return false;
    for (int i = 0; i < members.count; i++)
        columns->guesses[i] = members.at[i].code;
    lay_out(columns, catalog);
    return true;
}

/* The places of colours that no guess needs. Colours that no member has are all alike, so the
 * lowest will do for the rest, or under `unique` the lowest few. */
static uint64_t needless_places(const struct catalog *catalog, struct members members)
{
    const struct rules *rules = &catalog->rules;
    const unsigned live = catalog_live_colors(catalog, members);
    int needed = rules->unique ? rules->pegs - 1 : 1;
    uint64_t places = 0;
    for (int color = 0; color < rules->colors; color++)
        if (!(live >> color & 1) && needed-- <= 0)
            places |= ((UINT64_C(1) << rules->pegs) - 1) << color * rules->pegs;
    return places;
}

/* A counting sort. */
bool columns_by_merit(struct columns *columns, const struct catalog *catalog,
                      const struct columns *all, const uint8_t *merits, struct members members)
{
    const uint64_t needless = needless_places(catalog, members);
    int next[MAX_MERIT + 1] = {0};
    for (int i = 0; i < all->count; i++)
        next[merits[i]] += !(catalog->marks[all->guesses[i]].places & needless);

    int count = 0;
    for (int merit = MAX_MERIT; merit > USELESS; merit--) {
        count += next[merit];
        next[merit] = count - next[merit];
    }
    if (!allocate(columns, &catalog->rules, count))
        return false;
    for (int i = 0; i < all->count; i++) {
        if (merits[i] <= USELESS || catalog->marks[all->guesses[i]].places & needless)
            continue;
        const int column = next[merits[i]]++;
        columns->guesses[column] = all->guesses[i];
        if (column % STRIP == 0)
            columns->ceilings[column / STRIP] = merits[i];
    }
    lay_out(columns, catalog);
    return true;
}

void columns_free(struct columns *columns)
{
    free(columns->guesses);
    free(columns->planes);
    free(columns->ceilings);
}
