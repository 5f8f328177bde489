#include "text/header.h"

const struct text_key text_keys[TEXT_KEY_COUNT] = {
    {"maker", offsetof(struct header, maker), true},
    {"breaker", offsetof(struct header, breaker), true},
    {"forfeit", offsetof(struct header, forfeit), false},
    {"seconds", offsetof(struct header, seconds), false},
    {"date", offsetof(struct header, date), false},
    {"daily", offsetof(struct header, daily), false},
    {"puzzle", offsetof(struct header, puzzle), false},
    {"skill", offsetof(struct header, skill), false},
};

const char *header_text(const struct header *header, const struct text_key *key)
{
    return *(const char *const *)((const char *)header + key->offset);
}

void header_set_text(struct header *header, const struct text_key *key, const char *text)
{
    *(const char **)((char *)header + key->offset) = text;
}

void header_share_keys(struct header *header, const struct header *from)
{
    const size_t start = offsetof(struct header, maker);
    memcpy((char *)header + start, (const char *)from + start, sizeof *header - start);
}

void header_next_game(struct header *header)
{
    header->hints = 0;
    for (size_t i = 0; i < TEXT_KEY_COUNT; i++)
        if (!text_keys[i].names_player)
            header_set_text(header, &text_keys[i], NULL);
}

void header_copy(struct header *copy, struct header_store *store, const struct header *header)
{
    char *next_free = store->bytes;
    *copy = *header;
    for (size_t i = 0; i < TEXT_KEY_COUNT; i++) {
        const char *text = header_text(header, &text_keys[i]);
        if (text) {
            header_set_text(copy, &text_keys[i], next_free);
            next_free = stpcpy(next_free, text) + 1;
        }
    }
}
