#include "palette.h"

#include <curses.h>
#include <limits.h>
#include <stdlib.h>

#include "base/array.h"
#include "base/minmax.h"

enum { UNSET = -1 }; /* the terminal's default colour */

#define PEG_INKS(name, peg, sign, basic_peg, basic_sign) \
    {peg, COLOR_##basic_peg}, {sign, COLOR_##basic_sign},

/* Each ink with 256 colours, then with 8. Inks on the terminal's own background are of middle
 * brightness, to suit dark and light themes. With 8 colours the board is not painted. */
static const short inks[][2] = {
    [INK_PLAIN] = {UNSET, UNSET},
    [INK_FAINT] = {244, UNSET},
    [INK_ACCENT] = {172, UNSET},
    [INK_GOOD] = {34, COLOR_GREEN},
    [INK_BAD] = {167, COLOR_RED},

    [INK_BOARD] = {235, UNSET},
    [INK_STRIPE] = {236, UNSET},
    [INK_HIGHLIGHT] = {238, UNSET},
    [INK_POINTED] = {23, UNSET},
    [INK_CONTRADICTED] = {52, UNSET},
    [INK_TRAY] = {137, UNSET},
    [INK_OTHER_TRAY] = {180, UNSET},
    [INK_FRAME] = {137, UNSET},
    [INK_HOLE] = {243, UNSET},
    [INK_LABEL] = {250, UNSET},
    [INK_BRIGHT] = {231, UNSET},
    [INK_GOLD] = {221, UNSET},
    [INK_WON] = {77, COLOR_GREEN},
    [INK_WRONG] = {203, COLOR_RED},
    [INK_BLACK_PEG] = {16, UNSET},
    [INK_WHITE_PEG] = {231, UNSET},
    [INK_EMPTY_PEG] = {94, UNSET},

    /* A block, then the sign on it. */
    /* clang-format off */
    [INK_BUTTON] =
    {221, COLOR_YELLOW}, {16, COLOR_BLACK},
    {240, COLOR_WHITE},  {252, COLOR_BLACK}, /* the shield */
    {237, UNSET},        {243, UNSET},       /* a socket */
    {233, UNSET},        {243, UNSET},       /* an open one */
    {253, COLOR_WHITE},  {16, COLOR_BLACK},  /* a letter */
    {240, COLOR_BLACK},  {231, COLOR_WHITE}, /* neither */
    {220, COLOR_YELLOW}, {16, COLOR_BLACK},  /* elsewhere */
    {28, COLOR_GREEN},   {231, COLOR_BLACK}, /* right */
    PEG_COLOR_TABLE(PEG_INKS)
    /* clang-format on */
};
_Static_assert(LENGTH(inks) == INK_COUNT, "each colour of peg needs its two inks");

void palette_start(struct palette *palette)
{
    const char *no_color = getenv("NO_COLOR");
    if ((no_color && *no_color) || !has_colors() || start_color() == ERR ||
        use_default_colors() == ERR || COLORS < 8)
        return;
    /* Beyond 256, numbers are red, green and blue rather than places in a table. */
    palette->depth = COLORS == TERMINAL_COLORS ? DEPTH_256 : DEPTH_8;
}

/* When the terminal has no pair left, they are all given out anew. */
static short pair_of(struct palette *palette, short fore, short back)
{
    short *pair = &palette->pairs[fore - UNSET][back - UNSET];
    if (*pair == 0) {
        if (palette->pair_count + 1 >= min(COLOR_PAIRS, SHRT_MAX))
            *palette = (struct palette){.depth = palette->depth};
        *pair = ++palette->pair_count;
        init_pair(*pair, fore, back);
    }
    return *pair;
}

void palette_use(struct palette *palette, const struct cell *cell)
{
    const struct style style = cell->style;
    attr_t attributes = style.bold ? A_BOLD : A_NORMAL;
    short pair = 0;
    if (palette->depth == DEPTH_NONE) {
        if (style.back >= INK_BUTTON)
            attributes |= A_REVERSE;
    } else {
        const int column = palette->depth == DEPTH_256 ? 0 : 1;
        const short fore = inks[style.fore][column], back = inks[style.back][column];
        if (fore == COLOR_BLACK) /* bold would make it grey */
            attributes = A_NORMAL;
        if (fore != UNSET || back != UNSET)
            pair = pair_of(palette, fore, back);
    }
    if (style.underlined)
        attributes |= A_UNDERLINE;
    attr_set(attributes, pair, NULL);
}
