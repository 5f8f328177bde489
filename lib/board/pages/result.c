/* The side text of a game that is over. Each figure has a sentence, while there is room. */
#include <inttypes.h>

#include "board/pages/games.h"

enum { BAR_WIDTH = 17, SKILL_LINES = 6, STREAK_LINES = 4 };

static void write_win(struct pen *pen, const struct session *session)
{
    const struct play *play = &session->play;
    const struct position position = play_position(play);
    const size_t computer = session->review.computer_tries;
    if (play_is_puzzle(play)) {
        write_heading(pen, INK_GOOD, "Solved");
        write_text(pen, INK_SOFT, "That %s fits every row.", code_noun(position.rules));
        return;
    }
    write_heading(pen, INK_GOOD, "Solved in %s", count_tries(position.count).text);
    if (computer > 0 && play_is_counted(play))
        write_text(pen, INK_SOFT, "The computer takes %zu on this %s.", computer,
                   code_noun(position.rules));
}

static void write_loss(struct pen *pen, const struct play *play)
{
    struct position position = play_position(play);
    const struct code *secret = play_secret(play);
    const bool used_all = position.count >= (size_t)position.rules->tries;
    struct problem why;
    if (play_is_puzzle(play) && used_all) {
        const struct code guess = position.turns[--position.count].guess;
        write_heading(pen, INK_BAD, "Not that one");
        if (!check_guess(position, guess, &why))
            write_text(pen, INK_TEXT, "%s", why.text);
    } else {
        write_heading(pen, INK_BAD,
                      used_all         ? "Out of tries"
                      : play->given_up ? "Given up"
                                       : "Not solved");
    }
    write_text(pen, INK_SOFT, secret ? "The %s was" : "The %s was not shown.",
               code_noun(position.rules));
    if (secret) {
        write_gap(pen);
        write_pegs(pen, position.rules, *secret);
    }
}

static void write_skill(struct pen *pen, int skill, bool explains)
{
    write_gap(pen);
    write_heading(pen, INK_TEXT, "Skill %d%%", skill);
    if (pen->flows)
        return;
    draw_bar(pen, BAR_WIDTH, INK_GOOD, skill, 100);
    pen_next_line(pen);
    write_text(pen, INK_SOFT,
               explains ? "100%% means every guess was the most useful one."
                        : "How useful your guesses were.");
}

static void write_streak(struct pen *pen, const struct session *session)
{
    const struct play *play = &session->play;
    const struct setup *setup = &play->setup;
    const struct person person = session_breaker(session);
    const char *meaning = "Wins in a row without a hint.";
    struct string figure = string_format("Streak %" PRIu64, person.streak);
    if (setup->daily.text[0]) {
        figure = string_format("Streak %" PRIu64,
                               statistics_daily_of(&session->storage->statistics, setup).streak);
        meaning = "Days in a row without a hint.";
    } else if (play_is_puzzle(play)) {
        figure = string_format("%" PRIu64 " of %" PRIu64, person.puzzles_solved, person.puzzles);
        meaning = "Puzzles that you have solved.";
    }
    write_gap(pen);
    write_heading(pen, INK_TEXT, "%s", figure.text);
    if (play->hints_used > 0 && !pen->flows)
        write_text(pen, INK_SOFT, "You took %d hint%s.", play->hints_used,
                   plural(play->hints_used));
    else if (!pen->flows)
        write_text(pen, INK_SOFT, "%s", meaning);
}

static void write_match(struct pen *pen, const struct session *session)
{
    const bool over = match_is_over(&session->match, &session->setup);
    write_gap(pen);
    write_heading(pen, over ? INK_ACCENT : INK_TEXT, "%s",
                  over ? match_outcome(&session->match, &session->setup).text : "Tries so far");
    for (int game = 0; game < GAMES_PER_ROUND && lines_left(pen) > 0; game++) {
        const enum role side = match_breaker(game);
        write_text(pen, INK_SOFT, "%s %" PRIu64,
                   player_title(&session->setup, side, NAME_COLUMNS - 4).text,
                   match_totals(&session->match, side).total);
    }
}

void write_result(struct pen *pen, const struct session *session)
{
    const struct play *play = &session->play;
    const struct referee *referee = &play->referee;
    const int skill = review_skill(&session->review);
    if (referee->forfeit != FORFEIT_NONE) {
        write_heading(pen, INK_BAD, "Game over");
        write_text(pen, INK_TEXT, "%s %s", as_sentence(referee->details.text).text,
                   referee->last_error.text);
        return;
    }
    if (position_won(play_position(play)))
        write_win(pen, session);
    else
        write_loss(pen, play);
    if (!session->finished)
        return;
    if (play->setup.rounds > 0) {
        write_match(pen, session);
    } else if (play_is_counted(play)) {
        if (skill >= 0 && !play->given_up && (pen->flows || lines_left(pen) >= SKILL_LINES))
            write_skill(pen, skill, lines_left(pen) >= SKILL_LINES + STREAK_LINES);
        if (pen->flows || lines_left(pen) >= STREAK_LINES)
            write_streak(pen, session);
    }
}
