#include "board/ui/pegs.h"

#include "board/input/symbols.h"
#include "board/ui/prose.h"

/* More signs than this are hard to count at a glance. */
enum { MOST_SIGNS = 5 };

static const char *const mark_words[MARK_COUNT] = {
    [MARK_NEITHER] = "no match", [MARK_ELSEWHERE] = "wrong place", [MARK_RIGHT] = "right place"};

enum ink peg_ink(const struct rules *rules, int color)
{
    return rules_are_words(rules) ? INK_TEXT : hue_ink(hue_of_color(rules, color));
}

void draw_peg(struct pen *pen, enum peg_size size, const struct rules *rules, int color)
{
    draw_block(pen, size, peg_ink(rules, color), color_sign(rules, color));
}

void draw_tile(struct pen *pen, enum peg_size size, enum mark mark, wchar_t sign)
{
    static const enum ink inks[MARK_COUNT] = {
        [MARK_NEITHER] = INK_HOLE, [MARK_ELSEWHERE] = INK_ELSEWHERE, [MARK_RIGHT] = INK_RIGHT};
    draw_block(pen, size, inks[mark], sign);
}

void draw_scored_peg(struct pen *pen, enum peg_size size, const struct rules *rules,
                     const struct turn *turn, int peg)
{
    const int color = turn->guess.peg[peg];
    if (!rules_are_words(rules))
        draw_peg(pen, size, rules, color);
    else if (score_wins(rules, turn->score))
        draw_tile(pen, size, MARK_RIGHT, color_sign(rules, color));
    else if (scores_are_marks(rules) || turn->score.number == 0)
        draw_tile(pen, size, score_mark(rules, turn->score, peg), color_sign(rules, color));
    else
        draw_block(pen, size, INK_LIVE, color_sign(rules, color));
}

void write_pegs(struct pen *pen, const struct rules *rules, struct code code)
{
    const int width = peg_width(PEG_SMALL);
    const int step = width + (!pen->canvas->look.unicode && rules->pegs < MOST_SIGNS);
    const int per_line = rules->pegs * step <= pen->box.width ? rules->pegs : (rules->pegs + 1) / 2;
    make_room(pen, per_line * step);
    for (int peg = 0; peg < rules->pegs; peg++, pen->x += step - width) {
        if (peg == per_line)
            *pen = pen_at(*pen, pen->box.x, pen->y + 2 - pen->flows);
        draw_peg(pen, PEG_SMALL, rules, code.peg[peg]);
    }
    pen_next_line(pen);
}

static void draw_sign(struct pen *pen, enum mark mark)
{
    const bool scores = mark != MARK_NEITHER;
    pen_write(pen, (struct style){.fore = scores ? INK_SCORE : INK_FAINT, .bold = scores},
              text_of(unicode_encode(MARK_SIGNS[mark]).text));
}

static int count_marks(const struct rules *rules, struct score score, enum mark mark)
{
    int count = 0;
    for (int peg = 0; peg < rules->pegs; peg++)
        count += mark_at(rules, score, peg) == mark;
    return count;
}

static bool is_written_as_counts(const struct rules *rules)
{
    return rules->pegs > MOST_SIGNS && !scores_are_marks(rules);
}

static int sign_step(const struct rules *rules, enum peg_size size)
{
    return row_pitch(size) - (rules->pegs > MOST_SIGNS);
}

int score_width(const struct rules *rules, enum peg_size size)
{
    if (is_written_as_counts(rules))
        return (int)strlen(scores_count_whites(rules) ? "* 2  o 7" : "* 2");
    return (rules->pegs - 1) * sign_step(rules, size) + 1;
}

static void draw_count(struct pen *pen, const struct rules *rules, struct score score,
                       enum mark mark)
{
    draw_sign(pen, mark);
    pen_bold(pen, INK_SCORE, "%2d", count_marks(rules, score, mark));
}

void draw_score(struct pen *pen, enum peg_size size, const struct rules *rules, struct score score)
{
    struct pen signs = *pen;
    pen->x += score_width(rules, size);
    if (!is_written_as_counts(rules)) {
        for (int peg = 0; peg < rules->pegs; peg++, signs.x += sign_step(rules, size) - 1)
            draw_sign(&signs, mark_at(rules, score, peg));
        return;
    }
    const bool blacks = scores_count_blacks(rules) || score_wins(rules, score);
    draw_count(&signs, rules, score, blacks ? MARK_RIGHT : MARK_ELSEWHERE);
    signs.x += 2;
    if (scores_count_whites(rules))
        draw_count(&signs, rules, score, MARK_ELSEWHERE);
}

void write_score(struct pen *pen, const struct rules *rules, struct score score)
{
    const bool knows_places =
        scores_are_marks(rules) || scores_count_blacks(rules) || score_wins(rules, score);
    for (enum mark mark = MARK_RIGHT; mark > MARK_NEITHER; mark--) {
        const bool counted = mark == MARK_RIGHT
                                 ? knows_places
                                 : scores_are_marks(rules) || scores_count_matches(rules);
        if (!counted)
            continue;
        make_room(pen, (int)strlen("* 2 right place"));
        draw_sign(pen, mark);
        pen->x++;
        write_text(pen, INK_TEXT, "%d %s", count_marks(rules, score, mark),
                   knows_places ? mark_words[mark] : "in common");
    }
}

void write_last_score(struct pen *pen, struct position position)
{
    if (position.count == 0)
        return;
    write_text(pen, INK_SOFT, "Row %zu", position.count);
    write_score(pen, position.rules, position.turns[position.count - 1].score);
}

void write_tile_legend(struct pen *pen, enum peg_size size)
{
    for (int mark = MARK_RIGHT; mark >= MARK_NEITHER; mark--) {
        make_room(pen, peg_width(size) + 1 + (int)strlen(mark_words[mark]));
        pen->click = (struct key){DO_MARK, mark};
        draw_tile(pen, size, (enum mark)mark, MARK_SIGNS[mark]);
        pen_print(pen, INK_TEXT, " %s", mark_words[mark]);
        for (int line = 0; line < row_pitch(size); line++)
            pen_next_line(pen);
    }
    pen->click = (struct key){0};
}
