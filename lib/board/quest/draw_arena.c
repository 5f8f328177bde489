/* The two fighters. Small figures face each other, and large ones stand one above the other. */
#include "board/quest/draw.h"

enum { LINES_ABOVE = 3, LINES_BELOW = 4, SHAKE_MS = 50 };

/* A fighter, where it stands, and the last blow that it took. */
struct stance {
    const struct fighter *fighter;
    const struct figure *figure;
    struct box place;
    struct blow blow;
    int age_ms; /* of the blow; negative before it starts */
};

static int floor_height(int scale)
{
    return 1 + (scale == 1 ? FIGURE_HEIGHT : 2 * scale * FIGURE_HEIGHT + 1);
}

int arena_height(int scale)
{
    return LINES_ABOVE + floor_height(scale) + LINES_BELOW;
}

static int age_of(const struct quest_session *session, struct blow blow)
{
    const int64_t age = session->now_ms - blow.start_ms;
    return blow.start_ms == 0 || age > BLOW_ENDS_MS ? BLOW_ENDS_MS : (int)age;
}

static int between(int from, int to, int part, int whole)
{
    return from + (int)((int64_t)(to - from) * part / whole);
}

/* The life falls as the blow lands, and the part that was lost then drains away. */
static struct bar bar_of(const struct stance *stance)
{
    const int life = stance->fighter->life, most = stance->fighter->full_life;
    const int shown = stance->age_ms < BLOW_LANDS_MS ? stance->blow.life_before : life;
    const int drained = min(max(stance->age_ms - BLOW_FLASH_MS, 0), BLOW_DRAINS_MS - BLOW_FLASH_MS);
    const int lost_from =
        between(stance->blow.life_before, life, drained, BLOW_DRAINS_MS - BLOW_FLASH_MS);
    return (struct bar){shown, lost_from, most, life_ink(shown, most)};
}

static void draw_fighter(struct pen pen, const struct stance *stance, int scale)
{
    const bool struck = stance->age_ms >= BLOW_LANDS_MS && stance->age_ms < BLOW_FLASH_MS;
    const bool fallen = stance->fighter->life == 0 && stance->age_ms >= BLOW_FLASH_MS;
    pen.x = stance->place.x + (struck ? stance->age_ms / SHAKE_MS % 2 * 2 - 1 : 0);
    pen.y = stance->place.y;
    draw_figure(pen, stance->figure, scale, struck ? INK_BRIGHT : fallen ? INK_HOLE : INK_PLAIN);
}

/* A peg flies from one fighter to the other, and then the damage shows over the one it hit. */
static void draw_blow(struct pen pen, const struct stance *from, const struct stance *to,
                      enum ink ink)
{
    const struct box start = from->place, end = to->place;
    if (to->age_ms < 0 || to->age_ms >= BLOW_ENDS_MS)
        return;
    const int flown = min(to->age_ms, BLOW_LANDS_MS);
    pen.x = between(start.x, end.x, flown, BLOW_LANDS_MS) + end.width / 2 - 1;
    pen.y = between(start.y, end.y, flown, BLOW_LANDS_MS) + end.height / 2;
    if (to->age_ms < BLOW_LANDS_MS) {
        pen_print_bold(&pen, ink, to->blow.special ? "★★★" : "●");
        return;
    }
    pen.y = end.y - 1;
    pen_print_bold(&pen, ink, "-%d", to->fighter->damage);
}

static void write_charge(struct pen *pen, const struct run_report *report)
{
    if (report->attacks_to_special == 0) {
        pen->click = (struct key){DO_TYPE, KEY_SPECIAL};
        pen_print_bold(pen, INK_GOLD, "★ Special!");
        pen->click = (struct key){0};
    } else {
        pen_print(pen, INK_LABEL, "Special ");
        for (int i = SPECIAL_CHARGE; i > 0; i--)
            pen_print(pen, INK_GOLD, i > report->attacks_to_special ? "●" : "○");
    }
    if (report->fight.next_blow > 0 && report->fight.outcome == FIGHT_GOES_ON)
        write_at_right(pen, INK_LABEL, message("Next blow %d", report->fight.next_blow).text);
}

void draw_arena(struct canvas *canvas, struct box frame, const struct quest_session *session,
                int scale)
{
    const struct run_report *report = &session->report;
    const struct box inside = {frame.x + 2, frame.y + 1, frame.width - 4, frame.height - 2};
    const int width = FIGURE_WIDTH * scale, height = FIGURE_HEIGHT * scale;
    const int margin = max(inside.width - 2 * FIGURE_WIDTH - 5, 0) / 4;
    const int top = frame.y + LINES_ABOVE, bottom = top + floor_height(scale);
    const struct stance enemy = {&report->fight.enemy,
                                 enemy_figure(report->fight.kind),
                                 {inside.x + inside.width - width - margin, top + 1, width, height},
                                 session->on_enemy,
                                 age_of(session, session->on_enemy)};
    const struct stance hero = {&report->hero,
                                class_figure(report->character.hero_class),
                                {inside.x + margin, bottom - height, width, height},
                                session->on_hero,
                                age_of(session, session->on_hero)};

    draw_frame(canvas, frame, INK_FRAME);
    struct pen pen = pen_in(canvas, frame);
    draw_fighter(pen, &hero, scale);
    if (report->fight.outcome != FIGHT_FLED || hero.age_ms < BLOW_ENDS_MS)
        draw_fighter(pen, &enemy, scale);
    draw_blow(pen, &hero, &enemy, INK_GOLD);
    draw_blow(pen, &enemy, &hero, INK_WRONG);
    pen.x += 2;
    pen_print_bold(&pen, INK_GOLD, " Fight %d ", report->fight.number);
    if (report->campaign)
        pen_print_bold(&pen, INK_GOLD, "of %d ", CAMPAIGN_FIGHTS);

    pen = pen_in(canvas, inside);
    write_life(&pen, enemy.fighter, bar_of(&enemy));
    pen.y = bottom;
    write_life(&pen, hero.fighter, bar_of(&hero));
    write_charge(&pen, report);
}
