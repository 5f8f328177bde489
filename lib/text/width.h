/* The columns that UTF-8 text takes on a terminal, whatever the user's locale. */
#ifndef TEXT_WIDTH_H
#define TEXT_WIDTH_H

#include "text/text.h"

/* An accent takes none, and an East Asian character two. A byte that is not UTF-8 counts as one. */
int text_width(struct text text);

/* The longest prefix that fits. It never splits a character, or an accent from its letter. */
struct text text_cut(struct text text, int columns);

#endif
