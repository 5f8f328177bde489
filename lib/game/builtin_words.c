#include "game/builtin_words.h"

#include <stdlib.h>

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

/* Obscenities and slurs, model-chosen. They are in ROT13 to spare the reader, and sorted so. */
static const char offensive[][WORD_LETTERS + 1] = {
    "arteb", "avttn", "cbbsf", "cbeab", "cevpx", "chffl", "chorf", "cnxvf", "cravf",
    "cvzcf", "dhrre", "encre", "encrf", "encrq", "fchax", "fcvpf", "fcvpx", "fdhnj",
    "frzra", "fuvgf", "fuvgr", "fvffl", "fxnax", "fyhgf", "fynir", "gheqf", "gjngf",
    "gvggl", "jnaxf", "jrapu", "juber", "nefrf", "obare", "obbof", "ovgpu", "ovzob",
    "pbbaf", "pbpxf", "phagf", "puvax", "pyvgf", "qlxrf", "qnexl", "qntbf", "qvpxf",
    "qvyqb", "shpxf", "sntbg", "snttl", "tbbxf", "tlcfl", "tlcrq", "tvcfl", "ubaxl",
    "ubeal", "ubzbf", "uhffl", "xenhg", "xvxrf", "ylapu", "yrfob", "zvpxf",
};

static int word_order(const void *a, const void *b)
{
    return strcmp(a, b);
}

bool word_is_offensive(const uint8_t *letters)
{
    char rotated[sizeof *offensive] = "";
    for (size_t i = 0; i + 1 < sizeof rotated; i++)
        rotated[i] = (char)('a' + (letters[i] + 13) % 26);
    return bsearch(rotated, offensive, LENGTH(offensive), sizeof *offensive, word_order);
}
