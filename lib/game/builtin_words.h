/* The secrets of the word games that need no file.
 *
 * builtin_words.txt holds common English words, model-chosen, with no plurals in -s, no names and
 * nothing offensive. Stored games and dailies depend on it, so it must never change. */
#ifndef GAME_BUILTIN_WORDS_H
#define GAME_BUILTIN_WORDS_H

#include "game/code.h"

enum { WORD_LETTERS = 5 };

/* All the words, and those that repeat no letter. */
extern const struct code_list builtin_words, builtin_unique_words;

/* The Makefile writes their codes. */
extern const struct code builtin_word_codes[], builtin_unique_word_codes[];

/* The built-in list that the rules name by its checksum, if their board can hold it, or NULL. */
const struct code_list *builtin_words_of(const struct rules *rules);

/* Whether a turn that is read, or a book's line, may have a word that the lists lack. The built-in
 * words allow it, since another machine may have had another dictionary. */
static inline bool rules_allow_unlisted(const struct rules *rules)
{
    return rules->unlisted || builtin_words_of(rules);
}

/* The same for a secret or a new guess. A maker never takes any word, as it has no --unlisted. */
static inline bool rules_take_any_word(const struct rules *rules)
{
    return rules->unlisted || (rules->offers_unlisted && builtin_words_of(rules));
}

/* Whether the tools never suggest these five letters, with a as 0. A person may still play them. */
bool word_is_offensive(const uint8_t *letters);

#define SYSTEM_WORDS_FILE "/usr/share/dict/words"
#define SYSTEM_WORDS_VARIABLE "MM_SYSTEM_WORDS"

#endif
