/* The end of a person's game: a flourish, and then the card. */
#include <inttypes.h>

#include "base/hash.h"
#include "board/view/parts.h"

enum { CARD_LABEL = 8, CELLS_FOR_A_PIECE = 24, FASTEST_FALL = 3 };

static bool is_blank(const struct canvas *canvas, int x, int y)
{
    const struct cell *cell = canvas_at(canvas, x, y);
    return cell && strcmp(cell->text, " ") == 0 && cell->style.back <= INK_STRIPE;
}

/* Confetti keeps clear of pegs and words, so the game stays readable. */
static void draw_confetti(struct canvas *canvas, int elapsed_ms)
{
    static const char *const signs[] = {"●", "★", "■", "*"};
    struct random random = {HASH_START};
    struct pen pen = pen_in(canvas, (struct box){0, 0, canvas->width, canvas->height});
    for (int piece = 0; piece < canvas->width * canvas->height / CELLS_FOR_A_PIECE; piece++) {
        const int start = (int)random_below(&random, (uint64_t)canvas->height);
        const int speed = 2 + (int)random_below(&random, FASTEST_FALL);
        pen.x = (int)random_below(&random, (uint64_t)canvas->width);
        pen.y = speed * canvas->height * elapsed_ms / (2 * FLOURISH_MS) - start;
        if (is_blank(canvas, pen.x - 1, pen.y) && is_blank(canvas, pen.x, pen.y) &&
            is_blank(canvas, pen.x + 1, pen.y))
            pen_print_bold(&pen, peg_ink(piece % DEFAULT_COLORS), "%s", signs[piece % 4]);
    }
}

void draw_flourish(struct canvas *canvas, const struct layout *layout, const struct series *series)
{
    const struct position position = play_position(&series->play);
    const struct rules *rules = position.rules;
    const int elapsed_ms = FLOURISH_MS - (int)max(series->flourish_ends_ms - clock_ms(), 0);
    struct pen pen = pen_in(canvas, layout->frame);
    pen.y = layout->secret_y;
    for (int peg = 2 * rules->pegs * elapsed_ms / FLOURISH_MS; peg < rules->pegs; peg++) {
        pen.x = layout->pegs_x + peg * layout->step;
        draw_piece(&pen, layout->shape, rules, INK_SHIELD, '?');
    }
    if (position_won(position))
        draw_confetti(canvas, elapsed_ms);
}

bool card_is_shown(const struct board *board)
{
    const struct series *series = &board->series;
    return !board->replaying && series->play.phase == PHASE_OVER && series->recorded &&
           series->flourish_ends_ms == 0 && play_earns_card(&series->play) &&
           series->play.referee.forfeit == FORFEIT_NONE;
}

struct problem describe_streak(const struct board *board)
{
    const struct play *play = &board->series.play;
    const struct setup *setup = &play->setup;
    const struct person person = board_breaker(board);
    const bool lost = play->hints_used > 0 && !board->series.recorded;
    if (setup->daily.text[0]) {
        const struct daily *daily =
            statistics_daily(&board->storage.statistics, &setup->rules, play_is_puzzle(play));
        const uint64_t days = lost ? 0 : daily_streak(daily, &setup->daily);
        return message("Streak %" PRIu64 " day%s", days, plural((long long)days));
    }
    if (play_is_puzzle(play) && person.puzzles == 0)
        return message("Your first puzzle");
    if (play_is_puzzle(play))
        return message("Solved %" PRIu64 " of %" PRIu64, person.puzzles_solved, person.puzzles);
    return message("Streak %" PRIu64, lost ? 0 : person.streak);
}

static struct problem describe_time(int64_t ms)
{
    const int64_t seconds = ms / 1000, minutes = seconds / 60;
    if (minutes < 60)
        return message("%" PRId64 ":%02" PRId64, minutes, seconds % 60);
    return message("%" PRId64 " h %" PRId64 " min", minutes / 60, minutes % 60);
}

struct problem describe_wait(void)
{
    const int minutes = (daily_seconds_to_next() + 59) / 60;
    return minutes < 60 ? message("%d min", minutes)
                        : message("%d h %d min", minutes / 60, minutes % 60);
}

