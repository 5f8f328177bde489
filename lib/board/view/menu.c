/* The menu page: the games on the left, and the settings on the right. */
#include <inttypes.h>

#include "board/play/presets.h"
#include "board/view/parts.h"

enum { MENU_WIDTH = 76, GAMES_WIDTH = 42, LABEL_WIDTH = 13, USUAL_LINES = 17 };

#define MODE(name) (ITEM_FIRST_MODE + MODE_##name)
static const struct {
    const char *label, *explanation;
} items[ITEM_COUNT] = {
    [ITEM_DAILY] = {"Daily code",
                    "One attempt, at the same code for everyone who plays these rules."},
    [ITEM_DAILY_PUZZLE] = {"Daily puzzle",
                           "One guess, at the same puzzle for everyone who plays these rules."},
    [MODE(CODE)] = {"Break the computer's code", "The computer hides a code, and you find it."},
    [MODE(EVIL)] = {"Break the evil maker's code",
                    "It never lies, but it changes its code to stay ahead of you."},
    [MODE(PUZZLE)] = {"Solve a puzzle",
                      "The rows are given, one code fits them, and you have one guess."},
    [MODE(QUEST)] = {"Quest", "A campaign of fights, in which a good guess hits harder."},
    [MODE(FRIEND)] = {"Break a friend's code",
                      "Your friend types a code unseen, and hands you the keyboard."},
    [MODE(COMPUTER_BREAKS)] = {"The computer breaks yours",
                               "Type a code, or keep it in your head and score by hand."},
    [MODE(COMPUTER_MATCH)] = {"Match against the computer",
                              "Take turns to hide and to break. Fewer tries in all wins."},
    [MODE(FRIEND_MATCH)] = {"Match against a friend",
                            "Take turns to hide and to break. Fewer tries in all wins."},
    [MODE(WATCH)] = {"Watch the computer play", "See how a strategy narrows the codes down."},
    [MODE(ASSIST)] = {"Assist at a real board",
                      "Type each guess and its score, and see what follows from them."},
    [ITEM_RESUME] = {"Back to the replay", "Go back to the board, as Esc does."},
    [ITEM_PRESET] = {"Preset", NULL},
    [ITEM_LIST] = {"List", "The secrets come from a list, which sets the pegs and the colours."},
    [ITEM_PEGS] = {"Pegs", "The length of the code."},
    [ITEM_COLORS] = {"Colours", "How many colours a peg can have."},
    [ITEM_REPEATS] = {"Repeats", "Whether a colour may stand twice, in the code and in a guess."},
    [ITEM_TRIES] = {"Tries", "How many guesses the breaker has."},
    [ITEM_SCORING] = {"Scoring", NULL},
    [ITEM_CHECKS] = {"Checks",
                     "A guess that the rows rule out can get a warning. Hard mode refuses it."},
    [ITEM_LEVEL] = {"Puzzles",
                    "Easy ones yield to one row at a time, medium to two, and hard to more."},
    [ITEM_STRATEGY] = {"Computer", NULL},
    [ITEM_ROUNDS] = {"Rounds", "In each round of a match, both players break one code."},
    [ITEM_NAME] = {"Your name", "Press Enter and type a name. Each name has its own statistics."},
    [ITEM_FRIEND] = {"Friend", "Press Enter and type a name. Each name has its own statistics."},
    [ITEM_STATISTICS] = {"Statistics", "Your wins, your streaks, and your skill over time."},
    [ITEM_HELP] = {"How to play", "The rules and the keys, on one page."},
    [ITEM_QUIT] = {"Quit", "An unfinished game is kept for next time."},
};

const char *scoring_label(enum scoring_id scoring)
{
    return scoring_table[scoring]->label;
}

static const char *kind_of(const struct setup *setup)
{
    const bool person_breaks = setup->players[ROLE_BREAKER].kind == PLAYER_HUMAN;
    if (setup->assist)
        return "Assist, ";
    if (setup_is_solitaire(setup))
        return setup->daily.text[0] ? "Daily " : "";
    if (setup->players[ROLE_MAKER].kind == PLAYER_HUMAN)
        return person_breaks ? "Friend's code, " : "Your code, ";
    if (!person_breaks)
        return "Watching, ";
    return setup_has(setup, PLAYER_EVIL) ? "Evil maker, " : "Program's code, ";
}

