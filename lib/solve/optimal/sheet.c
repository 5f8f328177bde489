#include "solve/optimal/sheet.h"

#include <stdlib.h>

#include "solve/optimal/kernels.h"

enum { MAX_MERIT = MAX_ANSWERS + 1 };

static bool allocate_columns(struct columns *columns, const struct rules *rules, int count)
{
    const size_t width = ((size_t)count + STRIP - 1) / STRIP * STRIP;
    *columns = (struct columns){.count = count,
                                .width = width,
                                .guesses = malloc(width * sizeof *columns->guesses),
                                .planes = calloc(width, (size_t)(rules->pegs + rules->colors)),
                                .ceilings = malloc(width / STRIP)};
    return columns->guesses && columns->planes && columns->ceilings;
}

static void lay_out(struct columns *columns, const struct catalog *catalog)
{
    const size_t width = columns->width;
    const size_t pegs = (size_t)catalog->rules.pegs;
    uint8_t *const planes = columns->planes;
    for (size_t column = (size_t)columns->count; column < width; column++)
        columns->guesses[column] = columns->guesses[column - 1];
    for (size_t column = 0; column < width; column++) {
        const struct code *guess = &catalog->codes[columns->guesses[column]];
        for (size_t peg = 0; peg < pegs; peg++) {
            const uint8_t color = guess->peg[peg];
            planes[peg * width + column] = color;
            planes[(pegs + color) * width + column]++;
        }
    }
}

bool columns_of_board(struct columns *columns, const struct catalog *catalog)
{
    if (!allocate_columns(columns, &catalog->rules, catalog->count))
        return false;
    for (int code = 0; code < catalog->count; code++)
        columns->guesses[code] = (uint16_t)code;
    memset(columns->ceilings, MAX_MERIT, columns->width / STRIP);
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

bool columns_by_merit(struct columns *columns, const struct catalog *catalog,
                      const struct columns *all, const uint8_t *merits, struct members members)
{
    const uint64_t needless = needless_places(catalog, members);
    int next[MAX_MERIT + 1] = {0};
    for (int i = 0; i < all->count; i++)
        next[merits[i]] += !(catalog->marks[all->guesses[i]].places & needless);

    int count = 0;
    for (int merit = MAX_MERIT; merit > 1; merit--) {
        count += next[merit];
        next[merit] = count - next[merit];
    }
    if (!allocate_columns(columns, &catalog->rules, count))
        return false;
    for (int i = 0; i < all->count; i++) {
        if (merits[i] <= 1 || catalog->marks[all->guesses[i]].places & needless)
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

bool sheet_fill(struct sheet *sheet, const struct catalog *catalog, const struct columns *columns,
                struct member *members, int count)
{
    *sheet = (struct sheet){.catalog = catalog,
                            .columns = columns,
                            .rows = count,
                            .cells = aligned_alloc(STRIP, (size_t)count * columns->width)};
    if (!sheet->cells)
        return false;
    for (int row = 0; row < count; row++) {
        members[row].row = (uint16_t)row;
        KERNEL_PICK(catalog->kernel, fill_row)(sheet, members[row]);
    }
    return true;
}

void sheet_free(struct sheet *sheet)
{
    free(sheet->cells);
}

int sheet_best_merit(const struct sheet *sheet, struct members members, int known, int most)
{
    return KERNEL_PICK(sheet->catalog->kernel, best_merit)(sheet, members, known, most);
}

int sheet_merits(const struct sheet *sheet, struct members members, int wanted, uint8_t *merits)
{
    return KERNEL_PICK(sheet->catalog->kernel, merits)(sheet, members, wanted, merits);
}

void sheet_sizes(const struct sheet *sheet, struct members members, uint8_t *sizes)
{
    KERNEL_PICK(sheet->catalog->kernel, sizes)(sheet, members, sizes);
}

void sheet_excess(const struct sheet *sheet, const uint8_t *sizes, int allowance, uint8_t *excess)
{
    KERNEL_PICK(sheet->catalog->kernel, excess)(sheet, sizes, allowance, excess);
}
