/* What is shown between fights: the rewards, the end of a run, and the help. */
#include "base/array.h"
#include "board/quest/draw.h"

enum { CARD_WIDTH = 64, FIGURE_GAP = 3 };

/* Draws a figure at the pen, and returns a pen for the room beside it. */
static struct pen pen_beside(struct pen *pen, const struct figure *figure, enum ink tint)
{
    const int indent = FIGURE_WIDTH + FIGURE_GAP;
    const struct box room = {pen->x + indent, pen->y, pen->box.width - indent, FIGURE_HEIGHT};
    draw_figure(*pen, figure, 1, tint);
    pen->y += FIGURE_HEIGHT + 1;
    return pen_in(pen->canvas, room);
}

static void write_hero(struct pen *pen, const struct run_report *report)
{
    const struct fighter *hero = &report->hero;
    struct pen beside = pen_beside(pen, class_figure(report->character.hero_class),
                                   hero->life > 0 ? INK_PLAIN : INK_HOLE);
    write_life(&beside, hero,
               (struct bar){hero->life, 0, hero->full_life, life_ink(hero->life, hero->full_life)});
    if (report->campaign)
        write_experience(&beside, report->experience);
    pen_print(&beside, INK_LABEL, "Attack %d, defense %d", report->attack, report->defense);
}

/* A mark for each fight: those that are past, the next, and those to come. */
static void write_path(struct pen *pen, int next)
{
    pen_center(pen, 3 * CAMPAIGN_FIGHTS - 2);
    for (int fight = 1; fight <= CAMPAIGN_FIGHTS; fight++) {
        const enum ink ink = fight < next ? INK_WON : fight == next ? INK_GOLD : INK_HOLE;
        pen_print(pen, ink, "%s%s", fight > 1 ? "──" : "",
                  fight == CAMPAIGN_FIGHTS ? "★"
                  : fight < next           ? "●"
                                           : "○");
    }
    pen_next_line(pen);
}

void draw_rewards(struct canvas *canvas, const struct quest_page *page)
{
    enum { HEIGHT = 20 };
    const struct run_report *report = &page->session.report;
    const struct quest_stage *next = stage_of(report->next_fight);
    struct pen pen = draw_card(canvas, CARD_WIDTH, HEIGHT, "Choose a reward");
    const bool roomy = pen.box.height == HEIGHT - 2;
    pen.y += roomy;
    write_hero(&pen, report);
    for (enum reward reward = 0; (int)reward < OFFER_COUNT; reward++) {
        canvas_link(canvas, (struct box){pen.x, pen.y, pen.box.width, 1},
                    (struct key){DO_TYPE, '1' + (int)reward});
        mark_line(&pen, reward == page->session.reward);
        pen_print_bold(&pen, INK_GOLD, "%d ", reward + 1);
        pen_print_line(&pen, INK_BRIGHT, report->offers[reward].text);
    }
    pen.y++;
    struct pen beside = pen_beside(&pen, enemy_figure(next->enemy), INK_PLAIN);
    const struct rules rules = stage_rules(next);
    pen_print(&beside, INK_LABEL, "Next: ");
    pen_print_bold(&beside, INK_BRIGHT, "%s", enemy_flavor(next->enemy)->name.text);
    pen_next_line(&beside);
    pen_print_line(
        &beside, INK_LABEL,
        message("%d life, %d pegs, %d colours", next->life, rules.pegs, rules.colors).text);
    write_wrapped(&beside, INK_GOLD, next->rule);
    write_path(&pen, report->next_fight);
    const struct tip tips[] = {{"↑↓", "choose", {DO_DOWN, 0}},
                               {"Enter", "take it", {DO_ENTER, 0}},
                               letter_tip('m', "heroes"),
                               letter_tip('q', "quit")};
    draw_card_footer(&pen, page, "The campaign is saved: leave at any time.", tips, LENGTH(tips));
}

void draw_ending(struct canvas *canvas, const struct quest_page *page)
{
    enum { HEIGHT = 18 };
    const struct run_report *report = &page->session.report;
    struct pen pen = draw_card(canvas, CARD_WIDTH, HEIGHT,
                               report->campaign ? "End of the campaign" : "End of the run");
    pen.y += 2;
    draw_banner(&pen, canvas->unicode ? SHAPE_ROUND : SHAPE_FLAT, 1,
                report->victory ? "VICTORY" : "DEFEAT");
    pen_next_line(&pen);
    pen.y += 2;
    write_hero(&pen, report);
    if (report->campaign)
        write_path(&pen, report->fight.number + report->victory);
    pen.y++;
    write_wrapped(&pen, INK_BRIGHT,
                  report->victory ? "The Codemaker is beaten, and the Locked Halls stand open."
                                  : report->sentence.text);
    const struct tip tips[] = {{"Enter", "heroes", {DO_ENTER, 0}}, letter_tip('q', "quit")};
    draw_card_footer(&pen, page, report->campaign ? "Your level lasts into the next campaign." : "",
                     tips, LENGTH(tips));
}

static void write_help_text(struct pen *pen, const struct quest_page *page)
{
    const struct run_report *report = &page->session.report;
    const bool in_run = page->screen == QUEST_RUN, has_class = in_run && report->campaign;
    const struct problem special = message(
        "Do %d damage, after every %d attacks or guesses.%s%s%s", SPECIAL_DAMAGE, SPECIAL_CHARGE,
        has_class ? " It also stuns the enemy, and " : "",
        has_class ? class_traits(report->character.hero_class)->special : "", has_class ? "." : "");
    const char *const keys[][2] = {
        {"digits", "Place pegs, as do the arrows and the mouse."},
        {"Enter", "Guess. A closer guess hits harder, and the right one wins."},
        {"a", "Attack weakly, and learn nothing."},
        {"s", special.text},
        {in_run ? "m, q" : "n, e, d", in_run ? "Go to the heroes, or quit. A campaign is saved."
                                             : "Make, edit or delete a hero."},
    };
    write_wrapped(pen, INK_BRIGHT,
                  "Each enemy hides a code, and strikes back when you hit it. In the campaign its "
                  "blows grow as the fight goes on.");
    pen->y++;
    for (size_t i = 0; i < LENGTH(keys); i++) {
        pen_print_bold(pen, INK_GOLD, "%-9s", keys[i][0]);
        write_wrapped(pen, INK_LABEL, keys[i][1]);
    }
}

void draw_quest_help(struct canvas *canvas, const struct quest_page *page)
{
    enum { WIDTH = 76, MARGINS = 6 };
    struct pen counter = pen_in(canvas, (struct box){0, 0, min(WIDTH, canvas->width) - MARGINS, 0});
    write_help_text(&counter, page);
    struct pen pen = draw_card(canvas, WIDTH, counter.y + 4, "How to fight");
    pen.y++;
    write_help_text(&pen, page);
    const struct tip tips[] = {{"Esc", "back", {DO_ESCAPE, 0}}, letter_tip('q', "quit")};
    draw_card_footer(&pen, page, "", tips, LENGTH(tips));
}
