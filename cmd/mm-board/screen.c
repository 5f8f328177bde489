#include "screen.h"

#include <curses.h>
#include <errno.h>
#include <fcntl.h>
#include <langinfo.h>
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
    curs_set(0);
    typeahead(-1);
    keys_start();
    signals_catch_resize();
    palette_start(&terminal->palette);
    terminal->canvas.shaded = terminal->palette.depth == DEPTH_256;
    terminal->canvas.unicode = terminal->unicode =
        !ascii && strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

bool screen_show(struct terminal *terminal, struct pages *pages)
{
    struct canvas *canvas = &terminal->canvas;
    if (!canvas_clear(canvas, COLS, LINES))
        return false;
    pages_draw(canvas, pages);
    erase();
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            const struct cell *cell = canvas_at(canvas, x, y);
            if (cell->style.back == INK_PLAIN && strcmp(cell->text, " ") == 0)
                continue;
            palette_use(&terminal->palette, cell);
            mvaddstr(y, x, cell->text);
        }
    }
    refresh();
    return true;
}

/* The canvas is drawn again after each key, because that may change what the next click hits. */
void screen_read(struct terminal *terminal, struct pages *pages)
{
    struct canvas *canvas = &terminal->canvas;
    for (struct key key; !pages->board->quit && keys_next(canvas, terminal->tty, &key);) {
        if (key.action == DO_NOTHING)
            continue;
        pages_key(pages, key);
        if (canvas_clear(canvas, canvas->width, canvas->height))
            pages_draw(canvas, pages);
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
