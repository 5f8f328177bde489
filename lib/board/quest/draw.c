#include "board/quest/draw.h"

#include "text/width.h"

enum { LEAST_CARD_WIDTH = 50, LEAST_CARD_HEIGHT = 20, CARD_FOOTER_LINES = 2, CARD_MARGIN = 3 };

struct pen draw_card(struct canvas *canvas, int width, int height, const char *title)
{
    const int room = canvas->height - CARD_FOOTER_LINES;
    struct box frame = {0, 0, min(width, canvas->width), min(height, room)};
    frame.x = (canvas->width - frame.width) / 2;
    frame.y = (room - frame.height) / 2;
    draw_frame(canvas, frame, INK_FRAME);
    struct pen pen = pen_in(canvas, frame);
    pen.x += 2;
    pen_print_bold(&pen, INK_GOLD, " %s ", title);
    return pen_in(canvas, (struct box){frame.x + CARD_MARGIN, frame.y + 1,
                                       frame.width - 2 * CARD_MARGIN, frame.height - 2});
}

void draw_quest_status(struct canvas *canvas, struct box box, const struct quest_page *page,
                       struct style style, const char *words)
{
    struct problem notice = page->notice;
    if (notice.text[0] >= 'a' && notice.text[0] <= 'z' &&
        !text_starts_with(text_of(notice.text), "mm-"))
        notice.text[0] += 'A' - 'a';
    if (notice.text[0])
        style = (struct style){.fore = INK_BAD, .bold = true};
    draw_words(canvas, box, style, notice.text[0] ? notice.text : words);
}

void draw_card_footer(const struct pen *card, const struct quest_page *page, const char *prompt,
                      const struct tip *tips, int count)
{
    struct canvas *canvas = card->canvas;
    const int below = card->box.y + card->box.height + 1;
    const int y = below + (canvas->height - below > CARD_FOOTER_LINES);
    draw_quest_status(canvas, (struct box){0, y, canvas->width, 1}, page, (struct style){0},
                      prompt);
    struct pen pen = pen_in(canvas, (struct box){0, y + 1, canvas->width, 1});
    draw_tip_line(&pen, tips, count);
}

struct tip letter_tip(char letter, const char *label)
{
    return (struct tip){{letter}, label, {DO_TYPE, letter}};
}

void mark_line(struct pen *pen, bool chosen)
{
    if (chosen)
        canvas_paint(pen->canvas, (struct box){pen->box.x, pen->y, pen->box.width, 1},
                     INK_HIGHLIGHT);
    pen_print_bold(pen, INK_GOLD, chosen ? "▸ " : "  ");
}

void write_at_right(struct pen *pen, enum ink ink, const char *words)
{
    pen->x = pen->box.x + pen->box.width - text_width(text_of(words));
    pen_print_line(pen, ink, words);
}

void write_life(struct pen *pen, const struct fighter *fighter, struct bar bar)
{
    const struct problem life = message("%d/%d", bar.value, bar.most);
    const int room = pen->box.width - (int)strlen(life.text) - 1;
    pen_print_bold(pen, INK_BRIGHT, "%s", shorten(escape(text_of(fighter->name.text)), room).text);
    write_at_right(pen, INK_LABEL, life.text);
    draw_bar(pen, pen->box.width, bar);
    pen_next_line(pen);
}

void write_experience(struct pen *pen, int experience)
{
    const int level = level_of(experience);
    const int from = level_experience(level), to = level_experience(level + 1);
    const bool highest = level == MAX_LEVEL;
    pen_print(pen, INK_BRIGHT, "Level %d", level);
    write_at_right(pen, INK_LABEL, highest ? "the highest" : message("%d/%d", experience, to).text);
    draw_bar(pen, pen->box.width,
             (struct bar){highest ? to - from : experience - from, 0, to - from, INK_GOLD});
    pen_next_line(pen);
}

void quest_page_draw(struct canvas *canvas, struct quest_page *page)
{
    const enum session_view view = page->session.view;
    if (page->screen == QUEST_RUN && view == VIEW_FIGHT && !page->helping)
        draw_fight(canvas, page);
    else if (canvas->width < LEAST_CARD_WIDTH || canvas->height < LEAST_CARD_HEIGHT)
        draw_too_small(canvas, LEAST_CARD_WIDTH, LEAST_CARD_HEIGHT);
    else if (page->helping)
        draw_quest_help(canvas, page);
    else if (page->screen == QUEST_HEROES)
        draw_heroes(canvas, page);
    else if (page->screen == QUEST_FORM)
        draw_hero_form(canvas, page);
    else if (view == VIEW_REWARDS)
        draw_rewards(canvas, page);
    else if (view == VIEW_ENDING)
        draw_ending(canvas, page);
}
