#include "board/store/saved_game.h"

#include <inttypes.h>

#include "board/store/game_reader.h"
#include "text/write.h"

static void write_notes(FILE *out, const struct rules *rules, const struct player_notes *notes)
{
    for (int line = 0; line <= rules->pegs; line++)
        for (int color = 0; color < rules->colors; color++)
            if (notes->note[line][color] != NOTE_NONE)
                fprintf(out, "note %d %d %d\n", line, color + 1, notes->note[line][color]);
}

void saved_game_write(FILE *out, const struct saved_game *saved)
{
    const struct setup *setup = &saved->setup;
    const struct snapshot *snapshot = &saved->snapshot;
    fprintf(out, "mm-board %d\nassist %d\nrounds %d\n", SAVED_VERSION,
            setup->mode == MODE_ASSIST ? 1 + setup->rules.unlisted : 0, setup->rounds);
    for (int game = 0; game < saved->match.played; game++) {
        const struct result *result = &saved->match.results[game];
        fprintf(out, "result %zu\n", result->solved ? result->guesses : 0);
        if (result->hints > 0)
            fprintf(out, "hints %d\n", result->hints);
    }
    fprintf(out, "random %" PRIu64 "\nrows %zu\n", saved->random.state, snapshot->count);
    if (setup->checking != CHECKING_OFF)
        fprintf(out, "checks %d\n", (int)setup->checking);
    write_notes(out, &setup->rules, &snapshot->notes);

    const struct string seconds = string_format("%d", snapshot->seconds);
    const struct player_spelling maker = player_spell(&setup->players[ROLE_MAKER]);
    const struct player_spelling breaker = player_spell(&setup->players[ROLE_BREAKER]);
    header_write(out, &(struct header){.rules = setup->rules,
                                       .maker = maker.text,
                                       .breaker = breaker.text,
                                       .hints = snapshot->hints_used,
                                       .seconds = snapshot->seconds > 0 ? seconds.text : NULL,
                                       .date = setup->daily.text,
                                       .daily = setup->daily.text[0] ? "1" : NULL,
                                       .puzzle = setup->puzzle.text});
    for (size_t i = 0; i < snapshot->count; i++)
        write_turn(out, &setup->rules, snapshot->turns[i]);
    if (snapshot->has_secret)
        write_secret(out, &setup->rules, snapshot->secret);
}

bool saved_game_is_newer(struct text bytes)
{
    uint64_t version;
    return keyed_take_number(&bytes, "mm-board", UINT64_MAX, &version) && version > SAVED_VERSION;
}

static bool read_notes(struct text *rest, struct player_notes *notes, struct problem *problem)
{
    for (struct text after = *rest;; *rest = after) {
        struct text fields = keyed_take_line(&after);
        uint64_t line, color, note;
        if (!text_is(text_take_word(&fields), "note"))
            return true;
        if (!text_to_number(text_take_word(&fields), 0, MAX_PEGS, &line) ||
            !text_to_number(text_take_word(&fields), 1, MAX_COLORS, &color) ||
            !text_to_number(fields, 1, NOTE_KINDS - 1, &note))
            return refuse(problem, "a note line is wrong");
        notes_set(notes, (int)line, (int)color - 1, (enum note)note);
    }
}

