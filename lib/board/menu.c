#include "board/menu.h"

#include "base/array.h"

enum { DEFAULT_ROUNDS = 3 };

static const struct menu_mode {
    const char *label, *explanation;
    enum player_kind maker, breaker;
    bool match, assist;
} modes[] = {
    {"Break the computer's code", "Classic Mastermind: the computer hides a code, and you find it.",
     PLAYER_COMPUTER, PLAYER_HUMAN, false, false},
    {"Break the evil maker's code", "It never lies, but it changes its code to stay ahead of you.",
     PLAYER_EVIL, PLAYER_HUMAN, false, false},
    {"Break a friend's code", "Your friend types a code unseen, and hands you the keyboard.",
     PLAYER_HUMAN, PLAYER_HUMAN, false, false},
    {"The computer breaks yours", "Type a code, or keep it in your head and score by hand.",
     PLAYER_HUMAN, PLAYER_COMPUTER, false, false},
    {"Match against the computer", "Take turns to hide and to break. Fewer tries in all wins.",
     PLAYER_COMPUTER, PLAYER_HUMAN, true, false},
    {"Match against a friend", "Take turns to hide and to break. Fewer tries in all wins.",
     PLAYER_HUMAN, PLAYER_HUMAN, true, false},
    {"Watch the computer play", "See how a strategy narrows the codes down.", PLAYER_COMPUTER,
     PLAYER_COMPUTER, false, false},
    {"Assist at a real board", "Type each guess and its score, and see what follows from them.",
     PLAYER_HUMAN, PLAYER_HUMAN, false, true},
};

static const struct {
    const char *label, *explanation;
} items[ITEM_COUNT] = {
    [ITEM_PLAY] = {"Play", NULL},
    [ITEM_RESUME] = {"Resume", "Go on with the game that you left unfinished."},
    [ITEM_DAILY] = {"Daily code", "Today's code is the same for everyone who plays this board."},
    [ITEM_MODE] = {"Mode", NULL},
    [ITEM_NAME] = {"Your name", "Type a name, or leave it empty."},
    [ITEM_FRIEND] = {"Friend", "Type a name, or leave it empty."},
    [ITEM_STRATEGY] = {"Strategy", NULL},
    [ITEM_ROUNDS] = {"Rounds", "In each round, both players break one code."},
    [ITEM_LIST] = {"List", "The secrets come from a list, which sets the pegs and the colours."},
    [ITEM_PEGS] = {"Pegs", "The length of the code."},
    [ITEM_COLORS] = {"Colours", "How many colours a peg can have."},
    [ITEM_REPEATS] = {"Repeats", "Whether a colour may stand twice, in the code and in a guess."},
    [ITEM_TRIES] = {"Tries", "How many guesses the breaker has."},
    [ITEM_SCORING] = {"Scoring", NULL},
    [ITEM_STATISTICS] = {"Statistics", "Your wins, your streak, and the tries that you needed."},
    [ITEM_HELP] = {"How to play", "The rules and the keys, on one page."},
    [ITEM_QUIT] = {"Quit", "An unfinished game is kept for next time."},
};

static const struct {
    const char *label, *explanation;
} scorings[SCORING_COUNT] = {
    [SCORING_PEGS] = {"black and white",
                      "A score counts the pegs in the right place, and those in a wrong one."},
    [SCORING_BLACKS] = {"blacks only",
                        "A score counts only the pegs in the right place, which is harder."},
    [SCORING_MARKS] = {"marks",
                       "Each peg is marked as right, elsewhere or neither, which is easier."},
};

struct menu menu_new(const struct rules *rules)
{
    return (struct menu){
        .strategy = strategy_default(rules), .rounds = DEFAULT_ROUNDS, .rules = *rules};
}

