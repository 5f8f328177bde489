/* Beside the board: who plays, the colours to pick from, what is known, and the keys. */
#include <inttypes.h>

#include "board/view/parts.h"

static void write_title(struct pen *pen, const struct rules *rules)
{
    struct pen logo = *pen;
    logo.box.width = shape_width(SHAPE_FLAT) * LOGO_LETTERS;
    if (logo.box.width <= pen->box.width)
        draw_banner(&logo, SHAPE_FLAT, 0, LOGO);
    else
        pen_print_bold(pen, INK_ACCENT, LOGO);
    pen_next_line(pen);
    pen_print_line(pen, INK_FAINT, describe_codes(rules).text);
}

static void write_breaker(struct pen *pen, struct escaped name, const char *verb)
{
    pen_print_bold(pen, INK_PLAIN, "%s",
                   shorten(name, pen->box.width - 1 - (int)strlen(verb)).text);
    pen_print(pen, INK_PLAIN, " %s", verb);
    pen_next_line(pen);
}

static void write_match_score(struct pen *pen, const struct series *series)
{
    const int game = series->match.played - series->recorded;
    pen_print(pen, INK_FAINT, "Round %d of %d, tries so far:", max(game, 0) / GAMES_PER_ROUND + 1,
              series->setup.rounds);
    pen_next_line(pen);
    for (int first = 0; first < GAMES_PER_ROUND; first++) {
        const enum role side = match_breaker(first);
        const struct escaped name =
            shorten(setup_name(&series->setup, side), pen->box.width / 2 - 5);
        pen_print(pen, INK_PLAIN, "%s ", name.text);
        pen_print_bold(pen, INK_ACCENT, "%" PRIu64 "   ", match_totals(&series->match, side).total);
    }
}

static void write_players(struct pen *pen, const struct board *board)
{
    const struct play *play = &board->series.play;
    const struct setup *setup = &play->setup;
    const enum role role = play->phase == PHASE_HIDING ? ROLE_MAKER : ROLE_BREAKER;
    const struct escaped name = setup_name(setup, role);
    if (setup->assist)
        write_breaker(pen, (struct escaped){"Assisting"}, "at your board");
    else if (!name.text[0])
        write_breaker(pen, (struct escaped){"You"},
                      role == ROLE_MAKER ? "hide a code" : "break the code");
    else
        write_breaker(pen, name, role == ROLE_MAKER ? "hides a code" : "breaks the code");

    const struct player *breaker = &setup->players[ROLE_BREAKER];
    const uint64_t streak = play->hints_used > 0 ? 0 : board->storage.statistics.streak;
    if (setup->rounds > 0)
        write_match_score(pen, &board->series);
    else if (breaker->kind == PLAYER_COMPUTER)
        pen_print(pen, INK_FAINT, "Strategy: %s",
                  strategy_name(player_strategy(breaker, &setup->rules)));
    else if (breaker->kind == PLAYER_HUMAN && !setup->assist)
        pen_print(pen, streak > 0 ? INK_GOOD : INK_FAINT, "Streak %" PRIu64 "%s", streak,
                  setup_has(setup, PLAYER_EVIL) ? ", against evil" : "");
    pen_next_line(pen);
}

static void write_replay_players(struct pen *pen, const struct replay *replay)
{
    const char *breaker = replay->recorded.header.breaker;
    if (breaker)
        write_breaker(pen, escape(text_of(breaker)), "breaks the code");
    pen_print(pen, INK_FAINT, "Replay of game %d", replay->number);
    pen_next_line(pen);
}

void write_legend(struct pen *pen, const struct rules *rules)
{
    draw_legend_peg(pen, rules, MARK_RIGHT);
    pen_print_line(pen, INK_FAINT, " in the right place");
    if (rules->scoring == SCORING_BLACKS) {
        pen_print_line(pen, INK_FAINT, "No other peg is counted.");
        return;
    }
    draw_legend_peg(pen, rules, MARK_ELSEWHERE);
    pen_print_line(pen, INK_FAINT, " in a wrong place");
}

/* In two columns, at the foot of the box. Returns the lines that they take. */
static int draw_tips(struct canvas *canvas, struct box box, const struct tips *tips)
{
    const int lines = (tips->count + 1) / 2;
    int left_width = 0;
    for (int i = 0; i < tips->count; i += 2)
        left_width = max(left_width, tip_width(&tips->list[i]) + 2);
    struct pen pen = pen_in(canvas, box);
    for (int i = 0; i < tips->count; i++) {
        pen.x = box.x + i % 2 * max(left_width, PANEL_WIDTH / 2);
        pen.y = box.y + box.height - lines + i / 2;
        draw_tip(&pen, &tips->list[i]);
    }
    return lines;
}

static void draw_compact(struct canvas *canvas, const struct layout *layout,
                         const struct board *board, const struct tips *tips)
{
    struct box line = layout->panel;
    line.height = 1;
    struct pen pen = pen_in(canvas, line);
    write_choices((struct notes){&pen, true}, board, 1, false);
    line.y++;
    pen = pen_in(canvas, line);
    pen.x = min(layout->frame.x, 2);
    write_notes((struct notes){&pen, true}, board);
    line.y++;
    pen = pen_in(canvas, line);
    draw_tip_line(&pen, tips->list, tips->count);
}

void draw_panel(struct canvas *canvas, const struct layout *layout, const struct board *board)
{
    enum { FIXED_LINES = 6, GAPS = 4, LEAST_CHOICE_LINES = 3, LARGE_PANEL = 30 };
    const struct tips tips = game_tips(board);
    if (layout->compact) {
        draw_compact(canvas, layout, board, &tips);
        return;
    }
    struct pen pen = pen_in(canvas, layout->panel);
    pen.box.height -= draw_tips(canvas, layout->panel, &tips);
    const struct rules *rules = board_position(board).rules;
    const bool large =
        shape_height(layout->shape) > 1 && canvas->unicode && pen.box.height > LARGE_PANEL;

    /* The notes come first, then the choices, and the gaps between the parts have what is left. */
    struct pen counter = pen_in(canvas, (struct box){0, 0, pen.box.width, 0});
    write_notes((struct notes){&counter, false}, board);
    const int spare = pen.box.height - FIXED_LINES - max(counter.y + (counter.x > 0), 1);
    const int choice_lines = max(spare - GAPS, min(spare, LEAST_CHOICE_LINES));
    const bool roomy = spare >= choice_lines + GAPS;

    write_title(&pen, rules);
    pen.y += roomy;
    if (board->replaying)
        write_replay_players(&pen, &board->replay);
    else
        write_players(&pen, board);
    pen.y += roomy;
    write_choices((struct notes){&pen, false}, board, choice_lines, large);
    pen.y += roomy;
    write_legend(&pen, rules);
    pen.y += roomy;
    write_notes((struct notes){&pen, false}, board);
}
