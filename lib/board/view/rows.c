/* The board itself: the secret behind its shield, and the rows with their scores. */
#include <inttypes.h>

#include "board/play/correction.h"
#include "board/view/parts.h"

struct scene {
    struct canvas *canvas;
    const struct layout *layout;
    struct position position;
    const struct play *play;      /* an empty one, if no play owns the rows */
    const struct row_editor *row; /* the one being filled in; else NULL */
    const struct code *secret;    /* NULL while it is hidden */
    enum ink edge;
};

static struct pen pen_at(const struct scene *scene, int x, int y)
{
    struct pen pen = pen_in(scene->canvas, scene->layout->frame);
    pen.x = x;
    pen.y = y;
    return pen;
}

static struct pen pen_at_hole(const struct scene *scene, int hole, int y)
{
    return pen_at(scene, scene->layout->pegs_x + hole * scene->layout->step, y);
}

/* The lines that a row's pegs take, from `x` on. */
static struct box row_box(const struct scene *scene, int x, int width, int y)
{
    const int height = shape_height(scene->layout->shape);
    return (struct box){x, y - height / 2, width, height};
}

static void paint_row(const struct scene *scene, int y, enum ink ink)
{
    const struct box frame = scene->layout->frame;
    canvas_paint(scene->canvas, row_box(scene, frame.x + 1, frame.width - 2, y), ink);
}

static void draw_code_row(const struct scene *scene, int y, struct code code)
{
    for (int hole = 0; hole < scene->position.rules->pegs; hole++) {
        struct pen pen = pen_at_hole(scene, hole, y);
        pen.click = (struct key){DO_COLOR, code.peg[hole]};
        draw_peg(&pen, scene->layout->shape, scene->position.rules, code.peg[hole]);
    }
}

/* An empty hole. Those of the current row are darker than it, and the others lighter. */
static void draw_socket(const struct scene *scene, int hole, int y, bool current)
{
    struct pen pen = pen_at_hole(scene, hole, y);
    struct pen middle = pen;
    middle.x += shape_width(scene->layout->shape) / 2;
    if (scene->canvas->shaded && (current || scene->layout->pitch > 1))
        draw_piece(&pen, scene->layout->shape, scene->position.rules,
                   current ? INK_OPEN_SOCKET : INK_SOCKET, ' ');
    else if (shape_height(scene->layout->shape) > 1)
        draw_outline(scene->canvas, row_box(scene, pen.x, shape_width(scene->layout->shape), y),
                     INK_HOLE);
    pen_print(&middle, current ? INK_BRIGHT : INK_HOLE,
              current && !scene->canvas->shaded ? "_" : "·");
}

static void draw_cursor(const struct scene *scene, int hole, int y)
{
    const int width = shape_width(scene->layout->shape);
    const bool marks = scene->position.rules->scoring == SCORING_MARKS; /* brackets are marks */
    const int outside = scene->layout->step > width;
    struct pen pen = pen_at_hole(scene, hole, y);
    const int x = pen.x;
    pen.style.back = INK_HIGHLIGHT;
    pen.x = x - outside;
    pen_print_bold(&pen, INK_GOLD, marks ? "▸" : "[");
    pen.x = x + width - 1 + outside;
    pen_print_bold(&pen, INK_GOLD, marks ? "◂" : "]");
}

/* A bar under the peg, or a line under its sign where the next row starts at once. */
static void draw_hold_mark(const struct scene *scene, int hole, int y)
{
    const struct layout *layout = scene->layout;
    struct pen pen = pen_at_hole(scene, hole, y + layout->pitch / 2);
    for (int column = 0; column < shape_width(layout->shape); column++) {
        struct cell *cell = canvas_at(scene->canvas, pen.x + column, y);
        if (layout->pitch == 1 && cell)
            cell->style.underlined = true;
    }
    for (int column = 0; layout->pitch > 1 && column < shape_width(layout->shape); column++)
        pen_print_bold(&pen, INK_GOLD, "━");
}

