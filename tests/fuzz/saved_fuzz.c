#include "board/store/saved_game.h"
#include "fuzz.h"

static char *rewrite(struct text input)
{
    static struct saved_game saved;
    struct problem problem;
    char *text = NULL;
    if (saved_game_read(input, &saved, &problem)) {
        size_t size;
        FILE *out = open_memstream(&text, &size);
        saved_game_write(out, &saved);
        fclose(out);
    } else {
        check_problem(&problem);
    }

    return text;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    check_round_trip(rewrite, data, size);
    return 0;
}
