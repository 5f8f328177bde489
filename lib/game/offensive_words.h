/* The words of the system's dictionary that the tools never suggest. A person may still play them.
 */
#ifndef GAME_OFFENSIVE_WORDS_H
#define GAME_OFFENSIVE_WORDS_H

#include <stdbool.h>
#include <stdint.h>

/* Takes five letters, with a as 0. */
bool word_is_offensive(const uint8_t *letters);

#endif
