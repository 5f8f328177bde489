#include "text/header.h"

#include <stdlib.h>

#include "text/write.h"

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

static bool needs_quotes(struct text value)
{
    if (value.length >= 2 && strspn(value.bytes + value.length - 2, ",;") == 2)
        return true; /* it would pass for a spreadsheet's empty cells */
    for (; value.length > 0; value = text_after(value, text_character_length(value)))
        if (text_printable_length(value) == 0 || text_blank_length(value) > 0 ||
            strchr("#\"'\\", value.bytes[0]))
            return true;
    return false;
}

static void write_quoted(FILE *out, struct text value)
{
    putc('"', out);
    for (; value.length > 0; value = text_after(value, text_character_length(value))) {
        if (value.bytes[0] == '"' || value.bytes[0] == '\\')
            putc('\\', out);
        fputs(escape((struct text){value.bytes, text_character_length(value)}).text, out);
    }
    putc('"', out);
}

static void write_setting(FILE *out, const char *key, const char *value)
{
    if (!value || !*value)
        return;
    putc(' ', out);
    fputs(key, out);
    putc('=', out);
    /* A semicolon among the symbols would pass for the edge of a cell. */
    if (needs_quotes(text_of(value)) || (key == rule_key(RULE_SYMBOLS) && strchr(value, ';')))
        write_quoted(out, text_of(value));
    else
        fputs(value, out);
}

static void write_texts(FILE *out, const struct header *header, bool players)
{
    for (size_t i = 0; i < TEXT_KEY_COUNT; i++)
        if (text_keys[i].names_player == players)
            write_setting(out, text_keys[i].key, header_text(header, &text_keys[i]));
}

void header_write(FILE *out, const struct header *header)
{
    const struct rules *rules = &header->rules;
    const bool applies[RULE_COUNT] = {
        [RULE_PEGS] = true,
        [RULE_COLORS] = true,
        [RULE_TRIES] = true,
        [RULE_UNIQUE] = rules->unique,
        [RULE_SYMBOLS] = !rules_have_default_symbols(rules),
        [RULE_SCORING] = rules->scoring != 0,
        [RULE_HARD] = rules->hard,
        [RULE_CODES] = rules_have_list(rules),
        [RULE_GUESSES] = list_is_stated(&rules->guesses),
    };
    fputs("game", out);
    for (enum rule rule = 0; rule < RULE_COUNT; rule++)
        if (applies[rule])
            write_setting(out, rule_key(rule), rule_text(rules, rule).text);
    write_texts(out, header, true);
    if (header->hints > 0)
        fprintf(out, " hints=%d", header->hints);
    write_texts(out, header, false);
    putc('\n', out);
}

bool header_fits(const struct header *header)
{
    char *line = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&line, &length);
    if (!out)
        return false;
    header_write(out, header);
    const bool written = fclose(out) == 0;
    free(line);
    return written && length <= MAX_LINE + strlen("\n");
}

void write_game(FILE *out, const struct header *header, const struct game *game,
                const struct code *secret)
{
    header_write(out, header);
    for (size_t i = 0; i < game->count; i++)
        write_turn(out, &game->rules, game->turns[i]);
    if (secret && !game_won(game))
        write_secret(out, &game->rules, *secret);
}
