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
    pen_print(pen, INK_FAINT, "%d peg%s, %d colours%s", rules->pegs, plural(rules->pegs),
              rules->colors, rules->unique ? ", unique" : "");
    pen_next_line(pen);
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

static void write_palette(struct pen *pen, const struct rules *rules, enum shape shape, int gap)
{
    const int step = shape_width(shape) + gap, tall = shape_height(shape);
    const int most = max((pen->box.width + gap) / step, 1);
    const int lines = (rules->colors + most - 1) / most;
    const int per_line = (rules->colors + lines - 1) / lines;
    for (int color = 0; color < rules->colors; color++) {
        struct pen copy = *pen;
        copy.x += color % per_line * step;
        copy.y += color / per_line * tall + tall / 2;
        copy.click = (struct key){DO_COLOR, color};
        draw_peg(&copy, shape, rules, color);
    }
    pen->y += lines * tall;
}

static void write_counts(struct notes notes, const struct play *play, enum score_field field)
{
    struct pen *pen = notes.pen;
    const int pegs = play->setup.rules.pegs;
    const bool scoring = play->phase == PHASE_SCORING;
    const bool roomy = !notes.compact && 3 * pegs + 11 <= pen->box.width;
    pen_print_bold(pen, INK_ACCENT, scoring && play->score_editor.field == field ? "▸" : " ");
    pen_print(pen, INK_PLAIN, field == FIELD_BLACK ? "black" : "white");
    pen->x += roomy || notes.compact;
    for (int count = 0; count <= pegs; count++) {
        char label[16];
        snprintf(label, sizeof label, roomy ? " %d " : count < 10 ? " %d" : "%d", count);
        const struct key click = {field == FIELD_BLACK ? DO_BLACKS : DO_WHITES, count};
        pen->click = click;
        if (scoring && play->score_editor.given && play->score_editor.count[field] == count)
            draw_button(pen, label, click);
        else
            pen_print(pen, INK_PLAIN, "%s", label);
    }
    pen->click = (struct key){0};
    end_note(notes);
}

/* The colours to click on, or the numbers while a score is being given. */
static void write_choices(struct pen *pen, const struct layout *layout, const struct board *board)
{
    const struct play *play = &board->series.play;
    const struct rules *rules = board_position(board).rules;
    const bool tall = !layout->compact && shape_height(layout->shape) > 1 && pen->canvas->unicode &&
                      pen->box.height > 30;
    if (!board->replaying && (play->phase == PHASE_SCORING || play->phase == PHASE_PICKING_ROW)) {
        write_counts((struct notes){pen, layout->compact}, play, FIELD_BLACK);
        write_counts((struct notes){pen, layout->compact}, play, FIELD_WHITE);
    } else if (tall) {
        write_palette(pen, rules, SHAPE_ROUND, 1);
    } else {
        const bool narrow =
            4 * rules->colors - 1 > pen->box.width && 3 * rules->colors <= pen->box.width;
        if (layout->compact)
            pen_center(pen, rules->colors * (narrow ? 3 : 4) - 1);
        write_palette(pen, rules, narrow ? SHAPE_NARROW : SHAPE_FLAT, !narrow);
    }
}

static void write_legend(struct pen *pen)
{
    draw_legend_peg(pen, score_of(1, 0));
    pen_print_line(pen, INK_FAINT, " right colour and place");
    draw_legend_peg(pen, score_of(0, 1));
    pen_print_line(pen, INK_FAINT, " right colour, wrong place");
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
    write_choices(&pen, layout, board);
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
    enum { LINES_FOR_ALL = 17 };
    const struct tips tips = game_tips(board);
    if (layout->compact) {
        draw_compact(canvas, layout, board, &tips);
        return;
    }
    struct pen pen = pen_in(canvas, layout->panel);
    pen.box.height -= draw_tips(canvas, layout->panel, &tips);
    const bool roomy = pen.box.height >= LINES_FOR_ALL;

    write_title(&pen, board_position(board).rules);
    pen.y += roomy;
    if (board->replaying)
        write_replay_players(&pen, &board->replay);
    else
        write_players(&pen, board);
    pen.y += roomy;
    write_choices(&pen, layout, board);
    pen.y += roomy;
    write_legend(&pen);
    pen.y += roomy;
    write_notes((struct notes){&pen, false}, board);
}
