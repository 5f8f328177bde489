#include "game/offensive_words.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"

/* Obscenities and slurs, model-chosen. They are in ROT13 to spare the reader, and sorted so. */
static const char words[][sizeof "words"] = {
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
    char rotated[sizeof *words] = "";
    for (size_t i = 0; i + 1 < sizeof rotated; i++)
        rotated[i] = (char)('a' + (letters[i] + 13) % 26);
    return bsearch(rotated, words, LENGTH(words), sizeof *words, word_order);
}
