#include "fuzz.h"
#include "quest/roster.h"

static char *rewrite(struct text input)
{
    struct roster roster = {0};
    struct problem problem;
    char *text = NULL;
    if (roster_read(input, &roster, &problem)) {
        size_t size;
        FILE *out = open_memstream(&text, &size);
        roster_write(out, &roster);
        fclose(out);
    } else {
        check_problem(&problem);
    }
    roster_free(&roster);
    return text;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    check_round_trip(rewrite, data, size);
    return 0;
}
