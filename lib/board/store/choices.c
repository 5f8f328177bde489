#include "board/store/choices.h"

#include "base/array.h"
#include "board/store/game_reader.h"

enum { CHOICES_VERSION = 2, DEFAULT_ROUNDS = 3 };

static const struct {
    const char *name;
    enum player_kind maker, breaker;
    const char *rules; /* named; NULL for the chosen board */
    bool daily, puzzle, match;
} games[GAME_KIND_COUNT] = {
    [GAME_CODE] = {"code", PLAYER_COMPUTER, .breaker = PLAYER_HUMAN},
    [GAME_DAILY] = {"daily", PLAYER_COMPUTER, PLAYER_HUMAN, .daily = true},
    [GAME_DAILY_PUZZLE] = {"daily-puzzle", PLAYER_COMPUTER, PLAYER_HUMAN, .daily = true,
                           .puzzle = true},
    [GAME_PUZZLE] = {"puzzle", PLAYER_COMPUTER, PLAYER_HUMAN, .puzzle = true},
    [GAME_WORDS] = {"words", PLAYER_COMPUTER, PLAYER_HUMAN, .rules = "words"},
    [GAME_DAILY_WORD] = {"daily-word", PLAYER_COMPUTER, PLAYER_HUMAN, "words", .daily = true},
    [GAME_JOTTO] = {"jotto", PLAYER_COMPUTER, PLAYER_HUMAN, .rules = "jotto"},
    [GAME_QUEST] = {.name = "quest"},
    [GAME_SLIPPERY] = {"slippery", PLAYER_EVIL, .breaker = PLAYER_HUMAN},
    [GAME_FRIEND] = {"friend", PLAYER_HUMAN, .breaker = PLAYER_HUMAN},
    [GAME_COMPUTER_GUESSES] = {"computer-guesses", PLAYER_HUMAN, .breaker = PLAYER_COMPUTER},
    [GAME_COMPUTER_MATCH] = {"computer-match", PLAYER_COMPUTER, PLAYER_HUMAN, .match = true},
    [GAME_FRIEND_MATCH] = {"friend-match", PLAYER_HUMAN, PLAYER_HUMAN, .match = true},
    [GAME_WATCH] = {"watch", PLAYER_COMPUTER, .breaker = PLAYER_COMPUTER},
    [GAME_ASSIST] = {"assist", PLAYER_HUMAN, .breaker = PLAYER_HUMAN},
};

static const char *const checkings[CHECKING_COUNT] = {"allow", "warn", "hard"};
static const char *const themes[CHOSEN_THEME_COUNT] = {"automatic", "dark", "light"};

struct choices choices_default(void)
{
    const struct rules rules = named_rules_get(named_rules_table);
    return (struct choices){.words = GAME_WORDS,
                            .match = GAME_COMPUTER_MATCH,
                            .rounds = DEFAULT_ROUNDS,
                            .strategy = strategy_default(&rules),
                            .own = rules};
}

struct rules choices_rules(const struct choices *chosen)
{
    return chosen->board == PRESET_OWN ? chosen->own
                                       : named_rules_get(&named_rules_table[chosen->board]);
}

void choices_set_board(struct choices *chosen, int board, const struct rules *own)
{
    const struct rules before = choices_rules(chosen);
    chosen->board = board;
    if (own)
        chosen->own = *own;
    const struct rules rules = choices_rules(chosen);
    if (chosen->strategy == strategy_default(&before) ||
        !strategy_is_fast(chosen->strategy, &rules))
        chosen->strategy = strategy_default(&rules);
}

struct setup choices_setup(const struct choices *chosen, enum game_kind game)
{
    struct setup setup = {
        .mode = game == GAME_ASSIST ? MODE_ASSIST : MODE_PRACTICE,
        .rules = games[game].rules
                     ? named_rules_get(named_rules_find(games[game].rules, IGNORED_PROBLEM))
                     : choices_rules(chosen),
        .players = {{.kind = games[game].maker}, {.kind = games[game].breaker}},
        .rounds = games[game].match ? chosen->rounds : 0,
        .checking = chosen->checking,
    };
    /* Under marks one row at a time solves any puzzle, so all of them are easy. */
    const char *level = puzzle_levels[scores_are_marks(&setup.rules) ? PUZZLE_EASY : chosen->level];
    if (games[game].daily)
        setup.daily = clock_today();
    if (games[game].puzzle)
        setup.puzzle = puzzle_name_of(games[game].daily ? ANY_PUZZLE : level);
    for (enum role role = 0; role < ROLE_COUNT; role++) {
        struct player *player = &setup.players[role];
        const bool is_friend = role == ROLE_MAKER && games[game].breaker == PLAYER_HUMAN;
        if (player->kind == PLAYER_HUMAN)
            strcpy(player->text, is_friend ? chosen->friend : chosen->name);
        else if (player->kind == PLAYER_COMPUTER && !games[game].rules)
            snprintf(player->text, sizeof player->text, "%s", strategy_name(chosen->strategy));
    }
    return setup;
}

