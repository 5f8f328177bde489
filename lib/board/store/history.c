#include "board/store/history.h"

void history_open(struct history *history, struct text bytes)
{
    history->recorded = (struct recorded_game){0};
    history->bad_games = 0;
    game_reader_open_memory(&history->reader, bytes);
    history->reader.parser.interactive = true; /* a torn first line is not a title */
}

bool history_next(struct history *history)
{
    struct game_reader *reader = &history->reader;
    struct recorded_game *recorded = &history->recorded;
    for (;;) {
        recorded_game_clear(recorded);
        if (game_reader_peek(reader) == READER_ENDED)
            return false;
        if (reader->state == READER_BAD) {
            if (history->bad_games++ == 0)
                history->first_problem = reader->problem;
            game_reader_skip_game(reader);
            continue;
        }
        game_reader_read_game(reader, recorded, SIZE_MAX);
        const bool cut_short =
            reader->state == READER_BAD && !reader->between_games && !game_over(&recorded->game);
        if (recorded->begun && !cut_short)
            return true;
    }
}
