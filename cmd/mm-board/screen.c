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
#include "sys/signals.h"

/* Drawing waits this long for a child, so that a quick answer does not flash "thinking". */
enum { SETTLE_MS = 60 };

static volatile sig_atomic_t arrived;

/* The handlers write to this pipe, which ends a wait even if the signal came just before it. */
static volatile sig_atomic_t wake_read_fd = -1, wake_write_fd = -1;

static void (*volatile curses_resize_handler)(int);

static void wake(void)
{
    const int error = errno;
    if (write((int)wake_write_fd, "", 1) < 0)
        errno = error;
}

static void note_signal(int number)
{
    arrived = number;
    wake();
}

static void note_resize(int number)
{
    curses_resize_handler(number);
    wake();
}

void signals_catch(void)
{
    int reader, writer;
    if (pipe_open(&reader, &writer) && fcntl(reader, F_SETFL, O_NONBLOCK) == 0 &&
        fcntl(writer, F_SETFL, O_NONBLOCK) == 0) {
        wake_read_fd = reader;
        wake_write_fd = writer;
    }
    signals_replace(SIGNALS_TERMINATE, SIG_DFL, &(struct sigaction){.sa_handler = note_signal});
}

/* The signal is passed on to the handler of curses, so that must have started. */
static void catch_resize(void)
{
    struct sigaction action;
    if (sigaction(SIGWINCH, NULL, &action) != 0 || action.sa_handler == SIG_DFL ||
        action.sa_handler == SIG_IGN)
        return;
    curses_resize_handler = action.sa_handler;
    action.sa_handler = note_resize;
    sigaction(SIGWINCH, &action, NULL);
}

int signals_release(void)
{
    signals_replace(SIGNALS_TERMINATE, note_signal, &(struct sigaction){.sa_handler = SIG_DFL});
    return (int)arrived;
}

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

static void start(struct terminal *terminal, bool ascii)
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
    catch_resize();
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
static bool show(struct terminal *terminal, struct app *app)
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
static void read_keys(struct terminal *terminal, struct app *app)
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

/* False when memory runs out. */
static bool run(struct terminal *terminal, struct app *app)
{
    int64_t draw_by = NO_DEADLINE;
    struct poll_set waits;
    app_tick(app, &waits);
    while (!app->quit && !arrived && isatty(fileno(terminal->tty))) {
        if (draw_by == NO_DEADLINE)
            draw_by = clock_ms() + SETTLE_MS;
        if (!app_is_busy(app) || clock_ms() >= draw_by) {
            if (!show(terminal, app))
                return false;
            draw_by = NO_DEADLINE;
        }
        poll_set_add(&waits, fileno(terminal->tty), POLLIN);
        poll_set_add(&waits, (int)wake_read_fd, POLLIN);
        poll_set_deadline(&waits, draw_by);
        poll_set_wait(&waits);
        for (char byte; read((int)wake_read_fd, &byte, 1) > 0;)
            continue;
        app_tick(app, &waits);
        read_keys(terminal, app);
        app_tick(app, &waits);
    }
    return true;
}

bool screen_run(struct terminal *terminal, struct app *app, bool ascii, struct problem *problem)
{
    start(terminal, ascii);
    const bool fine = run(terminal, app);
    keys_end(terminal->tty);
    endwin();
    delscreen(terminal->curses);
    fclose(terminal->tty);
    canvas_free(&terminal->canvas);
    return fine || refuse(problem, "out of memory");
}
