/* What there is to click on: the colours, a keyboard of letters, or the parts of a score. */
#include "board/view/parts.h"

/* What the rows, the notes and the hints have shown about a colour. */
struct knowledge {
    bool known;
    enum mark mark; /* the best that it has earned */
};

static void learn(struct knowledge *knowledge, enum mark mark)
{
    *knowledge = (struct knowledge){true, mark > knowledge->mark ? mark : knowledge->mark};
}

/* Only what a row says by itself. Anything that takes reasoning is left to the player, or a hint.
 */
static struct knowledge knowledge_of(const struct board *board, int color)
{
    const struct position position = board_position(board);
    const struct rules *rules = position.rules;
    const struct hint_facts *facts = &board->series.play.hint.facts;
    struct knowledge knowledge = {0};
    const enum note note =
        board->replaying ? NOTE_NONE : notes_get(&board->series.play.notes, WHOLE_CODE, color);
    if (note != NOTE_NONE)
        learn(&knowledge, note == NOTE_CROSSED ? MARK_NEITHER : MARK_ELSEWHERE);
    if (rules->scoring != SCORING_MARKS && !symbols_are_alphabet(rules))
        return knowledge;
    for (const struct turn *turn = position.turns; turn && turn < position.turns + position.count;
         turn++) {
        const bool tells = rules->scoring == SCORING_MARKS ||
                           (rules->scoring == SCORING_PEGS && turn->score.number == 0);
        for (int peg = 0; tells && peg < rules->pegs; peg++)
            if (turn->guess.peg[peg] == color)
                learn(&knowledge, score_mark(rules, turn->score, peg));
    }
    if (!board->replaying && (facts->absent[color] || facts->present[color]))
        learn(&knowledge, facts->present[color] ? MARK_ELSEWHERE : MARK_NEITHER);
    for (int peg = 0; !board->replaying && peg < rules->pegs; peg++)
        if (facts->fixed[peg] && facts->fixed_colors.peg[peg] == color)
            learn(&knowledge, MARK_RIGHT);
    return knowledge;
}

/* A colour that is out loses its peg, and keeps a faint sign. */
static void draw_choice(struct pen pen, enum shape shape, const struct board *board, int color)
{
    const struct rules *rules = board_position(board).rules;
    const struct knowledge knowledge = knowledge_of(board, color);
    pen.click = (struct key){DO_COLOR, color};
    if (!knowledge.known) {
        draw_peg(&pen, shape, rules, color);
    } else if (knowledge.mark != MARK_NEITHER) {
        draw_marked_peg(&pen, shape, rules, color, knowledge.mark);
    } else {
        const int margin = shape_width(shape) / 2;
        pen_print(&pen, INK_FAINT, "%*s%c%*s", margin, "", ascii_lower(color_sign(rules, color)),
                  margin, "");
    }
}

/* A way to arrange the colours. */
struct grid {
    enum shape shape;
    int step, pitch; /* columns and lines from one colour to the next */
    bool named;      /* each has its name beside it */
};

enum { KEYBOARD_LINES = 3, KEYBOARD_KEYS = 10 };

static int grid_height(struct grid grid, int lines)
{
    return (lines - 1) * grid.pitch + shape_height(grid.shape);
}

/* False if there is no room for it. */
static bool write_keyboard(struct pen *pen, const struct board *board, int most_lines)
{
    static const char *const keys[KEYBOARD_LINES] = {"qwertyuiop", "asdfghjkl", "zxcvbnm"};
    const int step = min((pen->box.width + 1) / KEYBOARD_KEYS, 4);
    const struct grid grid = {.shape = step == 4   ? SHAPE_FLAT
                                       : step == 3 ? SHAPE_NARROW
                                                   : SHAPE_DOT,
                              .pitch = most_lines >= 2 * KEYBOARD_LINES - 1 ? 2 : 1};
    if (most_lines < KEYBOARD_LINES)
        return false;
    for (int line = 0; line < KEYBOARD_LINES; line++) {
        struct pen key = *pen;
        key.x += (KEYBOARD_KEYS - (int)strlen(keys[line])) * step / 2;
        key.y += line * grid.pitch;
        for (const char *letter = keys[line]; *letter; letter++, key.x += step)
            draw_choice(key, grid.shape, board,
                        rules_color_of(board_position(board).rules, *letter));
    }
    pen->y += grid_height(grid, KEYBOARD_LINES);
    return true;
}

