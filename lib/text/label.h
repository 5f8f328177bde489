/* What people write before a row: `3`, `3.`, `Guess #3:` or `Ana:`. */
#ifndef TEXT_LABEL_H
#define TEXT_LABEL_H

#include "game/rules.h"
#include "text/text.h"

enum label {
    LABEL_NONE,
    LABEL_COUNTER, /* a number, a word such as "turn", or both */
    LABEL_OTHER,   /* any words before a colon, which may as well be a mistyped code */
};

/* Drops the label from a line that does not read as it is. */
enum label label_drop(const struct rules *rules, struct text *line);

#endif