void choices_merge(struct choices *stored, const struct choices *before,
                   const struct choices *after)
{
#define MERGE(choice) \
    stored->choice = after->choice != before->choice ? after->choice : stored->choice
    MERGE(game), MERGE(words), MERGE(match), MERGE(rounds), MERGE(level), MERGE(checking);
    MERGE(strategy), MERGE(theme), MERGE(board);
    if (strcmp(before->name, after->name) != 0)
        strcpy(stored->name, after->name);
    if (strcmp(before->friend, after->friend) != 0)
        strcpy(stored->friend, after->friend);
    if (!rules_equal(&before->own, &after->own)) {
        stored->own = after->own;
        stored->board = after->board;
    }
}

void choices_write(FILE *out, const struct choices *chosen)
{
    fprintf(out,
            "choices %d\nplay %s\nwords %s\nmatch %s\nrounds %d\nlevel %s\nchecks %s\n"
            "strategy %s\ntheme %s\nboard %s\n",
            CHOICES_VERSION, games[chosen->game].name, games[chosen->words].name,
            games[chosen->match].name, chosen->rounds, puzzle_levels[chosen->level],
            checkings[chosen->checking], strategy_name(chosen->strategy), themes[chosen->theme],
            chosen->board == PRESET_OWN ? "own" : named_rules_table[chosen->board].name);
    header_write(out, &(struct header){
                          .rules = chosen->own, .maker = chosen->friend, .breaker = chosen->name});
}

/* These leave the choice as it is if the value is not one of theirs. */
static unsigned name_among(const char *value, const char *const *names, unsigned count,
                           unsigned choice)
{
    for (unsigned i = 0; i < count; i++)
        if (strcmp(value, names[i]) == 0)
            return i;
    return choice;
}

static void read_game(const char *value, enum game_kind first, enum game_kind last,
                      enum game_kind *choice)
{
    for (enum game_kind game = first; game <= last; game++)
        if (strcmp(value, games[game].name) == 0)
            *choice = game;
}

static void read_line(struct text key, const char *value, struct choices *chosen)
{
    const struct named_rules *named = named_rules_find(value, IGNORED_PROBLEM);
    uint64_t number;
    if (text_is(key, "play"))
        read_game(value, 0, GAME_KIND_COUNT - 1, &chosen->game);
    else if (text_is(key, "words"))
        read_game(value, GAME_WORDS, GAME_JOTTO, &chosen->words);
    else if (text_is(key, "match"))
        read_game(value, GAME_COMPUTER_MATCH, GAME_FRIEND_MATCH, &chosen->match);
    else if (text_is(key, "rounds") && text_to_number(text_of(value), 1, MAX_ROUNDS, &number))
        chosen->rounds = (int)number;
    else if (text_is(key, "level"))
        chosen->level = name_among(value, puzzle_levels, PUZZLE_ANY, chosen->level);
    else if (text_is(key, "checks"))
        chosen->checking = name_among(value, checkings, LENGTH(checkings), chosen->checking);
    else if (text_is(key, "theme"))
        chosen->theme = name_among(value, themes, LENGTH(themes), chosen->theme);
    else if (text_is(key, "strategy"))
        strategy_named(value, &chosen->strategy);
    else if (text_is(key, "board"))
        chosen->board = named ? (int)(named - named_rules_table) : PRESET_OWN;
}

/* Version 1 numbers these three, in the order of its menu. */
static void read_numbered_line(struct text key, uint64_t number, struct choices *chosen)
{
    static const char *const modes[] = {
        "code",           "slippery",     "puzzle", "quest", "friend", "computer-guesses",
        "computer-match", "friend-match", "watch",  "assist"};
    if (text_is(key, "mode") && number < LENGTH(modes)) {
        read_line(text_of("play"), modes[number], chosen);
        read_line(text_of("match"), modes[number], chosen);
    } else if (number < PUZZLE_ANY) {
        read_line(key, text_is(key, "level") ? puzzle_levels[number] : checkings[number], chosen);
    }
}

static bool copy_name(char name[MAX_MENU_NAME + 1], const char *text)
{
    return snprintf(name, MAX_MENU_NAME + 1, "%s", text ? text : "") <= MAX_MENU_NAME;
}

bool choices_read(struct text bytes, struct choices *choices)
{
    struct choices read = choices_default();
    uint64_t version, number;
    if (!keyed_take_number(&bytes, "choices", CHOICES_VERSION, &version))
        return false;
    for (struct text rest = bytes, line; (line = keyed_take_line(&rest)).length > 0; bytes = rest) {
        const struct text key = text_take_word(&line);
        if (text_is(key, "game"))
            break;
        read_line(key, escape(line).text, &read);
        if (version == 1 && text_to_number(line, 0, UINT64_MAX, &number))
            read_numbered_line(key, number, &read);
    }
    struct game_reader reader;
    const struct header *header = &reader.parser.header;
    game_reader_open_memory(&reader, bytes);
    if (game_reader_peek(&reader) != LINE_END || !copy_name(read.name, header->breaker) ||
        !copy_name(read.friend, header->maker))
        return false;
    read.own = header->rules;
    if (version == 1)
        read.board = preset_of(&read.own);
    *choices = read;
    return true;
}
