#include "board/view/layout.h"

#include "base/array.h"

enum {
    GUTTER = 6,     /* the frame, a row's number and its marker */
    LEAST_TRAY = 7, /* holds the Enter button */
    PANEL_GAP = 2,
    LEAST_PANEL_GAP = 1,
    WIDEST_PANEL = 39, /* holds a keyboard with gaps between its keys */
    USUAL_PANEL = 31,  /* holds the logo */
    PANEL_HEIGHT = 23,
    LEAST_PANEL_HEIGHT = 19,
    LEAST_ROWS = 3,
    USUAL_ROWS = 10,               /* pegs shrink to show these, and then only for rows in use */
    ROWS_WORTH_SHRINKING_FOR = 20, /* more would scroll on most terminals anyway */
};

static const struct board_size {
    enum shape shape;
    int step, pitch;
    enum tray tray;
} sizes[] = {
    {SHAPE_LARGE, 9, 4, TRAY_LARGE},   {SHAPE_LARGE, 8, 4, TRAY_LARGE},
    {SHAPE_ROUND, 7, 3, TRAY_LARGE},   {SHAPE_ROUND, 6, 3, TRAY_LARGE},
    {SHAPE_ROUND, 6, 3, TRAY_SPACED},  {SHAPE_FLAT, 5, 2, TRAY_SPACED},
    {SHAPE_FLAT, 4, 2, TRAY_SPACED},   {SHAPE_NARROW, 3, 2, TRAY_SPACED},
    {SHAPE_NARROW, 3, 2, TRAY_TIGHT},  {SHAPE_FLAT, 4, 1, TRAY_SPACED},
    {SHAPE_NARROW, 3, 1, TRAY_SPACED}, {SHAPE_NARROW, 3, 1, TRAY_TIGHT},
};

static int rows_of(struct position position)
{
    return max(position.rules->tries, (int)position.count);
}

/* Lays the board out at the origin, with as many rows as `height` holds. */
static struct layout measure(struct board_size size, const struct rules *rules, int rows, int aside,
                             int height)
{
    const int tall = shape_height(size.shape);
    const int gap = size.pitch - tall;
    const int trim = tall + 3; /* the secret, and the frame's three lines */
    struct layout layout = {
        .shape = size.shape,
        .step = size.step,
        .pitch = size.pitch,
        .tray = size.tray,
        .rows = rows,
        .visible_rows = min(rows, (height - trim + gap) / size.pitch),
        .pegs_x = GUTTER,
        .score_x = GUTTER + rules->pegs * size.step,
        .secret_y = 1 + tall / 2,
        .divider_y = 1 + tall,
        .first_row_y = 2 + tall + tall / 2,
    };
    const int tray = max(scores_have_tray(rules) ? score_width(rules, size.tray) : 0, LEAST_TRAY);
    layout.aside_x = aside > 0 ? layout.score_x + tray : 0;
    layout.frame.width = layout.score_x + tray + aside + (size.tray == TRAY_TIGHT ? 1 : 2);
    layout.frame.height = trim + layout.visible_rows * size.pitch - gap;
    return layout;
}

static bool choose_size(const struct canvas *canvas, struct position position, int aside,
                        struct box room, struct layout *layout)
{
    const int rows = rows_of(position);
    const int in_use = min(max((int)position.count + 1, USUAL_ROWS), ROWS_WORTH_SHRINKING_FOR);
    for (size_t i = 0; i < LENGTH(sizes); i++) {
        *layout = measure(sizes[i], position.rules, rows, aside, room.height);
        const int rows_wanted = sizes[i].pitch > 1 ? in_use : LEAST_ROWS;
        if (layout->frame.width <= room.width && layout->visible_rows >= min(rows, rows_wanted) &&
            (canvas->unicode || shape_height(sizes[i].shape) == 1))
            return true;
    }
    return false;
}

static void move_board(struct layout *layout, int x, int y)
{
    layout->frame.x = x;
    layout->pegs_x += x;
    layout->score_x += x;
    layout->aside_x += layout->aside_x > 0 ? x : 0;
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

static void place_beside_panel(const struct canvas *canvas, struct layout *layout)
{
    const int spare = canvas->width - layout->frame.width - PANEL_WIDTH;
    const int gap =
        min(max((spare - (WIDEST_PANEL - PANEL_WIDTH)) / 2, min(PANEL_GAP, spare)), 2 * PANEL_GAP);
    const int width = min(PANEL_WIDTH + spare - gap, WIDEST_PANEL);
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

static bool fits_beside(const struct canvas *canvas, struct position position, int aside,
                        int panel_width, struct layout *layout)
{
    const struct box room = {0, 0, canvas->width - panel_width - LEAST_PANEL_GAP,
                             canvas->height - 1};
    return room.height >= LEAST_PANEL_HEIGHT && choose_size(canvas, position, aside, room, layout);
}

bool layout_game_with_aside(const struct canvas *canvas, struct position position, int aside,
                            struct layout *layout)
{
    const struct rules *rules = position.rules;
    const struct box above = {0, 0, canvas->width, canvas->height - COMPACT_LINES - 1};
    if ((symbols_are_alphabet(rules) &&
         fits_beside(canvas, position, aside, WIDEST_PANEL + PANEL_GAP - LEAST_PANEL_GAP,
                     layout)) ||
        fits_beside(canvas, position, aside, USUAL_PANEL, layout) ||
        fits_beside(canvas, position, aside, PANEL_WIDTH, layout)) {
        place_beside_panel(canvas, layout);
        return true;
    }
    if (choose_size(canvas, position, aside, above, layout)) {
        place_above_panel(canvas, layout);
        return true;
    }
    *layout = measure(sizes[LENGTH(sizes) - 1], rules, min(rows_of(position), LEAST_ROWS), aside,
                      MAX_TRIES);
    layout->frame.height += COMPACT_LINES + 1;
    return false;
}

bool layout_game(const struct canvas *canvas, struct position position, struct layout *layout)
{
    return layout_game_with_aside(canvas, position, 0, layout);
}
