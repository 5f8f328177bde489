/* Where each part of the board goes in a window. */
#include "board/ui/rows.h"

#include "base/array.h"

enum {
    USUAL_ROWS = 10, /* the board is at least this tall, so that it is the same in every mode */
    WORD_ROWS = 6,
    LEAST_ROWS = 2,
    TIGHT_PEGS = 7,
    LEAST_SIDE = 17,
    WIDEST_SIDE = 24,
    NARROW_LINES = 2, /* of side text; one more if the window can spare it */
    SPARE_HEIGHT = 20,
    MARGIN = 2, /* right of the side text, unless it is at its least */
    LARGE_MARGINS = 48,
    NOTE_STEP = 3,
};

/* In columns. */
static const struct spacing {
    int number, step, score_gap, tray_gap, side_gap;
} spacings[] = {[PEG_SMALL] = {6, 4, 3, 1, 2}, [PEG_LARGE] = {8, 7, 4, 3, 4}};

static void add_key(struct keyboard *keyboard, int color, bool starts_row)
{
    if (starts_row || keyboard->rows == 0 || keyboard->count[keyboard->rows - 1] == MOST_ROW_KEYS)
        keyboard->rows++;
    int *count = &keyboard->count[keyboard->rows - 1];
    keyboard->color[keyboard->rows - 1][(*count)++] = color;
    keyboard->widest = max(keyboard->widest, *count);
}

/* A row of a real keyboard is kept if the game has most of its keys. The other symbols follow. */
struct keyboard keyboard_of(const struct rules *rules)
{
    static const wchar_t *const rows[] = {
        L"1234567890",  L"qwertyuiop", L"asdfghjkl", L"zxcvbnm",   L"йцукенгшщзхъ",
        L"фывапролджэ", L"ячсмитьбю",  L"ςερτυθιοπ", L"ασδφγηξκλ", L"ζχψωβνμ",
    };
    enum { FEW_KEYS = 4 };
    struct keyboard keyboard = {0};
    color_mask placed = 0;
    int left = rules->colors;
    for (size_t row = 0; row < LENGTH(rows) && left > 0; row++) {
        int colors[MOST_ROW_KEYS], count = 0;
        for (const wchar_t *key = rows[row]; *key; key++) {
            const int color = rules_color_of(rules, *key);
            if (color >= 0 && !(placed & color_bit(color)))
                colors[count++] = color;
        }
        for (int i = 0; i < count && 2 * (size_t)count > wcslen(rows[row]); i++, left--) {
            add_key(&keyboard, colors[i], i == 0);
            placed |= color_bit(colors[i]);
        }
    }
    for (int color = 0, added = 0; color < rules->colors; color++)
        if (!(placed & color_bit(color)))
            add_key(&keyboard, color, added++ == 0 && left > FEW_KEYS);
    return keyboard;
}

static int rows_in(enum peg_size size, int lines)
{
    return (lines - panel_height(size, 0)) / row_pitch(size);
}

static struct box tray_size(const struct rules *rules, enum peg_size size)
{
    const int columns = (rules->colors + TRAY_ROWS - 1) / TRAY_ROWS;
    return (struct box){.width = (columns - 1) * tray_step(size) + peg_width(size) +
                                 (columns == 1 ? 4 : 2),
                        .height = panel_height(size, min(rules->colors, TRAY_ROWS))};
}

/* Sets the columns of the board. It moves off the middle only to make room for its neighbours. */
static void place_across(const struct canvas *canvas, const struct rules *rules,
                         struct layout *layout)
{
    const struct spacing spacing = spacings[layout->size];
    const bool tight = layout->size == PEG_SMALL && rules->pegs >= TIGHT_PEGS;
    layout->step = spacing.step - tight;
    const int score = spacing.number + (rules->pegs - 1) * layout->step + peg_width(layout->size) +
                      spacing.score_gap;
    const int width = score + score_width(rules, layout->size) + spacing.score_gap;
    const int last_x = canvas->width - LEAST_SIDE - spacing.side_gap - width;
    const int tray =
        rules_are_words(rules) ? 0 : tray_size(rules, layout->size).width + spacing.tray_gap;
    int x = (canvas->width - width) / 2;
    layout->narrow = last_x < tray;
    if (!layout->narrow)
        x = max(min(x, last_x - 1), tray);
    layout->board = (struct box){.x = x, .width = width};
    layout->pegs_x = x + spacing.number;
    layout->score_x = x + score;
}

/* Sets the lines of the board, and the keyboard below it. */
static void place_down(const struct canvas *canvas, const struct rules *rules,
                       struct layout *layout)
{
    const enum peg_size size = layout->size;
    const bool words = rules_are_words(rules);
    const struct keyboard keys = words ? keyboard_of(rules) : (struct keyboard){0};
    const int keys_width = keys.widest * key_step(size) - 1;
    const int room =
        key_line_y(canvas) - 2 - layout->narrow * (NARROW_LINES + (canvas->height >= SPARE_HEIGHT));
    int below = keys.rows * row_pitch(size);
    if (keys_width > canvas->width ||
        rows_in(size, room - below) < min(layout->rows, WORD_ROWS - 2))
        below = 0;
    const bool spares_a_line = below > 0 && rows_in(size, room - below - 1) >= WORD_ROWS;
    const int in_view = rows_in(size, room - below - spares_a_line);
    const int usual = min(USUAL_ROWS, rows_in(size, room));
    layout->shown = min(layout->rows, in_view);

