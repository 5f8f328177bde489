#include "board/view/layout.h"

#include "base/array.h"

enum {
    GUTTER = 6,     /* the frame, a row's number and its marker */
    LEAST_TRAY = 7, /* holds the Enter button */
    PANEL_GAP = 2,
    WIDEST_PANEL = 39, /* holds a keyboard with gaps between its keys */
    FEW_COLORS = 10,
    PANEL_HEIGHT = 23,
    LEAST_PANEL_HEIGHT = 19,
    LEAST_ROWS = 3,
    ROWS_WORTH_SHRINKING_FOR = 20, /* more would scroll on most terminals anyway */
};

static const struct board_size {
    enum shape shape;
    int step, pitch;
    bool spaced_scores;
} sizes[] = {
    {SHAPE_LARGE, 9, 4, true},   {SHAPE_ROUND, 7, 3, true}, {SHAPE_ROUND, 6, 3, true},
    {SHAPE_FLAT, 5, 2, true},    {SHAPE_FLAT, 4, 2, true},  {SHAPE_NARROW, 3, 2, true},
    {SHAPE_NARROW, 3, 2, false}, {SHAPE_FLAT, 4, 1, true},  {SHAPE_NARROW, 3, 1, true},
    {SHAPE_NARROW, 3, 1, false},
};

/* Lays the board out at the origin, with as many rows as `height` holds. */
static struct layout measure(struct board_size size, const struct rules *rules, int rows,
                             int height)
{
    const int tall = shape_height(size.shape);
    const int gap = size.pitch - tall;
    const int trim = tall + 3; /* the secret, and the frame's three lines */
    struct layout layout = {
        .shape = size.shape,
        .step = size.step,
        .pitch = size.pitch,
        .spaced_scores = size.spaced_scores,
        .rows = rows,
        .visible_rows = min(rows, (height - trim + gap) / size.pitch),
        .pegs_x = GUTTER,
        .score_x = GUTTER + rules->pegs * size.step,
        .secret_y = 1 + tall / 2,
        .divider_y = 1 + tall,
        .first_row_y = 2 + tall + tall / 2,
    };
    const int tray =
        max(scores_have_tray(rules) ? score_width(rules->pegs, size.spaced_scores) : 0, LEAST_TRAY);
    layout.frame.width = layout.score_x + tray + (size.spaced_scores ? 2 : 1);
    layout.frame.height = trim + layout.visible_rows * size.pitch - gap;
    return layout;
}

static bool choose_size(const struct canvas *canvas, const struct rules *rules, int rows,
                        struct box room, struct layout *layout)
{
    for (size_t i = 0; i < LENGTH(sizes); i++) {
        *layout = measure(sizes[i], rules, rows, room.height);
        const int rows_wanted = sizes[i].pitch > 1 ? ROWS_WORTH_SHRINKING_FOR : LEAST_ROWS;
        if (layout->frame.width <= room.width && layout->visible_rows >= min(rows, rows_wanted) &&
            (canvas->unicode || sizes[i].shape != SHAPE_ROUND))
            return true;
    }
    return false;
}

static void move_board(struct layout *layout, int x, int y)
{
    layout->frame.x = x;
    layout->pegs_x += x;
    layout->score_x += x;
    layout->frame.y = y;
    layout->secret_y += y;
    layout->divider_y += y;
    layout->first_row_y += y;
}

/* A blank line comes before the status line if there is room. */
static void place_status(const struct canvas *canvas, struct layout *layout, int y)
{
    y += canvas->height - y > 1;
    layout->status = (struct box){0, y, canvas->width, canvas->height - y};
}

/* Many colours, and names, get all the width that there is. */
static void place_beside_panel(const struct canvas *canvas, const struct rules *rules,
                               struct layout *layout)
{
    const bool wide = rules->colors > FEW_COLORS || rules->named;
    const int spare = canvas->width - layout->frame.width - PANEL_WIDTH;
    const int gap =
        min(max((spare - (wide ? WIDEST_PANEL - PANEL_WIDTH : 0)) / 4, PANEL_GAP), 2 * PANEL_GAP);
    const int width = min(PANEL_WIDTH + (spare - gap) / (wide ? 1 : 2), WIDEST_PANEL);
    const int height = max(layout->frame.height, min(PANEL_HEIGHT, canvas->height - 1));
    const int x = (canvas->width - layout->frame.width - gap - width) / 2;
    const int y = (canvas->height - height - 1) / 2;
    move_board(layout, x, y + (height - layout->frame.height) / 2);
    layout->panel = (struct box){x + layout->frame.width + gap, y, width, height};
    place_status(canvas, layout, y + height);
}

static void place_above_panel(const struct canvas *canvas, struct layout *layout)
{
    const int y = (canvas->height - layout->frame.height - COMPACT_LINES - 1) / 2;
    move_board(layout, (canvas->width - layout->frame.width) / 2, y);
    layout->compact = true;
    layout->panel = (struct box){0, y + layout->frame.height, canvas->width, COMPACT_LINES};
    place_status(canvas, layout, layout->panel.y + COMPACT_LINES);
}

static bool fits_beside(const struct canvas *canvas, const struct rules *rules, int rows,
                        int panel_width, struct layout *layout)
{
    const struct box room = {0, 0, canvas->width - panel_width - PANEL_GAP, canvas->height - 1};
    return room.height >= LEAST_PANEL_HEIGHT && choose_size(canvas, rules, rows, room, layout);
}

bool layout_game(const struct canvas *canvas, const struct rules *rules, int rows,
                 struct layout *layout)
{
    const struct box above = {0, 0, canvas->width, canvas->height - COMPACT_LINES - 1};
    if ((symbols_are_alphabet(rules) && fits_beside(canvas, rules, rows, WIDEST_PANEL, layout)) ||
        fits_beside(canvas, rules, rows, PANEL_WIDTH, layout)) {
        place_beside_panel(canvas, rules, layout);
        return true;
    }
    if (choose_size(canvas, rules, rows, above, layout)) {
        place_above_panel(canvas, layout);
        return true;
    }
    *layout = measure(sizes[LENGTH(sizes) - 1], rules, min(rows, LEAST_ROWS), MAX_TRIES);
    layout->frame.height += COMPACT_LINES + 1;
    return false;
}
