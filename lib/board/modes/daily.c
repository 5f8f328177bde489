/* The daily: one attempt at a code or a puzzle that the date decides. Practice follows it. */
#include <inttypes.h>
#include <stdlib.h>

#include "board/modes/mode.h"

static const struct mode *plain_mode(const struct session *session)
{
    return session->setup.puzzle.text[0] ? &puzzle_mode : &practice_mode;
}

/* NULL unless it is over. Another board may have ended it just now. */
static const struct daily *finished_daily(const struct session *session)
{
    storage_refresh(session->storage);
    return statistics_daily_of(&session->storage->statistics, &session->setup).finished;
}

/* It is shown under the rules that it was played by, which have the same secrets. Their list
 * of guesses may not have been given. */
static bool show_again(struct session *session, const struct daily *daily, struct problem *problem)
{
    struct setup setup = session->setup;
    setup.rules = daily->rules;
    if (!rule_options_attach_lists(&session->storage->lists, &setup.rules, problem)) {
        setup.rules.guesses = (struct code_list){0};
        setup.rules.unlisted = true;
    }
    setup.puzzle = daily->level;
    if (!mode_begin_game(session, &setup, &daily->rows, problem))
        return false;
    if (!game_over(&session->play.referee.game))
        play_give_up(&session->play);
    random_code(&session->random, &setup.rules); /* the next game has the next secret */
    session->puzzles_made = 1;
    session->shown_daily = setup.daily;
    session->finished = true; /* so it goes to the transcript, but not to the history again */
    mode_finish_game(session);
    return true;
}

static bool start(struct session *session, struct problem *problem)
{
    const struct daily *daily = finished_daily(session);
    if (daily)
        return show_again(session, daily, problem);
    struct unfinished *games;
    int file = 0;
    for (size_t i = storage_list_unfinished(&games); i-- > 0;)
        if (setup_is_same_daily(&games[i].setup, &session->setup))
            file = games[i].file;
    free(games);
    return file ? mode_load_game(session, file, problem)
                : plain_mode(session)->start(session, problem);
}

/* Without a seed, the secrets that follow the day's are fresh ones. */
static bool step(struct session *session, struct problem *problem)
{
    const struct random fresh = session->random;
    const bool draws = session->play.phase == PHASE_HIDING && !session->seed;
    if (draws)
        session->random = random_from_text(session->setup.daily.text);
    const bool fine = plain_mode(session)->step(session, problem);
    if (draws)
        session->random = fresh;
    return fine;
}

/* If another board has finished it meanwhile, this attempt was practice. */
static bool mark_as_daily(struct session *session, struct header *line)
{
    session->shown_daily = session->setup.daily;
    if (!finished_daily(session)) {
        line->date = session->setup.daily.text;
        line->daily = "1";
    }
    return false;
}

static void go_on_to_practice(struct session *session)
{
    session->setup.daily.text[0] = '\0';
    session->setup.mode = session->setup.puzzle.text[0] ? MODE_PUZZLE : MODE_PRACTICE;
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

static void write_share(FILE *out, const struct statistics *statistics, const struct daily *daily,
                        bool unicode)
{
    const struct rules *rules = &daily->rules;
    const struct snapshot *rows = &daily->rows;
    const bool puzzle = daily->level.text[0];
    const uint64_t streak = statistics_daily(statistics, rules, puzzle, daily->day).streak;
    fprintf(out, "Mastermind %s%s, %s: ", puzzle ? "puzzle " : "",
            date_at(daily->day * SECONDS_IN_A_DAY).text, rules_title(rules).text);
    if (puzzle)
        fputs(daily->won ? "solved" : "not solved", out);
    else if (daily->won)
        fprintf(out, "%zu/%d", rows->count, rules->tries);
    else
        fprintf(out, "X/%d", rules->tries);
    if (rules->hard)
        fputs(", hard mode", out);
    if (rows->hints_used > 0)
        fprintf(out, ", %d hint%s", rows->hints_used, plural(rows->hints_used));
    if (streak > 1)
        fprintf(out, ", %" PRIu64 " days in a row", streak);
    putc('\n', out);
    for (size_t row = puzzle ? (size_t)rules->tries - 1 : 0; row < rows->count; row++)
        write_share_row(out, rules, rows->turns[row].score, unicode);
}

/* A daily that was finished after midnight is not today's. */
bool daily_write_shares(const struct session *session, FILE *out, bool unicode)
{
    const struct statistics *statistics = &session->storage->statistics;
    const int64_t today = date_day(clock_today().text), shown = date_day(session->shown_daily.text);
    for (size_t i = 0; shown != NO_DAY && i < statistics->daily_count; i++)
        if (statistics->dailies[i].day == shown || statistics->dailies[i].day == today)
            write_share(out, statistics, &statistics->dailies[i], unicode);
    return shown != NO_DAY;
}

const struct mode daily_mode = {"practise", start, step, NULL, mark_as_daily, go_on_to_practice};
