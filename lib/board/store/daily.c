#include "board/store/daily.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/array.h"
#include "base/minmax.h"
#include "board/input/symbols.h"
#include "board/play/presets.h"

/* How many of the dailies are of this day or an earlier one. */
static size_t count_up_to(const struct dailies *dailies, int64_t day)
{
    size_t count = dailies ? dailies->count : 0;
    while (count > 0 && dailies->days[count - 1].day > day)
        count--;
    return count;
}

bool dailies_add(struct dailies *dailies, struct daily daily)
{
    const size_t at = count_up_to(dailies, daily.day);
    const struct game played = daily.game;
    if (at > 0 && dailies->days[at - 1].day == daily.day)
        return true;
    struct daily *days =
        array_reserve(dailies->days, &dailies->capacity, dailies->count + 1, sizeof daily);
    if (!days)
        return false;
    dailies->days = days;
    memmove(days + at + 1, days + at, (dailies->count++ - at) * sizeof daily);
    days[at] = daily;
    days[at].game = (struct game){.rules = played.rules};
    for (size_t row = 0; row < played.count; row++)
        if (!game_add(&days[at].game, played.turns[row]))
            return false;
    return true;
}

void dailies_free(struct dailies *dailies)
{
    for (size_t i = 0; i < dailies->count; i++)
        game_free(&dailies->days[i].game);
    free(dailies->days);
}

const struct daily *dailies_on(const struct dailies *dailies, const struct date *date)
{
    const int64_t day = date_day(date->text);
    const size_t count = count_up_to(dailies, day);
    return count > 0 && dailies->days[count - 1].day == day ? &dailies->days[count - 1] : NULL;
}

static bool feeds_streak(const struct daily *daily)
{
    return game_won(&daily->game) && daily->hints == 0;
}

uint64_t dailies_streak(const struct dailies *dailies, const struct date *date)
{
    int64_t day = date_day(date->text) - !dailies_on(dailies, date);
    uint64_t streak = 0;
    for (size_t count = count_up_to(dailies, day);
         count > 0 && dailies->days[count - 1].day == day &&
         feeds_streak(&dailies->days[count - 1]);
         count--, day--)
        streak++;
    return streak;
}

uint64_t dailies_best_streak(const struct dailies *dailies)
{
    uint64_t streak = 0, best = 0;
    for (size_t i = 0; dailies && i < dailies->count; i++) {
        const struct daily *daily = &dailies->days[i];
        const bool follows = i > 0 && daily[-1].day + 1 == daily->day;
        streak = feeds_streak(daily) ? (follows ? streak : 0) + 1 : 0;
        best = max(best, streak);
    }
    return best;
}

int daily_seconds_to_next(void)
{
    return SECONDS_IN_A_DAY - (int)(clock_seconds() % SECONDS_IN_A_DAY);
}

static void write_share_row(FILE *out, const struct rules *rules, struct score score, bool unicode)
{
    static const char *const pegs[MARK_COUNT] = {"➖", "⚪", "⚫"};
    static const char *const squares[MARK_COUNT] = {"⬛", "🟨", "🟩"};
    static const char *const plain[MARK_COUNT] = {".", "o", "*"};
    const char *const *signs = !unicode ? plain : scores_are_marks(rules) ? squares : pegs;
    for (int place = 0; place < rules->pegs; place++)
        fputs(signs[mark_at(rules, score, place)], out);
    putc('\n', out);
}

void dailies_write_share(FILE *out, const struct dailies *dailies, const struct date *date,
                         bool unicode)
{
    const struct daily *daily = dailies_on(dailies, date);
    if (!daily)
        return;
    const struct game *game = &daily->game;
    const uint64_t streak = dailies_streak(dailies, date);
    fprintf(out, "Mastermind %s%s, %s: ", dailies->puzzle ? "puzzle " : "", date->text,
            rules_title(&game->rules, true).text);
    if (dailies->puzzle)
        fputs(game_won(game) ? "solved" : "not solved", out);
    else if (game_won(game))
        fprintf(out, "%zu/%d", game->count, game->rules.tries);
    else
        fprintf(out, "X/%d", game->rules.tries);
    if (game->rules.hard)
        fputs(", hard mode", out);
    if (daily->hints > 0)
        fprintf(out, ", %d hint%s", daily->hints, plural(daily->hints));
    if (streak > 1)
        fprintf(out, ", %" PRIu64 " days in a row", streak);
    putc('\n', out);
    for (size_t row = dailies->puzzle ? (size_t)game->rules.tries - 1 : 0; row < game->count; row++)
        write_share_row(out, &game->rules, game->turns[row].score, unicode);
}