/* Version 1 differs only in having none of the lines and keys that may be left out. */
static bool read_preamble(struct text *rest, struct saved_game *saved, struct problem *problem)
{
    uint64_t version, assist, rounds, guesses, rows, checking;
    if (!keyed_take_number(rest, "mm-board", SAVED_VERSION, &version) || version == 0)
        return refuse(problem, "it does not start with \"mm-board %d\"", SAVED_VERSION);
    if (!keyed_take_number(rest, "assist", 2, &assist) ||
        !keyed_take_number(rest, "rounds", assist ? 0 : MAX_ROUNDS, &rounds))
        return refuse(problem, "its assist or rounds line is wrong");
    struct match *match = &saved->match;
    while (match->played + 1 < GAMES_PER_ROUND * (int)rounds &&
           keyed_take_number(rest, "result", MAX_TRIES, &guesses)) {
        uint64_t hints = 0;
        keyed_take_number(rest, "hints", INT16_MAX, &hints);
        match->results[match->played++] =
            (struct result){.guesses = (size_t)guesses, .solved = guesses, .hints = (int)hints};
    }
    if (!keyed_take_number(rest, "random", UINT64_MAX, &saved->random.state) ||
        !keyed_take_number(rest, "rows", MAX_TRIES, &rows))
        return refuse(problem, "its result, random or rows line is wrong");
    saved->setup.mode = assist ? MODE_ASSIST : MODE_PRACTICE;
    saved->setup.rules.unlisted = assist == 2;
    saved->setup.rounds = (int)rounds;
    saved->snapshot.count = (size_t)rows;
    if (keyed_take_number(rest, "checks", CHECKING_COUNT - 1, &checking))
        saved->setup.checking = (enum checking)checking;
    return read_notes(rest, &saved->snapshot.notes, problem);
}

static bool read_players(const struct header *header, struct setup *setup, struct problem *problem)
{
    const bool unlisted = setup->rules.unlisted;
    setup->rules = header->rules;
    setup->rules.unlisted = unlisted;
    setup->puzzle = puzzle_name_of(header->puzzle);
    if (header->daily && header->date)
        snprintf(setup->daily.text, sizeof setup->daily.text, "%.10s", header->date);
    if (!header->maker || !header->breaker)
        return refuse(problem, "it does not say who plays");
    return player_read(header->maker, &setup->players[ROLE_MAKER], problem) &&
           player_read(header->breaker, &setup->players[ROLE_BREAKER], problem) &&
           setup_complete(setup, problem) &&
           (setup_can_be_saved(setup) || refuse(problem, "it seats a command or the pipe"));
}

/* Rows without a secret were scored by the evil maker, or by hand. */
static bool take_game(const struct header *header, const struct recorded_game *recorded,
                      struct saved_game *saved, struct problem *problem)
{
    const struct game *game = &recorded->game;
    const struct player_notes notes = saved->snapshot.notes;
    const struct code *secret = recorded->has_secret && !game_won(game) ? &recorded->secret : NULL;
    if (game->count != saved->snapshot.count || game->count > (size_t)header->rules.tries)
        return refuse(problem, "it has the wrong number of rows");
    if (secret && row_against(game_position(game), *secret) < game->count)
        return refuse(problem, "its scores contradict its secret");
    saved->snapshot = snapshot_of(header, game_position(game), secret);
    saved->snapshot.notes = notes;
    const struct setup now = setup_for_game(&saved->setup, saved->match.played);
    const bool by_hand =
        now.mode == MODE_ASSIST || (now.players[ROLE_MAKER].kind == PLAYER_HUMAN &&
                                    now.players[ROLE_BREAKER].kind != PLAYER_HUMAN);
    return secret || game->count == 0 || by_hand || setup_has(&now, PLAYER_EVIL) ||
           refuse(problem, "it has lost its secret");
}

bool saved_game_read(struct text bytes, struct saved_game *saved, struct problem *problem)
{
    *saved = (struct saved_game){0};
    if (!read_preamble(&bytes, saved, problem))
        return false;

    struct game_reader reader;
    struct recorded_game recorded = {0};
    game_reader_open_memory(&reader, bytes);
    game_reader_read_game(&reader, &recorded, MAX_TRIES + 1);
    const bool whole = game_reader_peek(&reader) == LINE_END;
    const struct header *header = recorded.begun ? &recorded.header : &reader.parser.header;
    const bool read = (whole || refuse(problem, "its game cannot be read")) &&
                      read_players(header, &saved->setup, problem) &&
                      take_game(header, &recorded, saved, problem);
    for (int game = 0; game < saved->match.played; game++)
        saved->match.results[game].tries = header->rules.tries;
    recorded_game_clear(&recorded);
    return read;
}
