/* Rules, counts, codes and objections in the board's words. */
#ifndef BOARD_PLAY_WORDING_H
#define BOARD_PLAY_WORDING_H

#include "board/play/setup.h"
#include "game/named_rules.h"

/* A preset is a row of the named rules. This one stands for any rules that have no name. */
enum { PRESET_OWN = NAMED_RULES_COUNT };

static inline const char *preset_name(int preset)
{
    return preset == PRESET_OWN ? "Your own rules" : named_rules_table[preset].title;
}

/* Hard mode does not count. */
int preset_of(const struct rules *rules);

/* The preset's name, whatever the tries, or else as "5x7 marks" or "4,667 words". */
struct string rules_title(const struct rules *rules);

/* As "1,296". */
struct string count_text(uint64_t count);

/* "code", or "word" in a word game. The second is as "No code", "1 word" or "1,296 codes". */
const char *code_noun(const struct rules *rules);
struct string count_of_codes(const struct rules *rules, uint64_t count);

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
