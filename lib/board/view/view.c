#include "board/view/view.h"

#include "base/array.h"
#include "board/view/parts.h"
#include "text/width.h"

enum { LEAST_WIDTH = 30, LEAST_HEIGHT = 10, FOOTER_LINES = 2, WORST_CASE_COLUMNS = 6 };

/* Under a frame: the status line and the keys. */
static void draw_footer(struct canvas *canvas, struct box frame, const struct board *board,
                        const char *prompt, const struct tip *tips, int tip_count)
{
    const int spare = canvas->height - frame.y - frame.height - FOOTER_LINES;
    const int y = frame.y + frame.height + (spare > 1);
    struct pen pen = pen_in(canvas, (struct box){0, y + 1 + (spare > 2), canvas->width, 1});
    draw_status(canvas, (struct box){0, y, canvas->width, 1}, &board->notice, (struct style){0},
                prompt);
    draw_tip_line(&pen, tips, tip_count);
}

static void draw_menu_page(struct canvas *canvas, const struct board *board)
{
    const struct box room = {0, 0, canvas->width, canvas->height - FOOTER_LINES};
    const struct tip tips[] = {
        {"↑↓ jk", "choose", {DO_DOWN, 0}},
        {"←→", "change", {DO_RIGHT, 0}},
        {"Tab", board->menu.item < ITEM_PRESET ? "settings" : "games", {DO_TAB, 0}},
        {"Enter", item_has_choices(board->menu.item) ? "play" : "select", {DO_ENTER, 0}},
        command_tip(board, DO_HELP, "help"),
        command_tip(board, DO_QUIT, "quit"),
    };
    draw_footer(canvas, draw_menu(canvas, room, board), board, menu_explanation(board).text, tips,
                LENGTH(tips));
}

/* The pages that are only read. The game page is one of them while the keyboard is handed over. */
static const struct text_page {
    const char *title;
    int width;
    void (*write)(struct pen *pen, const struct board *board);
} text_pages[] = {
    [PAGE_GAME] = {"Hand over", 56, write_handover},
    [PAGE_RESULT] = {"End of the match", 52, write_result},
    [PAGE_REVIEW] = {"Review", 78, write_review},
    [PAGE_STATISTICS] = {"Statistics", 64, write_statistics},
    [PAGE_HELP] = {"How to play", 78, write_help},
};

/* Draws the page in a frame that fits its text. Text that is taller than the screen scrolls. */
static struct box draw_text_frame(struct canvas *canvas, struct board *board)
{
    const struct text_page page = text_pages[board->page];
    const int width = min(page.width, canvas->width), room = canvas->height - FOOTER_LINES;
    const int x = (canvas->width - width) / 2;
    struct pen pen = pen_in(canvas, (struct box){x + 3, 0, width - 6, 0});
    page.write(&pen, board); /* a box of no height only counts the lines */
    const int lines = pen.y, margin = lines + 4 <= room ? 2 : 1;
    const int height = min(lines + 2 * margin, room);
    const struct box frame = {x, (room - height) / 2, width, height};
    draw_frame(canvas, frame, INK_FRAME);

    pen = pen_in(canvas, (struct box){x + 3, frame.y + margin, width - 6, height - 2 * margin});
    const int hidden = lines - pen.box.height;
    board->scroll = min(max(board->scroll, 0), hidden);
    pen.y -= board->scroll;
    page.write(&pen, board);

    pen = pen_in(canvas, frame);
    pen.x += 2;
    pen_print_bold(&pen, INK_GOLD, " %s ", page.title);
    pen.x = x + 2;
    pen.y += height - 1;
    pen.click = (struct key){DO_SCROLL, height - 2 * margin};
    if (board->scroll < hidden)
        pen_print(&pen, INK_LABEL, " ▼ more ");
    return frame;
}

static void draw_text_page(struct canvas *canvas, struct board *board)
{
    struct tip tips[4];
    int count = 0;
    if (board->page == PAGE_RESULT) {
        tips[count++] = command_tip(board, DO_NEW, "rematch");
        tips[count++] = command_tip(board, DO_MENU, "menu");
    }
    if (board->page == PAGE_STATISTICS && board->storage.statistics.people_count > 1)
        tips[count++] = (struct tip){"←→", "other names", {DO_RIGHT, 0}};
    if (board->page != PAGE_GAME)
        tips[count++] = (struct tip){"Esc", "back", {DO_ESCAPE, 0}};
    tips[count++] = command_tip(board, DO_QUIT, "quit");
    draw_footer(canvas, draw_text_frame(canvas, board), board, "", tips, count);
}

static void draw_game_page(struct canvas *canvas, struct board *board)
{
    const struct position position = board_position(board);
    struct layout layout;
    const int aside =
        !board->replaying && play_shows_worst_cases(&board->series.play) ? WORST_CASE_COLUMNS : 0;
    if (!layout_game_with_aside(canvas, position, aside, &layout)) {
        draw_too_small(canvas, max(layout.frame.width, LEAST_WIDTH),
                       max(layout.frame.height, LEAST_HEIGHT));
        return;
    }
    int at_rest = 0;
    const bool panel_scrolls = draw_panel(canvas, &layout, board, &board->scroll);
    draw_rows(canvas, &layout, board, panel_scrolls ? &at_rest : &board->scroll);
    if (board->series.flourish_ends_ms != 0)
        draw_flourish(canvas, &layout, &board->series);
    if (!board->replaying)
        draw_dragged_peg(canvas, &layout, position.rules, &board->series.play.row);
    const bool over = board_game_is_over(board);
    const enum ink ink = !over ? INK_PLAIN : board_game_is_won(board) ? INK_GOOD : INK_BAD;
    const char *step = board->series.play.explanation.text;
    draw_status(canvas, layout.status, &board->notice, (struct style){.fore = ink, .bold = over},
                layout.compact && step[0] ? step : game_prompt(board).text);
}

void view_draw(struct canvas *canvas, struct board *board)
{
    const bool handover = !board->replaying && board->series.play.phase == PHASE_HANDOVER;
    if (board->page == PAGE_GAME && !handover)
        draw_game_page(canvas, board);
    else if (canvas->width < LEAST_WIDTH || canvas->height < LEAST_HEIGHT)
        draw_too_small(canvas, LEAST_WIDTH, LEAST_HEIGHT);
    else if (board->page == PAGE_MENU)
        draw_menu_page(canvas, board);
    else
        draw_text_page(canvas, board);
}
