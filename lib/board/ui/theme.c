#include "board/ui/theme.h"

#include <string.h>

enum { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE };

/* A colour, and that of a sign written on it. */
struct color_pair {
    short color, sign;
};

/* Among 256 colours: dark, then light. */
static const struct color_pair roles[INK_FIRST_HUE][2] = {
    [INK_PAGE] = {{233, 254}, {231, 235}},    [INK_BOARD] = {{235, 254}, {254, 235}},
    [INK_HOLE] = {{237, 248}, {252, 240}},    [INK_LIVE] = {{240, 231}, {248, 16}},
    [INK_FAINT] = {{243, 16}, {244, 16}},     [INK_SOFT] = {{248, 16}, {240, 231}},
    [INK_TEXT] = {{254, 16}, {235, 231}},     [INK_SCORE] = {{231, 16}, {16, 231}},
    [INK_ACCENT] = {{222, 16}, {24, 231}},    [INK_GOOD] = {{115, 16}, {22, 231}},
    [INK_BAD] = {{210, 16}, {124, 231}},      [INK_RIGHT] = {{115, 16}, {29, 231}},
    [INK_ELSEWHERE] = {{221, 16}, {221, 16}},
};

/* In both themes: among 256 colours, then among 8, where the signs tell most pegs apart. The first
 * ten also differ clearly under protanopia and deuteranopia. */
static const struct color_pair hues[HUE_COUNT][2] = {
    {{167, 16}, {RED, WHITE}},      {{115, 16}, {GREEN, BLACK}},   {{69, 16}, {BLUE, WHITE}},
    {{221, 16}, {YELLOW, BLACK}},   {{97, 231}, {MAGENTA, WHITE}}, {{208, 16}, {CYAN, BLACK}},
    {{81, 16}, {WHITE, BLACK}},     {{175, 16}, {BLACK, WHITE}},   {{231, 16}, {WHITE, RED}},
    {{94, 231}, {BLACK, YELLOW}},   {{30, 16}, {CYAN, WHITE}},     {{147, 16}, {WHITE, BLUE}},
    {{16, 231}, {BLACK, WHITE}},    {{100, 16}, {GREEN, YELLOW}},  {{204, 16}, {RED, BLACK}},
    {{158, 16}, {GREEN, BLUE}},     {{18, 231}, {BLUE, YELLOW}},   {{246, 16}, {BLACK, CYAN}},
    {{88, 231}, {RED, YELLOW}},     {{223, 16}, {YELLOW, BLUE}},   {{39, 16}, {CYAN, BLUE}},
    {{22, 231}, {GREEN, WHITE}},    {{216, 16}, {RED, CYAN}},      {{53, 231}, {MAGENTA, YELLOW}},
    {{149, 16}, {GREEN, RED}},      {{135, 16}, {MAGENTA, CYAN}},  {{178, 16}, {YELLOW, RED}},
    {{44, 16}, {CYAN, RED}},        {{218, 16}, {WHITE, MAGENTA}}, {{67, 16}, {BLUE, CYAN}},
    {{180, 16}, {YELLOW, MAGENTA}}, {{55, 231}, {BLUE, GREEN}},    {{35, 16}, {BLACK, GREEN}},
    {{132, 16}, {MAGENTA, GREEN}},  {{251, 16}, {WHITE, GREEN}},   {{130, 231}, {BLACK, RED}},
};

static struct color_pair colors_of(struct look look, enum ink ink)
{
    if (look.depth == DEPTH_256)
        return ink < INK_FIRST_HUE ? roles[ink][look.light] : hues[ink - INK_FIRST_HUE][0];
    if (look.depth == DEPTH_NONE || ink < INK_RIGHT)
        return (struct color_pair){DEFAULT_COLOR, DEFAULT_COLOR};
    if (ink < INK_FIRST_HUE)
        return (struct color_pair){ink == INK_RIGHT ? GREEN : YELLOW, BLACK};
    return hues[ink - INK_FIRST_HUE][1];
}

struct terminal_style theme_paint(struct look look, struct style style)
{
    const struct color_pair back = colors_of(look, style.back);
    struct terminal_style paint = {.fore = back.sign, .back = back.color, .bold = style.bold};
    if (style.fore != INK_SIGN)
        paint.fore = colors_of(look, style.fore).color;
    if (paint.fore == BLACK) /* bold makes it grey: bad for a sign, but an edge shows on black */
        paint.bold = style.fore != INK_SIGN;
    paint.dim = style.fore == INK_FAINT && !look_is_shaded(look);
    paint.reverse = style.back >= INK_TEXT && back.color == DEFAULT_COLOR;
    return paint;
}

bool theme_suggests_light(const char *colorfgbg)
{
    const char *back = colorfgbg ? strrchr(colorfgbg, ';') : NULL;
    return back && (strcmp(back, ";7") == 0 || strcmp(back, ";15") == 0);
}