static struct problem describe_unfinished(const struct unfinished *game)
{
    const struct setup *setup = &game->setup;
    const bool puzzle = setup->puzzle.text[0];
    const struct escaped rules = rules_title(&setup->rules, puzzle);
    if (puzzle && setup->daily.text[0])
        return message("Daily puzzle %s, %s", setup->daily.text, rules.text);
    if (puzzle)
        return message("Puzzle, %s, %s", setup->puzzle.text, rules.text);
    if (setup->rounds > 0)
        return message("Match, %s, round %d of %d", rules.text,
                       game->games_played / GAMES_PER_ROUND + 1, setup->rounds);
    return message("%s%s%s%s, row %zu of %d", kind_of(setup), setup->daily.text,
                   setup->daily.text[0] ? ", " : "", rules.text, game->rows + 1,
                   setup->rules.tries);
}

static struct problem label_of(const struct board *board, enum menu_item item)
{
    const struct series *series = &board->series;
    if (item_is_saved(item))
        return describe_unfinished(&board->menu.unfinished[item - ITEM_FIRST_SAVED]);
    if (item == ITEM_RESUME && !board->replaying)
        return describe_unfinished(&(struct unfinished){.setup = series->play.setup,
                                                        .rows = play_position(&series->play).count,
                                                        .games_played = series->match.played});
    return message("%s", items[item].label);
}

struct problem menu_explanation(const struct board *board)
{
    const struct menu *menu = &board->menu;
    const struct date today = clock_today();
    if (item_is_saved(menu->item)) {
        const struct setup *setup = &menu->unfinished[menu->item - ITEM_FIRST_SAVED].setup;
        const struct escaped name = name_of(setup, ROLE_BREAKER);
        return message("Go on with this game: %s%s%s.", describe_codes(&setup->rules).text,
                       name.text[0] ? "; the breaker is " : "", name.text);
    }
    if (menu->item <= ITEM_DAILY_PUZZLE &&
        daily_is_over(board_menu_daily(board, menu->item), &today))
        return message("Look at today's game again. The next comes in %s.", describe_wait().text);
    return message("%s", menu->item == ITEM_PRESET ? preset_summary(preset_of(&menu->chosen.rules))
                         : menu->item == ITEM_STRATEGY ? strategy_summary(menu->chosen.strategy)
                         : menu->item == ITEM_SCORING  ? scoring_of(&menu->chosen.rules)->meaning
                                                       : items[menu->item].explanation);
}

static struct problem value_of(const struct menu *menu, enum menu_item item)
{
    const struct choices *chosen = &menu->chosen;
    const struct rules *rules = &chosen->rules;
    switch (item) {
    case ITEM_PRESET:
        return message("%s", preset_name(preset_of(rules)));
    case ITEM_PEGS:
    case ITEM_COLORS:
        return message("%d", item == ITEM_PEGS ? rules->pegs : rules->colors);
    case ITEM_REPEATS:
        return message(rules->unique ? "not allowed" : "allowed");
    case ITEM_TRIES:
    case ITEM_ROUNDS:
        return message("%d", item == ITEM_TRIES ? rules->tries : chosen->rounds);
    case ITEM_SCORING:
        return message("%s", scoring_label(rules->scoring));
    case ITEM_CHECKS:
        return message("%s", checking_name(chosen->checking));
    case ITEM_LEVEL:
        return message("%s", menu_level(menu));
    default:
        return message("%s", strategy_name(chosen->strategy));
    }
}

