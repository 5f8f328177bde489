/* The list of heroes, and the form that makes or edits one. */
#include "base/array.h"
#include "board/quest/draw.h"
#include "text/width.h"

enum { SHEET_WIDTH = 30, SHEET_GAP = 3, CARD_WIDTH = 76, CARD_HEIGHT = 21, LEAST_LIST_WIDTH = 30 };

/* Splits a card in two, and returns a pen for the right part. A narrow card loses that part. */
static struct pen split_card(struct pen *pen, int least_left)
{
    struct box right = pen->box;
    right.width = pen->box.width >= least_left + SHEET_GAP + SHEET_WIDTH ? SHEET_WIDTH : 0;
    right.x += pen->box.width - right.width;
    pen->box.width -= right.width ? right.width + SHEET_GAP : 0;
    struct pen sheet = pen_in(pen->canvas, right);
    sheet.y = pen->y;
    return sheet;
}

static void write_stat(struct pen *pen, const char *label, int value)
{
    pen_print(pen, INK_LABEL, "%s", label);
    write_at_right(pen, INK_BRIGHT, message("%d", value).text);
}

/* The hero as the campaign takes it. */
static void write_sheet(struct pen *pen, const struct character *hero)
{
    const struct hero_stats stats = hero_stats(hero, NEW_HERO_LIFE);
    const struct class_traits *traits = class_traits(hero->hero_class);
    const int indent = FIGURE_WIDTH + SHEET_GAP;
    if (pen->box.width == 0)
        return;
    draw_figure(*pen, class_figure(hero->hero_class), 1, INK_PLAIN);
    struct pen beside = pen_in(
        pen->canvas, (struct box){pen->x + indent, pen->y, pen->box.width - indent, FIGURE_HEIGHT});
    write_stat(&beside, "Life", stats.life);
    write_stat(&beside, "Attack", stats.attack);
    write_stat(&beside, "Defense", stats.defense);
    write_stat(&beside, "Campaigns won", hero->victories);
    write_stat(&beside, "Best run", hero->best);
    pen->y += FIGURE_HEIGHT + 1;
    write_experience(pen, hero->experience);
    write_wrapped(pen, INK_LABEL,
                  message("A %s's special does %d damage, stuns, and %s.", traits->name,
                          SPECIAL_DAMAGE, traits->special)
                      .text);
}

static void write_list(struct pen *pen, const struct quest_page *page)
{
    const int count = (int)roster_count(&page->roster, true), chosen = (int)page->chosen;
    const int room = pen->box.y + pen->box.height - pen->y - 1;
    const int pitch = 2 * count <= room ? 2 : 1;
    const int first = max(min(chosen - room / 2, count - room), 0);
    for (int i = first; i < min(count, first + room); i++, pen->y += pitch - 1) {
        const struct character *hero = roster_at(&page->roster, true, (size_t)i);
        const struct problem kind = message("%s, level %d ", class_traits(hero->hero_class)->name,
                                            level_of(hero->experience));
        canvas_link(pen->canvas, (struct box){pen->x, pen->y, pen->box.width, 1},
                    (struct key){i == chosen ? DO_ENTER : DO_ITEM, i});
        mark_line(pen, i == chosen);
        pen_format(
            pen, i == chosen, INK_BRIGHT, "%s",
            shorten(escape(text_of(hero->name.text)), pen->box.width - 3 - (int)strlen(kind.text))
                .text);
        write_at_right(pen, INK_LABEL, kind.text);
    }
    if (first + room < count)
        pen_print(pen, INK_LABEL, "  ▼ %d more", count - first - room);
}

static void draw_welcome(struct pen *pen, const struct quest_page *page)
{
    const struct tip tips[] = {{"Enter", "new hero", {DO_ENTER, 0}},
                               letter_tip('?', "help"),
                               letter_tip('m', "menu"),
                               letter_tip('q', "quit")};
    const int step = FIGURE_WIDTH + SHEET_GAP;
    pen->y++;
    pen_center(pen, CLASS_COUNT * step - SHEET_GAP);
    for (enum hero_class one = 0; one < CLASS_COUNT; one++, pen->x += step) {
        draw_figure(*pen, class_figure(one), 1, INK_PLAIN);
        struct pen label =
            pen_in(pen->canvas, (struct box){pen->x, pen->y + FIGURE_HEIGHT, FIGURE_WIDTH, 1});
        write_centered(&label, INK_LABEL, false, class_traits(one)->name);
    }
    pen->y += FIGURE_HEIGHT + 2;
    write_centered(pen, INK_BRIGHT, false, "Every creature here hides a code.");
    write_centered(pen, INK_BRIGHT, false, "Crack it, and the creature falls.");
    draw_card_footer(pen, page, "You have no hero yet.", tips, LENGTH(tips));
}

