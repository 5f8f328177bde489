#include "board/pages/quest_art.h"

#include "board/ui/prose.h"
#include "board/ui/shapes.h"

enum { SKETCH_HEIGHT = 3, MENU_GAP = 2 };

struct picture {
    /* Two rows to a line. A pixel is the symbol of the peg whose hue it has, or a dot for none. */
    const char *pixels[2 * PICTURE_HEIGHT];
    const char *sketch[SKETCH_HEIGHT]; /* for a terminal that lacks the colours or Unicode */
};

/* clang-format off */
static const struct picture enemies[] = {
    [STRANGER] = {
        {"....HHH....",
         "...HHHHH...",
         "..HHCCCHH..",
         "..HC4C4CH..",
         "..HCCCCCH..",
         "..HHCCCHH..",
         ".HHHHHHHHH.",
         ".HHHHHHHHH.",
         "HHHHHHHHHHH",
         "H.HH.H.HH.H"},
        {"    .-.    ",
         "   (? ?)   ",
         "   /| |\\   "}},
    [LATCH_RAT] = {
        {".HH....HH..",
         "HSSH..HSSH.",
         "HSSHHHHSSH.",
         ".HHHHHHHH..",
         ".HCHHHHCH..",
         "YHHHHHHHHY.",
         "..HHSSHH..S",
         ".HHH99HHH.S",
         ".HHYYYYHHSS",
         ".SS....SS.."},
        {"  ()___()  ",
         "  ( o o )  ",
         "  =\\ v /=~~"}},
    [INK_SLIME] = {
        {"......3....",
         ".....33....",
         "...33333...",
         "..3K33333..",
         ".3K3333333.",
         ".399333993.",
         "33C9333C933",
         "3333CCC3333",
         "33333333333",
         "3.333.33.33"},
        {"   .---.   ",
         "  ( o O )  ",
         " (__.~.__) "}},
    [RIDDLE_MOTH] = {
        {"...J...J...",
         "BB..J.J..BB",
         "BPBBJJJBBPB",
         "B4PBCJCBP4B",
         "BPPBJJJBPPB",
         ".BBBUUUBBB.",
         "..BBJJJBB..",
         ".BPBUUUBPB.",
         ".BBB.J.BBB.",
         "..B.....B.."},
        {" (\\ \\ / /) ",
         " ( >(\")< ) ",
         " (/  V  \\) "}},
    [TUMBLER_CRAB] = {
        {"M.M.....M.M",
         "MMM.....MMM",
         ".M.99.99.M.",
         ".M.C9.C9.M.",
         ".MM11111MM.",
         "..111Q111..",
         ".111QCQ111.",
         ".1111Q1111.",
         "M.M11111M.M",
         "M.M.....M.M"},
        {"(\\/) _ (\\/)",
         "  \\(o.o)/  ",
         "  //   \\\\  "}},
    [CIPHER_WRAITH] = {
        {"...FFFFF...",
         "..FFFFFFF..",
         ".FCCFFFCCF.",
         ".FC1FFFC1F.",
         "FFFFFFFFFFF",
         "F.FFCCCFF.F",
         "..FFCCCFF..",
         "..AFFFFFA..",
         "..AAFAFAA..",
         "..A.A.A..A."},
        {"   .-\"-.   ",
         "  / 0 0 \\  ",
         "  |/\\/\\/|  "}},
    [ABACUS_OWL] = {
        {".0.......0.",
         ".000000000.",
         ".099909990.",
         ".09C909C90.",
         ".099969990.",
         "0000U6U0000",
         "00UJUJUJU00",
         ".0UJUJUJU0.",
         "...6...6...",
         "H11H44HH33H"},
        {"   ^___^   ",
         "  ((O,O))  ",
         " -o-\"-\"-oo-"}},
    [PADLOCK_KNIGHT] = {
        {"...YYYYY...",
         "..YY...YY..",
         "Y.Y.....Y..",
         "YQQQQQQQQQ.",
         "YQ1CQQQ1CQ.",
         "YQQQQCQQQQT",
         "0QQQCCCQQQT",
         ".QQQQCQQQQ.",
         "..TT...TT..",
         ".TTT...TTT."},
        {"   .---.   ",
         "  _|___|_  ",
         " |_o_!_o_| "}},
    [VAULT_WYRM] = {
        {"..J.J....Z.",
         "..111...ZZZ",
         ".14C11.ZZZZ",
         "111111.ZZ.Z",
         "9.9111ZZ...",
         "64.J1111..1",
         "...JJ1111.1",
         "...JJ111111",
         ".Q.11QQ11..",
         "QQQQQ4QQQ4Q"},
        {" /\\ ^ ^ /\\ ",
         "/  (o o)  \\",
         "    \\VV/~~>"}},
    [PRISM_TOAD] = {
        {"...........",
         ".999...999.",
         ".9C9...9C9.",
         ".OOOOOOOOO.",
         "OOOOOOOOOOO",
         "OCCCCCCCCCO",
         ".OOOOSOOOO.",
         ".116442K35.",
         "O116442K35O",
         "OO.OO.OO.OO"},
        {"  (o)_(o)  ",
         " (  ___  ) ",
         "_/\\\\___//\\_"}},
    [GATE_SPHINX] = {
        {"...QQ1QQ...",
         "..3333333..",
         ".QQJJJJJQQ.",
         ".33CJJJC33.",
         "QQQJJUJJQQQ",
         "333JJCJJ333",
         ".QQ.JJJ.QQ.",
         ".UUUUUUUUU.",
         "UUUU0U0UUUU",
         "JJJ.UUU.JJJ"},
        {"  /=====\\  ",
         " /| o o |\\ ",
         "(_|_\\-/_|_)"}},
    [CODEMAKER] = {
        {"..Q.QQQ.Q..",
         "..QQQ1QQQ..",
         "..5CCCCC5..",
         ".55C1C1C55.",
         ".55CCCCC55.",
         "9555CCC5559",
         "55555555555",
         "51525354565",
         "55555555555",
         "55.55.55.55"},
        {"  \\^\\^/^/  ",
         " <| O O |> ",
         " /|\\VVV/|\\ "}},
};

