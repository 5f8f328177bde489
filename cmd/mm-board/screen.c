#include "screen.h"

#include <curses.h>
#include <errno.h>
#include <fcntl.h>
#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>

#include "board/view/view.h"
#include "cli/report.h"

enum { CONTROL_L = 12, ESCAPE = 27, DELETE = 127 };
enum { ESCAPE_DELAY_MS = 50, WHEEL_LINES = 2, MAX_CLICKS = 8 };

void screen_open(struct terminal *terminal)
{
    const int fd = open("/dev/tty", O_RDWR | O_CLOEXEC);
    *terminal = (struct terminal){.tty = fd < 0 ? NULL : fdopen(fd, "r+")};
    if (!terminal->tty)
        fail("the board needs a terminal (/dev/tty: %s); without one, play with mm-score -g",
             strerror(errno));
}

void screen_start(struct terminal *terminal, bool ascii)
{
    setlocale(LC_CTYPE, "");
    terminal->curses = newterm(NULL, terminal->tty, terminal->tty);
    if (!terminal->curses || !tigetstr("cup")) {
        const char *name = getenv("TERM");
        if (terminal->curses)
            endwin();
        fail("cannot draw on a terminal of type %s; set TERM, as TERM=xterm-256color",
             quote(text_of(name ? name : "")).text);
    }
    cbreak();
    noecho();
    nodelay(stdscr, TRUE);
    keypad(stdscr, TRUE);
    curs_set(0);
    typeahead(-1);
    set_escdelay(ESCAPE_DELAY_MS);
    mouseinterval(0);
    mousemask(BUTTON1_PRESSED | BUTTON1_RELEASED | BUTTON3_PRESSED | BUTTON4_PRESSED |
                  BUTTON5_PRESSED,
              NULL);
    terminal->depth = palette_start();
    terminal->canvas.shaded = terminal->depth == DEPTH_256;
    terminal->canvas.unicode = !ascii && strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

bool screen_show(struct terminal *terminal, struct board *board)
{
    struct canvas *canvas = &terminal->canvas;
    if (!canvas_clear(canvas, COLS, LINES))
        return false;
    view_draw(canvas, board);
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            const struct cell *cell = canvas_at(canvas, x, y);
            palette_use(terminal->depth, cell);
            mvaddstr(y, x, cell->text);
        }
    }
    refresh();
    return true;
}

static struct key key_of_click(const struct canvas *canvas, const MEVENT *click)
{
    const struct cell *cell = canvas_at(canvas, click->x, click->y);
    const struct key target = cell ? cell->click : (struct key){0};
    if (click->bstate & (BUTTON4_PRESSED | BUTTON5_PRESSED))
        return (struct key){DO_SCROLL,
                            click->bstate & BUTTON4_PRESSED ? -WHEEL_LINES : WHEEL_LINES};
    if (click->bstate & BUTTON1_PRESSED)
        return target;
    if (target.action == DO_HOLE && click->bstate & (BUTTON1_RELEASED | BUTTON3_PRESSED))
        return (struct key){click->bstate & BUTTON3_PRESSED ? DO_HOLD : DO_DROP, target.value};
    return (struct key){0};
}

/* Curses returns a burst of clicks in reverse order. The screen is redrawn after each click,
 * because it may change what the next one hits. */
static void read_clicks(struct terminal *terminal, struct board *board)
{
    MEVENT clicks[MAX_CLICKS];
    int count = 0;
    while (count < MAX_CLICKS && getmouse(&clicks[count]) == OK)
        count++;
    while (count-- > 0) {
        const struct key key = key_of_click(&terminal->canvas, &clicks[count]);
        if (key.action == DO_NOTHING)
            continue;
        board_key(board, key);
        screen_show(terminal, board);
    }
}

static struct key key_of_code(int code)
{
    static const enum action actions[KEY_MAX] = {
        [KEY_LEFT] = DO_LEFT, [KEY_RIGHT] = DO_RIGHT,     [KEY_UP] = DO_UP,
        [KEY_DOWN] = DO_DOWN, ['\t'] = DO_DOWN,           [KEY_HOME] = DO_HOME,
        [KEY_END] = DO_END,   [KEY_ENTER] = DO_ENTER,     ['\n'] = DO_ENTER,
        ['\r'] = DO_ENTER,    [KEY_BACKSPACE] = DO_ERASE, [KEY_DC] = DO_ERASE,
        ['\b'] = DO_ERASE,    [DELETE] = DO_ERASE,        [ESCAPE] = DO_ESCAPE,
    };
    if (code < KEY_MAX && actions[code] != DO_NOTHING)
        return (struct key){actions[code], 0};
    if (code == KEY_PPAGE || code == KEY_NPAGE)
        return (struct key){DO_SCROLL, (code == KEY_PPAGE ? -LINES : LINES) / 3};
    if (code >= ' ' && code <= UCHAR_MAX)
        return (struct key){DO_TYPE, code};
    return (struct key){action_for_function_key(code - KEY_F0), 0};
}

/* After Esc, drops the rest of an escape sequence that curses does not know, such as Ctrl-Left's,
 * whose digits would place pegs. False if Esc was pressed by itself. */
static bool skip_unknown_sequence(void)
{
    int code = getch();
    if (code != '[' && code != 'O') {
        if (code != ERR)
            ungetch(code);
        return false;
    }
    while ((code = getch()) != ERR && code < '@')
        continue;
    return true;
}

void screen_read(struct terminal *terminal, struct board *board)
{
    for (int code; !board->quit && (code = getch()) != ERR;) {
        const struct key key = key_of_code(code);
        if (code == ESCAPE && skip_unknown_sequence())
            continue;
        if (code == KEY_MOUSE)
            read_clicks(terminal, board);
        else if (code == CONTROL_L)
            clearok(curscr, TRUE);
        else if (key.action != DO_NOTHING)
            board_key(board, key);
    }
}

bool screen_is_gone(const struct terminal *terminal)
{
    struct pollfd tty = {.fd = fileno(terminal->tty)};
    return poll(&tty, 1, 0) > 0;
}

void screen_end(struct terminal *terminal)
{
    endwin();
    delscreen(terminal->curses);
    fclose(terminal->tty);
    canvas_free(&terminal->canvas);
}
