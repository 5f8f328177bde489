#include "screen.h"

#include <curses.h>
#include <errno.h>
#include <fcntl.h>
#include <langinfo.h>
#include <limits.h>
#include <locale.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/report.h"
#include "keys.h"
#include "signals.h"

void screen_open(struct terminal *terminal)
{
    const int fd = open("/dev/tty", O_RDWR | O_CLOEXEC);
    *terminal = (struct terminal){.tty = fd < 0 ? NULL : fdopen(fd, "r+")};
    if (!terminal->tty)
        fail("the board needs a terminal (/dev/tty: %s); without one, play with mm-score -g",
             strerror(errno));
}

static enum depth start_colors(void)
{
    const char *no_color = getenv("NO_COLOR");
    if ((no_color && *no_color) || !has_colors() || start_color() == ERR ||
        use_default_colors() == ERR || COLORS < 8)
        return DEPTH_NONE;
    /* Beyond 256, numbers are red, green and blue rather than places in a table. */
    return COLORS == TERMINAL_COLORS ? DEPTH_256 : DEPTH_8;
}

void screen_start(struct terminal *terminal, bool ascii)
{
    setlocale(LC_CTYPE, "");
    terminal->canvas.look.unicode = !ascii && strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    unicode_use_utf8(); /* a word game may need letters that the user's locale lacks */
    terminal->curses = newterm(NULL, terminal->tty, terminal->tty);
    if (!terminal->curses || !tigetstr("cup")) {
        const char *name = getenv("TERM");
        if (terminal->curses)
            endwin();
        fail("cannot draw on a terminal of type %s; set TERM, as TERM=xterm-256color",
             quote(text_of(name ? name : "")).text);
    }
    curs_set(0);
    typeahead(-1);
    keys_start();
    signals_catch_resize();
    terminal->canvas.look.depth = start_colors();
}

/* When the terminal has no pair left, they are all given out anew. */
static short pair_of(struct terminal *terminal, struct terminal_style paint)
{
    short *pair = &terminal->pairs[paint.fore - DEFAULT_COLOR][paint.back - DEFAULT_COLOR];
    if (*pair == 0 && (paint.fore != DEFAULT_COLOR || paint.back != DEFAULT_COLOR)) {
        if (terminal->pair_count + 1 >= min(COLOR_PAIRS, SHRT_MAX)) {
            memset(terminal->pairs, 0, sizeof terminal->pairs);
            terminal->pair_count = 0;
        }
        *pair = ++terminal->pair_count;
        init_pair(*pair, paint.fore, paint.back);
    }
    return *pair;
}

/* Every cell is written, and curses sends only those that have changed. */
bool screen_show(struct terminal *terminal, struct app *app)
{
    struct canvas *canvas = &terminal->canvas;
    if (!canvas_clear(canvas, COLS, LINES))
        return false;
    app_draw(app, canvas);
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        const struct cell *cell = &canvas->cells[i];
        const struct terminal_style paint = theme_paint(canvas->look, cell->style);
        attr_set((paint.bold ? A_BOLD : 0) | (paint.dim ? A_DIM : 0) |
                     (paint.reverse ? A_REVERSE : 0),
                 pair_of(terminal, paint), NULL);
        if (!cell->covered)
            mvaddstr(i / canvas->width, i % canvas->width, cell->text[0] ? cell->text : " ");
    }
    refresh();
    return true;
}

/* The canvas is drawn again after each key, because that may change what the next click hits. */
void screen_read(struct terminal *terminal, struct app *app)
{
    struct canvas *canvas = &terminal->canvas;
    for (struct key key; !app->quit && keys_next(canvas, terminal->tty, &key);) {
        if (key.action == DO_NOTHING)
            continue;
        app_key(app, key);
        if (canvas_clear(canvas, canvas->width, canvas->height))
            app_draw(app, canvas);
    }
}

bool screen_is_gone(const struct terminal *terminal)
{
    return !isatty(fileno(terminal->tty));
}

void screen_end(struct terminal *terminal)
{
    keys_end(terminal->tty);
    endwin();
    delscreen(terminal->curses);
    fclose(terminal->tty);
    canvas_free(&terminal->canvas);
}
