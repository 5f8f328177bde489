/* Beside the board: who plays, the colours to pick from, what is known, and the keys. */
#include <inttypes.h>

#include "board/play/presets.h"
#include "board/view/parts.h"

static void write_title(struct pen *pen, const struct board *board)
{
    const struct setup *setup = &board->series.play.setup;
    const struct rules *rules = board_position(board).rules;
    struct pen logo = *pen;
    logo.box.width = shape_width(SHAPE_FLAT) * LOGO_LETTERS;
    if (logo.box.width <= pen->box.width)
        draw_banner(&logo, SHAPE_FLAT, 0, LOGO);
    else
        pen_print_bold(pen, INK_ACCENT, LOGO);
    pen_next_line(pen);
    if (!board->replaying && setup->daily.text[0]) {
        pen_print_bold(pen, INK_ACCENT, "Daily %s", setup->daily.text);
        pen_print(pen, INK_FAINT, "  %s", rules_title(rules, setup->puzzle.text[0]).text);
        pen_next_line(pen);
    } else {
        pen_print_line(pen, INK_FAINT, describe_codes(rules).text);
    }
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
    else if (play_is_puzzle(play) && strcmp(setup->puzzle.text, ANY_PUZZLE) != 0)
        write_breaker(pen, (struct escaped){"Puzzle:"}, setup->puzzle.text);
    else if (play_is_puzzle(play))
        write_breaker(pen, (struct escaped){"Puzzle"}, "");
    else if (!name.text[0])
        write_breaker(pen, (struct escaped){"You"},
                      role == ROLE_MAKER ? "hide a code" : "break the code");
    else
        write_breaker(pen, name, role == ROLE_MAKER ? "hides a code" : "breaks the code");

    const struct player *breaker = &setup->players[ROLE_BREAKER];
    if (setup->rounds > 0)
        write_match_score(pen, &board->series);
    else if (breaker->kind == PLAYER_COMPUTER)
        pen_print(pen, INK_FAINT, "Strategy: %s",
                  strategy_name(player_strategy(breaker, &setup->rules)));
    else if (play_earns_card(play) && !card_is_shown(board))
        pen_print(pen, INK_FAINT, "%s%s", describe_streak(board).text,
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

static int column_width(const struct tips *tips, int columns, int column)
{
    int widest = 0;
    for (int i = column; i < tips->count; i += columns)
        widest = max(widest, tip_width(&tips->list[i]));
    return widest;
}

/* The space between the columns, if they are spread over this width. */
static int column_gap(const struct tips *tips, int columns, int width)
{
    for (int column = 0; column < columns; column++)
        width -= column_width(tips, columns, column);
    return width / (columns - 1);
}

/* In two or three columns, at the foot of the box. Returns the lines that they take. */
static int draw_tips(struct canvas *canvas, struct box box, const struct tips *tips)
{
    enum { LEAST_GAP = 2, WIDEST_GAP = 4 };
    const int columns = column_gap(tips, 3, box.width) >= LEAST_GAP ? 3 : 2;
    const int gap = min(max(column_gap(tips, columns, box.width), 1), WIDEST_GAP);
    const int lines = (tips->count + columns - 1) / columns;
    struct pen pen = pen_in(canvas, box);
    for (int column = 0; column < columns; column++) {
        for (int i = column; i < tips->count; i += columns) {
            struct pen tip = pen;
            tip.y = box.y + box.height - lines + i / columns;
            draw_tip(&tip, &tips->list[i]);
        }
        pen.x += column_width(tips, columns, column) + gap;
    }
    return lines;
}

static bool takes_notes(const struct board *board)
{
    const struct play *play = &board->series.play;
    return !board->replaying && play_is_human(play, ROLE_BREAKER) &&
           (play->phase == PHASE_GUESSING || play->phase == PHASE_WAITING);
}

static void draw_compact(struct canvas *canvas, const struct layout *layout,
                         const struct board *board, const struct tips *tips)
{
    struct box line = layout->panel;
    line.height = 1;
    struct pen pen = pen_in(canvas, line);
    if (takes_notes(board) && board->series.play.notes_editor.open)
        write_notes(&pen, &board->series.play, 1);
    else
        write_choices((struct panel_pen){&pen, true}, board, 1, false);
    line.y++;
    pen = pen_in(canvas, line);
    pen.x = min(layout->frame.x, 2);
    if (card_is_shown(board))
        write_card_line(&pen, board);
    else
        write_hints((struct panel_pen){&pen, true}, board);
    line.y++;
    pen = pen_in(canvas, line);
    draw_tip_line(&pen, tips->list, tips->count);
}

/* The lines that each part of the panel gets, below the title and the players. */
struct panel_lines {
    int choices, notes, legend, hints;
    bool gaps, large;
};

static int height_of_choices(const struct pen *pen, const struct board *board, int most, bool large)
{
    struct pen counter = pen_in(pen->canvas, (struct box){0, 0, pen->box.width, 0});
    write_choices((struct panel_pen){&counter, false}, board, most, large);
    return counter.y;
}

/* Open notes come first, then the choices and the hints. Closed notes, the legend and the gaps have
 * what is left. */
static struct panel_lines share_lines(const struct pen *pen, const struct board *board, bool large)
{
    enum { HEAD_LINES = 4, GAPS = 4, LEAST_CHOICE_LINES = 3, LEAST_HINT_LINES = 2 };
    const struct play *play = &board->series.play;
    const struct rules *rules = board_position(board).rules;
    const bool open = takes_notes(board) && play->notes_editor.open;
    struct pen counter = pen_in(pen->canvas, (struct box){0, 0, pen->box.width, 0});
    write_hints((struct panel_pen){&counter, false}, board);
    struct panel_lines lines = {.hints = counter.y + (counter.x > 0), .large = large};
    int spare = pen->box.height - HEAD_LINES;
    lines.notes = open ? min(rules->pegs + 1, spare) : 0;
    spare -= lines.notes;

    const int legend = 2 + (!board->replaying && play_shows_worst_cases(play));
    const int least = height_of_choices(pen, board, LEAST_CHOICE_LINES, large);
    if (spare >= least + LEAST_HINT_LINES)
        lines.choices = height_of_choices(
            pen, board, max(spare - max(lines.hints, legend) - GAPS, least), large);
    spare -= lines.choices + lines.hints;
    const int wanted = rules->pegs + 1 + (lines.hints == 0 ? legend : 0);
    if (!open && takes_notes(board) && !symbols_are_alphabet(rules) && spare >= wanted)
        spare -= lines.notes = rules->pegs + 1;
    if (spare >= legend + (lines.hints > 0 ? GAPS + 2 : 0))
        spare -= lines.legend = legend;
    lines.gaps = spare >= GAPS;
    return lines;
}

/* The hints have the rest of the pen's box. Returns whether they need more. */
static bool write_scrolling_hints(struct pen *pen, const struct board *board, int lines,
                                  int *scroll)
{
    struct box box = {pen->box.x, pen->y, pen->box.width, pen->box.y + pen->box.height - pen->y};
    const bool scrolls =
        lines > box.height && box.height > 1 && board->series.play.explanation.text[0];
    box.height -= scrolls;
    struct pen inside = pen_in(pen->canvas, box);
    if (scrolls) {
        *scroll = min(max(*scroll, 0), lines - box.height);
        const bool more = *scroll < lines - box.height;
        inside.y -= *scroll;
        pen->y += box.height;
        pen->click = (struct key){DO_SCROLL, more ? box.height : -lines};
        pen_print(pen, INK_ACCENT, more ? "▼ PgDn for more" : "▲ PgUp for the start");
    }
    write_hints((struct panel_pen){&inside, false}, board);
    return scrolls;
}

bool draw_panel(struct canvas *canvas, const struct layout *layout, const struct board *board,
                int *scroll)
{
    enum { LARGE_PANEL = 30 };
    const struct play *play = &board->series.play;
    const struct tips tips = game_tips(board);
    if (layout->compact) {
        draw_compact(canvas, layout, board, &tips);
        return false;
    }
    struct pen pen = pen_in(canvas, layout->panel);
    pen.box.height -= draw_tips(canvas, layout->panel, &tips);
    const struct panel_lines lines =
        share_lines(&pen, board, shape_height(layout->shape) > 1 && pen.box.height > LARGE_PANEL);
    write_title(&pen, board);
    pen.y += lines.gaps;
    if (board->replaying)
        write_replay_players(&pen, &board->replay);
    else
        write_players(&pen, board);
    if (card_is_shown(board)) {
        write_card(&pen, board);
        return false;
    }
    pen.y += lines.gaps;
    if (lines.choices > 0)
        write_choices((struct panel_pen){&pen, false}, board, lines.choices, lines.large);
    pen.y += lines.gaps && lines.choices > 0;
    if (lines.notes > 0)
        write_notes(&pen, play, lines.notes);
    pen.y += lines.gaps && lines.notes > 0;
    if (lines.legend > 0)
        write_legend(&pen, board_position(board).rules);
    if (lines.legend > 2) {
        pen_print(&pen, INK_ACCENT, " ≤ ");
        pen_print_line(&pen, INK_FAINT, " the most it could leave");
    }
    pen.y += lines.gaps && lines.legend > 0 && lines.hints > 0;
    return write_scrolling_hints(&pen, board, lines.hints, scroll);
}