static const struct picture classes[] = {
    [CLASS_KNIGHT] = {
        {"..111....Y.",
         "...YYY...Y.",
         "..YYYYY..Y.",
         "..YCCCC..Y.",
         "..YYYYY.QQQ",
         "333TTTYYYY.",
         "3Q3TTTT..0.",
         "333TTTT....",
         ".3YY.YY....",
         "..YY.YYY..."},
        {"   _/^\\_  |",
         "   |-|-|  +",
         "  [(_+_)]/ "}},
    [CLASS_SEER] = {
        {"...P.....K.",
         "...PP...K9K",
         "..P4PP...K.",
         "PPPPPPPP.0.",
         "..JCJC...0.",
         "..J999...0.",
         ".PP999PPPJ.",
         ".PPP9PP..0.",
         ".PPPPPP..0.",
         "PPPPPPPP.0."},
        {"    /\\    *",
         "  _/__\\_  |",
         "  (o  o)--|"}},
    [CLASS_ROGUE] = {
        {"..WWW......",
         ".WWWWWW....",
         ".WWJJJJ...Y",
         ".WWJCJC...Y",
         "..WJJJJ...Y",
         ".111111..QQ",
         "11WWWWWWWJ.",
         "1.00Q00....",
         "..WW.WW....",
         ".00...00..."},
        {"   .-^-.   ",
         "  (=o=o=) /",
         "  /\\___/\\+ "}},
};
/* clang-format on */

const struct picture *enemy_picture(enum enemy_kind kind)
{
    return &enemies[kind];
}

const struct picture *class_picture(enum hero_class hero_class)
{
    return &classes[hero_class];
}

static enum ink pixel_ink(char pixel, bool fallen)
{
    static const char symbols[] = "1234567890ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    const char *symbol = strchr(symbols, pixel);
    if (!symbol || fallen)
        return !symbol || pixel == 'C' ? INK_PAGE : INK_LIVE;
    return hue_ink((int)(symbol - symbols));
}

static void draw_pixels(struct pen *pen, const char *above, const char *below, bool fallen)
{
    for (int x = 0; x < PICTURE_WIDTH; x++) {
        const enum ink upper = pixel_ink(above[x], fallen), lower = pixel_ink(below[x], fallen);
        if (lower == INK_PAGE)
            pen_write(pen, (struct style){.fore = upper}, text_of(upper == INK_PAGE ? " " : "▀"));
        else
            pen_write(pen, (struct style){lower, upper, false},
                      text_of(upper == lower ? " " : "▄"));
    }
}

void draw_picture(struct pen *pen, const struct picture *picture, bool fallen)
{
    for (int line = 0; line < PICTURE_HEIGHT && pen_room(pen) >= PICTURE_WIDTH; line++) {
        const char *const *rows = &picture->pixels[2 * (size_t)line];
        if (look_is_smooth(pen->canvas->look))
            draw_pixels(pen, rows[0], rows[1], fallen);
        else if (line >= 1 && line <= SKETCH_HEIGHT)
            pen_print(pen, fallen ? INK_FAINT : INK_TEXT, "%s", picture->sketch[line - 1]);
        pen_next_line(pen);
    }
}

void draw_fighter(struct pen *pen, struct fighter fighter)
{
    const int width = min(pen_room(pen), FIGHTER_WIDTH), end = pen->x + width;
    if (width < PICTURE_WIDTH)
        return;
    if (fighter.picture) {
        draw_picture(pen, fighter.picture, fighter.life == 0);
        write_gap(pen);
    }
    write_heading(pen, INK_TEXT, "%s", shorten(fighter.name, pen_room(pen)).text);
    draw_bar(pen, width, fighter.ink, fighter.life, fighter.full_life);
    pen_next_line(pen);
    const struct string blow = string_format(" -%d", fighter.last_blow);
    const struct string life = string_format("%d/%d", fighter.life, fighter.full_life);
    const int blow_width = fighter.last_blow > 0 ? (int)strlen(blow.text) : 0;
    if ((int)strlen(life.text) + blow_width <= pen_room(pen))
        pen_print(pen, INK_SOFT, "%s", life.text);
    else
        pen_print(pen, INK_SOFT, "%d", fighter.life);
    pen->x = max(pen->x, end - blow_width);
    if (blow_width > 0 && blow_width <= pen_room(pen))
        pen_bold(pen, INK_BAD, "%s", blow.text);
    pen_next_line(pen);
}

struct pen pen_beside_menu(struct canvas *canvas, int side, int lines)
{
    const struct box panel = canvas->regions[0];
    const int width =
        min(panel.x - MENU_GAP - 1, lines > PICTURE_HEIGHT ? FIGHTER_WIDTH : PICTURE_WIDTH);
    const int gap = min(panel.x - width - 1, 2 * MENU_GAP);
    if (width < PICTURE_WIDTH || lines > panel.height)
        return (struct pen){.canvas = canvas};
    return canvas_region(
        canvas, (struct box){side < 0 ? panel.x - gap - width : panel.x + panel.width + gap,
                             panel.y + (panel.height - lines) / 2, width, lines});
}
