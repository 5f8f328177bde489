#include "text/write.h"

static char *put_code(char *at, const struct rules *rules, const struct code *code)
{
    for (int peg = 0, pegs = rules->pegs; peg < pegs; peg++)
        *at++ = rules->symbols[code->peg[peg]];
    return at;
}

static char *put_count(char *at, int count)
{
    *at++ = ' ';
    if (count >= 10)
        *at++ = (char)('0' + count / 10);
    *at++ = (char)('0' + count % 10);
    return at;
}

static char *put_turn(char *at, const struct rules *rules, const struct turn *turn)
{
    at = put_code(at, rules, &turn->guess);
    return put_count(put_count(at, score_blacks(turn->score)), score_whites(turn->score));
}

struct formatted format_code(const struct rules *rules, struct code code)
{
    struct formatted formatted;
    *put_code(formatted.text, rules, &code) = '\0';
    return formatted;
}

struct formatted format_turn(const struct rules *rules, struct turn turn)
{
    struct formatted formatted;
    *put_turn(formatted.text, rules, &turn) = '\0';
    return formatted;
}

static void write_line(FILE *out, const char *start, char *end)
{
    *end++ = '\n';
    fwrite_unlocked(start, 1, (size_t)(end - start), out);
}

void write_code(FILE *out, const struct rules *rules, struct code code)
{
    char line[sizeof(struct formatted)];
    write_line(out, line, put_code(line, rules, &code));
}

void write_turn(FILE *out, const struct rules *rules, struct turn turn)
{
    char line[sizeof(struct formatted)];
    write_line(out, line, put_turn(line, rules, &turn));
}

void write_pair(FILE *out, const struct rules *rules, const struct code *secret,
                const struct turn *turn)
{
    char line[2 * sizeof(struct formatted)];
    char *at = put_code(line, rules, secret);
    *at++ = ' ';
    write_line(out, line, put_turn(at, rules, turn));
}

void write_secret(FILE *out, const struct rules *rules, struct code secret)
{
    fputs("secret ", out);
    write_code(out, rules, secret);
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
