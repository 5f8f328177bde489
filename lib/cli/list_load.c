#include "cli/list_load.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "base/array.h"
#include "cli/report.h"

/* NULL unless another process could read the same bytes there. */
static const char *lasting_path(FILE *stream, const char *name)
{
    struct stat status;
    if (stream == stdin || fstat(fileno(stream), &status) != 0 || !S_ISREG(status.st_mode))
        return NULL;
    char *path = realpath(name, NULL);
    if (path && text_starts_with(text_of(path), "/dev/fd/")) {
        free(path);
        return NULL;
    }
    return path;
}

void list_load(struct list_file *file, const char *source, const char *name)
{
    enum { CHUNK = 1 << 17 };
    const struct escaped shown = escape(text_of(name));
    FILE *stream = strcmp(name, "-") == 0 ? stdin : fopen(name, "r");
    if (!stream)
        fail("%s: %s: %s", source, shown.text, strerror(errno));

    char *bytes = NULL;
    size_t length = 0, capacity = 0;
    while (!feof(stream)) {
        bytes = array_reserve(bytes, &capacity, length + CHUNK, 1);
        if (!bytes)
            fail_memory();
        length += fread(bytes + length, 1, CHUNK, stream);
        if (ferror(stream))
            fail("%s: %s: %s", source, shown.text, strerror(errno));
        if (length > MAX_LIST_BYTES)
            fail("%s: %s is too long; a list has at most %d codes, in at most %d MiB", source,
                 shown.text, MAX_LIST_CODES, MAX_LIST_BYTES >> 20);
    }
    *file = (struct list_file){name, lasting_path(stream, name), {bytes, length}, NULL};
    if (stream != stdin)
        fclose(stream);
}
