/* A fight: the board's own rows, and beside them the arena, the colours and the keys. */
#include "base/array.h"
#include "board/quest/draw.h"

enum {
    LEAST_ROWS_SHOWN = 9,
    LEGEND_LINES = 2,
    LINES_UNDER_ARENA = 9, /* the rule, the colours, the legend and the keys */
};

static bool is_puzzle(const struct fight_report *fight)
{
    return fight->stage && fight->stage->maker == MAKER_PUZZLE;
}

/* A peg that a clue has shown takes the place of its shield. */
static void draw_fixed_pegs(struct canvas *canvas, const struct layout *layout,
                            const struct fight_report *fight)
{
    struct pen pen = pen_in(canvas, layout->frame);
    pen.y = layout->secret_y;
    for (int peg = 0; peg < fight->rules.pegs && !fight->has_secret; peg++) {
        pen.x = layout->pegs_x + peg * layout->step;
        pen.click = (struct key){DO_COLOR, fight->secret.peg[peg]};
        if (fight->clues.fixed >> peg & 1)
            draw_peg(&pen, layout->shape, &fight->rules, fight->secret.peg[peg]);
    }
}

/* A colour that a clue has struck out keeps only a cross. */
static void write_colors(struct pen *pen, const struct fight_report *fight, bool wraps)
{
    const int colors = fight->rules.colors, width = shape_width(SHAPE_FLAT);
    const int per_line = !wraps || colors * width <= pen->box.width ? colors : (colors + 1) / 2;
    const bool spaced = per_line * (width + 1) - 1 <= pen->box.width;
    for (int color = 0; color < colors; color++, pen->x += spaced) {
        if (color == per_line)
            pen_next_line(pen);
        struct pen peg = *pen;
        peg.click = (struct key){DO_COLOR, color};
        if (fight->clues.absent & color_bit(color))
            pen_print(&peg, INK_FAINT, " × ");
        else
            draw_peg(&peg, SHAPE_FLAT, &fight->rules, color);
        pen->x = peg.x;
    }
    pen_next_line(pen);
}

enum { FIGHT_TIPS = 5 };

static void draw_panel_beside(struct canvas *canvas, struct box panel,
                              const struct quest_session *session, const struct tip *tips)
{
    const struct fight_report *fight = &session->report.fight;
    const int scale = panel.height >= arena_height(2) + LINES_UNDER_ARENA ? 2 : 1;
    const int height = arena_height(scale), spare = panel.height - height - LINES_UNDER_ARENA;
    draw_arena(canvas, (struct box){panel.x, panel.y, panel.width, height}, session, scale);

    struct pen pen = pen_in(canvas, (struct box){panel.x + 1, panel.y + height, panel.width - 1,
                                                 panel.height - height - 2});
    pen.y += spare > 2;
    if (spare >= -1)
        write_wrapped(&pen, INK_ACCENT,
                      fight->stage ? fight->stage->rule : describe_codes(&fight->rules).text);
    const int free_lines = pen.box.y + pen.box.height - pen.y - LEGEND_LINES - 1;
    pen.y += free_lines > 2;
    write_colors(&pen, fight, true);
    pen.y += pen.box.y + pen.box.height - pen.y > LEGEND_LINES;
    write_legend(&pen, &fight->rules);

    pen = pen_in(canvas, panel);
    for (int i = 0; i < FIGHT_TIPS; i++) {
        pen.x = i == 0 || i == 2 ? panel.x + 1 : pen.x + 2;
        pen.y = panel.y + panel.height - 2 + (i >= 2);
        draw_tip(&pen, &tips[i]);
    }
}

static void draw_panel_below(struct canvas *canvas, struct box panel,
                             const struct run_report *report, const struct tip *tips)
{
    const struct fighter *enemy = &report->fight.enemy;
    const struct problem lives = message("You %d  Enemy %d%s", report->hero.life, enemy->life,
                                         report->attacks_to_special == 0 ? "  ★ Special!" : "");
    struct pen pen = pen_in(canvas, panel);
    pen_center(&pen, report->fight.rules.colors * (shape_width(SHAPE_FLAT) + 1));
    write_colors(&pen, &report->fight, false);
    write_centered(&pen, INK_PLAIN, true, lives.text);
    draw_tip_line(&pen, tips, FIGHT_TIPS);
}

static struct problem fight_prompt(const struct quest_session *session)
{
    const struct fight_report *fight = &session->report.fight;
    if (fight->outcome != FIGHT_GOES_ON)
        return message("%s%s Press Enter.", session->story.text,
                       fight->outcome == FIGHT_LOST ? " You fall." : "");
    if (fight->number == 1 && fight->enemy.life == fight->enemy.full_life)
        return message("%s Type a guess and press Enter: a closer one hits harder.",
                       session->story.text);
    struct problem prompt = session->story;
    const char *before = " The code has no";
    for (int color = 0; color < fight->rules.colors; color++) {
        const color_mask later = fight->clues.absent >> (color + 1);
        if (!(fight->clues.absent & color_bit(color)))
            continue;
        prompt = message("%s%s %c%s", prompt.text, before, color_sign(&fight->rules, color),
                         later ? "" : ".");
        before = later & (later - 1) ? "," : " or";
    }
    return prompt;
}

void draw_fight(struct canvas *canvas, struct quest_page *page)
{
    struct quest_session *session = &page->session;
    const struct fight_report *fight = &session->report.fight;
    const bool goes_on = fight->outcome == FIGHT_GOES_ON, won = fight->outcome == FIGHT_WON;
    struct rules rules = fight->rules;
    rules.tries = max((int)fight->turn_count + goes_on, is_puzzle(fight) ? 1 : LEAST_ROWS_SHOWN);
    const struct position position = {&rules, fight->turns, fight->turn_count};

    /* What a blow did takes two lines to tell, where a game's status has one. */
    struct canvas shorter = *canvas;
    struct layout layout;
    shorter.height--;
    if (!layout_game(&shorter, position, &layout)) {
        draw_too_small(canvas, layout.frame.width, layout.frame.height + 1);
        return;
    }
    layout.status.height++;

    draw_position(canvas, &layout, position, goes_on ? &session->row : NULL,
                  fight->has_secret ? &fight->secret : NULL,
                  goes_on ? INK_FRAME
                  : won   ? INK_WON
                          : INK_WRONG,
                  &session->scroll);
    draw_fixed_pegs(canvas, &layout, fight);
    const struct problem attack = message("attack %d", session->report.plain_damage);
    const struct tip tips[FIGHT_TIPS] = {
        letter_tip(KEY_ATTACK, attack.text), letter_tip(KEY_SPECIAL, "special"),
        letter_tip('?', "help"), letter_tip('m', "heroes"), letter_tip('q', "quit")};
    if (layout.compact)
        draw_panel_below(canvas, layout.panel, &session->report, tips);
    else
        draw_panel_beside(canvas, layout.panel, session, tips);
    const struct style style = {.fore = goes_on ? INK_PLAIN
                                        : won   ? INK_GOOD
                                                : INK_BAD,
                                .bold = !goes_on};
    draw_quest_status(canvas, layout.status, page, style, fight_prompt(session).text);
    if (goes_on)
        draw_dragged_peg(canvas, &layout, &rules, &session->row);
    else /* a click anywhere goes on */
        canvas_link(canvas, (struct box){0, 0, canvas->width, canvas->height},
                    (struct key){DO_ENTER, 0});
}