void draw_heroes(struct canvas *canvas, const struct quest_page *page)
{
    const struct character *hero = roster_at(&page->roster, true, page->chosen);
    struct pen pen = draw_card(canvas, CARD_WIDTH, CARD_HEIGHT, "The Locked Halls");
    const struct pen card = pen;
    const bool roomy = pen.box.height >= CARD_HEIGHT - 2;
    pen.y += 1 + roomy;
    draw_banner(&pen, canvas->unicode && roomy ? SHAPE_ROUND : SHAPE_FLAT, 1, "QUEST");
    pen_next_line(&pen);
    pen.y += 1 + roomy;
    if (!hero) {
        draw_welcome(&pen, page);
        return;
    }
    struct pen sheet = split_card(&pen, LEAST_LIST_WIDTH);
    write_list(&pen, page);
    write_sheet(&sheet, hero);

    const int fight = hero->saved.state.fight + (hero->saved.enemy_life == 0);
    const struct problem prompt =
        page->enter_is_endless ? message("Choose a hero for an endless run.")
        : hero->saved.state.fight == 0
            ? message("The campaign has %d fights, saved as you play.", CAMPAIGN_FIGHTS)
            : message("Campaign saved at fight %d of %d; r starts anew.", fight, CAMPAIGN_FIGHTS);
    const struct tip tips[] = {
        {"Enter", page->enter_is_endless ? "endless" : "campaign", {DO_ENTER, 0}},
        page->enter_is_endless ? letter_tip('c', "campaign") : letter_tip('f', "endless"),
        letter_tip('n', "new"),
        letter_tip('e', "edit"),
        letter_tip('d', "delete"),
        letter_tip('m', "menu"),
        letter_tip('q', "quit"),
    };
    draw_card_footer(&card, page, prompt.text, tips, LENGTH(tips));
}

static void write_label(struct pen *pen, const struct hero_form *form, enum hero_field field,
                        const char *label)
{
    mark_line(pen, form->field == field);
    pen_print(pen, INK_LABEL, "%-8s", label);
}

static void write_choice(struct pen *pen, const struct hero_form *form, enum hero_field field,
                         const char *label, const char *value)
{
    write_label(pen, form, field, label);
    pen->click = (struct key){DO_ITEM_BACK, (int)field};
    pen_print(pen, INK_GOLD, "◂ ");
    pen->click.action = DO_ITEM;
    pen_print_bold(pen, INK_BRIGHT, "%s", value);
    pen_print(pen, INK_GOLD, " ▸");
    pen->click = (struct key){0};
    pen_next_line(pen);
    pen->y++;
}

/* The end of a long name stays in view, since that is where it is typed. */
static void write_name(struct pen *pen, const struct hero_form *form)
{
    canvas_link(pen->canvas, (struct box){pen->x, pen->y, pen->box.width, 1},
                (struct key){DO_ITEM, HERO_NAME});
    write_label(pen, form, HERO_NAME, "Name");
    struct text name = text_of(form->hero.name.text);
    while (name.length > 0 && text_width(name) >= pen->box.x + pen->box.width - pen->x)
        name = text_after(name, text_character_length(name));
    pen_print_bold(pen, INK_BRIGHT, "%.*s", (int)name.length, name.bytes);
    pen_print_line(pen, INK_GOLD, form->field == HERO_NAME ? "_" : "");
    pen->y++;
}

void draw_hero_form(struct canvas *canvas, const struct quest_page *page)
{
    enum { FORM_HEIGHT = 16, LEAST_FORM_WIDTH = 34 };
    static const char *const prompts[] = {
        [HERO_NAME] = "Type a name.",
        [HERO_CLASS] = "Each class's special helps in its own way.",
        [HERO_ATTACK] = "They share a budget: hit harder, or last longer.",
        [HERO_LIFE] = "The campaign is balanced for a life of 100.",
    };
    const struct hero_form *form = &page->form;
    const struct character *hero = &form->hero;
    struct pen pen =
        draw_card(canvas, CARD_WIDTH, FORM_HEIGHT, hero->id ? "Edit a hero" : "A new hero");
    const struct pen card = pen;
    pen.y++;
    struct pen sheet = split_card(&pen, LEAST_FORM_WIDTH);
    write_sheet(&sheet, hero);
    pen.y++;
    write_name(&pen, form);
    write_choice(&pen, form, HERO_CLASS, "Class", class_traits(hero->hero_class)->name);
    write_choice(&pen, form, HERO_ATTACK, "Attack",
                 message("%d, with defense %d", hero->attack, hero->defense).text);
    if (hero_form_last_field(form) == HERO_LIFE)
        write_choice(&pen, form, HERO_LIFE, "Life", message("%d", hero->life).text);
    const struct tip tips[] = {{"↑↓", "choose", {DO_DOWN, 0}},
                               {"←→", "change", {DO_RIGHT, 0}},
                               {"Enter", "save", {DO_ENTER, 0}},
                               {"Esc", "back", {DO_ESCAPE, 0}}};
    draw_card_footer(&card, page, prompts[form->field], tips, LENGTH(tips));
}
