/* What the keyboard and the mouse send, as the board's keys. */
#include <curses.h>
#include <limits.h>
#include <stdlib.h>

#include "board/input/notes.h"
#include "screen.h"

enum { CONTROL_L = 12, ESCAPE = 27, DELETE = 127 };
enum { DEFAULT_ESCAPE_DELAY_MS = 100, WHEEL_LINES = 2 };

/* Mouse reports are decoded here. Curses reads only the form that terminfo names, gives a burst of
 * clicks in an order that depends on its version, and on macOS has no fifth button for the wheel.
 * These codes, which curses does not use, stand for the start of each form. */
enum { CODE_X10_MOUSE = KEY_MAX - 1, CODE_SGR_MOUSE = KEY_MAX - 2 };

/* As xterm numbers them. */
enum button {
    BUTTON_LEFT = 0,
    BUTTON_RIGHT = 2,
    BUTTON_RELEASED = 3,
    BUTTON_DRAGGED = 32,
    BUTTON_WHEEL_UP = 64,
    BUTTON_WHEEL_DOWN = 65,
    BUTTON_MODIFIERS = 4 | 8 | 16,
};

struct click {
    int button, x, y;
};

void keys_start(void)
{
    cbreak();
    noecho();
    nodelay(stdscr, TRUE);
    keypad(stdscr, TRUE);
    if (!getenv("ESCDELAY"))
        set_escdelay(DEFAULT_ESCAPE_DELAY_MS);
    mouseinterval(0);
    mousemask(BUTTON1_PRESSED | BUTTON1_RELEASED | BUTTON3_PRESSED, NULL);
    define_key("\033[M", CODE_X10_MOUSE);
    define_key("\033[<", CODE_SGR_MOUSE);
    /* In application mode the keypad sends ESC O and a letter. Terminfo entries leave those out, or
     * give them other meanings. */
    for (const char *sign = "0123456789*+,-./\r"; *sign; sign++)
        define_key((char[]){ESCAPE, 'O', (char)(*sign + '@'), '\0'}, *sign);
}

/* The next byte of an escape sequence, which a slow link may delay, or ERR. */
static int sequence_byte(void)
{
    timeout(ESCDELAY);
    const int code = getch();
    nodelay(stdscr, TRUE);
    return code == KEY_BACKSPACE ? DELETE : code;
}

/* Three bytes: the button, the column and the line, each added to a blank. */
static struct click read_x10_click(void)
{
    const int button = sequence_byte() - ' ';
    const int x = sequence_byte() - ' ' - 1;
    return (struct click){button, x, sequence_byte() - ' ' - 1};
}

/* The same as three numbers, then M for a press or m for a release. */
static struct click read_sgr_click(void)
{
    int numbers[3] = {0}, at = 0, code;
    while ((code = sequence_byte()) != ERR && code < '@') {
        if (ascii_is_digit((char)code))
            numbers[at] = min(numbers[at] * 10 + code - '0', SHRT_MAX);
        else
            at = min(at + 1, 2);
    }
    const int button = code == 'm' ? BUTTON_RELEASED : numbers[0];
    return (struct click){button, code == 'M' || code == 'm' ? numbers[1] - 1 : -1, numbers[2] - 1};
}

/* A console's mouse, such as gpm's, comes through curses, one event at a time. */
static struct click read_console_click(void)
{
    MEVENT event;
    if (getmouse(&event) != OK)
        return (struct click){BUTTON_RELEASED, -1, -1};
    const int button = event.bstate & BUTTON1_PRESSED   ? BUTTON_LEFT
                       : event.bstate & BUTTON3_PRESSED ? BUTTON_RIGHT
                                                        : BUTTON_RELEASED;
    return (struct click){button, event.x, event.y};
}

/* Curses asks only for presses and releases. Motion is asked for while the button is down, so that
 * the terminal is in the mode that curses knows whenever that has to restore it. */