static void write_choice(struct pen *pen, const struct menu *menu, enum menu_item item,
                         enum ink arrows)
{
    const struct rules *rules = &menu->chosen.rules;
    pen->click = (struct key){DO_ITEM_BACK, (int)item};
    pen_print(pen, arrows, "◂ ");
    pen->click = (struct key){DO_ITEM, (int)item};
    pen_print(pen, INK_BRIGHT, "%s", value_of(menu, item).text);
    pen_print(pen, arrows, " ▸ ");
    const int count = item == ITEM_PEGS ? rules->pegs : item == ITEM_COLORS ? rules->colors : 0;
    const bool spaced = pen->x + 2 * count <= pen->box.x + pen->box.width;
    for (int i = 0; i < count && pen->canvas->shaded; i++, pen->x += spaced)
        pen_print(pen, item == ITEM_PEGS ? INK_HOLE : color_ink(rules, i), "●");
}

static bool has_begun(const struct board *board, const struct setup *daily)
{
    const struct menu *menu = &board->menu;
    bool begun = board_has_game(board) && setup_is_same_daily(daily, &board->series.play.setup);
    for (int i = 0; i < menu->unfinished_count; i++)
        begun |= setup_is_same_daily(daily, &menu->unfinished[i].setup);
    return begun;
}

static void write_daily(struct pen *pen, const struct board *board, enum menu_item item)
{
    const struct daily *daily = board_menu_daily(board, item);
    const struct setup setup = menu_setup(&board->menu, item);
    const uint64_t days = daily_streak(daily, &setup.daily);
    pen->x = pen->box.x + (int)strlen(" > Daily puzzle  ");
    if (!daily_is_over(daily, &setup.daily))
        pen_print(pen, INK_GOLD, has_begun(board, &setup) ? "begun" : "new");
    else if (!position_won(daily_position(daily)))
        pen_print(pen, INK_WRONG, "not solved");
    else if (item == ITEM_DAILY)
        pen_print(pen, INK_WON, "solved in %zu", daily->game.count);
    else
        pen_print(pen, INK_WON, "solved");
    if (days > 0)
        pen_print(pen, INK_LABEL, " ★ %" PRIu64 " day%s", days, plural((long long)days));
}

static void write_item(struct pen pen, const struct board *board, enum menu_item item)
{
    const struct menu *menu = &board->menu;
    const bool chosen = item == menu->item;
    const struct box line = {pen.box.x, pen.y, pen.box.width, 1};
    const struct escaped label =
        shorten(escape(text_of(label_of(board, item).text)), pen.box.width - (int)strlen(" >  "));
    if (pen.y < pen.box.y || pen.y >= pen.box.y + pen.box.height)
        return;
    canvas_link(pen.canvas, line, (struct key){DO_ITEM, (int)item});
    if (chosen) {
        canvas_paint(pen.canvas, line, INK_HIGHLIGHT);
        pen_print_bold(&pen, INK_GOLD, " ▸ %s", label.text);
    } else {
        const bool enter_plays =
            item_has_choices(menu->item) && item == item_of_mode(menu->chosen.mode);
        pen_print(&pen, enter_plays ? INK_GOLD : INK_LABEL, "   %s", label.text);
    }
    pen.x = pen.box.x + LABEL_WIDTH;
    if (item <= ITEM_DAILY_PUZZLE) {
        write_daily(&pen, board, item);
    } else if (item == ITEM_LIST) {
        pen_print(&pen, INK_BRIGHT, "  %s codes",
                  format_count(menu->chosen.rules.secrets.count).text);
    } else if (item_has_choices(item)) {
        write_choice(&pen, menu, item, chosen ? INK_GOLD : INK_HOLE);
    } else if (item_is_name(item)) {
        const char *name = item == ITEM_NAME ? menu->chosen.name : menu->chosen.friend;
        pen_print(&pen, INK_BRIGHT, "  %s",
                  shorten(escape(text_of(name)), pen.box.width - LABEL_WIDTH - 3).text);
        if ((chosen && menu->editing) || !name[0])
            pen_print(&pen, chosen ? INK_GOLD : INK_HOLE, "_");
    }
}