static const char *verdict(const struct series *series)
{
    const struct position position = play_position(&series->play);
    const size_t solver = series->card.solver_tries;
    if (!position_won(position))
        return series->play.given_up           ? "Given up"
               : play_is_puzzle(&series->play) ? "Not that one"
                                               : "Out of tries";
    if (solver == 0 || position.count > solver)
        return "Solved!";
    return position.count < solver ? "You beat the solver!" : "Level with the solver!";
}

static void write_label(struct pen *pen, const char *label)
{
    pen_print(pen, INK_LABEL, "%-*s", CARD_LABEL - 1, label);
}

static void write_tries(struct pen *pen, const char *label, size_t tries, size_t most, enum ink ink)
{
    const size_t room = (size_t)max(pen->box.width - CARD_LABEL - 2, 1);
    write_label(pen, label);
    pen_print_bold(pen, INK_BRIGHT, "%-3zu", tries);
    for (size_t i = 0; i < (most <= room ? tries : tries * room / most); i++)
        pen_print(pen, ink, 2 * most <= room ? "● " : "●");
    pen_next_line(pen);
}

static void write_comparison(struct pen *pen, const struct series *series)
{
    const struct position position = play_position(&series->play);
    const struct card *card = &series->card;
    const size_t most = max(position.count, card->solver_tries);
    const int skill = grades_skill(&card->grades);
    write_tries(pen, "You", position.count, most, position_won(position) ? INK_WON : INK_WRONG);
    if (card->solver_tries > 0)
        write_tries(pen, "Solver", card->solver_tries, most, INK_FRAME);
    else if (subprocess_running(&card->solver))
        pen_print_line(pen, INK_HOLE, "Solver thinking…");
    if (skill >= 0) {
        write_label(pen, "Skill");
        write_skill(pen, skill, min(pen->box.width - CARD_LABEL - 4, 20));
        pen_next_line(pen);
    }
}

static void write_figure(struct pen *pen, const char *label, const char *figure)
{
    write_label(pen, label);
    pen_print_bold(pen, INK_BRIGHT, "%s", figure);
    pen_next_line(pen);
}

static void write_card_lines(struct pen *pen, const struct board *board, bool roomy)
{
    const struct series *series = &board->series;
    const struct play *play = &series->play;
    const struct problem streak = describe_streak(board);
    const int label = (int)strcspn(streak.text, " ");
    write_centered(pen, board_game_is_won(board) ? INK_GOLD : INK_WRONG, true, verdict(series));
    pen->y += roomy;
    if (!play_is_puzzle(play))
        write_comparison(pen, series);
    write_figure(pen, "Time", describe_time(play->played_ms).text);
    write_figure(pen, "Hints", message("%d", play->hints_used).text);
    write_figure(pen, message("%.*s", label, streak.text).text, streak.text + label + 1);
    if (play->setup.daily.text[0] && strcmp(play->setup.daily.text, clock_today().text) == 0)
        write_figure(pen, "Next", message("in %s", describe_wait().text).text);
}

void write_card(struct pen *pen, const struct board *board)
{
    struct pen inside = pen_in(pen->canvas, (struct box){0, 0, pen->box.width - 4, 0});
    write_card_lines(&inside, board, false);
    const bool roomy = pen->y + inside.y + 3 <= pen->box.y + pen->box.height;
    const struct box frame = {pen->box.x, pen->y, pen->box.width, inside.y + roomy + 2};
    draw_frame(pen->canvas, frame, INK_FRAME);
    inside = pen_in(pen->canvas,
                    (struct box){frame.x + 2, frame.y + 1, frame.width - 4, frame.height - 2});
    write_card_lines(&inside, board, roomy);
    pen->y += frame.height;
    if (board->series.play.setup.daily.text[0])
        pen_print_line(pen, INK_FAINT, "Quit for a grid to share.");
}

void write_card_line(struct pen *pen, const struct board *board)
{
    const struct series *series = &board->series;
    const int skill = grades_skill(&series->card.grades);
    if (series->card.solver_tries > 0)
        pen_print(pen, INK_PLAIN, "Solver %zu  ", series->card.solver_tries);
    if (skill >= 0)
        pen_print(pen, INK_PLAIN, "Skill %d%%  ", skill);
    pen_print(pen, INK_PLAIN, "%s  %s  Hints %d", describe_time(series->play.played_ms).text,
              describe_streak(board).text, series->play.hints_used);
}
