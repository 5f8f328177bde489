#include "board/store/game_reader.h"
#include "fuzz.h"

/* Whatever comes before it, a game that the board appends is read whole. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char added[] =
        "\ngame pegs=4 colors=6 tries=10 breaker=last\n1122 1 0\n3632 4 0\n";
    static struct game_reader reader;
    static struct recorded_game recorded;
    char *bytes = malloc(size + sizeof added);
    memcpy(bytes, data, size);
    memcpy(bytes + size, added, sizeof added);
    bool found = false;
    game_reader_open_memory(&reader, (struct text){bytes, size + strlen(added)});
    while (game_reader_next(&reader, &recorded) != LINE_END) {
        const struct recorded_game *last = &recorded;
        found = last->begun && last->header.breaker && strcmp(last->header.breaker, "last") == 0 &&
                last->game.count == 2 && game_won(&last->game);
    }
    free(bytes);
    if (!found)
        abort();
    return 0;
}
