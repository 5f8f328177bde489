#include "board/store/state_folder.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/array.h"
#include "base/problem.h"

struct path state_path(const char *name)
{
    struct path path;
    return store_path(STORE_STATE, name, &path) ? path : (struct path){""};
}

struct path state_numbered_path(const char *name, int number)
{
    return state_path(string_format(name, number).text);
}

static int compare_numbers(const void *left, const void *right)
{
    const struct numbered *a = left, *b = right;
    return a->number - b->number;
}

int state_list(const char *name, struct numbered **files)
{
    DIR *folder = opendir(state_path("").text);
    size_t count = 0, capacity = 0;
    *files = NULL;
    if (!folder)
        return errno == ENOENT ? 0 : -1;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        const char *dash = strchr(entry->d_name, '-');
        const long number = dash ? strtol(dash + 1, NULL, 10) : 0;
        struct numbered file = {.number = number < INT_MAX / 2 ? (int)number : 0};
        if (number <= 0 || strcmp(string_format(name, file.number).text, entry->d_name) != 0)
            continue;
        struct numbered *larger = array_reserve(*files, &capacity, count + 1, sizeof file);
        if (!larger)
            break;
        store_modified(state_path(entry->d_name).text, &file.changed);
        *files = larger;
        larger[count++] = file;
    }
    closedir(folder);
    if (count > 0)
        qsort(*files, count, sizeof **files, compare_numbers);
    return (int)count;
}

bool held_file_take(struct held_file *file, const char *name, int number)
{
    file->path = state_numbered_path(name, number);
    const bool taken = file->path.text[0] && store_make_folders(file->path.text) &&
                       store_lock(file->path.text, LOCK_TRY, &file->lock);
    file->number = taken ? number : 0;
    return taken;
}

/* The file is looked for again under the lock, since another board may have just made it. */
bool held_file_take_unused(struct held_file *file, const char *name, int first, int last)
{
    for (int number = first; number <= last; number++) {
        if (access(state_numbered_path(name, number).text, F_OK) == 0)
            continue;
        if (!held_file_take(file, name, number) && errno != EWOULDBLOCK)
            return false;
        if (file->number && access(file->path.text, F_OK) != 0)
            return true;
        held_file_release(file);
    }
    errno = EMLINK;
    return false;
}

void held_file_release(struct held_file *file)
{
    if (file->number)
        store_unlock(&file->lock);
    file->number = 0;
}