bool menu_offers(const struct menu *menu, enum menu_item item)
{
    const struct menu_mode *mode = &modes[menu->mode];
    const int people = (mode->maker == PLAYER_HUMAN) + (mode->breaker == PLAYER_HUMAN);
    switch (item) {
    case ITEM_RESUME:
        return menu->can_resume;
    case ITEM_NAME:
        return people > 0;
    case ITEM_FRIEND:
        return people == 2 && !mode->assist;
    case ITEM_STRATEGY:
        return mode->breaker == PLAYER_COMPUTER || (mode->match && people == 1);
    case ITEM_ROUNDS:
        return mode->match;
    case ITEM_LIST:
        return menu->rules.secrets.count > 0;
    case ITEM_PEGS:
    case ITEM_COLORS:
    case ITEM_REPEATS:
        return menu->rules.secrets.count == 0;
    default:
        return true;
    }
}

bool item_has_choices(enum menu_item item)
{
    return item == ITEM_MODE || (item >= ITEM_STRATEGY && item <= ITEM_SCORING);
}

bool item_is_name(enum menu_item item)
{
    return item == ITEM_NAME || item == ITEM_FRIEND;
}

const char *scoring_label(enum scoring scoring)
{
    return scorings[scoring].label;
}

const char *item_label(enum menu_item item)
{
    return items[item].label;
}

static struct escaped format_number(int number)
{
    struct escaped shown;
    snprintf(shown.text, sizeof shown.text, "%d", number);
    return shown;
}

struct escaped menu_value(const struct menu *menu, enum menu_item item)
{
    switch (item) {
    case ITEM_MODE:
        return escape(text_of(modes[menu->mode].label));
    case ITEM_NAME:
    case ITEM_FRIEND:
        return escape(text_of(item == ITEM_NAME ? menu->name : menu->friend));
    case ITEM_STRATEGY:
        return escape(text_of(strategy_name(menu->strategy)));
    case ITEM_ROUNDS:
        return format_number(menu->rounds);
    case ITEM_LIST:
        return format_number((int)menu->rules.secrets.count);
    case ITEM_SCORING:
        return escape(text_of(scoring_label(menu->rules.scoring)));
    case ITEM_PEGS:
        return format_number(menu->rules.pegs);
    case ITEM_COLORS:
        return format_number(menu->rules.colors);
    case ITEM_REPEATS:
        return escape(text_of(menu->rules.unique ? "not allowed" : "allowed"));
    case ITEM_TRIES:
        return format_number(menu->rules.tries);
    default:
        return (struct escaped){""};
    }
}

