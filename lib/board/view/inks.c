#include "board/view/inks.h"

#include "base/array.h"
#include "board/input/symbols.h"

#define PEG_COLOR_NAME(name, peg, sign, basic_peg, basic_sign) name,
static const char *const names[] = {PEG_COLOR_TABLE(PEG_COLOR_NAME)};
_Static_assert(LENGTH(names) == MAX_BOARD_COLORS, "each colour needs an ink of its own");

enum { NO_ROW = -1 };

enum ink peg_ink(int row)
{
    return (enum ink)(INK_FIRST_PEG + 2 * row);
}

/* The row that a colour's name or symbol stands for, or NO_ROW. */
static int row_asked_for(const struct rules *rules, int color)
{
    static const char initials[] = "rgbypocmwt"; /* of the first rows; brown is T for tan */
    if (!rules->named) {
        for (int row = 0; initials[row]; row++)
            if (initials[row] == ascii_lower(rules->names[color][0]))
                return row;
        return NO_ROW;
    }
    struct text name = text_of(rules->names[color]);
    if (text_is(name, "gray"))
        name = text_of("grey");
    for (int row = 0; row < MAX_BOARD_COLORS; row++)
        if (text_is(name, names[row]))
            return row;
    return NO_ROW;
}

enum ink color_ink(const struct rules *rules, int color)
{
    if (symbols_are_alphabet(rules) || rules->colors > MAX_BOARD_COLORS)
        return INK_TILE;
    if (!rules->named && rules_have_default_symbols(rules))
        return peg_ink(color);
    color_mask taken = 0;
    int unnamed_before = 0;
    for (int other = 0; other < rules->colors; other++) {
        const int row = row_asked_for(rules, other);
        if (row == NO_ROW || taken & color_bit(row))
            unnamed_before += other < color;
        else if (other == color)
            return peg_ink(row);
        else
            taken |= color_bit(row);
    }
    int row = 0;
    while (taken & color_bit(row) || unnamed_before-- > 0)
        row++;
    return peg_ink(row);
}
