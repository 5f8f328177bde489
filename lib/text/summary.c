#include "text/summary.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/array.h"
#include "base/minmax.h"

enum { BAR_COLUMN = 22, BAR_WIDTH = 50 };

bool summary_add(struct summary *summary, size_t guesses, uint64_t games)
{
    summary->games += games;
    if (guesses == 0)
        return true;
    if (guesses > summary->longest) {
        uint64_t *lengths =
            array_reserve(summary->lengths, &summary->capacity, guesses, sizeof *lengths);
        if (!lengths)
            return false;
        summary->lengths = lengths;
        while (summary->longest < guesses)
            lengths[summary->longest++] = 0;
    }
    summary->solved += games;
    summary->total += games * guesses;
    summary->lengths[guesses - 1] += games;
    return true;
}

void summary_write(FILE *out, const struct summary *summary, bool bars)
{
    fprintf(out, "games %" PRIu64 "\nsolved %" PRIu64 "\ntotal %" PRIu64 "\n", summary->games,
            summary->solved, summary->total);
    if (summary->solved == 0) {
        fputs("mean -\nmax -\n", out);
        return;
    }
    fprintf(out, "mean %.4f\nmax %zu\n", (double)summary->total / (double)summary->solved,
            summary->longest);

    uint64_t most = 1;
    for (size_t i = 0; i < summary->longest; i++)
        most = max(most, summary->lengths[i]);
    for (size_t i = 0; i < summary->longest; i++) {
        const uint64_t games = summary->lengths[i];
        const int written = fprintf(out, "length %zu %" PRIu64, i + 1, games);
        if (bars && games > 0) {
            fprintf(out, "%*s", max(BAR_COLUMN - written, 1), "");
            for (uint64_t cells = (games * BAR_WIDTH + most - 1) / most; cells > 0; cells--)
                putc('#', out);
        }
        putc('\n', out);
    }
}

void summary_free(struct summary *summary)
{
    free(summary->lengths);
    *summary = (struct summary){0};
}