static void follow_pointer(struct canvas *canvas, FILE *tty, struct click click, int button)
{
    canvas->pointer = (struct pointer){button == BUTTON_DRAGGED, click.x, click.y};
    if (button == BUTTON_LEFT || button == BUTTON_RELEASED) {
        fputs(button == BUTTON_LEFT ? "\033[?1002h" : "\033[?1002l\033[?1000h", tty);
        fflush(tty);
    }
}

void keys_end(FILE *tty)
{
    if (has_mouse())
        fputs("\033[?1002l", tty);
    fflush(tty);
}

/* `tty` is NULL for a console's mouse. */
static struct key key_of_click(struct canvas *canvas, FILE *tty, struct click click)
{
    const struct cell *cell = canvas_at(canvas, click.x, click.y);
    const struct key target = cell ? cell->click : (struct key){0};
    const int button = click.button & ~BUTTON_MODIFIERS;
    if (tty)
        follow_pointer(canvas, tty, click, button);
    if (button == BUTTON_WHEEL_UP || button == BUTTON_WHEEL_DOWN)
        return (struct key){DO_SCROLL, button == BUTTON_WHEEL_UP ? -WHEEL_LINES : WHEEL_LINES};
    if (button == BUTTON_LEFT)
        return target;
    if (target.action == DO_COLOR && button == BUTTON_RIGHT)
        return note_key(WHOLE_CODE, target.value);
    if (target.action == DO_HOLE && (button == BUTTON_RELEASED || button == BUTTON_RIGHT))
        return (struct key){button == BUTTON_RIGHT ? DO_HOLD : DO_DROP, target.value};
    return (struct key){0};
}

/* Typed text is UTF-8, whatever the locale. */
static struct key key_of_character(int first)
{
    char bytes[4] = {(char)first};
    size_t length = 1;
    while (length < sizeof bytes && first >= 0xC0 && first << length & 0x80)
        bytes[length++] = (char)sequence_byte();
    const struct utf8_char typed = unicode_decode(bytes, length);
    return (struct key){typed.printable ? DO_TYPE : DO_NOTHING, (int)typed.point};
}

static struct key key_of_code(int code)
{
    static const enum action actions[KEY_MAX] = {
        [KEY_LEFT] = DO_LEFT,
        [KEY_RIGHT] = DO_RIGHT,
        [KEY_UP] = DO_UP,
        [KEY_DOWN] = DO_DOWN,
        ['\t'] = DO_TAB,
        [KEY_HOME] = DO_HOME,
        [KEY_END] = DO_END,
        [KEY_ENTER] = DO_ENTER,
        ['\n'] = DO_ENTER,
        ['\r'] = DO_ENTER,
        [KEY_BACKSPACE] = DO_ERASE,
        [KEY_DC] = DO_ERASE,
        ['\b'] = DO_ERASE,
        [DELETE] = DO_ERASE,
        [ESCAPE] = DO_ESCAPE,
    };
    if (code < KEY_MAX && actions[code] != DO_NOTHING)
        return (struct key){actions[code], 0};
    if (code == KEY_PPAGE || code == KEY_NPAGE)
        return (struct key){DO_SCROLL, (code == KEY_PPAGE ? -LINES : LINES) / 3};
    if (code >= ' ' && code <= UCHAR_MAX)
        return key_of_character(code);
    return (struct key){shortcut_find((struct shortcut){.function_key = code - KEY_F0}).action, 0};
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
    while ((code = sequence_byte()) != ERR && code < '@')
        continue;
    return true;
}

bool keys_next(struct canvas *canvas, FILE *tty, struct key *key)
{
    const int code = getch();
    *key = (struct key){0};
    if (code == CODE_X10_MOUSE)
        *key = key_of_click(canvas, tty, read_x10_click());
    else if (code == CODE_SGR_MOUSE)
        *key = key_of_click(canvas, tty, read_sgr_click());
    else if (code == KEY_MOUSE)
        *key = key_of_click(canvas, NULL, read_console_click());
    else if (code == CONTROL_L)
        clearok(curscr, TRUE);
    else if (code != ERR && !(code == ESCAPE && skip_unknown_sequence()))
        *key = key_of_code(code);
    return code != ERR;
}
