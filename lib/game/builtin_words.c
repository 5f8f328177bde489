#include "game/builtin_words.h"

#include "base/array.h"
#include "base/unicode.h"

const struct code_list builtin_words = {.count = 2091,
                                        .checksum = UINT64_C(0x33e8236604ff654e),
                                        .codes = builtin_word_codes,
                                        .builtin = true};
const struct code_list builtin_unique_words = {.count = 1444,
                                               .checksum = UINT64_C(0xbeb0f115d33a3165),
                                               .codes = builtin_unique_word_codes,
                                               .builtin = true};

const struct code_list *builtin_words_of(const struct rules *rules)
{
    const struct code_list *list = rules->unique || rules->secrets.count != builtin_words.count
                                       ? &builtin_unique_words
                                       : &builtin_words;
    bool same = rules->secrets.checksum == list->checksum && rules->secrets.count == list->count &&
                rules->pegs == WORD_LETTERS && rules->colors == LENGTH(ALPHABET) - 1;
    for (int color = 0; same && color < rules->colors; color++)
        same = unicode_lower(rules->symbols[color]) == ALPHABET[color];
    return same ? list : NULL;
}
