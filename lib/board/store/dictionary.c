#include "board/store/dictionary.h"

#include <stdlib.h>

#include "board/play/presets.h"
#include "sys/store.h"

static bool is_lower_case(char byte)
{
    return byte >= 'a' && byte <= 'z';
}

void dictionary_load(struct dictionary *dictionary, const char *path)
{
    char *bytes;
    size_t length, kept = 0;
    if (!store_read(path, MAX_LIST_BYTES, &bytes, &length))
        return;
    const struct rules rules = preset_rules(PRESET_WORDS);
    for (const char *line = bytes, *end;
         (end = memchr(line, '\n', length - (size_t)(line - bytes))); line = end + 1) {
        const struct text word = {line, (size_t)(end - line)};
        if (word.length == (size_t)rules.pegs &&
            text_leading(word, is_lower_case).length == word.length) {
            memmove(bytes + kept, line, word.length + 1);
            kept += word.length + 1;
        }
    }
    struct problem ignored;
    struct code_list list;
    *dictionary = (struct dictionary){rules, {.name = path, .text = {bytes, kept}}, bytes};
    if (list_file_read(&dictionary->file, &rules, NULL, &list, &ignored))
        dictionary->rules.secrets = list;
}

bool dictionary_attach(const struct dictionary *dictionary, struct rules *rules)
{
    const struct code_list *list = &dictionary->rules.secrets;
    if (list->count == 0 || rules->secrets.count != list->count ||
        rules->secrets.checksum != list->checksum || rules->guesses.count > 0 ||
        !rules_same_symbols(rules, &dictionary->rules))
        return false;
    rules->secrets = *list;
    return true;
}

void dictionary_free(struct dictionary *dictionary)
{
    list_file_free(&dictionary->file);
    free(dictionary->words);
}
