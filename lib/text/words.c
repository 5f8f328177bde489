#include "text/words.h"

#include <string.h>

#include "base/array.h"

static const char *const words[] = {
    [MEANS_NOTHING] = "and of my your peg pin",
    [MEANS_PEG] = "",
    [MEANS_SECRET] = "secret code solution",
    [MEANS_GUESS] = "guess guesses word",
    [MEANS_SCORE] = "score feedback result response answer clue mark pattern",
    [MEANS_ROW] = "turn row try tries attempt move round step no nr number index",
    [MEANS_GAME] = "game",
    [MEANS_BLACK] = "black bull hit strike exact a h",
    [MEANS_WHITE] = "white cow blow ball misplaced w c",
    [MEANS_EITHER] = "b",
};

static bool is_form_of(struct text word, const char *entry, size_t length)
{
    const bool plural =
        length > 2 && word.length == length + 1 && ascii_lower(word.bytes[length]) == 's';
    bool same = word.length == length || plural;
    for (size_t i = 0; same && i < length; i++)
        same = ascii_lower(word.bytes[i]) == entry[i];
    return same;
}

enum meaning word_meaning(struct text word)
{
    for (size_t meaning = LENGTH(words) - 1; meaning > MEANS_UNKNOWN; meaning--) {
        for (const char *entry = words[meaning]; *entry; entry += *entry == ' ') {
            const size_t length = strcspn(entry, " ");
            if (is_form_of(word, entry, length))
                return (enum meaning)meaning;
            entry += length;
        }
    }
    return MEANS_UNKNOWN;
}
