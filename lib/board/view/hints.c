/* What is known about the game: the hints, and the corrections to wrong scores. */
#include "board/play/correction.h"
#include "board/view/parts.h"

void end_entry(struct panel_pen out)
{
    if (out.compact)
        out.pen->x += 2;
    else
        pen_next_line(out.pen);
}

static enum shape shape_to_fit(const struct pen *pen, int count)
{
    return pen->x + 3 * count <= pen->box.x + pen->box.width ? SHAPE_NARROW : SHAPE_DOT;
}

static void write_colors(struct panel_pen out, const char *label, const struct rules *rules,
                         const bool *chosen)
{
    int count = 0;
    for (int color = 0; color < rules->colors; color++)
        count += chosen[color];
    if (count == 0)
        return;
    pen_print(out.pen, INK_PLAIN, "%s", label);
    const enum shape shape = shape_to_fit(out.pen, count);
    for (int color = 0; color < rules->colors; color++) {
        struct pen *pen = out.pen;
        if (chosen[color] && !out.compact && pen->x == pen->box.x + pen->box.width) {
            pen_next_line(pen);
            pen->x += (int)strlen(label);
        }
        if (chosen[color])
            draw_peg(pen, shape, rules, color);
    }
    end_entry(out);
}

static void write_fixed(struct panel_pen out, const struct rules *rules,
                        const struct hint_facts *facts)
{
    if (!memchr(facts->fixed, true, sizeof facts->fixed))
        return;
    pen_print(out.pen, INK_PLAIN, "Placed: ");
    const enum shape shape = shape_to_fit(out.pen, rules->pegs);
    for (int peg = 0; peg < rules->pegs; peg++) {
        if (facts->fixed[peg])
            draw_peg(out.pen, shape, rules, facts->fixed_colors.peg[peg]);
        else
            pen_print(out.pen, INK_FAINT, shape == SHAPE_DOT ? "·" : " · ");
    }
    end_entry(out);
}

static void write_hint(struct panel_pen out, const struct rules *rules, const struct hint *hint)
{
    struct pen *pen = out.pen;
    const bool guess_known = hint->known == HINT_GUESS;
    if (hint->known >= HINT_COUNT) {
        const bool one = hint->fitting <= 1;
        pen_print_bold(pen, hint->fitting > 0 ? INK_ACCENT : INK_BAD, "%s",
                       hint->fitting > 0 ? format_count(hint->fitting).text : "No");
        pen_print(pen, INK_PLAIN, one ? " %s fits" : " %ss fit",
                  symbols_are_alphabet(rules) ? "word" : "code");
        end_entry(out);
    }
    if (!(out.compact && guess_known)) {
        write_colors(out, "Not in: ", rules, hint->facts.absent);
        write_colors(out, "In it:  ", rules, hint->facts.present);
        write_fixed(out, rules, &hint->facts);
    }
    if (guess_known) {
        pen->click = (struct key){DO_HINT, 0};
        pen_print(pen, INK_PLAIN, "Try:    ");
        draw_code(pen, shape_to_fit(pen, rules->pegs), rules, hint->guess);
    } else if (hint_is_pending(hint)) {
        pen_print(pen, INK_FAINT, "Thinking…");
    }
}

static void write_corrections(struct panel_pen out, const struct play *play)
{
    const struct position position = play_position(play);
    for (size_t row = 0; row < position.count; row++) {
        if (!row_is_suspect(play, row))
            continue;
        const struct score right =
            turn_against(position.rules, play->revealed, position.turns[row].guess).score;
        pen_print_bold(out.pen, INK_BAD, "Row %zu", row + 1);
        pen_print(out.pen, INK_PLAIN, " must be ");
        draw_score(out.pen, position.rules, &right,
                   position.rules->pegs <= 5 ? TRAY_SPACED : TRAY_TIGHT);
        end_entry(out);
    }
}

void write_hints(struct panel_pen out, const struct board *board)
{
    const struct play *play = &board->series.play;
    if (board->replaying)
        return;
    if (play->phase == PHASE_CORRECTING)
        write_corrections(out, play);
    else if (play->explanation.text[0] && !out.compact)
        write_wrapped(out.pen, INK_PLAIN, play->explanation.text);
    else
        write_hint(out, &play->setup.rules, &play->hint);
}