static int lines_in(struct grid grid, int colors, int width)
{
    const int gap = grid.named ? 1 : grid.step - shape_width(grid.shape);
    const int most = max((width + gap) / grid.step, 1);
    return (colors + most - 1) / most;
}

/* The most generous one that fits. */
static struct grid choose_grid(const struct rules *rules, int width, int most_lines, bool large)
{
    static const struct grid grids[] = {
        {SHAPE_ROUND, 6, 3, false},  {SHAPE_FLAT, 4, 2, false}, {SHAPE_FLAT, 4, 1, false},
        {SHAPE_NARROW, 3, 1, false}, {SHAPE_DOT, 2, 1, false},  {SHAPE_DOT, 1, 1, false},
    };
    int longest = 0;
    for (int color = 0; rules->named && color < rules->colors; color++)
        longest = max(longest, (int)strlen(rules->names[color]));
    for (int pitch = 2; rules->named && pitch > 0; pitch--) {
        const struct grid grid = {SHAPE_FLAT, shape_width(SHAPE_FLAT) + longest + 2, pitch, true};
        if (grid_height(grid, lines_in(grid, rules->colors, width)) <= most_lines)
            return grid;
    }
    const struct grid *grid = grids + !large;
    while (grid->step > 1 && grid_height(*grid, lines_in(*grid, rules->colors, width)) > most_lines)
        grid++;
    return *grid;
}

static void write_colors(struct panel_pen out, const struct board *board, int most_lines,
                         bool large)
{
    struct pen *pen = out.pen;
    const struct rules *rules = board_position(board).rules;
    const struct grid grid = choose_grid(rules, pen->box.width, most_lines, large);
    const int lines = lines_in(grid, rules->colors, pen->box.width);
    const int per_line = (rules->colors + lines - 1) / lines;
    if (out.compact)
        pen_center(pen, per_line * grid.step - 1);
    for (int color = 0; color < rules->colors; color++) {
        struct pen copy = *pen;
        copy.x += color % per_line * grid.step;
        copy.y += color / per_line * grid.pitch + shape_height(grid.shape) / 2;
        draw_choice(copy, grid.shape, board, color);
        copy.x += shape_width(grid.shape);
        copy.click = (struct key){DO_COLOR, color};
        if (grid.named)
            pen_print(&copy, INK_PLAIN, " %s", rules->names[color]);
    }
    pen->y += grid_height(grid, lines);
}

static void write_counts(struct panel_pen out, const struct play *play, enum score_field field)
{
    struct pen *pen = out.pen;
    const int pegs = play->setup.rules.pegs;
    const bool scoring = play->phase == PHASE_SCORING;
    const bool roomy = !out.compact && 3 * pegs + 11 <= pen->box.width;
    pen_print_bold(pen, INK_ACCENT, scoring && play->score_editor.field == field ? "▸" : " ");
    pen_print(pen, INK_PLAIN, field == FIELD_BLACK ? "black" : "white");
    pen->x += roomy || out.compact;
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
    end_entry(out);
}

static void write_marks(struct panel_pen out)
{
    static const char *const labels[MARK_COUNT] = {[MARK_NEITHER] = " . none ",
                                                   [MARK_ELSEWHERE] = " Y elsewhere ",
                                                   [MARK_RIGHT] = " G right "};
    for (int mark = MARK_RIGHT; mark >= 0; mark--) {
        struct pen button = *out.pen;
        button.click = (struct key){DO_MARK, mark};
        button.style.back = mark_ink((enum mark)mark);
        pen_print_bold(&button, button.style.back + 1, "%-13s", labels[mark]);
        out.pen->x = button.x;
        end_entry(out);
    }
}

void write_choices(struct panel_pen out, const struct board *board, int most_lines, bool large)
{
    const struct play *play = &board->series.play;
    const struct rules *rules = board_position(board).rules;
    if (board->replaying || (play->phase != PHASE_SCORING && play->phase != PHASE_PICKING_ROW)) {
        if (!symbols_are_alphabet(rules) || !write_keyboard(out.pen, board, most_lines))
            write_colors(out, board, most_lines, large);
    } else if (rules->scoring == SCORING_MARKS) {
        write_marks(out);
    } else {
        write_counts(out, play, FIELD_BLACK);
        if (rules->scoring == SCORING_PEGS)
            write_counts(out, play, FIELD_WHITE);
    }
}