/* The row that a person is filling in; a secret shows only which holes are filled. */
static void draw_row_editor(const struct scene *scene, int y, bool unseen)
{
    const struct rules *rules = scene->position.rules;
    const struct layout *layout = scene->layout;
    struct row_editor shown = *scene->row;
    const struct row_editor *row = &shown;
    if (scene->canvas->pointer.dragging && row->dragged_from >= 0)
        shown.color[row->dragged_from] = row->covered;
    for (int hole = 0; hole < rules->pegs; hole++) {
        struct pen pen = pen_at_hole(scene, hole, y);
        canvas_link(scene->canvas, row_box(scene, pen.x, layout->step, y),
                    (struct key){DO_HOLE, hole});
        if (row->color[hole] == NO_PEG)
            draw_socket(scene, hole, y, true);
        else if (unseen)
            draw_piece(&pen, layout->shape, rules, INK_SHIELD, '*');
        else
            draw_peg(&pen, layout->shape, rules, row->color[hole]);
    }
    if (row->cursor < rules->pegs)
        draw_cursor(scene, row->cursor, y);
    for (int hole = 0; hole < rules->pegs; hole++)
        if (row->held[hole])
            draw_hold_mark(scene, hole, y);
    struct pen pen = pen_at(scene, layout->score_x, y);
    if (row_is_full(row, rules))
        draw_button(&pen, " Enter ", (struct key){DO_ENTER, 0});
}

static void highlight_row(const struct scene *scene, int y)
{
    paint_row(scene, y, INK_HIGHLIGHT);
    struct pen pen = pen_at(scene, scene->layout->frame.x + 1, y);
    pen_print_bold(&pen, INK_GOLD, "▸");
}

/* The shield shows the colour that the person has confirmed for a peg. */
static char noted_sign(const struct scene *scene, int hole)
{
    for (int color = 0; color < scene->position.rules->colors; color++)
        if (notes_get(&scene->play->notes, hole + 1, color) == NOTE_CONFIRMED)
            return color_sign(scene->position.rules, color);
    return '?';
}

static void draw_secret(const struct scene *scene)
{
    const struct play *play = scene->play;
    const int y = scene->layout->secret_y;
    const bool hiding = play->phase == PHASE_HIDING && play_is_human(play, ROLE_MAKER);
    if (scene->row && (hiding || play->phase == PHASE_REVEALING)) {
        highlight_row(scene, y);
        draw_row_editor(scene, y, hiding);
    } else if (scene->secret) {
        draw_code_row(scene, y, *scene->secret);
        struct pen pen = pen_at(scene, scene->layout->score_x + 1, y);
        pen_print(&pen, INK_LABEL, "secret");
    } else {
        for (int hole = 0; hole < scene->position.rules->pegs; hole++) {
            struct pen pen = pen_at_hole(scene, hole, y);
            draw_piece(&pen, scene->layout->shape, scene->position.rules, INK_SHIELD,
                       noted_sign(scene, hole));
        }
    }
}

/* Trays that touch take turns between two shades, so that the eye can follow a row. */
static enum ink tray_ink(const struct layout *layout, int y)
{
    const bool touching = layout->pitch == (layout->tray == TRAY_LARGE ? 3 : 1);
    return touching && y / layout->pitch % 2 == 1 ? INK_OTHER_TRAY : INK_TRAY;
}

/* A click on the score does `correct`. Where the marks are the score, so does one on a peg. */
static void draw_turn(const struct scene *scene, int y, struct turn turn, struct key correct)
{
    const struct rules *rules = scene->position.rules;
    const bool corrects = rules->scoring == SCORING_MARKS && correct.action != DO_NOTHING;
    for (int hole = 0; hole < rules->pegs; hole++) {
        struct pen pen = pen_at_hole(scene, hole, y);
        pen.click = corrects ? correct : (struct key){DO_COLOR, turn.guess.peg[hole]};
        if (scene->layout->pitch == 1 && !symbols_are_alphabet(rules))
            draw_peg(&pen, SHAPE_BEAD, rules, turn.guess.peg[hole]);
        else
            draw_scored_peg(&pen, scene->layout->shape, rules, &turn, hole);
    }
    struct pen pen = pen_at(scene, scene->layout->score_x, y);
    pen.click = correct;
    if (scores_have_tray(rules))
        draw_tray(&pen, rules, &turn.score, scene->layout->tray, tray_ink(scene->layout, y));
}

