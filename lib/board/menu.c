#include "board/menu.h"

#include "board/play/presets.h"

static const struct mode_seats {
    enum player_kind maker, breaker;
    bool match, assist;
} seats[MODE_COUNT] = {
    [MODE_CODE] = {PLAYER_COMPUTER, PLAYER_HUMAN, false, false},
    [MODE_EVIL] = {PLAYER_EVIL, PLAYER_HUMAN, false, false},
    [MODE_PUZZLE] = {PLAYER_COMPUTER, PLAYER_HUMAN, false, false},
    [MODE_FRIEND] = {PLAYER_HUMAN, PLAYER_HUMAN, false, false},
    [MODE_COMPUTER_BREAKS] = {PLAYER_HUMAN, PLAYER_COMPUTER, false, false},
    [MODE_COMPUTER_MATCH] = {PLAYER_COMPUTER, PLAYER_HUMAN, true, false},
    [MODE_FRIEND_MATCH] = {PLAYER_HUMAN, PLAYER_HUMAN, true, false},
    [MODE_WATCH] = {PLAYER_COMPUTER, PLAYER_COMPUTER, false, false},
    [MODE_ASSIST] = {PLAYER_HUMAN, PLAYER_HUMAN, false, true},
};

bool menu_offers(const struct menu *menu, enum menu_item item)
{
    const bool listed = menu->chosen.rules.secrets.count > 0;
    if (item_is_saved(item))
        return (int)(item - ITEM_FIRST_SAVED) < menu->unfinished_count;
    if (item >= ITEM_LIST && item <= ITEM_REPEATS)
        return listed == (item == ITEM_LIST);
    return item != ITEM_RESUME || menu->can_resume;
}

enum menu_item item_of_mode(enum game_mode mode)
{
    return (enum menu_item)(ITEM_FIRST_MODE + (int)mode);
}

bool item_is_mode(enum menu_item item)
{
    return item >= ITEM_FIRST_MODE && item < ITEM_RESUME;
}

bool item_is_saved(enum menu_item item)
{
    return item >= ITEM_FIRST_SAVED && item < ITEM_PRESET;
}

bool item_is_name(enum menu_item item)
{
    return item == ITEM_NAME || item == ITEM_FRIEND;
}

bool item_has_choices(enum menu_item item)
{
    return item >= ITEM_PRESET && item <= ITEM_ROUNDS;
}

/* Under marks one row at a time solves any puzzle, so all of them are easy. */
const char *menu_level(const struct menu *menu)
{
    static const char *const levels[PUZZLE_LEVELS] = {"easy", "medium", "hard"};
    return levels[menu->chosen.rules.scoring == SCORING_MARKS ? 0 : menu->chosen.level];
}

/* Steps within a range, and wraps around at its ends. */
static int wrap(int value, int step, int least, int most)
{
    const int size = most - least + 1;
    return least + (value - least + step + size) % size;
}

static bool is_too_large(int pegs, int colors, bool unique)
{
    struct rules rules = rules_of_size(pegs, colors);
    struct problem ignored;
    rules.unique = unique;
    return !rules_check_size(&rules, &ignored);
}

/* The tries follow the board's size until the user changes them. Changing either number may change
 * the other: without repeats there must be a colour for every peg, and a board may have only so
 * many codes. */
static void resize(struct choices *chosen, int pegs, int colors, bool unique)
{
    const struct rules old = chosen->rules;
    const bool keeps_colors = colors != old.colors;
    if (unique && pegs > colors && keeps_colors)
        pegs = colors;
    else if (unique && pegs > colors)
        colors = pegs;
    while (is_too_large(pegs, colors, unique)) {
        pegs -= keeps_colors;
        colors -= !keeps_colors;
    }
    const struct rules plain = rules_of_size(pegs, colors);
    struct rules rules = colors == old.colors ? old : plain;
    rules.pegs = pegs;
    rules.unique = unique;
    rules.scoring = old.scoring;
    rules.tries = old.tries == rules_of_size(old.pegs, old.colors).tries ? plain.tries : old.tries;
    choices_set_rules(chosen, rules);
}

static void change_preset(struct menu *menu, int step)
{
    const int last = menu->words ? PRESET_WORDS : PRESET_WORDS - 1;
    const int now = (int)preset_of(&menu->chosen.rules);
    const enum preset next = (enum preset)(now > last ? PRESET_CLASSIC : wrap(now, step, 0, last));
    choices_set_rules(&menu->chosen,
                      menu->words && next == PRESET_WORDS ? *menu->words : preset_rules(next));
}

