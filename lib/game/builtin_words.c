#include "game/builtin_words.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/array.h"
#include "base/hash.h"
#include "base/unicode.h"

const struct code_list builtin_words = {
    .count = 2091, .checksum = UINT64_C(0x33e8236604ff654e), .codes = builtin_word_codes};
const struct code_list builtin_unique_words = {
    .count = 1444, .checksum = UINT64_C(0xbeb0f115d33a3165), .codes = builtin_unique_word_codes};

const struct code_list *builtin_words_of(const struct rules *rules)
{
    const struct code_list *list = rules->unique || rules->secrets.count != builtin_words.count
                                       ? &builtin_unique_words
                                       : &builtin_words;
    bool same = rules->secrets.checksum == list->checksum && rules->secrets.count == list->count &&
                rules->pegs == WORD_LETTERS && rules->colors == LENGTH(ALPHABET) - 1;
    for (int color = 0; same && color < rules->colors; color++)
        same = unicode_lower(rules->symbols[color]) == ALPHABET[color];
    return same ? list : NULL;
}

static bool read_word(const char *line, bool unique, struct code *code)
{
    *code = (struct code){{0}};
    for (int peg = 0; peg < WORD_LETTERS; peg++) {
        if (line[peg] < 'a' || line[peg] > 'z')
            return false;
        code->peg[peg] = (uint8_t)(line[peg] - 'a');
    }
    return !unique || code_repeated_color(WORD_LETTERS, *code) < 0;
}

/* Returns how many words it kept, which is at most `room`. */
static size_t read_words(const char *bytes, size_t length, bool unique, struct code *codes,
                         size_t room)
{
    size_t count = 0;
    for (const char *line = bytes, *end = bytes + length; line < end && count < room;) {
        const char *newline = memchr(line, '\n', (size_t)(end - line));
        if ((newline ? newline : end) - line == WORD_LETTERS)
            count += read_word(line, unique, &codes[count]);
        line = newline ? newline + 1 : end;
    }
    return count;
}

/* The file is mapped, as copying it would take longer than all the rest of loading. */
static size_t read_file(const char *path, bool unique, struct code *codes, size_t room)
{
    const int fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (fd < 0)
        return 0;
    struct stat status;
    const size_t length = fstat(fd, &status) == 0 ? (size_t)status.st_size : 0;
    char *bytes = mmap(NULL, length, PROT_READ, MAP_PRIVATE, fd, 0);
    close(fd);
    if (bytes == MAP_FAILED)
        return 0;
    const size_t count = read_words(bytes, length, unique, codes, room);
    munmap(bytes, length);
    return count;
}

bool system_words_guesses(struct system_words *words, const struct rules *rules,
                          struct code_list *guesses)
{
    const struct code_list *secrets = builtin_words_of(rules);
    struct code_list *list = &words->guesses[secrets == &builtin_unique_words][rules->unique];
    if (!list->codes) {
        struct code *codes = malloc(MAX_LIST_CODES * sizeof *codes);
        if (!codes)
            return false;
        size_t count =
            read_file(words->path, rules->unique, codes, MAX_LIST_CODES - secrets->count);
        if (count > 0) {
            memcpy(codes + count, secrets->codes, secrets->count * sizeof *codes);
            count += secrets->count;
        }
        if (!codes_sort(WORD_LETTERS, codes, &count)) {
            free(codes);
            return false;
        }
        *list = (struct code_list){.count = (uint32_t)count,
                                   .checksum = hash_bytes(HASH_START, codes, count * sizeof *codes),
                                   .codes = codes,
                                   .path = words->path,
                                   .unstated = true};
    }
    *guesses = list->count > 0 ? *list : (struct code_list){0};
    return true;
}