static void draw_score_editor(const struct scene *scene, int y)
{
    const struct rules *rules = scene->position.rules;
    const struct score_editor *editor = &scene->play->score_editor;
    draw_turn(scene, y, (struct turn){scene->play->guess, score_editor_score(editor, rules)},
              (struct key){0});
    if (rules->scoring != SCORING_MARKS)
        return;
    for (int hole = 0; hole < rules->pegs; hole++) {
        const int x = pen_at_hole(scene, hole, y).x;
        canvas_link(scene->canvas, row_box(scene, x, scene->layout->step, y),
                    (struct key){DO_HOLE, hole});
    }
    if (editor->cursor < rules->pegs)
        draw_cursor(scene, editor->cursor, y);
}

static void draw_number(const struct scene *scene, size_t row, int y, enum ink ink)
{
    struct pen pen = pen_at(scene, scene->layout->frame.x + 2, y);
    pen_print(&pen, ink, "%2zu", row + 1);
}

static void draw_played_row(const struct scene *scene, size_t row, int y)
{
    const struct turn turn = scene->position.turns[row];
    const bool correctable =
        scene->play->phase != PHASE_NO_GAME && play_is_scored_by_hand(scene->play);
    draw_number(scene, row, y, INK_LABEL);
    draw_turn(scene, y, turn, (struct key){correctable ? DO_ROW : DO_NOTHING, (int)row});
}

static void draw_empty_row(const struct scene *scene, size_t row, int y)
{
    draw_number(scene, row, y, INK_HOLE);
    const int pegs = scene->position.rules->pegs;
    const bool sockets = scene->canvas->shaded && scene->layout->pitch > 1;
    for (int hole = 0; hole < pegs; hole++)
        draw_socket(scene, hole, y, false);
    struct pen pen = pen_at(scene, scene->layout->score_x, y);
    if (sockets && scene->layout->shape != SHAPE_ROUND && scores_have_tray(scene->position.rules))
        draw_tray(&pen, scene->position.rules, NULL, scene->layout->tray, INK_SOCKET);
}

static void draw_current_row(const struct scene *scene, size_t row, int y)
{
    const struct play *play = scene->play;
    highlight_row(scene, y);
    if (play->phase == PHASE_GUESSING || play->phase == PHASE_NO_GAME) {
        draw_row_editor(scene, y, false);
    } else if (play->phase == PHASE_SCORING) {
        draw_score_editor(scene, y);
    } else if (row < scene->position.count) {
        draw_played_row(scene, row, y);
    } else if (play->referee.stage == STAGE_SCORE) {
        draw_code_row(scene, y, play->referee.guess);
    } else {
        draw_empty_row(scene, row, y);
    }
    draw_number(scene, row, y, INK_GOLD);
}

static bool is_current_row(const struct scene *scene, size_t row)
{
    const struct play *play = scene->play;
    if (play->phase == PHASE_NO_GAME)
        return scene->row && row == scene->position.count;
    return row == play->at &&
           (play->phase == PHASE_GUESSING || play->phase == PHASE_SCORING ||
            play->phase == PHASE_PICKING_ROW ||
            (play->phase == PHASE_WAITING && play->referee.stage <= STAGE_SCORE));
}

/* Four characters at the most, rounded up, as 256, 12k or 3M. */
static struct problem abbreviate(uint64_t count)
{
    const char *unit = "kMG";
    if (count < 10000)
        return message("%" PRIu64, count);
    for (count = (count + 999) / 1000; count >= 1000; unit++)
        count = (count + 999) / 1000;
    return message("%" PRIu64 "%c", count, *unit);
}

/* A row that a hint reasons from, or that a guess contradicts, is lit and marked. */
static void point_at_row(const struct scene *scene, size_t row, int y)
{
    const struct play *play = scene->play;
    const bool contradicted =
        play->phase != PHASE_NO_GAME && row < MAX_TRIES && row == play_contradicted_row(play);
    if (!contradicted && !(row < MAX_TRIES && play->explanation.rows[row]))
        return;
    struct pen pen = pen_at(scene, scene->layout->frame.x + 4, y);
    paint_row(scene, y, contradicted ? INK_CONTRADICTED : INK_POINTED);
    pen_print_bold(&pen, contradicted ? INK_BRIGHT : INK_GOLD, contradicted ? "×" : "→");
}

