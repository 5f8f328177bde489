#include "board/store/choices.h"

#include "board/store/game_reader.h"
#include "board/store/keyed_lines.h"

enum { CHOICES_VERSION = 1, DEFAULT_ROUNDS = 3 };

struct choices choices_default(void)
{
    const struct rules rules = rules_of_size(DEFAULT_PEGS, DEFAULT_COLORS);
    return (struct choices){
        .rounds = DEFAULT_ROUNDS, .strategy = strategy_default(&rules), .rules = rules};
}

void choices_set_rules(struct choices *chosen, struct rules rules)
{
    if (chosen->strategy == strategy_default(&chosen->rules) ||
        !strategy_is_fast(chosen->strategy, &rules))
        chosen->strategy = strategy_default(&rules);
    chosen->rules = rules;
}

void choices_write(FILE *out, const struct choices *choices)
{
    fprintf(out, "choices %d\nmode %d\nrounds %d\nlevel %d\nchecks %d\nstrategy %s\n",
            CHOICES_VERSION, (int)choices->mode, choices->rounds, choices->level,
            (int)choices->checking, strategy_name(choices->strategy));
    header_write(out, &(struct header){.rules = choices->rules,
                                       .maker = choices->friend,
                                       .breaker = choices->name});
}

static bool take_strategy(struct text *rest, enum strategy *strategy)
{
    struct field_store store;
    const struct fields fields = keyed_take(rest, "strategy", 1, &store);
    return fields.count > 0 && strategy_named(escape(fields.field[0]).text, strategy);
}

static bool copy_name(char name[MAX_MENU_NAME + 1], const char *text)
{
    return snprintf(name, MAX_MENU_NAME + 1, "%s", text ? text : "") <= MAX_MENU_NAME;
}

bool choices_read(struct text bytes, struct choices *choices)
{
    struct choices read;
    uint64_t version, mode, rounds, level, checking;
    if (!keyed_take_number(&bytes, "choices", CHOICES_VERSION, &version) ||
        !keyed_take_number(&bytes, "mode", MODE_COUNT - 1, &mode) ||
        !keyed_take_number(&bytes, "rounds", MAX_ROUNDS, &rounds) || rounds == 0 ||
        !keyed_take_number(&bytes, "level", PUZZLE_LEVELS - 1, &level) ||
        !keyed_take_number(&bytes, "checks", CHECKING_COUNT - 1, &checking) ||
        !take_strategy(&bytes, &read.strategy))
        return false;
    struct game_reader reader;
    const struct header *header = &reader.parser.header;
    game_reader_open_memory(&reader, bytes);
    if (game_reader_peek(&reader) != READER_ENDED || !copy_name(read.name, header->breaker) ||
        !copy_name(read.friend, header->maker))
        return false;
    read.mode = (enum game_mode)mode;
    read.rounds = (int)rounds;
    read.level = (int)level;
    read.checking = (enum checking)checking;
    read.rules = header->rules;
    *choices = read;
    return true;
}
