#include "board/store/daily.h"

#include <inttypes.h>
#include <time.h>

#include "base/minmax.h"
#include "board/play/presets.h"

enum { SECONDS_IN_A_DAY = 86400, NO_DAY = -1 };

/* The days from 1970-01-01 to a date that is written so, or NO_DAY. */
static int64_t day_of(const char *date)
{
    enum { DAYS_BEFORE_1970 = 719469 };
    uint64_t year, month, day;
    if (strlen(date) != strlen("1970-01-01") ||
        !text_to_number((struct text){date, 4}, 1970, 9999, &year) ||
        !text_to_number((struct text){date + 5, 2}, 1, 12, &month) ||
        !text_to_number((struct text){date + 8, 2}, 1, 31, &day))
        return NO_DAY;
    year -= month <= 2; /* years start in March, so that a leap day comes last */
    const uint64_t day_of_year = (153 * ((month + 9) % 12) + 2) / 5 + day;
    return (int64_t)(365 * year + year / 4 - year / 100 + year / 400 + day_of_year) -
           DAYS_BEFORE_1970;
}

bool daily_add(struct daily *daily, const struct header *header, const struct game *game,
               const struct code *secret)
{
    const int64_t day = day_of(header->date);
    if (day <= daily->day || game->count > (size_t)header->rules.tries || !secret)
        return false;
    const uint64_t before = day == daily->day + 1 ? daily->streak : 0;
    daily->streak = game_won(game) && header->hints == 0 ? before + 1 : 0;
    daily->best_streak = max(daily->best_streak, daily->streak);
    daily->day = day;
    daily->rules = header->rules;
    daily->puzzle = puzzle_name_of(header->puzzle);
    snprintf(daily->date.text, sizeof daily->date.text, "%s", header->date);
    daily->game = snapshot_of(header, game_position(game), secret);
    return true;
}

bool daily_is_over(const struct daily *daily, const struct date *date)
{
    return daily && daily->day == day_of(date->text);
}

uint64_t daily_streak(const struct daily *daily, const struct date *today)
{
    return daily && day_of(today->text) <= daily->day + 1 ? daily->streak : 0;
}

struct position daily_position(const struct daily *daily)
{
    return (struct position){&daily->rules, daily->game.turns, daily->game.count};
}

int daily_seconds_to_next(void)
{
    return SECONDS_IN_A_DAY - (int)(time(NULL) % SECONDS_IN_A_DAY);
}

static void write_share_row(FILE *out, const struct rules *rules, struct score score, bool unicode)
{
    static const char *const pegs[MARK_COUNT] = {"➖", "⚪", "⚫"};
    static const char *const squares[MARK_COUNT] = {"⬛", "🟨", "🟩"};
    static const char *const plain[MARK_COUNT] = {".", "o", "*"};
    const char *const *signs = !unicode ? plain : rules->scoring == SCORING_MARKS ? squares : pegs;
    for (int place = 0; place < rules->pegs; place++)
        fputs(signs[mark_at(rules, score, place)], out);
    putc('\n', out);
}

void daily_write_share(FILE *out, const struct daily *daily, bool unicode)
{
    const struct position position = daily_position(daily);
    const bool puzzle = daily->puzzle.text[0], won = position_won(position);
    fprintf(out, "Mastermind %s%s, %s: ", puzzle ? "puzzle " : "", daily->date.text,
            rules_title(&daily->rules, puzzle).text);
    if (puzzle)
        fputs(won ? "solved" : "not solved", out);
    else if (won)
        fprintf(out, "%zu/%d", position.count, daily->rules.tries);
    else
        fprintf(out, "X/%d", daily->rules.tries);
    if (daily->game.hints_used > 0)
        fprintf(out, ", %d hint%s", daily->game.hints_used, plural(daily->game.hints_used));
    if (daily->streak > 1)
        fprintf(out, ", %" PRIu64 " days in a row", daily->streak);
    putc('\n', out);
    for (size_t row = puzzle ? (size_t)daily->rules.tries - 1 : 0; row < position.count; row++)
        write_share_row(out, &daily->rules, position.turns[row].score, unicode);
}
