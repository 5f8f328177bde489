/* Counts, codes and objections in the board's words. */
#ifndef BOARD_PLAY_WORDING_H
#define BOARD_PLAY_WORDING_H

#include "board/play/setup.h"

/* As "1,296". */
struct string count_text(uint64_t count);

/* "code", or "word" in a word game. */
const char *code_noun(const struct rules *rules);

/* As the board shows them: letters are capitals. */
struct string color_text(const struct rules *rules, int color);
struct string code_text(const struct rules *rules, struct code code);

/* The row that is the same guess, else the first that rules it out, else the count of rows. */
size_t row_against(struct position position, struct code guess);

/* Refuses a guess that cannot be the secret, and names the row. */
bool check_guess(struct position position, struct code guess, struct problem *problem);

/* The row that holds a guess back under this setting, with the reason in `problem`; else the count
 * of rows. A person who `insists` has had the warning already, and is let through. */
size_t objecting_row(struct position position, struct code guess, enum checking checking,
                     bool insists, struct problem *problem);

#endif