const char *menu_explain(const struct menu *menu)
{
    if (menu->item == ITEM_STRATEGY)
        return strategy_summary(menu->strategy);
    if (menu->item == ITEM_SCORING)
        return scorings[menu->rules.scoring].explanation;
    const char *explanation = items[menu->item].explanation;
    return explanation ? explanation : modes[menu->mode].explanation;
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

/* The tries and the strategy follow the board's size until the user changes them. Changing either
 * number may change the other: without repeats there must be a colour for every peg, and a board
 * may have only so many codes. */
static void resize(struct menu *menu, int pegs, int colors, bool unique)
{
    const struct rules old = menu->rules;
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
    menu->rules = colors == old.colors ? old : plain;
    menu->rules.pegs = pegs;
    menu->rules.unique = unique;
    menu->rules.scoring = old.scoring;
    menu->rules.tries =
        old.tries == rules_of_size(old.pegs, old.colors).tries ? plain.tries : old.tries;
    if (menu->strategy == strategy_default(&old) || !strategy_is_fast(menu->strategy, &menu->rules))
        menu->strategy = strategy_default(&menu->rules);
}

static void change(struct menu *menu, int step)
{
    struct rules *rules = &menu->rules;
    switch (menu->item) {
    case ITEM_MODE:
        menu->mode = wrap(menu->mode, step, 0, (int)LENGTH(modes) - 1);
        break;
    case ITEM_STRATEGY:
        do
            menu->strategy = (enum strategy)wrap((int)menu->strategy, step, 0, STRATEGY_COUNT - 1);
        while (!strategy_is_fast(menu->strategy, rules));
        break;
    case ITEM_ROUNDS:
        menu->rounds = wrap(menu->rounds, step, 1, MAX_ROUNDS);
        break;
    case ITEM_PEGS:
        resize(menu, wrap(rules->pegs, step, 1, MAX_PEGS), rules->colors, rules->unique);
        break;
    case ITEM_COLORS:
        resize(menu, rules->pegs, wrap(rules->colors, step, MIN_COLORS, MAX_COLORS), rules->unique);
        break;
    case ITEM_REPEATS:
        resize(menu, rules->pegs, rules->colors, !rules->unique);
        break;
    case ITEM_SCORING:
        rules->scoring = (enum scoring)wrap((int)rules->scoring, step, 0, SCORING_COUNT - 1);
        break;
    case ITEM_TRIES:
        rules->tries = wrap(rules->tries, step, 1, MAX_TRIES);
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
    return item_is_name(menu->item) && (menu->editing || (byte != 'q' && byte != '?'));
}

static bool continues_character(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

static void edit_name(struct menu *menu, struct key key)
{
    char *name = menu->item == ITEM_NAME ? menu->name : menu->friend;
    size_t length = strlen(name);
    menu->editing = true;
    if (key.action == DO_ERASE) {
        while (length > 0 && continues_character(name[--length]))
            continue;
    } else if (continues_character((char)key.value)
                   ? length < MAX_MENU_NAME && !text_is_printable(text_of(name))
                   : length + sizeof "\U0010FFFF" <= sizeof menu->name) {
        name[length++] = (char)key.value;
    }
    name[length] = '\0';
}

/* Enter on a setting starts the game, to save moving to Play. A click changes the setting. */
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
        return ITEM_PLAY;
    return ITEM_COUNT;
}

enum menu_item menu_key(struct menu *menu, struct key key)
{
    const bool was_editing = menu->editing;
    menu->editing = false;
    if (key.action == DO_ITEM || key.action == DO_ITEM_BACK)
        menu->item = (enum menu_item)key.value;

    if (item_is_name(menu->item) && (key.action == DO_TYPE || key.action == DO_ERASE))
        edit_name(menu, key);
    else if (key.action == DO_ENTER || key.action == DO_ITEM)
        return choose(menu, key.action == DO_ITEM, was_editing);
    else if (key.action == DO_TYPE && key.value == ' ')
        return choose(menu, true, false);
    else if (key.action == DO_LEFT || key.action == DO_ITEM_BACK || key.action == DO_RIGHT)
        change(menu, key.action == DO_RIGHT ? +1 : -1);
    else if (key.action == DO_UP || key.action == DO_DOWN || key.action == DO_SCROLL)
        move(menu, key.action == DO_UP || key.value < 0 ? -1 : +1);
    else if (key.action == DO_HOME || key.action == DO_END)
        menu->item = key.action == DO_HOME ? ITEM_PLAY : ITEM_QUIT;
    return ITEM_COUNT;
}

struct setup menu_setup(const struct menu *menu, enum menu_item item)
{
    const struct menu_mode *mode = &modes[item == ITEM_DAILY ? 0 : menu->mode];
    struct setup setup = {
        .rules = menu->rules,
        .players = {[ROLE_MAKER].kind = mode->maker, [ROLE_BREAKER].kind = mode->breaker},
        .rounds = mode->match ? menu->rounds : 0,
        .assist = mode->assist,
    };
    for (enum role role = 0; role < ROLE_COUNT; role++) {
        struct player *player = &setup.players[role];
        const bool is_friend = role == ROLE_MAKER && mode->breaker == PLAYER_HUMAN;
        if (player->kind == PLAYER_HUMAN)
            strcpy(player->text, is_friend ? menu->friend : menu->name);
        else if (player->kind == PLAYER_COMPUTER)
            snprintf(player->text, sizeof player->text, "%s", strategy_name(menu->strategy));
    }
    return setup;
}