/* The heading that comes before an item; empty for none. */
static struct problem heading_of(const struct board *board, enum menu_item item)
{
    const struct menu *menu = &board->menu;
    const struct date today = clock_today();
    if (item == ITEM_DAILY && (daily_is_over(board_menu_daily(board, ITEM_DAILY), &today) ||
                               daily_is_over(board_menu_daily(board, ITEM_DAILY_PUZZLE), &today)))
        return message("%s, next in %s", today.text, describe_wait().text);
    if (item == ITEM_DAILY)
        return message("Today, %s", today.text);
    if (item == (menu->can_resume ? ITEM_RESUME : ITEM_FIRST_SAVED))
        return message("Unfinished");
    return message("%s", item == ITEM_FIRST_MODE   ? "Play"
                         : item == ITEM_PRESET     ? "Settings"
                         : item == ITEM_STATISTICS ? "More"
                                                   : "");
}

/* Writes the items from `first` up to `end`, and returns the line of the cursor, or 0. */
static int write_column(struct pen *pen, const struct board *board, enum menu_item first,
                        enum menu_item end)
{
    int cursor_y = 0;
    for (enum menu_item item = first; item < end; item++) {
        if (!menu_offers(&board->menu, item))
            continue;
        const struct problem heading = heading_of(board, item);
        if (heading.text[0]) {
            pen_print_bold(pen, INK_FRAME, " %s ", heading.text);
            while (pen->x < pen->box.x + pen->box.width - 1)
                pen_print(pen, INK_SHIELD, "─");
            pen_next_line(pen);
        }
        if (item == board->menu.item)
            cursor_y = pen->y;
        write_item(*pen, board, item);
        pen_next_line(pen);
    }
    return cursor_y;
}

static int lines_of(struct canvas *canvas, const struct board *board, enum menu_item first,
                    enum menu_item end)
{
    struct pen counter = pen_in(canvas, (struct box){0});
    write_column(&counter, board, first, end);
    return counter.y;
}

/* It scrolls so that the line after the cursor is on view. */
static void draw_column(struct canvas *canvas, struct box box, const struct board *board,
                        enum menu_item first, enum menu_item end)
{
    struct pen counter = pen_in(canvas, (struct box){0}), pen = pen_in(canvas, box);
    const int cursor_y = write_column(&counter, board, first, end);
    pen.y -= max(min(cursor_y + 2, counter.y) - box.height, 0);
    write_column(&pen, board, first, end);
    if (pen.y > box.y + box.height) {
        pen = pen_in(canvas, (struct box){box.x + 2, box.y + box.height, box.width, 1});
        pen.click = (struct key){DO_SCROLL, 1};
        pen_print(&pen, INK_LABEL, " ▼ more ");
    }
}

static enum shape logo_shape(const struct canvas *canvas, int width, int spare_lines)
{
    if (canvas->unicode && spare_lines >= 5 && width >= 8 * LOGO_LETTERS + 2)
        return SHAPE_LARGE;
    if (canvas->unicode && spare_lines >= 3 && width >= 6 * LOGO_LETTERS)
        return SHAPE_ROUND;
    return width >= 3 * LOGO_LETTERS ? SHAPE_FLAT : SHAPE_DOT;
}

struct box draw_menu(struct canvas *canvas, struct box room, const struct board *board)
{
    const int width = min(MENU_WIDTH + 2, room.width);
    const enum menu_item split = width >= MENU_WIDTH ? ITEM_PRESET : ITEM_COUNT;
    const int lines = max(lines_of(canvas, board, 0, split), USUAL_LINES);
    const int spare = room.height - lines - 2;
    const enum shape shape = logo_shape(canvas, room.width, spare);
    const int logo_lines = shape_height(shape) + (spare > shape_height(shape));
    const int top = max((spare - logo_lines) / 2, 0);
    const struct box frame = {(room.width - width) / 2, top + logo_lines, width,
                              min(lines + 2, room.height - top - logo_lines)};

    struct pen pen = pen_in(canvas, room);
    pen.y = top + shape_height(shape) / 2;
    draw_banner(&pen, shape, shape_height(shape) > 1, LOGO);
    draw_frame(canvas, frame, INK_FRAME);
    struct box column = {frame.x + 1, frame.y + 1, split == ITEM_COUNT ? width - 2 : GAMES_WIDTH,
                         frame.height - 2};
    draw_column(canvas, column, board, 0, split);
    column.x += column.width;
    column.width = width - 2 - column.width;
    draw_column(canvas, column, board, split, ITEM_COUNT);
    return frame;
}