static void change(struct menu *menu, int step)
{
    struct choices *chosen = &menu->chosen;
    struct rules *rules = &chosen->rules;
    switch (menu->item) {
    case ITEM_PRESET:
        change_preset(menu, step);
        break;
    case ITEM_PEGS:
        resize(chosen, wrap(rules->pegs, step, 1, MAX_PEGS), rules->colors, rules->unique);
        break;
    case ITEM_COLORS:
        resize(chosen, rules->pegs, wrap(rules->colors, step, MIN_COLORS, MAX_BOARD_COLORS),
               rules->unique);
        break;
    case ITEM_REPEATS:
        resize(chosen, rules->pegs, rules->colors, !rules->unique);
        break;
    case ITEM_TRIES:
        rules->tries = wrap(rules->tries, step, 1, MAX_TRIES);
        break;
    case ITEM_SCORING:
        rules->scoring = (enum scoring_id)wrap((int)rules->scoring, step, 0, SCORING_COUNT - 1);
        break;
    case ITEM_CHECKS:
        chosen->checking = (enum checking)wrap((int)chosen->checking, step, 0, CHECKING_COUNT - 1);
        break;
    case ITEM_LEVEL:
        chosen->level = wrap(chosen->level, step, 0, PUZZLE_LEVELS - 1);
        break;
    case ITEM_STRATEGY:
        do
            chosen->strategy =
                (enum strategy)wrap((int)chosen->strategy, step, 0, STRATEGY_COUNT - 1);
        while (!strategy_is_fast(chosen->strategy, rules));
        break;
    case ITEM_ROUNDS:
        chosen->rounds = wrap(chosen->rounds, step, 1, MAX_ROUNDS);
        break;
    default:
        break;
    }
}

static void move(struct menu *menu, int step)
{
    do
        menu->item = (enum menu_item)wrap((int)menu->item, step, 0, ITEM_COUNT - 1);
    while (!menu_offers(menu, menu->item));
}

bool menu_takes_text(const struct menu *menu, int byte)
{
    return item_is_name(menu->item) && (menu->editing || !strchr("q?jk", byte));
}

static bool continues_character(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

static void edit_name(struct menu *menu, struct key key)
{
    char *name = menu->item == ITEM_NAME ? menu->chosen.name : menu->chosen.friend;
    size_t length = strlen(name);
    menu->editing = true;
    if (key.action == DO_ERASE) {
        while (length > 0 && continues_character(name[--length]))
            continue;
    } else if (continues_character((char)key.value)
                   ? length < MAX_MENU_NAME && !text_is_printable(text_of(name))
                   : length + sizeof "\U0010FFFF" <= sizeof menu->chosen.name) {
        name[length++] = (char)key.value;
    }
    name[length] = '\0';
}

/* Enter on a setting starts the last mode again, to save moving there. A click changes the setting.
 */
static enum menu_item choose(struct menu *menu, bool clicked, bool was_editing)
{
    if (item_is_name(menu->item) && was_editing && !clicked)
        move(menu, +1);
    else if (item_is_name(menu->item))
        menu->editing = true;
    else if (!item_has_choices(menu->item))
        return menu->item;
    else if (clicked)
        change(menu, +1);
    else
        return item_of_mode(menu->chosen.mode);
    return ITEM_COUNT;
}

enum menu_item menu_key(struct menu *menu, struct key key)
{
    const bool was_editing = menu->editing;
    menu->editing = false;
    if (key.action == DO_ITEM || key.action == DO_ITEM_BACK)
        menu->item = (enum menu_item)key.value;
    if (!was_editing)
        key = key_with_arrows_for_letters(key);
    const bool sideways =
        key.action == DO_LEFT || key.action == DO_ITEM_BACK || key.action == DO_RIGHT;

    if (item_is_name(menu->item) && (key.action == DO_TYPE || key.action == DO_ERASE))
        edit_name(menu, key);
    else if (key.action == DO_ENTER || key.action == DO_ITEM)
        return choose(menu, key.action == DO_ITEM, was_editing);
    else if (key.action == DO_TYPE && key.value == ' ')
        return choose(menu, true, false);
    else if (sideways && item_has_choices(menu->item))
        change(menu, key.action == DO_RIGHT ? +1 : -1);
    else if (sideways || key.action == DO_TAB)
        menu->item = menu->item < ITEM_PRESET ? ITEM_PRESET : item_of_mode(menu->chosen.mode);
    else if (key.action == DO_UP || key.action == DO_DOWN || key.action == DO_SCROLL)
        move(menu, key.action == DO_UP || key.value < 0 ? -1 : +1);
    else if (key.action == DO_HOME || key.action == DO_END)
        menu->item = key.action == DO_HOME ? ITEM_DAILY : ITEM_QUIT;
    return ITEM_COUNT;
}

struct setup menu_setup(const struct menu *menu, enum menu_item item)
{
    const struct choices *chosen = &menu->chosen;
    const struct mode_seats *mode = &seats[item_is_mode(item) ? item - ITEM_FIRST_MODE : MODE_CODE];
    struct setup setup = {
        .rules = chosen->rules,
        .players = {[ROLE_MAKER].kind = mode->maker, [ROLE_BREAKER].kind = mode->breaker},
        .rounds = mode->match ? chosen->rounds : 0,
        .assist = mode->assist,
        .checking = chosen->checking,
    };
    if (!item_is_mode(item))
        setup.daily = clock_today();
    if (item == ITEM_DAILY_PUZZLE || item == item_of_mode(MODE_PUZZLE))
        setup.puzzle = puzzle_name_of(item == ITEM_DAILY_PUZZLE ? ANY_PUZZLE : menu_level(menu));
    for (enum role role = 0; role < ROLE_COUNT; role++) {
        struct player *player = &setup.players[role];
        const bool is_friend = role == ROLE_MAKER && mode->breaker == PLAYER_HUMAN;
        if (player->kind == PLAYER_HUMAN)
            strcpy(player->text, is_friend ? chosen->friend : chosen->name);
        else if (player->kind == PLAYER_COMPUTER)
            snprintf(player->text, sizeof player->text, "%s", strategy_name(chosen->strategy));
    }
    return setup;
}
