#include "quest/roster_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "quest/roster_text.h"

/* Twice what the fullest roster needs, apart from its campaigns. */
enum { MAX_MEBIBYTES = 4 };

static bool cannot(const char *verb, const char *file, struct problem *problem)
{
    const char *cause = strerror(errno);
    return refuse(problem, "cannot %s %s: %s", verb, escape(text_of(file)).text, cause);
}

bool roster_usual_file(struct path *file, struct problem *problem)
{
    return store_path(STORE_DATA, "roster", file) ||
           refuse(problem, "cannot find a place for the roster (%s); give --roster FILE",
                  strerror(errno));
}

bool roster_load(const char *file, struct roster *roster, struct problem *problem)
{
    char *bytes;
    size_t length;
    if (!store_read(file, MAX_MEBIBYTES << 20, &bytes, &length) && errno != ENOENT)
        return errno == EFBIG ? refuse(problem, "%s is over %d MiB, too large to be a roster",
                                       escape(text_of(file)).text, MAX_MEBIBYTES)
                              : cannot("read", file, problem);
    const bool loaded = roster_read((struct text){bytes ? bytes : "", length}, roster, problem);
    free(bytes);
    if (loaded)
        return true;
    roster_free(roster);
    return refuse(problem, "%s: %s", escape(text_of(file)).text, problem->text);
}

static bool save(const char *file, const struct roster *roster, struct problem *problem)
{
    char *bytes = NULL;
    size_t length = 0;
    FILE *memory = open_memstream(&bytes, &length);
    if (!memory)
        return cannot("save", file, problem);
    const bool written = roster_write(memory, roster);
    const bool whole = fclose(memory) == 0 && written && bytes;
    const bool readable = length <= MAX_MEBIBYTES << 20;
    if (!readable)
        errno = EFBIG;
    const bool saved = whole && readable && store_replace(file, bytes, length);
    if (!saved)
        cannot("save", file, problem);
    free(bytes);
    return saved;
}

bool roster_change(const char *file, struct roster_change *change, struct problem *problem)
{
    struct store_lock lock;
    if (!store_make_folders(file) || !store_lock(file, &lock))
        return cannot("save", file, problem);
    struct roster roster = {0};
    const bool changed = roster_load(file, &roster, problem) &&
                         roster_apply(&roster, change, problem) && save(file, &roster, problem);
    roster_free(&roster);
    store_unlock(&lock);
    return changed;
}