    struct box *board = &layout->board;
    board->height =
        panel_height(size, words || layout->narrow ? layout->shown : max(layout->shown, usual));
    const int top = (canvas->height - 1 - panel_height(size, usual)) / 2;
    board->y = max(min(top, 1 + room - below - spares_a_line - board->height), 1);
    const int x = board->x + (board->width - keys_width + 1) / 2;
    /* With no line to spare, small keys move up to the board and keep clear of the key line. */
    below -= size == PEG_SMALL && board->y + board->height + 1 + below == key_line_y(canvas);
    if (below > 0)
        layout->keyboard = (struct box){min(max(x, 0), canvas->width - keys_width),
                                        board->y + board->height + 1, keys_width, below};
}

static void place_neighbours(const struct canvas *canvas, const struct rules *rules,
                             struct layout *layout)
{
    const struct spacing spacing = spacings[layout->size];
    const struct box board = layout->board, keyboard = layout->keyboard;
    const int end = key_line_y(canvas);
    if (layout->narrow) {
        const int y = board.y + board.height + 1 + keyboard.height;
        const int x = max(min(board.x, (canvas->width - 2 * WIDEST_SIDE) / 2), 1);
        layout->side = (struct box){x, y, canvas->width - x - 1, end - y};
        return;
    }
    const int x = board.x + board.width + spacing.side_gap;
    layout->side =
        (struct box){x, board.y + 1, min(max(canvas->width - x - MARGIN, LEAST_SIDE), WIDEST_SIDE),
                     end - 2 - board.y};
    struct box tray = tray_size(rules, layout->size);
    tray.x = board.x - spacing.tray_gap - tray.width;
    tray.y = board.y + (min(board.height, panel_height(layout->size, USUAL_ROWS)) - tray.height) /
                           2 / row_pitch(layout->size) * row_pitch(layout->size);
    if (!rules_are_words(rules) && tray.height <= board.height)
        layout->tray = tray;
    layout->left = (struct box){0, layout->side.y, max(tray.x, 0), layout->side.height};
}

/* The notes widen the tray if they can. Otherwise they replace the side text, or else the rows. */
static void place_notes(const struct canvas *canvas, const struct rules *rules,
                        struct layout *layout)
{
    const struct box tray = layout->tray;
    const int wider = NOTE_STEP * rules->pegs + 1, taller = row_pitch(layout->size);
    const struct box wide = {tray.x - wider, max(tray.y - taller, 1), tray.width + wider,
                             tray.height + taller};
    if (tray.width > 0 && rules->colors <= TRAY_ROWS && wide.x >= 0 &&
        wide.y + wide.height < key_line_y(canvas)) {
        layout->tray = wide;
        layout->left.width = 0;
    } else {
        layout->notes = layout->narrow ? layout->board : layout->side;
        layout->notes.y--; /* so that the colours are level with the rows */
    }
}

static struct layout layout_at_size(const struct canvas *canvas, const struct board_view *view,
                                    enum peg_size size)
{
    const struct rules *rules = view->position.rules;
    const bool has_current = view->editor || view->guess;
    struct layout layout = {
        .size = size,
        .rows = max(max(rules->tries, (int)view->position.count), (int)view->current + has_current),
    };
    place_across(canvas, rules, &layout);
    place_down(canvas, rules, &layout);
    place_neighbours(canvas, rules, &layout);
    return layout;
}

static bool suits_large_pegs(const struct canvas *canvas, const struct board_view *view,
                             const struct layout *large, const struct layout *small)
{
    const int needed = min((int)view->position.count + 1, large->rows);
    return !large->narrow && canvas->width >= large->board.width + LARGE_MARGINS &&
           (large->tray.width > 0 || large->keyboard.width > 0) &&
           large->shown >= min(max(needed, WORD_ROWS), small->shown);
}

bool layout_board(const struct canvas *canvas, const struct board_view *view, struct layout *layout)
{
    *layout = layout_at_size(canvas, view, PEG_SMALL);
    if (allows_large_pegs(canvas)) {
        const struct layout large = layout_at_size(canvas, view, PEG_LARGE);
        if (suits_large_pegs(canvas, view, &large, layout))
            *layout = large;
    }
    if (!view->has_tray)
        layout->tray.width = layout->keyboard.width = 0;
    if (layout->keyboard.x + layout->keyboard.width > layout->side.x && !layout->narrow &&
        layout->keyboard.width > 0)
        layout->side.height = layout->keyboard.y - layout->side.y;
    if (view->notes_editor && view->notes_editor->open)
        place_notes(canvas, view->position.rules, layout);
    return layout->board.x >= 0 && layout->board.width <= canvas->width &&
           layout->shown >= min(layout->rows, LEAST_ROWS);
}

void layout_widen_side(const struct canvas *canvas, struct layout *layout, int width)
{
    const int before = layout->board.width + spacings[layout->size].side_gap;
    width = min(width, canvas->width - before - MARGIN);
    const int x = (canvas->width - before - width) / 2, shift = x - layout->board.x;
    layout->board.x += shift;
    layout->pegs_x += shift;
    layout->score_x += shift;
    layout->side = (struct box){x + before, layout->board.y + 1, width, layout->board.height};
}