static void draw_row(const struct scene *scene, size_t row, int y)
{
    if (scene->layout->pitch == 1 && row % 2 == 1)
        paint_row(scene, y, INK_STRIPE);
    point_at_row(scene, row, y);
    if (is_current_row(scene, row))
        draw_current_row(scene, row, y);
    else if (row < scene->position.count)
        draw_played_row(scene, row, y);
    else
        draw_empty_row(scene, row, y);

    const struct worst_cases *cases = &scene->play->worst_cases;
    if (scene->layout->aside_x > 0 && row < cases->count && cases->largest[row] > 0) {
        struct pen pen = pen_at(scene, scene->layout->aside_x + 1, y);
        pen_print(&pen, INK_GOLD, "≤%s", abbreviate(cases->largest[row]).text);
    }
    if (row_is_suspect(scene->play, row)) {
        struct pen pen = pen_at(scene, scene->layout->frame.x + 4, y);
        pen_print_bold(&pen, INK_WRONG, scene->play->phase == PHASE_CORRECTING ? "×" : "?");
    }
}

/* By default the current row and the one below it are visible. `scroll` is an offset from there. */
static int first_visible_row(const struct scene *scene, int *scroll)
{
    const struct play *play = scene->play;
    const size_t contradicted = play->phase == PHASE_OVER ? play_contradicted_row(play) : MAX_TRIES;
    const size_t focus = play->phase == PHASE_CORRECTING ? first_suspect_row(play)
                         : contradicted < MAX_TRIES      ? contradicted
                         : correction_is_under_way(play) ? play->at
                                                         : scene->position.count;
    const int last = scene->layout->rows - scene->layout->visible_rows;
    const int resting = min(max((int)focus + 2 - scene->layout->visible_rows, 0), last);
    *scroll = min(max(resting + *scroll, 0), last) - resting;
    return resting + *scroll;
}

static void draw_more(const struct scene *scene, int y, const char *arrow, int rows, int step)
{
    if (rows == 0)
        return;
    struct pen pen = pen_at(scene, scene->layout->pegs_x, y);
    pen.click = (struct key){DO_SCROLL, step};
    pen_print(&pen, INK_LABEL, " %s %d more ", arrow, rows);
}

static void draw_scene(const struct scene *scene, int *scroll)
{
    const struct layout *layout = scene->layout;
    draw_frame(scene->canvas, layout->frame, scene->edge);
    draw_divider(scene->canvas, layout->frame, layout->divider_y, scene->edge);
    draw_secret(scene);

    const int first = first_visible_row(scene, scroll);
    for (int i = 0; i < layout->visible_rows; i++)
        draw_row(scene, (size_t)first + (size_t)i, layout->first_row_y + i * layout->pitch);
    draw_more(scene, layout->divider_y, "▲", first, -layout->visible_rows);
    draw_more(scene, layout->frame.y + layout->frame.height - 1, "▼",
              layout->rows - first - layout->visible_rows, layout->visible_rows);
}

void draw_position(struct canvas *canvas, const struct layout *layout, struct position position,
                   const struct row_editor *row, const struct code *secret, enum ink edge,
                   int *scroll)
{
    static const struct play no_play;
    draw_scene(&(struct scene){canvas, layout, position, &no_play, row, secret, edge}, scroll);
}

void draw_rows(struct canvas *canvas, const struct layout *layout, const struct board *board,
               int *scroll)
{
    const struct recorded_game *recorded = &board->replay.recorded;
    const struct play *play = &board->series.play;
    const struct position position = board_position(board);
    const bool over = board_game_is_over(board);
    const enum ink edge = !over ? INK_FRAME : position_won(position) ? INK_WON : INK_WRONG;
    if (board->replaying) {
        draw_position(canvas, layout, position, NULL,
                      over && recorded->has_secret ? &recorded->secret : NULL, edge, scroll);
        return;
    }
    const struct code *secret = over                              ? play_secret(play)
                                : play->phase == PHASE_CORRECTING ? &play->revealed
                                                                  : NULL;
    draw_scene(&(struct scene){canvas, layout, position, play, &play->row, secret, edge}, scroll);
}

void draw_dragged_peg(struct canvas *canvas, const struct layout *layout, const struct rules *rules,
                      const struct row_editor *row)
{
    if (!canvas->pointer.dragging || row->dragged_from < 0 ||
        row->color[row->dragged_from] == NO_PEG)
        return;
    struct pen pen = pen_in(canvas, (struct box){0, 0, canvas->width, canvas->height});
    pen.x = canvas->pointer.x - shape_width(layout->shape) / 2;
    pen.y = canvas->pointer.y;
    draw_peg(&pen, layout->shape, rules, row->color[row->dragged_from]);
}
